"""The rules of single items, a module for each item or family. Those that owe rolls go on in `battle`."""

from collections.abc import Iterable
from types import ModuleType

from referee.rules.design import Design, FireMode, Slot, Weapon
from referee.rules.equipment.traits import (  # noqa: F401
    aes,
    anti_missile,
    armor,
    array,
    artillery,
    boosters,
    c3,
    capacitor,
    cockpits,
    coolant,
    ecm,
    ejection,
    engines,
    fire_control,
    gauss,
    guns,
    gyro,
    heat_sinks,
    infantry_pods,
    jump_jets,
    launchers,
    melee,
    munitions,
    myomer,
    narc,
    plain,
    shield,
    spikes,
    stealth,
    streak,
    structure,
    tag,
    targeting_computer,
    tracks,
    tsemp,
    turrets,
    umu,
    water,
    xxl_engine,
)
from referee.rules.equipment.traits.trait import Trait
from referee.rules.locations import Location
from referee.rules.mech import Mech
from referee.rules.ruleset import Rules
from referee.rules.unit import Unit

# Each module that is imported above.
_MODULES = [value for value in globals().values() if isinstance(value, ModuleType)]
TRAITS = {
    trait.name: trait for module in _MODULES for trait in vars(module).values() if isinstance(trait, Trait)
}
_FROM_MARKS = [trait for trait in TRAITS.values() if trait.from_mark]
ITEM_SWITCHES = {trait.switch.word: trait.switch for trait in TRAITS.values() if trait.switch}


def traits_named(names: Iterable[str], rules: Rules) -> list[Trait]:
    """Those of these traits that count under these rules."""
    return [TRAITS[name] for name in names if TRAITS[name].counts_under(rules)]


def weapon_traits(weapon: Weapon, rules: Rules, mode: FireMode | None = None) -> list[Trait]:
    """The weapon's own, and those of the mode that it is fired in."""
    return traits_named(weapon.traits + (mode.traits if mode else ()), rules)


def traits_in_slot(design: Design, slot: Slot, rules: Rules) -> list[Trait]:
    """The traits of whatever fills this slot."""
    if slot.part == "weapon":
        return weapon_traits(design.weapons[slot.item].weapon, rules)
    if slot.part == "other":
        return traits_named(design.equipment[slot.item].traits, rules)
    return []


def active_traits(unit: Unit, rules: Rules) -> list[Trait]:
    """The traits of the 'Mech's marks and equipment, weapons aside, that now have effect. Each comes once."""
    names = dict.fromkeys(name for item in unit.design.equipment for name in item.traits)
    fitted = [TRAITS[name] for name in names if TRAITS[name].is_active(unit, rules)]
    if not (unit.marks and rules.equipment):
        return fitted
    return [trait for trait in _FROM_MARKS if unit.marked(trait.name)] + fitted


def working_traits(mech: Mech, rules: Rules) -> list[Trait]:
    """As `active_traits`, for a sheet alone: neither power nor switches count."""
    names = dict.fromkeys(name for item in mech.design.equipment for name in item.traits)
    return [TRAITS[name] for name in names if TRAITS[name].working(mech, rules)]


def traits_working_in(mech: Mech, location: Location, rules: Rules) -> list[Trait]:
    """Those of `working_traits` whose items are in this location."""
    return [trait for trait in working_traits(mech, rules) if trait.works_in(mech, location, rules)]


def switched_locations(unit: Unit, rules: Rules) -> dict[str, list[Location]]:
    """By the word that switches it, each kind of working equipment that has settings, and where it is."""
    found: dict[str, list[Location]] = {}
    for number, item in enumerate(unit.design.equipment):
        for trait in traits_named(item.traits, rules):
            if trait.switch and number in trait.unused(unit, rules):
                found.setdefault(trait.switch.word, []).extend(item.locations)
    return found
