"""Melee weapons, whose figures are in `melee.txt`, and talons."""

from math import ceil

from referee.rules.equipment.melee_table import melee_rows
from referee.rules.equipment.rows import figure
from referee.rules.equipment.traits.trait import Striking, Switch, Trait, phases_through
from referee.rules.ruleset import Rules
from referee.rules.unit import Modifiers, Unit

BLADE_SWITCH = Switch(
    "vibroblade",
    phases=phases_through("physical"),
    by_location=True,
)


def _blade_heat(unit: Unit, rules: Rules) -> Modifiers:
    blades = (unit.design.equipment[number] for number in VIBROBLADE.working(unit.effective, rules))
    running = [blade for blade in blades if BLADE_SWITCH.setting(unit, blade.locations[0]) == "on"]
    return {"vibroblade": sum(figure("heat", melee_rows()[blade.id].rules) or 0 for blade in running)}


def _with_talons(striking: Striking, points: int) -> int:
    """Half as much again, from a leg that has its talons and its foot."""
    mech = striking.attacker.effective
    legs = [
        leg
        for number in TALONS.working(mech, striking.rules)
        for leg in mech.design.equipment[number].locations
        if mech.works("foot", leg)
    ]
    if striking.kind == "kick" and striking.limb in legs:
        return ceil(points * 3 / 2)
    return points * 3 // 2 if striking.kind == "dfa" and legs else points


MELEE = Trait("melee")
VIBROBLADE = Trait("vibroblade", needs_power=True, switch=BLADE_SWITCH, heat_parts=_blade_heat)
TALONS = Trait("talons", physical_damage=_with_talons)
