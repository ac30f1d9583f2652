"""A display for the players. It follows the campaign and never writes."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType

from referee.campaign.campaign import Campaign
from referee.campaign.dispatcher import Change
from referee.errors import Refusal
from referee.i18n.explain import message_for
from referee.i18n.language import _
from referee.reports.listings import turn_and_phase
from referee.tui.following import Follower
from referee.tui.footer import FooterScreen, Key, footer
from referee.tui.panes.battle_view import BattleView
from referee.tui.panes.text import MessageLine, TitleBar
from referee.tui.screens.board import LiveBoardScreen
from referee.views.narration.next_action import waiting_text


class WatchScreen(FooterScreen[None], Follower):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("escape,q", "app.quit"),
        Binding("up", "choose_unit(-1)"),
        Binding("down", "choose_unit(1)"),
        Binding("f4", "board"),
    ]

    def __init__(self, campaign: Campaign) -> None:
        super().__init__()
        self.campaign = campaign
        self.title_bar, self.view, self.need = TitleBar(), BattleView(), MessageLine("need", 2)

    def compose(self) -> ComposeResult:
        yield self.title_bar
        yield self.view
        yield self.need
        yield footer()

    def footer_keys(self) -> list[Key]:
        return [
            Key("up down", _("'Mech")),
            Key("f4", _("Board")),
            Key("ctrl+t", _("Theme")),
            Key("ctrl+q", _("Quit")),
        ]

    def on_mount(self) -> None:
        self._show_battle()

    def follow(self, change: Change) -> None:
        if self.is_mounted:
            self._show_battle()

    def show_read_error(self, error: Refusal | None) -> None:
        if error:
            self.need.say(message_for(error), "loss")
        elif self.need.style_name == "loss":
            self._show_battle()

    def action_choose_unit(self, step: int) -> None:
        self.view.choose_next(step)

    def action_board(self) -> None:
        self.app.push_screen(LiveBoardScreen(self.campaign))

    def _show_battle(self) -> None:
        battle = self.campaign.battle
        self.title_bar.show(turn_and_phase(battle), _("watching"), battle.name)
        self.view.show(self.campaign.history)
        self.need.say(waiting_text(battle), "need")
