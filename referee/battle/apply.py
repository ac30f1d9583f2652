"""Bookkeeping: what each event does to the state. No rule lives here, so old battles replay as played."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import Any

from referee.battle import events as ev
from referee.battle.state import Battle
from referee.rules.mech import Critical, Mech
from referee.rules.unit import Unit


def after(battle: Battle, events: Iterable[ev.Event]) -> Battle:
    battle = battle.copy()
    for event in events:
        apply(battle, event)
    return battle


def apply(battle: Battle, event: ev.Event) -> None:
    match event:
        case ev.Owed(steps, None):
            battle.deferred += steps
            _count(battle, event)
        case ev.Owed(steps, at):
            battle.pending = battle.pending[:at] + steps + battle.pending[at:]
            _count(battle, event)
        case ev.Done(int(at)):
            battle.pending = battle.pending[:at] + battle.pending[at + 1 :]
        case ev.Done():
            battle.pending = battle.deferred = ()
        case ev.Rolled():
            battle.dice_rolled = True
        case ev.Released():
            battle.pending, battle.deferred = battle.pending + battle.deferred, ()
        case ev.Promoted(tag):
            battle.pending = tuple(sorted(battle.pending, key=lambda step: step.unit != tag))
        case ev.Noted() | ev.Noticed() | ev.HitLanded():
            pass
        case _:
            _apply_to_unit(battle, event)


def _apply_to_unit(battle: Battle, event: ev.Event) -> None:
    match event:
        case ev.Damaged(tag, layer, location, points, left):
            unit = battle.units[tag]
            mech = unit.mech.with_points(layer, location, left)
            _change(battle, tag, mech=mech, damage_taken=unit.damage_taken + points)
        case ev.Placed(tag, place, facing, terrain):
            _change(battle, tag, hex=place, facing=facing, terrain=terrain)
            if place and terrain:
                battle.named_terrain = {**battle.named_terrain, place: terrain}
        case ev.Moved(tag, move):
            _change(battle, tag, move=move)
        case ev.Declared(tag, attack):
            _change(
                battle, tag, declared=True, attacks=battle.units[tag].attacks + ((attack,) if attack else ())
            )
        case ev.ShotsSet(tag, bin, left):
            _mark_both(battle, tag, lambda mech: mech.with_shots(bin, left))
        case ev.Changed(tag, flag, value):
            _change(battle, tag, **{flag: value})
        case ev.LocationLost(tag, location):
            _change(battle, tag, mech=battle.units[tag].mech.without(location))
        case ev.PointsSet(tag, layer, location, left):
            _mark_both(battle, tag, lambda mech: mech.with_points(layer, location, left))
        case ev.SlotMarked(tag, at_once=True):
            _mark_both(battle, tag, lambda mech: _with_slot(mech, event, battle.turn))
        case ev.SlotMarked(tag):
            _change(battle, tag, mech=_with_slot(battle.units[tag].mech, event, battle.turn))
        case ev.Wounded(tag, wounds):
            _change(battle, tag, mech=replace(battle.units[tag].mech, wounds=wounds))
        case ev.PilotChanged(tag, pilot):
            _mark_both(battle, tag, lambda mech: replace(mech, pilot=pilot))
        case ev.Jammed(tag, weapon):
            _change(battle, tag, jammed=(*battle.units[tag].jammed, weapon))
        case ev.Heated(tag, heat):
            _change(battle, tag, heat=heat)
        case ev.PsrCalledFor(tag, str(why), later):
            unit = battle.units[tag]
            _change(
                battle,
                tag,
                psr_causes=(*unit.psr_causes, why),
                pending_psrs=unit.pending_psrs + (why,) * later,
            )
        case ev.PsrCalledFor(tag):
            _change(battle, tag, pending_psrs=())
        case ev.Doomed(tag, by):
            _change(battle, tag, doomed=True, destroyed_by=by)
        case ev.StatusChanged(tag, "active"):
            _change(battle, tag, status="active", doomed=False, destroyed_by="")
        case ev.StatusChanged(tag, status):
            _change(battle, tag, status=status)
        case _:
            _apply_to_battle(battle, event)


def _apply_to_battle(battle: Battle, event: ev.Event) -> None:
    match event:
        case ev.Begun(name, rules):
            battle.name, battle.rules = name, rules
        case ev.RulesChanged(rules):
            battle.rules = rules
        case ev.MapLaid(board):
            battle.board = board
        case ev.GroundChanged(ground):
            battle.board = battle.board.with_ground(ground)
        case ev.SideChosen(name):
            battle.sides += () if name in battle.sides else (name,)
            battle.current_side = name
        case ev.Fielded(tag, side, serial, mech):
            battle.units[tag] = Unit(tag, side, serial, mech, mech, wounds_checked=mech.wounds)
        case ev.Tied(rolls):
            battle.initiative = rolls
        case ev.TurnBegun(turn, order, played_on):
            battle.turn, battle.order, battle.played_on = turn, order, played_on
            battle.initiative, battle.roll_counts, battle.winner, battle.ending = {}, {}, None, None
            for tag in battle.units:
                _change(battle, tag, move=None, attacks=(), weapon_heat=0, outside_heat=0)
        case ev.PhaseBegun(phase):
            battle.winner = battle.ending = None
            battle.phase, battle.dice_rolled = phase, battle.dice_rolled and phase in ("fire", "blows")
            for unit in battle.units.values() if phase not in ("fire", "blows") else ():
                if unit.declared or unit.damage_taken or unit.psr_causes:
                    _change(battle, unit.tag, declared=False, damage_taken=0, psr_causes=())
        case ev.TookEffect():
            for unit in battle.units.values():
                if unit.effective is not unit.mech:
                    _change(battle, unit.tag, effective=unit.mech)
        case ev.Ended(winner, ending):
            battle.phase, battle.winner, battle.ending = "over", winner, ending
            battle.pending = battle.deferred = ()


def _change(battle: Battle, tag: str, **values: Any) -> None:
    # `dataclasses.replace` is several times slower, and a correction makes thousands of these.
    unit = object.__new__(Unit)
    unit.__dict__.update(battle.units[tag].__dict__, **values)
    battle.units[tag] = unit


def _mark_both(battle: Battle, tag: str, mark: Callable[[Mech], Mech]) -> None:
    """For what counts at once, even in an attack phase."""
    unit = battle.units[tag]
    mech = mark(unit.mech)
    _change(battle, tag, mech=mech, effective=mech if unit.effective is unit.mech else mark(unit.effective))


def _with_slot(mech: Mech, event: ev.SlotMarked, turn: int) -> Mech:
    others = tuple(old for old in mech.criticals if (old.location, old.slot) != (event.location, event.slot))
    return replace(mech, criticals=others + (Critical(event.location, event.slot, turn),) * event.hit)


def _count(battle: Battle, event: ev.Owed) -> None:
    battle.roll_counts = battle.roll_counts | {step.family: step.nth + 1 for step in event.steps}
