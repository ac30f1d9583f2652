"""Declaring weapon fire."""

from collections.abc import Iterable
from dataclasses import replace

from referee.battle import commands as c
from referee.battle import events as ev
from referee.battle import hooks
from referee.battle.draft import Draft, decides
from referee.battle.pending import ToHitRoll
from referee.battle.phases.electronics import check_aim, checked_electronics, names_only_designators
from referee.battle.phases.setup import check_terrain
from referee.battle.phases.spotting import note_spotting, update_shots
from referee.battle.phases.weapon_choice import choose_shots
from referee.battle.phases.weapon_shortcuts import spell_out
from referee.battle.state import Battle
from referee.battle.turns import check_turn, may_add_attack
from referee.battle.weapons import find_weapon
from referee.errors import RuleError
from referee.frozen import frozen
from referee.rules.geometry import AttackGeometry, AttackOptions, attack_geometry, hit_side_counts, twist_of
from referee.rules.hexes import distance
from referee.rules.tohit import can_flip, can_twist, weapon_shot
from referee.rules.unit import Attack, Shot, Unit


@frozen
class AttackOdds:
    """The answer to `odds`: every weapon of the attacker against one target."""

    attacker: Unit
    target: Unit
    geometry: AttackGeometry
    shots: tuple[Shot, ...]


def odds(battle: Battle, command: c.Fire) -> AttackOdds:
    """The shot of every weapon, without declaring anything. Raises RuleError."""
    draft = Draft(battle, 0, ruling=True)
    units = battle.units
    if battle.phase == "initiative":
        units = {tag: _before_next_turn(unit, battle.turn) for tag, unit in units.items()}
    attacker, target = units[draft[command.tag].tag], units[draft[command.target].tag]
    geometry = checked_geometry(draft, attacker, target, command.options)
    geometry = checked_electronics(draft, units, attacker, target, geometry, command.options)
    modes: dict[int, str] = {}
    for word in command.weapons:
        index, mode = find_weapon(attacker, word, battle.rules, modes)
        modes[index] = mode.name
    shots = tuple(
        weapon_shot(battle.rules, attacker, target, geometry, command.options, index, modes.get(index, ""))
        for index in range(len(attacker.design.weapons_under(battle.rules)))
    )
    return AttackOdds(attacker, target, geometry, shots)


def _before_next_turn(unit: Unit, last_turn: int) -> Unit:
    """The last turn's move, attacks and marks no longer count."""
    marks = tuple(mark for mark in unit.marks if mark.until is None or mark.until > last_turn)
    return replace(unit, move=None, attacks=(), marks=marks)


def checked_geometry(draft: Draft, attacker: Unit, target: Unit, options: AttackOptions) -> AttackGeometry:
    """The geometry of an attack. Raises RuleError for an option that does not fit, or an unknown range.

    Where neither the line nor the positions give a range, it is the one at which the target fired first.
    """
    if attacker.tag == target.tag:
        raise RuleError("own_target", tag=attacker.tag)
    check_terrain(draft, options.terrain)
    for word in ("twist", "flip", "lean", "aim", "cover"):
        draft.require(draft.rules.full_fire or not getattr(options, word), word)
    target.layout.check_location(target.tag, options.aim)
    if options.lean and options.lean not in attacker.layout.forelimbs:
        raise RuleError("lean_needs_front_leg" if attacker.layout.four_legged else "lean_needs_arm")
    geometry = attack_geometry(draft.battle.board, draft.rules, attacker, target, options)
    if geometry.range is None and (given := target.range_given(attacker.tag)):
        draft.notice("range_taken", range=given, target=target.tag)
        geometry = attack_geometry(
            draft.battle.board, draft.rules, attacker, target, replace(options, range=given)
        )
    if geometry.range is None:
        raise RuleError("range_needed", tag=target.tag if attacker.hex else attacker.tag)
    return geometry


@decides(c.Fire)
def fire(draft: Draft, command: c.Fire) -> None:
    """Declare weapon fire at one target, and spend its heat and ammunition. Raises RuleError or Breach."""
    attacker, target, options = draft[command.tag], draft[command.target], command.options
    _check_moment(draft, attacker, target, command.weapons)
    check_target(draft, attacker, target)
    geometry = checked_geometry(draft, attacker, target, options)
    geometry = checked_electronics(draft, draft.battle.units, attacker, target, geometry, options)
    spotter = geometry.electronics.spotter
    turn_torso(draft, attacker, options)
    check_aim(draft, attacker, target, geometry, options)
    if spotter and not geometry.visible:
        draft.breach("spotter_cannot_see", tag=spotter.tag, target=target.tag)
    elif not geometry.visible:
        draft.breach(
            "no_sight" if geometry.sight.hill or geometry.sight.visible else "woods_block", tag=target.tag
        )
    forward = geometry.quarter in (None, "forward")
    if (
        draft.rules.full_fire
        and attacker.volleys
        and geometry.quarter == "forward"
        and not attacker.volleys[0].forward
    ):
        draft.breach("primary_forward", tag=target.tag)
    _check_typed_range(draft, attacker, target, command)
    shots = choose_shots(draft, attacker.tag, target, geometry, spell_out(draft, target, geometry, command))
    if options.cluster_mods and not any(shot.cluster_modifiers for shot in shots):
        draft.notice("no_cluster_roll")
    if options.aim and draft.rules.equipment and not any(shot.aim for shot in shots):
        draft.notice("nothing_aimed")
    if not forward and not draft.rules.arcs:
        draft.notice("outside_arc", tag=attacker.tag, target=target.tag)
    draft.place(target.tag, target.hex, target.facing, options.terrain)
    side = geometry.side if hit_side_counts(draft.rules, target) else "front"
    attack = Attack(
        target.tag, shots, geometry.range or 0, None, side, geometry.cover, forward, geometry.sight.path
    )
    if spotter:
        attack = replace(attack, spotter=spotter.tag)
        note_spotting(draft, spotter, target)
    parts = [attack]
    for divert in hooks.DIVERSIONS:
        parts = [split for part in parts for split in divert(draft, attacker, part)]
    for part in parts:
        declare(draft, attacker, part, defer=draft.battle.phase == "declaration")
    draft.owe_last(hooks.FIRE_DECLARED(draft, attacker.tag, attack, geometry))


