"""The few hexes on which a player taps where a 'Mech goes, and the keys that go with them."""

from contextlib import suppress

from referee.battle.state import Battle
from referee.errors import Refusal
from referee.i18n import terms
from referee.i18n.language import _
from referee.phones.pages.board import BoardView, board_view
from referee.phones.pages.filled import FilledForm
from referee.phones.pages.keys import Key, choosing
from referee.phones.pages.player import Player
from referee.rules.hexes import FACINGS, Hex
from referee.rules.unit import Unit
from referee.views.hexes import describe_hex

COLUMNS, ROWS = 8, 7  # As many hexes as a thumb can tell apart on the narrowest phone.
_ARROWS = dict(zip(FACINGS, "↑↗↘↓↙↖", strict=True))


def small_board(battle: Battle, middle: Hex, planned: Unit | None) -> BoardView:
    return board_view(battle, _around(middle.column, COLUMNS), _around(middle.row, ROWS), planned)


def tapped_hex(battle: Battle, form: FilledForm) -> Hex | None:
    with suppress(Refusal):
        return battle.board.find(form.values["hex"]) if form.values["hex"] else None
    return None


def hex_keys(battle: Battle, form: FilledForm, board: BoardView) -> dict[Hex, Key]:
    """Tapping one also takes back any count of hexes."""
    tapped = tapped_hex(battle, form)
    return {
        place: choosing(
            cell.label,
            form.choice(hex=cell.label, hexes=""),
            place == tapped,
            spoken=describe_hex(battle, place),
        )
        for place, cell in board.cells.items()
    }


def facing_keys(form: FilledForm) -> list[Key]:
    keys = zip(form.keys("facing", FACINGS), _ARROWS.values(), strict=True)
    return [key._replace(note=arrow, spoken=terms.labelled(_("Facing"), key.label)) for key, arrow in keys]


def scrolled_to(player: Player, form: FilledForm) -> Hex | None:
    """The middle of the board, once one of `scroll_keys` has been tapped."""
    column, _comma, row = player.chosen.get(f"{form.name}.middle", "").partition(",")
    return Hex(int(column), int(row)) if column.isdecimal() and row.isdecimal() else None


def scroll_keys(form: FilledForm, middle: Hex) -> list[Key]:
    ways = {
        "←": (-3, 0, _("west")),
        "↑": (0, -3, _("north")),
        "↓": (0, 3, _("south")),
        "→": (3, 0, _("east")),
    }
    return [
        choosing(
            arrow,
            form.choice(middle=f"{max(1, middle.column + across)},{max(1, middle.row + down)}"),
            spoken=terms.labelled(_("Show more of the board"), name),
        )
        for arrow, (across, down, name) in ways.items()
    ]


def _around(middle: int, count: int) -> range:
    first = max(1, middle - count // 2)
    return range(first, first + count)
