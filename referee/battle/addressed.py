"""Dice that name their roll, so that several players can roll at once, and dice that wait for theirs."""

from dataclasses import replace

from referee.battle import commands as c
from referee.battle import events as ev
from referee.battle.dice import Dice
from referee.battle.draft import Draft, decides
from referee.battle.open_rolls import known_rolls
from referee.battle.outcomes import check_dice, fits
from referee.battle.pending import PendingRoll
from referee.battle.state import Battle
from referee.errors import RuleError, StaleError


def addressed(battle: Battle, command: c.RollFor) -> c.Roll | c.RollFor:
    """The ordinary line for these dice if their roll can be made now; else the command, which will wait.

    Raises StaleError if no such roll is owed.
    """
    roll = roll_named(battle, command.roll_id)
    if command.locations or roll in _first_of_each_unit(battle):
        return replace(_line_for(battle, roll, command.dice, command.ruling), locations=command.locations)
    return command


def due(battle: Battle) -> c.Roll | None:
    """The ordinary line for waiting dice whose roll can now be made, if there are any."""
    if not battle.waiting_dice:
        return None
    for roll in _first_of_each_unit(battle):
        if dice := battle.waiting_dice.get(roll.id):
            return _line_for(battle, roll, (dice,))
    return None


@decides(c.RollFor)
def keep_waiting(draft: Draft, command: c.RollFor) -> None:
    roll = roll_named(draft.battle, command.roll_id)
    if len(command.dice) != 1:
        raise RuleError("one_roll_waits")
    if roll.id in draft.battle.waiting_dice:
        raise RuleError("dice_wait_already", tag=roll.unit, kind=roll.name)
    check_dice(draft.battle, roll, command.dice[0])
    draft.emit(ev.DiceWaiting(roll, command.dice[0]))


def drop_unused(draft: Draft) -> None:
    """At the end of a line, say which waiting dice have lost their roll, and stop waiting for it."""
    battle = draft.battle
    waited = draft.before.waiting_dice | {
        event.roll.id: event.dice for event in draft.events if isinstance(event, ev.DiceWaiting)
    }
    if not waited:
        return
    used = {event.roll.id: event.dice for event in draft.events if isinstance(event, ev.Rolled)}
    known = {roll.id: roll for roll in known_rolls(battle)}
    for id, dice in waited.items():
        waits = id in battle.waiting_dice and id in known and fits(battle, known[id], dice)
        if not waits and used.get(id) != dice:
            draft.emit(ev.DiceUnused(id, dice))


def roll_named(battle: Battle, roll_id: str) -> PendingRoll:
    """Raises StaleError if no such roll is owed."""
    for roll in known_rolls(battle):
        if str(roll.id) == roll_id:
            return roll
    raise StaleError("roll_not_owed")


def _first_of_each_unit(battle: Battle) -> list[PendingRoll]:
    first = {}
    for pending in battle.pending:
        if pending.unit not in first:
            first[pending.unit] = pending
    return [roll for roll in first.values() if isinstance(roll, PendingRoll)]


def _line_for(battle: Battle, roll: PendingRoll, dice: tuple[Dice, ...], ruling: bool = False) -> c.Roll:
    return c.Roll(dice, None if roll == battle.pending[0] else roll.unit, ruling=ruling)
