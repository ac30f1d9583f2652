"""The column beside the diagram: weapons, ammunition and other equipment."""

from math import ceil

from referee.i18n import terms
from referee.i18n.language import _, pgettext
from referee.i18n.terms import capital, term
from referee.reports.figure import Box
from referee.reports.sheets.grid import GAP, cross_out, heading, padded, split, strip
from referee.reports.sheets.pen import DARK, GRAY, PALE, Pen
from referee.views.sheet import Sheet
from referee.views.weapons import AmmoView, WeaponView

_ROW = 10.5
_SIZE = 7.2
_SHOT = 8.4  # From one shot's box to the next.
_SMALL_SHOT = 6.8  # For a machine gun's hundreds.
_MANY_SHOTS = 60


def armament(pen: Pen, sheet: Sheet, box: Box) -> float:
    """Draw it from the top of the box, and return the height that it took."""
    down = _weapons(pen, sheet, box)
    if bins := sheet.ammunition:
        down += GAP + heading(pen, strip(box, down + GAP, 0), term(terms.WORKS, "ammo"))
        for bin in bins:
            down += _bin(pen, bin, strip(box, down, 0))
    if others := sheet.mech.unrefereed:
        down += GAP + heading(pen, strip(box, down + GAP, 0), _("Equipment left to the referee"))
        down += pen.paragraph(strip(box, down, 0), ", ".join(others), _SIZE)
    return down


def _columns(sheet: Sheet) -> dict[str, tuple[str, float]]:
    """The heading and the width of each column that the sheet has, before those of the ranges."""
    columns = {"number": ("", 11.0), "name": (_("Weapon"), 64), "location": (_("Loc."), 24)}
    if sheet.heat:
        columns["heat"] = pgettext("narrow column", "Heat"), 17
    columns["damage"] = _("Dmg"), 24
    if sheet.uses_minimum_range:
        columns["minimum"] = _("Min."), 16
    return columns


def _weapons(pen: Pen, sheet: Sheet, box: Box) -> float:
    down, columns = heading(pen, box, _("Weapons")), _columns(sheet)
    if not sheet.mech.weapons:
        return down + pen.paragraph(strip(box, down, 0), _("None."), _SIZE)
    titles, widths = zip(*columns.values(), *((capital(name), 25) for name in sheet.brackets), strict=True)
    line = strip(box, down, 9)
    pen.shape(line.corners, PALE)
    for index, (title, cell) in enumerate(zip(titles, split(line, widths), strict=True)):
        pen.text(padded(cell), title, 5.8, bold=True, align="left" if index == 1 else "center")
    down += line.height
    for weapon in sheet.mech.weapons:
        line = strip(box, down, _ROW)
        cells = [padded(cell) for cell in split(line, widths)]
        _weapon(pen, weapon, dict(zip(columns, cells, strict=False)), cells[len(columns) :])
        pen.rule(box.left, line.bottom, box.width, line=0.3, shade=GRAY)
        down += _ROW
    for note in sheet.missile_notes:
        down += 1 + pen.paragraph(strip(box, down + 1.5, 0), note, 5.8, shade=DARK)
    return down


def _weapon(pen: Pen, weapon: WeaponView, cells: dict[str, Box], ranges: list[Box]) -> None:
    texts = {
        "number": str(weapon.number),
        "name": weapon.full_name,
        "location": weapon.mounted,
        "heat": str(weapon.heat),
        "damage": weapon.damage,
        "minimum": str(weapon.minimum or "–"),
    }
    for name, cell in cells.items():
        bold = name == "damage" and not weapon.fault
        pen.text(cell, texts[name], _SIZE, bold, align="left" if name == "name" else "center")
    if weapon.fault:
        left = cells["name"].left
        cross_out(pen, cells["name"]._replace(width=ranges[0].left - left - 2))
        room = ranges[0]._replace(width=ranges[-1].right - ranges[0].left)
        pen.text(room, weapon.fault.upper(), 6.2, bold=True, align="center")
    else:
        for cell, bracket in zip(ranges, weapon.brackets, strict=True):
            pen.text(cell, bracket, _SIZE, align="center")


def _bin(pen: Pen, bin: AmmoView, box: Box) -> float:
    """Few shots go beside the name, and many below it."""
    name, count, beside = split(strip(box, 0, _ROW), [58, 26, 140], gap=3)
    width = pen.text(name, bin.name, _SIZE)
    if bin.lost:
        cross_out(pen, name._replace(width=width))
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
