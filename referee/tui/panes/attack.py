"""The attack being declared or rolled; when there is none, the chosen 'Mech's targets or weapons."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import groupby

from referee.history.history import History
from referee.i18n import terms
from referee.i18n.language import _
from referee.tui.panes.pane import Page, Pane
from referee.tui.styles import Row, Span, fit, paragraph, paragraphs, row, styled
from referee.views.attack import AttackView, ShotView, rolling_attack
from referee.views.choices.attacks import TargetOption, targets
from referee.views.choices.turn import may_declare
from referee.views.modifiers import Modifier, sum_text
from referee.views.narration.dice_purposes import waiting_dice_text
from referee.views.rolls import RollView, owed_rolls
from referee.views.unit import UnitView, unit_view
from referee.views.weapon_table import numbers_text

PageMaker = Callable[[int], Page]  # Given the width.

_FIGURES = 23  # The columns of a shot's number, bracket, target number and chance.
_DECLARED_MARK = 9
_LEAST_NAME = 7  # A long mode is cut before the weapon's name gets shorter.
_SHORT_WORDS = {
    "Medium": "Med",
    "Large": "Lg",
    "Small": "Sm",
    "Laser": "Las",
    "Machine Gun": "MG",
    "Rotary AC": "RAC",
    "Computer (Master)": "Master",
    "System (Master)": "Master",
}


class AttackPane(Pane):
    scroll_key = "F6"
    _make: PageMaker | None = None

    def show(self, make: PageMaker | None) -> None:
        self._make, self.top = make, 0
        self._page = self._page._replace(keep=None)
        self.redraw()

    def page(self, width: int, height: int) -> Page:
        return self._make(width) if self._make else Page("", ())


def idle_page(history: History, tag: str | None) -> PageMaker | None:
    """What the pane shows while no attack is being typed. The dice that wait come first."""
    make, waiting = _subject_page(history, tag), waiting_dice_text(history.battle)
    return partial(_with_waiting_dice, make, waiting) if make and waiting else make


def _with_waiting_dice(make: PageMaker, waiting: str, width: int) -> Page:
    page, rows = make(width), paragraph(waiting, width, "notice")
    keep = None if page.keep is None else page.keep + len(rows)
    return page._replace(rows=[*rows, *page.rows], keep=keep, pinned=page.pinned + len(rows))


def _subject_page(history: History, tag: str | None) -> PageMaker | None:
    battle = history.battle
    if attack := rolling_attack(history):
        return partial(attack_page, attack)
    if battle.owed:
        return partial(_rolls_page, owed_rolls(battle))
    unit = battle.units.get(tag or "")
    if unit is None:
        return None
    if unit.hex and may_declare(battle, unit.tag):
        return partial(_targets_page, unit.tag, targets(battle, unit.tag))
    if unit.token:
        return partial(_token_page, unit.tag)
    return partial(_weapons_page, unit_view(battle, unit))


def attack_page(attack: AttackView, width: int) -> Page:
    """The modifiers that all shots share stand once, above them; each row adds its own."""
    shared = attack.shared_modifiers
    notes = [attack.geometry.between if attack.geometry else "", attack.heat]
    rows = _sum_rows(shared, width) + paragraphs(filter(None, notes), width, "notice")
    pinned, keep = min(len(rows), 2), None
    rolling = any(shot.current for shot in attack.shots)
    mark_width = len("◀ 12 ") + max(len(_("hit")), len(_("miss"))) if rolling else _DECLARED_MARK
    longest = max((len(_name(shot)) for shot in attack.shots), default=0)
    name_width = min(width - _FIGURES - mark_width, longest)

    def start(shot: ShotView) -> str:
        room = max(_LEAST_NAME, name_width - len(shot.mode) - 1) if shot.mode else name_width
        name = _shortened(shot.name, room).rstrip()
        return f"{shot.number or '':>2} {_shortened(f'{name} {shot.mode}'.strip(), name_width)} "

    possible = [shot for shot in attack.shots if shot.has_need]
    own_sums = _below_runs(possible, lambda shot: sum_text(attack.own_modifiers(shot)))
    cluster_sums = _below_runs(possible, lambda shot: shot.cluster_sum)
    for shot in possible:
        if shot.current:
            keep = len(rows)
        about = shot.bracket if shot.number else _("dmg {points}").format(points=shot.damage_text)
        need = f"{shot.need:>2}+ {shot.chance:>4.0%} "
        mark = _roll_mark(shot) if rolling else _declared_mark(shot)
        rows.append(row(start(shot), styled(fit(about, 10), "dim"), styled(need, "bold"), mark))
        sums = own_sums.get(shot.label), cluster_sums.get(shot.label)
        rows += [row(styled(f"   └ {text}", "dim")) for text in sums if text]
    rows += [row(styled(start(shot) + shot.odds, "dim")) for shot in attack.shots if not shot.has_need]
    title = [
        f"{attack.attacker} → {attack.target}",
        _("range {range}").format(range=attack.range) if attack.range else "",
        attack.side,
    ]
    return Page(" · ".join(filter(None, title)), rows, keep, pinned)


def _below_runs(shots: Sequence[ShotView], text_of: Callable[[ShotView], str]) -> dict[str, str]:
    """Each text once for a run of shots that share it, by the label of the last. It names the weapons."""
    texts = {}
    for text, shared in groupby(shots, text_of):
        run = list(shared)
        numbers = [str(shot.number) for shot in run if shot.number]
        if text:
            texts[run[-1].label] = terms.labelled(numbers_text(numbers), text) if numbers[1:] else text
    return texts


def _declared_mark(shot: ShotView) -> Span:
    if not shot.declared:
        return styled("")
    return styled(_("fires") if shot.number else _("attacks"), "good")


def _roll_mark(shot: ShotView) -> Span:
    result = ""
    if shot.made:
        result = f"{shot.rolled or ''} {_('hit') if shot.hit else _('miss')}".strip()
    if shot.current:
        return styled(f"◀ {result or _('roll')}", "key")
    return styled(result, "good" if shot.hit else "dim")


def _name(shot: ShotView) -> str:
    return f"{shot.name} {shot.mode}".strip()


def _shortened(name: str, width: int) -> str:
    """Cutting the end off would make an ER Large Laser look like an ER Large Pulse Laser."""
    for word, short in _SHORT_WORDS.items():
        if len(name) > width:
            name = name.replace(word, short)
    return fit(name, width)


def _sum_rows(modifiers: Sequence[Modifier], width: int) -> list[Row]:
    if not modifiers:
        return []
    unbroken = (modifier.text.replace(" ", "\xa0") for modifier in modifiers)
    return paragraph(_("Needs {sum}").format(sum=" ".join(unbroken)), width, "dim")


def _rolls_page(rolls: Sequence[RollView], width: int) -> Page:
    rows = _sum_rows(rolls[0].modifiers, width)
    for roll in rolls:
        text = roll.name if roll.need is None else f"{roll.name} {roll.need}+ {roll.chance:.0%}"
        rows += paragraph(terms.labelled(roll.unit, text), width, "need" if roll is rolls[0] else "plain")
    return Page(_("Rolls owed"), rows)


def _targets_page(tag: str, enemies: Sequence[TargetOption], _width: int) -> Page:
    rows = [row(styled(f" {enemy.tag} ", "key"), enemy.note) for enemy in enemies]
    return Page(_("Targets for {tag}").format(tag=tag), rows)


def _token_page(tag: str, width: int) -> Page:
    texts = [
        _("“{tag} TARGET 8 10” needs 8 and does 10 damage."),
        _("Add “groups 5”, or “cluster 6” for missiles."),
        _("“{tag} destroyed by TAG” takes it out."),
    ]
    rows = paragraphs((text.format(tag=tag) for text in texts), width, "dim")
    return Page(_("Attacks of {tag}").format(tag=tag), rows)


def _weapons_page(unit: UnitView, width: int) -> Page:
    mech = unit.mech
    place_width = 5 if any(weapon.rear for weapon in mech.weapons) else 2
    name_width = max(12, min(22, width - 30 - place_width))
    rows: list[Row] = []
    for weapon in mech.weapons:
        place = terms.abbreviation(weapon.location)
        if weapon.rear:
            place += _("(R)")
        works = not (weapon.lost or weapon.jammed)
        left = ""
        if not works:
            left = weapon.fault
        elif weapon.shots is not None:
            left = _("shots {count}").format(count=weapon.shots)
        name = f"{weapon.number:>2} {_shortened(weapon.name, name_width)} {place:<{place_width}}"
        numbers = f"{weapon.damage:>4} {'/'.join(map(str, weapon.ranges)):<9}"
        rows.append(row(styled(f"{name} {numbers} {left}", "plain" if works else "dim")))
    for melee in mech.melee_weapons:
        name = f"   {_shortened(melee.name, name_width)} {terms.abbreviation(melee.location):<{place_width}}"
        numbers = f"{melee.damage:>4} {terms.signed(melee.modifier):<3}"
        note = _("lost") if melee.lost else melee.note
        rows.append(row(styled(f"{name} {numbers} {note}", "dim" if melee.lost else "plain")))
    if mech.unrefereed:
        rows += paragraph(_("Unrefereed: {names}").format(names=", ".join(mech.unrefereed)), width, "dim")
    return Page(_("Weapons of {tag}: damage, ranges").format(tag=unit.tag), rows)
