"""Building the roster from its checkpoint, or from nothing when something before that has changed."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from itertools import zip_longest

from referee.campaign.caches import Caches, Index
from referee.campaign.campaign_log import given_orders
from referee.campaign.checkpoint import Checkpoint
from referee.campaign.packed import PackedDict
from referee.errors import Notice, notice
from referee.frozen import frozen
from referee.roster.battle_results import BattleResult
from referee.roster.build import apply_change
from referee.roster.state import Redone, Roster
from referee.roster.timeline import BattleResults, timeline
from referee.store.event_store import CAMPAIGN_LOG

Drift = list[tuple[int, str]]


@frozen
class BuiltRoster:
    """The roster after a change, and what must be stored with it."""

    roster: Roster
    redone: list[Redone]
    index: Index
    # The checkpoint that it was built on or, if that is out of date, the roster to cache in its place.
    checkpoint: Checkpoint | Roster


def roster_from_caches(
    caches: Caches,
    known: Checkpoint | None,
    since: int | None = None,
    changed: Mapping[int, tuple[BattleResult, ...]] | None = None,
    before: int | None = None,
) -> BuiltRoster:
    """Build the roster, and write nothing. `known` is the checkpoint as it was last read, if it was.

    `since` is the earliest entry whose effect has changed, and `changed` stands in for the cached results of
    the battles with those logs. With `before`, the roster stops short of the entry with that id.
    """
    changed = changed or {}

    def read() -> BuiltRoster:
        index = caches.index()
        recent: list[int] = []

        def battles(logs: list[int]) -> Iterator[BattleResults]:
            for log in logs:
                results = changed[log] if log in changed else caches.results(log)
                if results and results[-1].entry >= index.checkpoint:
                    recent.append(log)
                yield BattleResults(log, index.number(log), results)

        checkpoint: Checkpoint | Roster
        if since is not None and since < index.checkpoint:
            checkpoint = roster = Roster(members=PackedDict())
            logs, first = list(index.logs), 0
        else:
            checkpoint = known if known and known.stamp == index.stamp else caches.checkpoint(index)
            roster = checkpoint.roster.copy()
            logs, first = sorted({*index.recent, *changed}), index.checkpoint
        redone = []
        for change in timeline(battles(logs), given_orders(caches.store.records(CAMPAIGN_LOG, after=first))):
            if before is not None and change.entry >= before:
                break
            if change.entry < first:
                continue
            if roster is checkpoint and change.entry >= index.checkpoint:
                roster = roster.copy()
            if jobs := apply_change(roster, change):
                redone.append(Redone(change.entry, tuple(jobs)))
        return BuiltRoster(roster, redone, replace(index, recent=tuple(recent)), checkpoint)

    return caches.read(read)


def first_difference(old: tuple[BattleResult, ...], new: tuple[BattleResult, ...]) -> int | None:
    """The id of the earliest entry at which a battle's results differ; None if they do not."""
    for was, now in zip_longest(old, new):
        if was != now:
            return min(result.entry for result in (was, now) if result)
    return None


def describe_drift(drift: Drift, known: Drift, current: int) -> tuple[Notice, ...]:
    """A notice for each battle but the current one whose drift is not all `known`."""
    numbers = dict.fromkeys(pair[0] for pair in drift if pair not in known and pair[0] != current)
    return tuple(
        notice("drift", number=number, tags=", ".join(tag for battle, tag in drift if battle == number))
        for number in numbers
    )
