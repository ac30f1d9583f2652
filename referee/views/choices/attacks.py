"""The targets, weapons and physical attacks open to a 'Mech."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from referee.battle import commands as c
from referee.battle.phases.declaration import odds, twist_obstacle
from referee.battle.phases.physical import physical_shots
from referee.battle.state import Battle
from referee.errors import Refusal
from referee.i18n import terms
from referee.i18n.language import N_, _
from referee.i18n.terms import term
from referee.rules.electronics.shots import fires_unasked
from referee.rules.geometry import AttackOptions, hit_side_counts, is_mapped
from referee.rules.physical import SWINGS, attacks_of, charge_kind
from referee.rules.tohit import can_flip
from referee.rules.unit import Shot, Unit
from referee.views.attack import geometry_view, shot_view
from referee.views.choices import tokens
from referee.views.choices.electronics import SupportChoices, aims, support_choices
from referee.views.choices.options import Option, options, unit_label
from referee.views.weapons import WeaponView, weapon_views

_QUARTERS = {"left": N_("to the left"), "right": N_("to the right"), "rear": N_("behind")}


class TargetOption(NamedTuple):
    tag: str
    label: str
    note: str  # The range, where it is unless that is ahead, and the best shot there is.
    may_hit: bool  # False only if no shot is possible as things stand.


class WeaponOption(NamedTuple):
    number: int
    label: str
    modes: tuple[Option, ...]  # Besides the ordinary one.
    usually_fires: bool
    usual_mode: str  # The name of the ordinary one, if it has one name: a rotary's `×1`.


class FireChoices(NamedTuple):
    """What does not apply is empty."""

    title: str
    range_known: bool  # From the positions.
    range_given: int | None  # Without those, by the target's own fire at this 'Mech in this turn.
    counts_woods: bool  # No map says what lies between.
    woods_given: int | None  # Then, what the target counted in its own fire at this 'Mech in this turn.
    between: str  # The hexes to look at for woods.
    least_count: int  # A count of 0 only says something against a map.
    weapons: tuple[WeaponOption, ...]
    may_repeat: bool  # It fired last turn.
    heat_limits: tuple[int, ...]
    torso: tuple[Option, ...]  # Twists, and flipping the arms.
    obstacles: tuple[str, ...]  # Why the weapons that usually fire cannot, as things stand.
    sides: tuple[Option, ...]
    may_name_cover: bool
    aims: tuple[Option, ...]
    support: SupportChoices
    may_modify_cluster: bool  # It makes cluster rolls, and either 'Mech has unrefereed equipment.


class PhysicalOption(NamedTuple):
    kind: str
    limb: str  # "" for the whole 'Mech, or for both fists if both can punch.
    label: str

    @property
    def may_choose_table(self) -> bool:
        return self.kind in SWINGS


class PhysicalChoices(NamedTuple):
    title: str
    attacks: tuple[PhysicalOption, ...]  # The likeliest to hit first.
    sides: tuple[Option, ...]
    levels: tuple[int, ...]  # Of the target, above the attacker.
    tables: tuple[Option, ...]  # Those that a melee weapon may choose.


def targets(battle: Battle, tag: str) -> tuple[TargetOption, ...]:
    unit = battle.units[tag]
    return tuple(_target(battle, unit, enemy) for enemy in battle.enemies(unit))


def bound_target(battle: Battle, tag: str) -> str:
    """The target of the 'Mech's charge or death from above, which leaves it no other; else ""."""
    return battle.units[tag].moved.charge_target


def open_targets(battle: Battle, tag: str) -> list[str]:
    """The tags of the enemies that the unit may yet attack. A 'Mech declares fire at each only once."""
    unit = battle.units[tag]
    if bound := bound_target(battle, tag):
        return [bound]
    attacked = [] if unit.token or battle.phase == "physical" else [attack.target for attack in unit.volleys]
    return [enemy.tag for enemy in battle.enemies(unit) if enemy.tag not in attacked]


def fire_choices(battle: Battle, tag: str, target_tag: str) -> FireChoices:
    unit, target, rules = battle.units[tag], battle.units[target_tag], battle.rules
    placed = bool(unit.hex and target.hex)
    counts_woods = not is_mapped(battle.board, unit, target)
    weapons, between, obstacles = _weapons_left(battle, unit), "", []
    if placed:
        chances = odds(battle, c.Fire(tag, target_tag))
        between = geometry_view(battle, chances.geometry).between
        obstacles = [chances.shots[each.number - 1].impossible for each in weapons if each.usually_fires]
    torso = []
    if rules.full_fire and not twist_obstacle(unit):
        torso = [Option("twist left", _("twisted left")), Option("twist right", _("twisted right"))]
        if can_flip(unit):
            torso.append(Option("flip", _("arms flipped")))
    return FireChoices(
        title=f"{tag} → {unit_label(battle, target)}",
        range_known=placed,
        range_given=None if placed else target.range_given(tag),
        counts_woods=counts_woods,
        woods_given=target.woods_given(tag) if counts_woods else None,
        between=between,
        least_count=0 if battle.board.ground else 1,
        weapons=weapons,
        may_repeat=bool(unit.last_fire),
        heat_limits=tuple(range(1, 31)) if rules.heat else (),
        torso=tuple(torso),
        obstacles=tuple(filter(None, obstacles)),
        sides=options(terms.SIDES, terms.SIDES) if hit_side_counts(rules, target) else (),
        may_name_cover=rules.full_fire,
        aims=aims(battle, unit, target),
        support=support_choices(battle, unit, target),
        may_modify_cluster=_has_clusters(unit)
        and any(each.design.unrefereed_under(rules) for each in (unit, target)),
    )


