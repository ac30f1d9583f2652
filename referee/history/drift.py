"""Drift: what this release's rules would do differently from the record, with no correction at all."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from referee.battle import events as ev
from referee.battle.decide import Line, decide
from referee.battle.dice import Dice
from referee.battle.state import Battle
from referee.errors import Notice, Refusal, notice
from referee.history.dice_pool import DicePool, NeedsDice
from referee.history.history import History
from referee.history.replayer import Replayer


@dataclass(frozen=True)
class Drift:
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
        stops.append(notice("drift_roll_owed", kind=stop.roll.kind, tag=stop.roll.unit, turn=stop.roll.turn))
    replayed = {line.number: line for line in replayer.lines}
    differences = []
    for index, line in enumerate(recorded, start):
        named = list(line_differences(line, replayed[line.number])) if line.number in replayed else []
        if index in drifted and not named:
            named = [notice("drift_other", number=line.number)]
        differences += named
    return Drift((*differences, *stops), tuple(replayer.lines), after)


def line_differences(old: Line, new: Line) -> Iterator[Notice]:
    """Target numbers that differ, and hits that are now misses or the other way round."""
    needs = _needs(old)
    for (tag, weapon), need in _needs(new).items():
        if needs.get((tag, weapon), need) != need:
            yield notice(
                "drift_need", number=old.number, tag=tag, weapon=weapon, old=needs[tag, weapon], new=need
            )
    results = {rolled.roll.id: rolled.result for rolled in old.rolled}
    for rolled in new.rolled:
        roll = rolled.roll
        if roll.kind == "to_hit" and results.get(roll.id, rolled.result) != rolled.result:
            code = "drift_hit" if rolled.result else "drift_miss"
            yield notice(code, number=old.number, tag=roll.unit, weapon=roll.weapon, total=rolled.dice.total)


def _has_drifted(history: History, index: int) -> bool:
    line = history.lines[index]
    try:
        again, _battle = decide(history.states[index], line.command, line.number, Dice)
    except Refusal:
        return True
    return _without_notices(again) != _without_notices(line)


def _without_notices(line: Line) -> list[ev.Event]:
    return [event for event in line.events if not isinstance(event, ev.Noticed)]


def _needs(line: Line) -> dict[tuple[str, str], int]:
    declared = (event for event in line.events if isinstance(event, ev.Declared))
    return {(event.tag, shot.label): shot.need for event in declared for shot in event.attack.shots}
