"""Panes of plain words: the title bar, messages, and longer text."""

from collections.abc import Callable, Sequence

from rich.cells import cell_len

from referee.i18n.language import _
from referee.tui.panes.pane import Page, Pane
from referee.tui.styles import Row, fit, paragraph, row, styled, wrap


class TitleBar(Pane):
    DEFAULT_CSS = "TitleBar { height: 1; }"
    _texts = ("", "")

    def show(self, left: str, right: str) -> None:
        self._texts = left, right
        self.redraw()

    def page(self, width: int, height: int) -> Page:
        left, right = self._texts
        if width < 80 or self.app.size.height < 24:
            right = _("needs 80x24")
        return Page(None, [row(styled(f" {fit(left, width - cell_len(right) - 3)} {right} ", "bar"))])


class Saying(Pane):
    """One row, or up to `most` when the words need them."""

    DEFAULT_CSS = "Saying { height: 1; }"

    def __init__(self, id: str, most: int) -> None:
        super().__init__(id)
        self.text, self._style, self._most, self._whole, self._height = "", "plain", most, True, 1

    def say(self, text: str, style: str = "plain", whole: bool = True) -> None:
        """Unless it must be read `whole`, it is cut to one row, so that the screen stays still."""
        self.text, self._style, self._whole = text, style, whole
        self.redraw()

    def page(self, width: int, height: int) -> Page:
        lines, most = wrap(self.text, width - 1), self._most if self._whole else 1
        if len(lines) > most:
            lines[most - 1 :] = [fit(" ".join(lines[most - 1 :]), width - 1)]
        if len(lines) != self._height:
            self.styles.height = self._height = len(lines)
        return Page(None, [row(" ", styled(line, self._style)) for line in lines])


class Text(Pane):
    """Rows made by a function of the width."""

    def __init__(self, id: str | None = None, grow: int = 0) -> None:
        """With `grow`, it takes the height that it needs, up to that many rows."""
        super().__init__(id)
        self._title: str | None = None
        self._make: Callable[[int], Sequence[Row]] = lambda width: ()
        self._grow = grow

    def show(self, title: str | None, make: Callable[[int], Sequence[Row]]) -> None:
        self._title, self._make, self.top = title, make, 0
        self.redraw()

    def say(self, texts: Sequence[tuple[str, str]], title: str | None = None) -> None:
        """Paragraphs, each with its style."""
        self.show(
            title, lambda width: [line for text, style in texts for line in paragraph(text, width, style)]
        )

    def page(self, width: int, height: int) -> Page:
        rows = self._make(width)
        if self._grow:
            self.styles.height = max(1, min(self._grow, len(rows) + (self._title is not None)))
        return Page(self._title, rows)
