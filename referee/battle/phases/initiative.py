"""The initiative phase: it begins a turn."""

from referee.battle import commands as c
from referee.battle import events as ev
from referee.battle.damage import take_effect
from referee.battle.draft import Draft, decides
from referee.battle.outcomes import outcome_of
from referee.battle.pending import InitiativeRoll
from referee.battle.phases import heat
from referee.battle.state import Battle
from referee.battle.turns import waiting
from referee.errors import RuleError, WrongDiceCount
from referee.rules.initiative import acting_order, tied
from referee.rules.unit import Move


def rolling_sides(battle: Battle) -> list[str]:
    """The sides whose roll is needed, in order."""
    return tied(battle.initiative) or battle.active_sides


@decides(c.Initiative)
def initiative(draft: Draft, command: c.Initiative) -> None:
    """Take a round of initiative rolls and, unless they tie, begin the turn. Raises RuleError or Breach."""
    battle = draft.battle
    played_on = battle.over
    _check_moment(draft)
    given = list(command.dice)
    sides = rolling_sides(battle)
    if not battle.initiative and (played_on or len(given) == len(battle.sides)):
        sides = list(battle.sides)  # A side with nobody left may roll all the same.
    while True:
        dice = given[: len(sides)] if command.dice else [draft.roll_dice(2) for _ in sides]
        if len(dice) < len(sides):
            raise WrongDiceCount("initiative_count", count=len(sides), names=", ".join(sides))
        del given[: len(sides)]
        rolls = dict(battle.initiative)
        for side, die in zip(sides, dice, strict=True):
            earlier = rolls.get(side, ())
            roll = InitiativeRoll(side, side, turn=battle.turn + 1, nth=len(earlier))
            total = int(outcome_of(battle, roll, die).result)
            draft.emit(ev.Rolled(roll, die, total))
            if played_on or side in battle.active_sides:
                rolls[side] = (*earlier, total)
        if not tied(rolls):
            break
        draft.emit(ev.Tied(rolls))
        sides = tied(rolls)
        if command.dice and not given:
            return
    if given:
        raise WrongDiceCount("initiative_count", count=len(sides), names=", ".join(sides))
    draft.emit(ev.TurnBegun(battle.turn + 1, acting_order(rolls), played_on))
    heat.face_front(draft)  # A ruling may have cut the last turn short of its end phase.
    draft.emit(ev.PhaseBegun("movement"))
    if all(unit.helpless for unit in battle.active):
        for unit in battle.active:
            draft.emit(ev.Moved(unit.tag, Move()))


def _check_moment(draft: Draft) -> None:
    battle = draft.battle
    if battle.over:
        draft.too_late("battle_over")
    elif len(battle.active_sides) < 2 and not battle.played_on:
        raise RuleError("two_sides_needed")
    elif battle.owed:
        draft.breach("rolls_first", tag=battle.owed[0].unit)
    elif battle.phase != "initiative":
        draft.too_late("turn_unfinished", phase=battle.phase, tags=", ".join(u.tag for u in waiting(battle)))
    if battle.pending or battle.deferred:
        draft.emit(ev.RollsDropped())
    take_effect(draft)
    if not battle.active_sides:
        raise RuleError("two_sides_needed")
