"""The movement phase."""

from collections.abc import Callable
from dataclasses import replace

from referee.battle import commands as c
from referee.battle import events as ev
from referee.battle import hooks, piloting, withdrawal
from referee.battle.draft import Draft, decides
from referee.battle.pending import DeclaredMove, DropProne, PilotingRoll, Special, StopPoint
from referee.battle.phases import boosters, soft_ground, tokens
from referee.battle.phases.crossings import hexes_so_far
from referee.battle.phases.declaration import check_target
from referee.battle.phases.jumps import plan_jump
from referee.battle.phases.paths import MovePath, plan_path
from referee.battle.phases.setup import check_terrain
from referee.battle.turns import check_turn, sits_out_movement, waiting, walks_on, wrong_phase
from referee.errors import Notice, Refusal, RuleError, notice
from referee.rules import mobility
from referee.rules.board import COUNTED_GROUND, Board, ground_of
from referee.rules.edges import hexes_from_edge
from referee.rules.equipment.traits.boosters import engaged_boosters
from referee.rules.hexes import Hex, ahead, distance
from referee.rules.physical import charge_kind
from referee.rules.routes import entry_cost
from referee.rules.unit import ORDINARY_MODES, Move, MoveMode, Unit, ground_at

_HALF_TURN = 3  # In hexsides.
_ON_FOOT: tuple[MoveMode, ...] = ("walk", "run")
# How each mode's move is worked out, given the MP left. An item that gives a mode adds its own.
PLANNERS: dict[MoveMode, Callable[[Draft, Unit, c.MoveUnit, int], MovePath]] = {
    "walk": plan_path,
    "run": plan_path,
    "jump": plan_jump,
}


@decides(c.MoveUnit)
def move(draft: Draft, command: c.MoveUnit) -> None:
    """Record a move, and owe the piloting rolls on its way. Raises RuleError or Breach."""
    if _only_confirms(draft, command):
        return
    unit = mover(draft, command.tag)
    _check_words(draft, command)
    if command.mode not in ORDINARY_MODES and command.mode not in mobility.extra_modes(unit, draft.rules):
        raise RuleError("no_such_movement", tag=unit.tag, mode=command.mode)
    draft.owe_last(hooks.MOVE_DECLARED(draft, unit, command))
    if rolls := boosters.engage(draft, unit, command):
        draft.owe_last(rolls)
        _declare_move(draft, unit, command)
    elif not boosters.only_engages(command):
        _make_move(draft, unit, command)


def _only_confirms(draft: Draft, command: c.MoveUnit) -> bool:
    """Whether the line says that an immobile 'Mech stood still, after the phase has passed without it."""
    battle, unit = draft.battle, draft[command.tag]
    passed = battle.phase in ("declaration", "physical") and not unit.move and unit.active
    return passed and command == c.MoveUnit(command.tag, "stand") and sits_out_movement(battle, unit)


def make_declared_move(draft: Draft, work: DeclaredMove) -> None:
    """Make a move whose rolls are over. If it can no longer be made, the 'Mech has yet to move."""
    unit, command = draft[work.unit], work.command
    rolls = piloting.rolls_for_wounds(draft, unit) if unit.mech.wounds > unit.wounds_checked else []
    if not rolls and unit.pending_psrs:
        rolls = piloting.rolls_for_psrs(draft, unit)
    if rolls:  # The damage of a failure is settled first, in the hex where the move begins.
        draft.owe([*rolls, work])
        return
    all_passed = set(command.boosters) <= set(engaged_boosters(unit, draft.rules))
    trial = Draft(draft.battle, draft.number, command.ruling and all_passed, draft.roll_dice)
    if unit.move and unit.move.done:  # The referee has allowed a second move, in place of the first.
        unit = replace(unit, move=None)
    try:
        _make_move(trial, unit, command)
    except Refusal:
        walk, run = (
            mobility.allowance(unit, draft.rules, draft.battle.ground(unit), mode) for mode in _ON_FOOT
        )
        draft.notice("move_again", tag=unit.tag, walk=walk, run=run)
        return
    moved = next(event for event in trial.events if isinstance(event, ev.Moved))
    for event in trial.events:
        draft.emit(replace(moved, after_rolls=True) if event is moved else event)


def _declare_move(draft: Draft, unit: Unit, command: c.MoveUnit) -> None:
    """Check a move as if its rolls will succeed, and have it wait for them."""
    if boosters.only_engages(command):
        return
    trial = Draft(draft.battle, draft.number, draft.ruling, draft.roll_dice)
    _make_move(trial, replace(draft[unit.tag], move=unit.move), command)
    made = next(event.move for event in trial.events if isinstance(event, ev.Moved))
    draft.notice("move_declared", tag=unit.tag, hexes=made.hexes, mp=made.mp)
    draft.owe_last([DeclaredMove(unit.tag, unit.tag, command=command)])


