"""The application: which campaign is open, and which screen is up."""

from typing import ClassVar, Literal

from textual.binding import Binding, BindingType
from textual.screen import Screen
from textual.worker import WorkerFailed

from referee.campaign.campaign import Campaign
from referee.tui.keyboard import OrderlyApp


class RefereeApp(OrderlyApp):
    TITLE = "referee"
    ENABLE_COMMAND_PALETTE = False  # Ours follows the phase and speaks the user's language.
    BINDINGS: ClassVar[list[BindingType]] = [Binding("ctrl+c,ctrl+q", "quit", priority=True)]

    def __init__(
        self,
        campaign: Campaign,
        start: Literal["table", "replay", "watch"] = "table",
        battle: str | None = None,
    ) -> None:
        super().__init__()
        self.campaign = campaign
        self.typed: list[str] = []
        self.crash: BaseException | None = None
        self._start, self._battle = start, battle
        self.animation_level = "none"

    def on_mount(self) -> None:
        self.push_screen(self._first_screen())

    def desk(self, home: bool | None = None, typed: str = "") -> Screen[None]:
        """The table while a battle is in progress, and the campaign's home otherwise."""
        battle = self.campaign.battle
        if (battle.over or not battle.name) if home is None else home:
            from referee.tui.screens.home import HomeScreen

            return HomeScreen(self, typed)
        from referee.tui.screens.table import TableScreen

        return TableScreen(self, typed)

    def _first_screen(self) -> Screen[None]:
        if self._start == "replay":
            from referee.tui.screens.replay import ReplayScreen

            return ReplayScreen(self.campaign, self._battle, alone=True)
        if self._start == "watch":
            from referee.tui.screens.watch import WatchScreen

            return WatchScreen(self.campaign)
        return self.desk()

    def _handle_exception(self, error: Exception) -> None:
        """Textual would print a traceback. The command says that the campaign is safe instead."""
        super()._handle_exception(error)
        self.crash = self.crash or (error.error if isinstance(error, WorkerFailed) else error)
        self._exit_renderables.clear()
