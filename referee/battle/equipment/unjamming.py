"""Clearing the jam of a rotary autocannon, which is declared with the move and takes the whole turn."""

from referee.battle import commands as c
from referee.battle import events as ev
from referee.battle import hooks
from referee.battle.draft import Draft
from referee.battle.outcomes import Outcome
from referee.battle.pending import Pending, SpecialCheck
from referee.errors import RuleError
from referee.rules.equipment.traits.guns import clearable_jams
from referee.rules.unit import UNJAMMING, Unit

_MODIFIER = 3


@hooks.MOVE_DECLARED.add
def _declare(draft: Draft, unit: Unit, command: c.MoveUnit) -> list[Pending]:
    """Raises RuleError if there is no jam to clear, and Breach if the move does not allow it."""
    if not command.unjam:
        return []
    draft.require(draft.rules.equipment, "unjam")
    if not clearable_jams(unit, draft.rules):
        raise RuleError("nothing_to_unjam", tag=unit.tag)
    if {command.mode, unit.moved.mode} & {"run", "jump"} or command.charge_target:
        draft.breach("unjam_too_fast", tag=unit.tag)
    draft.mark(unit.tag, UNJAMMING, until=draft.battle.turn)
    return []


@hooks.FIRE_BEGINS.add
def _owe_rolls(draft: Draft, tag: str) -> list[Pending]:
    unit = draft[tag]
    if not unit.unjamming or unit.helpless:
        return []
    modifiers = {"base": unit.mech.pilot.gunnery, "unjamming": _MODIFIER}
    need = sum(modifiers.values())
    return [
        SpecialCheck(tag, tag, why="unjam", place=str(index + 1), need=need, modifiers=modifiers)
        for index in clearable_jams(unit, draft.rules)
    ]


@hooks.resolves("unjam")
def _unjam(draft: Draft, roll: SpecialCheck, outcome: Outcome) -> None:
    if outcome.result == ev.SUCCESS:
        draft.emit(ev.Jammed(roll.unit, int(roll.place) - 1, cleared=True))
