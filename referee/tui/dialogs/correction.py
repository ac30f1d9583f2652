"""A correction before it is written: what would change, the dice newly needed, the lines now illegal."""

from dataclasses import replace
from typing import ClassVar, Literal

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.widgets import Input

from referee.battle import commands as c
from referee.campaign.campaign import Campaign
from referee.campaign.plan import Plan
from referee.errors import NotationError, Refusal, StaleError
from referee.history.corrections import Revision
from referee.i18n.explain import message_for
from referee.i18n.keywords import translate_line
from referee.i18n.language import _
from referee.notation.keywords import keyword
from referee.notation.lexer import split
from referee.notation.short_results import spell_out_keys
from referee.notation.write import write
from referee.tui.buttons import KeyButton
from referee.tui.dialogs.dialog import Dialog
from referee.tui.line_input import LineInput
from referee.tui.panes.pane import heading
from referee.tui.panes.text import MessageLine, Text
from referee.tui.styles import Row, paragraphs
from referee.views.narration.changes import conflict_report, drift_report, revision_report
from referee.views.narration.next_action import roll_needed
from referee.views.narration.result_text import results_hint


class CorrectionDialog(Dialog[Plan]):
    """Its answer is the plan to submit, once nothing is left to ask about it."""

    DEFAULT_CSS = """
    CorrectionDialog Text { height: 2; }
    CorrectionDialog Input { margin: 0 1; width: 1fr; }
    """
    AUTO_FOCUS = ""
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "confirm"),
        Binding("f5,ctrl+o", "accept_drift"),
        Binding("f7", "settle('keep')"),
        Binding("f8", "settle('strike')"),
        Binding("f6", "settle('keep', True)"),
        Binding("f9", "settle('strike', True)"),
        Binding("up", "move(-1)"),
        Binding("down", "move(1)"),
    ]

    def __init__(self, campaign: Campaign, plan: Plan) -> None:
        super().__init__()
        self.campaign, self.plan = campaign, plan
        self.report, self.need = Text(grow=14), MessageLine("need", 4)
        self.dice = LineInput(placeholder=_("The roll, or “roll” to have the program roll"), compact=True)
        self.keys = {
            "keep": KeyButton("f7", _("Keep")),
            "keep all": KeyButton("f6", _("Keep all")),
            "strike": KeyButton("f8", _("Strike")),
            "strike all": KeyButton("f9", _("Strike all")),
            "roll": KeyButton("enter", _("Take the roll")),
            "accept": KeyButton("f5", _("Accept and write")),
            "confirm": KeyButton("enter", _("Confirm")),
        }

    @property
    def correction(self) -> c.Correction:
        assert isinstance(self.plan.request, c.Correction)
        return self.plan.request

    @property
    def revision(self) -> Revision:
        assert self.plan.outcome.revision
        return self.plan.outcome.revision

    def compose(self) -> ComposeResult:
        buttons = self.buttons("", *self.keys.values(), KeyButton("escape", _("Cancel")))
        yield self.frame(
            _("Nothing is written until you confirm"), self.report, self.need, self.dice, buttons
        )

    def on_mount(self) -> None:
        self._show_plan()

    def on_input_submitted(self, event: Input.Submitted) -> None:
        needed, text = self.revision.needed, event.value
        if needed is None:
            return
        if not text.strip():
            self.need.say(f"{_('Type the roll first.')} {roll_needed(self.revision.after, needed)}", "need")
            return
        try:
            line = text
            if keyword(text.split()[0]) != "roll":  # The tag keeps a result from being taken for one.
                rolls = " ".join(word.text for word in spell_out_keys(split(text)))
                line = f"roll {needed.unit if needed.kind != 'initiative' else ''} {rolls}"
            request = self.campaign.read(line, at_prompt=True)
            if isinstance(request, c.Roll):
                if not request.dice and keyword(text.strip()) != "roll":
                    raise NotationError("expected", what="dice", word=text.strip()[:20])
                dice = request.dice or (self.campaign.roll_dice(needed.dice),)
                self._plan_again(replace(self.correction, then=self.correction.then + dice))
                self.dice.clear()
        except Refusal as refusal:
            self.need.say(f"✗ {message_for(refusal)} {roll_needed(self.revision.after, needed)}", "loss")
            self.dice.mark_refused()

    def action_confirm(self) -> None:
        if self.revision.complete:
            self.answer(self.plan)

    def action_accept_drift(self) -> None:
        """It has a key of its own, so that an Enter typed ahead never accepts what nobody has read."""
        shown, revision = self.plan, self.revision
        if revision.open or revision.needed or revision.complete:
            return
        dice = tuple(rolled.dice for rolled in revision.fresh)  # Those of the program stay as shown.
        self._try(replace(self.correction, then=dice, roll_rest=False, accept_changes=True))
        if self.plan.head == shown.head:  # Otherwise someone has played since, and there is more to read.
            self.action_confirm()

    def action_settle(self, how: Literal["keep", "strike"], every: bool = False) -> None:
        """Keep or strike the first line that has become illegal, or all of them."""
        correction, conflict = self.correction, next(iter(self.revision.open), None)
        if conflict is None or (how == "keep" and not conflict.keepable):
            return
        settled = correction.keep if how == "keep" else correction.strike
        settled = "all" if every or settled == "all" else (*settled, conflict.line.number)
        self._try(replace(correction, keep=settled) if how == "keep" else replace(correction, strike=settled))

    def action_move(self, rows: int) -> None:
        self.report.scroll_rows(rows)

    def _try(self, correction: c.Correction) -> None:
        try:
            self._plan_again(correction)
        except Refusal as refusal:
            self.need.say(f"✗ {message_for(refusal)}", "loss")

    def _plan_again(self, correction: c.Correction) -> None:
        if self.plan.log != self.campaign.log:  # Its entry numbers are those of another battle.
            raise StaleError("play_moved_on")
        self.plan = self.campaign.plan(correction)
        self._show_plan()

    def _show_plan(self) -> None:
        try:
            later_battles = [message_for(notice) for notice in self.campaign.consequences(self.plan)]
        except Refusal as refusal:
            later_battles = [message_for(refusal)]
        # What else changes depends on the answers.
        changes = conflict_report(self.revision) if self.revision.open else revision_report(self.revision)
        drift = drift_report(self.revision)

        def rows(width: int) -> list[Row]:
            rows = paragraphs(later_battles, width, "notice") + paragraphs(changes, width)
            if drift:
                rows.append(heading(_("Also changed, by this version's rules"), width))
                rows += paragraphs(drift, width, "notice")
            return rows

        self.report.show(translate_line(write(self.correction)), rows)
        question, keys = self._question()
        self.need.say(question, "need")
        for name, button in self.keys.items():
            button.display = name in keys
        self.dice.display = self.dice.can_focus = "roll" in keys
        self.set_focus(self.dice if self.dice.display else None)

    def _question(self) -> tuple[str, list[str]]:
        """What to ask next, and the buttons that answer it."""
        revision = self.revision
        if revision.open:
            conflict = revision.open[0]
            entry = _("Entry {number}, “{said}”:").format(
                number=conflict.line.number, said=translate_line(write(conflict.line.command))
            )
            question, keys = f"{entry} {message_for(conflict.reason)}", ["strike", "strike all"]
            if conflict.keepable:
                return f"{question} {_('Keep it as your ruling? You can correct it afterwards.')}", [
                    "keep",
                    "keep all",
                    *keys,
                ]
            return question, keys
        if needed := revision.needed:
            roll = f"{roll_needed(revision.after, needed)} {results_hint(revision.after, needed)}".strip()
            return _("Turn {turn}: {roll}").format(turn=needed.turn, roll=roll), ["roll"]
        if not revision.complete:
            question = _(
                "This battle was played with an earlier version, whose rules differ. "
                "The correction can only be written with those changes too."
            )
            return question, ["accept"]
        return _("Write this correction? One undo takes it back."), ["confirm"]
