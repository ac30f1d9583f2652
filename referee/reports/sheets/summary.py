"""The force summary: the 'Mechs of a document on one page."""

from referee.i18n import terms
from referee.i18n.language import _
from referee.i18n.terms import term
from referee.reports.figure import Box
from referee.reports.sheets.grid import GAP, padded, split, strip
from referee.reports.sheets.pen import DARK, GRAY, PALE, Pen
from referee.roster.state import Career, Roster, career_key
from referee.views.force_value import (
    bv_text,
    number_text,
    roster_shows_values,
    total_of,
    unknown_text,
    value_of,
)
from referee.views.sheet import Sheet

_SHARES = (34, 114, 24, 36, 80, 44, 32, 30, 64, 58, 32)
_TEXT_COLUMNS = (0, 1, 4, 9)
_BAR_COLUMN = 8
_ROW = 13


def force_summary(pen: Pen, roster: Roster, sheets: list[Sheet], box: Box) -> float:
    """Draw it from the top of the box, and return the height that it took."""
    pen.text(strip(box, 0, 24), " · ".join(filter(None, [_("Force summary"), roster.name])), 17, bold=True)
    down = 24.0
    whole_roster = len(sheets) == len(roster.members)  # Then even a side that has only funds is listed.
    values = roster_shows_values(roster) or any(sheet.value for sheet in sheets)
    for side in roster.sides:
        own = [sheet for sheet in sheets if sheet.side == side]
        if not (own or whole_roster):
            continue
        down += 2 * GAP + _side(pen, roster, side, own, strip(box, down + 2 * GAP, 0), values)
    if values and (why := unknown_text(total_of(roster.members[sheet.serial].mech for sheet in sheets))):
        pen.text(strip(box, down + GAP, _ROW), f"? {why}", 7.5)
        down += GAP + _ROW
    return down


def _side(pen: Pen, roster: Roster, side: str, sheets: list[Sheet], box: Box, values: bool) -> float:
    able = [sheet.mech.tons for sheet in sheets if not sheet.destroyed]
    totals = [_("Able to fight: {count} ({tons} tons)").format(count=len(able), tons=sum(able))]
    if values:
        mechs = (roster.members[sheet.serial].mech for sheet in sheets if not sheet.destroyed)
        totals.append(bv_text(total_of(mechs)))
    if side in roster.funds:
        totals.append(_("Funds: {amount}").format(amount=roster.funds[side]))
    name, beside = split(strip(box, 0, 15), [3, 2], gap=GAP)
    pen.text(name, side, 11, bold=True)
    pen.text(beside, " · ".join(totals), 7.5, align="right")
    pen.rule(box.left, name.bottom, box.width, line=0.9)
    line = strip(box, 16, 11)
    pen.shape(line.corners, PALE)
    titles = [_("Tag"), _("Design"), _("Tons"), _("MP"), _("Pilot"), _("Skills"), _("Battles"), _("Kills")]
    _row(pen, line, [*titles, _("Left"), _("State"), _("BV") if values else ""], 6.2, bold=True)
    down = line.bottom - box.top
    for sheet in sheets:
        down += _member(pen, roster, sheet, strip(box, down, _ROW), values)
        pen.rule(box.left, box.top + down, box.width, line=0.3, shade=GRAY)
    return down


def _member(pen: Pen, roster: Roster, sheet: Sheet, line: Box, values: bool) -> float:
    mech, member = sheet.mech, roster.members[sheet.serial]
    career = roster.careers.get(career_key(member.mech.pilot, member.serial), Career(member.mech.pilot))
    away = _("in battle {number}").format(number=member.away) if member.away else ""
    texts = [sheet.tag, mech.name, mech.tons, "/".join(map(str, sheet.mp)), mech.pilot or "–"]
    texts += [f"{mech.gunnery}/{mech.piloting}", career.battles, career.kills, ""]
    texts += [away or term(terms.STATUSES, member.fate), number_text(value_of(member.mech)) if values else ""]
    _row(pen, line, list(map(str, texts)), 7.5)
    if sheet.destroyed:
        return _ROW
    cells = split(line, _SHARES)
    share = mech.share_left
    bar, percent = split(padded(strip(cells[_BAR_COLUMN], 3.5, 6), 4), [4, 3], gap=1)
    pen.shape(bar._replace(width=bar.width * min(1, share)).corners, DARK)
    pen.shape(bar.corners, line=0.5)
    pen.text(percent, f"{share:.0%}", 7, align="right")
    if not (needs := sheet.statements + sheet.losses):
        return _ROW
    below = Box(cells[1].left + 2, line.bottom - 1, line.right - cells[1].left - 2, 0)
    return _ROW + 1 + pen.paragraph(below, " ".join(needs), 6.5, shade=DARK)


def _row(pen: Pen, line: Box, texts: list[str], size: float, bold: bool = False) -> None:
    for index, (cell, text) in enumerate(zip(split(line, _SHARES), texts, strict=True)):
        pen.text(
            padded(cell, 2), text, size, bold or not index, "left" if index in _TEXT_COLUMNS else "center"
        )
