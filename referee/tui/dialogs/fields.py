"""The row that a field of a form is drawn on. `controls` has the kinds of row."""

from textual.content import Content
from textual.message import Message
from textual.widget import Widget

from referee.tui.styles import STYLES, fit
from referee.views.forms.fields import Field


class FieldRow(Widget):
    """A field's label, its control, and a note after that. `field_row` picks the kind."""

    DEFAULT_CSS = """
    FieldRow { height: 1; text-wrap: nowrap; text-overflow: ellipsis; }
    FieldRow Select > SelectCurrent { background: $panel; }
    FieldRow Select.-textual-compact > SelectCurrent { padding: 0 1; }
    FieldRow Select > SelectOverlay { background: $title-bar; scrollbar-size-vertical: 1; }
    FieldRow Select:focus > SelectCurrent { background: $block-cursor-background; background-tint: 0%; }
    FieldRow Select:focus > SelectCurrent.-has-value Static#label { color: $block-cursor-foreground; }
    FieldRow Select:focus > SelectCurrent .arrow { color: $block-cursor-foreground; }
    """
    ALLOW_SELECT = False
    before = ""  # Drawn on either side of the control.
    after = ""
    mistake = ""  # Why what was typed cannot be taken. The field's value is then an earlier one.

    class Changed(Message):
        """The field has a new value, or a new mistake."""

    def __init__(self, field: Field, indent: int, control: Widget, width: int | None) -> None:
        """The control starts at column `indent`. With no `width`, it takes the rest of the row."""
        super().__init__(control)
        self.field, self.control, self.indent, self.control_width = field, control, indent, width or 0
        self.note = field.hint if field.choices else ""
        control.styles.margin = (0, 1, 0, indent + len(self.before))
        control.styles.width = width or "1fr"

    def render(self) -> Content:
        marker, style = (">", STYLES["need"]) if self.has_focus_within else (" ", "")
        note = (f" ✗ {self.mistake}", STYLES["loss"]) if self.mistake else (f" {self.note}", STYLES["dim"])
        return Content.assemble(
            (fit(marker + self.field.label, self.indent), style),
            (self.before + " " * self.control_width + self.after, STYLES["key"]),
            note,
        )

    def show_note(self, note: str) -> None:
        if note != self.note:
            self.note = note
            self.refresh()

    def show_idle(self, idle: bool) -> None:
        """A box shows when its tick counts for nothing. Other rows leave that to their note."""

    def set_value(self, value: object) -> None:
        if value != self.field.value:
            self.field.value = value
            self.post_message(self.Changed())

    def on_descendant_focus(self) -> None:
        self.refresh()

    def on_descendant_blur(self) -> None:
        self.refresh()

    def on_click(self) -> None:
        if not self.has_focus_within:
            self.screen.set_focus(self.control)
