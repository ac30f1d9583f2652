"""A page of text to scroll through."""

from collections.abc import Callable, Sequence
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType

from referee.i18n.language import _
from referee.tui.footer import FooterScreen, Key, footer
from referee.tui.panes.text import Text
from referee.tui.styles import Row, paragraph, row


class ReaderScreen(FooterScreen[None]):
    """`rows` lays the text out for a width."""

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
        yield footer()

    def footer_keys(self) -> list[Key]:
        return [Key("up down", _("Scroll")), Key("space", _("Next page")), Key("escape", _("Back"))]

    def action_move(self, rows: int) -> None:
        self.text.scroll_rows(rows)


def lines_screen(title: str, lines: Sequence[str]) -> ReaderScreen:
    """Lines that fit keep their spacing, since they may be columns. Longer ones are wrapped."""

    def rows(width: int) -> list[Row]:
        laid_out = []
        for line in lines:
            laid_out += [row(f" {line}")] if len(line) < width else paragraph(line, width)
        return laid_out

    return ReaderScreen(title, rows)
