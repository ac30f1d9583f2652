"""The movement phase."""

from dataclasses import replace
from functools import partial

from referee.battle import commands as c
from referee.battle import events as ev
from referee.battle import piloting
from referee.battle.dice import Halt
from referee.battle.draft import Draft
from referee.battle.journey import Journey, plan_journey
from referee.battle.setup import check_terrain
from referee.battle.turns import check_turn, waiting, wrong_phase
from referee.rules import mobility
from referee.rules.board import ground_of
from referee.rules.design import ARMS
from referee.rules.hexes import ahead, distance, lines_between
from referee.rules.routes import can_clear, entry_cost
from referee.rules.unit import Move, Unit, ground_at
from referee.trouble import Refusal


def move(draft: Draft, command: c.MoveUnit) -> None:
    unit = _mover(draft, command.tag)
    _check_words(draft, command)
    if command.mode == "stand":
        _stand(draft, unit, command)
        return
    so_far = unit.moved
    if unit.move and so_far.mode != command.mode:
        draft.breach("mode_chosen", tag=unit.tag, mode=so_far.mode)
    allowed = mobility.allowance(unit, draft.rules, draft.battle.ground(unit), command.mode)
    if command.mode == "jump":
        journey = _jump(draft, unit, command, allowed)
    else:
        journey = plan_journey(draft, unit, command, allowed - so_far.mp)
    spent = so_far.mp + journey.mp + command.prone
    mode = command.mode
    if _is_minimum_move(draft, unit, journey, spent, allowed, command):
        if mode != "run":
            draft.notice("minimum_move", tag=unit.tag)
        mode = "run"
    else:
        _check_limits(draft, unit, command, journey, spent, allowed)
    if journey.hex and (other := draft.battle.occupant(journey.hex, besides=unit.tag)):
        draft.breach("hex_taken", hex=draft.battle.board.label(journey.hex), tag=other.tag)
    ram = draft[command.ram].tag if command.ram else ""
    draft.emit(ev.Moved(unit.tag, Move(mode, journey.counted, spent, so_far.tries, True, journey.path, ram)))
    terrain = command.terrain or (None if journey.entered else unit.terrain)
    draft.emit(ev.Placed(unit.tag, journey.hex, journey.facing, terrain))
    if ram:
        _check_ram(draft, draft[unit.tag], draft[ram], journey, allowed - spent)
    hazards = journey.hazards
    if mode == "jump" and (ground := draft.battle.ground(draft[unit.tag])).depth:
        hazards = [(mobility.hazard(ground) or "", None)]
    if mobility.unsteady(unit.ready, mode) and not unit.prone:
        hazards = [*hazards, (f"unsteady_{mode}", None)]
    if command.prone:
        draft.change(unit.tag, "prone", True)
    draft.owe_last(piloting.rolls_on_the_way(draft, draft[unit.tag], hazards))


def rest_stand(draft: Draft, _command: c.RestStand) -> None:
    if draft.battle.phase != "movement":
        wrong_phase(draft, "movement")
    for unit in waiting(draft.battle):
        draft.emit(ev.Moved(unit.tag, replace(unit.moved, done=True)))


def rise(draft: Draft, command: c.Rise) -> None:
    """One try to stand up. The move stays open while MP are left."""
    draft.require(draft.rules.full_movement, "rise")
    unit = _mover(draft, command.tag)
    if not unit.prone:
        raise Refusal("not_prone", tag=unit.tag)
    mech, so_far = unit.ready, unit.moved
    walk = mobility.walking_mp(unit, draft.rules)
    one_try = walk == 1 or mobility.lame(mech)
    mode = "run" if one_try else so_far.mode if unit.move else command.mode or "walk"
    allowed = mobility.allowance(unit, draft.rules, draft.battle.ground(unit), mode)
    spent = so_far.mp + mobility.STANDING_MP
    if not walk or mobility.gyro_destroyed(mech) or (mobility.lame(mech) and all(map(mech.lost, ARMS))):
        draft.breach("cannot_rise", tag=unit.tag)
    elif spent > allowed and not (one_try and not so_far.mp):
        draft.breach("too_many_mp", tag=unit.tag, mp=spent, allowed=allowed, mode=mode)
    move = Move(mode, so_far.hexes, spent, so_far.tries + 1, done=one_try or spent >= allowed)
    draft.emit(ev.Moved(unit.tag, move))
    piloting.try_to_rise(draft, draft[unit.tag], Halt(unit.hex, command.facing or unit.facing, move))


def _mover(draft: Draft, tag: str) -> Unit:
    unit = draft[tag]
    if draft.battle.phase == "movement" and any(
        step.unit == unit.tag and step.halt for step in draft.battle.owed
    ):
        raise Refusal("rolls_first", tag=unit.tag)
    if unit.move and unit.move.done:
        if draft.battle.phase in ("initiative", "over"):
            wrong_phase(draft, "movement")
        else:
            draft.breach("already_moved", tag=unit.tag)
        return replace(unit, move=None)
    check_turn(draft, unit, "movement")
    return unit


