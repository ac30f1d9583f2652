"""Rows of styled text for the drawn panes. Color only ever repeats what the words or marks say."""

from collections.abc import Iterable
from typing import NamedTuple

from rich.cells import cell_len, chop_cells, set_cell_size
from textual.content import Content

# Each $variable is looked up in the current theme (themes.py) when a row is painted.
STYLES = {
    "plain": "",
    "bold": "bold",
    "dim": "$muted",
    "rule": "$lines",
    "title": "bold $primary",
    "turn": "bold $primary",
    "key": "bold $accent",
    "need": "bold $question",
    "good": "$success",
    "mark": "bold $warning",
    "notice": "$warning",
    "note": "italic $secondary",
    "loss": "bold $error",
    "cursor": "bold $background on $foreground",
    "bar": "bold $on-fill on $title-bar",
    "whole": "$on-fill on $armor-whole",
    "worn": "$on-fill on $armor-worn",
    "thin": "$on-fill on $armor-thin",
    "gone": "$muted on $armor-gone",
    "light": "$on-woods on $light-woods",
    "heavy": "$on-woods on $heavy-woods",
    "water": "$on-water on $water",
    "hill": "$on-hill on $hill",
    "side0": "bold $background on $side-0",
    "side1": "bold $background on $side-1",
    "side2": "bold $background on $side-2",
    "side3": "bold $background on $side-3",
}


class Span(NamedTuple):
    """Plain text, never read as markup, and the name of its style in STYLES."""

    text: str
    style: str = "plain"


class Row(NamedTuple):
    spans: tuple[Span, ...] = ()
    key: str | int | None = None  # What a click on the row means.


def styled(text: str, style: str = "plain") -> Span:
    return Span(text, style)


def row(*parts: str | Span, key: str | int | None = None) -> Row:
    return Row(tuple(Span(part) if isinstance(part, str) else part for part in parts), key)


def as_content(rows: Iterable[Row]) -> Content:
    """The rows as text for one of Textual's own widgets."""
    lines = (Content.assemble(*((span.text, STYLES[span.style]) for span in row.spans)) for row in rows)
    return Content("\n").join(lines)


def fit(text: str, width: int) -> str:
    """Padded or cut to a width."""
    if cell_len(text) > width > 0:
        return set_cell_size(text, width - 1) + "…"
    return set_cell_size(text, max(width, 0))


def centered(text: str, width: int) -> str:
    return fit(" " * max(0, (width - cell_len(text)) // 2) + text, width)


def wrap(text: str, width: int) -> list[str]:
    """A no-break space keeps words together, and comes out as a plain one."""
    width = max(width, 8)
    if cell_len(text) <= width and "\n" not in text:
        return [text.replace("\xa0", " ")]
    lines: list[str] = []
    for paragraph in text.split("\n"):
        line = ""
        for word in (piece for whole in paragraph.split(" ") for piece in chop_cells(whole, width)):
            if line and cell_len(line) + 1 + cell_len(word) > width:
                lines.append(line)
                line = ""
            line = f"{line} {word}" if line else word
        lines.append(line)
    return [line.replace("\xa0", " ") for line in lines]


def paragraph(text: str, width: int, style: str = "plain") -> list[Row]:
    """With a margin of one on the left."""
    return [row(" ", styled(line, style)) for line in wrap(text, width - 1)]


def paragraphs(texts: Iterable[str], width: int, style: str = "plain") -> list[Row]:
    return [line for text in texts for line in paragraph(text, width, style)]


def bar(share: float, width: int) -> tuple[Span, Span]:
    """A gauge. It is never full unless `share` is 1, and never empty unless it is 0."""
    if share >= 1:
        filled = width
    elif share > 0:
        filled = max(1, min(width - 1, round(share * width)))
    else:
        filled = 0
    if share > 0.66:
        style = "good"
    elif share > 0.33:
        style = "notice"
    else:
        style = "loss"
    return styled("■" * filled, style), styled("·" * (width - filled), "rule")
