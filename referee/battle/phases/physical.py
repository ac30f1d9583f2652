"""The physical attack phase: declaring the attacks, and what they do besides damage."""

from dataclasses import replace

from referee.battle import commands as c
from referee.battle import events as ev
from referee.battle import piloting
from referee.battle.draft import Draft, decides
from referee.battle.pending import Displacement, LocationRoll, Pending, ToHitRoll
from referee.battle.phases import displacement
from referee.battle.phases.declaration import check_target, checked_geometry, declare
from referee.battle.state import Battle
from referee.battle.turns import check_turn
from referee.errors import RuleError
from referee.rules.clubs import carried_club
from referee.rules.geometry import AttackOptions, attack_geometry
from referee.rules.locations import Location
from referee.rules.melee import melee_weapons
from referee.rules.physical import (
    DISPLACING_ATTACKS,
    SWINGS,
    attacks_of,
    charge_kind,
    is_doubled,
    limbs_for,
    physical_shot,
    recoil,
    weapon_for,
)
from referee.rules.tables import HitTable, in_groups
from referee.rules.unit import Attack, PhysicalKind, Shot, Unit


def physical_shots(battle: Battle, attacker: Unit, target: Unit, options: AttackOptions) -> list[Shot]:
    """Every physical attack that might be declared now, possible or not."""
    geometry = attack_geometry(battle.board, battle.rules, attacker, target, options)
    return [
        physical_shot(battle.rules, kind, limb, attacker, target, geometry, options)
        for kind, limb in attacks_of(attacker, battle.rules)
    ]


@decides(c.PhysicalAttack)
def physical_attack(draft: Draft, command: c.PhysicalAttack) -> None:
    """Declare a physical attack. Raises RuleError or Breach."""
    draft.require(draft.rules.physical, command.physical_kind)
    battle, kind = draft.battle, command.physical_kind
    attacker, target = draft[command.tag], draft[command.target]
    if kind == "swing":
        _check_armed(draft, attacker, target)
    earlier = [attack for attack in attacker.attacks if attack.physical_kind]
    used = [shot.location for attack in earlier for shot in attack.shots]
    second_punch = (
        kind == "punch" and len(used) == 1 and earlier[0].physical_kind == "punch" and not battle.dice_rolled
    )
    check_may_declare(draft, attacker, second_punch)
    check_target(draft, attacker, target)
    if target.diving:
        draft.breach("in_the_air", tag=target.tag)
    if kind in DISPLACING_ATTACKS:
        _check_displacement(draft, kind, attacker, target)
    with_the_move = charge_kind(attacker.moved.mode), attacker.moved.charge_target
    if attacker.moved.charge_target and (kind, target.tag) != with_the_move:
        draft.breach("ramming", tag=attacker.tag)
    elif kind in ("charge", "dfa") and not attacker.moved.charge_target:
        draft.notice("ram_with_move")
    shots = _shots(draft, command, attacker, target, used)
    if not shots:
        raise RuleError("already_declared", tag=attacker.tag)
    if kind == "club" and draft.rules.equipment and not carried_club(attacker):
        draft.notice("no_club", tag=attacker.tag)
    _declare(draft, command, shots)
    weapons = (weapon_for(kind, shot.location, attacker, draft.rules) for shot in shots)
    if any(is_doubled(kind, weapon, attacker, draft.rules) for weapon in weapons):
        draft.notice("double_strength", tag=attacker.tag)


def check_may_declare(draft: Draft, attacker: Unit, second_punch: bool = False) -> None:
    """Raises Breach unless the 'Mech may now declare a physical attack, or what takes the place of one."""
    declared = attacker.declared and draft.battle.phase in ("physical", "blows")
    if declared and not second_punch:
        draft.too_late("already_declared", tag=attacker.tag)
    if attacker.unjamming:
        draft.breach("is_unjamming", tag=attacker.tag)
    check_turn(draft, attacker, "physical", late=declared)


def declare_charges(draft: Draft) -> None:
    """Charges and deaths from above were declared with the move.

    Without positions they wait for the players, who may have a side or a terrain to give.
    """
    for unit in draft.battle.active:
        if unit.moved.charge_target:
            target = draft[unit.moved.charge_target]
            if (unit.hex and target.hex) or _called_off(unit, target):
                declare_charge(draft, unit)


def declare_charge(draft: Draft, unit: Unit) -> None:
    """Declare the charge or death from above that came with the move, or call it off."""
    target = draft[unit.moved.charge_target]
    if not _called_off(unit, target):
        kind, options = charge_kind(unit.moved.mode), AttackOptions()
        geometry = attack_geometry(draft.battle.board, draft.rules, unit, target, options)
        shot = physical_shot(draft.rules, kind, unit.layout.center, unit, target, geometry, options)
        _declare(draft, c.PhysicalAttack(kind, unit.tag, target.tag), [shot])
        return
    draft.notice("ram_cancelled", tag=unit.tag)
    draft.emit(ev.Held(unit.tag))
    if unit.diving and not target.active:
        displacement.take_hex(draft, unit, target)


