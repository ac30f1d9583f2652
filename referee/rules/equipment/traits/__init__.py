"""The rules of single items, one module each."""

from collections.abc import Iterable

from referee.rules.design import Design, Slot
from referee.rules.equipment.traits.gauss import GAUSS
from referee.rules.equipment.traits.streak import STREAK
from referee.rules.equipment.traits.trait import Trait
from referee.rules.mech import Mech

TRAITS = {trait.name: trait for trait in (GAUSS, STREAK)}


def traits_named(names: Iterable[str]) -> list[Trait]:
    return [TRAITS[name] for name in names]


def traits_in_slot(design: Design, slot: Slot) -> list[Trait]:
    """The traits of whatever fills this slot."""
    if slot.part == "weapon":
        return traits_named(design.weapons[slot.item].weapon.traits)
    if slot.part == "other":
        return traits_named(design.equipment[slot.item].traits)
    return []


def equipment_traits(mech: Mech) -> list[Trait]:
    """The traits of the 'Mech's intact equipment, weapons aside."""
    traits = []
    for number, item in enumerate(mech.design.equipment):
        if item.traits and all(slot.item != number for slot in mech.broken("other")):
            traits += traits_named(item.traits)
    return traits
