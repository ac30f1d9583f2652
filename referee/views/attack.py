"""An attack: weighed up, declared, or being rolled."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple

from referee.battle import commands as c
from referee.battle import events as ev
from referee.battle.pending import ToHitRoll
from referee.battle.phases.declaration import AttackOdds, odds
from referee.battle.phases.physical import physical_shots
from referee.battle.state import Battle
from referee.errors import Refusal
from referee.history.history import History
from referee.i18n import terms
from referee.i18n.language import _
from referee.i18n.terms import term
from referee.rules.arcs import ARCS, Arc
from referee.rules.board import Terrain
from referee.rules.geometry import AttackGeometry, hit_side_counts
from referee.rules.locations import Location
from referee.rules.tables import HitSide, chance
from referee.rules.unit import Attack, Shot, Unit
from referee.views.modifiers import Modifier, modifier_views, sum_text
from referee.views.narration.forecasts import heat_forecast


class ShotView(NamedTuple):
    """One weapon's or one limb's part in an attack."""

    label: str  # What its rolls call it. Unique within the attacker's turn.
    number: int | None  # Of the weapon on the sheet; None for a physical attack.
    name: str
    mode: str  # Its fire mode in words; "" for the ordinary one.
    location: Location
    damage: int  # Of each missile or shell; 0 if it only heats.
    damage_text: str  # With the number of missiles.
    bracket: str  # The range bracket in words, with its modifier.
    need: int
    chance: float  # Of rolling `need`.
    modifiers: tuple[Modifier, ...]
    impossible: str | None  # The code of why it cannot be made.
    cluster_modifiers: tuple[Modifier, ...] = ()
    mode_code: str = ""  # As its suffix is spelled.
    heat: int = 0
    declared: bool = False
    rolled: int | None = None  # The total of its to-hit roll, if it was made with dice.
    hit: bool = False
    made: bool = False  # Its to-hit roll is made, with dice or without.
    current: bool = False  # The next die is for it.

    @property
    def has_need(self) -> bool:
        """Whether its target number means anything."""
        return self.declared or self.impossible in (None, "over_12")

    @property
    def odds(self) -> str:
        """`7+ 58%`, or why it cannot be made."""
        if self.impossible:
            return term(terms.IMPOSSIBLE, self.impossible)
        return f"{self.need}+ {self.chance:.0%}"

    @property
    def cluster_sum(self) -> str:
        """`cluster roll +2 Artemis`; "" if nothing modifies that roll."""
        if not self.cluster_modifiers:
            return ""
        return f"{term(terms.ROLLS, 'cluster')} {sum_text(self.cluster_modifiers)}"


class GeometryView(NamedTuple):
    """What lies between the attacker and its target."""

    lines: tuple[tuple[str, ...], ...] | None  # The hexes between; two lines along a hexside.
    arcs: tuple[Arc, ...] | None  # Those of the attacker that hold the target.
    side: HitSide
    visible: bool
    light: int
    heavy: int
    terrain: Terrain  # That the target stands in.
    cover: bool

    @property
    def between(self) -> str:
        """The hexes to look at for woods, in words; "" if none is known."""
        if not self.lines or not self.lines[0]:
            return ""
        return _("Between: {hexes}").format(hexes=_(" or ").join(" ".join(line) for line in self.lines))


class AttackView(NamedTuple):
    attacker: str  # Tags.
    target: str
    range: int
    side: str  # The side that is hit, in words; "" if it makes no difference.
    shots: tuple[ShotView, ...]
    geometry: GeometryView | None = None  # Only while fire is weighed up.
    heat: str = ""  # The forecast, with the declared weapons fired.

    @property
    def shared_modifiers(self) -> tuple[Modifier, ...]:
        """Those that every shot with a target number has, range aside."""
        sums = [shot.modifiers for shot in self.shots if shot.has_need]
        if not sums:
            return ()
        return tuple(one for one in sums[0] if one.code != "range" and all(one in other for other in sums))

    def own_modifiers(self, shot: ShotView) -> tuple[Modifier, ...]:
        """Those of one shot that are not shared, range aside."""
        shared = self.shared_modifiers
        return tuple(one for one in shot.modifiers if one.code != "range" and one not in shared)


def odds_view(battle: Battle, chances: AttackOdds, declared: Attack | None = None) -> AttackView:
    """Every weapon against the target, with those of `declared` marked as such."""
    firing = {shot.weapon: shot for shot in declared.shots} if declared else {}
    shots = tuple(
        shot_view(chances.attacker, firing.get(shot.weapon, shot), shot.weapon in firing)
        for shot in chances.shots
    )
    geometry, attacker = chances.geometry, chances.attacker
    if declared:  # What it fires may decide other heat, as a capacitor's.
        attacker = replace(attacker, attacks=(*attacker.attacks, declared))
    return AttackView(
        attacker=chances.attacker.tag,
        target=chances.target.tag,
        range=geometry.range or 0,
        side=_side(battle, geometry.side, chances.target.tag),
        shots=shots,
        geometry=geometry_view(battle, geometry),
        heat=heat_forecast(battle, attacker, sum(shot.heat for shot in firing.values())),
    )


def fire_view(battle: Battle, command: c.Fire, declared: Attack | None = None) -> AttackView:
    """The `odds_view` of a command. Raises RuleError if its odds cannot be worked out."""
    return odds_view(battle, odds(battle, command), declared)


def typed_attack(
    battle: Battle, command: c.Fire | c.PhysicalAttack | c.TokenAttack, declared: Attack | None
) -> AttackView | None:
    """The attack on a line that is still being typed; None while there is nothing to show."""
    if isinstance(command, c.TokenAttack):
        if declared is None:
            return None
        token = battle.unit(command.tag)
        stated = tuple(shot_view(token, shot, declared=True) for shot in declared.shots)
        side = _side(battle, declared.side, declared.target)
        return AttackView(token.tag, declared.target, declared.range, side, stated)
    if isinstance(command, c.Fire):
        try:
            return fire_view(battle, command, declared)
        except Refusal:
            return None
    if command.tag not in battle.units or command.target not in battle.units or not battle.rules.physical:
        return None
    attacker, target = battle.units[command.tag], battle.units[command.target]
    shots = {
        shot.label: shot_view(attacker, shot)
        for shot in physical_shots(battle, attacker, target, command.options)
    }
    if declared:
        shots |= {shot.label: shot_view(attacker, shot, declared=True) for shot in declared.shots}
    return AttackView(attacker.tag, target.tag, 1, "", tuple(shots.values()))


def rolling_attack(history: History) -> AttackView | None:
    """The attack that the next die is for, with its to-hit rolls so far; None if there is none."""
    battle = history.battle
    if not battle.owed:
        return None
    roll = battle.first_roll
    attacker = battle.units[roll.unit]
    attack = _attack_with(attacker.attacks, roll.weapon)
    if attack is None:
        return None
    made = {
        rolled.roll.weapon: rolled
        for rolled in _rolled_this_turn(history)
        if isinstance(rolled.roll, ToHitRoll) and rolled.roll.unit == roll.unit
    }
    shots = []
    for shot in attack.shots:
        view = shot_view(attacker, shot, declared=True)._replace(current=shot.label == roll.weapon)
        if rolled := made.get(shot.label):
            view = view._replace(rolled=rolled.dice.total, hit=rolled.result == ev.SUCCESS, made=True)
        shots.append(view)
    return AttackView(
        roll.unit, attack.target, attack.range, _side(battle, attack.side, attack.target), tuple(shots)
    )


def shot_view(attacker: Unit, shot: Shot, declared: bool = False) -> ShotView:
    if shot.weapon is None:
        number, name = None, terms.shot_name(shot.label, short=True)
    else:
        number, name = shot.weapon + 1, attacker.design.weapons[shot.weapon].weapon.name
    bracket = term(terms.BRACKETS, shot.bracket)
    if "range" in shot.modifiers:
        bracket += f" {shot.modifiers['range']:+}"
    return ShotView(
        label=shot.label,
        number=number,
        name=name,
        mode=term(terms.FIRE_MODES, shot.mode),
        location=shot.location,
        damage=0 if _only_heats(attacker, shot) else shot.damage,
        damage_text=terms.shot_damage(shot),
        bracket=bracket,
        need=shot.need,
        chance=chance(shot.need),
        modifiers=modifier_views(shot.modifiers),
        impossible=shot.impossible,
        cluster_modifiers=modifier_views(shot.cluster_modifiers),
        mode_code=shot.mode,
        heat=shot.heat,
        declared=declared,
    )


def _only_heats(attacker: Unit, shot: Shot) -> bool:
    modes = () if shot.weapon is None else attacker.design.weapons[shot.weapon].weapon.modes
    return any(mode.heats_target for mode in modes if mode.name == shot.mode)


def geometry_view(battle: Battle, geometry: AttackGeometry) -> GeometryView:
    lines = None
    if geometry.lines is not None:
        lines = tuple(tuple(map(battle.board.label, line)) for line in geometry.lines)
    return GeometryView(
        lines=lines,
        arcs=tuple(ARCS[geometry.quarter]) if geometry.quarter else None,
        side=geometry.side,
        visible=geometry.visible,
        light=geometry.sight.light,
        heavy=geometry.sight.heavy,
        terrain=geometry.terrain,
        cover=geometry.cover,
    )


def _side(battle: Battle, side: HitSide, target: str) -> str:
    return term(terms.SIDES, side) if hit_side_counts(battle.rules, battle.units[target]) else ""


def _attack_with(attacks: Sequence[Attack], label: str) -> Attack | None:
    return next(
        (attack for attack in reversed(attacks) for shot in attack.shots if shot.label == label), None
    )


def _rolled_this_turn(history: History) -> Iterable[ev.Rolled]:
    first = len(history.lines)
    while first and history.states[first - 1].turn == history.battle.turn:
        first -= 1
    return (rolled for line in history.lines[first:] for rolled in line.rolled)
