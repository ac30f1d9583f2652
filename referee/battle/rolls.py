"""Giving dice to the rolls owed."""

from collections.abc import Sequence
from dataclasses import replace

from referee.battle import commands as c
from referee.battle import events as ev
from referee.battle import flow
from referee.battle.damage import mark_doom
from referee.battle.dice import Dice
from referee.battle.draft import Draft, decides
from referee.battle.open_rolls import location_rolls, rolls_ahead, shot_meant, without_dice, word_for
from referee.battle.outcomes import check_dice
from referee.battle.pending import LocationRoll, PendingRoll
from referee.battle.resolve import resolve
from referee.battle.state import Battle
from referee.battle.turns import waiting
from referee.errors import RuleError


@decides(c.Roll)
def roll(draft: Draft, command: c.Roll) -> None:
    """Give the dice to the rolls that the line means. Those whose roll is not yet due wait for it."""
    battle = draft.battle
    tag = draft[command.tag].tag if command.tag else None
    weapon = shot_meant(battle, tag, command.weapon, command.dice) if tag and command.weapon else ""
    if battle.deferred and not any(tag in (None, pending.unit) for pending in battle.pending):
        if tag and command.dice and not command.ruling and any(roll.unit == tag for roll in battle.deferred):
            _keep_ahead(draft, tag, command.dice, weapon, command.locations)
            return
        if tag and command.dice and not command.ruling and draft[tag].declared:
            raise RuleError("nothing_owed_by", tag=tag)
        draft.breach("declarations_first", tags=", ".join(unit.tag for unit in waiting(battle)))
        draft.release()
    if tag and weapon:
        _roll_weapon(draft, tag, weapon, command.dice)
    elif command.locations:
        _roll_locations(draft, tag, command.dice)
    else:
        _roll_in_order(draft, tag, command)


def as_recorded(command: c.Roll, first: PendingRoll, before: Battle) -> c.Roll:
    """The command in words that can be read only one way. `first` is the roll of its first die."""
    if command.weapon:
        return replace(command, weapon=word_for(before, first))
    if command.locations or command.dice[0].result:  # Without a tag before it, the word could be one.
        return replace(command, tag=command.tag or first.unit)
    return command


def _roll_in_order(draft: Draft, tag: str | None, command: c.Roll) -> None:
    """The dice go to the rolls owed, in order. With none given, the program rolls all that one unit owes."""
    battle = draft.battle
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
            raise RuleError("dice_wait_already", tag=battle.first_roll.unit, kind=battle.first_roll.name)
        _roll_first(draft, dice)
    if not command.dice:
        while battle.pending and (battle.pending[0].unit, battle.phase) == (unit, phase):
            _roll_first(draft, draft.roll_dice(battle.pending[0].dice))
            if _dice_wait(battle):
                return


def _roll_weapon(draft: Draft, tag: str, weapon: str, dice: Sequence[Dice]) -> None:
    """The dice go to one shot's rolls, ahead of all others. With none given, the program makes them all."""
    battle, used = draft.battle, 0
    while used < len(dice) or not dice:
        roll = next((roll for roll in battle.owed if (roll.unit, roll.weapon) == (tag, weapon)), None)
        if dice and (roll is None or roll.id in battle.waiting_dice):
            _keep_ahead(draft, tag, dice[used:], weapon, used=used)
            return
        if roll is None and not used:
            raise RuleError("nothing_owed_with", tag=tag, word=weapon)
        if roll is None or (used and roll.id in battle.waiting_dice):
            return
        die = dice[used] if dice else draft.roll_dice(roll.dice)
        if roll != battle.pending[0]:
            draft.emit(ev.Promoted(tag, weapon))
            flow.advance(draft)
        _roll_first(draft, die)
        used += 1


def _roll_locations(draft: Draft, tag: str | None, dice: Sequence[Dice]) -> None:
    """Each die goes to the next location roll now owed, and waits if another roll comes before that."""
    battle = draft.battle
    rolls = location_rolls(battle, tag)
    if not rolls or len(dice) > len(rolls):
        raise RuleError("too_many_locations" if rolls else "no_location_owed", count=len(rolls))
    unit = rolls[0].unit
    if rolls[0] == next(roll for roll in battle.owed if roll.unit == unit):
        _bring_first(draft, unit)
    for roll, die in zip(rolls, dice or [draft.roll_dice(roll.dice) for roll in rolls], strict=False):
        if battle.pending[:1] == (roll,):
            _roll_first(draft, die)
        else:
            _keep(draft, roll, die)


def _keep_ahead(
    draft: Draft, tag: str, dice: Sequence[Dice], weapon: str, locations: bool = False, used: int = 0
) -> None:
    """Keep dice for an attacker's rolls to come: of one shot, or only its locations, if so asked.

    `used` counts the line's earlier dice. None goes to a critical check: there may turn out to be none.
    """
    for count, die in enumerate(dice, used):
        rolls = [
            roll
            for roll in without_dice(draft.battle, rolls_ahead(draft.battle, tag))
            if weapon in ("", roll.weapon) and (isinstance(roll, LocationRoll) or not locations)
        ]
        if not rolls and not count:
            raise RuleError("no_location_owed" if locations else "all_dice_wait", tag=tag)
        if not rolls:
            raise RuleError(
                "too_many_with" if weapon else "too_many_early", count=count, weapon=weapon, tag=tag
            )
        if draft.rules.program_rolls:  # As when they are due, the players' dice go to hit first.
            rolls.sort(key=lambda roll: roll.kind != "to_hit")
        _keep(draft, rolls[0], die)


def _keep(draft: Draft, roll: PendingRoll, dice: Dice) -> None:
    check_dice(draft.battle, roll, dice)
    draft.emit(ev.DiceWaiting(roll, dice))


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
