"""The map: mapsheets laid side by side, and the ground in each hex."""

import re
from collections.abc import Sequence
from dataclasses import field, replace
from string import ascii_uppercase
from typing import Literal, get_args

from referee.errors import RuleError
from referee.frozen import frozen
from referee.rules.hexes import FACINGS, Facing, Hex

# fmt: off
Terrain = Literal[
    "clear", "light", "heavy", "rough", "rubble", "water", "deep",
    # These need the chapter `ground`.
    "pavement", "road", "bridge", "building", "swamp", "mud", "sand", "snow", "deep_snow", "ice",
    "jungle", "heavy_jungle", "ultra_rough", "ultra_woods",
]
# fmt: on
TERRAINS: tuple[Terrain, ...] = get_args(Terrain)
STANDARD_TERRAINS = TERRAINS[: TERRAINS.index("pavement")]
# These may share a hex with woods or rough ground.
COVERINGS: tuple[Terrain, ...] = ("ice", "swamp", "mud", "deep_snow", "snow", "sand")
# What a move may count under that chapter. The others cost no more than clear ground, or bar the way.
COUNTED_GROUND: tuple[Terrain, ...] = (
    "swamp",
    "mud",
    "deep_snow",
    "ice",
    "jungle",
    "heavy_jungle",
    "ultra_rough",
)
ALL_EXITS = 63  # Exits add up N 1, NE 2, SE 4, S 8, SW 16 and NW 32.
LABEL = re.compile(r"([A-Z]?)([0-9]{4}|[0-9]{6})")


@frozen
class Bridge:
    """The deck that spans a hex."""

    height: int = 0  # Above the hex's level.
    exits: int = ALL_EXITS
    tons: int = 0  # The most that it bears; 0 if that is not known.


@frozen
class Ground:
    """What is in one hex. The standard rules know only the fields before `other`."""

    level: int = 0  # In water, the surface.
    woods: int = 0  # 1 light, 2 heavy.
    trees: int = 2  # Height of the woods, in levels.
    depth: int = 0
    rough: bool = False
    rubble: bool = False
    other: tuple[str, ...] = ()  # The names of any further terrain, such as "road" or "swamp".
    exits: int = ALL_EXITS  # Of its road.
    building: int = 0  # The height of its building or fuel tank, in levels.
    bridge: Bridge | None = None

    @property
    def floor(self) -> int:
        """The level that a 'Mech stands on."""
        return self.level - self.depth

    @property
    def top(self) -> int:
        """The level that blocks sight and that a jump must clear."""
        return self.level + self.building

    @property
    def paved(self) -> bool:
        """Whether it is pavement, or the top of a bridge."""
        return "pavement" in self.other or _DECK in self.other

    @property
    def terrain(self) -> Terrain:
        """The terrain that the hex goes by: the first of its `terrains`."""
        if self.other:
            return self.terrains[0]
        if self.depth:
            return "water" if self.depth == 1 else "deep"
        if self.woods:
            return "light" if self.woods == 1 else "heavy"
        if self.rubble:
            return "rubble"
        return "rough" if self.rough else "clear"

    @property
    def terrains(self) -> tuple[Terrain, ...]:
        """All that the hex has, the most telling first."""
        other = self.other
        names: list[Terrain] = ["building"] if self.building else []
        if self.depth:
            names.append("water" if self.depth == 1 else "deep")
        if "ultra_woods" in other:
            names.append("ultra_woods")
        elif self.woods and "jungle" in other:
            names.append("jungle" if self.woods == 1 else "heavy_jungle")
        elif self.woods:
            names.append("light" if self.woods == 1 else "heavy")
        if self.rubble:
            names.append("rubble")
        if self.rough:
            names.append("ultra_rough" if "ultra_rough" in other else "rough")
        names += [name for name in (*COVERINGS, *_PAVING) if name in other]
        if "deep_snow" in other and "snow" in other:
            names.remove("snow")
        if _DECK in other:
            names.append("bridge")
        return tuple(names) or ("clear",)

    def surface(self) -> "Ground":
        """What a 'Mech stands on here, unless it went beneath: a bridge's deck, or the ice over water."""
        if self.bridge:
            return Ground(self.level + self.bridge.height, other=(_DECK,), exits=self.bridge.exits)
        return replace(self, depth=0) if self.depth and "ice" in self.other else self

    def beneath(self) -> "Ground":
        """What lies under its bridge, or under the ice on its water."""
        gone = ("bridge", "ice") if self.depth else ("bridge",)
        return replace(self, bridge=None, other=tuple(name for name in self.other if name not in gone))

    def plain(self) -> "Ground":
        """As rules without the chapter `ground` see it."""
        if not self.other:
            return self
        return Ground(self.level, self.woods, self.trees, self.depth, self.rough, self.rubble)

    def flattened(self) -> "Ground":
        """As rules without hills or water see it."""
        return Ground(woods=self.woods) if self.woods else CLEAR

    def turned(self) -> "Ground":
        """As it lies on a sheet that is turned half round."""
        if self.exits == ALL_EXITS and not self.bridge:
            return self
        bridge = self.bridge and replace(self.bridge, exits=_opposite(self.bridge.exits))
        return replace(self, exits=_opposite(self.exits), bridge=bridge)


