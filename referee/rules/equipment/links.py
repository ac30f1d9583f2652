"""Which weapons an item serves, as a capacitor does a PPC. Only the order of the slots says so."""

from collections.abc import Collection

from referee.rules.design import Design


def linked_weapons(
    design: Design, items: Collection[int], weapons: Collection[int], most: int = 1
) -> dict[int, list[int]]:
    """For each of these items, by its index in the equipment, up to so many of these weapons.

    An item takes the free weapons nearest above it in its location. If it has room left, it then takes
    those that no other item has.
    """
    links: dict[int, list[int]] = {item: [] for item in items}
    for slots in design.slots.values() if items else ():
        free: list[int] = []
        here = []
        for slot in dict.fromkeys(slots):
            if slot.part == "weapon" and slot.item in weapons:
                free.append(slot.item)
            elif slot.part == "other" and slot.item in links:
                links[slot.item], free = free[-most:], free[:-most]
                here.append(slot.item)
        for item in here:
            room = most - len(links[item])
            links[item], free = sorted(links[item] + free[:room]), free[room:]
    return links
