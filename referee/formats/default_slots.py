"""A critical hit table for a design whose file gives none."""

from collections.abc import Sequence
from dataclasses import replace

from referee.errors import FileError
from referee.formats.equipment import EMPTY, Item
from referee.formats.slots import SLOT_COUNT, Layout
from referee.rules.design import ARMS, LOCATIONS, Location, Part

_ARM: list[Part] = ["shoulder", "upper_arm", "lower_arm", "hand"]
_LEG: list[Part] = ["hip", "upper_leg", "lower_leg", "foot"]
_FIXED: dict[Location, list[Part]] = {
    "HD": ["life_support", "sensors", "cockpit", "sensors", "life_support"],
    "CT": ["engine", "engine", "engine", "gyro", "gyro", "gyro", "gyro", "engine", "engine", "engine"],
    "LT": [],
    "RT": [],
    "LA": _ARM,
    "RA": _ARM,
    "LL": _LEG,
    "RL": _LEG,
}
_FREE_HEAD_SLOT = 3

Placed = tuple[Item, Location]


def arrange(weapons: Sequence[Placed], bins: Sequence[Placed], jets: int, sinks: Sequence[Item]) -> Layout:
    """Weapons go where they are said to be, bins as near as there is room, and the rest where it fits."""
    layout = {place: _armed(place, [item for item, at in weapons if at == place]) for place in LOCATIONS}
    for item, location in bins:
        side: Location = "RT" if location[0] == "R" else "LT"
        if not any(_add(layout, item, [place]) for place in (side, location, *reversed(LOCATIONS))):
            raise FileError("design_slots_full", place=location)
    for _ in range(jets):
        if not _add(layout, Item("jump_jet"), ["LL", "RL"]):
            _add(layout, Item("jump_jet"), ["LT", "RT", "CT"])
    for sink in sinks:
        _add(layout, sink, LOCATIONS)
    head = layout["HD"]
    head.insert(_FREE_HEAD_SLOT, head.pop() if len(head) == SLOT_COUNT["HD"] else EMPTY)
    return layout


def _armed(location: Location, weapons: list[Item]) -> list[Item]:
    """Make room by leaving out the hand and lower arm, and then by squeezing the largest weapons."""
    fixed = list(_FIXED[location])
    sizes = [weapon.size for weapon in weapons]
    while len(fixed) + sum(sizes) > SLOT_COUNT[location]:
        if location in ARMS and len(fixed) > 2:
            fixed.pop()
        elif max(sizes) > 1:
            sizes[sizes.index(max(sizes))] -= 1
        else:
            raise FileError("design_slots_full", place=location)
    items = [Item(part) for part in fixed]
    for weapon, size in zip(weapons, sizes, strict=True):
        items += [replace(weapon, size=size)] * size
    return items


def _add(layout: Layout, item: Item, places: Sequence[Location]) -> bool:
    """Put an item in the emptiest of these locations, if it fits there."""
    place = max(places, key=lambda place: SLOT_COUNT[place] - len(layout[place]))
    fits = len(layout[place]) + item.size <= SLOT_COUNT[place]
    layout[place] += [item] * item.size if fits else []
    return fits
