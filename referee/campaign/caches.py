"""What is kept beside the log so that a long campaign opens and plays as quickly as a short one.

The roster is kept as a checkpoint: as it stood when the latest battle began. Today's roster is that, plus
the few results and orders that came after it.
"""

import os
from collections.abc import Callable, Iterable, Iterator, MutableMapping
from dataclasses import field, replace
from functools import partial
from typing import Any, TypeVar

from referee.campaign.campaign_log import given_orders, last_played
from referee.campaign.checkpoint import Checkpoint, store_roster
from referee.campaign.packed import PackedDict
from referee.frozen import frozen
from referee.roster.battle_results import BattleResult, results_of, summary_of
from referee.roster.build import apply_change
from referee.roster.state import Roster, Summary
from referee.roster.timeline import BattleResults, timeline
from referee.store.cache_store import BadCache, CacheStore
from referee.store.event_store import CAMPAIGN_LOG, EventStore

Progress = Callable[[int, int], None]  # Takes how many battles are done, and of how many.
Value = TypeVar("Value")


@frozen
class Index:
    """Which battles there are. Every other cached value is found from here, so a lost one is noticed."""

    logs: tuple[int, ...] = ()  # The log of battle 1, of battle 2, and so on.
    current: int | None = None  # The log of the current battle.
    checkpoint: int = 0  # The cached roster is as it stood before the entry with this id.
    recent: tuple[int, ...] = ()  # The logs of the battles that have fielded a 'Mech since.
    stamp: str = field(default="", compare=False)  # A new one each time that the roster is cached.

    def number(self, log: int) -> int:
        return self.logs.index(log) + 1


@frozen
class _BattleResults:
    results: tuple[BattleResult, ...]


@frozen
class Contents:
    """All that the caches hold."""

    index: Index
    summaries: list[Summary]
    results: MutableMapping[int, tuple[BattleResult, ...]]  # By log.
    roster: Roster  # At the checkpoint.


class Caches:
    """The methods that read a value raise BadCache: call them through `read`."""

    def __init__(self, store: EventStore) -> None:
        self.store = store
        self._rows = CacheStore(store)

    def read(self, reader: Callable[[], Value]) -> Value:
        """What `reader` gives for one state of the file, with the caches rebuilt first if they fail it."""
        if self.store.database is self.store.file:
            self.store.open()  # It may have been replaced by a backup of an older format.
        rebuilt = False
        while True:  # No lock is kept while decoding, so that a writer never waits for a reader.
            head = self.store.head()
            try:
                value = reader()
            except BadCache:
                if self.store.head() != head:
                    continue
                if rebuilt:
                    raise self.store.database.fault("damaged") from None
                rebuilt = self.rebuild()
            else:
                if self.store.head() == head:
                    return value

    def index(self) -> Index:
        if not self.store.head().id:
            return Index()
        return self._rows.get(Index, "index")

    def summaries(self, index: Index) -> list[Summary]:
        return self._rows.get_many(Summary, "battle", index.logs)

    def summary(self, log: int) -> Summary:
        return self._rows.get(Summary, f"battle/{log}")

    def results(self, log: int) -> tuple[BattleResult, ...]:
        return self._rows.get(_BattleResults, f"results/{log}").results

    def checkpoint(self, index: Index) -> Checkpoint:
        return Checkpoint.open(index.stamp, partial(self._roster_rows, index.stamp))

    def put_index(self, index: Index) -> None:
        self._rows.put({"index": index})

    def put_summary(self, summary: Summary) -> None:
        self._rows.put({f"battle/{summary.log}": summary})

    def put_results(self, log: int, results: tuple[BattleResult, ...]) -> None:
        self._rows.put({f"results/{log}": _BattleResults(results)})

    def remove_battle(self, log: int) -> None:
        self._rows.remove([f"battle/{log}", f"results/{log}"])

    def put_roster(self, index: Index, roster: Roster) -> None:
        """Cache the index, with this whole roster as its checkpoint."""
        store_roster(self._rows, roster)
        self.put_index(replace(index, stamp=_new_stamp()))

    def move_checkpoint(self, index: Index, old: Checkpoint, roster: Roster) -> Checkpoint:
        """As `put_roster`, for a roster that was built on the checkpoint now cached."""
        stamp = _new_stamp()
        self.put_index(replace(index, stamp=stamp))
        return old.move_to(roster, self._rows, stamp, partial(self._roster_rows, stamp))

    def verify(self, progress: Progress | None = None) -> int:
        """The number of battles. Raises DamagedFile unless the caches agree with a whole log."""
        try:
            checkpoint = self.index().checkpoint
        except BadCache:
            checkpoint = None
        logged = contents_from_log(self.store, checkpoint, progress)
        try:
            self._compare(logged)
        except BadCache:  # Such a value is never believed, so it does no harm.
            self._store_contents(logged)
        return len(logged.summaries)

    def _compare(self, logged: Contents) -> None:
        index = self.index()
        if (
            index != logged.index
            or self.summaries(index) != logged.summaries
            or any(self.results(log) != results for log, results in logged.results.items())
        ):
            raise self.store.database.fault("battles_differ")
        if not self.checkpoint(index).matches(logged.roster):
            raise self.store.database.fault("roster_differs")

    def _roster_rows(self, stamp: str, kind: type[Any], prefix: str, names: Iterable[object]) -> list[Any]:
        values = self._rows.get_many(kind, prefix, names)
        if self._rows.get(Index, "index").stamp != stamp:  # They belong to a later checkpoint.
            raise BadCache(prefix)
        return values

    def rebuild(self, progress: Progress | None = None) -> bool:
        """Work the caches out from the log. False if another program wrote in the meantime."""
        self.store.copy_if_read_only()
        head = self.store.head()
        contents = contents_from_log(self.store, progress=progress)
        with self.store.database.transaction(write=True):
            if self.store.head() != head:
                return False
            self._store_contents(contents)
        return True

    def _store_contents(self, contents: Contents) -> None:
        with self.store.database.transaction(write=True):
            self._rows.clear()
            for summary in contents.summaries:
                self.put_summary(summary)
                self.put_results(summary.log, contents.results[summary.log])
            self.put_roster(contents.index, contents.roster)


