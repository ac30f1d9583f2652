"""The map of a battle's moves: the part of the board that was used, and each 'Mech's trail across it."""

from collections.abc import Iterable
from itertools import pairwise
from math import cos, pi, sin
from typing import NamedTuple

from referee.battle.state import Battle
from referee.history.history import History
from referee.reports.figure import Box, Point
from referee.rules.board import Terrain
from referee.rules.hexes import FACINGS, Hex, Path, ahead, distance
from referee.rules.unit import Unit
from referee.views.hexes import hex_view
from referee.views.tally import turn_ends

_RADIUS = 24
_BORDER = 2  # Hexes around those that were used.
_MAX_CELLS = 3000  # Past this, a hex is too small to see, and only the trails are drawn.
CORNERS = tuple((_RADIUS * cos(n * pi / 3), _RADIUS * sin(n * pi / 3)) for n in range(6))


class Cell(NamedTuple):
    middle: Point
    label: str
    terrain: Terrain
    level: int
    crossing: Terrain | None  # Its "road" or "bridge".
    exits: list[Point]  # Where that leaves the hex, from its middle.


class Leg(NamedTuple):
    """One turn's move."""

    turn: int
    points: list[Point]
    exact: bool  # Every hex on the way is known.


class Trail(NamedTuple):
    unit: Unit
    start: Point
    legs: list[Leg]
    end: Point
    heading: int | None  # In degrees.
    lost_track: bool  # It has since gone to a hex that nobody named.


class Map(NamedTuple):
    view: Box
    cells: list[Cell]
    trails: list[Trail]

    @property
    def terrains(self) -> set[Terrain | None]:
        """Those that its key must explain."""
        return {name for cell in self.cells for name in (cell.terrain, cell.crossing)}


def battle_map(history: History) -> Map | None:
    """None if no position was ever given."""
    battle, ends = history.battle, turn_ends(history)
    routes = {tag: route for tag in battle.units if (route := _route(history, ends, tag))}
    used = [place for route in routes.values() for _turn, path in route for place in path]
    if not used:
        return None
    columns, rows = columns_and_rows(used, _BORDER)
    shown = []
    if len(columns) * len(rows) <= _MAX_CELLS:
        shown = [Hex(column, row) for column in columns for row in rows]
    cells = [cell_at(battle, place) for place in shown if battle.board.contains(place)]
    view = view_of([*(cell.middle for cell in cells), *map(middle_of, used)])
    trails = [_trail(battle.units[tag], route, n) for n, (tag, route) in enumerate(routes.items())]
    return Map(view, cells, sorted(trails, key=lambda trail: trail.unit.active))


def _route(history: History, ends: list[Battle], tag: str) -> list[tuple[int, Path]]:
    """The first hex known, then for each turn the hexes known from where it last stood."""
    # Where a 'Mech stood before the set-up ended is no move.
    states = (ends[0], *(state for state in history.states if state.turn))
    known = (state for state in states if tag in state.units and state.units[tag].hex)
    first = next(known, None)
    if first is None or (here := first.units[tag].hex) is None:
        return []
    route: list[tuple[int, Path]] = [(first.turn, (here,))]
    for battle in ends[first.turn :]:
        unit = battle.units[tag]
        path = list(dict.fromkeys([here, *unit.moved.path[:1]])) + list(unit.moved.path[1:])
        if unit.hex and unit.hex != path[-1]:  # It fell on the way, was pushed, or was put there.
            path = path[: path.index(unit.hex) + 1] if unit.hex in path else [*path, unit.hex]
        if len(path) > 1:
            route.append((battle.turn, tuple(path)))
        here = path[-1]
    return route


def _trail(unit: Unit, route: list[tuple[int, Path]], index: int) -> Trail:
    # Each trail runs a little off centre, so that two through one hex can both be seen.
    across, down = 5 * cos(2.4 * index), 5 * sin(2.4 * index)
    legs = [
        Leg(
            turn,
            [(x + across, y + down) for x, y in map(middle_of, path)],
            all(distance(*step) == 1 for step in pairwise(path)),
        )
        for turn, path in route
    ]
    heading = heading_of(unit) if unit.hex else None
    return Trail(unit, legs[0].points[0], legs[1:], middle_of(route[-1][1][-1]), heading, unit.hex is None)


def columns_and_rows(places: Iterable[Hex], border: int) -> tuple[range, range]:
    """Those that hold all these hexes, and so many more on every side."""
    columns, rows = (range(min(axis) - border, max(axis) + border + 1) for axis in zip(*places, strict=True))
    return columns, rows


def heading_of(unit: Unit) -> int | None:
    """Its facing in degrees from north; None if that is not known."""
    return 60 * FACINGS.index(unit.facing) if unit.facing else None


def cell_at(battle: Battle, place: Hex) -> Cell:
    view, (x, y) = hex_view(battle, place), middle_of(place)
    beyond = [middle_of(ahead(place, way)) for way in view.exits]
    exits = [((across - x) / 2, (down - y) / 2) for across, down in beyond]
    return Cell((x, y), view.label, view.terrain, view.level, view.crossing, exits)


def middle_of(place: Hex) -> Point:
    return 1.5 * _RADIUS * place.column, _RADIUS * sin(pi / 3) * place.y


def view_of(middles: Iterable[Point]) -> Box:
    """The least that shows the hexes with these middles."""
    xs, ys = zip(*middles, strict=True)
    edge = _RADIUS + 2
    return Box(min(xs) - edge, min(ys) - edge, max(xs) - min(xs) + 2 * edge, max(ys) - min(ys) + 2 * edge)