def _make_move(draft: Draft, unit: Unit, command: c.MoveUnit) -> None:
    if command.mode == "stand":
        _stand(draft, unit, command)
        return
    if unit.token:
        tokens.move(draft, unit, command)
        return
    mode, so_far = command.mode, unit.moved
    soft_ground.check_free(draft, unit, mode)
    if unit.move and so_far.mode != mode:
        draft.breach("mode_chosen", tag=unit.tag, mode=so_far.mode)
    if command.hexes and not command.terrain and command.hexes in (command.water, command.deep):
        command = replace(command, terrain="water" if command.water else "deep")  # It never came out.
    allowed = mobility.allowance(unit, draft.rules, draft.battle.ground(unit), mode)
    move_path = PLANNERS[mode](draft, unit, command, allowed if mode == "jump" else allowed - so_far.mp)
    spent = so_far.mp + move_path.mp
    if command.prone:
        spent += 1
    if not _is_minimum_move(draft, unit, move_path, command):
        _check_limits(draft, unit, command, move_path, spent, allowed)
    elif mode == "walk" and spent > allowed:
        draft.breach("minimum_move", tag=unit.tag, mp=spent, allowed=allowed)
    charge_target = draft[command.charge_target].tag if command.charge_target else ""
    aloft = mode == "jump" and bool(charge_target)
    if move_path.hex and not aloft and (other := draft.battle.occupant(move_path.hex, besides=unit.tag)):
        draft.breach("hex_taken", hex=draft.battle.board.label(move_path.hex), tag=other.tag)
    _check_entry(draft, unit, move_path)
    hexes = hexes_so_far(unit, move_path.counted, move_path.entered, move_path.ends_backward)
    made = Move(
        mode, hexes, spent, so_far.tries, True, move_path.path, charge_target, move_path.ends_backward
    )
    if aloft and move_path.hex:
        below = ground_at(draft.battle.board, draft.rules, move_path.hex).floor
        made = replace(made, climb=max(0, draft.battle.ground(draft[charge_target]).floor - below))
    draft.emit(ev.Moved(unit.tag, made))
    terrain = command.terrain or (move_path.terrain if move_path.entered else unit.terrain)
    draft.emit(ev.Placed(unit.tag, move_path.hex, move_path.facing, terrain))
    soft_ground.note_route(draft, unit, command, move_path)
    withdrawal.check_move(draft, unit)
    if charge_target:
        _check_charge(draft, draft[unit.tag], draft[charge_target], move_path, allowed - spent)
    if not aloft:
        _keep_footing(draft, draft[unit.tag], move_path, command.prone)


@decides(c.RestStand)
def rest_stand(draft: Draft, _command: c.RestStand) -> None:
    """End the move of every 'Mech that has yet to make one."""
    battle = draft.battle
    if battle.phase in ("initiative", "over"):
        wrong_phase(draft, "movement")
    if battle.phase == "movement":
        for unit in waiting(battle):
            _stop(draft, unit)


@decides(c.Rise)
def rise(draft: Draft, command: c.Rise) -> None:
    """One try to stand up. The move stays open while MP are left."""
    draft.require(draft.rules.full_movement, "rise")
    unit = mover(draft, command.tag)
    if not unit.prone:
        raise RuleError("not_prone", tag=unit.tag)
    soft_ground.check_free(draft, unit, "walk")
    mech, so_far = unit.effective, unit.moved
    walk = mobility.walking_mp(unit, draft.rules)
    one_try = walk == 1 or mobility.limping(mech)
    mode = so_far.mode if unit.move else command.mode or "walk"
    if one_try:
        mode = "run"
    allowed = mobility.allowance(unit, draft.rules, draft.battle.ground(unit), mode)
    spent = so_far.mp + draft.rules.edition.standing_mp
    if not walk or mobility.cannot_stand(mech, draft.rules):
        draft.breach("cannot_rise", tag=unit.tag)
    elif spent > allowed and not (one_try and not so_far.mp):
        draft.breach("too_many_mp", tag=unit.tag, mp=spent, allowed=allowed, mode=mode)
    move = replace(so_far, mode=mode, mp=spent, tries=so_far.tries + 1, done=one_try or spent >= allowed)
    draft.emit(ev.Moved(unit.tag, move))
    piloting.try_to_rise(draft, draft[unit.tag], StopPoint(unit.hex, command.facing or unit.facing, move))


