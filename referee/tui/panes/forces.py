"""Every 'Mech, side by side: what it did this turn, and how much of it is left."""

from referee.battle.state import Battle
from referee.battle.turns import waiting
from referee.i18n import terms
from referee.i18n.language import _
from referee.rules.unit import Unit
from referee.tui.panes.pane import Page, Pane, heading
from referee.tui.styles import Row, bar, fit, row, styled
from referee.views.narration.changes import conditions


class Forces(Pane):
    battle = Battle()
    chosen: str | None = None
    _due: frozenset[str] = frozenset()

    def show(self, battle: Battle, chosen: str | None) -> None:
        if battle is not self.battle:
            self._due = frozenset(unit.tag for unit in waiting(battle))
        elif chosen == self.chosen:
            return
        self.battle, self.chosen = battle, chosen
        self.redraw()

    def page(self, width: int, height: int) -> Page:
        battle = self.battle
        tags = min(8, max((len(tag) for tag in battle.units), default=3))
        rows: list[Row] = []
        for side in battle.sides:
            rows.append(heading(side, width, _("initiative") if battle.order[-1:] == (side,) else ""))
            rows += [self._row(unit, width, tags) for unit in battle.units.values() if unit.side == side]
        keep = next((index for index, line in enumerate(rows) if line.key == self.chosen), None)
        if not rows or len(rows) > height:
            return Page(_("Forces"), rows, keep)
        return Page(None, rows)

    def _row(self, unit: Unit, width: int, tags: int) -> Row:
        chosen, due = unit.tag == self.chosen, unit.tag in self._due
        gauge = 5 if width < 40 else 8
        name = fit(terms.chassis(unit.design), width - tags - gauge - 13)
        start = [
            styled(">" if chosen else " ", "key"),
            styled(fit(unit.tag, tags), "cursor" if chosen else "key" if unit.active else "dim"),
            styled("•" if due else " ", "key"),
            styled(name + " ", "plain" if unit.active else "dim"),
        ]
        if not unit.active:
            return row(*start, styled(terms.term(terms.STATUSES, unit.status), "dim"), key=unit.tag)
        did = styled(fit(_did(unit), 10), "loss" if unit.doomed else "plain")
        return row(
            *start,
            did,
            *bar(0 if unit.doomed else unit.mech.share_left(self.battle.rules), gauge),
            key=unit.tag,
        )


def _did(unit: Unit) -> str:
    if unit.doomed:
        return _("wrecked")
    if states := conditions(unit):
        return _("out cold") if unit.blackout is not None else states[-1]
    if not unit.move:
        return ""
    texts = {
        "stand": _("stood"),
        "walk": _("walked {hexes}"),
        "run": _("ran {hexes}"),
        "jump": _("jumped {hexes}"),
    }
    return texts[unit.move.mode].format(hexes=unit.move.hexes)
