"""What the table and the home screen share: the prompt, and the one path from it to the campaign."""

import asyncio
from collections.abc import Awaitable, Callable, Iterator
from typing import ClassVar, Protocol, TypeVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal
from textual.screen import Screen
from textual.widgets import Static

from referee.battle import commands as c
from referee.campaign.campaign import Campaign
from referee.campaign.outcome import Outcome
from referee.campaign.places import remember_campaign
from referee.errors import Refusal
from referee.i18n.explain import message_for
from referee.i18n.keywords import translate_keyword, translate_line
from referee.i18n.language import _
from referee.i18n.terms import labelled
from referee.notation.complete import complete
from referee.notation.parse import Request
from referee.notation.write import write
from referee.reports.listings import outcome_text
from referee.roster.orders import NameCampaign, Resume
from referee.tui import actions
from referee.tui.footer import FooterScreen, Key, footer
from referee.tui.panes.prompt import Prompt
from referee.tui.panes.text import Saying, TitleBar
from referee.tui.previews import aftermath, preview, refused
from referee.tui.screens.reader import lines_screen
from referee.tui.selection import HomeSelection

Answer = TypeVar("Answer")


class Application(Protocol):
    """What a prompt screen needs from the application."""

    typed: list[str]

    @property
    def campaign(self) -> Campaign: ...

    def perform(self, action: str) -> None: ...

    def go(self, home: bool | None) -> "PromptScreen": ...

    def run_guide(self, guide: Callable[[], Awaitable[object]]) -> None: ...

    async def ask(self, dialog: Screen[Answer]) -> Answer: ...


