"""One 'Mech's armor, drawn as a figure."""

import re
from typing import NamedTuple

from rich.cells import cell_len

from referee.battle.state import Battle
from referee.i18n import terms
from referee.i18n.language import _
from referee.tui.panes.pane import Page, Pane
from referee.tui.styles import Row, Span, bar, centered, fit, paragraph, paragraphs, row, styled
from referee.views.force_value import value_outside_play
from referee.views.mech import LocationView, MechView
from referee.views.unit import FigureSize, UnitView, unit_view

_CELL = 9  # Columns for a location whose abbreviation has two letters.
_LEAST_WIDTH = 5 * _CELL
_TITLE_MARGINS = 4
_SCROLL_NOTE = 7
_OTHER_NAME = re.compile(r" \(.*?\)")  # As in "Timber Wolf (Mad Cat) A".


class Corners(NamedTuple):
    """Words on either side of the figure's first row, and of its last."""

    top: tuple[str, str] = ("", "")
    bottom: tuple[str, str] = ("", "")


_NO_CORNERS = Corners()


class Figure(Pane):
    scroll_key = "F6"
    _battle: Battle | None = None
    _tag: str | None = None
    _unit: UnitView | None = None
    _value = ""

    def show(self, battle: Battle, tag: str | None) -> None:
        if battle is not self._battle or tag != self._tag:
            unit = battle.units.get(tag or "")
            self._battle, self._tag = battle, tag
            self._unit = unit_view(battle, unit) if unit else None
            self._value = value_outside_play(battle, unit) if unit else ""
            self.redraw()

    def page(self, width: int, height: int) -> Page:
        unit = self._unit
        if unit is None:
            return Page("", ())
        tall = height >= figure_height(FigureSize(len(unit.mech.figure), unit.mech.has_structure), tall=True)
        title = _title(unit, width)
        valued = f"{title} · {self._value}"
        if self._value and cell_len(valued) <= width - _TITLE_MARGINS - _SCROLL_NOTE:
            title = valued
        if unit.token:
            texts = [
                _("A token: its damage is marked on paper."),
                " · ".join(filter(None, [unit.mech.pilot, *_notes(unit)])),
            ]
            return Page(title, paragraphs(filter(None, texts), width, "dim"))
        return Page(title, figure(unit.mech, width, tall, _corners(unit), _notes(unit)))


def _title(unit: UnitView, width: int) -> str:
    """A long name gives way to the position, and to a note on scrolling."""
    name = unit.mech.name
    room = width - _TITLE_MARGINS - cell_len(" · ".join([unit.tag, "", unit.position]))
    if unit.position and cell_len(name) > room:
        name = fit(_OTHER_NAME.sub("", name), max(8, room - _SCROLL_NOTE)).rstrip()
    return " · ".join(filter(None, [unit.tag, name, unit.position]))


def figure_height(size: FigureSize, tall: bool) -> int:
    """The rows that the pane needs, title and notes included. A tall figure boxes each location."""
    if tall:
        return 3 * size.rows + (5 if size.has_structure else 2)
    return size.rows + (3 if size.has_structure else 2)


