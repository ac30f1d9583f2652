"""What the keys do in a field that has choices: ← and → go through them, and typing names one.

What names none is shown as a mistake until it is put right.
"""

from dataclasses import dataclass

from textual import events
from textual.message import Message
from textual.widget import Widget

from referee.i18n import terms
from referee.i18n.language import _
from referee.notation.short import digits
from referee.text import clean, fold
from referee.tui.dialogs.fields import FieldRow
from referee.tui.dialogs.typed_numbers import SEPARATORS
from referee.views.forms.fields import Field

_STEPS = {"left": -1, "right": 1}
_MAX_PASTE = 60  # Characters. No choice is that long.


class ChoiceRow(FieldRow):
    """A row whose value is one of the field's choices."""

    @dataclass
    class RanOn(Message):
        """What was typed after the row's value is for the number in the next row."""

        row: "ChoiceRow"
        text: str

    @dataclass
    class BackedOut(Message):
        """Backspace was pressed with nothing typed in the row."""

        row: "ChoiceRow"

    def __init__(self, field: Field, indent: int, control: Widget, width: int) -> None:
        super().__init__(field, indent, control, width)
        self.index = [value for value, _label in field.choices].index(field.value)
        self.typed = ""  # Since an arrow or a click last changed it.
        self.afresh = True  # The next character replaces what was typed.
        self.answered = False  # The referee has typed or picked in it.

    def show_choice(self) -> None:
        """Make the control show the field's value."""
        raise NotImplementedError

    def pick(self, index: int) -> None:
        """Take a choice, and forget what was typed."""
        self.typed = ""
        self._choose(index % len(self.field.choices))
        self._settle("")
        self.start_afresh()

    def start_afresh(self) -> None:
        self.afresh = True
        self.show_choice()

    def type(self, text: str, may_run_on: bool = True) -> None:
        """Add text to what was typed, and take the choice that it names."""
        typed, self.afresh = "" if self.afresh else self.typed, False
        for position, character in enumerate(text):
            if may_run_on and self.field.runs_on and self._is_for_next_row(typed, character):
                self.post_message(self.RanOn(self, text[position:]))
                break
            typed = (typed + character).lstrip(SEPARATORS)
        if typed:
            self._read(typed)
        else:
            self.afresh = True

    def take_key(self, event: events.Key) -> None:
        if event.key in _STEPS:
            self.pick(self.index + _STEPS[event.key])
        elif event.key in ("backspace", "delete"):
            self._delete()
        elif event.character and event.is_printable:
            self._take_character(event.character)
        else:
            return
        event.stop()
        event.prevent_default()

    def take_paste(self, event: events.Paste) -> None:
        self.type(" ".join(clean(event.text).split())[:_MAX_PASTE])
        event.stop()
        event.prevent_default()

    def on_key(self, event: events.Key) -> None:
        if self.control.has_focus:  # An open drop-down list has its own keys.
            self.take_key(event)

    def on_paste(self, event: events.Paste) -> None:
        self.take_paste(event)

    def on_descendant_blur(self) -> None:
        self.start_afresh()

    def _take_character(self, character: str) -> None:
        """Space goes to the next choice, and a letter may begin another: r, then w, is walk."""
        if character == " " and (self.afresh or not self.typed):
            self.pick(self.index + 1)
            return
        changes_mind = len(self.typed) == 1 or not self.mistake
        named = self._named(self.typed + character)
        if character.isalpha() and changes_mind and named is None and self._named(character) is not None:
            self.afresh = True
        self.type(character)

    def _delete(self) -> None:
        if len(self.typed) > 1 and not self.afresh:
            self._read(self.typed[:-1])
        else:
            self.pick(self.index)

    def _is_for_next_row(self, typed: str, character: str) -> bool:
        if not digits(character).isdigit() or self._named(typed + character) is not None:
            return False
        return self._named(typed) is not None

    def _named(self, typed: str) -> int | None:
        """The index of the choice with this label or abbreviation, or else of the first that starts so."""
        wanted = fold(typed).rstrip(SEPARATORS)
        labels = [fold(label) for _value, label in self.field.choices]
        if wanted in labels:
            return labels.index(wanted)
        for index, (value, _label) in enumerate(self.field.choices):
            if value in terms.LOCATIONS and wanted in (fold(value), fold(terms.abbreviation(value))):
                return index
        return next((index for index, label in enumerate(labels) if label.startswith(wanted)), None)

    def _read(self, typed: str) -> None:
        self.typed, index = typed, self._named(typed)
        if index is None:
            self._settle(_("“{text}” is not one of the choices.").format(text=typed))
        else:
            self._choose(index)
            self._settle("")

    def _choose(self, index: int) -> None:
        self.index, self.field.value = index, self.field.choices[index][0]

    def _settle(self, mistake: str) -> None:
        """Show the choice or the mistake, and tell the form."""
        self.mistake, self.answered = mistake, True
        self.show_choice()
        self.refresh()
        self.post_message(self.Changed())
