"""What the table and the home screen share: the prompt, and the one path from it to the dispatcher."""

import asyncio
from collections.abc import Awaitable, Callable
from functools import partial
from typing import TYPE_CHECKING, ClassVar, Protocol, TypeVar

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal
from textual.screen import Screen
from textual.widgets import Static

from referee.battle import commands as c
from referee.campaign.campaign import Campaign
from referee.campaign.dispatcher import Change, Dispatcher
from referee.campaign.outcome import Outcome
from referee.campaign.places import remember_campaign
from referee.campaign.plan import REFEREE
from referee.errors import InputError, Refusal, StorageError, UnknownVerb
from referee.i18n.explain import message_for
from referee.i18n.keywords import translate_keyword, translate_line
from referee.i18n.language import _
from referee.i18n.terms import labelled
from referee.notation.parse import Request
from referee.notation.write import write
from referee.reports.listings import outcome_text
from referee.roster.orders import NameCampaign, Resume, Settle
from referee.tui import actions
from referee.tui.completion import completions
from referee.tui.file_watch import FileWatch
from referee.tui.following import Follower
from referee.tui.footer import FooterScreen, Key, footer
from referee.tui.moment import Moment, is_plain_roll
from referee.tui.panes.prompt import Prompt
from referee.tui.panes.text import MessageLine, TitleBar
from referee.tui.previews import aftermath, preview, refused, reminder_texts
from referee.tui.screens.reader import lines_screen
from referee.tui.selection import HomeSelection
from referee.views.choices.turn import is_winner_open

if TYPE_CHECKING:
    from referee.tui.phones import Phones

Answer = TypeVar("Answer")
_READING_S = 0.8  # Dice typed this soon after a phone has changed the roll on show are for the earlier one.


class Application(Protocol):
    """What a prompt screen needs from the application."""

    dispatcher: Dispatcher
    file_watch: FileWatch
    typed_lines: list[str]
    phones: "Phones | None"  # While the port is open.

    def offer_settlement(self) -> None: ...

    def perform(self, action: str, argument: str = "") -> None: ...

    def switch_to(self, home: bool | None) -> "PromptScreen": ...

    def run_guide(self, guide: Callable[[], Awaitable[object]]) -> None: ...

    async def ask(self, dialog: Screen[Answer]) -> Answer: ...