class PromptScreen(FooterScreen[None]):
    DEFAULT_CSS = """
    PromptScreen #line { height: 1; background: $surface; }
    PromptScreen #line > Static { width: 3; color: $warning; text-style: bold; }
    """
    AUTO_FOCUS = "Prompt"
    BINDINGS: ClassVar[list[BindingType]] = [
        *(Binding(action.key, f"do('{action.name}')") for action in actions.ACTIONS if action.key),
        Binding("f5,ctrl+o", "accept"),
        Binding("escape", "clear"),
    ]
    is_home = False

    def __init__(self, app: Application, typed: str = "") -> None:
        super().__init__()
        self.referee = app
        self.offer: str | None = None
        self.ready = asyncio.Event()  # Set once it is on screen.
        self.title_bar, self.message, self.need = TitleBar(), Saying("message", 4), Saying("need", 2)
        self.prompt = Prompt(self.submit, self._complete, self.browse, app.typed)
        self._previewed, self._carried = "", typed

    @property
    def campaign(self) -> Campaign:
        return self.referee.campaign

    @property
    def selection(self) -> HomeSelection | None:
        return None

    def body(self) -> ComposeResult:
        raise NotImplementedError

    def show(self) -> None:
        """Draw the campaign as it now is."""
        raise NotImplementedError

    def glance(self, text: str, request: Request | None, outcome: Outcome | None) -> None:
        """Show what a line that is being typed is about."""

    def browse(self, key: str) -> bool:
        return False

    def compose(self) -> ComposeResult:
        yield self.title_bar
        yield from self.body()
        yield self.message
        yield self.need
        yield Horizontal(Static(" > "), self.prompt, id="line")
        yield footer()

    def footer_keys(self) -> list[Key]:
        return actions.footer_keys(self.is_home)

    def on_mount(self) -> None:
        self.show()
        self.prompt.write(self._carried)
        self.ready.set()
        if not self.campaign.writable:
            self.message.say(message_for(Refusal("read_only")), "loss")

    def saved_note(self) -> str:
        if self.campaign.path is None:
            return _("demo, not saved")
        return _("saved") if self.campaign.writable else _("read-only")

    def on_input_changed(self) -> None:
        text = self.prompt.value
        if text != self._previewed:
            self._previewed, self.offer = text, None
            self._preview(text)

    def submit(self, text: str) -> bool:
        """Carry out a line as if it were typed. A refused line stays in the prompt."""
        if not text.strip():
            self.action_do("choose")
            return False
        pasted = "\n" in text
        if not pasted:
            self.hold(text)
        try:
            if action := actions.typed(self.is_home, text):
                self.hold("")
                self.action_do(action.name)
                return False
            request = None if pasted else self.campaign.read(text, at_prompt=True)
            if isinstance(request, c.Correction):
                self._correct(request, text)
                return False
            outcomes = self.campaign.run(text) if pasted else [self.campaign.enter(text, at_prompt=True)]
        except Refusal as refusal:
            self.refuse(refusal)
            return False
        self._accepted("" if pasted else text, outcomes[-1] if outcomes else None, request)
        return True

    def submit_aside(self, text: str) -> bool:
        """Carry out a line that comes from a key, and leave what is being typed as it is."""
        typed = self.prompt.value
        accepted = self.submit(text)
        self.hold(typed)
        return accepted

    def begin_correction(self, number: int, action: str) -> None:
        """Strike an entry of the log, or put the start of a line that changes it into the prompt."""
        if action == "strike":
            self.submit(translate_line(f"strike {number}"))
        elif action == "insert":
            self.prompt.write(f"{translate_keyword(action)} {number} ")
        else:
            history = self.campaign.history
            line = translate_line(write(history.lines[history.index(number)].command))
            self.prompt.write(f"{translate_keyword(action)} {number} {line}")

    def refuse(self, refusal: Refusal) -> None:
        if refusal.code == "stale":
            self.show()
        self.offer = refusal.offer
        self.message.say(f"✗ {refused(self.campaign, refusal)}", "loss")

    def action_do(self, name: str) -> None:
        self.referee.perform(name)

    def action_clear(self) -> None:
        self.hold("")
        self.offer = None
        self._preview("")

    def action_accept(self) -> None:
        offer, self.offer = self.offer, None
        try:
            request = self.campaign.read(offer or "")
            if isinstance(request, c.Correction):
                self._correct(request, self.prompt.value, confirmed=True)
            elif offer:
                self.submit(offer)
        except Refusal as refusal:
            self.refuse(refusal)

    def hold(self, text: str) -> None:
        """Put text in the prompt without previewing it, so that the message stays."""
        self._previewed = text
        if self.prompt.value != text:
            self.prompt.write(text)

    def _accepted(self, text: str, outcome: Outcome | None, request: Request | None) -> None:
        if text:
            if not isinstance(request, c.Undo):
                self.prompt.remember(text)
            self.hold("")
        desk, battle = self, self.campaign.battle
        to_table = isinstance(request, c.Begin | Resume) or (
            bool(battle.name) and not battle.over and outcome and outcome.after is not outcome.before
        )
        if to_table if self.is_home else not battle.name:
            desk = self.referee.go(home=not self.is_home)
        else:
            self.show()
        if outcome is None:
            return
        if isinstance(request, NameCampaign) and self.campaign.path:
            remember_campaign(self.campaign.path, request.name)
        desk.offer = outcome.offer
        said = aftermath(outcome, in_log=not desk.is_home)
        desk.message.say(
            said or (outcome.text and f"✓ {translate_line(outcome.text)}"),
            "notice" if said else "dim",
            bool(said),
        )
        if isinstance(request, c.Odds) and not desk.is_home:
            desk.glance(text, request, outcome)
        elif outcome.answer:
            self.app.push_screen(lines_screen(outcome.text, outcome_text(outcome)))

    def _correct(self, correction: c.Correction, text: str, confirmed: bool = False) -> None:
        from referee.tui.dialogs.correction import CorrectionDialog

        correction, revision = self.campaign.revise(correction)
        if confirmed and revision.complete:
            self._accepted(text, self.campaign.commit(self.campaign.plan(correction)), correction)
            return

        self.message.say("")

        async def confirm() -> None:
            if agreed := await self.referee.ask(CorrectionDialog(self.campaign, correction, revision)):
                self._accepted(text, self.campaign.commit(self.campaign.plan(agreed[0])), correction)

        self.referee.run_guide(confirm)

    def _preview(self, text: str) -> None:
        request, outcome, style = None, None, "dim"
        try:
            action = actions.typed(self.is_home, text)
            request = None if action else self.campaign.read(text, at_prompt=True)
            said, outcome = (_(action.label), None) if action else preview(self.campaign, request)
            style = "good"
        except Refusal as refusal:
            said, style = message_for(refusal), "dim" if request is None else "notice"
            if refusal.code == "unknown_verb" and (words := self._complete(text)):
                said = labelled("Tab", "  ".join(words))
        self.message.say(said, style, whole=style == "notice")
        self.glance(text, request, outcome)

    def _complete(self, text: str) -> list[str]:
        def designs() -> Iterator[str]:
            yield from (
                listing.name
                for listing in self.campaign.catalogue.search(text.split(maxsplit=2)[-1].strip('"'), limit=30)
            )

        def roster() -> Iterator[str]:
            yield from (member.tag for member in self.campaign.roster.members.values())

        try:
            return complete(text, self.campaign.battle, designs(), roster(), translate_keyword)
        except Refusal:
            return []
