"""The application: which campaign is open, which screen is up, and the guide that is running."""

import asyncio
import sys
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from functools import partial
from threading import Thread
from typing import TYPE_CHECKING, Any, ClassVar, Literal, TypeVar, cast

from textual.binding import Binding, BindingType
from textual.screen import Screen

from referee.campaign.campaign import Campaign
from referee.campaign.dispatcher import Change, Dispatcher
from referee.campaign.places import save_theme, saved_language, saved_theme
from referee.campaign.plan import REFEREE
from referee.campaign.recovery import Recovery
from referee.errors import DamagedFile, MissingFile, Refusal, StorageError
from referee.i18n import language
from referee.i18n.language import _
from referee.notation.parse import Request
from referee.roster.orders import Settle
from referee.store.migrations import load_tables
from referee.tui import actions
from referee.tui.file_watch import DamageFound, FileWatch
from referee.tui.following import Follower
from referee.tui.footer import FooterScreen
from referee.tui.keyboard import OrderedKeysApp
from referee.tui.moment import Moment, suits_any_phase
from referee.tui.screens.prompt_screen import PromptScreen
from referee.tui.screens.reader import lines_screen
from referee.tui.selection import HomeSelection
from referee.tui.themes import DARK, THEMES

if TYPE_CHECKING:
    from referee.phones.seats import Seating
    from referee.tui.phones import Phones

Answer = TypeVar("Answer")
POLL_S = 0.25  # How often the file is asked for other programs' entries.
POLL_AFTER_ERROR_S = 10.0  # Waiting for a locked file holds up the screen, so it is not tried as often.


