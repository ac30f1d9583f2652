"""Working out a walk or a run: the hexes entered and what they cost."""

from collections import Counter
from dataclasses import dataclass, field, replace

from referee.battle import commands as c
from referee.battle.draft import Draft
from referee.battle.pending import StopPoint
from referee.battle.phases.crossings import Crossing, crossings, hexes_so_far, skid_points
from referee.battle.phases.step_costs import StepCosts
from referee.errors import RuleError
from referee.rules.board import (
    CLEAR,
    COUNTED_GROUND,
    COVERINGS,
    STANDARD_TERRAINS,
    Terrain,
    ground_of,
)
from referee.rules.footing import BOGS, bog
from referee.rules.hexes import Facing, Hex, distance
from referee.rules.mobility import hazard, on_four_legs, step_limits
from referee.rules.routes import (
    MAX_LEVELS,
    MoveStep,
    find_steps,
    follow,
    split_steps,
)
from referee.rules.unit import Move, Unit, ground_at

_MAX_SEARCH_HEXES = 40  # No 'Mech runs so far, and the search grows fast.
_FEWEST_TURNS = 1000  # A cost per turn that outweighs any terrain.
_COUNTED = (*STANDARD_TERRAINS[1:], *COUNTED_GROUND)
_SHIFTS = {"F": ("SL", "SR"), "B": ("SBL", "SBR")}


@dataclass
class MovePath:
    """A move as it was worked out: where it ends, what it costs, and the piloting rolls on the way."""

    hex: Hex | None
    facing: Facing | None
    entered: int
    counted: int  # The hexes that count against being hit.
    mp: int
    backward: bool = False
    turns: int = 0
    shifts: int = 0
    path: tuple[Hex, ...] = ()
    wet: bool = False  # It enters water.
    ends_backward: bool = False
    hazards: list[tuple[str, StopPoint | None]] = field(default_factory=list)
    crossings: list[Crossing] = field(default_factory=list)
    terrain: Terrain | None = None  # What it ends in, if it is beneath a bridge or the players named that.


def plan_path(draft: Draft, unit: Unit, command: c.MoveUnit, mp: int) -> MovePath:
    """Work out a walk or a run. Of two ways that fit the counts, it takes one that `mp` can pay for.

    Raises RuleError if the line says too little or contradicts itself, and Breach for an illegal way.
    """
    goal = draft.battle.board.find(command.to.hex) if command.to else None
    goal_facing = command.to.facing if command.to else None
    if command.steps:
        move_path = _walk(draft, unit, command, command.steps)
        if command.hexes not in (None, move_path.entered):
            raise RuleError("steps_and_hexes", entered=move_path.entered, hexes=command.hexes or 0)
        if goal and (
            move_path.hex not in (None, goal)
            or (move_path.facing and goal_facing not in (None, move_path.facing))
        ):
            ends = draft.battle.board.label(move_path.hex) if move_path.hex else ""
            draft.breach("steps_end_elsewhere", hex=ends, facing=move_path.facing or "N")
    else:
        move_path = _by_counts(draft, unit, command, goal, goal_facing, mp)
    move_path.hex, move_path.facing = goal or move_path.hex, goal_facing or move_path.facing
    return move_path


def _by_counts(
    draft: Draft, unit: Unit, command: c.MoveUnit, goal: Hex | None, goal_facing: Facing | None, mp: int
) -> MovePath:
    on_the_spot = goal == unit.hex if goal else bool(command.turns or command.prone)
    if command.hexes is None and not on_the_spot:
        raise RuleError("hexes_needed", tag=unit.tag)
    hexes = command.hexes or 0
    if goal and unit.hex:
        apart = distance(unit.hex, goal)
        if apart > hexes:
            draft.breach("too_far", hex=draft.battle.board.label(goal), apart=apart, hexes=hexes)
        elif unit.facing and hexes <= min(_MAX_SEARCH_HEXES, max(mp, 1)):
            found = _find(draft, unit, command, goal, goal_facing, mp)
            if found:
                return found
    if hexes and not command.terrain:
        command = _with_last_hex(draft, command, goal)
    move_steps, _ = follow(("B" if command.back else "F") * hexes, None, None)
    move_path = _cost(draft, unit, command, move_steps, turns=0)
    move_path.terrain = None  # The map's, or else the one named, needs no remembering here.
    move_path.hex = None if hexes else unit.hex
    move_path.facing = None if hexes or command.turns else unit.facing
    move_path.path = (unit.hex, goal) if unit.hex and goal and hexes else ()
    return move_path