def _check_words(draft: Draft, command: c.MoveUnit) -> None:
    check_terrain(draft, command.terrain)
    for word in ("rough", "rubble", "water", "deep", "levels"):
        draft.require(draft.rules.full_terrain or not getattr(command, word), word)
    draft.require(draft.rules.full_movement or not command.prone, "prone")
    draft.require(draft.rules.physical or not command.ram, "dfa" if command.mode == "jump" else "charge")


def _stand(draft: Draft, unit: Unit, command: c.MoveUnit) -> None:
    place, facing = unit.hex, unit.facing
    if command.to:
        place, facing = draft.battle.board.find(command.to.hex), command.to.facing or facing
    shifted = unit.hex not in (None, place) or unit.facing not in (None, facing)
    if shifted or replace(
        command, to=None, terrain=None, hexes=command.hexes or None, ruling=False
    ) != c.MoveUnit(command.tag, "stand"):
        draft.breach("standing_still", tag=unit.tag)
    if place and not unit.hex and (other := draft.battle.occupant(place, besides=unit.tag)):
        draft.breach("hex_taken", hex=draft.battle.board.label(place), tag=other.tag)
    draft.emit(ev.Moved(unit.tag, replace(unit.moved, done=True)))
    draft.place(unit.tag, place, facing, command.terrain)


def _jump(draft: Draft, unit: Unit, command: c.MoveUnit, allowed: int) -> Journey:
    battle = draft.battle
    if not draft.rules.full_movement:
        draft.breach("no_jumping")
    if command.steps:
        raise Refusal("jump_steps")
    landing = battle.board.find(command.to.hex) if command.to else None
    goal = draft[command.ram].hex if command.ram else landing
    apart = distance(unit.hex, goal) if unit.hex and goal else None
    hexes = apart if command.hexes is None else command.hexes
    if hexes is None:
        raise Refusal("hexes_needed", tag=unit.tag)
    if unit.hex and goal and apart is not None:
        ceiling = battle.ground(unit).floor + allowed
        if apart > hexes:
            draft.breach("too_far", hex=battle.board.label(goal), apart=apart, hexes=hexes)
        elif apart <= allowed and not can_clear(
            unit.hex, goal, ceiling, partial(ground_at, battle.board, draft.rules)
        ):
            draft.breach("too_high", hex=battle.board.label(goal))
        if command.ram and not landing:
            landing = (unit.hex, *lines_between(unit.hex, goal)[0])[-1]
    path = (unit.hex, landing) if unit.hex and landing else ()
    counted = hexes if apart is None else min(hexes, apart)
    return Journey(landing, command.to.facing if command.to else None, hexes, counted, hexes, path=path)


def _is_minimum_move(
    draft: Draft, unit: Unit, journey: Journey, spent: int, allowed: int, command: c.MoveUnit
) -> bool:
    """One hex straight ahead is always allowed, and counts as a run."""
    needed = spent > allowed or (command.mode == "run" and (journey.wet or mobility.lame(unit.ready)))
    simple = journey.entered == 1 and not (journey.turns or journey.backward or command.prone or unit.move)
    able = not unit.prone and mobility.walking_mp(unit, draft.rules) > 0
    return draft.rules.full_movement and command.mode != "jump" and needed and simple and able


def _check_limits(
    draft: Draft, unit: Unit, command: c.MoveUnit, journey: Journey, spent: int, allowed: int
) -> None:
    jumping = command.mode == "jump"
    if jumping and not draft.rules.full_movement:
        return
    if not allowed:
        draft.breach("cannot_jump" if jumping else "cannot_move", tag=unit.tag)
    elif unit.prone and (journey.entered or command.prone):
        draft.breach("is_prone", tag=unit.tag)
    elif spent > allowed:
        draft.breach("too_many_mp", tag=unit.tag, mp=spent, allowed=allowed, mode=command.mode)
    elif command.mode == "run" and mobility.lame(unit.ready):
        draft.breach("cannot_run", tag=unit.tag)
    if command.mode == "run" and journey.backward:
        draft.breach("run_backward")
    if command.mode == "run" and journey.wet:
        draft.breach("run_in_water")


def _check_ram(draft: Draft, unit: Unit, target: Unit, journey: Journey, mp_left: int) -> None:
    """A charge or a death from above is declared with the move."""
    battle, charging = draft.battle, unit.moved.mode != "jump"
    if target.tag == unit.tag:
        raise Refusal("own_target", tag=unit.tag)
    if not target.active:
        draft.breach(f"is_{target.status}", tag=target.tag)
    if not target.move and not target.immobile(draft.rules):
        draft.breach("target_unmoved", tag=target.tag)
    if target.moved.ram or any(u.moved.ram == target.tag for u in battle.active if u.tag != unit.tag):
        draft.breach("rammed_already", tag=target.tag)
    if unit.hex and target.hex:
        facing_it = not (charging and unit.facing) or ahead(unit.hex, unit.facing or "N") == target.hex
        if distance(unit.hex, target.hex) != 1 or not facing_it:
            draft.breach("not_next_to", tag=unit.tag, target=target.tag)
    if charging:
        ground = battle.ground(target)
        needed = entry_cost(
            battle.ground(unit) if unit.hex and target.hex else ground_of("clear", ground.floor), ground
        )
        if journey.backward or target.prone:
            draft.breach("no_charge")
        elif needed > mp_left:
            draft.breach("charge_mp", tag=unit.tag, needed=needed, left=max(0, mp_left))
