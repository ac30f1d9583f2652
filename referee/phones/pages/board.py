"""A part of the board, to look at or to tap."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from referee.battle.state import Battle
from referee.reports.figure import Box, Point
from referee.reports.report.hexmap import Cell, cell_at, columns_and_rows, heading_of, middle_of, view_of
from referee.rules.hexes import Hex
from referee.rules.unit import Unit

_BORDER = 3  # Hexes around the 'Mechs.
_MOST_HEXES = 36  # Across or down. More would be too small to read.


class Piece(NamedTuple):
    unit: Unit
    middle: Point
    heading: int | None  # In degrees.
    is_planned: bool = False  # It shows where a move would end.


class BoardView(NamedTuple):
    view: Box
    cells: dict[Hex, Cell]
    pieces: list[Piece]
    path: list[Point]  # Of a planned move.
    shots: list[tuple[Point, Point]]  # From each attacker to its target.


def whole_board(battle: Battle) -> BoardView | None:
    """The 'Mechs and the ground around them; None if none has a position, or they are too far apart."""
    places = [unit.hex for unit in battle.units.values() if unit.hex]
    if not places:
        return None
    columns, rows = columns_and_rows(places, _BORDER)
    spare = max(0, len(rows) - len(columns) + 1) // 2  # A narrow board would leave its room unused.
    columns = range(columns.start - spare, columns.stop + spare)
    if max(len(columns), len(rows)) > _MOST_HEXES:
        return None
    return board_view(battle, columns, rows)


def board_view(
    battle: Battle, columns: Sequence[int], rows: Sequence[int], planned: Unit | None = None
) -> BoardView:
    """`planned` is a 'Mech as it would stand after a move."""
    window = [Hex(column, row) for column in columns for row in rows]
    cells = {place: cell_at(battle, place) for place in window if battle.board.contains(place)}
    units = sorted((u for u in battle.units.values() if u.status != "withdrawn"), key=lambda u: u.active)
    pieces = _pieces(units, cells) + [
        p._replace(is_planned=True) for p in _pieces([planned] if planned else [], cells)
    ]
    shots = [
        (middle_of(unit.hex), middle_of(target))
        for unit in units
        for attack in unit.attacks
        if unit.hex and (target := battle.units[attack.target].hex) and battle.phase != "initiative"
    ]
    path = list(map(middle_of, planned.moved.path)) if planned else []
    return BoardView(view_of(map(middle_of, cells or window)), cells, pieces, path, shots)


def _pieces(units: Iterable[Unit], cells: dict[Hex, Cell]) -> list[Piece]:
    return [
        Piece(unit, cells[unit.hex].middle, heading_of(unit))
        for unit in units
        if unit.hex and unit.hex in cells
    ]