CLEAR = Ground()
_PAVING: tuple[Terrain, ...] = ("pavement", "road")
_DECK = "deck"  # In `other`, for the top of a bridge.
_GROUNDS: dict[Terrain, Ground] = {
    "clear": CLEAR,
    "light": Ground(woods=1),
    "heavy": Ground(woods=2),
    "rough": Ground(rough=True),
    "rubble": Ground(rubble=True),
    "water": Ground(depth=1),
    "deep": Ground(depth=2),
    "bridge": Ground(other=("bridge",), bridge=Bridge()),
    "building": Ground(other=("building",), building=1),
    "jungle": Ground(woods=1, other=("jungle",)),
    "heavy_jungle": Ground(woods=2, other=("jungle",)),
    "ultra_rough": Ground(rough=True, other=("ultra_rough",)),
    "ultra_woods": Ground(woods=2, trees=3, other=("ultra_woods",)),
    **{name: Ground(other=(name,)) for name in (*COVERINGS, *_PAVING)},
}


def ground_of(terrain: Terrain, level: int = 0) -> Ground:
    """Plain ground of this terrain."""
    return replace(_GROUNDS[terrain], level=level) if level else _GROUNDS[terrain]


def with_terrain(ground: Ground, terrain: Terrain, height: int | None = None) -> Ground:
    """The ground once the players name its terrain. `height` is that of a building or a bridge.

    A road, a bridge, and ice on water lie over what is there. Any other terrain replaces it.
    """
    other = tuple(sorted({*ground.other, terrain}))
    if terrain == "bridge":
        return replace(ground, other=other, bridge=Bridge(height or 0))
    if terrain == "road":
        return replace(ground, other=other, exits=ALL_EXITS)
    if terrain == "ice" and ground.depth:
        return replace(ground, other=other)
    named = ground_of(terrain, ground.level)
    return replace(named, building=height) if named.building and height else named


def exit_toward(way: Facing) -> int:
    return 1 << FACINGS.index(way)


def _opposite(exits: int) -> int:
    return (exits << 3 | exits >> 3) & ALL_EXITS


def printed(place: Hex) -> str:
    """A hex's number: `0507`, or six digits on a map too large for four."""
    width = 2 if max(place) < 100 else 3
    return f"{place.column:0{width}}{place.row:0{width}}"


def numbered(digits: str) -> Hex:
    """The hex that a printed number names."""
    half = len(digits) // 2
    return Hex(int(digits[:half]), int(digits[half:]))


