"""From the critical slots, as a sheet lists them, to a design's weapons, bins and equipment."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from operator import attrgetter
from typing import NamedTuple

from referee.frozen import frozen
from referee.rules.design import Bin, Equipment, Mount, Slot
from referee.rules.equipment.items import NUMBERED_PARTS, Item, Load
from referee.rules.layouts.layout import Layout
from referee.rules.locations import LOCATIONS, Location
from referee.rules.ruleset import TOTAL

_EMPTY = Slot("empty")
_is_rear = attrgetter("rear")
_shared_slot = lru_cache(maxsize=4096)(Slot)  # An import of thousands of designs meets the same few.

Contents = dict[Location, list[Item]]  # The item in each slot.
SlotPlace = tuple[Location, int]
_Placed = tuple[Item, SlotPlace]


@frozen
class Fittings:
    """The parts of a design that follow from its critical slots."""

    weapons: tuple[Mount, ...]
    bins: tuple[Bin, ...]
    equipment: tuple[Equipment, ...]
    slots: dict[Location, tuple[Slot, ...]]
    case: tuple[Location, ...]
    unrefereed: tuple[str, ...]
    needs_chapter: tuple[str, ...]
    armored: tuple[SlotPlace, ...]


class _Piece(NamedTuple):
    """One weapon, heat sink or the like, with the slots that it fills, outer location first."""

    item: Item
    places: Sequence[SlotPlace]
    rear: bool

    def sheet_order(self) -> tuple[bool, bool, int, int, int]:
        item, places, rear = self
        location, index = places[-1]
        if weapon := item.weapon:
            return weapon.equipment_only, rear, -weapon.full_damage, LOCATIONS.index(location), index
        return False, rear, 0, LOCATIONS.index(location), index


def has_double_slots(tons: int, gyro_slots: int) -> bool:
    """A superheavy 'Mech's slots hold twice as much, unless its file is older than that rule."""
    return tons > 100 and gyro_slots < 4


def fit(layout: Layout, contents: Contents, double_slots: bool = False) -> Fittings:
    """Tell the items apart, and number them in the order of the sheet."""
    slots = {}
    notable: list[_Placed] = []  # Most slots are actuators and the like, which need no more work.
    for location in layout.locations:
        row = contents[location]
        slots[location] = [item.slot for item in row] + [_EMPTY] * (layout.slot_count[location] - len(row))
        notable += [(item, (location, index)) for index, item in enumerate(row) if not item.is_plain]

    bins: list[Bin] = []
    guns = {(item.load.ammo, item.id) for item, _ in notable if item.load and item.part != "ammo"}
    for item, (location, index) in notable:
        if item.part == "ammo":
            slots[location][index] = _shared_slot("ammo", len(bins), item.name)
            for load in filter(None, (item.load, item.shares_slot)):
                bins.append(_bin(load, location, _has_other_tech(load, guns)))

    mounts: list[Mount] = []
    equipment: list[Equipment] = []
    counts = dict.fromkeys(NUMBERED_PARTS, 0)
    for item, places, rear in sorted(_pieces(layout, notable, double_slots), key=_Piece.sheet_order):
        slot = _shared_slot(item.part, counts[item.part], item.slot.name)
        for location, index in places:
            slots[location][index] = slot
        counts[item.part] += 1
        if item.part == "other":
            equipment.append(_equipment(item, places, rear))
        elif weapon := item.weapon:
            outer, inner = places[0][0], places[-1][0]
            if item.one_shot:
                # A name of its own, so that no launcher fires its twin's missiles.
                twins = sum(mount.weapon.name == weapon.name for mount in mounts)
                weapon = replace(weapon, ammo=f"{weapon.name} ({twins + 1})" if twins else weapon.name)
                kind = weapon.ordinary_modes(TOTAL)[0].ammo_kind
                bins.append(Bin(weapon.ammo, inner, 1, 0, kind, weapon.equipment_only))
            mounts.append(Mount(weapon, inner, rear, outer if outer != inner else None, item.turret))

    return Fittings(
        weapons=tuple(mounts),
        bins=tuple(bins),
        equipment=(*equipment, *_special_parts(notable)),
        slots={location: tuple(row) for location, row in slots.items()},
        case=tuple({location: None for item, (location, _) in notable if item.part == "case"}),
        unrefereed=tuple(sorted({name for item, _ in notable for name in item.unrefereed})),
        needs_chapter=tuple(sorted({name for item, _ in notable for name in item.needs_chapter})),
        armored=tuple([place for item, place in notable if item.armored]),
    )


def _has_other_tech(load: Load, guns: set[tuple[str, str]]) -> bool:
    """Whether it feeds a weapon of the other technology. Each of the `guns` is an ammunition and an id."""
    return any(ammo == load.ammo and not id.startswith(load.tech) for ammo, id in guns)


@lru_cache(maxsize=4096)
def _bin(load: Load, location: Location, keep_tech: bool) -> Bin:
    return (load if keep_tech else load._replace(tech="")).in_bin(location)


def _equipment(item: Item, places: Sequence[SlotPlace], rear: bool = False) -> Equipment:
    locations = () if item.extent == "built_in" else tuple(dict.fromkeys(place for place, _ in places))
    return Equipment(item.name, item.id, rear, item.traits, locations, item.turret)


def _special_parts(placed: list[_Placed]) -> list[Equipment]:
    """One entry for each special kind of heat sink, jump jet or CASE, to carry its traits."""
    kinds: dict[str, tuple[Item, list[SlotPlace]]] = {}
    for item, place in placed:
        if item.traits and item.part != "other":
            kinds.setdefault(item.id, (item, []))[1].append(place)
    return [_equipment(item, places) for item, places in kinds.values()]


def _pieces(layout: Layout, placed: list[_Placed], double_slots: bool) -> list[_Piece]:
    kinds: dict[tuple[object, ...], dict[Location, list[_Placed]]] = {}
    for item, place in placed:
        if item.part in NUMBERED_PARTS:
            kind = item.part, item.name, item.size, item.weapon and (item.weapon.id or item.weapon)
            kinds.setdefault(kind, {}).setdefault(place[0], []).append((item, place))

    pieces = []
    for free in kinds.values():
        # Limbs first, since a weapon too large for its location runs on into the next one inward.
        for location in reversed([*free]):
            while here := free.get(location):
                item = here[0][0]
                size = ((item.size + 1) // 2 if double_slots else item.size) or len(here)
                taken, free[location] = here[:size], here[size:]
                if item.extent != "slots":
                    taken += [other for others in free.values() for other in others]
                    free.clear()
                elif len(taken) < size and location in layout.inward:
                    inner = free.get(layout.inward[location], [])
                    spare = min(size - len(taken), len(inner) % size)
                    taken, free[layout.inward[location]] = taken + inner[:spare], inner[spare:]
                items, places = zip(*taken, strict=True)
                pieces.append(_Piece(item, places, any(map(_is_rear, items))))
    return pieces
