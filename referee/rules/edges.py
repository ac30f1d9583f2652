"""The edges of the board, toward one of which a side's crippled 'Mechs withdraw."""

from typing import Literal, get_args

from referee.rules.board import Board
from referee.rules.hexes import Facing, Hex, ahead

Edge = Literal["north", "south", "east", "west"]
EDGES: tuple[Edge, ...] = get_args(Edge)


def is_nearer(edge: Edge, place: Hex, than: Hex) -> bool:
    """Whether `place` is nearer to the edge than the other hex, if only by half a hex."""
    down, right = place.y - than.y, place.column - than.column
    return {"north": -down, "south": down, "east": right, "west": -right}[edge] > 0


def is_on_edge(board: Board, edge: Edge, place: Hex) -> bool:
    ways: dict[Edge, tuple[Facing, ...]] = {
        "north": ("N",),
        "south": ("S",),
        "east": ("NE", "SE"),
        "west": ("NW", "SW"),
    }
    return not any(board.contains(ahead(place, way)) for way in ways[edge])
