"""Using a coolant pod, or the radical heat sink system."""

from referee.battle import events as ev
from referee.battle import hooks, repeated_use
from referee.battle.draft import Draft
from referee.battle.outcomes import Outcome
from referee.battle.pending import Pending, SpecialCheck, SpecialWork
from referee.rules.equipment.traits.coolant import COOLANT_POD, RADICAL_SINKS


@hooks.HEAT_ADDED.add
def _after_flushing(draft: Draft, tag: str) -> list[Pending]:
    """The heat is shed by now, whatever comes of it."""
    unit = draft[tag]
    if not unit.marks:
        return []
    if COOLANT_POD.is_active(unit, draft.rules):
        draft.unmark(tag, "coolant")
        draft.mark(tag, "coolant_used", place=str(COOLANT_POD.unused(unit, draft.rules)[0]))
    return [repeated_use.use(draft, tag, "radical")] if RADICAL_SINKS.is_active(unit, draft.rules) else []


@hooks.resolves("radical")
def _radical_roll(draft: Draft, roll: SpecialCheck, outcome: Outcome) -> None:
    if outcome.result == ev.FAILURE:
        _destroy_radical(draft, roll.unit)


@hooks.does("radical")
def _radical_overused(draft: Draft, work: SpecialWork) -> None:
    _destroy_radical(draft, work.unit)


def _destroy_radical(draft: Draft, tag: str) -> None:
    mech = draft[tag].mech
    for number in RADICAL_SINKS.working(mech, draft.rules):
        if mech.design.equipment[number].locations:
            draft.emit(ev.SlotMarked(tag, *mech.design.first_slot(number)))
    draft.unmark(tag, "radical")
    draft.mark(tag, "radical_failed")
