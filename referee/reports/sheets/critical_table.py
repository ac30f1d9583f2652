"""What the standard rules add to a sheet: the slot table, the heat scale and the wounds."""

from referee.i18n import terms
from referee.i18n.language import _
from referee.i18n.terms import capital, term
from referee.reports.figure import Box
from referee.reports.sheets.aids import movement_heat
from referee.reports.sheets.grid import heading, padded, split, strip, struck_out
from referee.reports.sheets.pen import BLACK, DARK, GRAY, PALE, WHITE, Pen
from referee.reports.sheets.sheet import Sheet, signed
from referee.rules import tables
from referee.rules.design import Location
from referee.rules.editions.standard import STANDARD
from referee.rules.mech import FATAL_WOUNDS, Mech

_SLOT = 8.2
_SLOT_COLUMNS: tuple[tuple[Location, ...], ...] = (("LA",), ("LT",), ("CT",), ("RT",), ("RA",), ("LL", "RL"))
_HALF = 6  # Slots to a die.
_TOP_HEAT = STANDARD.heat_shutdown[-1][0]


def slot_table(pen: Pen, sheet: Sheet, box: Box) -> float:
    top = heading(pen, box, term(terms.WORKS, "criticals"))
    *columns, last = split(strip(box, top, 0), [1] * 7, gap=4)
    for column, places in zip(columns, _SLOT_COLUMNS, strict=True):
        down = 0.0
        for place in places:
            down += _slots(pen, sheet.mech, place, strip(column, down, 0))
    below_head = _slots(pen, sheet.mech, "HD", last)
    advice = _(
        "With 12 slots, one die picks the half (1–3 upper, 4–6 lower) and another the slot. "
        "Roll again on a slot with no box, or one already hit."
    )
    below_head += 3 + pen.paragraph(strip(last, below_head + 3, 0), advice, 5.5, shade=DARK)
    return top + max(down, below_head)


def _slots(pen: Pen, mech: Mech, place: Location, box: Box) -> float:
    lost, line = mech.lost(place), strip(box, 0, _SLOT)
    pen.shape(line.corners, BLACK if lost else PALE)
    pen.text(padded(line), capital(term(terms.LOCATIONS, place)), 6.2, True, shade=WHITE if lost else BLACK)
    for index, slot in enumerate(mech.design.slots[place]):
        line = strip(line, _SLOT, _SLOT)
        if index == _HALF:
            pen.rule(line.left, line.middle[1], line.width, line=0.4, shade=GRAY)
            line = strip(line, _SLOT, _SLOT)
        pen.text(line._replace(width=5), str(index % _HALF + 1), 5.5, shade=DARK)
        name = capital(terms.slot_name(mech.design, slot)) if slot.part != "empty" or slot.name else "–"
        room = Box(line.left + 14, line.top, line.width - 14, _SLOT)
        if slot.part in ("empty", "case"):
            pen.text(room, name, 6, shade=0.45)
            continue
        hit = lost or mech.is_hit(place, index)
        pen.pip((line.left + 8.5, line.middle[1]), 6.8, hit, square=True)
        width = pen.text(room, name, 6.2)
        if hit:
            struck_out(pen, room._replace(width=width))
    return line.bottom - box.top


def heat_scale(pen: Pen, sheet: Sheet, box: Box) -> float:
    heat = sheet.unit.heat
    down = heading(pen, box, term(terms.SWITCHES, "heat"), movement_heat(sheet)) + 1
    shares = [5] + [1] * (_TOP_HEAT + 1)
    label, *cells = split(strip(box, down, 12), shares)
    pen.text(padded(label), _("Heat now: {heat}").format(heat=heat), 7.5, bold=True)
    for level, cell in enumerate(cells):
        now = level == min(heat, _TOP_HEAT)
        pen.shape(cell.corners, BLACK if now else None, line=0.5)
        pen.text(cell, str(level), 6.8, bold=now, align="center", shade=WHITE if now else BLACK)
    down += 13
    for title, steps in _heat_effects(sheet.mech).items():
        label, *cells = split(strip(box, down, 7.2), shares)
        pen.text(padded(label), title, 6)
        ends = [*list(steps)[1:], _TOP_HEAT + 1]
        for (start, effect), end in zip(steps.items(), ends, strict=True):
            band = cells[start]._replace(width=cells[end - 1].right - cells[start].left - 1)
            now = start <= min(heat, _TOP_HEAT) < end
            pen.shape(band.corners, DARK if now else PALE)
            pen.text(padded(band, 1.5), effect, 6, bold=True, shade=WHITE if now else BLACK)
        down += 8
    return down


def _heat_effects(mech: Mech) -> dict[str, dict[int, str]]:
    def rolls(table: tables.Thresholds) -> dict[int, str]:
        return {start: f"{need}+" if tables.chance(need) else "✕" for start, need in table}

    effects = {
        _("Walking MP"): {start: signed(-mp) for start, mp in STANDARD.heat_movement},
        _("To hit"): {start: signed(modifier) for start, modifier in STANDARD.heat_fire},
        _("Avoid shutdown on"): rolls(STANDARD.heat_shutdown),
        _("Avoid explosion on"): rolls(STANDARD.heat_explosion),
    }
    if mech.broken("life_support"):
        effects[_("Wounds")] = {start: signed(count) for start, count in STANDARD.heat_life_support}
    return effects


def wounds(pen: Pen, sheet: Sheet, box: Box) -> None:
    """A box for each wound, over the roll that keeps the pilot conscious."""
    label, *cells = split(padded(box, 3), [2.6] + [1] * FATAL_WOUNDS)
    pen.text(strip(label, 3, 11), _("Wounds"), 6.5, bold=True)
    pen.text(strip(label, 15, 8), _("Conscious on"), 5.5)
    for count, cell in enumerate(cells, 1):
        pen.pip(strip(cell, 3, 11).middle, 11, count <= sheet.mech.wounds, square=True)
        roll = f"{STANDARD.consciousness[count]}+" if count < FATAL_WOUNDS else _("dead")
        pen.text(padded(strip(cell, 15, 8), 0.5), roll, 5.5, align="center")
