"""Reactive armor may go off when a critical hit falls on one of its slots."""

from typing import cast

from referee.battle import events as ev
from referee.battle import hooks
from referee.battle.criticals import roll_for_slot
from referee.battle.draft import Draft
from referee.battle.outcomes import Outcome
from referee.battle.pending import Pending, SpecialCheck, Transfer
from referee.rules.equipment.traits import traits_in_slot
from referee.rules.equipment.traits.armor import REACTIVE
from referee.rules.locations import Location
from referee.rules.mech import Layer

_SAFE_ROLL = 3
_FACES: tuple[Layer, ...] = ("armor", "rear")


@hooks.SLOT_PASSED.add
def _call_for_roll(draft: Draft, source: Pending, location: Location, index: int) -> list[Pending]:
    mech = draft[source.target].mech
    traits = traits_in_slot(mech.design, mech.design.slots[location][index], draft.rules)
    if REACTIVE not in traits or not any(mech.points(face).get(location) for face in _FACES):
        return []
    names = source.unit, source.target, source.weapon, source.cause
    return [SpecialCheck(*names, why="reactive", place=location, need=_SAFE_ROLL)]


@hooks.resolves("reactive", after_hit=True)
def _take_roll(draft: Draft, roll: SpecialCheck, outcome: Outcome) -> None:
    mech, location = draft[roll.target].mech, cast(Location, roll.place)
    if outcome.result == ev.SUCCESS:
        names = roll.unit, roll.target, roll.weapon, roll.cause
        draft.owe([roll_for_slot(mech, names, location, again=True)])
        return
    for face in _FACES:
        if points := mech.points(face).get(location):
            draft.emit(ev.Damaged(roll.target, face, location, points, 0, roll.credited_to))
    draft.owe([Transfer(*roll.origin(), location=location, points=1, damage_types=("explosion",))])
