"""Record sheets as text, for a terminal or a chat message."""

from collections.abc import Sequence
from math import ceil
from textwrap import wrap

from referee.i18n import terms
from referee.i18n.language import _, pgettext
from referee.i18n.terms import abbreviation, capital, term
from referee.reports.columns import Row, columns
from referee.reports.listings import roster_rows, roster_text
from referee.reports.sheets.bundle import Bundle
from referee.roster.state import Roster
from referee.views.mech import LocationView
from referee.views.sheet import Fact, Sheet
from referee.views.tracks import SlotView

_WIDTH = 78
_BAR = 10


def bundle_text(bundle: Bundle) -> str:
    parts = [sheet_text(sheet) for sheet in bundle.sheets]
    if bundle.roster:
        parts.append([_("Force summary"), *_summary(bundle.roster, bundle.sheets), *_repairs(bundle.sheets)])
    return f"\n\n{'─' * _WIDTH}\n".join("\n".join(part) for part in parts) + "\n"


def _summary(roster: Roster, sheets: Sequence[Sheet]) -> list[str]:
    """The whole roster with its pilots and ledger, or else only the 'Mechs that are printed."""
    if len(sheets) == len(roster.members):
        return roster_text(roster)
    (header, *rows), tags = roster_rows(roster), {sheet.tag for sheet in sheets}
    return columns([header, *(row for row in rows if row[0] in tags)])


def _repairs(sheets: Sequence[Sheet]) -> list[str]:
    """What each 'Mech that is no wreck still needs."""
    damaged = (sheet for sheet in sheets if sheet.losses and not sheet.destroyed)
    texts = (f"{sheet.tag}  {' '.join(sheet.losses)}" for sheet in damaged)
    lines = [line for text in texts for line in wrap(text, _WIDTH, subsequent_indent="  ")]
    return ["", *lines] if lines else []


def sheet_text(sheet: Sheet) -> list[str]:
    mech, numbers = sheet.mech, list(sheet.numbers)
    if sheet.heat:
        numbers.append(Fact(_("Heat"), str(sheet.heat.now)))
    if sheet.wounds:
        numbers.append(Fact(_("Wounds"), str(mech.wounds)))
    numbers += [Fact(capital(name), f"{taken}/{most}") for name, taken, most in sheet.system_hits if taken]
    title = " · ".join(filter(None, [sheet.tag, mech.name, sheet.rule_set]))
    lines = [
        title,
        *_filled(list(sheet.construction), " · "),
        *_listed(sheet.names),
        *_listed(numbers),
        *sheet.statements,
    ]
    lines += ["", *columns(_location_rows(sheet))]
    if sheet.weapons:
        lines += ["", *columns(_weapon_rows(sheet))]
    lines += wrap(" ".join(sheet.weapon_notes), _WIDTH)
    if sheet.ammunition:
        lines += ["", *columns(_ammunition_rows(sheet))]
    if sheet.slots:
        lines += ["", *(line for code, slots in sheet.slots for line in _slots(mech.location(code), slots))]
    if mech.unrefereed:
        lines += ["", _("Equipment left to the referee"), *wrap(", ".join(mech.unrefereed), _WIDTH)]
    return lines


def _listed(facts: Sequence[Fact]) -> list[str]:
    texts = [terms.labelled(label, f"{value} {note}").strip() for label, value, note in facts if value]
    return _filled(texts, " · ")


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
    filled = _BAR if left >= full > 0 else min(_BAR - 1, ceil(_BAR * left / (full or 1)))
    return "█" * filled + "·" * (_BAR - filled)


def _location_rows(sheet: Sheet) -> list[Row]:
    layers = sheet.mech.layers
    rows: list[Row] = [("", "", *(capital(term(terms.LAYERS, layer)) for layer in layers), "", "")]
    for location in sheet.mech.locations:
        cells = [
            f"{location.left(layer):>2}/{points.full}" if (points := location.points(layer)) else ""
            for layer in layers
        ]
        inward = f"→ {abbreviation(location.inward)}" if location.inward else ""
        state = "" if location.state == "working" else term(terms.LOCATION_STATES, location.state)
        rows.append((capital(location.name), _bar(*location.armor), *cells, inward, state))
    return rows


def _weapon_rows(sheet: Sheet) -> list[Row]:
    heat, brackets = pgettext("narrow column", "Heat"), map(capital, sheet.brackets)
    modifier = pgettext("narrow column", "Mod.")
    rows: list[Row] = [("", _("Weapon"), _("Loc."), heat, _("Dmg"), modifier, _("Min."), *brackets, "")]
    for row in sheet.weapons:
        name = row.name if row.location else f"↳ {row.name}"
        figures = row.heat, row.damage, row.modifier, row.minimum
        rows.append((row.number, name, row.location, *figures, *row.brackets, row.fault))
    shown = {3: sheet.heat, 5: any(row.modifier for row in sheet.weapons), 6: sheet.uses_minimum_range}
    return [[cell for index, cell in enumerate(row) if shown.get(index, True)] for row in rows]


def _ammunition_rows(sheet: Sheet) -> list[Row]:
    rows = [(bin.name, _("lost") if bin.lost else f"{bin.left}/{bin.full}") for bin in sheet.ammunition]
    return [(capital(term(terms.WORKS, "ammo")), ""), *rows]


def _slots(location: LocationView, slots: tuple[SlotView, ...]) -> list[str]:
    texts = [
        f"{number} {slot.name} ✗" if slot.hit else f"{number} {slot.name}"
        for number, slot in enumerate(slots, 1)
        if not slot.empty
    ]
    if location.state == "destroyed":
        texts = [_("destroyed")]
    first, *others = texts or [term(terms.PARTS, "empty")]
    return _filled([f"{location.abbreviation:<4}{first}", *others], " · ", indent=" " * 4)
