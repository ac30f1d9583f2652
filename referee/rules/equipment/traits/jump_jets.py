"""Improved and prototype jump jets, and the partial wing."""

from math import ceil

from referee.rules.equipment.traits.trait import Trait
from referee.rules.ruleset import Rules
from referee.rules.unit import Modifiers, Unit

_HEAVIEST_GLIDER = 55  # Above these tons, a wing gives 1 MP and not 2.
_WING_COOLING = 3


def _wing_slots(unit: Unit, rules: Rules) -> tuple[int, int]:
    """How many the wing fills, and how many of those are hit or lost."""
    mech = unit.effective
    wings = PARTIAL_WING.working(mech, rules)
    slots = (slot for slots in mech.design.slots.values() for slot in slots if slot.part == "other")
    return sum(slot.item in wings for slot in slots), sum(slot.item in wings for slot in mech.broken("other"))


def _wing_mp(unit: Unit, rules: Rules) -> int:
    _slots, broken = _wing_slots(unit, rules)
    return max(0, (2 if unit.design.tons <= _HEAVIEST_GLIDER else 1) - broken)


def _wing_cooling(unit: Unit, rules: Rules) -> Modifiers:
    slots, broken = _wing_slots(unit, rules)
    return {"partial_wing": -_WING_COOLING if broken < slots else 0}


# Each jet is lost by itself, which the jumping MP take into account.
IMPROVED_JETS = Trait("improved_jets", outlasts_damage=True, jump_heat=lambda hexes: ceil(hexes / 2))
PROTOTYPE_JETS = Trait("prototype_jets", outlasts_damage=True, is_jump_jet=True, hard_landing=True)
PROTOTYPE_IMPROVED_JETS = Trait(
    "prototype_improved_jets",
    outlasts_damage=True,
    explosion=10,
    is_jump_jet=True,
    jump_heat=lambda hexes: max(6, 2 * hexes),
)
PARTIAL_WING = Trait("partial_wing", outlasts_damage=True, gliding_mp=_wing_mp, heat_parts=_wing_cooling)