def mover(draft: Draft, tag: str) -> Unit:
    """The 'Mech as it starts or goes on with its move. Raises RuleError or Breach if it may not move now."""
    unit = draft[tag]
    owed = [roll for roll in draft.battle.owed if roll.unit == unit.tag]
    may_stop_short = any(isinstance(roll, PilotingRoll | Special) and roll.stop_point for roll in owed)
    before_moving = (owed and unit.prone) or boosters.comes_first(draft.battle, unit)
    if draft.battle.phase == "movement" and (may_stop_short or before_moving):
        raise RuleError("rolls_first", tag=unit.tag)
    if unit.move and unit.move.done:
        if draft.battle.phase in ("initiative", "over"):
            wrong_phase(draft, "movement")
        else:
            draft.too_late("already_moved", tag=unit.tag)
        return replace(unit, move=None)
    check_turn(draft, unit, "movement")
    return unit


def _check_words(draft: Draft, command: c.MoveUnit) -> None:
    check_terrain(draft, command.terrain)
    draft.require(draft.rules.equipment or command.mode in ORDINARY_MODES, command.mode)
    for word in ("rough", "rubble", "water", "deep", "levels"):
        draft.require(draft.rules.full_terrain or not getattr(command, word), word)
    for word in (*COUNTED_GROUND, "road"):
        draft.require(draft.rules.ground or not getattr(command, word), word)
    draft.require(draft.rules.skidding or not command.skids, "skid")
    if command.skids and command.mode == "jump":
        raise RuleError("skid_walking", tag=command.tag)
    draft.require(draft.rules.full_movement or not command.prone, "prone")
    draft.require(draft.rules.physical or not command.charge_target, charge_kind(command.mode))


def _stand(draft: Draft, unit: Unit, command: c.MoveUnit) -> None:
    place, facing = unit.hex, unit.facing
    if command.to:
        place, facing = draft.battle.board.find(command.to.hex), command.to.facing or facing
    shifted = unit.hex not in (None, place) or unit.facing not in (None, facing)
    costs = replace(command, to=None, terrain=None, hexes=command.hexes or None, unjam=False, ruling=False)
    if shifted or costs != c.MoveUnit(command.tag, "stand"):
        draft.breach("standing_still", tag=unit.tag)
    if place and not unit.hex and (other := draft.battle.occupant(place, besides=unit.tag)):
        draft.breach("hex_taken", hex=draft.battle.board.label(place), tag=other.tag)
    draft.place(unit.tag, place, facing, command.terrain)
    withdrawal.check_move(draft, unit)
    _stop(draft, unit)


def _stop(draft: Draft, unit: Unit) -> None:
    draft.emit(ev.Moved(unit.tag, replace(unit.moved, done=True)))
    draft.owe_last(piloting.rolls_for_stopping(draft, draft[unit.tag]))


def _check_entry(draft: Draft, unit: Unit, move_path: MovePath) -> None:
    """Raises Breach if a 'Mech that walks on in the first turn ends too far from its side's edge."""
    battle = draft.battle
    edge = withdrawal.home_edge(battle, unit.side)
    if edge and move_path.hex and walks_on(battle, unit):
        needed = hexes_from_edge(battle.board, edge, move_path.hex)
        if needed > move_path.entered:
            label = battle.board.label(move_path.hex)
            draft.breach("too_far_from_edge", hex=label, edge=edge, needed=needed, hexes=move_path.entered)


def _keep_footing(draft: Draft, unit: Unit, move_path: MovePath, drops: bool) -> None:
    """The piloting rolls that a move calls for. It drops prone only after them."""
    mode, hazards = unit.moved.mode, move_path.hazards
    if mode == "jump" and (landing := mobility.hazard(draft.battle.ground(unit))):
        hazards = [(landing, None)]
    if mode == "jump":
        hazards = [*hazards, *soft_ground.arrive(draft, unit.tag, jumping=True)]
    hazards = [*hazards, *piloting.hazards_of_damage(draft, unit, move_path.entered)]
    if mode == "jump" and mobility.lands_hard(unit, draft.rules):
        hazards = [*hazards, ("hard_landing", None)]
    wading = mode == "walk" and not draft.rules.edition.water.roll_at_a_walk
    rolls = piloting.rolls_for_hazards(draft, unit, hazards, wading)
    if drops and rolls:
        rolls.append(DropProne(unit.tag, unit.tag))
    elif drops:
        draft.change(unit.tag, "prone", True)
    draft.owe_last(rolls)


