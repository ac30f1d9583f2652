"""Critical hits: the check, the slot, and what the slot does."""

from dataclasses import replace

from referee.battle import events as ev
from referee.battle import piloting
from referee.battle.damage import explode, lose
from referee.battle.dice import Dice, PendingRoll
from referee.battle.draft import Draft
from referee.rules import tables
from referee.rules.design import INWARD, TORSOS, Location
from referee.rules.mech import FATAL_WOUNDS, Mech
from referee.rules.mobility import ACTUATORS, gyro_destroyed


def check(draft: Draft, step: PendingRoll, dice: Dice) -> None:
    assert step.location
    unit, location = draft[step.target], step.location
    count = tables.look_up(tables.CRITICALS, dice.total)
    if dice.total == 12 and location not in TORSOS:
        draft.emit(ev.Rolled(step, dice, "blown_off"))
        if not unit.mech.lost(location):
            lose(draft, unit.tag, location)
        return
    draft.emit(ev.Rolled(step, dice, count))
    # A location with nothing left to hit when the phase began passes its criticals inward.
    while location in INWARD and (unit.effective.lost(location) or not unit.effective.hittable(location)):
        if location == step.location and unit.mech.lost(location):
            break  # The hit itself destroyed it, and only its explosives matter.
        location = INWARD[location]
    if location != step.location and unit.mech.lost(location):
        return
    draft.owe(_slot_roll(unit.mech, step.then("slot", f"{location}{n}"), location) for n in range(count))


def half(draft: Draft, step: PendingRoll, dice: Dice) -> None:
    lower = dice.total > 3
    draft.emit(ev.Rolled(step, dice, "lower" if lower else "upper"))
    draft.owe([replace(step, kind="slot", points=6 * lower)])


def slot(draft: Draft, step: PendingRoll, dice: Dice) -> None:
    assert step.location
    mech, index = draft[step.target].mech, step.points + dice.total - 1
    valid = index in mech.hittable(step.location)
    draft.emit(ev.Rolled(step, dice, int(valid)))
    if valid:
        hit_slot(draft, step, step.location, index)
    else:
        draft.owe([_slot_roll(mech, replace(step, points=0, why="again"), step.location)])


def hit_slot(draft: Draft, step: PendingRoll, location: Location, index: int) -> None:
    tag, mech = step.target, draft[step.target].mech
    struck = mech.design.slots[location][index]
    draft.emit(ev.SlotMarked(tag, location, index))
    if struck.part == "ammo" and mech.shots[struck.item]:
        draft.emit(ev.ShotsSet(tag, struck.item, 0))
    if blast := mech.blast(struck):
        explode(draft, step, location, blast)
    elif mech.lost(location):
        return
    elif struck.part == "cockpit":
        draft.emit(ev.Wounded(tag, FATAL_WOUNDS))
    elif struck.part == "gyro" and not gyro_destroyed(mech):
        piloting.call_for_psr(draft, tag, "gyro_lost" if mech.broken("gyro") else "gyro")
    elif struck.part in ("hip", *ACTUATORS):
        piloting.call_for_psr(draft, tag, struck.part)


def is_moot(mech: Mech, step: PendingRoll) -> bool:
    """Nothing is left that this check or slot roll could change."""
    assert step.location
    if mech.lost(step.location):
        return not mech.holds_explosives(step.location)
    return step.kind != "critical" and not mech.hittable(step.location)


def _slot_roll(mech: Mech, like: PendingRoll, location: Location) -> PendingRoll:
    return replace(like, kind="half" if len(mech.design.slots[location]) > 6 else "slot", location=location)
