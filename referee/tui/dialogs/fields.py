"""The fields of a form: Textual's controls, with the keys that make them quick at the table.

In any field with choices, ← and → go through them, and typing picks the first that starts that way.
"""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any, ClassVar

from rich.cells import cell_len
from rich.text import Text
from textual import events
from textual.binding import Binding, BindingType
from textual.content import Content
from textual.message import Message
from textual.suggester import Suggester
from textual.widget import Widget
from textual.widgets import Checkbox, Input, Select
from textual.widgets.input import Selection

from referee.i18n.language import _
from referee.text import clean, fold
from referee.tui.styles import STYLES, fit

Values = dict[str, Any]
_STEPS = {"left": -1, "right": 1, "space": 1}


@dataclass
class Field:
    """One question of a form: a pick from `choices` (each a value and its label), or else free text."""

    key: str
    label: str
    choices: Sequence[tuple[Any, str]] = ()
    value: Any = ""  # Kept current while the form is open.
    hint: str = ""
    files: str = ""  # The ending of the files that it names, for completing their paths.
    shown: Callable[[Values], object] = lambda values: True
    note: Callable[[Values], str] | None = None  # Replaces the hint, from the values of the whole form.


def numbers(values: Iterable[int], blank: str = "") -> list[tuple[int | None, str]]:
    """Choices for a number. With `blank`, the first has that label and the value None."""
    first: list[tuple[int | None, str]] = [(None, blank)] if blank else []
    return first + [(value, str(value)) for value in values]


def yes_no() -> list[tuple[bool, str]]:
    return [(False, _("no")), (True, _("yes"))]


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

    class Changed(Message):
        """The field has a new value."""

    def __init__(self, field: Field, indent: int, control: Widget, width: int | None) -> None:
        """The control starts at column `indent`. With no `width`, it takes the rest of the row."""
        super().__init__(control)
        self.field, self.control, self.indent, self.control_width = field, control, indent, width or 0
        self.note = field.hint if field.choices else ""
        control.styles.margin = (0, 1, 0, indent + len(self.before))
        control.styles.width = width or "1fr"

    def render(self) -> Content:
        marker, style = (">", STYLES["need"]) if self.has_focus_within else (" ", "")
        return Content.assemble(
            (fit(marker + self.field.label, self.indent), style),
            (self.before + " " * self.control_width + self.after, STYLES["key"]),
            (f" {self.note}", STYLES["dim"]),
        )

    def show_note(self, note: str) -> None:
        if note != self.note:
            self.note = note
            self.refresh()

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


def field_row(field: Field, indent: int) -> FieldRow:
    """The row with the control that suits the field's choices."""
    labels = [label for _value, label in field.choices]
    if not labels:
        return _TextRow(field, indent)
    if labels == [_("no"), _("yes")]:
        return _CheckboxRow(field, indent)
    if all(
        value is None or (isinstance(value, int) and label == str(value)) for value, label in field.choices
    ):
        return _NumberRow(field, indent)
    return _SelectRow(field, indent)


class _TextRow(FieldRow):
    def __init__(self, field: Field, indent: int) -> None:
        suggester = _PathSuggester(field.files) if field.files else None
        field.value = clean(field.value)
        super().__init__(
            field, indent, Input(field.value, field.hint, compact=True, suggester=suggester), None
        )

    def on_input_changed(self, event: Input.Changed) -> None:
        self.set_value(clean(event.value))


class _ChoiceRow(FieldRow):
    """A row whose value is always one of the field's choices."""

    typed = ""  # Since the field took the focus, or an arrow changed it.

    @property
    def index(self) -> int:
        return [value for value, _label in self.field.choices].index(self.field.value)

    def show_choice(self) -> None:
        """Make the control show the field's value."""
        raise NotImplementedError

    def pick(self, index: int, typed: str = "") -> None:
        self.typed = typed
        self.set_value(self.field.choices[index % len(self.field.choices)][0])
        self.show_choice()

    def type(self, character: str) -> None:
        """Add a character to what was typed, or start again with it if no choice starts that way."""
        labels = [fold(label) for _value, label in self.field.choices]
        for typed in (self.typed + character, character):
            found = [index for index, label in enumerate(labels) if label.startswith(fold(typed))]
            if found:
                self.pick(min(found, key=lambda index: labels[index] != fold(typed)), typed)
                return

    def take_key(self, event: events.Key) -> None:
        if event.key in _STEPS:
            self.pick(self.index + _STEPS[event.key])
        elif event.character and event.is_printable:
            self.type(event.character)
        else:
            return
        event.stop()
        event.prevent_default()

    def take_paste(self, event: events.Paste) -> None:
        for character in event.text.strip():
            self.type(character)
        event.stop()
        event.prevent_default()

    def on_key(self, event: events.Key) -> None:
        if self.control.has_focus:  # An open drop-down list has its own keys.
            self.take_key(event)

    def on_paste(self, event: events.Paste) -> None:
        self.take_paste(event)

    def on_descendant_blur(self) -> None:
        self.typed = ""


