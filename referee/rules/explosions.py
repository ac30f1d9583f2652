"""What can explode inside a 'Mech."""

from referee.rules.design import Slot
from referee.rules.equipment.traits import traits_in_slot
from referee.rules.locations import Location
from referee.rules.mech import Mech


def explosion_damage(mech: Mech, slot: Slot) -> int:
    """The damage that a critical hit on this slot would set off. An item explodes only once."""
    design = mech.design
    if slot.part == "ammo":
        return mech.shots[slot.item] * design.bins[slot.item].damage
    if any(design.slots[hit.location][hit.slot] == slot for hit in mech.criticals):
        return 0
    return sum(trait.explosion for trait in traits_in_slot(design, slot))


def can_explode(mech: Mech, location: Location) -> bool:
    """Whether a critical hit in this location could still set something off."""
    slots = mech.design.slots[location]
    return any(explosion_damage(mech, slots[index]) for index in mech.hittable(location))


def worst_bin(mech: Mech) -> int | None:
    """The bin that heat would set off: most damage per shot, then most shots."""
    bins = mech.design.bins
    live = [n for n, bin in enumerate(bins) if bin.damage and mech.shots[n] and not mech.bin_lost(n)]
    return max(live, key=lambda n: (bins[n].damage, mech.shots[n]), default=None)
