"""A PPC capacitor: while it is switched on, it charges in any turn in which its PPC does not fire."""

from dataclasses import replace

from referee.rules.design import FireMode, Slot
from referee.rules.equipment.links import linked_weapons
from referee.rules.equipment.traits.trait import Firing, Switch, Trait, phases_through
from referee.rules.ruleset import Rules
from referee.rules.unit import Modifiers, Unit

CHARGED = "charged"  # A mark, whose place is the PPC's number.
_HEAT = 5
_DAMAGE = 5
_EXPLOSION = 15
_SWITCH = Switch("capacitor", phases=phases_through("fire"), by_location=True)


def served_ppcs(unit: Unit, rules: Rules) -> dict[int, int]:
    """The index of each working PPC whose capacitor works and is switched on, with the capacitor's."""
    design, working = unit.design, CAPACITOR.working(unit.effective, rules)
    if not working or unit.shutdown:
        return {}
    capacitors = design.items_with(CAPACITOR.name)
    ppcs = [index for index, mount in enumerate(design.weapons) if "ppc" in mount.weapon.types]
    return {
        index: number
        for number, linked in linked_weapons(design, capacitors, ppcs).items()
        for index in linked
        if number in working
        and unit.usable(index, rules)
        and _SWITCH.setting(unit, design.equipment[number].locations[0]) == "on"
    }


def charged_ppcs(unit: Unit, rules: Rules) -> dict[int, int]:
    """Those of `served_ppcs` that have a charge."""
    served = served_ppcs(unit, rules)
    return {index: number for index, number in served.items() if unit.marked(CHARGED, str(index + 1))}


def charging_ppcs(unit: Unit, rules: Rules) -> list[int]:
    """Those of `served_ppcs` that have not fired this turn, and so gain a charge or hold it."""
    return [index for index in served_ppcs(unit, rules) if index not in unit.fired_indexes]


def _with_charge(firing: Firing) -> FireMode:
    mode = firing.mode
    if firing.index not in charged_ppcs(firing.attacker, firing.rules):
        return mode
    return replace(mode, damage=mode.damage + _DAMAGE, heat=mode.heat + _HEAT)


def _heat(unit: Unit, rules: Rules) -> Modifiers:
    return {"capacitor": _HEAT * len(charging_ppcs(unit, rules))}


def _explosion(unit: Unit, rules: Rules, slot: Slot) -> int:
    charged = charged_ppcs(unit, rules)
    return _EXPLOSION if slot.item in (charged if slot.part == "weapon" else charged.values()) else 0


CAPACITOR = Trait(
    "capacitor", switch=_SWITCH, changes_mode=_with_charge, heat_parts=_heat, explodes_for=_explosion
)