def contents_from_log(
    store: EventStore, checkpoint: int | None = None, progress: Progress | None = None
) -> Contents:
    """What the caches should hold, reading one battle at a time. Raises DamagedFile.

    `checkpoint` is the entry to take the roster at: by default, the first of the latest battle.
    """
    head, count = store.count_entries()
    if count != head:
        raise store.database.fault("entries_missing")
    records = store.records(CAMPAIGN_LOG, up_to=head)
    entries_read = len(records)
    summaries: list[Summary] = []
    results: PackedDict[int, tuple[BattleResult, ...]] = PackedDict()
    last_fielding: dict[int, int] = {}  # By log.
    every_log = store.battle_logs()
    for done, log in enumerate(every_log, 1):
        history = store.history(log, up_to=head)
        entries_read += len(history.entries)
        if history.lines:
            summaries.append(summary_of(history, len(summaries) + 1))
            results[log] = of_battle = results_of(history, len(summaries))
            if of_battle:
                last_fielding[log] = of_battle[-1].entry
        if progress:
            progress(done, len(every_log))
    if entries_read != count:
        raise store.database.fault("damaged")
    logs = tuple(summary.log for summary in summaries)
    current = last_played(store, every_log, head + 1)
    if current is not None and current not in logs:  # Its `battle` line was undone.
        current = last_played(store, logs, current)
    if checkpoint is None:
        checkpoint = max(logs, default=0)
    roster = Roster(members=PackedDict())
    for change in timeline(_numbered(results), given_orders(records)):
        if change.entry < checkpoint:
            apply_change(roster, change)
    recent = tuple(log for log, entry in last_fielding.items() if entry >= checkpoint)
    return Contents(Index(logs, current, checkpoint, recent), summaries, results, roster)


def _numbered(results: MutableMapping[int, tuple[BattleResult, ...]]) -> Iterator[BattleResults]:
    for number, log in enumerate(results, 1):
        yield BattleResults(log, number, results[log])


def _new_stamp() -> str:
    return os.urandom(8).hex()
