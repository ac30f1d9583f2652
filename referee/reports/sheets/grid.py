"""Headings and ruled tables, as every part of a page draws them."""

from collections.abc import Sequence
from itertools import accumulate

from referee.reports.figure import Box
from referee.reports.sheets.pen import DARK, GRAY, PALE, SMALLEST, Pen
from referee.views.tables import Row, RuleTable

HEADING = 11
GAP = 6
_TABLE_ROW = 8.0


def split(box: Box, shares: Sequence[float], gap: float = 0) -> list[Box]:
    """Boxes side by side."""
    unit = (box.width - gap * (len(shares) - 1)) / sum(shares)
    lefts = accumulate((share * unit + gap for share in shares), initial=box.left)
    return [Box(left, box.top, share * unit, box.height) for left, share in zip(lefts, shares, strict=False)]


def strip(box: Box, down: float, height: float) -> Box:
    """The box's full width, so far below its top."""
    return Box(box.left, box.top + down, box.width, height)


def padded(box: Box, margin: float = 1) -> Box:
    return Box(box.left + margin, box.top, box.width - 2 * margin, box.height)


def heading(pen: Pen, box: Box, title: str, remark: str = "") -> float:
    """Draw it at the top of the box, and return the height that it took."""
    line = strip(box, 0, HEADING - 2)
    taken = pen.text(line, title.upper(), 6.8, bold=True) + GAP
    pen.text(line._replace(left=box.left + taken, width=box.width - taken), remark, 6, align="right")
    pen.rule(box.left, line.bottom + 0.5, box.width, line=0.9)
    return HEADING


def cross_out(pen: Pen, box: Box) -> None:
    pen.rule(box.left, box.middle[1], box.width, line=0.7)


def tables(pen: Pen, column: Sequence[RuleTable], box: Box) -> float:
    """Draw them one below another, and return the height that they took."""
    down = 0.0
    for table in column:
        if table.title:
            down += heading(pen, strip(box, down, 0), table.title)
        rows = (table.head, *table.rows) if table.head else table.rows
        for index, row in enumerate(rows):
            line, is_head = strip(box, down, _TABLE_ROW), bool(table.head) and not index
            if is_head:
                pen.shape(line.corners, PALE)
            else:
                pen.rule(box.left, line.bottom, box.width, line=0.3, shade=GRAY)
            label, *cells = split(line, _shares(pen, table, row, box.width))
            pen.text(padded(label), row[0], 6.2, bold=is_head)
            for cell, text in zip(cells, row[1:], strict=True):
                pen.text(padded(cell), text, 6.2, bold=is_head, align="center" if table.head else "right")
            down += _TABLE_ROW
        if table.note:
            down += 1 + pen.paragraph(strip(box, down + 1, 0), table.note, SMALLEST, shade=DARK)
        down += 3
    return down - 3


def _shares(pen: Pen, table: RuleTable, row: Row, width: float) -> list[float]:
    """With no head to line up under, a label takes all the room that its figure leaves."""
    if table.head:
        return [table.label_share] + [(1 - table.label_share) / (len(row) - 1)] * (len(row) - 1)
    figure = pen.width_of(row[1], 6.2) + 3
    return [width - figure, figure]
