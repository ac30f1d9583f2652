"""Ways across the map: following steps, and finding the steps that fit a count."""

import heapq
import re
from collections.abc import Callable, Collection
from dataclasses import dataclass
from itertools import count

from referee.rules.board import Ground
from referee.rules.hexes import FACINGS, Facing, Hex, ahead, distance, turned
from referee.rules.ruleset import Rules

MAX_LEVELS = 2  # Up or down, from one hex to the next.
# The steps that enter a hex: the hexsides from straight ahead to that hex. Those with S are lateral shifts.
DIRECTIONS = {"F": 0, "SR": 1, "SBR": 2, "B": 3, "SBL": -2, "SL": -1}
_STEP = re.compile("SB?[LR]|[FBLR]")
OBSTACLES = ("building", "ultra_woods")


@dataclass(frozen=True)
class MoveStep:
    """One hex entered. What positions do not tell is None."""

    hex: Hex | None
    facing: Facing | None
    backward: bool
    counted: int  # Hexes since the last change of direction.
    turns: int  # Hexsides turned so far.
    shifts: int = 0  # Lateral shifts so far.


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
        move_steps.append(MoveStep(place, facing, backward, counted, turns, shifts))
    return move_steps, facing


def entry_cost(rules: Rules, here: Ground, there: Ground) -> int:
    """The MP for one step from `here` to `there`."""
    return rules.edition.terrain_costs[there.terrain] + abs(there.floor - here.floor)


def ground_fault(here: Ground, there: Ground, backward: bool, running: bool) -> str | None:
    """Why a 'Mech may not step from one ground to the other, if it may not."""
    climb = abs(there.floor - here.floor)
    if climb > MAX_LEVELS:
        return "too_steep"
    if climb and backward:
        return "backward_climb"
    return "run_in_water" if running and there.depth else None


def find_steps(
    start: Hex,
    facing: Facing,
    goal: Hex,
    goal_facing: Facing | None,
    hexes: int,
    directions: Collection[str],
    cost: Callable[[Hex, Hex, bool], int | None],
    turn_cost: int,
    shift_cost: int = 0,
) -> str | None:
    """The cheapest steps that enter exactly `hexes` hexes. `cost` is None for a step that is barred."""
    order = count()
    queue = [(hexes, hexes, next(order), 0, start, facing, "")]
    seen = set()
    while queue:
        _, left, _, spent, place, heading, steps = heapq.heappop(queue)
        if (place, heading, left) in seen:
            continue
        seen.add((place, heading, left))
        if not left and goal_facing in (None, heading):
            return steps
        options = [
            (turn_cost, place, turned(heading, way), letter, left) for letter, way in (("L", -1), ("R", 1))
        ]
        for step in directions:
            there = _next_hex(place, heading, step)
            if distance(there, goal) < left and (price := cost(place, there, "B" in step)) is not None:
                options.append((price + shift_cost * ("S" in step), there, heading, step, left - 1))
        for price, there, new_heading, letter, still in options:
            total = spent + price
            heapq.heappush(
                queue, (total + still, still, next(order), total, there, new_heading, steps + letter)
            )
    return None


def can_clear(start: Hex, goal: Hex, ceiling: int, ground: Callable[[Hex], Ground]) -> bool:
    """Whether some shortest path keeps at or under a jump's ceiling."""
    reached = {start}
    for left in reversed(range(distance(start, goal))):
        around = {ahead(place, facing) for place in reached for facing in FACINGS}
        reached = {
            place for place in around if distance(place, goal) == left and ground(place).level <= ceiling
        }
    return bool(reached)


def _next_hex(place: Hex, facing: Facing, step: str) -> Hex:
    return ahead(place, turned(facing, DIRECTIONS[step]))