def figure(
    mech: MechView,
    width: int,
    tall: bool = False,
    corners: Corners = _NO_CORNERS,
    notes: tuple[str, ...] = (),
) -> list[Row]:
    """Seen from behind, as on a record sheet: its left is on the left. `notes` go below it."""
    if len(mech.figure[0]) > 1:
        return _from_above(mech, width, tall, corners) + _note_rows(mech, notes, width)
    figure_width = max(_LEAST_WIDTH, _CELL * max(map(len, mech.figure)))
    margin = " " * max(0, (width - figure_width) // 2)
    beside = {0: corners.top, len(mech.figure) - 1: corners.bottom}
    draw = _boxed if tall else _flat
    rows: list[Row] = []
    for number, codes in enumerate(mech.figure):
        cells = [draw(mech.location(code)) for code in codes]
        indent = (figure_width - _CELL * len(codes)) // 2
        left, right = beside.get(number, ("", ""))
        for y in range(max(map(len, cells))):
            spans = [span for cell in cells for span in (cell[y] if y < len(cell) else [styled(" " * _CELL)])]
            start, end = fit(f" {left}", indent), right.rjust(figure_width - 1 - indent - _CELL * len(codes))
            rows.append(row(margin, styled(start, "dim"), *spans, styled(end, "dim")))
            left = right = ""
    return rows + _note_rows(mech, notes, width)


def _from_above(mech: MechView, width: int, tall: bool, corners: Corners) -> list[Row]:
    """A figure with a limb at each corner. Each row is spread to its edges, and the words go to its right."""
    draw = _boxed if tall else _flat
    views = [[mech.location(code) for code in codes] for codes in mech.figure]
    figure_width = max(sum(map(_cell_width, locations)) for locations in views)
    margin = " " * max(0, (width - _LEAST_WIDTH) // 2)
    words = [word for word in (*corners.top, *corners.bottom) if word]
    rows: list[Row] = []
    for locations in views:
        cells = [(draw(location), _cell_width(location)) for location in locations]
        gap = " " * ((figure_width - sum(cell_width for _lines, cell_width in cells)) // (len(cells) - 1))
        for y in range(max(len(lines) for lines, _width in cells)):
            spans: list[Span] = []
            for lines, cell_width in cells:
                spans += [*(lines[y] if y < len(lines) else [styled(" " * cell_width)]), styled(gap)]
            word = fit(f"  {words.pop(0)}", _LEAST_WIDTH - figure_width) if words else ""
            rows.append(row(margin, *spans[:-1], styled(word, "dim")))
    return rows


def _cell_width(location: LocationView) -> int:
    return _CELL + max(0, len(location.abbreviation) - 2)


def _corners(unit: UnitView) -> Corners:
    mech = unit.mech
    boosted = {"run": f"({unit.boosted_mp[-1]})"} if unit.boosted_mp else {}
    mp = _("MP {points}").format(points="/".join(f"{mp}{boosted.get(mode, '')}" for mode, mp in unit.mp))
    piloting = _("piloting {skill}").format(skill=mech.piloting) if unit.uses_piloting else ""
    return Corners((mech.pilot, mp), (_("gunnery {skill}").format(skill=mech.gunnery), piloting))


def _notes(unit: UnitView) -> tuple[str, ...]:
    notes = list(unit.conditions)
    if unit.uses_heat:  # Early, as a small screen shows only the first row.
        notes.insert(0, _("heat {heat}").format(heat=unit.heat))
    if unit.status != "active":
        notes.insert(0, terms.term(terms.STATUSES, unit.status))
    if unit.terrain != "clear":
        notes.append(terms.term(terms.TERRAINS, unit.terrain))
    return tuple(notes)


def _note_rows(mech: MechView, notes: tuple[str, ...], width: int) -> list[Row]:
    parts = list(notes)
    if mech.wounds:
        parts.append(_("wounds {count}").format(count=mech.wounds))
    parts += [_("{place} flooded").format(place=location.abbreviation) for location in mech.flooded]
    if mech.has_structure:
        parts += [f"✗ {hit.placed_name}" for hit in mech.criticals]
    text = " · ".join(parts)
    if mech.has_structure and len(text) < 20:
        legend = _("armor+structure").rjust(21)
        return [row(" ", styled(fit(text, width - 23), "notice"), styled(legend, "dim"))]
    unbroken = " · ".join(part.replace(" ", "\xa0") if len(part) < width - 1 else part for part in parts)
    return paragraph(unbroken, width, "notice") if text else []


def _armor_share(location: LocationView) -> float:
    return location.armor.left / max(1, location.armor.full)


def _style(location: LocationView) -> str:
    if location.state == "flooded":
        return "water"
    if location.state != "working":
        return "gone"
    share = _armor_share(location)
    if share >= 1:
        return "whole"
    return "worn" if share > 0.34 else "thin"


def _points(location: LocationView) -> str:
    """Armor left of its full value; where there is structure, armor plus structure."""
    if location.state == "destroyed":
        return _("lost")
    if location.state == "flooded":
        return f"{location.armor.left} ≈"
    if location.state == "unusable":
        return f"{location.armor.left} ✗"
    if location.structure:
        return f"{location.left('armor')}+{location.left('structure')}"
    return f"{location.armor.left}/{location.armor.full}"


def _rear(location: LocationView) -> list[str]:
    if location.rear is None:
        return []
    if location.state == "destroyed":
        return [""]
    return [_("rear {points}").format(points=location.left("rear"))]


def _flat(location: LocationView) -> list[list[Span]]:
    texts = [f"{location.abbreviation} {_points(location)}", *_rear(location)]
    width = _cell_width(location)
    rows = []
    for text in (_tightened(text, width - 1) for text in texts):
        margin = "" if len(text) >= width and "½" in text else " "
        rows.append([styled(margin), styled(centered(text, width - len(margin)), _style(location))])
    return rows


def _tightened(text: str, width: int) -> str:
    """Half points take a column each, and the space gives way to them."""
    return text.replace(" ", "") if len(text) > width and "½" in text else text


def _boxed(location: LocationView) -> list[list[Span]]:
    edge, texts = styled("│", "rule"), [_points(location), *_rear(location)]
    inside = _cell_width(location) - 2
    top_right = " " + "─" * (inside - 3 - len(location.abbreviation)) + "╮"
    return [
        [styled("╭─ ", "rule"), styled(location.abbreviation, "bold"), styled(top_right, "rule")],
        *(
            [edge, styled(centered(_tightened(text, inside), inside), _style(location)), edge]
            for text in texts
        ),
        [styled("╰", "rule"), *bar(_armor_share(location), inside), styled("╯", "rule")],
    ]
