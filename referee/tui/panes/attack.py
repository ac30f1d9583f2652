"""The attack being declared or rolled; when there is none, the chosen 'Mech's weapons."""

import re
from collections.abc import Callable, Sequence
from functools import partial

from referee.battle import commands as c
from referee.battle import events as ev
from referee.battle.pending import Check, PendingRoll, reason_of
from referee.battle.phases.declaration import odds
from referee.battle.phases.physical import physical_shots
from referee.battle.state import Battle
from referee.errors import Refusal
from referee.i18n import terms
from referee.i18n.language import _
from referee.i18n.terms import term
from referee.reports.listings import between_text
from referee.rules.geometry import AttackOptions
from referee.rules.heat import heat_after, heat_effects
from referee.rules.tables import chance
from referee.rules.unit import Attack, Modifiers, Shot, Unit
from referee.tui.panes.pane import Page, Pane
from referee.tui.styles import Row, fit, paragraph, row, styled
from referee.views.narration.next_action import heat_forecast

View = Callable[[int], Page]  # From a width to what is shown.
Mark = tuple[str, str]  # A few words after a shot, and their style.


class AttackPane(Pane):
    scroll_key = "F6 "
    _view: View | None = None

    def show(self, view: View | None) -> None:
        self._view, self.top = view, 0
        self._page = self._page._replace(keep=None)
        self.redraw()

    def page(self, width: int, height: int) -> Page:
        return self._view(width) if self._view else Page("", ())


def resting_view(battle: Battle, tag: str | None, rolled: Sequence[ev.Rolled]) -> View | None:
    """With nothing typed. `rolled` is the dice of this turn."""
    unit = battle.units.get(tag or "")
    if battle.owed:
        return partial(_rolling, battle, battle.owed[0], rolled)
    if unit and unit.active and not unit.declared and battle.phase in ("declaration", "physical"):
        return partial(_targets, battle, unit)
    return partial(_weapons, battle, unit) if unit else None


def odds_view(battle: Battle, command: c.Fire, declared: Attack | None) -> View | None:
    """Every weapon against the target, with those of `declared` marked as firing."""
    try:
        chances = odds(battle, command)
    except Refusal:
        return None
    firing = {shot.weapon: shot for shot in declared.shots} if declared else {}
    shots = [firing.get(shot.weapon, shot) for shot in chances.shots]
    notes = [between_text(battle, chances.geometry)]
    if battle.rules.heat:
        attacker = chances.attacker
        heat = heat_after(
            battle.rules, attacker, battle.ground(attacker), sum(shot.heat for shot in firing.values())
        )
        notes.append(heat_forecast(heat_effects(battle.rules, attacker.mech, heat)))
    side = chances.geometry.side if battle.rules.structure else None
    title = _title(chances.attacker.tag, chances.target.tag, chances.geometry.range or 0, side)
    marks = {shot.label: (_("fires"), "good") for shot in firing.values()}
    return partial(_shots, title, shots, marks, notes, None)


def physical_view(battle: Battle, command: c.PhysicalAttack, declared: Attack | None) -> View | None:
    if command.tag not in battle.units or command.target not in battle.units or not battle.rules.physical:
        return None
    attacker, target = battle.units[command.tag], battle.units[command.target]
    chosen = {shot.label: shot for shot in declared.shots} if declared else {}
    shots = {shot.label: shot for shot in physical_shots(battle, attacker, target, command.options)} | chosen
    marks = dict.fromkeys(chosen, (_("strikes"), "good"))
    return partial(_shots, _title(attacker.tag, target.tag, 1, None), list(shots.values()), marks, [], None)


def _title(attacker: str, target: str, reach: int, side: str | None) -> str:
    parts = [
        f"{attacker} → {target}",
        _("range {range}").format(range=reach),
        side and term(terms.SIDES, side),
    ]
    return " · ".join(filter(None, parts))


def _rolling(battle: Battle, step: PendingRoll, rolled: Sequence[ev.Rolled], width: int) -> Page:
    unit = battle.units[step.unit]
    attack = next((a for a in reversed(unit.attacks) for shot in a.shots if shot.label == step.weapon), None)
    if attack is None:
        rows = _sum_rows(step.modifiers if isinstance(step, Check) else {}, width)
        for owed in battle.owed:
            why = f" ({term(terms.REASONS, reason_of(owed))})" if reason_of(owed) in terms.REASONS else ""
            need = f" {owed.need}+ {chance(owed.need):.0%}" if isinstance(owed, Check) else ""
            rows += paragraph(
                terms.labelled(owed.unit, term(terms.ROLLS, owed.kind) + why + need),
                width,
                "need" if owed is step else "plain",
            )
        return Page(_("Rolls owed"), rows)
    marks: dict[str, Mark] = {
        done.roll.weapon: (f"{done.dice.total} {_('hit')}", "good")
        if done.result
        else (f"{done.dice.total} {_('miss')}", "dim")
        for done in rolled
        if (done.roll.kind, done.roll.unit) == ("to_hit", unit.tag)
    }
    marks[step.weapon] = (f"◀ {marks[step.weapon][0] if step.weapon in marks else _('roll')}", "key")
    title = _title(unit.tag, attack.target, attack.range, attack.side if battle.rules.structure else None)
    return _shots(title, attack.shots, marks, [], step.weapon, width)


