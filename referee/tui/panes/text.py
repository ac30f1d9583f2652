"""Panes of plain words: the title bar, messages, and longer text."""

from collections.abc import Callable, Sequence

from rich.cells import cell_len

from referee.i18n.language import _
from referee.tui.panes.pane import Page, Pane
from referee.tui.styles import Row, fit, paragraph, row, styled, wrap


class TitleBar(Pane):
    DEFAULT_CSS = "TitleBar { height: 1; }"
    left = right = subject = detail = warning = ""

    def show(self, left: str, right: str, subject: str = "", detail: str = "") -> None:
        """`subject` goes before `left`, and `detail` before `right`. They give way if there is no room."""
        self.left, self.right, self.subject, self.detail = left, right, subject, detail
        self.redraw()

    def warn(self, warning: str) -> None:
        """Show this on the right in place of the usual words, until it is replaced by ""."""
        if warning != self.warning:
            self.warning = warning
            self.redraw()

    def page(self, width: int, height: int) -> Page:
        left, right = _dotted(self.subject, self.left), _dotted(self.detail, self.right)
        if cell_len(left + right) > width - 3:
            right = self.right
        right = self.warning or right
        if width < 80 or self.app.size.height < 24:
            right = _("needs 80x24")
        room = width - cell_len(right) - 3
        if (excess := cell_len(left) - room) > 0:
            left = _dotted(fit(self.subject, cell_len(self.subject) - excess), self.left)
        return Page(None, [row(styled(f" {fit(left, room)} {right} ", "bar"))])


def _dotted(*parts: str) -> str:
    return " · ".join(filter(None, parts))


class MessageLine(Pane):
    """One row, or up to `max_rows` when the words need them."""

    DEFAULT_CSS = "MessageLine { height: 1; }"

    def __init__(self, id: str, max_rows: int) -> None:
        super().__init__(id)
        self.max_rows = max_rows
        self.text, self.style_name, self.whole, self.row_count = "", "plain", True, 1

    def say(self, text: str, style: str = "plain", whole: bool = True) -> None:
        """Unless it must be read `whole`, it is cut to one row, so that the screen stays still."""
        self.text, self.style_name, self.whole = text, style, whole
        self.redraw()

    def page(self, width: int, height: int) -> Page:
        lines, limit = wrap(self.text, width - 1), self.max_rows if self.whole else 1
        if len(lines) > limit:
            lines[limit - 1 :] = [fit(" ".join(lines[limit - 1 :]), width - 1)]
        if len(lines) != self.row_count:
            self.styles.height = self.row_count = len(lines)
        return Page(None, [row(" ", styled(line, self.style_name)) for line in lines])


class Text(Pane):
    """Rows made by a function of the width."""

    def __init__(self, id: str | None = None, grow: int = 0) -> None:
        """With `grow`, it takes the height that it needs, up to that many rows."""
        super().__init__(id)
        self.title: str | None = None
        self.make_rows: Callable[[int], Sequence[Row]] = lambda width: ()
        self.grow = grow

    def show(self, title: str | None, make_rows: Callable[[int], Sequence[Row]]) -> None:
        self.title, self.make_rows, self.top = title, make_rows, 0
        self.redraw()

    def say(self, texts: Sequence[tuple[str, str]], title: str | None = None) -> None:
        """Show paragraphs, each with its style."""
        self.show(
            title, lambda width: [line for text, style in texts for line in paragraph(text, width, style)]
        )

    def page(self, width: int, height: int) -> Page:
        page = Page(self.title, self.make_rows(width))
        if self.grow:
            self.styles.height = max(1, min(self.grow, page.title_rows + len(page.rows)))
        return page
