"""Choosing one thing from a list, which may be searched."""

from collections.abc import Callable, Sequence
from typing import ClassVar, Generic, TypeVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.content import Content
from textual.widgets import Input, OptionList

from referee.text import fold
from referee.tui.dialogs.dialog import Dialog
from referee.tui.dialogs.form import Field, Spinner
from referee.tui.panes.keys import Keys
from referee.words.language import _

Value = TypeVar("Value")
Options = Sequence[tuple[Value, str]]


class Menu(Dialog[Value], Generic[Value]):
    DEFAULT_CSS = """
    Menu OptionList, Menu OptionList:focus {
        height: auto; max-height: 17; border: none; padding: 0; background: $surface; background-tint: 0%;
        text-wrap: nowrap; text-overflow: ellipsis;
    }
    Menu OptionList > .option-list--option-highlighted,
    Menu OptionList:focus > .option-list--option-highlighted {
        color: $text; background: $surface; text-style: bold reverse;
    }
    """

    def __init__(self, title: str, options: Options[Value], start: int = 0) -> None:
        super().__init__()
        self._title, self._start, self.options = title, start, options
        self.list = OptionList()

    def compose(self) -> ComposeResult:
        yield self.frame(self._title, self.list, self.keys())

    def keys(self) -> Keys:
        return Keys(
            [("↑↓", _("Pick"), ""), (_("Enter"), _("Choose"), "choose"), (_("Esc"), _("Back"), "dismiss")]
        )

    def on_mount(self) -> None:
        self.fill(self.options, self._start)

    def fill(self, options: Options[Value], start: int = 0) -> None:
        self.options = options
        self.list.set_options(Content(f" {label}") for _value, label in options)
        self.list.highlighted = max(0, min(start, len(options) - 1)) if options else None

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        self.answer(self.options[event.option_index][0])

    def action_choose(self) -> None:
        if self.list.highlighted is not None:
            self.answer(self.options[self.list.highlighted][0])


class Picker(Menu[Value], Generic[Value]):
    """`search` gets the typed words and the filters' values."""

    DEFAULT_CSS = "Picker Input { margin: 0 1; } Picker OptionList, Picker OptionList:focus { height: 15; }"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("up", "move(-1)"),
        Binding("down", "move(1)"),
        Binding("pageup", "move(-12)", priority=True),
        Binding("pagedown", "move(12)", priority=True),
        Binding("enter", "choose", priority=True),
    ]

    def __init__(
        self, title: str, search: Callable[..., Options[Value]], filters: Sequence[Field] = ()
    ) -> None:
        super().__init__(title, search("", *(field.value for field in filters)))
        self._search, self._filters = search, filters
        self.words = Input(
            placeholder=_("Type to search; Tab goes to the filters") if filters else _("Type to search"),
            compact=True,
        )
        self.list.can_focus = False
        self._searched = ""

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
        if self.words.value != self._searched:
            self.on_spinner_changed()

    def on_spinner_changed(self) -> None:
        self._searched = self.words.value
        self.fill(self._search(self._searched, *(field.value for field in self._filters)))

    def action_choose(self) -> None:
        # Keys typed just before Enter may not have reached the search box yet.
        self.words.call_later(self.call_later, self._choose_now)

    def _choose_now(self) -> None:
        self.on_input_changed()
        super().action_choose()

    def action_move(self, step: int) -> None:
        if self.list.highlighted is not None:
            self.list.highlighted = max(0, min(len(self.options) - 1, self.list.highlighted + step))
