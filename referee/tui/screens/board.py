"""The board on a screen of its own. At the table, its woods can be named here."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType

from referee.battle.state import Battle
from referee.campaign.campaign import Campaign
from referee.campaign.dispatcher import Change
from referee.i18n.language import _
from referee.rules.hexes import Hex
from referee.tui.dialogs.menu import Menu
from referee.tui.following import Follower
from referee.tui.footer import FooterScreen, Key, footer
from referee.tui.panes.battle_view import attacks_of
from referee.tui.panes.board import BoardPane, ground_legend, legend
from referee.tui.panes.pane import Pane
from referee.tui.panes.text import MessageLine
from referee.tui.screens.prompt_screen import PromptScreen
from referee.views.choices.options import terrain_options
from referee.views.hexes import describe_hex


class BoardScreen(FooterScreen[None]):
    """With `table`, the table screen below, terrain can be named; without, the board is only shown."""

    DEFAULT_CSS = "BoardScreen BoardPane { height: 1fr; }"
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
        self.board, self.about, self.legend = BoardPane(), MessageLine("about", 2), MessageLine("legend", 1)
        self.more_legend = MessageLine("ground-legend", 2)
        self.at = next((unit.hex for unit in battle.active if unit.hex), Hex(1, 1))

    def compose(self) -> ComposeResult:
        yield self.board
        yield self.legend
        yield self.more_legend
        yield self.about
        yield footer()

    def footer_keys(self) -> list[Key]:
        keys = [Key("left up down right", _("Move"))]
        if self.table:
            keys += [Key("enter", _("Change this hex")), Key("l h c", _("Light, heavy, clear"))]
        return [*keys, Key("escape", _("Back"))]

    def on_mount(self) -> None:
        self.legend.say(legend(), "dim")
        self.show()

    def on_pane_picked(self, event: Pane.Picked) -> None:
        place = self.battle.board.find(str(event.key))
        if place == self.at:
            self.action_ask_terrain()
        self.at = place
        self.show()

    def action_move(self, across: int, down: int) -> None:
        """Move the cursor, as far as the edge of the board."""
        direction = 1 if down > 0 else -1
        for distance in range(abs(down), -1, -1):
            place = Hex(self.at.column + across, self.at.row + direction * distance)
            if self.battle.board.contains(place):
                self.at = place
                break
        self.show()

    def action_ask_terrain(self) -> None:
        if self.table:
            options: list[tuple[str, str]] = list(terrain_options(self.battle))
            self.app.push_screen(Menu(self.battle.board.label(self.at), options, 1), self.action_name)

    def action_name(self, terrain: str | None) -> None:
        if self.table and terrain:
            line = f"terrain {terrain} {self.battle.board.label(self.at)}"
            if not self.table.submit_aside(line):
                self.about.say(self.table.message.text, "loss")

    def show(self) -> None:
        self.board.cursor = self.at
        more = ground_legend(self.battle)
        self.more_legend.display = bool(more)
        self.more_legend.say(more, "dim")
        self.board.show(self.battle, attacks_of(self.battle), [self.at])
        self.about.say(describe_hex(self.battle, self.at), "need")


class LiveBoardScreen(BoardScreen, Follower):
    """The board of the current battle, which it follows."""

    def __init__(self, campaign: Campaign, table: PromptScreen | None = None) -> None:
        super().__init__(campaign.battle, table)
        self.campaign = campaign

    def follow(self, change: Change) -> None:
        self.battle = self.campaign.battle
        if not self.battle.board.contains(self.at):  # The map was changed.
            self.at = Hex(1, 1)
        self.show()
