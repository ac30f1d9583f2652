"""Choosing one thing from a list, which may be searched."""

from collections.abc import Callable, Sequence
from typing import ClassVar, Generic, TypeVar

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.widgets import Input

from referee.i18n.language import _
from referee.text import fold
from referee.tui.dialogs.dialog import Dialog
from referee.tui.dialogs.form import Field, Spinner
from referee.tui.keyboard import KeyAgain
from referee.tui.panes.keys import Keys
from referee.tui.panes.pane import Page, Pane
from referee.tui.styles import fit, row, styled

Value = TypeVar("Value")
Options = Sequence[tuple[Value, str]]
_MAX_ROWS = 16


class _Choices(Pane):
    labels: Sequence[str] = ()
    highlighted = 0

    def page(self, width: int, height: int) -> Page:
        rows = [
            row(styled(">", "key"), styled(fit(label, width - 1), "cursor"), key=index)
            if index == self.highlighted
            else row(" ", fit(label, width - 1), key=index)
            for index, label in enumerate(self.labels)
        ]
        return Page("" if len(rows) > height else None, rows, self.highlighted)


class Menu(Dialog[Value], Generic[Value]):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("up", "move(-1)"),
        Binding("down", "move(1)"),
        Binding("pageup", "move(-12)"),
        Binding("pagedown", "move(12)"),
        Binding("enter", "choose", priority=True),
    ]

    def __init__(self, title: str, options: Options[Value], start: int = 0) -> None:
        super().__init__()
        self._title, self.list = title, _Choices()
        self.list.styles.height = min(len(options), _MAX_ROWS)
        self.fill(options, start)

    def compose(self) -> ComposeResult:
        yield self.frame(self._title, self.list, self.keys())

    def keys(self) -> Keys:
        return Keys(
            [("↑↓", _("Pick"), ""), (_("Enter"), _("Choose"), "choose"), (_("Esc"), _("Back"), "dismiss")]
        )

    def fill(self, options: Options[Value], start: int = 0) -> None:
        self.options = options
        self.list.labels, self.list.highlighted = [label for _value, label in options], start
        self.action_move(0)

    def on_key(self, event: events.Key) -> None:
        """Whoever starts to type, or reaches for another key, means the screen below."""
        wanted = event.key in ("ctrl+z", "ctrl+y", "ctrl+p", "f1", "f3", "f4") or event.is_printable
        if wanted and self.focused is None:
            event.stop()
            self.answer(None)
            self.app.post_message(KeyAgain(event.key, event.character))

    def on_pane_picked(self, event: Pane.Picked) -> None:
        self.answer(self.options[int(event.key)][0])

    def action_move(self, step: int) -> None:
        self.list.highlighted = max(0, min(len(self.options) - 1, self.list.highlighted + step))
        self.list.redraw()

    def action_choose(self) -> None:
        if self.options:
            self.answer(self.options[self.list.highlighted][0])


class Picker(Menu[Value], Generic[Value]):
    """`search` gets the typed words and the filters' values."""

    DEFAULT_CSS = "Picker Input { margin: 0 1; }"

    def __init__(
        self, title: str, search: Callable[..., Options[Value]], filters: Sequence[Field] = ()
    ) -> None:
        super().__init__(title, search("", *(field.value for field in filters)))
        self._search, self._filters = search, filters
        self.words = Input(
            placeholder=_("Type to search; Tab goes to the filters") if filters else _("Type to search"),
            compact=True,
        )
        self.list.styles.height = _MAX_ROWS

    @staticmethod
    def of(title: str, options: Options[Value]) -> "Picker[Value]":
        def search(words: str) -> Options[Value]:
            return [
                option for option in options if all(word in fold(option[1]) for word in fold(words).split())
            ]

        return Picker(title, search)

    def compose(self) -> ComposeResult:
        yield self.frame(self._title, self.words, *map(Spinner, self._filters), self.list, self.keys())

    def on_input_changed(self) -> None:
        self.on_spinner_changed()

    def on_spinner_changed(self) -> None:
        self.fill(self._search(self.words.value, *(field.value for field in self._filters)))
