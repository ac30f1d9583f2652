"""A small form that writes a line of notation, and shows what it would do."""

from collections.abc import Callable, Sequence
from typing import ClassVar

from rich.cells import cell_len
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import VerticalScroll

from referee.campaign.campaign import Campaign
from referee.campaign.dispatcher import Change
from referee.errors import Breach, IncompleteLine, Refusal
from referee.i18n.explain import message_for
from referee.i18n.keywords import translate_line
from referee.i18n.language import _
from referee.i18n.terms import labelled
from referee.tui.buttons import KeyButton
from referee.tui.dialogs.choice_row import ChoiceRow
from referee.tui.dialogs.controls import NumberRow, field_row
from referee.tui.dialogs.dialog import Dialog
from referee.tui.following import Follower
from referee.tui.panes.text import Text
from referee.tui.previews import preview
from referee.views.forms.fields import Field, Values


class Form(Dialog[str], Follower):
    """Its answer is the line that `write` makes of the values. `write` may raise Refusal."""

    DEFAULT_CSS = """
    Form VerticalScroll { height: auto; max-height: 16; scrollbar-size-vertical: 1; }
    Form Text { height: 5; }
    """
    AUTO_FOCUS = ""
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("up,shift+tab", "move(-1)"),
        Binding("down,tab", "move(1)"),
        Binding("enter", "accept"),
        Binding("f5,ctrl+o", "overrule"),
    ]

    def __init__(
        self, campaign: Campaign | None, title: str, fields: Sequence[Field], write: Callable[[Values], str]
    ) -> None:
        """With no campaign, the line is not previewed."""
        super().__init__()
        self.campaign, self.heading, self.write = campaign, title, write
        indent = min(44, max(cell_len(field.label) + 3 for field in fields))
        self.rows = [field_row(field, indent) for field in fields]
        self.preview, self.overrule = Text(), KeyButton("f5", _("Allow"))
        self.line = ""
        self.refusal: Refusal | None = None
        self.ran_on_from: dict[ChoiceRow, ChoiceRow] = {}  # The way back for Backspace.

    def compose(self) -> ComposeResult:
        buttons = self.buttons(
            f"↑↓ {_('Field')}  ←→ {_('Change')}",
            self.overrule,
            KeyButton("enter", _("OK")),
            KeyButton("escape", _("Back")),
        )
        yield self.frame(self.heading, _Rows(*self.rows, can_focus=False), self.preview, buttons)

    def on_mount(self) -> None:
        self._work_out()
        self.set_focus(next(row.control for row in self.rows if row.display))

    def follow(self, change: Change) -> None:
        if self.is_mounted:
            self._work_out()

    def on_field_row_changed(self) -> None:
        self._work_out()

    def on_choice_row_ran_on(self, event: ChoiceRow.RanOn) -> None:
        self._work_out()
        later = self.rows[self.rows.index(event.row) + 1 :]
        following = next((row for row in later if row.display), None)
        if isinstance(following, NumberRow):
            self.ran_on_from[following] = event.row
            self.set_focus(following.control)
            following.type(event.text)
        else:
            event.row.type(event.text, may_run_on=False)

    def on_choice_row_backed_out(self, event: ChoiceRow.BackedOut) -> None:
        """Backspace takes back the space that left a row, or else clears a number."""
        if earlier := self.ran_on_from.pop(event.row, None):
            self.set_focus(earlier.control)
            earlier.afresh = False
            earlier.show_choice()
        elif isinstance(event.row, NumberRow):
            event.row.clear()

    def on_input_submitted(self) -> None:
        self.action_accept()

    def action_move(self, step: int) -> None:
        """Textual's own order goes by position, which a field shown by the last key may not have yet."""
        rows = [row for row in self.rows if row.display]
        current = next((index for index, row in enumerate(rows) if row.has_focus_within), 0)
        self.set_focus(rows[(current + step) % len(rows)].control)

    def action_accept(self) -> None:
        self._work_out()
        if row := self._mistaken_row():
            self.set_focus(row.control)
            row.start_afresh()
            self.preview.say([(f"✗ {labelled(row.field.label, row.mistake)}", "loss")], "")
        elif row := self._forgotten_roll():
            row.answered = True
            self.set_focus(row.control)
            text = _("Type the roll of {side}, or press Enter to keep {roll}.")
            self.preview.say([(text.format(side=row.field.label, roll=row.field.value), "need")], "")
        elif self.refusal is None:
            self.answer(self.line)

    def action_overrule(self) -> None:
        if isinstance(self.refusal, Breach):
            self.answer(f"{self.line} !")

    def _choice_rows(self) -> list[ChoiceRow]:
        return [row for row in self.rows if row.display and isinstance(row, ChoiceRow)]

    def _mistaken_row(self) -> ChoiceRow | None:
        return next((row for row in self._choice_rows() if row.mistake), None)

    def _forgotten_roll(self) -> ChoiceRow | None:
        """A roll that is still as the form opened, though another was typed."""
        rolls = [row for row in self._choice_rows() if row.field.dice]
        if any(row.typed for row in rolls):
            return next((row for row in rolls if not row.answered), None)
        return None

    def _work_out(self) -> None:
        """Show the fields that apply, and write and preview the line."""
        values = {row.field.key: row.field.value for row in self.rows}
        for row in self.rows:
            row.display = bool(row.field.shown(values))
        self.line, self.refusal, text, style = "", None, "", "good"
        if self._mistaken_row():  # Its row says what is wrong.
            self.overrule.display = False
            self.preview.say([], "")
            return
        try:
            for row in self.rows:
                if row.field.note:
                    detail = row.field.detail(values) if row.field.detail else ""
                    row.show_note(f"{row.field.note(values)} {detail}".strip())
                if row.field.idle:
                    row.show_idle(row.field.idle(values))
            written = self.write(values | {row.field.key: None for row in self.rows if not row.display})
            lines = [translate_line(line) for line in written.split("\n")]
            self.line = "\n".join(lines)
            if self.campaign:
                text = preview(self.campaign, self.campaign.read(lines[0]), whole=True)[0]
        except Refusal as refusal:
            self.refusal, text = refusal, message_for(refusal)
            if isinstance(refusal, Breach):
                text += " " + _("F5 allows it as your ruling.")
            if isinstance(refusal, IncompleteLine):
                style = "dim"
            else:
                text, style = f"✗ {text}", "loss"
        self.overrule.display = isinstance(self.refusal, Breach)
        shown = [(f"> {self.line}".replace("\n", " · "), "key")] if self.line else []
        self.preview.say([*shown, (text, style)], "")


class _Rows(VerticalScroll, inherit_bindings=False):
    """The arrows belong to the form: it scrolls by following the focus."""
