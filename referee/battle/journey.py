"""Working out a walk or a run: the hexes entered and what they cost."""

from collections import Counter
from dataclasses import dataclass, field, replace

from referee.battle import commands as c
from referee.battle.dice import Halt
from referee.battle.draft import Draft
from referee.rules.board import TERRAINS, Ground, Terrain, ground_of
from referee.rules.hexes import Facing, Hex, distance
from referee.rules.mobility import hazard
from referee.rules.routes import MOST_LEVELS, Stride, entry_cost, find_steps, follow, ground_fault
from referee.rules.tables import TERRAIN_COSTS, TURNING_MP
from referee.rules.unit import Move, Unit, ground_at
from referee.trouble import Refusal

_LONGEST_SEARCH = 40  # Hexes. No 'Mech runs so far, and the search grows fast.
_FEWEST_TURNS = 1000  # A cost per turn that outweighs any terrain.


@dataclass
class Journey:
    hex: Hex | None
    facing: Facing | None
    entered: int
    counted: int
    mp: int
    backward: bool = False
    turns: int = 0
    path: tuple[Hex, ...] = ()
    wet: bool = False
    ends_backward: bool = False
    hazards: list[tuple[str, Halt | None]] = field(default_factory=list)


def plan_journey(draft: Draft, unit: Unit, command: c.MoveUnit, mp: int) -> Journey:
    """`mp` is what the 'Mech may spend: of two ways that fit the counts, it takes one that it can afford."""
    goal = draft.battle.board.find(command.to.hex) if command.to else None
    goal_facing = command.to.facing if command.to else None
    if command.steps:
        journey = _walk(draft, unit, command, command.steps)
        if command.hexes not in (None, journey.entered):
            raise Refusal("steps_and_hexes", entered=journey.entered, hexes=command.hexes or 0)
        if goal and (
            journey.hex not in (None, goal) or (journey.facing and goal_facing not in (None, journey.facing))
        ):
            ends = draft.battle.board.label(journey.hex) if journey.hex else ""
            draft.breach("steps_end_elsewhere", hex=ends, facing=journey.facing or "N")
    else:
        journey = _by_counts(draft, unit, command, goal, goal_facing, mp)
    journey.hex, journey.facing = goal or journey.hex, goal_facing or journey.facing
    return journey


def hexes_so_far(unit: Unit, counted: int, entered: int, backward: bool) -> int:
    """The hexes entered before a fall still count, unless the 'Mech has changed direction since."""
    unbroken = not entered or (counted == entered and backward == unit.moved.backward)
    return counted + unit.moved.hexes * unbroken


def _by_counts(
    draft: Draft, unit: Unit, command: c.MoveUnit, goal: Hex | None, goal_facing: Facing | None, mp: int
) -> Journey:
    on_the_spot = goal == unit.hex if goal else bool(command.turns or command.prone)
    if command.hexes is None and not on_the_spot:
        raise Refusal("hexes_needed", tag=unit.tag)
    hexes = command.hexes or 0
    if goal and unit.hex:
        apart = distance(unit.hex, goal)
        if apart > hexes:
            draft.breach("too_far", hex=draft.battle.board.label(goal), apart=apart, hexes=hexes)
        elif unit.facing and hexes <= min(_LONGEST_SEARCH, max(mp, 1)):
            found = _find(draft, unit, command, goal, goal_facing, mp)
            if found:
                return found
    if hexes and not command.terrain:
        command = replace(command, terrain=_last_terrain(draft, command, goal))
    strides, _ = follow(("B" if command.back else "F") * hexes, None, None)
    journey = _cost(draft, unit, command, strides, turns=0)
    journey.hex = None if hexes else unit.hex
    journey.facing = None if hexes or command.turns else unit.facing
    journey.path = (unit.hex, goal) if unit.hex and goal and hexes else ()
    return journey


def _last_terrain(draft: Draft, command: c.MoveUnit, goal: Hex | None) -> Terrain | None:
    """With the way unknown, the map still says what the last hex costs, unless that terrain was counted."""
    terrain = ground_at(draft.battle.board, draft.rules, goal).terrain if goal else "clear"
    return None if terrain == "clear" or getattr(command, terrain) == 0 else terrain


def _find(
    draft: Draft, unit: Unit, command: c.MoveUnit, goal: Hex, goal_facing: Facing | None, mp: int
) -> Journey | None:
    """The way that the 'Mech most likely went: forward if it can, else backward, else a mix of both."""
    assert unit.hex and unit.facing
    battle, hexes = draft.battle, command.hexes or 0
    enemies = {enemy.hex for enemy in battle.enemies(unit)} - {goal}  # That one has its own refusal.
    running = command.mode == "run" and hexes > 1

    def cost(here: Hex, there: Hex, backward: bool) -> int | None:
        grounds = ground_at(battle.board, battle.rules, here), ground_at(battle.board, battle.rules, there)
        barred = (
            there in enemies or not battle.board.holds(there) or ground_fault(*grounds, backward, running)
        )
        return None if barred else entry_cost(*grounds)

    ways = ["B", "FB"] if command.back else ["F"] if command.mode == "run" else ["F", "B", "FB"]
    turn_cost = 1 if command.turns is None else _FEWEST_TURNS
    misfits: list[str] = []
    for directions in ways:
        steps = find_steps(unit.hex, unit.facing, goal, goal_facing, hexes, directions, cost, turn_cost)
        if steps is None:
            continue
        journey = _walk(draft, unit, command, steps)
        if journey.mp <= mp and _turns(steps) <= (_turns(steps) if command.turns is None else command.turns):
            if journey.counted < hexes and not command.back:
                journey.counted = (
                    hexes  # Where it changed direction is a guess, which must not beat the count.
                )
                draft.notice("went_both_ways", tag=unit.tag, hexes=hexes, steps=steps)
            elif journey.backward and (journey.counted < hexes or not command.back):
                draft.notice("went_backward", tag=unit.tag, steps=steps)
            if journey.turns and not goal_facing:
                journey.facing = None
            return journey
        misfits.append(steps)
    label = battle.board.label(goal)
    if not misfits:
        draft.breach("no_way", hex=label, hexes=hexes)
        return None
    steps = min(misfits, key=_turns) if command.turns is not None else misfits[0]
    if command.turns is not None and _turns(steps) > command.turns:
        draft.breach("more_turns", hex=label, needed=_turns(steps), turns=command.turns)
    return _walk(draft, unit, command, steps)


