"""Working out a jump."""

from functools import partial

from referee.battle import commands as c
from referee.battle.draft import Draft
from referee.battle.phases.paths import MovePath
from referee.errors import RuleError
from referee.rules.hexes import Hex, distance, lines_between
from referee.rules.routes import can_clear
from referee.rules.unit import Unit, ground_at


def plan_jump(draft: Draft, unit: Unit, command: c.MoveUnit, allowed: int) -> MovePath:
    """Work out a jump of at most `allowed` MP. Raises RuleError or Breach.

    A death from above is measured to its target's hex, and stops one short of it.
    """
    if not draft.rules.full_movement:
        draft.breach("no_jumping")
    if command.steps:
        raise RuleError("jump_steps")
    landing = draft.battle.board.find(command.to.hex) if command.to else None
    goal = draft[command.charge_target].hex if command.charge_target else landing
    if command.charge_target and landing == goal:
        landing = None
    hexes = command.hexes
    if unit.hex and goal:
        hexes = distance(unit.hex, goal) if hexes is None else hexes
        _check_flight(draft, unit, goal, hexes, allowed)
        if command.charge_target and not landing:
            landing = _last_before(draft, unit, goal)
    if hexes is None:
        raise RuleError("hexes_needed", tag=unit.tag)
    if not hexes and not landing:
        landing = unit.hex
    path = (unit.hex, landing) if unit.hex and landing else ()
    return MovePath(landing, command.to.facing if command.to else None, hexes, hexes, hexes, path=path)


def _check_flight(draft: Draft, unit: Unit, goal: Hex, hexes: int, allowed: int) -> None:
    assert unit.hex
    battle, apart = draft.battle, distance(unit.hex, goal)
    label, ceiling = battle.board.label(goal), battle.ground(unit).floor + allowed
    if apart > hexes:
        draft.breach("too_far", hex=label, apart=apart, hexes=hexes)
    elif apart < hexes:
        draft.notice("jump_shorter", hex=label, apart=apart, hexes=hexes)
    if apart <= allowed and not can_clear(
        unit.hex, goal, ceiling, partial(ground_at, battle.board, draft.rules)
    ):
        draft.breach("too_high", hex=label)


def _last_before(draft: Draft, unit: Unit, goal: Hex) -> Hex:
    """The last hex on the way to `goal`; of the two along a hexside, a free one on the map."""
    assert unit.hex
    battle = draft.battle
    ends = [(unit.hex, *line)[-1] for line in lines_between(unit.hex, goal)]
    return min(ends, key=lambda end: (not battle.board.contains(end), bool(battle.occupant(end, unit.tag))))
