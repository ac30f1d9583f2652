"""The `check turn` lines of an export, by which a later release notices that it plays a turn differently."""

import hashlib
import json

from referee.battle.commands import CheckTurn
from referee.errors import RuleError
from referee.history.history import History
from referee.rules.unit import Unit


def turn_digest(history: History, turn: int) -> str:
    """A digest of a turn's dice, and of the record sheets at its end. Turn 0 is the set-up.

    Exports hold it, so what goes into it must never change. It leaves out what cannot affect play (names,
    notes, notices, who rolled) and what merely leads to a result (target numbers, modifiers).
    """
    dice = [
        [rolled.roll.unit, rolled.roll.kind, rolled.roll.weapon, rolled.dice.total, rolled.result]
        for line, after in zip(history.lines, history.states[1:], strict=True)
        if after.turn == turn
        for rolled in line.rolled
    ]
    sheets = [_sheet(unit) for unit in history.as_turn_ended(turn).units.values()]
    return hashlib.sha256(json.dumps([dice, sheets], sort_keys=True).encode()).hexdigest()[:12]


def check_turn(history: History, check: CheckTurn) -> None:
    """Raises RuleError unless the turn came out as the line says."""
    if check.turn > history.battle.turn or turn_digest(history, check.turn) != check.digest:
        raise RuleError("turn_differs", turn=check.turn)


def _sheet(unit: Unit) -> list[object]:
    mech = unit.mech
    return [
        [unit.tag, unit.status, unit.hex, unit.facing],
        [mech.armor, mech.rear, mech.structure, mech.shots, mech.wounds],
        sorted([hit.location, hit.slot] for hit in mech.criticals),
        [unit.heat, bool(unit.prone), bool(unit.shutdown), unit.blackout is not None, sorted(unit.jammed)],
    ]