def side_effects(draft: Draft, roll: ToHitRoll, attack: Attack, hit: bool) -> list[Pending]:
    """Call for the attack's piloting rolls, and return the attacker's own damage and any displacement."""
    kind, attacker, target = attack.physical_kind, draft[roll.unit], draft[roll.target]
    if hit and (cause := draft.rules.edition.psr_when_struck.get(kind or "")):
        piloting.call_for_psr(draft, target.tag, cause)
    if kind == "kick" and not hit:
        piloting.call_for_psr(draft, attacker.tag, "missed_kick")
    elif kind == "push" and hit:
        # Recorded even without piloting rolls: two pushes that both hit cancel out.
        draft.emit(ev.PsrCalledFor(target.tag, "pushed", later=draft.rules.piloting))
        push = Displacement(*roll.origin(), why="push")
        if not displacement.pushes(target, attacker):
            return [push]
        draft.owe_last([push])  # Wait and see whether the two pushes cancel out.
    elif kind == "charge" or kind == "dfa":
        if not hit and kind == "charge" and not draft.rules.edition.missed_charge_moves:
            return []
        if not hit:
            return [Displacement(*roll.origin(), why="missed_charge" if kind == "charge" else "missed_dfa")]
        piloting.call_for_psr(draft, target.tag, "rammed")
        piloting.call_for_psr(draft, attacker.tag, "charged" if kind == "charge" else "landed")
        table: HitTable = "kick" if kind == "dfa" else "weapon"
        if kind == "charge" and target.token:
            draft.notice("token_charged", tag=attacker.tag)
        own_damage = [
            replace(LocationRoll(*roll.origin("recoil"), points=points, table=table), target=attacker.tag)
            for points in in_groups(recoil(kind, attacker, target))
        ]
        return [*own_damage, Displacement(*roll.origin(), why=kind)]
    return []


def _called_off(unit: Unit, target: Unit) -> bool:
    return unit.prone or unit.helpless or not target.active or (target.prone and not unit.diving)


def _check_armed(draft: Draft, attacker: Unit, target: Unit) -> None:
    """Raises RuleError if the 'Mech has nothing to swing."""
    if limbs_for("swing", attacker, draft.rules):
        return
    with_chapter = melee_weapons(attacker, replace(draft.rules, equipment=True))
    if not with_chapter:
        raise RuleError("no_melee_weapon", tag=attacker.tag)
    if draft.rules.equipment:
        raise RuleError("claw_punches", tag=attacker.tag, target=target.tag)
    raise RuleError("melee_needs_equipment", weapon=with_chapter[0].label)


def _check_displacement(draft: Draft, kind: PhysicalKind, attacker: Unit, target: Unit) -> None:
    """Raises Breach if either 'Mech is part of another push, charge or death from above.

    Two 'Mechs may push each other.
    """
    for unit in draft.battle.active:
        if unit.tag == attacker.tag:
            continue
        for other_kind, other_target in _displacing_attacks(unit):
            involved = {unit.tag, other_target}
            mutual = kind == other_kind == "push" and (unit.tag, other_target) == (target.tag, attacker.tag)
            if not mutual and involved & {attacker.tag, target.tag}:
                draft.breach("rammed_already", tag=target.tag if target.tag in involved else attacker.tag)
                return


def _displacing_attacks(unit: Unit) -> list[tuple[PhysicalKind | None, str]]:
    """The kind and target of each push, charge or death from above that the 'Mech has declared."""
    if unit.moved.charge_target:
        return [(charge_kind(unit.moved.mode), unit.moved.charge_target)]
    return [(a.physical_kind, a.target) for a in unit.attacks if a.physical_kind in DISPLACING_ATTACKS]


def _shots(
    draft: Draft, command: c.PhysicalAttack, attacker: Unit, target: Unit, used: list[Location]
) -> list[Shot]:
    """With the limbs named; else both fists, or the one limb with the best chance."""
    kind, options = command.physical_kind, _adjacent(command.options, attacker, target)
    geometry = checked_geometry(draft, attacker, target, options)
    limbs = limbs_for(kind, attacker, draft.rules)
    if not limbs:
        raise RuleError("no_arms", tag=attacker.tag, attack=kind)
    if attacker.layout.center in command.limbs and kind != "swing":  # There it stands for the whole 'Mech.
        raise RuleError("wrong_limb", attack=kind)
    wrong = [limb for limb in command.limbs if limb not in limbs or command.limbs.count(limb) > 1]
    if wrong or (kind != "punch" and len(command.limbs) > 1) or (command.table and kind not in SWINGS):
        raise RuleError("wrong_limb", attack=kind)
    shots = [
        physical_shot(draft.rules, kind, limb, attacker, target, geometry, options, command.table)
        for limb in command.limbs or limbs
        if limb not in used
    ]
    if not command.limbs:
        ranked = sorted(shots, key=lambda shot: (shot.impossible is not None, shot.need, -shot.damage))
        possible = [shot for shot in shots if not shot.impossible]
        shots = possible if kind == "punch" and possible else ranked[:1]
    for shot in shots:
        if shot.impossible:
            draft.breach("impossible", weapon=shot.label, reason=shot.impossible, need=shot.need)
    return shots


def _adjacent(options: AttackOptions, attacker: Unit, target: Unit) -> AttackOptions:
    """Without positions, the two are taken to be adjacent."""
    return options if options.range or (attacker.hex and target.hex) else replace(options, range=1)


def _declare(draft: Draft, command: c.PhysicalAttack, shots: list[Shot]) -> None:
    attacker, target = draft[command.tag], draft[command.target]
    geometry = attack_geometry(draft.battle.board, draft.rules, attacker, target, command.options)
    side = "rear" if command.physical_kind == "dfa" and target.prone else geometry.side
    draft.place(target.tag, target.hex, target.facing, command.options.terrain)
    attack = Attack(target.tag, tuple(shots), 1, command.physical_kind, side)
    declare(draft, attacker, attack, defer=draft.battle.phase == "physical")
