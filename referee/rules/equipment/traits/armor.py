"""The kinds of armor that change a hit."""

from collections.abc import Callable
from dataclasses import replace

from referee.rules.equipment.traits.trait import Trait
from referee.rules.materials import DamageTypes, Material
from referee.rules.unit import Unit


def _halves(*halved: str) -> Callable[[int, DamageTypes], int]:
    """Damage of these types is halved, but never to nothing."""
    return lambda points, types: min(points, max(1, points // 2)) if set(halved) & set(types) else points


def _armor(material: Material) -> Trait:
    return Trait(material.name, rolled_again=True, outlasts_damage=True, armor=material)


def _hardened_legs(unit: Unit) -> int:
    """1 if it has hardened armor on a leg, which patchwork armor may not; else 0."""
    fitted = (item.locations for item in unit.design.equipment if "hardened" in item.traits)
    return int(any(not places or set(places) & set(unit.layout.legs) for places in fitted))


HARDENED = replace(
    _armor(Material("hardened", tough=True, check_modifier=-2, resists_piercing=True)),
    mp_changes=lambda unit, rules: {"run": -_hardened_legs(unit)},
    piloting_modifiers=lambda unit, rules: {"hardened": _hardened_legs(unit)},
)
FERRO_LAMELLOR = _armor(
    Material("ferro_lamellor", cut=lambda points, _types: points * 4 // 5, resists_piercing=True)
)
REFLECTIVE = _armor(
    Material(
        "reflective",
        cut=_halves("energy"),
        cut_heat=_halves("energy"),
        brittle=lambda types: "physical" in types or "fall" in types,
    )
)
REACTIVE = _armor(Material("reactive", cut=_halves("missile"), resists_piercing=True))
BALLISTIC_REINFORCED = _armor(Material("ballistic_reinforced", cut=_halves("ballistic", "missile")))
HEAT_DISSIPATING = _armor(Material("heat_dissipating", cut_heat=lambda points, _types: points // 2))
COMMERCIAL = _armor(Material("commercial", pierced_by=6, through_armor_modifier=2))
# Any other kind that fills slots. What it does to a hit is left to the referee.
OTHER_ARMOR = Trait("other_armor", rolled_again=True, outlasts_damage=True)

RE_ENGINEERED = Trait("re_engineered", ignores_armor=("hardened", "ferro_lamellor", "reflective"))
