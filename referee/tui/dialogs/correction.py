"""A correction before it is written: what would change, the dice newly needed, the lines now illegal."""

from dataclasses import replace
from typing import Any, ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.widgets import Input

from referee.battle import commands as c
from referee.campaign.campaign import Campaign
from referee.errors import Refusal
from referee.history.corrections import Revision
from referee.i18n.explain import message_for
from referee.i18n.keywords import translate_line
from referee.i18n.language import _
from referee.notation.keywords import keyword
from referee.notation.write import write
from referee.tui.buttons import KeyButton
from referee.tui.dialogs.dialog import Dialog
from referee.tui.panes.text import Saying, Text
from referee.views.narration.changes import revision_report
from referee.views.narration.next_action import roll_needed


class CorrectionDialog(Dialog[tuple[c.Correction, Revision]]):
    DEFAULT_CSS = (
        "CorrectionDialog Text { height: 2; } CorrectionDialog Input { margin: 0 1; background: $panel; }"
    )
    AUTO_FOCUS = ""
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "confirm"),
        Binding("f7", "settle('keep')"),
        Binding("f8", "settle('strike')"),
        Binding("f6", "settle('keep', True)"),
        Binding("f9", "settle('strike', True)"),
        Binding("up", "move(-1)"),
        Binding("down", "move(1)"),
    ]

    def __init__(self, campaign: Campaign, correction: c.Correction, revision: Revision) -> None:
        super().__init__()
        self.campaign, self.correction, self.revision = campaign, correction, revision
        self.report, self.need = Text(grow=14), Saying("need", 4)
        self.keys = {
            "keep": KeyButton("f7", _("Keep as a ruling")),
            "keep all": KeyButton("f6", _("Keep all")),
            "strike": KeyButton("f8", _("Strike")),
            "strike all": KeyButton("f9", _("Strike all")),
            "roll": KeyButton("enter", _("Take the roll")),
            "confirm": KeyButton("enter", _("Confirm")),
        }
        self.dice = Input(placeholder=_("The roll, or “roll” to have the program roll"), compact=True)

    def compose(self) -> ComposeResult:
        yield self.frame(
            _("Nothing is written until you confirm"),
            self.report,
            self.need,
            self.dice,
            self.buttons("", *self.keys.values(), KeyButton("escape", _("Cancel"))),
        )

    def on_mount(self) -> None:
        self._show()

    def on_input_submitted(self, event: Input.Submitted) -> None:
        step = self.revision.needed
        if step is None or not event.value.strip():
            return
        try:
            text = event.value
            said = self.campaign.read(
                text if keyword(text.split()[0]) == "roll" else f"roll {text}", at_prompt=True
            )
            if isinstance(said, c.Roll):
                dice = said.dice or (self.campaign.roll_dice(step.dice),)
                self._revise(replace(self.correction, then=self.correction.then + dice))
                self.dice.clear()
        except Refusal as refusal:
            self.need.say(f"✗ {message_for(refusal)} {roll_needed(self.revision.after, step)}", "loss")

    def action_confirm(self) -> None:
        if self.revision.complete:
            self.answer((self.correction, self.revision))

    def action_settle(self, how: str, every: bool = False) -> None:
        """Keep or strike the first open line, or all of them."""
        correction, conflict = self.correction, next(iter(self.revision.open), None)
        if conflict is None or (how == "keep" and not conflict.keepable):
            return
        answered = getattr(correction, how)
        lines: Any = "all" if every or answered == "all" else (*answered, conflict.line.number)
        correction = replace(correction, keep=lines) if how == "keep" else replace(correction, strike=lines)
        try:
            self._revise(correction)
        except Refusal as refusal:
            self.need.say(f"✗ {message_for(refusal)}", "loss")

    def action_move(self, rows: int) -> None:
        self.report.scroll_rows(rows)

    def _revise(self, correction: c.Correction) -> None:
        self.correction, self.revision = self.campaign.revise(correction)
        self._show()

    def _show(self) -> None:
        revision = self.revision
        keys = ["confirm"]
        need = _("Write this correction? One undo takes it back.")
        if revision.open:
            conflict = revision.open[0]
            need = _("Entry {number}, “{said}”:").format(
                number=conflict.line.number, said=translate_line(write(conflict.line.command))
            )
            need += f" {message_for(conflict.reason)}"
            keys = ["strike", "strike all"]
            if conflict.keepable:
                keys += ["keep", "keep all"]
        elif revision.needed:
            need = _("Turn {turn}: {roll}").format(
                turn=revision.needed.turn, roll=roll_needed(revision.after, revision.needed)
            )
            keys = ["roll"]
        try:
            later = [
                message_for(notice)
                for notice in self.campaign.consequences(self.campaign.plan(self.correction))
            ]
        except Refusal as refusal:
            later = [message_for(refusal)]
        texts = [(line, "notice") for line in later] + [(line, "plain") for line in revision_report(revision)]
        self.report.say(texts, translate_line(write(self.correction)))
        self.need.say(need, "need")
        for name, button in self.keys.items():
            button.display = name in keys
        self.dice.display = self.dice.can_focus = bool(revision.needed and not revision.open)
        self.set_focus(self.dice if self.dice.display else None)