class RefereeApp(OrderedKeysApp):
    """It is the guides' `Host` and the prompt screens' `Application`.

    Screens are imported when they are first opened, to keep start-up short.
    """

    TITLE = "referee"
    CSS = "Toast { width: 76; max-width: 100%; }"
    ENABLE_COMMAND_PALETTE = False  # The prompt screens open it, with the commands that apply there.
    ALLOW_SELECT = False
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("ctrl+c,ctrl+q", "quit", priority=True),
        Binding("ctrl+t", "switch_theme", priority=True),
        Binding("ctrl+g", "answer_request(True)", priority=True),
        Binding("ctrl+x", "answer_request(False)", priority=True),
    ]

    def __init__(
        self,
        campaign: Campaign,
        start: Literal["table", "replay", "watch"] = "table",
        battle: str | None = None,
        recovery: Recovery | None = None,
    ) -> None:
        """`battle` is the name or number of the one to replay. `recovery` is what made the file just now."""
        super().__init__()
        self.dispatcher = Dispatcher(campaign)
        self.file_watch, self._recovery = FileWatch(self), recovery
        self.typed_lines: list[str] = []
        self.design_filters: dict[str, Any] = {}
        self.typed_path = ""
        self.phones: Phones | None = None
        self.crash: BaseException | None = None
        self.start, self.battle_to_replay = start, battle
        self.asked_at = Moment.of(campaign)  # When the guide's last menu or form was opened.
        self._guides_running = 0
        self._unfinished = _unfinished_battle(campaign)
        self._result = _result_of(campaign)
        self._just_ended: int | None = None  # The log of a battle whose settlement is still to be offered.
        self.animation_level = "none"
        for theme in THEMES.values():
            self.register_theme(theme)
        # Assigning to `theme` would have every style worked out twice before the first frame.
        self.set_reactive(RefereeApp.theme, THEMES.get(saved_theme() or "", DARK).name)
        self.stylesheet.set_variables(self.get_css_variables())

    @property
    def campaign(self) -> Campaign:
        return self.dispatcher.campaign

    @property
    def prompt_screen(self) -> PromptScreen:
        return next(screen for screen in self.screen_stack if isinstance(screen, PromptScreen))

    @property
    def home_selection(self) -> HomeSelection | None:
        return self.prompt_screen.selection

    def on_mount(self) -> None:
        self.unsubscribe = self.dispatcher.subscribe(self._tell_followers)
        self._opened_on = self._first_screen()
        self._opened_on.footer_waits = True  # Its keys are widgets, which would hold back the first frame.
        self.push_screen(self._opened_on)
        if self.start == "table":
            self.prompt_screen.message.say(_language_hint(), "dim")
            self.file_watch.start()
        if self._recovery:
            self.file_watch.show_account(self._recovery)
        if self.start != "replay":
            self.poll_timer = self.set_interval(POLL_S, self._poll)

    def on_ready(self) -> None:
        self.screen.call_after_refresh(self._opened_on.show_footer)
        if self.start == "table":  # So that the first line need not wait for SQLModel.
            self.screen.call_after_refresh(Thread(target=load_tables, daemon=True).start)

    async def on_unmount(self) -> None:
        self.unsubscribe()
        if self.phones:
            self.phones.hub.watcher = lambda: None  # The screens are gone.
            await self.phones.stop()

    def on_damage_found(self, message: DamageFound) -> None:
        if self.start == "table":
            self.prompt_screen.refuse(message.damage)

    async def ask(self, dialog: Screen[Answer]) -> Answer:
        """Keys are delivered while the dialog is up, and wait again from the moment that it closes."""
        from referee.tui.dialogs.menu import Menu

        future = asyncio.get_running_loop().create_future()

        def closed(result: Answer | None) -> None:
            self.pause_keys()
            future.set_result(result)

        if self.typed_path:
            from referee.tui.dialogs.file_picker import FilePicker

            if isinstance(dialog, FilePicker):
                dialog.start_with(self.typed_path)
                self.typed_path = ""
        self.asked_at = Moment.of(self.campaign)
        self.push_screen(dialog, closed)
        self.resume_keys()
        answer = await future
        if answer is not None and isinstance(dialog, Menu):  # What a form writes is checked by `enter`.
            self.asked_at.require_same_phase(self.campaign)
        return cast(Answer, answer)

    async def enter(self, line: str) -> bool:
        await self.prompt_screen.ready.wait()
        self.dispatcher.poll()
        if "\n" in line or (line and not suits_any_phase(self.campaign.read(line))):
            self.asked_at.require_same_phase(self.campaign)
        accepted = self.prompt_screen.submit(line, self.asked_at)
        self.asked_at = Moment.of(self.campaign)
        return accepted

    async def submit(self, request: Request) -> bool:
        await self.prompt_screen.ready.wait()
        self.dispatcher.poll()
        self.asked_at.require_same_phase(self.campaign)
        self.prompt_screen.submit_request(request)
        self.asked_at = Moment.of(self.campaign)
        return True

    def say(self, text: str, style: str) -> None:
        self.prompt_screen.message.say(text, style)

    def warn(self, text: str) -> None:
        self.prompt_screen.title_bar.warn(text)

    def show_lines(self, title: str, lines: list[str]) -> None:
        self.push_screen(lines_screen(title, lines))

    def replay(self, battle: str | None) -> None:
        from referee.tui.screens.replay import ReplayScreen

        self.push_screen(ReplayScreen(self.campaign, battle))

    async def show_phones(self) -> None:
        """Open the port if it is not yet, and show the link and the seats. Raises InputError."""
        from referee.tui.dialogs.phones import PhonesDialog

        if await self.ask(PhonesDialog(self.phones or self._open_port())):
            await self._close_port()

    @asynccontextmanager
    async def phones_waiting(self) -> AsyncIterator[None]:
        """Close the port meanwhile. The same seats then play on in the campaign that is open."""
        phones = self.phones
        await self._close_port()
        try:
            yield
        finally:
            if phones:
                self._open_port(phones.hub.seating)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        """With no request on show, those keys are the prompt's own."""
        if action == "answer_request":
            return bool(self.phones and self.phones.hub.requests) and isinstance(self.screen, PromptScreen)
        return True

    def action_answer_request(self, allowed: bool) -> None:
        assert self.phones
        try:
            if correction := self.phones.answer(allowed):
                self.prompt_screen.correct(correction, "")
        except Refusal as refusal:
            self.prompt_screen.refuse(refusal)

    def _show_phones_news(self) -> None:
        screens = [screen for screen in self.screen_stack if isinstance(screen, PromptScreen)]
        if screens and screens[0].ready.is_set():
            screens[0].show_phones()

    def _open_port(self, seating: "Seating | None" = None) -> "Phones":
        from referee.tui.phones import Phones

        self.phones = Phones(self.dispatcher, self._show_phones_news, seating)
        self._show_phones_news()
        return self.phones

    async def _close_port(self) -> None:
        if phones := self.phones:
            self.phones = None
            await phones.stop()
            self._show_phones_news()

    def open_campaign(self, campaign: Campaign) -> None:
        if self.phones:
            self.run_worker(self.phones.stop())
            self.phones = None
        self.unsubscribe()
        self.dispatcher = Dispatcher(campaign)
        self.unsubscribe = self.dispatcher.subscribe(self._tell_followers)
        self._unfinished, self._just_ended = _unfinished_battle(campaign), None
        self._result = _result_of(campaign)
        self.file_watch.start()
        self.switch_to(home=None)

    def switch_to(self, home: bool | None) -> PromptScreen:
        """Put a new home or table screen in place of the one that is up, with the same text in its prompt."""
        old = self.prompt_screen
        new = self._new_prompt_screen(home, old.prompt.value)
        if old.prompt.value:
            new.typing_began = old.typing_began
        self.switch_screen(new)
        return new

    def run_guide(self, guide: Callable[[], Awaitable[object]]) -> None:
        """Run menus and forms one after another. Keys wait, except while it is asking."""

        async def run() -> None:
            try:
                await guide()
            except Refusal as refusal:
                self.prompt_screen.refuse(refusal)
            self._guides_running -= 1
            self.typed_path = ""
            self.offer_settlement()
            self.resume_keys()

        self._guides_running += 1
        self.pause_keys()
        self.run_worker(run(), group="guide")

    def offer_settlement(self) -> None:
        """Open that of a battle just ended or won by another, once nothing is typed and no window is up."""
        screen, campaign = self.screen, self.campaign
        if self._just_ended is None or self._guides_running:
            return
        if not isinstance(screen, PromptScreen) or screen.prompt.value:
            return
        ended, self._just_ended = self._just_ended, None
        with suppress(StorageError):  # `settle` will say what is wrong with the file.
            if ended == campaign.log and campaign.writable and campaign.unsettled():
                screen.settle(Settle())

    def perform(self, action: str, argument: str = "") -> None:
        from referee.tui.perform import perform

        screen = self.prompt_screen
        if screen is not self.screen:  # The second click of two.
            return
        self.asked_at = Moment.of(self.campaign)
        for known in actions.available(screen.is_home):
            if known.name == action:
                self.run_guide(partial(perform, self, screen, known.name, argument))

    def action_switch_theme(self) -> None:
        name = "light" if self.current_theme.dark else "dark"
        self.theme = THEMES[name].name
        save_theme(name)

    def bell(self) -> None:
        """Textual rings the bell as an error stops it. That is its only public hook for such an error.

        It would then print a traceback. The command reports `crash` instead, and says the campaign is safe.
        """
        if self.return_code and (error := sys.exception()):
            self.crash = self.crash or error
            self.error_console.quiet = True
        super().bell()

    def _followers(self) -> list[Follower]:
        return [screen for screen in self.screen_stack if isinstance(screen, Follower)]

    def _tell_followers(self, change: Change) -> None:
        self.file_watch.changed(change)
        for follower in self._followers():
            follower.follow(change)
        log, winner = self._result
        new_winner = (
            change.actor == REFEREE and log == self.campaign.log and winner != self.campaign.battle.winner
        )
        if self.campaign.battle.over and (self._unfinished == self.campaign.log or new_winner):
            self._just_ended = self.campaign.log
            self.call_later(self.offer_settlement)
        self._unfinished, self._result = _unfinished_battle(self.campaign), _result_of(self.campaign)

    def _poll(self) -> None:
        if self.file_watch.saving or not self.screen_stack:  # The timer outlasts the screens on quitting.
            return
        error = None
        try:
            self.dispatcher.poll()
        except Refusal as refusal:
            error = refusal
            if not isinstance(refusal, MissingFile | DamagedFile):
                self.poll_timer.pause()
                self.set_timer(POLL_AFTER_ERROR_S, self.poll_timer.resume)
        self.file_watch.polled(error)
        for follower in self._followers():
            follower.show_read_error(error)

    def _new_prompt_screen(self, home: bool | None = None, typed: str = "") -> PromptScreen:
        """Unless `home` says which: the table while a battle is in progress, and home otherwise."""
        if home is None:
            home = not self.campaign.battle.in_progress
        if home:
            from referee.tui.screens.home import HomeScreen

            return HomeScreen(self, typed)
        from referee.tui.screens.table import TableScreen

        return TableScreen(self, typed)

    def _first_screen(self) -> FooterScreen[None]:
        if self.start == "replay":
            from referee.tui.screens.replay import ReplayScreen

            return ReplayScreen(self.campaign, self.battle_to_replay, alone=True)
        if self.start == "watch":
            from referee.tui.screens.watch import WatchScreen

            return WatchScreen(self.campaign)
        return self._new_prompt_screen()


def _result_of(campaign: Campaign) -> tuple[int | None, str | None]:
    """The log of the current battle, and its winner."""
    return campaign.log, campaign.battle.winner


def _unfinished_battle(campaign: Campaign) -> int | None:
    """The log of the current battle, unless that is over."""
    return None if campaign.battle.over else campaign.log


def _language_hint() -> str:
    """How to keep the screen's language, if a plain start would speak the other; else ""."""
    if language.current() == (saved_language() or language.from_locale()):
        return ""
    return _("To start in English next time too, type: language en")