def physical_choices(battle: Battle, tag: str, target_tag: str) -> PhysicalChoices:
    unit, target = battle.units[tag], battle.units[target_tag]
    attacks = []
    if unit.moved.charge_target:
        charge = charge_kind(unit.moved.mode)
        attacks.append(PhysicalOption(charge, "", term(terms.PHYSICAL_ATTACKS, charge)))
    else:
        shots = physical_shots(battle, unit, target, AttackOptions())
        kinds = {
            shot.label: kind
            for shot, (kind, _limb) in zip(shots, attacks_of(unit, battle.rules), strict=True)
        }
        for shot in sorted(shots, key=lambda shot: (shot.impossible is not None, shot.need)):
            kind, limb = kinds[shot.label], shot.label.partition(" ")[2]
            label = f"{terms.shot_name(shot.label)} · {shot_view(unit, shot).odds}"
            attacks.append(PhysicalOption(kind, limb, label))
        punches = [shot for shot in shots if kinds[shot.label] == "punch"]
        if len(punches) > 1:
            attacks.append(_both_fists(unit, punches))
    return PhysicalChoices(
        title=f"{tag} → {unit_label(battle, target)}",
        attacks=tuple(attacks),
        sides=options(terms.SIDES, terms.SIDES),
        levels=(-1, 0, 1),
        tables=options(terms.PHYSICAL_ATTACKS, ("punch", "kick")),
    )


def _both_fists(unit: Unit, punches: Sequence[Shot]) -> PhysicalOption:
    """With each arm's number, or with why one cannot punch."""
    barred = [shot for shot in punches if shot.impossible]
    notes = {shot.location: shot_view(unit, shot).odds for shot in barred or punches}
    if len(notes) == len(punches) and len(set(notes.values())) == 1:
        note = notes[punches[0].location]
    else:
        note = ", ".join(terms.labelled(term(terms.LOCATIONS, arm), text) for arm, text in notes.items())
    # A line that names no arm would punch with the one that can, and not say so.
    arms = " ".join(shot.location for shot in punches) if barred else ""
    return PhysicalOption("punch", arms, f"{_('both fists')} · {note}")


def _has_clusters(unit: Unit) -> bool:
    weapons = (mount.weapon for mount in unit.design.weapons)
    return any(mode.missiles > 1 for weapon in weapons for mode in (weapon.ordinary_mode, *weapon.modes))


def _weapons_left(battle: Battle, unit: Unit) -> tuple[WeaponOption, ...]:
    return tuple(
        _weapon_option(battle, unit, weapon)
        for index, weapon in enumerate(weapon_views(unit.mech, battle.rules, unit))
        if weapon.usable and index not in unit.fired_indexes
    )


def _weapon_option(battle: Battle, unit: Unit, weapon: WeaponView) -> WeaponOption:
    index = weapon.number - 1
    ordinary = unit.design.weapons_under(battle.rules)[index].weapon.ordinary_modes(battle.rules)
    usual = ordinary[0].name if len(ordinary) == 1 else ""
    return WeaponOption(
        number=weapon.number,
        label=f"{weapon.number} {weapon.name} {weapon.mounted}",
        modes=options(terms.FIRE_MODES, [mode for mode in weapon.modes if mode != usual]),
        usually_fires=not weapon.rear and fires_unasked(battle.rules, battle.active, unit, index),
        usual_mode=usual and term(terms.FIRE_MODES, usual),
    )


def _target(battle: Battle, unit: Unit, enemy: Unit) -> TargetOption:
    option = partial(TargetOption, enemy.tag, unit_label(battle, enemy))
    if unit.token:
        return option(tokens.target_note(battle, unit, enemy), may_hit=True)
    try:
        chances = odds(battle, c.Fire(unit.tag, enemy.tag))
    except Refusal:
        return option(_("position unknown"), may_hit=True)
    shots: Sequence[Shot] = chances.shots
    if battle.phase == "physical":
        shots = physical_shots(battle, unit, enemy, AttackOptions())
    note = _("range {range}").format(range=chances.geometry.range)
    if not shots:
        return option(note, may_hit=False)
    best = min(
        shots, key=lambda shot: (shot.impossible is not None, shot.impossible == "disabled", shot.need)
    )
    if best.impossible:
        return option(f"{note}, {term(terms.IMPOSSIBLE, best.impossible)}", may_hit=False)
    if (quarter := chances.geometry.quarter) and quarter != "forward":
        note += f", {term(_QUARTERS, quarter)}"
    return option(f"{note}, {_('best {need}+').format(need=best.need)}", may_hit=True)
