"""Drift: what this release's rules would do differently from the record, with no correction at all."""

from collections.abc import Iterable, Iterator

from referee.battle import events as ev
from referee.battle.decide import Line, decide
from referee.battle.dice import Dice
from referee.battle.state import Battle
from referee.errors import Notice, Refusal, notice
from referee.frozen import frozen
from referee.history.dice_pool import DicePool, NeedsDice
from referee.history.differences import changed_hits, changed_needs, new_deaths
from referee.history.history import History
from referee.history.replayer import Replayer


@frozen
class Drift:
    """The record replayed under today's rules, with no correction."""

    differences: tuple[Notice, ...]
    lines: tuple[Line, ...]  # As this release would have decided them.
    after: Battle | None  # None if the replay stopped at a roll that the record has no dice for.


def find_drift(history: History, indexes: Iterable[int], new_dice: Iterable[ev.Rolled]) -> Drift | None:
    """The drift from the first of these lines that would now be decided differently; None if none would.

    `new_dice` are for rolls that the record lacks.
    """
    drifted = [index for index in sorted(indexes) if _has_drifted(history, index)]
    if not drifted:
        return None
    start = drifted[0]
    recorded = history.lines[start:]
    pool = DicePool([*new_dice, *(rolled for line in recorded for rolled in line.rolled)])
    replayer = Replayer(history.states[start], pool, Dice, history.next_number + 1)
    stops: list[Notice] = []

    def refused(line: Line, reason: Notice) -> None:
        stops.extend((notice("drift_refused", number=line.number), reason))

    after = None
    try:
        replayer.play_rest(history, start, refused)
        replayer.close(history.battle)
        after = replayer.battle
    except NeedsDice as stop:
        stops.append(notice("drift_roll_owed", kind=stop.roll.name, tag=stop.roll.unit, turn=stop.roll.turn))
    replayed = {line.number: line for line in replayer.lines}
    differences = []
    for index, line in enumerate(recorded, start):
        named = list(_differences(line, replayed[line.number])) if line.number in replayed else []
        if index in drifted and not named:
            named = [notice("drift_other", number=line.number)]
        differences += named
    return Drift((*differences, *stops), tuple(replayer.lines), after)


def _differences(old: Line, new: Line) -> Iterator[Notice]:
    for need in changed_needs(old, new):
        yield notice(
            "drift_need", number=old.number, tag=need.tag, weapon=need.weapon, old=need.old, new=need.new
        )
    for rolled in changed_hits(old, new):
        code, roll = "drift_hit" if rolled.result else "drift_miss", rolled.roll
        yield notice(code, number=old.number, tag=roll.unit, weapon=roll.weapon, total=str(rolled.dice.total))
    for tag in new_deaths(old, new):
        yield notice("drift_death", number=old.number, tag=tag)


def _has_drifted(history: History, index: int) -> bool:
    line = history.lines[index]
    try:
        again, _battle = decide(history.states[index], line.command, line.number, Dice)
    except Refusal:
        return True
    return _without_notices(again) != _without_notices(line)


def _without_notices(line: Line) -> list[ev.Event]:
    return [event for event in line.events if not isinstance(event, ev.Noticed)]
