"""How two versions of a line differ."""

from collections.abc import Iterator
from typing import NamedTuple

from referee.battle import events as ev
from referee.battle.decide import Line


class ChangedNeed(NamedTuple):
    tag: str
    weapon: str
    old: int
    new: int


def changed_needs(old: Line, new: Line) -> Iterator[ChangedNeed]:
    """The shots that both declare, with different target numbers."""
    before = _needs(old)
    for shot, need in _needs(new).items():
        if before.get(shot, need) != need:
            yield ChangedNeed(*shot, before[shot], need)


def changed_hits(old: Line, new: Line) -> Iterator[ev.Rolled]:
    """The to-hit rolls of `new` that hit where they missed, or the other way round."""
    results = {rolled.roll.id: rolled.result for rolled in old.rolled}
    for rolled in new.rolled:
        if rolled.roll.kind == "to_hit" and results.get(rolled.roll.id, rolled.result) != rolled.result:
            yield rolled


def new_deaths(old: Line, new: Line) -> list[str]:
    """The tags of the 'Mechs whose pilots only `new` kills."""
    return [
        event.tag for event in new.events if isinstance(event, ev.PilotKilled) and event not in old.events
    ]


def _needs(line: Line) -> dict[tuple[str, str], int]:
    declared = (event for event in line.events if isinstance(event, ev.Declared))
    return {(event.tag, shot.label): shot.need for event in declared for shot in event.attack.shots}