def _with_last_hex(draft: Draft, command: c.MoveUnit, goal: Hex | None) -> c.MoveUnit:
    """With the way unknown, the map still says what the last hex costs, unless that terrain was counted.

    A 'Mech that ends on a road is taken to have come along it.
    """
    ground = ground_at(draft.battle.board, draft.rules, goal) if goal else CLEAR
    if ground.terrain == "clear" or (ground.terrain in _COUNTED and getattr(command, ground.terrain) == 0):
        return command
    return replace(
        command, terrain=ground.terrain, road=command.road or ground.paved or "road" in ground.other
    )


def _find(
    draft: Draft, unit: Unit, command: c.MoveUnit, goal: Hex, goal_facing: Facing | None, mp: int
) -> MovePath | None:
    """The way that the 'Mech most likely went: forward if it can, else backward, else a mix of both."""
    assert unit.hex and unit.facing
    battle, hexes = draft.battle, command.hexes or 0
    costs = StepCosts(battle, unit, command.mode, command.mode == "run" and hexes > 1, goal)
    # Only where it may be beneath a bridge does the terrain that it was said to be in decide the way.
    start = battle.ground(unit) if battle.rules.ground else ground_at(battle.board, battle.rules, unit.hex)
    turn_cost = 1 if command.turns is None else _FEWEST_TURNS
    shift_cost = battle.rules.edition.shifting_mp if command.turns is None else _FEWEST_TURNS - 1
    misfits: list[str] = []
    for directions in _step_sets(unit, command, goal_facing):
        steps = find_steps(
            unit.hex,
            unit.facing,
            goal,
            goal_facing,
            hexes,
            directions,
            start,
            costs.cost,
            turn_cost,
            shift_cost,
        )
        if steps is None:
            continue
        move_path = _walk(draft, unit, command, steps)
        if move_path.mp <= mp and (command.turns is None or _turns(steps) <= command.turns):
            if move_path.counted < hexes and not command.back:
                # Where it changed direction is a guess, which must not beat the count.
                move_path.counted = hexes
                draft.notice("went_both_ways", tag=unit.tag, hexes=hexes, steps=steps)
            elif move_path.backward and (move_path.counted < hexes or not command.back):
                draft.notice("went_backward", tag=unit.tag, steps=steps)
            elif move_path.shifts and not command.shifts:
                draft.notice("went_sideways", tag=unit.tag, steps=steps)
            elif command.skids is None and hexes > 1 and "skid" in dict(move_path.hazards):
                draft.notice("went_turning", tag=unit.tag, steps=steps)
            if move_path.turns and not goal_facing:
                move_path.facing = None
            return move_path
        misfits.append(steps)
    label = battle.board.label(goal)
    if not misfits:
        draft.breach("no_way", *costs.first_obstacle(start, hexes, command.back), hex=label, hexes=hexes)
        return None
    steps = min(misfits, key=_turns) if command.turns is not None else misfits[0]
    if command.turns is not None and _turns(steps) > command.turns:
        draft.breach("more_turns", hex=label, needed=_turns(steps), turns=command.turns)
    return _walk(draft, unit, command, steps)


