"""A titled box of rows that scrolls, of which only those that change are painted again."""

import re
from collections.abc import Sequence
from functools import cache
from itertools import zip_longest
from typing import NamedTuple

from rich.cells import cell_len
from rich.segment import Segment
from rich.style import Style
from textual import events
from textual.geometry import Region
from textual.message import Message
from textual.strip import Strip
from textual.widget import Widget

from referee.i18n.language import _
from referee.tui.styles import STYLES, Row, fit, row, styled
from referee.tui.themes import THEMES


class Page(NamedTuple):
    title: str | None  # With None, it has no heading.
    rows: Sequence[Row]
    keep: int | None = None  # A row to keep in view.
    pinned: int = 0  # Rows at the top that do not scroll.

    @property
    def title_rows(self) -> int:
        return 0 if self.title is None else 1


class Pane(Widget):
    """A subclass says what to show in `page`, and calls `redraw` when that may have changed."""

    ALLOW_SELECT = False
    scroll_key = ""  # Named in the title when there is more to see.

    class Picked(Message):
        """A row with this key was clicked."""

        def __init__(self, pane: "Pane", key: str | int) -> None:
            super().__init__()
            self.pane, self.key = pane, key

    def __init__(self, id: str | None = None) -> None:
        super().__init__(id=id)
        self.top = 0
        self._page = Page(None, ())
        self._shown: list[Row] = []

    def page(self, width: int, height: int) -> Page:
        """What to show in this much room, the title's row included."""
        raise NotImplementedError

    def redraw(self) -> None:
        width, height = self.size
        if width and height:
            page = self.page(width, height)
            if page.keep is not None and page.keep != self._page.keep:
                room = self._room(page)
                self.top = max(min(self.top, page.keep - page.pinned), page.keep - page.pinned - room + 1)
            self._page = page
            self._cut()

    def scroll_rows(self, rows: int) -> None:
        self.top += rows
        self._cut()

    def scroll_round(self) -> None:
        """Down a few rows, or from the end back to the top: one key shows it all."""
        top = self.top
        self.scroll_rows(3)
        if self.top == top:
            self.scroll_rows(-top)

    def render_line(self, y: int) -> Strip:
        spans = self._shown[y].spans if y < len(self._shown) else ()
        styles = _theme_styles(self.app.theme)
        segments = [Segment(span.text, styles[span.style]) for span in spans]
        return Strip(segments).simplify().adjust_cell_length(self.size.width).apply_style(self.rich_style)

    def on_resize(self) -> None:
        self._page = self._page._replace(keep=None)
        self.redraw()

    def on_click(self, event: events.Click) -> None:
        if event.y < len(self._shown) and (key := self._shown[event.y].key) is not None:
            self.post_message(self.Picked(self, key))

    def on_mouse_scroll_up(self) -> None:
        self.scroll_rows(-2)

    def on_mouse_scroll_down(self) -> None:
        self.scroll_rows(2)

    def _room(self, page: Page) -> int:
        """How many of the rows that scroll are in view."""
        return self.size.height - page.title_rows - page.pinned

    def _cut(self) -> None:
        """Take the rows that are in view, and paint those that have changed."""
        page, room = self._page, self._room(self._page)
        hidden = max(0, len(page.rows) - page.pinned - room)
        self.top = max(0, min(self.top, hidden))
        start = page.pinned + self.top
        shown = [*page.rows[: page.pinned], *page.rows[start : start + room]]
        if page.title is not None:
            shown.insert(0, heading(page.title, self.size.width, self._scroll_note(page.title, hidden)))
        width = self.size.width
        changed = [
            Region(0, y, width, 1)
            for y, (old, new) in enumerate(zip_longest(self._shown, shown))
            if old != new
        ]
        self._shown = shown
        if changed:
            self.refresh(*changed)

    def _scroll_note(self, title: str, hidden: int) -> str:
        """The key that shows the rest; or, with no key or no room, how many rows are above and below."""
        if hidden and self.scroll_key:
            words = (_("{key}: more") if self.top < hidden else _("{key}: top")).format(key=self.scroll_key)
            if cell_len(title + words) + 6 <= self.size.width:
                return words
        counts = [f"{arrow}{count}" for arrow, count in (("↑", self.top), ("↓", hidden - self.top)) if count]
        return " ".join([self.scroll_key, *counts]).strip() if counts else ""


@cache
def _theme_styles(theme_name: str) -> dict[str, Style]:
    """The named styles, with the colors that this theme gives their variables."""
    theme = next(theme for theme in THEMES.values() if theme.name == theme_name)
    variables = theme.to_color_system().generate() | theme.variables
    # Textual's own `parse_style` reads all the variables anew for each style, which delays the first frame.
    return {
        name: Style.parse(re.sub(r"\$([\w-]+)", lambda found: variables[found[1]], style))
        for name, style in STYLES.items()
    }


def heading(title: str, width: int, note: str = "") -> Row:
    """A rule across the width, with the title on its left and the note on its right."""
    note = f" {note} " if note else ""
    title = f" {fit(title, width - 4 - cell_len(note)).rstrip()} " if title else ""
    line = "─" * (width - 2 - cell_len(title + note))
    return row(
        styled("─", "rule"),
        styled(title, "title"),
        styled(line, "rule"),
        styled(note, "key"),
        styled("─", "rule"),
    )
