"""A page of text to scroll through."""

from collections.abc import Callable, Sequence
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.screen import Screen

from referee.i18n.language import _
from referee.tui.panes.keys import Keys
from referee.tui.panes.text import Text
from referee.tui.styles import Row, paragraph, row


class ReaderScreen(Screen[None]):
    DEFAULT_CSS = "ReaderScreen Text { height: 1fr; }"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("escape,enter,f1,q", "dismiss"),
        Binding("up", "move(-1)"),
        Binding("down", "move(1)"),
        Binding("pageup", "move(-18)"),
        Binding("pagedown,space", "move(18)"),
    ]

    def __init__(self, title: str, rows: Callable[[int], Sequence[Row]]) -> None:
        super().__init__()
        self.text = Text()
        self.text.show(title, rows)

    def compose(self) -> ComposeResult:
        yield self.text
        yield Keys([("↑↓", _("Scroll"), "move(18)"), (_("Esc"), _("Back"), "dismiss")])

    def action_move(self, rows: int) -> None:
        self.text.scroll_rows(rows)


def lines_screen(title: str, lines: Sequence[str]) -> ReaderScreen:
    def rows(width: int) -> list[Row]:
        return [
            part
            for line in lines
            for part in ([row(f" {line}")] if len(line) < width else paragraph(line, width))
        ]

    return ReaderScreen(title, rows)
