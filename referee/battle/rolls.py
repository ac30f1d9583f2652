"""Giving dice to the rolls owed."""

from referee.battle import commands as c
from referee.battle import events as ev
from referee.battle import flow
from referee.battle.damage import mark_doom
from referee.battle.dice import Dice
from referee.battle.draft import Draft, decides
from referee.battle.resolve import resolve
from referee.battle.state import Battle
from referee.battle.turns import waiting
from referee.errors import RuleError


@decides(c.Roll)
def roll(draft: Draft, command: c.Roll) -> None:
    """The dice go to the rolls owed, in order. With none given, the program rolls all that one unit owes."""
    battle = draft.battle
    tag = draft[command.tag].tag if command.tag else None
    if battle.deferred and not any(tag in (None, pending.unit) for pending in battle.pending):
        draft.breach("declarations_first", tags=", ".join(unit.tag for unit in waiting(battle)))
        draft.release()
    if tag:
        _bring_first(draft, tag)
    if not battle.pending:
        raise RuleError("nothing_owed_yet" if battle.phase == "initiative" else "nothing_owed")
    unit, phase = battle.pending[0].unit, battle.phase
    for used, dice in enumerate(command.dice):
        if not battle.pending:
            raise RuleError("too_many_dice", count=used)
        if battle.pending[0].weapon and battle.pending[0].unit != unit:
            raise RuleError("next_attacker", count=used, tag=battle.pending[0].unit)
        if used and _dice_wait(battle):
            raise RuleError("dice_wait_already", tag=battle.first_roll.unit, kind=battle.first_roll.kind)
        _roll_first(draft, dice)
    if not command.dice:
        while battle.pending and (battle.pending[0].unit, battle.phase) == (unit, phase):
            _roll_first(draft, draft.roll_dice(battle.pending[0].dice))
            if _dice_wait(battle):
                return


def _dice_wait(battle: Battle) -> bool:
    """Whether the next roll already has its dice, which get a line of their own."""
    return bool(battle.waiting_dice and battle.pending) and battle.pending[0].id in battle.waiting_dice


def _bring_first(draft: Draft, tag: str) -> None:
    if not any(owed.unit == tag for owed in draft.battle.owed):
        raise RuleError("nothing_owed_by", tag=tag)
    if draft.battle.pending[0].unit != tag:
        draft.emit(ev.Promoted(tag))
        flow.advance(draft)


def _roll_first(draft: Draft, dice: Dice) -> None:
    first = draft.battle.first_roll
    draft.emit(ev.Done())
    resolve(draft, first, dice)
    mark_doom(draft, first.target, first.credited_to)
    flow.advance(draft)
