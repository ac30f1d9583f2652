"""A critical hit table for a design whose file gives none."""

from collections.abc import Sequence
from dataclasses import replace

from referee.errors import FileError
from referee.rules.design import Slot
from referee.rules.equipment.fitting import Contents, Fittings
from referee.rules.equipment.items import EMPTY, Item
from referee.rules.layouts.layout import Layout
from referee.rules.locations import Location

_FREE_HEAD_SLOT = 3
_FEWEST_ARM_ACTUATORS = 2

Placed = tuple[Item, Location]


def arrange(
    layout: Layout, weapons: Sequence[Placed], bins: Sequence[Placed], jets: int, sinks: Sequence[Item]
) -> Contents:
    """Weapons go where they are said to be, bins as near as there is room, and the rest where it fits.

    Raises FileError if the weapons or the bins do not fit.
    """
    contents = {
        place: _with_weapons(layout, place, [item for item, at in weapons if at == place])
        for place in layout.locations
    }

    def add(item: Item, places: Sequence[Location]) -> bool:
        """Put an item in the emptiest of these locations, if it fits there."""
        place = max(places, key=lambda place: layout.slot_count[place] - len(contents[place]))
        if len(contents[place]) + item.size > layout.slot_count[place]:
            return False
        contents[place] += [item] * item.size
        return True

    for item, location in bins:
        if not any(add(item, [place]) for place in _places_for_bin(layout, location)):
            raise FileError("design_slots_full", place=location)
    for _ in range(jets):
        if not add(Item("jump_jet"), layout.legs):
            add(Item("jump_jet"), [*layout.attached, layout.center])
    for sink in sinks:
        add(sink, layout.locations)
    head = contents[layout.head]
    head.insert(_FREE_HEAD_SLOT, head.pop() if len(head) == layout.slot_count[layout.head] else EMPTY)
    return contents


def with_later_bins(layout: Layout, fittings: Fittings, later: Sequence[Placed]) -> Fittings:
    """Add bins that only the equipment chapter knows, in slots that are empty without it.

    They move nothing else, so the other rules play as if they were not there. With no room, a bin has
    no slot.
    """
    bins, slots = list(fittings.bins), {place: list(row) for place, row in fittings.slots.items()}
    for item, location in later:
        assert item.load
        place = next((at for at in _places_for_bin(layout, location) if Slot("empty") in slots[at]), None)
        if place:
            slots[place][slots[place].index(Slot("empty"))] = Slot("ammo", len(bins), equipment_only=True)
        bins.append(item.load.in_bin(place or location))
    return replace(fittings, bins=tuple(bins), slots={place: tuple(row) for place, row in slots.items()})


def _places_for_bin(layout: Layout, weapon: Location) -> tuple[Location, ...]:
    """From the best place to the worst."""
    torso: Location = "RT" if "RT" in (weapon, layout.inward.get(weapon)) else "LT"
    return torso, weapon, *reversed(layout.locations)


def _with_weapons(layout: Layout, location: Location, weapons: list[Item]) -> list[Item]:
    """Make room by leaving out the hand and lower arm, and then by squeezing the largest weapons."""
    fixed = list(layout.fixed_parts[location])
    sizes = [weapon.size for weapon in weapons]
    while len(fixed) + sum(sizes) > layout.slot_count[location]:
        if location in layout.arms and len(fixed) > _FEWEST_ARM_ACTUATORS:
            fixed.pop()
        elif max(sizes) > 1:
            sizes[sizes.index(max(sizes))] -= 1
        else:
            raise FileError("design_slots_full", place=location)
    items = [Item(part) for part in fixed]
    for weapon, size in zip(weapons, sizes, strict=True):
        items += [replace(weapon, size=size)] * size
    return items
