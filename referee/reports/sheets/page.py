"""Laying out a record sheet on its page."""

from functools import partial
from pathlib import Path

from referee.errors import Notice, notice
from referee.i18n import terms
from referee.i18n.language import _
from referee.reports.figure import Box, Point
from referee.reports.sheets import critical_table
from referee.reports.sheets.bundle import Bundle
from referee.reports.sheets.diagram import Diagram
from referee.reports.sheets.grid import GAP, HEADING, heading, padded, split, strip, tables
from referee.reports.sheets.pen import BLACK, DARK, GRAY, PALE, SMALLEST, WHITE, Panel, Pen
from referee.reports.sheets.summary import force_summary
from referee.reports.sheets.weapons import SPACINGS, armament
from referee.views.play_aids import Columns
from referee.views.sheet import Fact, Sheet

MARGIN = 25  # In points: more than a home printer leaves blank.
_MIDDLE_SHARES = (4, 3.15)  # Of the diagram and the weapons.
_NOTE_LINE = 15
_TURNS = 14


def print_bundle(bundle: Bundle, size: Point, font: Path | None) -> tuple[bytes, list[Notice]]:
    """The PDF, with pages of this size in points, and the warnings."""
    pen = Pen(size, bundle.title or _("Record sheets"), font)
    box = Box(MARGIN, MARGIN, size[0] - 2 * MARGIN, size[1] - 2 * MARGIN)
    for sheet in bundle.sheets:
        with pen.page():
            _sheet(pen, sheet, box)
    if bundle.roster:
        with pen.page():
            pen.fit(partial(force_summary, pen, bundle.roster, bundle.sheets), box)
    warnings = [notice("export_missing_letters", letters=" ".join(pen.missing))] if pen.missing else []
    return pen.finish(), warnings


def _sheet(pen: Pen, sheet: Sheet, box: Box) -> None:
    """The head and the foot take what they need; the diagram and the weapons share the rest."""
    top = box.top + _head(pen, sheet, box) + GAP
    bottom = box.bottom - pen.height_of(partial(_footer, pen, sheet), box.width)
    _footer(pen, sheet, box._replace(top=bottom))
    tables_scale, weapons_scale = (1, 1) if sheet.mech.has_structure else (1.25, 1.12)
    width = split(box, _MIDDLE_SHARES, gap=2 * GAP)[1].width
    needs = [pen.height_of(partial(armament, pen, sheet, each), width, weapons_scale) for each in SPACINGS]
    foot = [(panel, pen.height_of(panel, box.width, tables_scale)) for panel in _foot(pen, sheet)]
    if needs[-1] > bottom - top - sum(height + GAP for _panel, height in foot):
        del foot[0]  # Its weapons matter more than the tables, which any other sheet has.
    for panel, height in foot:
        pen.fit(panel, Box(box.left, bottom - height, box.width, height), tables_scale)
        bottom -= height + GAP
    left, right = split(Box(box.left, top, box.width, bottom - top), _MIDDLE_SHARES, gap=2 * GAP)
    Diagram(pen, sheet.mech, left).draw()
    spacing = next((s for s, need in zip(SPACINGS, needs, strict=True) if need <= right.height), SPACINGS[-1])
    taken = pen.fit(partial(armament, pen, sheet, spacing), right, weapons_scale) + 2 * GAP
    _notes(pen, strip(right, taken, right.height - taken))


def _foot(pen: Pen, sheet: Sheet) -> list[Panel]:
    """From the bottom up."""
    panels: list[Panel] = [partial(_aids, pen, sheet.play_aids)]
    if sheet.heat:
        panels.append(partial(critical_table.heat_scale, pen, sheet.heat))
    if sheet.slots:
        return [*panels, partial(critical_table.slot_table, pen, sheet)]
    return [*panels, partial(_turn_record, pen)]