class PromptScreen(FooterScreen[None], Follower):
    """A screen with the prompt: it previews the line being typed, submits it, and shows what came of it."""

    DEFAULT_CSS = """
    PromptScreen #line { height: 1; background: $surface; }
    PromptScreen #line > Static { width: 3; color: $accent; text-style: bold; }
    """
    AUTO_FOCUS = ""
    BINDINGS: ClassVar[list[BindingType]] = [
        *(Binding(action.key, f"do('{action.name}')") for action in actions.ACTIONS if action.key),
        Binding("f5,ctrl+o", "accept"),
        Binding("escape", "clear"),
    ]
    is_home = False

    def __init__(self, app: Application, typed: str = "") -> None:
        """`typed` is what the prompt starts with."""
        super().__init__()
        self.referee, self.campaign = app, app.dispatcher.campaign
        self.offer: str | None = None  # The line that F5 would enter.
        self.ready = asyncio.Event()  # Set once it is mounted.
        self.title_bar, self.need = TitleBar(), MessageLine("need", 2)
        self.message = MessageLine("message", 4)
        self.prompt = Prompt(
            self.submit, partial(completions, self.campaign), self.browse, app.typed_lines, self._begin_typing
        )
        self.typing_began = Moment.of(self.campaign)
        self._lines_begun = 0
        self._request: MessageLine | None = None  # Mounted with the first request.
        self._previewed, self._carried_over = "", typed

    @property
    def selection(self) -> HomeSelection | None:
        return None

    def body(self) -> ComposeResult:
        """The widgets between the title and the message."""
        raise NotImplementedError

    def show(self) -> None:
        """Draw the campaign as it now is."""
        raise NotImplementedError

    def show_subject(self, text: str, request: Request | None, outcome: Outcome | None) -> None:
        """Show the 'Mech or the attack that a line being typed is about."""

    def browse(self, key: str) -> bool:
        """Offered each key while the prompt is empty. Says whether it took it."""
        return False

    def compose(self) -> ComposeResult:
        yield self.title_bar
        yield from self.body()
        yield from (self.message, self.need, Horizontal(Static(" > "), self.prompt, id="line"), footer())

    def footer_keys(self) -> list[Key]:
        return actions.footer_keys(self.is_home)

    def on_mount(self) -> None:
        self.title_bar.warn(self.referee.file_watch.warning)
        self.show()
        self.prompt.write(self._carried_over)
        self.set_focus(self.prompt)
        self.ready.set()
        self.show_request()
        if not self.campaign.writable:
            self.message.say(message_for(StorageError("read_only")), "loss")

    def saved_note(self) -> str:
        """For the title bar. While the port is open, it also counts the phones."""
        note = _("saved") if self.campaign.writable else _("read-only")
        if self.campaign.path is None:
            note = _("demo, not saved")
        return f"{self.referee.phones.count} · {note}" if self.referee.phones else note

    def show_phones(self) -> None:
        """Draw again what depends on the seats: their count, their requests, and whose roll is on show."""
        self.show_request()
        self.show()
        if not self.prompt.value:
            self._follow_roll_on_show()
        elif self.typing_began != Moment.of(self.campaign):  # Else a phone that wakes would hide a refusal.
            self._preview(self.prompt.value)

    def _follow_roll_on_show(self) -> None:
        moment = Moment.of(self.campaign)
        self.set_timer(_READING_S, partial(self._begin_typing_at, moment, self._lines_begun))

    def show_request(self) -> None:
        """Show what a player asks above the message, for as long as it waits."""
        text = self.referee.phones.request_line if self.referee.phones else ""
        if text and self._request is None:
            self._request = MessageLine("request", 3)
            self.mount(self._request, before=self.message)
        if self._request:
            self._request.display = bool(text)
            self._request.say(text, "need")

    def follow(self, change: Change) -> None:
        """What others enter leaves the prompt alone, and the line in it is previewed again."""
        own = change.actor == REFEREE
        if own or not (self.prompt.value or self.referee.phones):
            self._begin_typing()
        elif not self.prompt.value:
            self._follow_roll_on_show()
        if not self.ready.is_set():
            return
        self.show()
        self.offer = None
        if own:
            return
        if self.prompt.value:
            self._preview(self.prompt.value)
        else:
            self.message.say(_news(change), "notice", whole=False)

    def on_input_changed(self) -> None:
        text = self.prompt.value
        if not text:
            self._begin_typing()
            self.referee.offer_settlement()
        if text != self._previewed:
            self._previewed, self.offer = text, None
            self._preview(text)

    def on_screen_resume(self, event: events.ScreenResume) -> None:
        self.referee.offer_settlement()

    def on_click(self, event: events.Click) -> None:
        if self.message.region.contains_point(event.screen_offset):
            self.action_accept()

    def submit(self, text: str, moment: Moment | None = None) -> bool:
        """Carry out a line as if it were typed, and say whether it was. A refused line stays in the prompt.

        Its dice go to the roll that was on show at `moment`: by default, when the typing began.
        """
        if not text.strip():
            self.referee.perform("choose")
            return False
        try:
            if "\n" in text:
                outcomes = self.referee.dispatcher.run(text)
                self._accepted("", outcomes[-1] if outcomes else None, None)
                if not outcomes:
                    self.message.say(_("The pasted lines are all comments."), "notice")
                return True
            self.typing_began = moment or self.typing_began
            self._keep_in_prompt(text)
            if typed := actions.typed(self.is_home, text, self.campaign.battle):
                action, argument = typed
                self._keep_in_prompt("")
                self.referee.perform(action.name, argument)
                return False
            request = self._read(text)
            if moment is None and request == c.End() and is_winner_open(self.campaign.battle):
                self._keep_in_prompt("")
                self.referee.run_guide(partial(self._ask_who_won, text))
                return False
            if isinstance(request, c.Correction):
                self.correct(request, text)
                return False
            if isinstance(request, Settle) and self.campaign.unsettled(request.battle):
                self.campaign.plan(request)  # For its refusal, while the line is still in the prompt.
                self._keep_in_prompt("")
                self.settle(request)
                return False
            addressed = self.typing_began.address(request, self.campaign)
            if self.referee.phones:
                self.referee.phones.check(addressed)
            outcome = self.referee.dispatcher.submit(addressed)
        except Refusal as refusal:
            self.refuse(refusal)
            if text == self.prompt.value:
                self.prompt.mark_refused()
            return False
        self._accepted(text, outcome, request)
        return True

    def submit_request(self, request: Request) -> None:
        """Carry out what a guide has put together. Raises Refusal."""
        self._accepted("", self.referee.dispatcher.submit(request), request)

    def submit_aside(self, text: str) -> bool:
        """Carry out a line that comes from a key, and leave what is being typed as it is."""
        typed, selection = self.prompt.value, self.prompt.selection
        accepted = self.submit(text)
        self._keep_in_prompt(typed)
        self.prompt.selection = selection
        return accepted

    def begin_correction(self, number: int, action: str) -> None:
        """Strike an entry of the log, or put the start of a line that changes it into the prompt."""
        history = self.campaign.history
        command = history.lines[history.index(number)].command
        line = translate_line(write(command))
        if action == "strike":
            self.submit(translate_line(f"strike {number}"))
        else:
            self.prompt.write(f"{translate_keyword(action)} {number} {line if action == 'amend' else ''}")
            if action == "amend" and isinstance(command, c.Roll) and len(command.dice) == 1:
                self.prompt.select_last_word()  # So that the right roll replaces it.

    def refuse(self, refusal: Refusal) -> None:
        self.offer = refusal.offer
        text = self.referee.file_watch.refused(refusal) or refused(self.campaign, refusal)
        self.message.say(f"✗ {text}", "loss")

    def action_do(self, name: str) -> None:
        self.referee.perform(name)

    def action_clear(self) -> None:
        self._keep_in_prompt("")
        self.offer = None
        self._preview("")

    def action_accept(self) -> None:
        offer, self.offer = self.offer, None
        try:
            request = self.campaign.read(offer or "")
            if isinstance(request, c.Correction):
                self.correct(request, self.prompt.value, confirmed=True)
            elif offer:
                self.submit(offer)
        except Refusal as refusal:
            self.refuse(refusal)

    def _begin_typing(self) -> None:
        """The next line is new: its dice are for the roll now on show."""
        self.typing_began = Moment.of(self.campaign)
        self._lines_begun += 1

    def _begin_typing_at(self, moment: Moment, lines_begun: int) -> None:
        """A phone's change has been on show long enough to be read, unless the referee has typed since."""
        if lines_begun == self._lines_begun and not self.prompt.value:
            self.typing_began = moment

    def _read(self, text: str) -> Request | None:
        """Another program's last lines may not have been polled yet, and they can change what this means."""
        try:
            request = self.campaign.read(text, at_prompt=True)
        except InputError:
            if not self.referee.dispatcher.poll():
                raise
            return self.campaign.read(text, at_prompt=True)
        has_roll_id = isinstance(request, c.Roll) and request.dice and self.typing_began.roll_id
        if is_plain_roll(request) and not has_roll_id:
            self.referee.dispatcher.poll()
        return request

    def _keep_in_prompt(self, text: str) -> None:
        """Put text in the prompt without previewing it, so that the message stays."""
        self._previewed = text
        if self.prompt.value != text:
            self.prompt.write(text)

    def _accepted(self, text: str, outcome: Outcome | None, request: Request | None) -> None:
        """Clear the prompt, change screens if the line calls for it, and say what the line did."""
        if text:
            if not isinstance(request, c.Undo):
                self.prompt.remember(text)
            self._keep_in_prompt("")
        if outcome is None:
            return
        if isinstance(request, NameCampaign) and self.campaign.path:
            remember_campaign(self.campaign.path, request.name)
        screen = self
        if (
            _calls_for_table(self.campaign, request, outcome)
            if self.is_home
            else not self.campaign.battle.name
        ):
            screen = self.referee.switch_to(home=not self.is_home)
        screen.offer = outcome.offer
        if remarks := aftermath(outcome, in_log=not screen.is_home):
            screen.message.say(remarks, "notice")
        else:
            screen.message.say(outcome.text and f"✓ {translate_line(outcome.text)}", "dim", whole=False)
        if isinstance(request, c.Odds) and screen is self and not self.is_home:
            self.show_subject(text, request, outcome)
        elif outcome.answer:
            self.app.push_screen(lines_screen(translate_line(outcome.text), outcome_text(outcome)))

    def correct(self, correction: c.Correction, text: str, confirmed: bool = False) -> None:
        """Show the correction before it is written, unless it is `confirmed` and leaves nothing to ask."""
        from referee.tui.dialogs.correction import CorrectionDialog  # Not needed to start.

        dispatcher, plan = self.referee.dispatcher, self.campaign.plan(correction)
        if confirmed and plan.outcome.revision and plan.outcome.revision.complete:
            self._accepted(text, dispatcher.submit(plan), correction)
            return

        async def confirm() -> None:
            if agreed := await self.referee.ask(CorrectionDialog(self.campaign, plan)):
                self._accepted(text, dispatcher.submit(agreed), correction)

        self.message.say("")
        self.referee.run_guide(confirm)

    def settle(self, request: Settle) -> None:
        """Show the settlement, and give the orders that are accepted."""
        from referee.tui.dialogs.settlement import SettlementDialog  # Not needed to start.

        async def ask() -> None:
            if agreed := await self.referee.ask(SettlementDialog(self.campaign, request)):
                self._accepted("", self.referee.dispatcher.submit(agreed), agreed)
            else:
                self.message.say(_("The settlement can wait. To come back to it, type: settle"), "notice")

        self.referee.run_guide(ask)

    async def _ask_who_won(self, typed: str) -> None:
        from referee.tui.dialogs.menu import Menu  # Not needed to start.

        sides = self.campaign.battle.sides
        endings = [(typed, _("Nobody")), *((translate_line(write(c.End(side))), side) for side in sides)]
        if line := await self.referee.ask(Menu(_("Who won?"), endings)):
            self.submit(line, Moment.of(self.campaign))
        else:
            self.message.say(_("The battle goes on."), "notice")

    def _preview(self, text: str) -> None:
        request, outcome, style = None, None, "good"
        battle = self.campaign.battle
        try:
            if typed := actions.typed(self.is_home, text, battle):
                message = _(typed[0].label)
            elif (request := self.campaign.read(text, at_prompt=True)) == c.End() and is_winner_open(battle):
                message = _("Enter asks who won.")
            else:
                if self.referee.phones or self.typing_began != Moment.of(self.campaign):
                    request = self.typing_began.address(request, self.campaign)
                message, outcome = preview(self.campaign, request)
        except Refusal as refusal:
            message, style = message_for(refusal), "dim" if request is None else "notice"
            if isinstance(refusal, UnknownVerb) and (words := completions(self.campaign, text)):
                message = labelled("Tab", "  ".join(words))
        several_dice = isinstance(request, c.Roll | c.RollFor) and len(request.dice) > 1
        whole = (
            style == "notice"
            or several_dice
            or isinstance(request, c.Correction)
            or bool(reminder_texts(outcome))
        )
        self.message.say(message, style, whole=whole)
        self.show_subject(text, request, outcome)


def _calls_for_table(campaign: Campaign, request: Request | None, outcome: Outcome) -> bool:
    """Whether a line entered at home began, resumed or played a battle."""
    played = campaign.battle.in_progress and outcome.after is not outcome.before
    return isinstance(request, c.Begin | Resume) or played


def _news(change: Change) -> str:
    """The last thing that someone else entered, and who did."""
    if not change.entries:
        return _("The campaign was changed elsewhere, and has been read again.")
    entry = change.entries[-1]
    who = _("another window") if entry.actor in ("", REFEREE) else entry.actor
    return _("From {who}: {line}").format(who=who, line=translate_line(entry.text))
