"""The physical attack phase: declaring blows, and what they do besides damage."""

from dataclasses import replace

from referee.battle import commands as c
from referee.battle import displacement, piloting
from referee.battle import events as ev
from referee.battle.damage import location_rolls
from referee.battle.declaration import check_target, declare, look
from referee.battle.dice import Step
from referee.battle.draft import Draft
from referee.battle.state import Battle
from referee.battle.turns import check_turn
from referee.rules.blows import BLOWS, RAMS, blow_shot, limbs_for, ram_for, recoil
from referee.rules.design import Location
from referee.rules.survey import Told, survey
from referee.rules.tables import in_groups
from referee.rules.unit import Attack, Shot, Unit
from referee.trouble import Refusal


def blow_chances(battle: Battle, attacker: Unit, target: Unit, told: Told) -> list[Shot]:
    """Every blow that the attacker might deal, possible or not."""
    seen = survey(battle.board, battle.rules, attacker, target, told)
    return [
        blow_shot(battle.rules, kind, limb, attacker, target, seen, told)
        for kind in BLOWS[:5]
        for limb in limbs_for(kind, attacker)
        if kind != "hatchet" or attacker.design.has("hatchet", limb)
    ]


def blow(draft: Draft, command: c.Blow) -> None:
    draft.require(draft.rules.physical, command.blow)
    battle, kind = draft.battle, command.blow
    attacker, target = draft[command.tag], draft[command.target]
    earlier = [attack for attack in attacker.attacks if attack.blow]
    used = [shot.location for attack in earlier for shot in attack.shots]
    second_punch = kind == "punch" and len(used) == 1 and earlier[0].blow == "punch" and not battle.dice_cast
    declared = attacker.declared and battle.phase in ("physical", "blows")
    if declared and not second_punch:
        draft.breach("already_declared", tag=attacker.tag)
    check_turn(draft, attacker, "physical", late=declared)
    check_target(draft, attacker, target)
    if target.diving:
        draft.breach("in_the_air", tag=target.tag)
    if kind in RAMS and _rammed(battle, attacker, target):
        draft.breach("rammed_already", tag=target.tag)
    if attacker.moved.ram and (kind, target.tag) != (ram_for(attacker.moved.mode), attacker.moved.ram):
        draft.breach("ramming", tag=attacker.tag)
    elif kind in ("charge", "dfa") and not attacker.moved.ram:
        draft.notice("ram_with_move")
    shots = _shots(draft, command, attacker, target, used)
    if not shots:
        raise Refusal("already_declared", tag=attacker.tag)
    _declare(draft, command, shots)


def declare_rams(draft: Draft) -> None:
    """Charges and deaths from above were declared with the move.

    Without positions they wait for the table, which may have a side or a terrain to tell.
    """
    for unit in draft.battle.active:
        if unit.moved.ram:
            target = draft[unit.moved.ram]
            if (unit.hex and target.hex) or _called_off(unit, target):
                declare_ram(draft, unit)


def declare_ram(draft: Draft, unit: Unit) -> None:
    target = draft[unit.moved.ram]
    if not _called_off(unit, target):
        kind, told = ram_for(unit.moved.mode), Told()
        seen = survey(draft.battle.board, draft.rules, unit, target, told)
        shot = blow_shot(draft.rules, kind, "CT", unit, target, seen, told)
        _declare(draft, c.Blow(kind, unit.tag, target.tag), [shot])
        return
    draft.notice("ram_cancelled", tag=unit.tag)
    draft.emit(ev.Declared(unit.tag, None))
    if unit.diving and not target.active:
        displacement.take_hex(draft, unit, target)


def follow_through(draft: Draft, step: Step, attack: Attack, hit: bool) -> list[Step]:
    """What a blow does besides its damage: rolls for balance, the attacker's own damage, displacement."""
    kind, attacker, target = attack.blow, draft[step.unit], draft[step.target]
    if kind == "kick":
        piloting.jolt(draft, target.tag if hit else attacker.tag, "kicked" if hit else "missed_kick")
    elif kind == "push" and hit:
        # Noted even without piloting rolls: two pushes that both hit cancel out.
        draft.emit(ev.Jolted(target.tag, "pushed", later=draft.rules.piloting))
        shove = replace(step.then("displace"), why="push")
        if displacement.pushes(target, attacker):
            draft.owe_last([shove])  # Wait and see whether the two pushes cancel out.
        else:
            return [shove]
    elif kind in ("charge", "dfa") and hit:
        piloting.jolt(draft, target.tag, "rammed")
        piloting.jolt(draft, attacker.tag, "charged" if kind == "charge" else "landed")
        back = replace(step.then("location", "recoil"), target=attacker.tag)
        back = replace(back, table="kick" if kind == "dfa" else "weapon")
        groups = in_groups(recoil(kind, attacker, target))
        return [*location_rolls(back, groups), replace(step.then("displace"), why=kind)]
    elif kind in ("charge", "dfa"):
        return [replace(step.then("displace"), why=f"missed_{kind}")]
    return []


def _called_off(unit: Unit, target: Unit) -> bool:
    return unit.prone or unit.helpless or not target.active or (target.prone and not unit.diving)


def _rammed(battle: Battle, attacker: Unit, target: Unit) -> bool:
    others = [unit for unit in battle.active if unit.tag != attacker.tag]
    pushed = any(a.blow in RAMS and a.target == target.tag for unit in others for a in unit.attacks)
    return pushed or bool(target.moved.ram) or any(unit.moved.ram == target.tag for unit in others)


def _shots(draft: Draft, command: c.Blow, attacker: Unit, target: Unit, used: list[Location]) -> list[Shot]:
    """With the limbs named; else both fists, or the one limb with the best chance."""
    kind, told = command.blow, _adjacent(command.told, attacker, target)
    seen = look(draft, attacker, target, told)
    limbs = limbs_for(kind, attacker)
    wrong = [limb for limb in command.limbs if limb not in limbs or command.limbs.count(limb) > 1]
    if wrong or (kind != "punch" and len(command.limbs) > 1) or (command.table and kind != "hatchet"):
        raise Refusal("wrong_limb", blow=kind)
    shots = [
        blow_shot(draft.rules, kind, limb, attacker, target, seen, told, command.table)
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


def _adjacent(told: Told, attacker: Unit, target: Unit) -> Told:
    """Without positions, a blow is taken at the table's word."""
    return told if told.range or (attacker.hex and target.hex) else replace(told, range=1)


def _declare(draft: Draft, command: c.Blow, shots: list[Shot]) -> None:
    attacker, target = draft[command.tag], draft[command.target]
    seen = survey(draft.battle.board, draft.rules, attacker, target, command.told)
    side = "rear" if command.blow == "dfa" and target.prone else seen.side
    draft.place(target.tag, target.hex, target.facing, command.told.terrain)
    attack = Attack(target.tag, tuple(shots), 1, command.blow, side)
    declare(draft, attacker, attack, hold_back=draft.battle.phase == "physical")
