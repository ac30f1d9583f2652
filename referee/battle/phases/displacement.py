"""Where a push, a charge or a death from above leaves the two 'Mechs. `set` has the last word."""

from referee.battle import events as ev
from referee.battle import piloting
from referee.battle.draft import Draft
from referee.battle.pending import Displacement
from referee.rules.board import Terrain
from referee.rules.hexes import Hex, ahead, direction, turned
from referee.rules.mobility import hazard
from referee.rules.routes import MAX_LEVELS
from referee.rules.unit import Unit, ground_at

FALLING_DROP = 2  # Levels.


def displace(draft: Draft, displacement: Displacement) -> None:
    """Move the two 'Mechs as the attack's result says or, without positions, ask the players to."""
    attacker, target = draft[displacement.unit], draft[displacement.target]
    why = displacement.why
    if why == "push" and "pushed" in attacker.psr_causes and pushes(target, attacker):
        draft.notice("pushes_cancel", tag=attacker.tag)
        return
    from_above, missed = why in ("dfa", "missed_dfa"), why == "missed_dfa"
    if not (attacker.hex and target.hex):
        draft.notice("displace_by_hand", tag=attacker.tag, target=target.tag)
    elif why == "missed_charge":
        way = direction(attacker.hex, target.hex)
        _shift(draft, attacker, [ahead(attacker.hex, turned(way, turn)) for turn in (1, -1)])
    else:
        way = direction(attacker.hex, target.hex)
        turns = (0, 1, -1, 2, -2, 3) if from_above else (0,)
        choices = [ahead(target.hex, turned(way, turn)) for turn in turns]
        if from_above and target.active and not any(_can_enter(draft, target, c) for c in choices):
            # With nowhere to go, it is crushed; or the attacker that missed it is.
            draft.emit(ev.Doomed(attacker.tag, "") if missed else ev.Doomed(target.tag, attacker.tag))
            if missed:
                return
            take_hex(draft, attacker, target)
        elif not target.active or _shift(draft, target, choices, attacker.tag):
            take_hex(draft, attacker, target, falling=missed)
    if missed:
        draft.owe([piloting.fall(draft, attacker.tag, displacement.cause, FALLING_DROP, why="dfa")])


def pushes(unit: Unit, target: Unit) -> bool:
    return any(attack.physical_kind == "push" and attack.target == target.tag for attack in unit.attacks)


def take_hex(draft: Draft, unit: Unit, target: Unit, falling: bool = False) -> None:
    """Put the 'Mech in the hex of `target`, given as it stood before it made room."""
    if target.hex:
        _put(draft, unit, target.hex, target.terrain)
        if not falling:
            _roll_for_ground(draft, unit.tag)


def _shift(draft: Draft, unit: Unit, choices: list[Hex], making_room: str = "") -> bool:
    """Move it to the first of the hexes that it can enter. Returns whether it moved."""
    battle, floor = draft.battle, draft.battle.ground(unit).floor
    for place in choices:
        ground, other = ground_at(battle.board, battle.rules, place), battle.occupant(place, unit.tag)
        if not battle.board.contains(place):
            if len(choices) > 1:
                continue
            draft.notice("pushed_off", tag=unit.tag)
            draft.emit(ev.Doomed(unit.tag, making_room))
            draft.place(unit.tag, None, unit.facing)
            return True
        if (other is None or other.tag == making_room) and _can_enter(draft, unit, place):
            _put(draft, unit, place)
            if (drop := floor - ground.level) >= FALLING_DROP and not unit.token:
                draft.owe([piloting.fall(draft, unit.tag, "displaced", drop)])
            else:
                _roll_for_ground(draft, unit.tag)
            return True
    draft.notice("not_displaced", tag=unit.tag)
    return False


def _can_enter(draft: Draft, unit: Unit, place: Hex) -> bool:
    battle = draft.battle
    climb = ground_at(battle.board, battle.rules, place).floor - battle.ground(unit).floor
    return battle.board.contains(place) and climb <= MAX_LEVELS


def _put(draft: Draft, unit: Unit, place: Hex, terrain: Terrain | None = None) -> None:
    draft.place(unit.tag, place, unit.facing, terrain)
    draft.notice("displaced", tag=unit.tag, hex=draft.battle.board.label(place))


def _roll_for_ground(draft: Draft, tag: str) -> None:
    """Water calls for a piloting roll however it is entered; rubble, at the end of a death from above."""
    unit = draft[tag]
    ground = draft.battle.ground(unit)
    if (why := hazard(ground)) and (ground.depth or unit.diving):
        draft.owe(piloting.rolls_for_hazards(draft, unit, [(why, None)]))
