"""The board on a screen of its own. At the table, its woods can be named here."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType

from referee.battle.state import Battle
from referee.i18n import terms
from referee.i18n.language import _
from referee.rules.board import TERRAINS
from referee.rules.hexes import Hex
from referee.tui.dialogs.menu import Menu
from referee.tui.footer import FooterScreen, Key, footer
from referee.tui.panes.battle_view import attacks_of
from referee.tui.panes.board import Board, legend
from referee.tui.panes.pane import Pane
from referee.tui.panes.text import MessageLine
from referee.tui.screens.prompt_screen import PromptScreen


class BoardScreen(FooterScreen[None]):
    """With `table`, the table screen below, terrain can be named; without, the board is only shown."""

    DEFAULT_CSS = "BoardScreen Board { height: 1fr; }"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("escape,f4", "dismiss"),
        Binding("left", "move(-1, 0)"),
        Binding("right", "move(1, 0)"),
        Binding("up", "move(0, -1)"),
        Binding("down", "move(0, 1)"),
        Binding("pageup", "move(0, -8)"),
        Binding("pagedown", "move(0, 8)"),
        Binding("enter,space", "ask_terrain"),
        Binding("l", "name('light')"),
        Binding("h,d", "name('heavy')"),
        Binding("c,delete", "name('clear')"),
    ]

    def __init__(self, battle: Battle, table: PromptScreen | None = None) -> None:
        super().__init__()
        self.battle, self.table = battle, table
        self.board, self.about, self.legend = Board(), MessageLine("about", 2), MessageLine("legend", 1)
        self.at = next((unit.hex for unit in battle.active if unit.hex), Hex(1, 1))

    def compose(self) -> ComposeResult:
        yield self.board
        yield self.legend
        yield self.about
        yield footer()

    def footer_keys(self) -> list[Key]:
        keys = [Key("left up down right", _("Move"))]
        if self.table:
            keys += [Key("enter", _("Change this hex")), Key("l h c", _("Light, heavy, clear"))]
        return [*keys, Key("escape", _("Back"))]

    def on_mount(self) -> None:
        self.legend.say(legend(), "dim")
        self._show()

    def follow(self, battle: Battle) -> None:
        self.battle = battle
        self._show()

    def on_pane_picked(self, event: Pane.Picked) -> None:
        place = self.battle.board.find(str(event.key))
        if place == self.at:
            self.action_ask_terrain()
        self.at = place
        self._show()

    def action_move(self, across: int, down: int) -> None:
        board = self.battle.board
        steps = [
            Hex(self.at.column + across, self.at.row + down * n // max(1, abs(down)))
            for n in range(abs(down) + 1)
        ]
        self.at = next((place for place in reversed(steps) if board.contains(place)), self.at)
        self._show()

    def action_ask_terrain(self) -> None:
        if self.table:
            terrains = TERRAINS if self.battle.rules.full_terrain else TERRAINS[:3]
            options: list[tuple[str, str]] = [(name, terms.term(terms.TERRAINS, name)) for name in terrains]
            self.app.push_screen(Menu(self.battle.board.label(self.at), options, 1), self.action_name)

    def action_name(self, terrain: str | None) -> None:
        if self.table and terrain:
            taken = self.table.submit_aside(f"terrain {terrain} {self.battle.board.label(self.at)}")
            self.follow(self.table.campaign.battle)
            if not taken:
                self.about.say(self.table.message.text, "loss")

    def _show(self) -> None:
        battle, ground = self.battle, self.battle.board.at(self.at)
        self.board.cursor = self.at
        self.board.show(battle, attacks_of(battle), [self.at])
        terrain = battle.named_terrain.get(self.at, "clear") if ground.terrain == "clear" else ground.terrain
        parts = [
            battle.board.label(self.at),
            *(terms.term(terms.TERRAINS, name) for name in (terrain, *ground.other)),
        ]
        parts += [_("level {level}").format(level=ground.level)] if ground.level else []
        parts += [
            f"{u.tag} {u.design.name} ({u.side})"
            for u in battle.units.values()
            if u.hex == self.at and u.active
        ]
        self.about.say(" · ".join(parts), "need")
