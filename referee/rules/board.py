"""The map: mapsheets laid side by side, and the ground in each hex."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from string import ascii_uppercase
from typing import Literal

from referee.errors import RuleError
from referee.rules.hexes import Hex

Terrain = Literal["clear", "light", "heavy", "rough", "rubble", "water", "deep"]
TERRAINS: tuple[Terrain, ...] = ("clear", "light", "heavy", "rough", "rubble", "water", "deep")
LABEL = re.compile(r"([A-Z]?)([0-9]{4}|[0-9]{6})")


@dataclass(frozen=True)
class Ground:
    """What is in one hex."""

    level: int = 0  # In water, the surface.
    woods: int = 0  # 1 light, 2 heavy.
    trees: int = 2  # Height of the woods, in levels.
    depth: int = 0
    rough: bool = False
    rubble: bool = False
    other: tuple[str, ...] = ()  # Terrain with no rules here, such as "road" or "building".

    @property
    def floor(self) -> int:
        """The level that a 'Mech stands on."""
        return self.level - self.depth

    @property
    def terrain(self) -> Terrain:
        if self.depth:
            return "water" if self.depth == 1 else "deep"
        if self.woods:
            return "light" if self.woods == 1 else "heavy"
        if self.rubble:
            return "rubble"
        return "rough" if self.rough else "clear"

    def flattened(self) -> "Ground":
        """As rules without hills or water see it."""
        return Ground(woods=self.woods) if self.woods else CLEAR


CLEAR = Ground()


def ground_of(terrain: Terrain, level: int = 0) -> Ground:
    """Plain ground of this terrain."""
    return Ground(
        level=level,
        woods={"light": 1, "heavy": 2}.get(terrain, 0),
        depth={"water": 1, "deep": 2}.get(terrain, 0),
        rough=terrain == "rough",
        rubble=terrain == "rubble",
    )


def printed(place: Hex) -> str:
    """A hex's number: `0507`, or six digits on a map too large for four."""
    width = 2 if max(place) < 100 else 3
    return f"{place.column:0{width}}{place.row:0{width}}"


def numbered(digits: str) -> Hex:
    """The hex that a printed number names."""
    half = len(digits) // 2
    return Hex(int(digits[:half]), int(digits[half:]))


@dataclass(frozen=True)
class Mapsheet:
    """One printed sheet, before it is laid on the board."""

    name: str
    width: int = 16
    height: int = 17
    ground: dict[str, Ground] = field(default_factory=dict)  # By `printed` number; clear hexes left out.


@dataclass(frozen=True)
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


@dataclass(frozen=True)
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
            ground |= {printed(placed.to_board(numbered(key))): value for key, value in sheet.ground.items()}
            left += sheet.width
        top += max(sheet.height for sheet, _ in row)
    if len(sheets) > len(ascii_uppercase):
        raise RuleError("too_many_sheets", limit=len(ascii_uppercase))
    return Board(tuple(sheets), ground)
