"""The column beside the diagram: weapons, ammunition and other equipment."""

from math import ceil

from referee.i18n import terms
from referee.i18n.language import _, pgettext
from referee.i18n.terms import capital, term
from referee.reports.figure import Box
from referee.reports.sheets.grid import GAP, heading, padded, split, strip, struck_out
from referee.reports.sheets.pen import DARK, GRAY, PALE, Pen
from referee.reports.sheets.sheet import AmmoRow, Sheet, WeaponRow
from referee.rules.editions.standard import STANDARD

_ROW = 10.5
_SIZE = 7.2
_SHOT = 8.4  # From one shot's box to the next.
_SMALL_SHOT = 6.8  # For a machine gun's hundreds.
_MANY_SHOTS = 60


def armament(pen: Pen, sheet: Sheet, box: Box) -> float:
    down = _weapons(pen, sheet, box)
    if bins := sheet.ammunition():
        down += GAP + heading(pen, strip(box, down + GAP, 0), term(terms.WORKS, "ammo"))
        for bin in bins:
            down += _bin(pen, bin, strip(box, down, 0))
    if others := sheet.mech.design.unrefereed:
        down += GAP + heading(pen, strip(box, down + GAP, 0), _("Equipment left to the referee"))
        down += pen.paragraph(strip(box, down, 0), ", ".join(others), _SIZE)
    return down


def _columns(sheet: Sheet) -> dict[str, tuple[str, float]]:
    """The heading and the width of each column that these rules need."""
    columns = {"number": ("", 11.0), "name": (_("Weapon"), 64), "location": (_("Loc."), 24)}
    columns |= {"heat": (pgettext("narrow column", "Heat"), 17)} if sheet.rules.heat else {}
    columns |= {"damage": (_("Dmg"), 24)}
    columns |= {"minimum": (_("Min."), 16)} if sheet.rules.minimum_range else {}
    return columns | {name: (capital(term(terms.BRACKETS, name)), 25) for name in STANDARD.range_modifiers}


def _weapons(pen: Pen, sheet: Sheet, box: Box) -> float:
    down, rows, columns = heading(pen, box, _("Weapons")), sheet.weapons(), _columns(sheet)
    if not rows:
        return down + pen.paragraph(strip(box, down, 0), _("None."), _SIZE)

    def cells(line: Box) -> dict[str, Box]:
        return dict(
            zip(columns, map(padded, split(line, [w for _title, w in columns.values()])), strict=True)
        )

    line = strip(box, down, 9)
    pen.shape(line.corners, PALE)
    for name, cell in cells(line).items():
        pen.text(cell, columns[name][0], 5.8, bold=True, align="left" if name == "name" else "center")
    down += line.height
    for row in rows:
        line = strip(box, down, _ROW)
        _weapon(pen, row, cells(line))
        pen.rule(box.left, line.bottom, box.width, line=0.3, shade=GRAY)
        down += _ROW
    for note in sheet.missile_notes():
        down += 1 + pen.paragraph(strip(box, down + 1.5, 0), note, 5.8, shade=DARK)
    return down


def _weapon(pen: Pen, row: WeaponRow, cells: dict[str, Box]) -> None:
    ranges = [cells.pop(name) for name in STANDARD.range_modifiers]
    for name, cell in cells.items():
        bold = name == "damage" and not row.fault
        pen.text(cell, str(getattr(row, name)), _SIZE, bold, align="left" if name == "name" else "center")
    if row.fault:
        left = cells["name"].left
        struck_out(pen, cells["name"]._replace(width=ranges[0].left - left - 2))
        room = ranges[0]._replace(width=ranges[-1].right - ranges[0].left)
        pen.text(room, row.fault.upper(), 6.2, bold=True, align="center")
    else:
        for cell, bracket in zip(ranges, row.brackets, strict=True):
            pen.text(cell, bracket, _SIZE, align="center")


def _bin(pen: Pen, bin: AmmoRow, box: Box) -> float:
    """Few shots go beside the name, and many below it."""
    name, count, beside = split(strip(box, 0, _ROW), [58, 26, 140], gap=3)
    width = pen.text(name, bin.name, _SIZE)
    if bin.lost:
        struck_out(pen, name._replace(width=width))
    pen.text(count, _("lost") if bin.lost else f"{bin.left}/{bin.full}", _SIZE, bold=True, align="right")
    shots = max(bin.left, bin.full)
    many = shots > _MANY_SHOTS
    pitch, room = (_SMALL_SHOT, strip(box, _ROW, 0)) if many else (_SHOT, beside)
    five = 5.3 * pitch
    columns = 5 * max(1, int((room.width + 0.3 * pitch) / five))
    for index in range(shots):
        row, column = divmod(index, columns)
        x = room.left + column // 5 * five + (column % 5 + 0.5) * pitch
        pen.pip(
            (x, room.top + 0.7 + (row + 0.5) * pitch), 0.88 * pitch, index < shots - bin.left, square=True
        )
    return max(_ROW, room.top - box.top + ceil(shots / columns) * pitch + 2.5)
