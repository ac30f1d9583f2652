"""The `check turn` lines of an export, by which a later release notices that it plays a turn differently."""

import hashlib
import json

from referee.battle.commands import CheckTurn
from referee.errors import RuleError
from referee.history.history import History
from referee.rules.unit import Unit


def turn_digest(history: History, turn: int) -> str:
    """A digest of a turn's dice, the record sheets at its end, and whether a roll is then still owed.

    Turn 0 is the set-up. Exports hold the digest, so what goes into it must never change. It leaves out what
    cannot affect play (names, notes, notices, who rolled) and what only leads to a result (modifiers).
    """
    dice = [
        [rolled.roll.unit, rolled.roll.kind, rolled.roll.weapon, rolled.dice.total, rolled.result]
        for line, after in zip(history.lines, history.states[1:], strict=True)
        if after.turn == turn
        for rolled in line.rolled
    ]
    end = history.as_turn_ended(turn)
    sheets = [_sheet(unit) for unit in end.units.values()]
    return hashlib.sha256(json.dumps([dice, sheets, bool(end.owed)], sort_keys=True).encode()).hexdigest()[
        :12
    ]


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