def _shots(
    title: str,
    shots: Sequence[Shot],
    marks: dict[str, Mark],
    notes: list[str],
    current: str | None,
    width: int,
) -> Page:
    """The modifiers that all shots share stand once, above them; each row adds its own."""
    live = [shot for shot in shots if shot.impossible in (None, "over_12") or shot.label in marks]
    common: Modifiers = {
        name: value
        for name, value in (live[0].modifiers if live else {}).items()
        if name != "range" and all(shot.modifiers.get(name) == value for shot in live)
    }
    rows = _sum_rows(common, width)
    rows += [line for note in notes if note for line in paragraph(note, width, "notice")]
    pinned, keep = min(len(rows), 2), None
    names = min(width - 32, max((len(_name(shot)) for shot in shots), default=0))
    for shot in sorted(shots, key=lambda shot: shot not in live):
        number = "" if shot.weapon is None else str(shot.weapon + 1)
        name = f"{number:>2} {_shortened(_name(shot), names)} "
        if shot not in live:
            rows.append(row(styled(name + term(terms.IMPOSSIBLE, shot.impossible), "dim")))
            continue
        keep = len(rows) if shot.label == current else keep
        own = {
            name: value for name, value in shot.modifiers.items() if name not in common and name != "range"
        }
        reach = term(terms.BRACKETS, shot.bracket) + (
            f" +{shot.modifiers['range']}" if "range" in shot.modifiers else ""
        )
        about = reach if shot.weapon is not None else _("dmg {points}").format(points=shot.damage)
        mark, style = marks.get(shot.label, ("", "plain"))
        need = f"{shot.need:>2}+ {chance(shot.need):>4.0%} "
        rows.append(row(name, styled(fit(about, 10), "dim"), styled(need, "bold"), styled(mark, style)))
        following = live[live.index(shot) + 1 :][:1]
        if own and not (following and following[0].modifiers == shot.modifiers):  # Once for a run of them.
            rows.append(row(styled(f"   └ {terms.sum_of(own)}", "dim")))
    return Page(title, rows, keep, pinned)


def _name(shot: Shot) -> str:
    """The number beside it already tells weapons of one kind apart."""
    name = re.sub(r" \(\d+\)$", "", terms.shot_name(shot.label, short=True))
    return f"{name} {term(terms.FIRE_MODES, shot.mode)}".strip()


def _shortened(name: str, width: int) -> str:
    """Cutting the end off would make an ER Large Laser look like an ER Large Pulse Laser."""
    for word, short in (
        ("Medium", "Med"),
        ("Large", "Lg"),
        ("Small", "Sm"),
        ("Laser", "Las"),
        ("Machine Gun", "MG"),
    ):
        name = name.replace(word, short) if len(name) > width else name
    return fit(name, width)


def _sum_rows(modifiers: Modifiers, width: int) -> list[Row]:
    parts = (terms.sum_of({name: value}).replace(" ", "\xa0") for name, value in modifiers.items())
    return paragraph(_("Needs {sum}").format(sum=" ".join(parts)), width, "dim") if modifiers else []


def _targets(battle: Battle, unit: Unit, width: int) -> Page:
    if not unit.hex:
        return _weapons(battle, unit, width)
    rows = [
        row(styled(f" {enemy.tag} ", "key"), target_note(battle, unit, enemy))
        for enemy in battle.enemies(unit)
    ]
    return Page(_("Targets for {tag}").format(tag=unit.tag), rows)


def target_note(battle: Battle, unit: Unit, enemy: Unit) -> str:
    """The range, and the best shot there is."""
    try:
        chances = odds(battle, c.Fire(unit.tag, enemy.tag))
    except Refusal:
        return _("position unknown")
    shots = (
        physical_shots(battle, unit, enemy, AttackOptions()) if battle.phase == "physical" else chances.shots
    )
    best = min(
        shots,
        key=lambda shot: (shot.impossible is not None, shot.impossible == "disabled", shot.need),
        default=None,
    )
    odds_text = term(terms.IMPOSSIBLE, best.impossible) if best and best.impossible else ""
    if best and not best.impossible:
        odds_text = _("best {need}+").format(need=best.need)
    return f"{_('range {range}').format(range=chances.geometry.range)}, {odds_text}"


def _weapons(battle: Battle, unit: Unit, width: int) -> Page:
    rows: list[Row] = []
    places = 5 if any(mount.rear for mount in unit.design.weapons) else 2
    names = max(12, min(22, width - 30 - places))
    for index, mount in enumerate(unit.design.weapons):
        weapon, shots = mount.weapon, unit.mech.shots_for(index, battle.rules)
        works = unit.mech.weapon_works(index) and index not in unit.jammed
        damage = f"{weapon.missiles}×{weapon.damage}" if weapon.missiles else str(weapon.damage)
        place = terms.abbreviation(mount.location) + (_("(R)") if mount.rear else "")
        name = f"{index + 1:>2} {_shortened(weapon.name, names)} {place:<{places}} "
        figures = f"{damage:>4} {'/'.join(map(str, weapon.ranges)):<9}"
        left = _("lost") if not works else "" if shots is None else _("shots {count}").format(count=shots)
        rows.append(row(styled(f"{name}{figures} {left}", "plain" if works else "dim")))
    if unit.design.unrefereed:
        rows += paragraph(
            _("Unrefereed: {names}").format(names=", ".join(unit.design.unrefereed)), width, "dim"
        )
    return Page(_("Weapons of {tag}: damage, ranges").format(tag=unit.tag), rows)
