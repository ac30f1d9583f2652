"""What is kept beside the log so that a long campaign opens and plays as quickly as a short one.

The roster is kept as a checkpoint: as it stood when the latest battle began, with a row for each 'Mech,
pilot, payment and map. Today's roster is that, plus the few results and orders that came after it.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import TypeVar

from referee.campaign.campaign_log import given_orders, last_played
from referee.roster.battle_results import BattleResult, results_of, summary_of
from referee.roster.build import Results, build_roster, timeline
from referee.roster.orders import Work
from referee.roster.state import Career, Member, Payment, Roster, Summary
from referee.rules.board import Board
from referee.store.cache_store import BadCache, CacheStore
from referee.store.event_store import CAMPAIGN_LOG, EventStore

Value = TypeVar("Value")


@dataclass(frozen=True)
class Index:
    """Which battles there are. Every other cached value is found from here, so a lost one is noticed."""

    logs: tuple[int, ...] = ()  # The log of battle 1, of battle 2, and so on.
    current: int | None = None  # The log of the current battle.
    checkpoint: int = 0  # The cached roster is as it stood before the entry with this id.
    recent: tuple[int, ...] = ()  # The logs of the battles that have fielded a 'Mech since.

    def number(self, log: int) -> int:
        return self.logs.index(log) + 1


@dataclass(frozen=True)
class Checkpoint:
    """The roster as it stood before the entry with this id."""

    entry: int = 0
    roster: Roster = field(default_factory=Roster)


@dataclass(frozen=True)
class _BattleResults:
    results: tuple[BattleResult, ...]


@dataclass(frozen=True)
class _RosterIndex:
    name: str
    prices: dict[Work, int]
    drift: list[tuple[int, str]]
    members: list[str]
    careers: list[str]
    maps: list[str]
    payments: int


@dataclass(frozen=True)
class Contents:
    """All that the caches hold."""

    index: Index
    summaries: list[Summary]
    results: Results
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
                rebuilt = self._rebuild()
            else:
                if self.store.head() == head:
                    return value

    def index(self) -> Index:
        if not self.store.head().id:
            return Index()
        return self._rows.get(Index, "index")

    def summaries(self, index: Index) -> list[Summary]:
        return self._rows.get_many(Summary, "battle", index.logs)

    def results(self, index: Index, logs: list[int]) -> dict[int, tuple[BattleResult, ...]]:
        """Those of the battles with these logs, by battle number."""
        return {index.number(log): self._rows.get(_BattleResults, f"results/{log}").results for log in logs}

    def checkpoint(self, index: Index) -> Checkpoint:
        if not index.checkpoint:
            return Checkpoint()
        rows = self._rows
        listed = rows.get(_RosterIndex, "roster/index")
        roster = Roster(
            listed.name,
            dict(zip(listed.members, rows.get_many(Member, "roster/member", listed.members), strict=True)),
            dict(zip(listed.careers, rows.get_many(Career, "roster/career", listed.careers), strict=True)),
            rows.get_many(Payment, "roster/payment", range(listed.payments)),
            listed.prices,
            dict(zip(listed.maps, rows.get_many(Board, "roster/map", listed.maps), strict=True)),
            listed.drift,
        )
        return Checkpoint(index.checkpoint, roster)

    def put_index(self, index: Index) -> None:
        self._rows.put({"index": index})

    def put_summary(self, summary: Summary) -> None:
        self._rows.put({f"battle/{summary.log}": summary})

    def put_results(self, log: int, results: tuple[BattleResult, ...]) -> None:
        self._rows.put({f"results/{log}": _BattleResults(results)})

    def remove_battle(self, log: int) -> None:
        self._rows.remove([f"battle/{log}", f"results/{log}"])

    def put_checkpoint(self, new: Checkpoint, stored: Checkpoint | None = None) -> None:
        """Write only the rows that differ from the `stored` checkpoint, if that is given."""
        old_rows: Mapping[str, object] = {}
        if stored and stored.entry:
            old_rows = _roster_rows(stored.roster)
        else:
            self._rows.clear("roster/")
        rows = _roster_rows(new.roster)
        self._rows.remove(key for key in old_rows if key not in rows)
        self._rows.put({key: value for key, value in rows.items() if value is not old_rows.get(key)})

    def _rebuild(self) -> bool:
        """Work the caches out from the log. False if another program wrote in the meantime."""
        self.store.copy_if_read_only()
        head = self.store.head()
        contents = contents_from_log(self.store)
        with self.store.database.transaction(write=True):
            if self.store.head() != head:
                return False
            self._rows.clear()
            self.put_index(contents.index)
            for summary in contents.summaries:
                self.put_summary(summary)
                self.put_results(summary.log, contents.results[summary.number])
            self.put_checkpoint(Checkpoint(contents.index.checkpoint, contents.roster))
        return True


def contents_from_log(store: EventStore, checkpoint: int | None = None) -> Contents:
    """What the caches should hold, reading one battle at a time. Raises DamagedFile.

    `checkpoint` is the entry to take the roster at: by default, the first of the latest battle.
    """
    head, count = store.count_entries()
    if count != head:
        raise store.database.fault("entries_missing")
    records = store.records(CAMPAIGN_LOG, up_to=head)
    entries_read = len(records)
    summaries: list[Summary] = []
    results: dict[int, tuple[BattleResult, ...]] = {}
    every_log = store.battle_logs()
    for log in every_log:
        history = store.history(log, up_to=head)
        entries_read += len(history.entries)
        if history.lines:
            summaries.append(summary_of(history, len(summaries) + 1))
            results[len(summaries)] = results_of(history, len(summaries))
    if entries_read != count:
        raise store.database.fault("damaged")
    logs = tuple(summary.log for summary in summaries)
    current = last_played(store, every_log, head + 1)
    if current is not None and current not in logs:  # Its `battle` line was undone.
        current = last_played(store, logs, current)
    if checkpoint is None:
        checkpoint = max(logs, default=0)
    earlier = [change for change in timeline(results, given_orders(records)) if change.entry < checkpoint]
    index = Index(logs, current, checkpoint, recent_logs(logs, results, checkpoint))
    return Contents(index, summaries, results, build_roster(earlier)[0])


def recent_logs(logs: tuple[int, ...], results: Results, checkpoint: int) -> tuple[int, ...]:
    """The logs of the battles in `results` that fielded a 'Mech at the checkpoint or later."""
    return tuple(
        logs[number - 1]
        for number, of_battle in sorted(results.items())
        if any(result.entry >= checkpoint for result in of_battle)
    )


def _roster_rows(roster: Roster) -> dict[str, object]:
    listed = _RosterIndex(
        roster.name,
        roster.prices,
        roster.drift,
        list(roster.members),
        list(roster.careers),
        list(roster.maps),
        len(roster.ledger),
    )
    rows: dict[str, object] = {"roster/index": listed}
    rows |= {f"roster/member/{serial}": member for serial, member in roster.members.items()}
    rows |= {f"roster/career/{key}": career for key, career in roster.careers.items()}
    rows |= {f"roster/map/{name}": board for name, board in roster.maps.items()}
    rows |= {f"roster/payment/{number}": payment for number, payment in enumerate(roster.ledger)}
    return rows
