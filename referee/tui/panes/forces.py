"""Every 'Mech, side by side: what it did this turn, and how much of it is left."""

from rich.cells import cell_len

from referee.battle.objectives import achieved_by
from referee.battle.state import Battle
from referee.i18n.language import _
from referee.tui.panes.pane import Page, Pane, heading
from referee.tui.styles import Row, bar, fit, row, styled
from referee.views.score import short_points_text
from referee.views.unit import ForceView, UnitBrief, forces


class Forces(Pane):
    chosen: str | None = None
    on_phones: frozenset[str] = frozenset()  # The tags of those that are played from a phone.
    _battle: Battle | None = None
    _forces: tuple[ForceView, ...] = ()

    def show(self, battle: Battle, chosen: str | None, on_phones: frozenset[str] = frozenset()) -> None:
        if battle is not self._battle:
            self._forces = forces(battle)
        elif (chosen, on_phones) == (self.chosen, self.on_phones):
            return
        self._battle, self.chosen, self.on_phones = battle, chosen, on_phones
        self.redraw()

    def page(self, width: int, height: int) -> Page:
        tag_width = min(8, max((len(unit.tag) for force in self._forces for unit in force.units), default=3))
        rows: list[Row] = []
        objective_rows = len(self._battle.objectives) + 1 if self._battle and self._battle.objectives else 0
        room_for_totals = sum(len(force.units) + 2 for force in self._forces) <= height - objective_rows
        for force in self._forces:
            notes = [_("initiative")] if force.has_initiative else []
            notes += [] if force.points is None else [short_points_text(force.points)]
            if force.total and not room_for_totals:
                notes = [force.short_total]
            rows.append(heading(force.side, width, " · ".join(notes)))
            rows += [self._row(unit, width, tag_width) for unit in force.units]
            if force.total and room_for_totals:
                rows.append(row(styled(f"{force.total} ".rjust(width), "dim")))
        if self._battle and 0 < len(self._battle.objectives) < height - len(rows):
            rows += [heading(_("Objectives"), width), *_objective_rows(self._battle, width)]
        keep = next((index for index, line in enumerate(rows) if line.key == self.chosen), None)
        if not rows or len(rows) > height:
            return Page(_("Forces"), rows, keep)
        return Page(None, rows)

    def _row(self, unit: UnitBrief, width: int, tag_width: int) -> Row:
        chosen = unit.tag == self.chosen
        gauge = 5 if width < 40 else 8
        tag_style = "key" if unit.active else "dim"
        name = f"☎ {unit.chassis}" if unit.tag in self.on_phones else unit.chassis
        start = [
            styled(">" if chosen else " ", "key"),
            styled(fit(unit.tag, tag_width), "cursor" if chosen else tag_style),
            styled("•" if unit.due else " ", "key"),
            styled(fit(name, width - tag_width - gauge - 13) + " ", "plain" if unit.active else "dim"),
        ]
        if not unit.active:
            return row(*start, styled(unit.state, "dim"), key=unit.tag)
        state = styled(fit(unit.state, 10), "loss" if unit.wrecked else "plain")
        if not unit.state:
            state = styled(fit(unit.value, 10), "dim")
        left = [styled(fit(_("token"), gauge), "dim")] if unit.token else bar(unit.health, gauge)
        return row(*start, state, *left, key=unit.tag)


def _objective_rows(battle: Battle, width: int) -> list[Row]:
    """On the right of each is who has achieved it, or else whose it is and what it is worth."""
    rows = []
    for number, objective in enumerate(battle.objectives, 1):
        sides = achieved_by(battle, objective)
        worth = " ".join(str(part) for part in (objective.side, objective.points) if part)
        note = fit(f"✓ {', '.join(sides)}" if sides else worth, width // 3).rstrip()
        name = fit(f" {number} {objective.name}", width - cell_len(note) - 1)
        rows.append(row(name, " ", styled(note, "key" if sides else "dim")))
    return rows