class _Select(Select[int], inherit_bindings=False):
    """Enter, ↑ and ↓ are the form's."""

    BINDINGS: ClassVar[list[BindingType]] = [Binding("alt+down", "show_overlay")]


class _SelectRow(_ChoiceRow):
    def __init__(self, field: Field, indent: int) -> None:
        options = [(Text(label), index) for index, (_value, label) in enumerate(field.choices)]
        start = [value for value, _label in field.choices].index(field.value)
        self.select = _Select(options, allow_blank=False, value=start, compact=True)
        width = max(cell_len(label) for _value, label in field.choices) + 4
        super().__init__(field, indent, self.select, min(width, 75 - indent))

    def show_choice(self) -> None:
        self.select.value = self.index

    def on_select_changed(self) -> None:
        self.set_value(self.field.choices[self.select.selection or 0][0])


class _Checkbox(Checkbox, inherit_bindings=False):
    """Enter is the form's."""

    def render(self) -> Content:
        self.BUTTON_INNER = "X" if self.value else " "  # Textual would only change its color.
        return super().render()


class _CheckboxRow(_ChoiceRow):
    def __init__(self, field: Field, indent: int) -> None:
        ticked = field.value == field.choices[1][0]
        self.box = _Checkbox(_("yes") if ticked else _("no"), ticked, compact=True)
        super().__init__(field, indent, self.box, 8)

    def show_choice(self) -> None:
        self.box.value, self.box.label = self.index == 1, Content(self.field.choices[self.index][1])

    def on_checkbox_changed(self) -> None:
        self.pick(1 if self.box.value else 0, self.typed)


class _NumberInput(Input, inherit_bindings=False):
    """Its row decides what a key does, so that it never holds a number that is not allowed."""

    def __init__(self, row: _ChoiceRow, value: str, placeholder: str) -> None:
        super().__init__(value, placeholder, compact=True)
        self.row, self.cursor_blink = row, False

    def on_key(self, event: events.Key) -> None:
        if event.key in ("backspace", "delete"):
            self.row.pick(0)
        else:
            self.row.take_key(event)

    def on_paste(self, event: events.Paste) -> None:
        self.row.take_paste(event)


class _NumberRow(_ChoiceRow):
    before, after = "◀ ", " ▶"

    def __init__(self, field: Field, indent: int) -> None:
        blank = dict(field.choices).get(None, "")
        self.input = _NumberInput(self, "" if field.value is None else str(field.value), blank)
        super().__init__(field, indent, self.input, max(4, cell_len(blank) + 1))

    def show_choice(self) -> None:
        """The digits that the next key would replace are selected."""
        self.input.value = "" if self.field.value is None else str(self.field.value)
        self.input.selection = Selection(len(self.typed), len(self.input.value))

    def on_click(self, event: events.Click) -> None:  # type: ignore[override]
        x = event.screen_x - self.region.x - self.indent
        end = len(self.before) + self.control_width
        if 0 <= x < len(self.before):
            self.pick(self.index - 1)
        elif end <= x <= end + len(self.after):
            self.pick(self.index + 1)


class _PathSuggester(Suggester):
    def __init__(self, ending: str) -> None:
        super().__init__(use_cache=False, case_sensitive=True)
        self.ending = ending

    async def get_suggestion(self, value: str) -> str | None:
        start = value.rpartition("/")[2]
        with suppress(OSError, RuntimeError, ValueError):
            for path in sorted(Path(value.removesuffix(start)).expanduser().iterdir()):
                if not path.name.startswith(start):
                    continue
                if path.is_dir():
                    return f"{value}{path.name[len(start) :]}/"
                if path.suffix.lower() == self.ending:
                    return value + path.name[len(start) :]
        return None
