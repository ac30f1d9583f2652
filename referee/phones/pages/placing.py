"""The panel on which a player puts a 'Mech on the map, before it first moves."""

from collections.abc import Iterable
from typing import NamedTuple

from referee.battle.state import Battle
from referee.errors import IncompleteLine
from referee.i18n import terms
from referee.i18n.explain import message_for
from referee.i18n.language import _
from referee.phones.moments import turn_moment
from referee.phones.pages.board import BoardView
from referee.phones.pages.filled import FilledForm, Sending, try_out
from referee.phones.pages.keys import Key, choosing, entering
from referee.phones.pages.player import Player
from referee.phones.pages.small_board import (
    facing_keys,
    hex_keys,
    scroll_keys,
    scrolled_to,
    small_board,
    tapped_hex,
)
from referee.rules.hexes import Hex
from referee.rules.unit import Unit
from referee.views.choices.placing import may_place
from referee.views.forms.fields import FormView, Values, line, place_fields, place_words


class PlacePanel(NamedTuple):
    title: str
    back: Key
    board: BoardView
    hexes: dict[Hex, Key]
    scroll: list[Key]
    facings: list[Key]
    sending: Sending
    subject: str
    template: str = "place"


def place_keys(player: Player, units: Iterable[Unit]) -> list[Key]:
    """For each of these 'Mechs that may be placed, the key that opens its panel."""
    return [
        choosing(_("Place on the map"), {_choice_name(player): unit.tag}, note=unit.tag)
        for unit in units
        if may_place(player.campaign.history, unit)
    ]


def place_panel(player: Player) -> PlacePanel | None:
    """The panel that one of those keys has opened, if any."""
    battle, name = player.battle, _choice_name(player)
    unit = next((unit for unit in player.units if unit.tag == player.chosen.get(name)), None)
    if unit is None or not may_place(player.campaign.history, unit):
        return None
    friend = next((other for other in battle.units_of(unit.side) if other.hex), None)
    form = FilledForm(
        _place_form(unit.tag, friend.facing if friend else None), f"{name}.{unit.tag}", player.chosen
    )
    trial, tapped = try_out(battle, form), tapped_hex(battle, form)
    placed = trial.after.units[unit.tag] if trial.after and not trial.refusal else None
    middle = scrolled_to(player, form) or (friend and friend.hex) or _middle_of_map(battle)
    board, label = small_board(battle, middle, placed), _("Place it")
    if placed:
        key = entering(label, [trial.text], turn_moment(player.campaign))
        foot = Sending(terms.position(battle, placed), "", key)
    elif tapped and trial.refusal:
        foot = Sending("", message_for(trial.refusal), Key(label, ""))
    else:
        foot = Sending(_("Tap the hex where it starts"), "", Key(label, ""))
    return PlacePanel(
        title=terms.unit_name(battle, unit.tag),
        back=choosing(_("Back"), {name: ""}),
        board=board,
        hexes=hex_keys(battle, form, board),
        scroll=scroll_keys(form, middle),
        facings=facing_keys(form) if tapped else [],
        sending=foot,
        subject=unit.tag,
    )


def _place_form(tag: str, facing: str | None) -> FormView:
    def write(values: Values) -> str:
        if not values["hex"]:
            raise IncompleteLine("missing", what="hex")
        return line("set", tag, at=place_words(values))

    return FormView(tag, place_fields("", facing), write)


def _middle_of_map(battle: Battle) -> Hex:
    last = battle.board.last_hex
    return Hex((last.column + 1) // 2, (last.row + 1) // 2)


def _choice_name(player: Player) -> str:
    return f"{player.campaign.log}.placing"
