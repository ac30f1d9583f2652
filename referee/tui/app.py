"""The application: which campaign is open, and which screen is up."""

import asyncio
import sys
from collections.abc import Awaitable, Callable
from functools import partial
from typing import ClassVar, Literal, TypeVar, cast

from textual.binding import Binding, BindingType
from textual.screen import Screen

from referee.campaign.campaign import Campaign
from referee.campaign.places import save_theme, saved_theme
from referee.errors import Refusal
from referee.tui import actions
from referee.tui.keyboard import OrderedKeysApp
from referee.tui.screens.prompt_screen import PromptScreen
from referee.tui.selection import HomeSelection
from referee.tui.themes import DARK, THEMES

Answer = TypeVar("Answer")


class RefereeApp(OrderedKeysApp):
    TITLE = "referee"
    ENABLE_COMMAND_PALETTE = False  # The prompt screens open it, with the commands that apply there.
    ALLOW_SELECT = False
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("ctrl+c,ctrl+q", "quit", priority=True),
        Binding("ctrl+t", "switch_theme", priority=True),
    ]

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
        self.theme = THEMES.get(saved_theme() or "", DARK).name
        self.stylesheet.set_variables(self.get_css_variables())

    def on_mount(self) -> None:
        self.push_screen(self._first_screen())

    @property
    def prompt_screen(self) -> PromptScreen:
        return next(screen for screen in self.screen_stack if isinstance(screen, PromptScreen))

    @property
    def home_selection(self) -> HomeSelection | None:
        return self.prompt_screen.selection

    async def ask(self, dialog: Screen[Answer]) -> Answer:
        """Keys are delivered while the dialog is up, and wait again from the moment that it closes."""
        answer = asyncio.get_running_loop().create_future()

        def closed(result: Answer | None) -> None:
            self.pause_keys()
            answer.set_result(result)

        self.push_screen(dialog, closed)
        self.resume_keys()
        return cast(Answer, await answer)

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
        """Run menus and forms one after another. Keys wait, except while it is asking."""

        async def run() -> None:
            try:
                await guide()
            except Refusal as refusal:
                self.prompt_screen.refuse(refusal)
            self.resume_keys()

        self.pause_keys()
        self.run_worker(run(), group="guide")

    def perform(self, action: str) -> None:
        from referee.tui.perform import perform

        screen = self.prompt_screen
        for known in actions.available(screen.is_home):
            if known.name == action:
                self.run_guide(partial(perform, self, screen, known.name))

    def action_switch_theme(self) -> None:
        name = "light" if self.current_theme.dark else "dark"
        self.theme = THEMES[name].name
        save_theme(name)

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

    def bell(self) -> None:
        """Textual rings the bell as an error stops it. That is its only public hook for such an error.

        It would then print a traceback. The command reports `crash` instead, and says the campaign is safe.
        """
        if self.return_code and (error := sys.exception()):
            self.crash = self.crash or error
            self.error_console.quiet = True
        super().bell()
