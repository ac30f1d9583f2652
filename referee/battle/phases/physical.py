"""The physical attack phase: declaring blows, and what they do besides damage."""

from dataclasses import replace

from referee.battle import commands as c
from referee.battle import events as ev
from referee.battle import piloting
from referee.battle.damage import location_rolls
from referee.battle.dice import PendingRoll
from referee.battle.draft import Draft
from referee.battle.phases import displacement
from referee.battle.phases.declaration import check_target, declare, look
from referee.battle.state import Battle
from referee.battle.turns import check_turn
from referee.errors import RuleError
from referee.rules.design import Location
from referee.rules.geometry import AttackOptions, attack_geometry
from referee.rules.physical import (
    DISPLACING_ATTACKS,
    PHYSICAL_ATTACKS,
    charge_kind,
    limbs_for,
    physical_shot,
    recoil,
)
from referee.rules.tables import in_groups
from referee.rules.unit import Attack, Shot, Unit


def physical_shots(battle: Battle, attacker: Unit, target: Unit, options: AttackOptions) -> list[Shot]:
    """Every blow that the attacker might deal, possible or not."""
    geometry = attack_geometry(battle.board, battle.rules, attacker, target, options)
    return [
        physical_shot(battle.rules, kind, limb, attacker, target, geometry, options)
        for kind in PHYSICAL_ATTACKS[:5]
        for limb in limbs_for(kind, attacker)
        if kind != "hatchet" or attacker.design.has("hatchet", limb)
    ]


def physical_attack(draft: Draft, command: c.PhysicalAttack) -> None:
    draft.require(draft.rules.physical, command.physical_kind)
    battle, kind = draft.battle, command.physical_kind
    attacker, target = draft[command.tag], draft[command.target]
    earlier = [attack for attack in attacker.attacks if attack.physical_kind]
    used = [shot.location for attack in earlier for shot in attack.shots]
    second_punch = (
        kind == "punch" and len(used) == 1 and earlier[0].physical_kind == "punch" and not battle.dice_rolled
    )
    declared = attacker.declared and battle.phase in ("physical", "blows")
    if declared and not second_punch:
        draft.breach("already_declared", tag=attacker.tag)
    check_turn(draft, attacker, "physical", late=declared)
    check_target(draft, attacker, target)
    if target.diving:
        draft.breach("in_the_air", tag=target.tag)
    if kind in DISPLACING_ATTACKS and _already_charged(battle, attacker, target):
        draft.breach("rammed_already", tag=target.tag)
    if attacker.moved.charge_target and (kind, target.tag) != (
        charge_kind(attacker.moved.mode),
        attacker.moved.charge_target,
    ):
        draft.breach("ramming", tag=attacker.tag)
    elif kind in ("charge", "dfa") and not attacker.moved.charge_target:
        draft.notice("ram_with_move")
    shots = _shots(draft, command, attacker, target, used)
    if not shots:
        raise RuleError("already_declared", tag=attacker.tag)
    _declare(draft, command, shots)


def declare_charges(draft: Draft) -> None:
    """Charges and deaths from above were declared with the move.

    Without positions they wait for the table, which may have a side or a terrain to tell.
    """
    for unit in draft.battle.active:
        if unit.moved.charge_target:
            target = draft[unit.moved.charge_target]
            if (unit.hex and target.hex) or _called_off(unit, target):
                declare_charge(draft, unit)


def declare_charge(draft: Draft, unit: Unit) -> None:
    target = draft[unit.moved.charge_target]
    if not _called_off(unit, target):
        kind, options = charge_kind(unit.moved.mode), AttackOptions()
        geometry = attack_geometry(draft.battle.board, draft.rules, unit, target, options)
        shot = physical_shot(draft.rules, kind, "CT", unit, target, geometry, options)
        _declare(draft, c.PhysicalAttack(kind, unit.tag, target.tag), [shot])
        return
    draft.notice("ram_cancelled", tag=unit.tag)
    draft.emit(ev.Declared(unit.tag, None))
    if unit.diving and not target.active:
        displacement.take_hex(draft, unit, target)


