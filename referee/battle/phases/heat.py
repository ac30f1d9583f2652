"""The heat phase and the end phase."""

from referee.battle import events as ev
from referee.battle import piloting
from referee.battle.criticals import hit_slot
from referee.battle.damage import explode
from referee.battle.dice import Dice, PendingRoll
from referee.battle.draft import Draft
from referee.rules import tables
from referee.rules.geometry import submerged
from referee.rules.heat import RESTARTS_BELOW, heat_after, heat_cost, heat_parts, worst_bin
from referee.rules.unit import Unit


def begin_heat(draft: Draft) -> None:
    for unit in draft.battle.active:
        ground, tag = draft.battle.ground(unit), unit.tag
        heat = heat_after(unit, ground)
        if heat or unit.heat:
            draft.emit(ev.Heated(tag, heat, heat_parts(unit, ground)))
        cost = heat_cost(unit.mech, heat)
        steps = _shutdown_rolls(draft, draft[tag], cost.shutdown)
        if cost.explosion:
            steps.append(PendingRoll("explosion", tag, tag, need=cost.explosion, points=heat))
        if tables.look_up(tables.HEAT_LIFE_SUPPORT, heat):
            steps.append(PendingRoll("life_support", tag, tag))
        draft.owe_last(steps)


def face_front(draft: Draft) -> None:
    for unit in draft.battle.active:
        draft.change(unit.tag, "twist", 0)
        draft.change(unit.tag, "flipped", False)


def begin_end(draft: Draft) -> None:
    face_front(draft)
    for unit in draft.battle.active:
        if unit.blackout is not None and unit.blackout < draft.battle.turn:
            need = tables.CONSCIOUSNESS.get(unit.mech.wounds, 3)
            draft.owe_last([PendingRoll("waking", unit.tag, unit.tag, need=need)])
        if unit.mech.broken("life_support") and submerged(unit, draft.battle.ground(unit)):
            piloting.wound(draft, unit.tag, 1)


def shutdown_roll(draft: Draft, step: PendingRoll, dice: Dice) -> None:
    if not piloting.passed(draft, step, dice):
        draft.owe(_shut_down(draft, step.unit))


def restart_roll(draft: Draft, step: PendingRoll, dice: Dice) -> None:
    if piloting.passed(draft, step, dice):
        draft.change(step.unit, "shutdown", False)


def explosion_roll(draft: Draft, step: PendingRoll, dice: Dice) -> None:
    mech = draft[step.unit].mech
    number = worst_bin(mech)
    if piloting.passed(draft, step, dice) or number is None:
        return
    bin = mech.design.bins[number]
    for index, slot in enumerate(mech.design.slots[bin.location]):
        if (slot.part, slot.item) == ("ammo", number):
            hit_slot(draft, step, bin.location, index)
            return
    draft.emit(ev.ShotsSet(step.unit, number, 0))
    explode(draft, step, bin.location, mech.shots[number] * bin.damage)


def life_support(draft: Draft, step: PendingRoll) -> None:
    unit = draft[step.unit]
    if unit.mech.broken("life_support"):
        piloting.wound(draft, unit.tag, tables.look_up(tables.HEAT_LIFE_SUPPORT, unit.heat))


def _shutdown_rolls(draft: Draft, unit: Unit, need: int) -> list[PendingRoll]:
    if unit.heat < RESTARTS_BELOW:
        draft.change(unit.tag, "shutdown", False)
        return []
    if need > 12 or unit.blackout is not None:
        return [] if unit.shutdown else _shut_down(draft, unit.tag)
    return [
        PendingRoll(
            "restart" if unit.shutdown else "shutdown", unit.tag, unit.tag, need=need, points=unit.heat
        )
    ]


def _shut_down(draft: Draft, tag: str) -> list[PendingRoll]:
    draft.change(tag, "shutdown", True)
    draft.emit(ev.PsrCalledFor(tag, "shutdown", later=False))
    return piloting.rolls_on_the_way(draft, draft[tag], [("shutdown", None)])
