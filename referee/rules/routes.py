"""Ways across the map: following steps, and finding the steps that fit a count."""

import heapq
import re
from collections.abc import Callable, Collection
from itertools import count
from typing import NamedTuple

from referee.frozen import frozen
from referee.rules.board import ALL_EXITS, Ground, Terrain, exit_toward
from referee.rules.hexes import FACINGS, Facing, Hex, ahead, distance, turned
from referee.rules.ruleset import Rules

MAX_LEVELS = 2  # Up or down, from one hex to the next.
# The steps that enter a hex: the hexsides from straight ahead to that hex. Those with S are lateral shifts.
DIRECTIONS = {"F": 0, "SR": 1, "SBR": 2, "B": 3, "SBL": -2, "SL": -1}
_STEP = re.compile("SB?[LR]|[FBLR]")
OBSTACLES = ("building", "ultra_woods")  # A 'Mech does not simply walk into these.
_HEADROOM = 2  # The levels that a 'Mech needs to pass beneath a bridge, or beneath ice.


class StepLimits(NamedTuple):
    """What one 'Mech may do from one hex to the next."""

    levels: int
    backward_levels: int
    runs_in_water: bool


@frozen
class MoveStep:
    """One hex entered. What positions do not tell is None."""

    hex: Hex | None
    facing: Facing | None
    backward: bool
    counted: int  # Hexes since the last change of direction.
    turns: int  # Hexsides turned so far.
    shifts: int = 0  # Lateral shifts so far.
    way: Facing | None = None  # From the hex before to this one.


def split_steps(steps: str) -> list[str]:
    """Each step of a word such as FFSLR. What is no step is left out."""
    return _STEP.findall(steps)


def follow(steps: str, start: Hex | None, facing: Facing | None) -> tuple[list[MoveStep], Facing | None]:
    """The hexes that steps such as FFRF enter, and the facing they end on."""
    move_steps: list[MoveStep] = []
    place, turns, shifts = start, 0, 0
    for step in split_steps(steps):
        if step not in DIRECTIONS:
            facing, turns = facing and turned(facing, 1 if step == "R" else -1), turns + 1
            continue
        backward, shifts = "B" in step, shifts + ("S" in step)
        place = _next_hex(place, facing, step) if place and facing else None
        counted = move_steps[-1].counted + 1 if move_steps and move_steps[-1].backward == backward else 1
        way = facing and turned(facing, DIRECTIONS[step])
        move_steps.append(MoveStep(place, facing, backward, counted, turns, shifts, way))
    return move_steps, facing


def is_paved(here: Ground, there: Ground, way: Facing | None) -> bool:
    """Whether a step in this direction goes onto pavement or a bridge, or follows a road."""
    if not there.other:
        return False
    if there.paved:
        return True
    return bool(way and _exits(here) & exit_toward(way) and _exits(there) & exit_toward(turned(way, 3)))


def ground_entered(here: Ground, contents: Ground, way: Facing) -> Ground | None:
    """What a step into this hex ends on. None if it walks into the side of a bridge.

    Where there is room beneath a bridge or ice, it follows its road or else keeps as level as it can.
    """
    surface = contents.surface()
    if surface is contents:
        return contents
    beneath, choices = contents.beneath(), []
    if not contents.bridge or surface.floor == beneath.floor or surface.exits & exit_toward(turned(way, 3)):
        on_road = contents.bridge and _exits(here) & exit_toward(way)
        if on_road and abs(surface.floor - here.floor) <= MAX_LEVELS:
            return surface
        choices.append(surface)
    if surface.floor - beneath.floor >= _HEADROOM:
        choices.append(beneath)
    return min(choices, key=lambda ground: abs(ground.floor - here.floor), default=None)


def terrains_paid(rules: Rules, here: Ground, there: Ground, way: Facing | None = None) -> list[Terrain]:
    """The terrains that make a step cost more than clear ground does."""
    if is_paved(here, there, way):
        return []
    names = there.terrains if rules.ground else (there.terrain,)
    return [name for name in names if rules.edition.terrain_costs[name] > 1]


def entry_cost(rules: Rules, here: Ground, there: Ground, way: Facing | None = None) -> int:
    """The MP for one step from `here` to `there`."""
    extra = sum(rules.edition.terrain_costs[name] - 1 for name in terrains_paid(rules, here, there, way))
    return 1 + extra + abs(there.floor - here.floor)


def ground_fault(
    limits: StepLimits, here: Ground, there: Ground, backward: bool, running: bool, way: Facing | None = None
) -> str | None:
    """Why a 'Mech may not step from one ground to the other, if it may not."""
    climb = abs(there.floor - here.floor)
    if climb > MAX_LEVELS:
        return "too_steep"
    if backward and climb > limits.backward_levels:
        return "backward_too_steep" if limits.backward_levels else "backward_climb"
    if climb > limits.levels:
        return "lame_climb"
    if is_paved(here, there, way):
        return None
    if "ultra_woods" in there.other:
        return "woods_too_dense"
    return "run_in_water" if running and there.depth and not limits.runs_in_water else None


def find_steps(
    start: Hex,
    facing: Facing,
    goal: Hex,
    goal_facing: Facing | None,
    hexes: int,
    directions: Collection[str],
    ground: Ground,
    cost: Callable[[Ground, Hex, Facing, bool], tuple[int, Ground] | None],
    turn_cost: int,
    shift_cost: int = 0,
) -> str | None:
    """The cheapest steps that enter exactly `hexes` hexes, starting on `ground`.

    `cost` takes the ground left, the hex entered, the way there and whether that is backward. It gives the MP
    and the ground reached, or None for a step that is barred.
    """
    order = count()
    queue = [(hexes, hexes, next(order), 0, start, ground, facing, "")]
    seen = set()
    while queue:
        _, left, _, spent, place, here, heading, steps = heapq.heappop(queue)
        if (place, here.floor, heading, left) in seen:
            continue
        seen.add((place, here.floor, heading, left))
        if not left and goal_facing in (None, heading):
            return steps
        options = [
            (turn_cost, place, here, turned(heading, way), letter, left)
            for letter, way in (("L", -1), ("R", 1))
        ]
        for step in directions:
            way = turned(heading, DIRECTIONS[step])
            there = ahead(place, way)
            if distance(there, goal) < left and (entry := cost(here, there, way, "B" in step)):
                price, reached = entry
                options.append((price + shift_cost * ("S" in step), there, reached, heading, step, left - 1))
        for price, there, reached, new_heading, letter, still in options:
            total = spent + price
            heapq.heappush(
                queue, (total + still, still, next(order), total, there, reached, new_heading, steps + letter)
            )
    return None


def can_clear(start: Hex, goal: Hex, ceiling: int, ground: Callable[[Hex], Ground]) -> bool:
    """Whether some shortest path keeps at or under a jump's ceiling."""
    reached = {start}
    for left in reversed(range(distance(start, goal))):
        around = {ahead(place, facing) for place in reached for facing in FACINGS}
        reached = {
            place for place in around if distance(place, goal) == left and ground(place).top <= ceiling
        }
    return bool(reached)


def _exits(ground: Ground) -> int:
    if "pavement" in ground.other:
        return ALL_EXITS
    return ground.exits if ground.paved or "road" in ground.other else 0


def _next_hex(place: Hex, facing: Facing, step: str) -> Hex:
    return ahead(place, turned(facing, DIRECTIONS[step]))
