"""Geometry of a mapsheet: flat-topped hexes, with even columns half a hex lower."""

import math
from functools import lru_cache
from typing import Literal, NamedTuple

Facing = Literal["N", "NE", "SE", "S", "SW", "NW"]
FACINGS: tuple[Facing, ...] = ("N", "NE", "SE", "S", "SW", "NW")

# Centres are kept on a whole-number grid: x in columns, y in half hexes. All tests are then exact.
_STEPS = dict(zip(FACINGS, [(0, -2), (1, -1), (1, 1), (0, 2), (-1, 1), (-1, -1)], strict=True))
_CORNERS = [(2, 0), (1, 1), (-1, 1), (-2, 0), (-1, -1), (1, -1)]  # x in thirds of a column


class Hex(NamedTuple):
    column: int
    row: int

    @property
    def y(self) -> int:
        """Height of the centre, in half hexes."""
        return 2 * self.row + 1 - self.column % 2


Path = tuple[Hex, ...]


def turned(facing: Facing, hexsides: int) -> Facing:
    """The facing after turning right (or left, if negative)."""
    return FACINGS[(FACINGS.index(facing) + hexsides) % 6]


def ahead(start: Hex, facing: Facing) -> Hex:
    across, down = _STEPS[facing]
    return Hex(start.column + across, (start.y + down) // 2)


def distance(start: Hex, end: Hex) -> int:
    across = abs(end.column - start.column)
    return across + max(0, (abs(end.y - start.y) - across) // 2)


def bearing(start: Hex, facing: Facing, end: Hex) -> float:
    """Degrees from the facing to `end`: positive to the right, from -180 to 180."""
    angle = math.degrees(math.atan2((end.column - start.column) * math.sqrt(3), start.y - end.y))
    return round((angle - 60 * FACINGS.index(facing) + 180) % 360 - 180, 6)


def direction(start: Hex, end: Hex) -> Facing:
    """The facing that points most nearly at `end`."""
    return min(FACINGS, key=lambda facing: abs(bearing(start, facing, end)))


@lru_cache(maxsize=4096)
def lines_between(start: Hex, end: Hex) -> tuple[Path, ...]:
    """The hexes that a line crosses or touches, ends left out.

    A line along hexsides gives two paths: the left one, then the right one, as seen from `start`.
    """
    across, down = 3 * (end.column - start.column), end.y - start.y
    length = 3 * down * down + across * across
    found: list[tuple[int, Hex, int]] = []
    for column in range(min(start.column, end.column) - 1, max(start.column, end.column) + 2):
        for row in range(min(start.row, end.row) - 1, max(start.row, end.row) + 2):
            place = Hex(column, row)
            x, y = 3 * (column - start.column), place.y - start.y
            along = x * across + 3 * y * down
            if not 0 < along < length or place == end:
                continue
            sides = [across * (y + dy) - down * (x + dx) for dx, dy in _CORNERS]
            if min(sides) <= 0 <= max(sides):
                on_hexside = sides.count(0) == 2
                found.append((along, place, sum(sides) if on_hexside else 0))
    found.sort()
    left = tuple(place for _, place, side in found if side <= 0)
    right = tuple(place for _, place, side in found if side >= 0)
    return (left,) if left == right else (left, right)