@frozen
class Mapsheet:
    """One printed sheet, before it is laid on the board."""

    name: str
    width: int = 16
    height: int = 17
    ground: dict[str, Ground] = field(default_factory=dict)  # By `printed` number; clear hexes left out.


@frozen
class PlacedSheet:
    """Where one mapsheet lies on the board."""

    name: str
    width: int
    height: int
    left: int = 0
    top: int = 0
    turned: bool = False

    def to_board(self, place: Hex) -> Hex:
        place = self._turn(place)
        return Hex(place.column + self.left, place.row + self.top)

    def to_sheet(self, place: Hex) -> Hex:
        return self._turn(Hex(place.column - self.left, place.row - self.top))

    def contains(self, place: Hex) -> bool:
        return 0 < place.column - self.left <= self.width and 0 < place.row - self.top <= self.height

    def _turn(self, place: Hex) -> Hex:
        return Hex(self.width + 1 - place.column, self.height + 1 - place.row) if self.turned else place


@frozen
class Board:
    """With no sheets, the board has no edge: any printed number is a hex."""

    sheets: tuple[PlacedSheet, ...] = ()
    ground: dict[str, Ground] = field(default_factory=dict)  # By position on the board, as `printed`.

    def at(self, place: Hex) -> Ground:
        return self.ground.get(printed(place), CLEAR) if self.ground else CLEAR

    def contains(self, place: Hex) -> bool:
        if not self.sheets:
            return 0 < place.column < 100 and 0 < place.row < 100
        return any(sheet.contains(place) for sheet in self.sheets)

    @property
    def last_hex(self) -> Hex:
        """The last column and the last row of its sheets. Only ask if it has any."""
        return Hex(
            max(sheet.left + sheet.width for sheet in self.sheets),
            max(sheet.top + sheet.height for sheet in self.sheets),
        )

    def label(self, place: Hex) -> str:
        """What the players read on the mapsheet, after the sheet's letter if there are several."""
        for letter, sheet in zip(ascii_uppercase, self.sheets, strict=False):
            if sheet.contains(place):
                return (letter if len(self.sheets) > 1 else "") + printed(sheet.to_sheet(place))
        return printed(place)

    def find(self, label: str) -> Hex:
        """The hex that a label names; with no letter, on the first sheet. Raises RuleError if none is."""
        match = LABEL.fullmatch(label)
        if match:
            index, place = ascii_uppercase.index(match[1] or "A"), numbered(match[2])
            if index < len(self.sheets) and self.sheets[index].contains(self.sheets[index].to_board(place)):
                return self.sheets[index].to_board(place)
            if not self.sheets and not index and self.contains(place):
                return place
        raise RuleError("no_such_hex", hex=label)

    def with_ground(self, changes: dict[str, Ground]) -> "Board":
        return replace(self, ground={**self.ground, **changes})


def lay_out(rows: Sequence[Sequence[tuple[Mapsheet, bool]]]) -> Board:
    """Lay sheets side by side, and rows of them end to end. True turns a sheet half round."""
    sheets: list[PlacedSheet] = []
    ground: dict[str, Ground] = {}
    top = 0
    for row in rows:
        left = 0
        for sheet, turned in row:
            # An odd width would put the high columns where the low ones belong.
            if left % 2 or (turned and sheet.width % 2):
                raise RuleError("odd_sheet", name=sheets[-1].name if left % 2 else sheet.name)
            placed = PlacedSheet(sheet.name, sheet.width, sheet.height, left, top, turned)
            sheets.append(placed)
            ground |= {
                printed(placed.to_board(numbered(key))): value.turned() if turned else value
                for key, value in sheet.ground.items()
            }
            left += sheet.width
        top += max(sheet.height for sheet, _ in row)
    if len(sheets) > len(ascii_uppercase):
        raise RuleError("too_many_sheets", limit=len(ascii_uppercase))
    return Board(tuple(sheets), ground)
