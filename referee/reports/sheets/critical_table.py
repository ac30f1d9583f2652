"""Drawing a sheet's slot table, heat scale and wounds."""

from referee.i18n import terms
from referee.i18n.language import _
from referee.i18n.terms import capital, term
from referee.reports.figure import Box
from referee.reports.sheets.grid import cross_out, heading, padded, split, strip
from referee.reports.sheets.pen import BLACK, DARK, GRAY, PALE, SMALLEST, WHITE, Pen
from referee.rules.locations import Location
from referee.views.mech import LocationView
from referee.views.sheet import Sheet
from referee.views.tracks import HeatScale, SlotView, SystemHits, WoundBox

_SLOT = 8.2
_HALF = 6  # Slots to a die.


def slot_table(pen: Pen, sheet: Sheet, box: Box) -> float:
    """Draw it from the top of the box, and return the height that it took."""
    advice = _(
        "With 12 slots, one die picks the half (1–3 upper, 4–6 lower) and another the slot. "
        "Roll again on a slot with no box, or one already hit."
    )
    top = heading(pen, box, term(terms.WORKS, "criticals"), advice)
    slots, columns = dict(sheet.slots), _slot_columns(sheet)
    boxes = split(strip(box, top, 0), [1] * len(columns), gap=4)
    heights = []
    for column, codes in zip(boxes, columns, strict=True):
        down = 0.0
        for code in codes:
            down += _slots(pen, sheet.mech.location(code), slots[code], strip(column, down, 0))
        heights.append(down)
    heights[-1] += _system_hits(pen, sheet.system_hits, strip(boxes[-1], heights[-1], 0))
    return top + max(heights)


def _slot_columns(sheet: Sheet) -> list[list[Location]]:
    """In the order of the figure, short lists sharing a column. The head comes last, above the hits taken."""
    counts = {code: len(slots) for code, slots in sheet.slots}
    head = sheet.mech.locations[0].code
    columns: list[list[Location]] = []
    for code in (code for row in sheet.mech.figure for code in row if code != head):
        if columns and sum(counts[other] for other in columns[-1]) + counts[code] <= max(counts.values()):
            columns[-1].append(code)
        else:
            columns.append([code])
    return [*columns, [head]]


def _slots(pen: Pen, location: LocationView, slots: tuple[SlotView, ...], box: Box) -> float:
    lost, line = location.state == "destroyed", strip(box, 0, _SLOT)
    pen.shape(line.corners, BLACK if lost else PALE)
    pen.text(padded(line), capital(location.name), 6.2, True, shade=WHITE if lost else BLACK)
    first = line  # The line of the first slot of an item.
    for index, slot in enumerate(slots):
        line = strip(line, _SLOT, _SLOT)
        if index == _HALF:
            pen.rule(line.left, line.middle[1], line.width, line=0.4, shade=GRAY)
            line = strip(line, _SLOT, _SLOT)
        pen.text(line._replace(width=5), str(index % _HALF + 1), SMALLEST, shade=DARK)
        name, room = capital(slot.name) or "–", Box(line.left + 16, line.top, line.width - 16, _SLOT)
        if not slot.continues:
            first = line
        elif index + 1 == len(slots) or not slots[index + 1].continues:
            pen.bracket(line.left + 13.5, first.top + 1, line.bottom - 1, 2)
        if not slot.can_be_hit:
            pen.text(room, name, 6, shade=0.45)
            continue
        hit = lost or slot.hit
        pen.pip((line.left + 8.5, line.middle[1]), 6.8, hit, square=True)
        width = pen.text(room, name, 6.2)
        if hit:
            cross_out(pen, room._replace(width=width))
    return line.bottom - box.top


def _system_hits(pen: Pen, systems: tuple[SystemHits, ...], box: Box) -> float:
    line = strip(box, _SLOT, _SLOT)
    pen.shape(line.corners, PALE)
    pen.text(padded(line), _("Hits taken"), 6.2, bold=True)
    for system in systems:
        line = strip(line, line.height, 9.5)
        label, *boxes = split(line, [4.6, 1, 1, 1])
        pen.text(padded(label), capital(system.name), 6.2)
        for count, cell in enumerate(boxes[: system.most]):
            pen.pip(cell.middle, 7.6, count < system.taken, square=True)
    return line.bottom - box.top


def heat_scale(pen: Pen, scale: HeatScale, box: Box) -> float:
    """Draw it from the top of the box, and return the height that it took."""
    down = heading(pen, box, term(terms.SWITCHES, "heat"), scale.note) + 1
    shares, marked = [5] + [1] * (scale.top + 1), min(scale.now, scale.top)
    label, *cells = split(strip(box, down, 12), shares)
    pen.text(padded(label), _("Heat now: {heat}").format(heat=scale.now), 7.5, bold=True)
    for level, cell in enumerate(cells):
        now = level == marked
        pen.shape(cell.corners, BLACK if now else None, line=0.5)
        pen.text(cell, str(level), 6.8, bold=now, align="center", shade=WHITE if now else BLACK)
    down += 13
    for effect in scale.effects:
        label, *cells = split(strip(box, down, 7.2), shares)
        pen.text(padded(label), effect.label, 6)
        for first, last, text in effect.bands:
            band = cells[first]._replace(width=cells[last].right - cells[first].left - 1)
            now = first <= marked <= last
            pen.shape(band.corners, DARK if now else PALE)
            pen.text(padded(band, 1.5), text, 6, bold=True, shade=WHITE if now else BLACK)
        down += 8
    return down


def wounds(pen: Pen, track: tuple[WoundBox, ...], box: Box) -> None:
    """A box for each wound, over the roll that keeps the pilot conscious."""
    label, *cells = split(padded(box, 3), [2.6] + [1] * len(track))
    pen.text(strip(label, 3, 11), _("Wounds"), 6.5, bold=True)
    pen.text(strip(label, 15, 8), _("Conscious on"), SMALLEST)
    for wound, cell in zip(track, cells, strict=True):
        pen.pip(strip(cell, 3, 11).middle, 11, wound.marked, square=True)
        pen.text(padded(strip(cell, 15, 8), 0.5), wound.roll, SMALLEST, align="center")
