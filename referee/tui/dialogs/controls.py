"""The kinds of row in a form: Textual's controls, with the keys that make them quick at the table."""

from typing import ClassVar

from rich.cells import cell_len
from rich.text import Text
from textual import events
from textual.binding import Binding, BindingType
from textual.content import Content
from textual.widgets import Checkbox, Input, Select
from textual.widgets.input import Selection

from referee.i18n.language import _
from referee.notation.short import digits
from referee.text import clean, fold
from referee.tui.dialogs.choice_row import ChoiceRow
from referee.tui.dialogs.fields import FieldRow
from referee.tui.dialogs.typed_numbers import SEPARATORS, read_number
from referee.views.forms.fields import Field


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
        return NumberRow(field, indent)
    return _SelectRow(field, indent)


class _TextRow(FieldRow):
    def __init__(self, field: Field, indent: int) -> None:
        field.value = clean(field.value)
        super().__init__(field, indent, Input(field.value, field.hint, compact=True), None)

    def on_input_changed(self, event: Input.Changed) -> None:
        self.set_value(clean(event.value))


class _Select(Select[int], inherit_bindings=False):
    """Enter, ↑ and ↓ are the form's."""

    BINDINGS: ClassVar[list[BindingType]] = [Binding("alt+down", "show_overlay")]


class _SelectRow(ChoiceRow):
    def __init__(self, field: Field, indent: int) -> None:
        options = [(Text(label), index) for index, (_value, label) in enumerate(field.choices)]
        start = [value for value, _label in field.choices].index(field.value)
        self.select = _Select(options, allow_blank=False, value=start, compact=True)
        width = max(cell_len(label) for _value, label in field.choices) + 4
        super().__init__(field, indent, self.select, min(width, 75 - indent))

    def show_choice(self) -> None:
        self.select.value = self.index

    def on_select_changed(self) -> None:
        if self.select.selection != self.index:
            self.pick(self.select.selection or 0)

    def on_paste(self, event: events.Paste) -> None:
        self.screen.set_focus(self.select)  # An open list would go on pointing at the old choice.


class _Checkbox(Checkbox, inherit_bindings=False):
    """Enter is the form's."""

    tick = "X"

    def render(self) -> Content:
        self.BUTTON_INNER = self.tick if self.value else " "  # Textual would only change its color.
        return super().render()


class _CheckboxRow(ChoiceRow):
    idle = False

    def __init__(self, field: Field, indent: int) -> None:
        ticked = field.value == field.choices[1][0]
        self.box = _Checkbox(_("yes") if ticked else _("no"), ticked, compact=True)
        super().__init__(field, indent, self.box, 8)

    def show_choice(self) -> None:
        label = self.field.choices[0 if self.idle else self.index][1]
        self.box.tick = "–" if self.idle else "X"
        self.box.value, self.box.label = self.index == 1, Content(label)

    def show_idle(self, idle: bool) -> None:
        if idle != self.idle:
            self.idle = idle
            self.show_choice()

    def on_checkbox_changed(self) -> None:
        if self.box.value != (self.index == 1):
            self.pick(self.index + 1)


class _NumberInput(Input, inherit_bindings=False):
    """Its row decides what a key does."""

    def __init__(self, row: ChoiceRow, value: str, placeholder: str) -> None:
        super().__init__(value, placeholder, compact=True)
        self.row, self.cursor_blink = row, False

    def on_key(self, event: events.Key) -> None:
        self.row.take_key(event)

    def on_paste(self, event: events.Paste) -> None:
        self.row.take_paste(event)


class NumberRow(ChoiceRow):
    """All that is typed must be one of its numbers: 13 is never taken for 3, nor 1 for 10."""

    before, after = "◀ ", " ▶"

    def __init__(self, field: Field, indent: int) -> None:
        self.values = [value for value, _label in field.choices]
        self.blank = dict(field.choices).get(None, "")
        self.input = _NumberInput(self, "" if field.value is None else str(field.value), self.blank)
        super().__init__(field, indent, self.input, max(4, cell_len(self.blank) + 1))

    def show_choice(self) -> None:
        """What the next key would replace is selected."""
        if self.mistake:
            self.input.value = self.typed
        else:
            self.input.value = "" if self.field.value is None else str(self.field.value)
        end = len(self.input.value)
        self.input.selection = Selection(0 if self.afresh else end, end)

    def on_click(self, event: events.Click) -> None:  # type: ignore[override]
        x = event.screen_x - self.region.x - self.indent
        end = len(self.before) + self.control_width
        if 0 <= x < len(self.before):
            self.pick(self.index - 1)
        elif end <= x <= end + len(self.after):
            self.pick(self.index + 1)

    def _take_character(self, character: str) -> None:
        self.type(character)

    def _delete(self) -> None:
        if self.typed:
            self._read("" if self.afresh else self.typed[:-1])
        else:
            self.post_message(self.BackedOut(self))

    def clear(self) -> None:
        """Leave it blank, which is a mistake if it must have a number."""
        self._read("")

    def _is_for_next_row(self, typed: str, character: str) -> bool:
        return character in SEPARATORS and digits(typed).replace("+", "").isdigit()

    def _read(self, typed: str) -> None:
        self.typed = typed
        number = read_number(typed, self.values, self.field.dice)
        if typed.rstrip(SEPARATORS) == "-" and self.blank == "–":  # AZERTY's 6, or the dash for nothing?
            number = None
        if self.blank and fold(self.blank).startswith(fold(typed)):
            self._choose(self.values.index(None))
        elif isinstance(number, str):
            self._choose(self.values.index(sum(map(int, number.split("+")))))
            self.field.value = number
        elif number is not None:
            self._choose(self.values.index(number))
        else:
            numbers = [value for value in self.values if value is not None]
            text = _("“{text}” is not a number from {least} to {most}.")
            if not typed:
                text = _("Type a number from {least} to {most}.")
            self._settle(text.format(text=typed, least=numbers[0], most=numbers[-1]))
            return
        self._settle("")
