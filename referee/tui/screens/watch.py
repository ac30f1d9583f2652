"""A display for the players. It follows the campaign and never writes."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType

from referee.campaign.campaign import Campaign
from referee.errors import Refusal
from referee.i18n.explain import message_for
from referee.i18n.language import _
from referee.reports.listings import heading
from referee.tui.footer import FooterScreen, Key, footer
from referee.tui.panes.battle_view import BattleView
from referee.tui.panes.text import Saying, TitleBar
from referee.tui.screens.board import BoardScreen
from referee.views.narration.next_action import waiting_text

POLL = 0.25  # Seconds. A look at the last entry's id holds no lock for longer than an instant.


class WatchScreen(FooterScreen[None]):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("escape,q", "app.quit"),
        Binding("up", "choose_unit(-1)"),
        Binding("down", "choose_unit(1)"),
        Binding("f4", "board"),
    ]

    def __init__(self, campaign: Campaign) -> None:
        super().__init__()
        self.campaign = campaign
        self.title_bar, self.view, self.need = TitleBar(), BattleView(), Saying("need", 2)
        self._troubled = False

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
        self._show()
        self.set_interval(POLL, self._poll)

    def action_choose_unit(self, step: int) -> None:
        self.view.choose_next(step)

    def action_board(self) -> None:
        self.app.push_screen(BoardScreen(self.campaign.battle))

    def _poll(self) -> None:
        try:
            if self.campaign.refresh() or self._troubled:
                self._troubled = False
                self._show()
        except Refusal as refusal:
            self._troubled = True
            self.need.say(message_for(refusal), "loss")

    def _show(self) -> None:
        battle = self.campaign.battle
        self.title_bar.show(heading(battle), _("watching"))
        self.view.show(self.campaign.history)
        self.need.say(waiting_text(battle), "need")
        if isinstance(self.app.screen, BoardScreen):
            self.app.screen.follow(battle)
