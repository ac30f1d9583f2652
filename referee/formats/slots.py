"""From the critical slots, as a sheet lists them, to a design's weapons and bins."""

from collections import Counter, defaultdict
from dataclasses import dataclass, replace

from referee.formats.equipment import Item
from referee.rules.design import INWARD, LOCATIONS, Bin, Location, Mount, Part, Slot

SLOT_COUNT: dict[Location, int] = {place: 6 if place in ("HD", "LL", "RL") else 12 for place in LOCATIONS}
LOCATION_NAMES: dict[str, Location] = {
    "head": "HD",
    "centertorso": "CT",
    "centretorso": "CT",
    "lefttorso": "LT",
    "righttorso": "RT",
    "leftarm": "LA",
    "rightarm": "RA",
    "leftleg": "LL",
    "rightleg": "RL",
}
_NUMBERED: tuple[Part, ...] = ("weapon", "heat_sink", "jump_jet", "hatchet", "other")
_EMPTY = Slot("empty")

Layout = dict[Location, list[Item]]
Spot = tuple[Location, int]


@dataclass(frozen=True)
class Fittings:
    weapons: tuple[Mount, ...]
    bins: tuple[Bin, ...]
    slots: dict[Location, tuple[Slot, ...]]
    case: tuple[Location, ...]
    unrefereed: tuple[str, ...]


@dataclass(frozen=True)
class _Piece:
    """One weapon, heat sink or the like, with the slots that it fills, outer location first."""

    item: Item
    spots: list[Spot]
    rear: bool

    def sheet_order(self) -> tuple[bool, int, int, int]:
        location, index = self.spots[-1]
        damage = self.item.weapon.full_damage if self.item.weapon else 0
        return self.rear, -damage, LOCATIONS.index(location), index


def fit(layout: Layout, superheavy: bool = False) -> Fittings:
    """A superheavy 'Mech's slots hold twice as much."""
    numbers: dict[Spot, int] = {}
    bins: list[Bin] = []
    for location in LOCATIONS:
        for index, item in enumerate(layout[location]):
            if item.part == "ammo":
                numbers[location, index] = len(bins)
                for load in filter(None, (item.load, item.shares_slot)):
                    bins.append(Bin(load.ammo, location, load.shots, load.damage, load.cluster))

    mounts: list[Mount] = []
    counts: Counter[Part] = Counter()
    for piece in sorted(_pieces(layout, superheavy), key=_Piece.sheet_order):
        numbers |= dict.fromkeys(piece.spots, counts[piece.item.part])
        counts[piece.item.part] += 1
        if weapon := piece.item.weapon:
            outer, inner = piece.spots[0][0], piece.spots[-1][0]
            if piece.item.one_shot:
                # A name of its own, so that no launcher fires its twin's missiles.
                twins = sum(mount.weapon.name == weapon.name for mount in mounts)
                weapon = replace(weapon, ammo=f"{weapon.name} ({twins + 1})" if twins else weapon.name)
                bins.append(Bin(weapon.ammo, inner, 1, 0))
            mounts.append(Mount(weapon, inner, piece.rear, outer if outer != inner else None))

    slots = {}
    for location in LOCATIONS:
        filled = [
            Slot(item.part, numbers.get((location, index), 0), "" if item.weapon else item.name)
            for index, item in enumerate(layout[location])
        ]
        slots[location] = (*filled, *[_EMPTY] * (SLOT_COUNT[location] - len(filled)))
    case = tuple(place for place in LOCATIONS if any(item.part == "case" for item in layout[place]))
    names = {name for items in layout.values() for item in items for name in item.unrefereed}
    return Fittings(tuple(mounts), tuple(bins), slots, case, tuple(sorted(names)))


def _pieces(layout: Layout, superheavy: bool) -> list[_Piece]:
    kinds: dict[tuple[object, ...], dict[Location, list[Spot]]] = defaultdict(lambda: defaultdict(list))
    for location in LOCATIONS:
        for index, item in enumerate(layout[location]):
            if item.part in _NUMBERED:
                kinds[item.part, item.name, item.size, item.weapon][location].append((location, index))

    pieces = []
    for free in kinds.values():
        # Limbs first, since a weapon too large for its location runs on into the next one inward.
        for location in reversed(LOCATIONS):
            while spots := free.get(location):
                item = layout[location][spots[0][1]]
                size = ((item.size + 1) // 2 if superheavy else item.size) or len(spots)
                taken, free[location] = spots[:size], spots[size:]
                if len(taken) < size and location in INWARD:
                    inner = free[INWARD[location]]
                    spare = min(size - len(taken), len(inner) % size)
                    taken, free[INWARD[location]] = taken + inner[:spare], inner[spare:]
                pieces.append(_Piece(item, taken, any(layout[at][index].rear for at, index in taken)))
    return pieces