def _is_minimum_move(draft: Draft, unit: Unit, move_path: MovePath, command: c.MoveUnit) -> bool:
    """One hex straight ahead is always allowed, as a run."""
    simple = move_path.entered == 1 and not (
        move_path.turns or move_path.shifts or move_path.backward or command.prone or unit.move
    )
    able = (
        not (unit.prone or mobility.cannot_stand(unit.effective, draft.rules))
        and mobility.walking_mp(unit, draft.rules) > 0
    )
    return draft.rules.full_movement and command.mode in ("walk", "run") and simple and able


def _check_limits(
    draft: Draft, unit: Unit, command: c.MoveUnit, move_path: MovePath, spent: int, allowed: int
) -> None:
    jumping = command.mode == "jump"
    if jumping and not draft.rules.full_movement:
        return
    if not allowed:
        draft.breach("cannot_jump" if jumping else "cannot_move", tag=unit.tag)
    elif unit.prone and (move_path.entered or command.prone):
        draft.breach("is_prone", tag=unit.tag)
    elif jumping and command.prone:
        draft.breach("prone_after_jump")
    elif spent > allowed and (needed := boosters.needed_for(unit, draft.rules, command, spent)):
        draft.breach("needs_booster", tag=unit.tag, mp=spent, allowed=allowed, said=" ".join(needed))
    elif spent > allowed:
        remarks = _cost_remarks(draft, unit, move_path) if spent == move_path.mp and not jumping else []
        draft.breach("too_many_mp", *remarks, tag=unit.tag, mp=spent, allowed=allowed, mode=command.mode)
    elif command.mode == "run" and not mobility.can_run(unit.effective, draft.rules):
        draft.breach("quad_cannot_run" if unit.layout.four_legged else "cannot_run", tag=unit.tag)
    if move_path.shifts and not mobility.on_four_legs(unit.effective):
        draft.breach("cannot_shift", tag=unit.tag)
    if command.mode == "run" and move_path.backward:
        draft.breach("run_backward")
    if command.mode == "run" and move_path.wet and not draft.rules.edition.water.may_run_in:
        draft.breach("run_in_water")


def _cost_remarks(draft: Draft, unit: Unit, move_path: MovePath) -> list[Notice]:
    """Where the MP went, if not on hexes alone. The player may have miscounted, or meant to back up."""
    edition, hexes = draft.rules.edition, move_path.entered
    turns = move_path.turns * edition.turning_mp + move_path.shifts * edition.shifting_mp
    if move_path.mp == hexes:
        return []
    remarks = detour_remarks(draft.battle.board, unit.hex, move_path.hex, hexes)
    remarks.append(notice("mp_parts", hexes=hexes, turns=turns, terrain=move_path.mp - hexes - turns))
    if move_path.turns >= _HALF_TURN and not move_path.backward and _is_behind(unit, move_path.hex):
        remarks.append(notice("may_back_up"))
    return remarks


def detour_remarks(board: Board, start: Hex | None, end: Hex | None, hexes: int) -> list[Notice]:
    """That this count of hexes is more than the distance, if it is known to be."""
    if start and end and hexes > (apart := distance(start, end)):
        return [notice("detour_taken", hex=board.label(end), apart=apart, hexes=hexes)]
    return []


def _is_behind(unit: Unit, place: Hex | None) -> bool:
    if not (unit.hex and unit.facing and place):
        return False
    return distance(ahead(unit.hex, unit.facing), place) > distance(unit.hex, place) > 0


def _check_charge(draft: Draft, unit: Unit, target: Unit, move_path: MovePath, mp_left: int) -> None:
    """A charge or a death from above is declared with the move."""
    battle, charging = draft.battle, unit.moved.mode != "jump"
    if target.tag == unit.tag:
        raise RuleError("own_target", tag=unit.tag)
    check_target(draft, unit, target)
    if not target.move and not target.immobile(draft.rules):
        draft.breach("target_unmoved", tag=target.tag)
    if target.moved.charge_target or any(
        u.moved.charge_target == target.tag for u in battle.active if u.tag != unit.tag
    ):
        draft.breach("rammed_already", tag=target.tag)
    if unit.hex and target.hex:
        facing_it = not (charging and unit.facing) or ahead(unit.hex, unit.facing or "N") == target.hex
        if distance(unit.hex, target.hex) != 1 or not facing_it:
            draft.breach("not_next_to", tag=unit.tag, target=target.tag)
    if charging:
        ground = battle.ground(target)
        here = battle.ground(unit) if unit.hex and target.hex else ground_of("clear", ground.floor)
        needed = entry_cost(draft.rules, here, ground, unit.facing)
        if move_path.backward or target.prone or abs(ground.floor - here.floor) > 1:
            draft.breach("no_charge")
        elif needed > mp_left:
            draft.breach("charge_mp", tag=unit.tag, needed=needed, left=max(0, mp_left))
