"""Coolant pods and the radical heat sink system: for one turn, each working heat sink sheds 1 more."""

from referee.rules.equipment.traits.trait import Switch, Trait
from referee.rules.ruleset import Rules
from referee.rules.unit import Modifiers, Unit

_BEFORE_HEAT = ("initiative", "movement", "declaration", "fire", "physical", "blows")


def _leak(unit: Unit, rules: Rules) -> Modifiers:
    """After the radical system has failed, 1 for moving and 1 for firing."""
    if not unit.marked("radical_failed"):
        return {}
    return {"coolant_leak": (unit.moved.mode != "stand") + bool(unit.weapon_heat or unit.fired_weapons)}


COOLANT_POD = Trait(
    "coolant",
    single_use=True,
    switch=Switch("coolant", phases=_BEFORE_HEAT, one_turn=True),
    explodes_for=lambda unit, rules, slot: 0 if unit.marked("coolant_used", str(slot.item)) else 10,
    flushes_sinks=True,
)
RADICAL_SINKS = Trait(
    "radical", switch=Switch("radical", phases=_BEFORE_HEAT, one_turn=True), flushes_sinks=True
)
COOLANT_LEAK = Trait("coolant_leak", outlasts_damage=True, heat_parts=_leak)
