"""Record sheets as text, for a terminal or a chat message."""

from textwrap import wrap

from referee.i18n import terms
from referee.i18n.language import _, pgettext
from referee.i18n.terms import abbreviation, capital, term
from referee.reports.columns import Row, columns
from referee.reports.listings import roster_text
from referee.reports.sheets.sheet import Bundle, Figure, Sheet
from referee.rules.design import LOCATIONS, Location
from referee.rules.editions.standard import STANDARD
from referee.rules.layouts.biped import BIPED

_WIDTH = 78
_BAR = 10


def bundle_text(bundle: Bundle) -> str:
    parts = [sheet_text(sheet) for sheet in bundle.sheets]
    parts += [[_("Force summary"), *roster_text(bundle.roster)]] if bundle.roster else []
    return f"\n\n{'─' * _WIDTH}\n".join("\n".join(part) for part in parts) + "\n"


def sheet_text(sheet: Sheet) -> list[str]:
    mech, figures = sheet.mech, sheet.figures()
    figures += [Figure(_("Heat"), str(sheet.unit.heat))] if sheet.rules.heat else []
    figures += [Figure(_("Wounds"), str(mech.wounds))] if sheet.rules.wounds else []
    title = [sheet.unit.tag, mech.design.name, term(terms.RULE_SETS, sheet.rules.name)]
    head = [" · ".join(filter(None, title)), *_listed(sheet.names()), *_listed(figures), *sheet.statements()]
    others = ", ".join(mech.design.unrefereed)
    parts = [
        head,
        columns(_location_rows(sheet)),
        columns(_weapon_rows(sheet)) + sheet.missile_notes() if mech.design.weapons else [],
        columns(_ammunition_rows(sheet)) if mech.design.bins else [],
        [line for place in LOCATIONS for line in _slots(sheet, place)] if sheet.has_slots else [],
        [_("Equipment left to the referee"), *wrap(others, _WIDTH)] if others else [],
    ]
    return [line for part in parts if part for line in ("", *part)][1:]


def _listed(figures: list[Figure]) -> list[str]:
    said = (terms.labelled(label, f"{value} {note}") for label, value, note in figures if value)
    return _filled([text.strip() for text in said], " · ")


def _filled(items: list[str], between: str, indent: str = "") -> list[str]:
    """Lines that break only between items."""
    lines = items[:1]
    for item in items[1:]:
        if len(lines[-1] + between + item) <= _WIDTH:
            lines[-1] += between + item
        else:
            lines.append(indent + item)
    return lines


def _bar(left: int, full: int) -> str:
    """Never empty while a point is left, nor full once one is lost."""
    filled = _BAR if left >= full > 0 else min(_BAR - 1, -(-_BAR * left // (full or 1)))
    return "█" * filled + "·" * (_BAR - filled)


def _location_rows(sheet: Sheet) -> list[Row]:
    mech = sheet.mech
    rows: list[Row] = [("", "", *(capital(term(terms.LAYERS, layer)) for layer in sheet.layers), "", "")]
    for place in LOCATIONS:
        points = [
            f"{mech.points(layer)[place]:>2}/{mech.full_points(layer)[place]}"
            if place in mech.points(layer)
            else ""
            for layer in sheet.layers
        ]
        state = _("destroyed") if mech.lost(place) else _("unusable") if mech.out_of_use(place) else ""
        onward = f"→ {abbreviation(BIPED.inward[place])}" if place in BIPED.inward else ""
        bar = _bar(mech.armor[place], mech.design.armor[place])
        rows.append((capital(term(terms.LOCATIONS, place)), bar, *points, onward, state))
    return rows


def _weapon_rows(sheet: Sheet) -> list[Row]:
    brackets = (capital(term(terms.BRACKETS, name)) for name in STANDARD.range_modifiers)
    rows: list[Row] = [
        ("", _("Weapon"), _("Loc."), pgettext("narrow column", "Heat"), _("Dmg"), _("Min."), *brackets, "")
    ]
    rows += [
        (row.number, row.name, row.location, row.heat, row.damage, row.minimum, *row.brackets, row.fault)
        for row in sheet.weapons()
    ]
    shown = {3: sheet.rules.heat, 5: sheet.rules.minimum_range}
    return [[cell for index, cell in enumerate(row) if shown.get(index, True)] for row in rows]


def _ammunition_rows(sheet: Sheet) -> list[Row]:
    rows = [(bin.name, _("lost") if bin.lost else f"{bin.left}/{bin.full}") for bin in sheet.ammunition()]
    return [(capital(term(terms.WORKS, "ammo")), ""), *rows]


def _slots(sheet: Sheet, place: Location) -> list[str]:
    mech = sheet.mech
    slots = [
        f"{index + 1} {terms.slot_name(mech.design, slot)}{' ✗' * mech.is_hit(place, index)}"
        for index, slot in enumerate(mech.design.slots[place])
        if slot.part != "empty"
    ]
    slots = [_("destroyed")] if mech.lost(place) else slots or [term(terms.PARTS, "empty")]
    return _filled([f"{abbreviation(place):<4}{slots[0]}", *slots[1:]], " · ", indent=" " * 4)
