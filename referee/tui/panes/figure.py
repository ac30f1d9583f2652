"""One 'Mech's armor, drawn as a figure."""

from collections.abc import Sequence

from referee.battle.state import Battle
from referee.i18n import terms
from referee.i18n.language import _
from referee.rules.design import Location
from referee.rules.mech import Mech
from referee.rules.mobility import allowance
from referee.rules.ruleset import Rules
from referee.rules.unit import MoveMode, Unit
from referee.tui.panes.pane import Page, Pane
from referee.tui.styles import Row, Span, bar, centered, fit, paragraph, row, styled
from referee.views.narration.changes import conditions

TALL = 11  # Rows that the boxed figure needs.
_BODY: tuple[Location, ...] = ("LA", "LT", "CT", "RT", "RA")
_TIERS: tuple[tuple[int, tuple[Location, ...]], ...] = ((18, ("HD",)), (0, _BODY), (13, ("LL", "RL")))


class Figure(Pane):
    scroll_key = "F6 "
    battle = Battle()
    unit: Unit | None = None

    def show(self, battle: Battle, tag: str | None) -> None:
        unit = battle.units.get(tag or "")
        if unit is not self.unit or battle is not self.battle:
            self.battle, self.unit = battle, unit
            self.redraw()

    def page(self, width: int, height: int) -> Page:
        battle, unit = self.battle, self.unit
        if unit is None:
            return Page("", ())
        rules, ground, pilot = battle.rules, battle.ground(unit), unit.mech.pilot
        modes: tuple[MoveMode, ...] = ("walk", "run", "jump") if rules.full_movement else ("walk", "run")
        mp = _("MP {points}").format(
            points="/".join(str(allowance(unit, rules, ground, mode)) for mode in modes)
        )
        skills = _("gunnery {skill}"), _("piloting {skill}") * rules.piloting
        corners = (
            pilot.name,
            mp,
            skills[0].format(skill=pilot.gunnery),
            skills[1].format(skill=pilot.piloting),
        )
        title = [unit.tag, unit.design.name, terms.position(battle, unit)]
        notes = [terms.term(terms.STATUSES, unit.status)] * (not unit.active) + conditions(unit)
        notes += [_("heat {heat}").format(heat=unit.heat)] * rules.heat
        notes += [terms.term(terms.TERRAINS, ground.terrain)] * (ground.terrain != "clear")
        rows = figure(unit.mech, rules, corners, notes, width, tall=height >= TALL + 3 * rules.structure)
        return Page(" · ".join(filter(None, title)), rows)


def figure(
    mech: Mech, rules: Rules, corners: Sequence[str], notes: Sequence[str], width: int, tall: bool
) -> list[Row]:
    """Seen from behind, as on a record sheet: its left is on the left.

    `corners` stand on either side of the head, then of the legs.
    """
    margin = " " * max(0, (width - 45) // 2)
    rows: list[Row] = []
    for indent, places in _TIERS:
        cells = [(_boxed if tall else _flat)(mech, rules, place) for place in places]
        for line in range(max(map(len, cells))):
            parts = [
                part for cell in cells for part in (cell[line] if line < len(cell) else [styled(" " * 9)])
            ]
            left, right = {18: corners[:2], 13: corners[2:]}.get(indent, ("", "")) if not line else ("", "")
            start, end = fit(f" {left}", indent), right.rjust(44 - indent - 9 * len(places))
            rows.append(row(margin, styled(start, "dim"), *parts, styled(end, "dim")))
    hits = [terms.placed_slot_name(mech.design, place, slot) for place, slot, _turn in mech.criticals]
    wounds = [_("wounds {count}").format(count=mech.wounds)] * bool(mech.wounds)
    said = " · ".join([*notes, *wounds, *(f"✗ {hit}" for hit in hits if rules.structure)])
    if rules.structure and len(said) < 20:
        return [
            *rows,
            row(" ", styled(fit(said, width - 23), "notice"), styled(_("armor+structure").rjust(21), "dim")),
        ]
    return rows + (paragraph(said, width, "notice") if said else [])


def _tone(mech: Mech, place: Location) -> str:
    if mech.out_of_use(place):
        return "gone"
    share = mech.armor[place] / max(1, mech.design.armor[place])
    return "whole" if share >= 1 else "worn" if share > 0.34 else "thin"


def _points(mech: Mech, rules: Rules, place: Location) -> str:
    """Armor left of its full value; where there is structure, armor plus structure."""
    if mech.lost(place):
        return _("lost")
    if mech.out_of_use(place):
        return f"{mech.armor[place]} ✗"
    if rules.structure:
        return f"{mech.armor[place]}+{mech.structure[place]}"
    return f"{mech.armor[place]}/{mech.design.armor[place]}"


def _rear(mech: Mech, rules: Rules, place: Location) -> list[str]:
    shown = rules.structure and place in mech.rear
    return ["" if mech.lost(place) else _("rear {points}").format(points=mech.rear[place])] if shown else []


def _flat(mech: Mech, rules: Rules, place: Location) -> list[list[Span]]:
    texts = [f"{terms.abbreviation(place)} {_points(mech, rules, place)}", *_rear(mech, rules, place)]
    return [[styled(" "), styled(centered(text, 8), _tone(mech, place))] for text in texts]


def _boxed(mech: Mech, rules: Rules, place: Location) -> list[list[Span]]:
    edge, texts = styled("│", "rule"), [_points(mech, rules, place), *_rear(mech, rules, place)]
    share = mech.armor[place] / max(1, mech.design.armor[place])
    return [
        [styled("╭─ ", "rule"), styled(terms.abbreviation(place), "bold"), styled(" ──╮", "rule")],
        *([edge, styled(centered(text, 7), _tone(mech, place)), edge] for text in texts),
        [styled("╰", "rule"), *bar(share, 7), styled("╯", "rule")],
    ]