def _turns(steps: str) -> int:
    return steps.count("L") + steps.count("R")


def _walk(draft: Draft, unit: Unit, command: c.MoveUnit, steps: str) -> Journey:
    battle = draft.battle
    strides, facing = follow(steps, unit.hex, unit.facing)
    path = tuple(stride.hex for stride in strides if stride.hex)
    for place in path:
        if not battle.board.holds(place):
            draft.breach("off_the_map", tag=unit.tag)
            strides, _ = follow(steps, None, unit.facing)
            path = ()
            break
        other = battle.occupant(place, besides=unit.tag)
        if other and other.side != unit.side:
            draft.breach("enemy_hex", hex=battle.board.label(place), tag=other.tag)
    journey = _cost(draft, unit, command, strides, _turns(steps))
    journey.hex = strides[-1].hex if strides else unit.hex
    journey.facing = facing
    journey.path = (unit.hex, *path) if unit.hex and path else ()
    return journey


def _cost(draft: Draft, unit: Unit, command: c.MoveUnit, strides: list[Stride], turns: int) -> Journey:
    """What the map gives for these strides, with each count that was typed in its place."""
    battle = draft.battle
    mapped = bool(battle.board.ground) and all(stride.hex for stride in strides)
    grounds = [ground_at(battle.board, battle.rules, s.hex) if s.hex else ground_of("clear") for s in strides]
    if grounds and command.terrain not in (None, grounds[-1].terrain):
        grounds[-1] = ground_of(command.terrain or "clear", grounds[-1].level)
    typed = {name: getattr(command, name) for name in TERRAINS[1:] if getattr(command, name) is not None}
    counts: dict[Terrain, int] = {**Counter(g.terrain for g in grounds if g.terrain != "clear"), **typed}
    if grounds and command.terrain and command.terrain != "clear":
        counts[command.terrain] = max(1, counts[command.terrain])
    for name in [name for name in counts if name not in typed and name != command.terrain]:
        counts[name] -= min(counts[name], max(0, sum(counts.values()) - len(strides)))  # The map gives way.
    if sum(counts.values()) > len(strides):
        raise Refusal("more_terrain_than_hexes", count=sum(counts.values()), hexes=len(strides))
    journey = Journey(None, None, len(strides), strides[-1].counted if strides else 0, 0)
    journey.backward = any(stride.backward for stride in strides)
    journey.ends_backward = bool(strides) and strides[-1].backward
    journey.turns = turns if command.turns is None or command.steps else command.turns
    journey.wet = bool(counts.get("water") or counts.get("deep"))
    start = battle.ground(unit)
    if mapped:
        levels = _cross(draft, unit, command, journey, list(zip(strides, grounds, strict=True)))
    else:
        deepest = 2 if counts.get("deep") else int(journey.wet)
        levels = abs(deepest - start.depth) + abs(deepest - grounds[-1].depth) if grounds else 0
        _check_climb(draft, strides, levels if command.levels is None else command.levels)
    if not mapped or {"water", "deep", "rubble"} & typed.keys():
        names = [hazard(ground_of(name)) for name, count in counts.items() for _ in range(count)]
        journey.hazards = [(name, None) for name in names if name]
    extra = sum(count * (TERRAIN_COSTS[name] - 1) for name, count in counts.items())
    journey.mp = (
        len(strides)
        + extra
        + journey.turns * TURNING_MP
        + (levels if command.levels is None else command.levels)
    )
    return journey


def _check_climb(draft: Draft, strides: list[Stride], levels: int) -> None:
    """What the counts alone show to be too steep."""
    forward = sum(not stride.backward for stride in strides)
    if levels > MOST_LEVELS * forward:
        draft.breach("too_many_levels", levels=levels, hexes=forward)


def _cross(
    draft: Draft, unit: Unit, command: c.MoveUnit, journey: Journey, way: list[tuple[Stride, Ground]]
) -> int:
    """Check each hex of a mapped way, and note its hazards. Gives the levels climbed and descended."""
    here, spent, levels = draft.battle.ground(unit), unit.moved.mp, 0
    for entered, (stride, there) in enumerate(way, 1):
        if stride.hex and (fault := ground_fault(here, there, stride.backward, running=False)):
            draft.breach(fault, hex=draft.battle.board.label(stride.hex))
        spent += entry_cost(here, there)
        levels += abs(there.floor - here.floor)
        if name := hazard(there):
            counted = hexes_so_far(unit, stride.counted, entered, stride.backward)
            move = Move(
                command.mode,
                counted,
                spent + stride.turns * TURNING_MP,
                unit.moved.tries,
                backward=stride.backward,
            )
            journey.hazards.append((name, Halt(stride.hex, stride.facing, move)))
        here = there
    return levels