def _step_sets(unit: Unit, command: c.MoveUnit, goal_facing: Facing | None) -> list[tuple[str, ...]]:
    """The sets of steps to search with, the likeliest first."""
    sets: list[tuple[str, ...]] = [("F",)] if command.mode == "run" else [("F",), ("B",), ("F", "B")]
    if command.back:
        sets = [("B",), ("F", "B")]
    if command.shifts == 0 or not (command.shifts or on_four_legs(unit.effective)):
        return sets
    shifting = [steps + tuple(shift for step in steps for shift in _SHIFTS[step]) for steps in sets]
    # A shift only saves MP where it saves turning back, which takes a known facing to tell.
    if command.shifts or (goal_facing and command.turns is None):
        return shifting
    return [steps for pair in zip(sets, shifting, strict=True) for steps in pair]


def _turns(steps: str) -> int:
    return sum(step in ("L", "R") for step in split_steps(steps))


def _walk(draft: Draft, unit: Unit, command: c.MoveUnit, steps: str) -> MovePath:
    battle = draft.battle
    move_steps, facing = follow(steps, unit.hex, unit.facing)
    path = tuple(move_step.hex for move_step in move_steps if move_step.hex)
    for place in path:
        if not battle.board.contains(place):
            draft.breach("off_the_map", tag=unit.tag)
            move_steps, _ = follow(steps, None, unit.facing)
            path = ()
            break
        other = battle.occupant(place, besides=unit.tag)
        if other and other.side != unit.side:
            draft.breach("enemy_hex", hex=battle.board.label(place), tag=other.tag)
    move_path = _cost(draft, unit, command, move_steps, _turns(steps))
    move_path.hex = move_steps[-1].hex if move_steps else unit.hex
    move_path.facing = facing
    move_path.path = (unit.hex, *path) if unit.hex and path else ()
    return move_path


def _cost(draft: Draft, unit: Unit, command: c.MoveUnit, move_steps: list[MoveStep], turns: int) -> MovePath:
    """What the map gives for these steps, with each count that was typed in its place."""
    battle = draft.battle
    mapped = bool(battle.board.ground) and all(move_step.hex for move_step in move_steps)
    route = crossings(battle, unit, command, move_steps)
    typed = {name: getattr(command, name) for name in _COUNTED if getattr(command, name) is not None}
    counts = _counts(command, route, typed)
    move_path = MovePath(None, None, len(move_steps), move_steps[-1].counted if move_steps else 0, 0)
    move_path.backward = any(move_step.backward for move_step in move_steps)
    move_path.ends_backward = bool(move_steps) and move_steps[-1].backward
    move_path.turns = turns if command.turns is None or command.steps else command.turns
    move_path.shifts = max(move_steps[-1].shifts if move_steps else 0, command.shifts or 0)
    if move_path.shifts > len(move_steps):
        raise RuleError("more_shifts_than_hexes", count=move_path.shifts, hexes=len(move_steps))
    move_path.wet = bool(counts.get("water") or counts.get("deep"))
    move_path.terrain = route[-1].terrain if route else None
    move_path.crossings = route
    skids = skid_points(battle, unit, command, route, mapped)
    start = battle.ground(unit)
    if mapped:
        levels = _cross(draft, unit, command, move_path, skids)
    else:
        deepest = max((ground_of(name).depth for name, count in counts.items() if count), default=0)
        levels = abs(deepest - start.depth) + abs(deepest - route[-1].there.depth) if route else 0
        backward = _backward_levels(
            draft, unit, move_steps, levels if command.levels is None else command.levels
        )
        move_path.hazards = [("skid", point) for point in skids.values()]
        move_path.hazards += [("backward_level", None)] * backward
    if not mapped or {"water", "deep", "rubble", *BOGS} & typed.keys():
        # The terrain that it ends in comes last, where a 'Mech that bogs down there has gone all the way.
        order = sorted(counts, key=lambda name: name in BOGS and name == command.terrain)
        names = [
            hazard(ground_of(name)) or bog(ground_of(name)) for name in order for _ in range(counts[name])
        ]
        move_path.hazards = [
            each for each in move_path.hazards if each[0] in ("skid", "ice", "backward_level")
        ]
        move_path.hazards += [(name, None) for name in names if name]
    extra = sum(count * (draft.rules.edition.terrain_costs[name] - 1) for name, count in counts.items())
    move_path.mp = (
        len(move_steps)
        + extra
        + move_path.turns * draft.rules.edition.turning_mp
        + move_path.shifts * draft.rules.edition.shifting_mp
        + (levels if command.levels is None else command.levels)
    )
    return move_path


