"""The column beside the diagram: weapons, ammunition and other equipment."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from referee.i18n import terms
from referee.i18n.language import _, pgettext
from referee.i18n.terms import capital, term
from referee.reports.figure import Box
from referee.reports.sheets.grid import GAP, cross_out, heading, padded, split, strip
from referee.reports.sheets.pen import DARK, GRAY, PALE, SMALLEST, Pen
from referee.views.sheet import Sheet
from referee.views.weapon_table import WeaponRow, merged
from referee.views.weapons import AmmoView

_SHOT = 8.4  # From one shot's box to the next.
_SMALL_SHOT = 6.8  # For a machine gun's hundreds.
_MANY_SHOTS = 60


class Spacing(NamedTuple):
    """How closely the column is set."""

    row: float
    size: float
    most_boxes: int  # A bin with more shots gets a line to write on, and shares its row with another.
    merges: bool = False  # Weapons that are alike share a row.


# The first that fits is used.
SPACINGS = (
    Spacing(10.5, 7.2, 400),
    Spacing(9, 6.8, _MANY_SHOTS),
    Spacing(8, 6.4, 25),
    Spacing(8, 6.4, 0),
    Spacing(7.4, SMALLEST, 0, merges=True),
)


def armament(pen: Pen, sheet: Sheet, spacing: Spacing, box: Box) -> float:
    """Draw it from the top of the box, and return the height that it took."""
    down = _weapons(pen, sheet, spacing, box)
    if sheet.ammunition:
        down += GAP + heading(pen, strip(box, down + GAP, 0), term(terms.WORKS, "ammo"))
        down += _bins(pen, sheet.ammunition, spacing, strip(box, down, 0))
    if others := sheet.mech.unrefereed:
        down += GAP + heading(pen, strip(box, down + GAP, 0), _("Equipment left to the referee"))
        down += pen.paragraph(strip(box, down, 0), ", ".join(others), spacing.size)
    return down


def _columns(sheet: Sheet, spacing: Spacing) -> dict[str, tuple[str, float]]:
    """The heading and the width of each column that the sheet has, by the name of its field in a row."""
    columns = {
        "number": ("", 19.0 if spacing.merges else 11.0),
        "name": (_("Weapon"), 68),
        "location": (_("Loc."), 22),
    }
    if sheet.heat:
        columns["heat"] = pgettext("narrow column", "Heat"), 16
    columns["damage"] = _("Dmg"), 24
    if any(row.modifier for row in sheet.weapons):
        by_bracket = any("/" in row.modifier for row in sheet.weapons)
        columns["modifier"] = pgettext("narrow column", "Mod."), 26 if by_bracket else 16
    if sheet.uses_minimum_range:
        columns["minimum"] = _("Min."), 14
    return columns


def _weapons(pen: Pen, sheet: Sheet, spacing: Spacing, box: Box) -> float:
    down, columns = heading(pen, box, _("Weapons")), _columns(sheet, spacing)
    if not sheet.weapons:
        return down + pen.paragraph(
            strip(box, down, 0), " ".join([_("None."), *sheet.weapon_notes]), spacing.size
        )
    titles, widths = zip(*columns.values(), *((capital(name), 24) for name in sheet.brackets), strict=True)
    line = strip(box, down, 9)
    pen.shape(line.corners, PALE)
    for index, (title, cell) in enumerate(zip(titles, split(line, widths), strict=True)):
        pen.text(padded(cell), title, SMALLEST, bold=True, align="left" if index == 1 else "center")
    down += line.height
    for row in merged(sheet.weapons) if spacing.merges else sheet.weapons:
        line = strip(box, down, spacing.row)
        cells = [padded(cell) for cell in split(line, widths)]
        _weapon(pen, row, spacing.size, dict(zip(columns, cells, strict=False)), cells[len(columns) :])
        pen.rule(box.left, line.bottom, box.width, line=0.3, shade=GRAY)
        down += spacing.row
    if sheet.weapon_notes:
        down += 1.5 + pen.paragraph(
            strip(box, down + 1.5, 0), " ".join(sheet.weapon_notes), SMALLEST, shade=DARK
        )
    return down


def _weapon(pen: Pen, row: WeaponRow, size: float, cells: dict[str, Box], ranges: list[Box]) -> None:
    texts = row._asdict() | ({} if row.location else {"name": f"↳ {row.name}"})
    for name, cell in cells.items():
        bold = name == "damage" and not row.fault
        pen.text(cell, texts[name], size, bold, align="left" if name == "name" else "center")
    if row.fault:
        left = cells["name"].left
        cross_out(pen, cells["name"]._replace(width=ranges[0].left - left - 2))
        room = ranges[0]._replace(width=ranges[-1].right - ranges[0].left)
        pen.text(room, row.fault.upper(), 6.2, bold=True, align="center")
    else:
        for cell, bracket in zip(ranges, row.brackets, strict=True):
            pen.text(cell, bracket, size, align="center")


def _bins(pen: Pen, bins: Sequence[AmmoView], spacing: Spacing, box: Box) -> float:
    down, written = 0.0, [bin for bin in bins if max(bin.left, bin.full) > spacing.most_boxes]
    for bin in bins:
        if bin not in written:
            down += _bin_with_boxes(pen, bin, spacing, strip(box, down, spacing.row))
    for first in range(0, len(written), 2):
        halves = split(strip(box, down, spacing.row), [1, 1], gap=GAP)
        for bin, half in zip(written[first : first + 2], halves, strict=False):
            label, blank = split(half, [6, 1], gap=2)
            _bin_label(pen, bin, spacing.size, label)
            pen.rule(blank.left, blank.bottom - 1, blank.width, line=0.4)
        down += spacing.row
    return down


def _bin_label(pen: Pen, bin: AmmoView, size: float, box: Box) -> None:
    left = _("lost") if bin.lost else f"{bin.left}/{bin.full}"
    room = box._replace(width=box.width - pen.width_of(left, size, bold=True) - 3)
    width = pen.text(room, bin.name, size)
    if bin.lost:
        cross_out(pen, room._replace(width=width))
    pen.text(box, left, size, bold=True, align="right")


def _bin_with_boxes(pen: Pen, bin: AmmoView, spacing: Spacing, line: Box) -> float:
    """Few shots go beside the name, and many below it."""
    label, beside = split(line, [100, 135], gap=3)
    _bin_label(pen, bin, spacing.size, label)
    shots = max(bin.left, bin.full)
    pitch, room = min(_SHOT, spacing.row - 0.6), beside
    if shots > _MANY_SHOTS:
        pitch, room = _SMALL_SHOT, strip(line, line.height, 0)
    five = 5.3 * pitch
    columns = 5 * max(1, int((room.width + 0.3 * pitch) / five))
    for index in range(shots):
        row, column = divmod(index, columns)
        x = room.left + column // 5 * five + (column % 5 + 0.5) * pitch
        pen.pip(
            (x, room.top + 0.7 + (row + 0.5) * pitch), 0.88 * pitch, index < shots - bin.left, square=True
        )
    return max(line.height, room.top - line.top + ceil(shots / columns) * pitch + 1.5)
