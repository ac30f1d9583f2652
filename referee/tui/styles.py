"""Styled text for the panes. Color only ever repeats what the words or marks say."""

from collections.abc import Iterable
from typing import NamedTuple

from rich.cells import cell_len, chop_cells, set_cell_size
from rich.segment import Segment
from rich.style import Style

STYLES = {
    name: Style.parse(style)
    for name, style in {
        "plain": "none",
        "bold": "bold",
        "dim": "#8b95a5",
        "rule": "#4b5566",
        "title": "bold #8fc1ff",
        "turn": "bold #8fc1ff",
        "key": "bold #ffc15e",
        "need": "bold #ffe2a8",
        "good": "#7fd88f",
        "mark": "bold #ffc15e",
        "notice": "#ffc15e",
        "note": "italic #d2b3ff",
        "loss": "bold #ff8080",
        "cursor": "reverse",
        "bar": "bold #ffffff on #24405f",
        "whole": "#ffffff on #27553a",
        "worn": "#ffffff on #6b5a1c",
        "thin": "#ffffff on #8a3030",
        "gone": "#aab2bf on #30343c",
        "light": "#b5e8a5 on #244a26",
        "heavy": "#b5e8a5 on #11330f",
        "water": "#a9d4ff on #1b3a66",
        "hill": "#d9c7a0 on #453a26",
        "side0": "bold #000000 on #8fc1ff",
        "side1": "bold #000000 on #ff9d8a",
        "side2": "bold #000000 on #ffe08a",
        "side3": "bold #000000 on #d2b3ff",
    }.items()
}


class Row(NamedTuple):
    segments: tuple[Segment, ...] = ()
    key: str | int | None = None  # What a click on the row means.


def styled(text: str, style: str = "plain") -> Segment:
    return Segment(text, STYLES[style])


def row(*parts: str | Segment, key: str | int | None = None) -> Row:
    return Row(tuple(styled(part) if isinstance(part, str) else part for part in parts), key)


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


def bar(share: float, width: int) -> tuple[Segment, Segment]:
    """Never full unless whole, and never empty unless nothing is left."""
    filled = width if share >= 1 else max(int(share > 0), min(width - 1, round(share * width)))
    return styled("■" * filled, "good" if share > 0.66 else "notice" if share > 0.33 else "loss"), styled(
        "·" * (width - filled), "rule"
    )