def follow_through(draft: Draft, step: PendingRoll, attack: Attack, hit: bool) -> list[PendingRoll]:
    """What a blow does besides its damage: rolls for balance, the attacker's own damage, displacement."""
    kind, attacker, target = attack.physical_kind, draft[step.unit], draft[step.target]
    if kind == "kick":
        piloting.call_for_psr(draft, target.tag if hit else attacker.tag, "kicked" if hit else "missed_kick")
    elif kind == "push" and hit:
        # Noted even without piloting rolls: two pushes that both hit cancel out.
        draft.emit(ev.PsrCalledFor(target.tag, "pushed", later=draft.rules.piloting))
        shove = replace(step.then("displace"), why="push")
        if displacement.pushes(target, attacker):
            draft.owe_last([shove])  # Wait and see whether the two pushes cancel out.
        else:
            return [shove]
    elif kind in ("charge", "dfa") and hit:
        piloting.call_for_psr(draft, target.tag, "rammed")
        piloting.call_for_psr(draft, attacker.tag, "charged" if kind == "charge" else "landed")
        back = replace(step.then("location", "recoil"), target=attacker.tag)
        back = replace(back, table="kick" if kind == "dfa" else "weapon")
        groups = in_groups(recoil(kind, attacker, target))
        return [*location_rolls(back, groups), replace(step.then("displace"), why=kind)]
    elif kind in ("charge", "dfa"):
        return [replace(step.then("displace"), why=f"missed_{kind}")]
    return []


def _called_off(unit: Unit, target: Unit) -> bool:
    return unit.prone or unit.helpless or not target.active or (target.prone and not unit.diving)


def _already_charged(battle: Battle, attacker: Unit, target: Unit) -> bool:
    others = [unit for unit in battle.active if unit.tag != attacker.tag]
    pushed = any(
        a.physical_kind in DISPLACING_ATTACKS and a.target == target.tag
        for unit in others
        for a in unit.attacks
    )
    return (
        pushed
        or bool(target.moved.charge_target)
        or any(unit.moved.charge_target == target.tag for unit in others)
    )


def _shots(
    draft: Draft, command: c.PhysicalAttack, attacker: Unit, target: Unit, used: list[Location]
) -> list[Shot]:
    """With the limbs named; else both fists, or the one limb with the best chance."""
    kind, options = command.physical_kind, _adjacent(command.options, attacker, target)
    geometry = look(draft, attacker, target, options)
    limbs = limbs_for(kind, attacker)
    if "CT" in command.limbs:  # In `limbs`, it stands for the whole 'Mech.
        raise RuleError("wrong_limb", attack=kind)
    wrong = [limb for limb in command.limbs if limb not in limbs or command.limbs.count(limb) > 1]
    if wrong or (kind != "punch" and len(command.limbs) > 1) or (command.table and kind != "hatchet"):
        raise RuleError("wrong_limb", attack=kind)
    shots = [
        physical_shot(draft.rules, kind, limb, attacker, target, geometry, options, command.table)
        for limb in command.limbs or limbs
        if limb not in used
    ]
    if not command.limbs:
        ranked = sorted(shots, key=lambda shot: (shot.impossible is not None, shot.need, -shot.damage))
        shots = ([shot for shot in shots if not shot.impossible] if kind == "punch" else []) or ranked[:1]
    for shot in shots:
        if shot.impossible:
            draft.breach("impossible", weapon=shot.label, reason=shot.impossible, need=shot.need)
    return shots


def _adjacent(options: AttackOptions, attacker: Unit, target: Unit) -> AttackOptions:
    """Without positions, a blow is taken at the table's word."""
    return options if options.range or (attacker.hex and target.hex) else replace(options, range=1)


def _declare(draft: Draft, command: c.PhysicalAttack, shots: list[Shot]) -> None:
    attacker, target = draft[command.tag], draft[command.target]
    geometry = attack_geometry(draft.battle.board, draft.rules, attacker, target, command.options)
    side = "rear" if command.physical_kind == "dfa" and target.prone else geometry.side
    draft.place(target.tag, target.hex, target.facing, command.options.terrain)
    attack = Attack(target.tag, tuple(shots), 1, command.physical_kind, side)
    declare(draft, attacker, attack, defer=draft.battle.phase == "physical")
