"""The heat phase and the end phase."""

from referee.battle import events as ev
from referee.battle import hooks, piloting
from referee.battle.criticals import hit_slot
from referee.battle.damage import explode
from referee.battle.draft import Draft
from referee.battle.outcomes import Outcome
from referee.battle.pending import (
    ExplosionRoll,
    LifeSupportCheck,
    Pending,
    RestartRoll,
    ShutdownRoll,
    WakingRoll,
)
from referee.rules.equipment.traits import active_traits
from referee.rules.explosions import worst_bin
from referee.rules.geometry import submerged
from referee.rules.heat import RESTARTS_BELOW, heat_after, heat_effects, heat_parts, life_support_wounds
from referee.rules.tables import look_up
from referee.rules.unit import Unit


def begin_heat_phase(draft: Draft) -> None:
    """Add up each 'Mech's heat, and owe the rolls that it calls for."""
    for unit in draft.battle.active_mechs:
        ground, tag = draft.battle.ground(unit), unit.tag
        rolls = hooks.HEAT_PHASE_BEGINS(draft, tag)
        unit = draft[tag]
        heat = heat_after(draft.rules, unit, ground)
        if heat or unit.heat:
            draft.emit(ev.Heated(tag, heat, heat_parts(draft.rules, unit, ground)))
        effects = heat_effects(draft.rules, unit.mech, heat)
        rolls += hooks.HEAT_ADDED(draft, tag)
        rolls += _shutdown_rolls(draft, draft[tag], effects.shutdown)
        if effects.explosion:
            rolls.append(ExplosionRoll(tag, tag, need=effects.explosion, heat=heat))
        if look_up(life_support_wounds(draft.rules, unit), heat):
            rolls.append(LifeSupportCheck(tag, tag))
        draft.owe_last(rolls)


def face_front(draft: Draft) -> None:
    """Undo every torso twist and arm flip."""
    for unit in draft.battle.active:
        draft.change(unit.tag, "twist", 0)
        draft.change(unit.tag, "flipped", False)


def begin_end_phase(draft: Draft) -> None:
    """Undo twists, owe the rolls to wake pilots, and wound those under water with no life support."""
    face_front(draft)
    for unit in draft.battle.active:
        if unit.blackout is not None and unit.blackout < draft.battle.turn:
            need = draft.rules.edition.consciousness.get(unit.mech.wounds, 3)
            draft.owe_last([WakingRoll(unit.tag, unit.tag, need=need)])
        if unit.mech.broken("life_support") and submerged(unit, draft.battle.ground(unit)):
            piloting.wound(draft, unit.tag, 1)
        draft.owe_last(hooks.END_PHASE_BEGINS(draft, unit.tag))


def shutdown_roll(draft: Draft, roll: ShutdownRoll, outcome: Outcome) -> None:
    if outcome.result == ev.FAILURE:
        draft.owe(_shut_down(draft, roll.unit))


def restart_roll(draft: Draft, roll: RestartRoll, outcome: Outcome) -> None:
    if outcome.result == ev.SUCCESS:
        draft.change(roll.unit, "shutdown", False)


def explosion_roll(draft: Draft, roll: ExplosionRoll, outcome: Outcome) -> None:
    number = worst_bin(draft[roll.unit].mech, draft.rules)
    if outcome.result == ev.FAILURE and number is not None:
        explode_bin(draft, roll, number)


def explode_bin(draft: Draft, roll: Pending, number: int) -> None:
    """Heat sets off the bin with this index, in the 'Mech whose roll it is."""
    mech = draft[roll.unit].mech
    bin = mech.design.bins[number]
    for index, slot in enumerate(mech.design.slots[bin.location]):
        if (slot.part, slot.item) == ("ammo", number):
            hit_slot(draft, roll, bin.location, index)
            return
    draft.emit(ev.ShotsSet(roll.unit, number, 0))
    points = mech.shots[number] * bin.damage
    draft.owe(hooks.BIN_EXPLODES(draft, roll, bin, points))
    explode(draft, roll, bin.location, points)


def check_life_support(draft: Draft, check: LifeSupportCheck) -> None:
    unit = draft[check.unit]
    if unit.mech.broken("life_support"):
        piloting.wound(draft, unit.tag, look_up(life_support_wounds(draft.rules, unit), unit.heat))


def _shutdown_rolls(draft: Draft, unit: Unit, need: int) -> list[Pending]:
    if unit.shutdown and any(trait.stays_shut_down(unit) for trait in active_traits(unit, draft.rules)):
        return []
    if unit.heat < RESTARTS_BELOW:
        draft.change(unit.tag, "shutdown", False)
        return []
    if need > 12 or unit.blackout is not None:
        return [] if unit.shutdown else _shut_down(draft, unit.tag)
    if unit.shutdown:
        return [RestartRoll(unit.tag, unit.tag, need=need, heat=unit.heat)]
    return [ShutdownRoll(unit.tag, unit.tag, need=need, heat=unit.heat)]


def _shut_down(draft: Draft, tag: str) -> list[Pending]:
    draft.change(tag, "shutdown", True)
    draft.emit(ev.PsrCalledFor(tag, "shutdown", later=False))
    return piloting.rolls_for_hazards(draft, draft[tag], [("shutdown", None)])