def _head(pen: Pen, sheet: Sheet, box: Box) -> float:
    title = strip(box, 0, 21)
    if tag := sheet.tag:
        badge = title._replace(width=min(pen.width_of(tag, 13, bold=True) + 14, 110))
        pen.shape(badge.corners, BLACK)
        pen.text(padded(badge, 5), tag, 13, bold=True, align="center", shade=WHITE)
        title = title._replace(left=badge.right + 7, width=title.width - badge.width - 7)
    pen.text(title, sheet.mech.name, 18, bold=True)
    down = 21.0
    if sheet.construction:
        down += pen.paragraph(strip(box, down, 0), " · ".join(sheet.construction), 7, shade=DARK)
    _names(pen, sheet.names, strip(box, down + 1, 13))
    _numbers(pen, sheet, strip(box, down + 17, 25))
    down += 42
    if statements := " ".join(sheet.statements):
        words = padded(strip(box, down + 6, 0), 5)
        height = pen.height_of(lambda room: pen.paragraph(room, statements, 8, bold=True), words.width) + 4
        pen.shape(strip(box, down + 4, height).corners, BLACK)
        pen.paragraph(words, statements, 8, bold=True, shade=WHITE)
        down += 4 + height
    return down


def _names(pen: Pen, names: tuple[Fact, ...], box: Box) -> None:
    """A long name takes room from the short ones; a missing one leaves a line to write on."""
    labels = [pen.width_of(name.label.upper(), 6) + 4 for name in names]
    values = [max(110, pen.width_of(name.value, 9.5)) for name in names]
    each = (box.width - sum(labels) - 2 * GAP * (len(names) - 1)) / sum(values)
    cells = split(box, [label + value * each for label, value in zip(labels, values, strict=True)], 2 * GAP)
    for cell, name, label in zip(cells, names, labels, strict=True):
        pen.text(cell, name.label.upper(), 6, shade=DARK)
        room = cell._replace(left=cell.left + label, width=cell.width - label)
        pen.text(room, name.value, 9.5)
        pen.rule(room.left, room.bottom, room.width, line=0.4, shade=GRAY)


def _numbers(pen: Pen, sheet: Sheet, box: Box) -> None:
    shares = [1.0] * len(sheet.numbers)
    if sheet.wounds:
        shares.append(2.6)
    cells = split(box, shares, gap=3)
    for cell, (label, value, note) in zip(cells, sheet.numbers, strict=False):
        pen.shape(cell.corners, PALE)
        pen.text(padded(strip(cell, 1.5, 8), 2), label, 6, align="center")
        line = padded(strip(cell, 9.5, 14), 2)
        half, aside = split(line, [1, 1], gap=2)
        pen.text(half if note else line, value, 12, bold=True, align="right" if note else "center")
        pen.text(strip(aside, 2, 14), note, 6.5)
    if sheet.wounds:
        pen.shape(cells[-1].corners, PALE)
        critical_table.wounds(pen, sheet.wounds, cells[-1])


def _aids(pen: Pen, columns: Columns, box: Box) -> float:
    boxes = split(box, [column.share for column in columns], gap=GAP)
    return max(tables(pen, column.tables, room) for column, room in zip(columns, boxes, strict=True))


def _turn_record(pen: Pen, box: Box) -> float:
    """Room to pencil in each turn's move, which both sides' shots depend on."""
    down = heading(pen, box, _("Turn record")) + 1
    for title in (_("Turn"), _("Kind of move"), _("Hexes moved"), _("Target")):
        label, *cells = split(strip(box, down, 12), [2.6] + [1] * _TURNS)
        pen.text(padded(label), title, 6.2)
        for cell in cells:
            pen.shape(cell.corners, line=0.3)
        down += label.height
    return down + GAP / 2


def _notes(pen: Pen, box: Box) -> None:
    lines = int((box.height - HEADING) / _NOTE_LINE)
    if lines >= 2:
        heading(pen, box, _("Notes"))
        for line in range(1, lines + 1):
            pen.rule(box.left, box.top + HEADING + line * _NOTE_LINE, box.width, line=0.3, shade=GRAY)


def _footer(pen: Pen, sheet: Sheet, box: Box) -> float:
    text = " ".join([terms.capital(sheet.rule_set) + ".", *sheet.house_rules])
    return 2 + pen.paragraph(strip(box, 2, 0), text, SMALLEST, shade=DARK)