def _counts(command: c.MoveUnit, route: list[Crossing], typed: dict[Terrain, int]) -> dict[Terrain, int]:
    """How often each terrain is paid for. Raises RuleError if more are typed than the hexes could hold."""
    counts: dict[Terrain, int] = {**Counter(name for crossing in route for name in crossing.paid), **typed}
    if route and command.terrain and command.terrain in route[-1].paid:
        counts[command.terrain] = max(1, counts[command.terrain])
    for name in COVERINGS:
        if counts.get(name, 0) > len(route):
            raise RuleError("more_terrain_than_hexes", count=counts[name], hexes=len(route))
    exclusive = [name for name in counts if name not in COVERINGS]
    room = sum(max(1, sum(name in exclusive for name in crossing.paid)) for crossing in route)
    for name in [name for name in exclusive if name not in typed and name != command.terrain]:
        excess = max(0, sum(counts[each] for each in exclusive) - room)
        counts[name] -= min(counts[name], excess)  # The map gives way to what was typed.
    if (total := sum(counts[name] for name in exclusive)) > room:
        raise RuleError("more_terrain_than_hexes", count=total, hexes=len(route))
    return counts


def _backward_levels(draft: Draft, unit: Unit, move_steps: list[MoveStep], levels: int) -> int:
    """The levels that can only have been changed backward. Raises Breach if the counts are too steep."""
    limits = step_limits(unit.effective, draft.rules)
    forward = sum(not move_step.backward for move_step in move_steps)
    beyond, allowed = levels - limits.levels * forward, limits.backward_levels * (len(move_steps) - forward)
    if beyond > allowed and (allowed or limits.levels < MAX_LEVELS):
        draft.breach("levels_allowed", levels=levels, most=limits.levels * forward + allowed)
    elif beyond > allowed:
        draft.breach("too_many_levels", levels=levels, hexes=forward)
    return max(0, min(beyond, allowed))


def _cross(
    draft: Draft, unit: Unit, command: c.MoveUnit, move_path: MovePath, skids: dict[int, StopPoint]
) -> int:
    """Check each hex of a mapped way, and note its hazards. Gives the levels climbed and descended."""
    spent, levels, edition = unit.moved.mp, 0, draft.rules.edition
    last = StopPoint(unit.hex, unit.facing, replace(unit.moved, mode=command.mode), unit.terrain)
    for entered, crossing in enumerate(move_path.crossings, 1):
        move_step = crossing.step
        if move_step.hex and crossing.fault:
            draft.breach(crossing.fault, hex=draft.battle.board.label(move_step.hex))
        if entered - 1 in skids:
            move_path.hazards.append(("skid", skids[entered - 1]))
        climb = abs(crossing.there.floor - crossing.here.floor)
        spent += 1 + climb + sum(edition.terrain_costs[name] - 1 for name in crossing.paid)
        levels += climb
        move = Move(
            command.mode,
            hexes_so_far(unit, move_step.counted, entered, move_step.backward),
            spent + move_step.turns * edition.turning_mp + move_step.shifts * edition.shifting_mp,
            unit.moved.tries,
            backward=move_step.backward,
        )
        reached = StopPoint(
            move_step.hex, move_step.facing, move, crossing.terrain if draft.rules.ground else None
        )
        # Backing up a slope, it falls in the lower hex, with the step's MP spent.
        below = replace(last, facing=move_step.facing, move=replace(last.move, mp=move.mp))
        for name in crossing.hazards:
            uphill = name == "backward_level" and crossing.there.floor > crossing.here.floor
            move_path.hazards.append((name, below if uphill else reached))
        last = reached
    return levels
