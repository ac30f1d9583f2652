"""The initiative phase: it begins a turn."""

from collections.abc import Callable

from referee.battle import commands as c
from referee.battle import events as ev
from referee.battle import flow
from referee.battle.dice import Dice, PendingRoll
from referee.battle.draft import Draft
from referee.battle.phases import heat
from referee.battle.rolls import check_dice
from referee.battle.state import Battle
from referee.battle.turns import waiting
from referee.errors import RuleError
from referee.rules.initiative import acting_order, tied


def rolling_sides(battle: Battle) -> list[str]:
    """The sides whose roll is needed, in order."""
    return tied(battle.initiative) or battle.standing_sides


def initiative(draft: Draft, command: c.Initiative, roll_dice: Callable[[int], Dice]) -> None:
    battle = draft.battle
    played_on = battle.over
    _check_moment(draft)
    given = list(command.dice)
    sides = rolling_sides(battle)
    if not battle.initiative and (played_on or len(given) == len(battle.sides)):
        sides = list(battle.sides)  # A side with nobody left may roll all the same.
    while True:
        dice = given[: len(sides)] if command.dice else [roll_dice(2) for _ in sides]
        if len(dice) < len(sides):
            raise RuleError("initiative_count", count=len(sides), names=", ".join(sides))
        del given[: len(sides)]
        rolls = dict(battle.initiative)
        for side, die in zip(sides, dice, strict=True):
            earlier = rolls.get(side, ())
            step = PendingRoll("initiative", side, side, turn=battle.turn + 1, nth=len(earlier))
            check_dice(step, die)
            draft.emit(ev.Rolled(step, die, die.total))
            if played_on or side in battle.standing_sides:
                rolls[side] = (*earlier, die.total)
        if not tied(rolls):
            break
        draft.emit(ev.Tied(rolls))
        sides = tied(rolls)
        if command.dice and not given:
            return
    if given:
        raise RuleError("initiative_count", count=len(sides), names=", ".join(sides))
    draft.emit(ev.TurnBegun(battle.turn + 1, acting_order(rolls), played_on))
    heat.face_front(draft)  # A ruling may have cut the last turn short of its end phase.
    flow.begin_phase(draft, "movement")


def _check_moment(draft: Draft) -> None:
    battle = draft.battle
    if battle.over:
        draft.breach("battle_over")
    elif len(battle.standing_sides) < 2 and not battle.played_on:
        raise RuleError("two_sides_needed")
    elif battle.owed:
        draft.breach("rolls_first", tag=battle.owed[0].unit)
    elif battle.phase != "initiative":
        draft.breach("turn_unfinished", phase=battle.phase, tags=", ".join(u.tag for u in waiting(battle)))
    if battle.pending or battle.deferred:
        draft.emit(ev.Done(None))
    flow.take_effect(draft)
    if not battle.standing_sides:
        raise RuleError("two_sides_needed")
