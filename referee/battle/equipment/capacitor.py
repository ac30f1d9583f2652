"""Charging a PPC's capacitor, and spending the charge."""

from referee.battle import events as ev
from referee.battle import hooks
from referee.battle.draft import Draft
from referee.battle.outcomes import Outcome
from referee.battle.pending import Pending, ToHitRoll
from referee.rules.equipment.traits.capacitor import CHARGED, charged_ppcs, charging_ppcs
from referee.rules.locations import Location
from referee.rules.unit import Attack, Shot

_BURNS_OUT = 2


@hooks.HEAT_PHASE_BEGINS.add
def _charge(draft: Draft, tag: str) -> list[Pending]:
    """A capacitor that is off, or whose PPC has fired, has no charge."""
    numbers = [str(index + 1) for index in charging_ppcs(draft[tag], draft.rules)]
    for place in draft[tag].marked_places(CHARGED):
        if place not in numbers:
            draft.unmark(tag, CHARGED, place)
    for number in numbers:
        draft.mark(tag, CHARGED, place=number)
    return []


@hooks.TO_HIT_ROLLED.add
def _discharge(draft: Draft, roll: ToHitRoll, _attack: Attack, shot: Shot, outcome: Outcome) -> list[Pending]:
    unit = draft[roll.unit]
    if (
        shot.weapon is None
        or not unit.marks
        or shot.weapon not in (charged := charged_ppcs(unit, draft.rules))
    ):
        return []
    draft.unmark(unit.tag, CHARGED, str(shot.weapon + 1))
    if outcome.natural == _BURNS_OUT:
        draft.notice("capacitor_burns_out", weapon=shot.label)
        draft.emit(ev.SlotMarked(unit.tag, *unit.design.first_slot(charged[shot.weapon])))
    return []


@hooks.SLOT_HIT.add
def _lose_charge(draft: Draft, source: Pending, location: Location, index: int) -> list[Pending]:
    """A charge explodes only once, whether the PPC or the capacitor is hit first."""
    unit = draft[source.target]
    slot = unit.design.slots[location][index]
    for weapon, capacitor in charged_ppcs(unit, draft.rules).items():
        if (slot.part, slot.item) in (("weapon", weapon), ("other", capacitor)):
            draft.unmark(unit.tag, CHARGED, str(weapon + 1))
    return []
