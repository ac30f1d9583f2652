"""The application: which campaign is open, and which screen is up."""

from collections.abc import Awaitable, Callable
from typing import ClassVar, Literal, TypeVar

from textual.binding import Binding, BindingType
from textual.screen import Screen
from textual.worker import WorkerFailed

from referee.campaign.campaign import Campaign
from referee.errors import Refusal
from referee.i18n import language
from referee.i18n.language import _
from referee.tui import actions
from referee.tui.keyboard import OrderlyApp
from referee.tui.screens.prompt_screen import PromptScreen
from referee.tui.selection import HomeSelection
from referee.tui.themes import DARK, THEMES

Answer = TypeVar("Answer")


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
        for theme in THEMES.values():
            self.register_theme(theme)
        self.theme = DARK.name

    def on_mount(self) -> None:
        self.push_screen(self._first_screen())

    @property
    def prompt_screen(self) -> PromptScreen:
        return next(screen for screen in self.screen_stack if isinstance(screen, PromptScreen))

    @property
    def home_selection(self) -> HomeSelection | None:
        return self.prompt_screen.selection

    async def ask(self, dialog: Screen[Answer]) -> Answer:
        return await self.push_screen_wait(dialog)

    async def enter(self, line: str) -> bool:
        await self.prompt_screen.ready.wait()
        return self.prompt_screen.submit(line)

    def say(self, text: str, style: str) -> None:
        self.prompt_screen.message.say(text, style)

    def replay(self, battle: str | None) -> None:
        from referee.tui.screens.replay import ReplayScreen

        self.push_screen(ReplayScreen(self.campaign, battle))

    def open_campaign(self, campaign: Campaign) -> None:
        self.campaign = campaign
        self.go(home=None)

    def go(self, home: bool | None) -> PromptScreen:
        screen = self._new_prompt_screen(home, self.prompt_screen.prompt.value)
        self.switch_screen(screen)
        return screen

    def run_guide(self, guide: Callable[[], Awaitable[object]]) -> None:
        async def run() -> None:
            try:
                await guide()
            except Refusal as refusal:
                self.prompt_screen.refuse(refusal)

        self.run_worker(run(), group="guide", exclusive=True)

    def perform(self, action: str) -> None:
        if any(known.name == action for known in actions.available(self.prompt_screen.is_home)):
            self.run_guide(lambda: self._perform(action))

    async def _perform(self, action: str) -> None:
        from referee.tui import documents
        from referee.tui.dialogs.menu import Picker
        from referee.tui.guides import asking, campaign, choose
        from referee.tui.screens.board import BoardScreen
        from referee.tui.screens.help import help_screen
        from referee.tui.screens.log import LogScreen
        from referee.tui.screens.table import TableScreen

        screen = self.prompt_screen
        match action:
            case "help":
                self.push_screen(help_screen(None if screen.is_home else self.campaign.battle))
            case "choose":
                await choose.choose(self)
            case "palette":
                await asking.follow(
                    self, await self.ask(Picker.of(_("All commands"), choose.all_choices(self)))
                )
            case "log":
                picked = await self.ask(LogScreen(self.campaign.history, editing=True))
                if picked and isinstance(screen, TableScreen):
                    screen.amend(picked[1], picked[0])
            case "campaigns":
                await campaign.campaigns(self)
            case "undo" | "redo":
                typed_line = screen.prompt.value
                screen.submit(action)
                screen.hold(typed_line)
            case "board":
                self.push_screen(BoardScreen(self.campaign.battle, screen))
            case "replay":
                self.replay(None)
            case "sheets" if screen.is_home:
                self.say(documents.roster_sheets(self.campaign), "notice")
            case "sheets":
                self.say(documents.sheets(self.campaign.battle), "notice")
            case "report":
                self.say(documents.report(self.campaign.history), "notice")
            case "home":
                self.go(home=True)
            case "language":
                from referee.campaign.places import save_language

                language.set_language("fr" if language.current() == "en" else "en")
                save_language(language.current())
                self.go(screen.is_home)
            case "quit":
                self.exit()

    def _new_prompt_screen(self, home: bool | None = None, typed: str = "") -> PromptScreen:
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
        return self._new_prompt_screen()

    def _handle_exception(self, error: Exception) -> None:
        """Textual would print a traceback. The command says that the campaign is safe instead."""
        super()._handle_exception(error)
        self.crash = self.crash or (error.error if isinstance(error, WorkerFailed) else error)
        self._exit_renderables.clear()
