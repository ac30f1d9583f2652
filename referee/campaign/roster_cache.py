"""Building the roster from its checkpoint, or from nothing when something before that has changed."""

from dataclasses import dataclass, replace
from itertools import zip_longest

from referee.campaign.caches import Caches, Checkpoint, Index, recent_logs
from referee.campaign.campaign_log import given_orders
from referee.errors import Notice, notice
from referee.roster.battle_results import BattleResult
from referee.roster.build import Results, build_roster, timeline
from referee.roster.state import Redone, Roster
from referee.store.event_store import CAMPAIGN_LOG

Drift = list[tuple[int, str]]


@dataclass(frozen=True)
class BuiltRoster:
    """The roster after a change, and what must be stored with it."""

    roster: Roster
    redone: list[Redone]
    index: Index
    checkpoint: Checkpoint
    checkpoint_changed: bool


def roster_from_caches(
    caches: Caches,
    known: Checkpoint | None,
    since: int | None = None,
    changed: Results | None = None,
    before: int | None = None,
) -> BuiltRoster:
    """Build the roster, and write nothing. `known` is the checkpoint as it was last read, if it was.

    `since` is the earliest entry whose effect has changed, and `changed` stands in for the cached results of
    some battles. With `before`, the roster stops short of the entry with that id.
    """

    def read() -> BuiltRoster:
        index = caches.index()
        from_nothing = since is not None and since < index.checkpoint
        logs, first = (index.logs, 0) if from_nothing else (index.recent, index.checkpoint)
        results = dict(changed or {})
        results |= caches.results(index, [log for log in logs if index.number(log) not in results])
        changes = timeline(results, given_orders(caches.store.records(CAMPAIGN_LOG, after=first)))
        if before is not None:
            changes = [change for change in changes if change.entry < before]
        redone: list[Redone] = []
        if from_nothing:
            roster, redone = build_roster(change for change in changes if change.entry < index.checkpoint)
            checkpoint = Checkpoint(index.checkpoint, roster)
        elif known and known.entry == index.checkpoint:
            checkpoint = known
        else:
            checkpoint = caches.checkpoint(index)
        later = [change for change in changes if change.entry >= index.checkpoint]
        roster, redone_later = build_roster(later, checkpoint.roster)
        index = replace(index, recent=recent_logs(index.logs, results, index.checkpoint))
        return BuiltRoster(roster, redone + redone_later, index, checkpoint, from_nothing)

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