def with_range_taken(command: c.Fire, events: Iterable[ev.Event]) -> c.Fire:
    """The command for the log: with the range that it took from its target's attack, if it took one."""
    for event in events:
        if isinstance(event, ev.Noticed) and event.notice.code == "range_taken":
            return replace(command, options=replace(command.options, range=int(event.notice.values["range"])))
    return command


def declare(draft: Draft, attacker: Unit, attack: Attack, defer: bool) -> None:
    """Record an attack and owe its to-hit rolls; with `defer`, only when all have declared.

    A TAG's roll is owed at once, since other fire depends on it.
    """
    draft.emit(ev.Declared(attacker.tag, attack))

    def rolls(designating: bool) -> list[ToHitRoll]:
        return [
            ToHitRoll(
                attacker.tag,
                attack.target,
                shot.label,
                need=shot.need,
                modifiers=shot.modifiers,
                misses_on=shot.misses_on,
            )
            for shot in attack.shots
            if shot.designates == designating
        ]

    draft.owe_last(rolls(designating=True))
    if defer and not draft.rules.fire_at_once:
        draft.defer(rolls(designating=False))
    else:
        draft.owe_last(rolls(designating=False))
        draft.group_by_attacker()
    update_shots(draft)


def check_target(draft: Draft, attacker: Unit, target: Unit) -> None:
    """Raises Breach if the target is out of the battle or on the attacker's side."""
    if not target.active:
        draft.too_late(f"is_{target.status}", tag=target.tag)
    if target.side == attacker.side and target.tag != attacker.tag:
        draft.breach("friendly_fire", tag=attacker.tag, target=target.tag)


def _check_typed_range(draft: Draft, attacker: Unit, target: Unit, command: c.Fire) -> None:
    """In `e h 1 2 3`, the 1 is the range. Say so if the positions suggest that a weapon was meant."""
    typed = command.options.range
    if typed and attacker.hex and target.hex and any(word.isdigit() for word in command.weapons):
        apart = distance(attacker.hex, target.hex)
        if typed != apart and typed <= len(attacker.design.weapons):
            draft.notice("range_as_typed", range=typed, apart=apart)


def _check_moment(draft: Draft, attacker: Unit, target: Unit, weapons: tuple[str, ...]) -> None:
    battle = draft.battle
    if attacker.unjamming:
        draft.breach("is_unjamming", tag=attacker.tag)
    in_time = battle.phase == "declaration" or may_add_attack(battle, attacker)
    if attacker.declared and battle.phase in ("declaration", "fire"):
        another = bool(attacker.volleys) and all(attack.target != target.tag for attack in attacker.volleys)
        if another and not draft.rules.several_targets:
            draft.too_late("one_target", tag=attacker.tag)
        elif not (another and in_time):
            draft.too_late("already_declared", tag=attacker.tag)
        in_time = True
    check_turn(
        draft,
        attacker,
        "declaration",
        late=in_time,
        any_order=names_only_designators(attacker, weapons, draft.rules),
    )
    if attacker.moved.charge_target:
        draft.breach("ramming", tag=attacker.tag)


def twist_obstacle(unit: Unit) -> str | None:
    """The code of what keeps the 'Mech from twisting or flipping now, if anything does."""
    if not can_twist(unit):
        return "quad_cannot_twist"
    if unit.prone:
        return "twist_prone"
    return "twist_too_late" if unit.attacks else None


def turn_torso(draft: Draft, unit: Unit, options: AttackOptions) -> None:
    """Twist the torso or flip the arms, as the options say. Raises Breach if it cannot."""
    twist, flipped = twist_of(unit, options), options.flip or unit.flipped
    if (twist, flipped) != (unit.twist, unit.flipped):
        if why_not := twist_obstacle(unit):
            draft.breach(why_not, tag=unit.tag)
        elif twist and flipped:
            draft.breach("twist_and_flip", tag=unit.tag)
    if options.flip and unit.layout.arms and not can_flip(unit):
        draft.breach("cannot_flip", tag=unit.tag)
    draft.change(unit.tag, "twist", twist)
    draft.change(unit.tag, "flipped", flipped)
