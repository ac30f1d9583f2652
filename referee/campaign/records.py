"""A campaign's records as this program last read them, and the one way to add to them."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import field, replace
from datetime import UTC, datetime
from typing import TypeVar

from referee.battle import events as ev
from referee.campaign.caches import Caches, Index
from referee.campaign.campaign_log import given_orders, last_played
from referee.campaign.checkpoint import Checkpoint
from referee.campaign.plan import NewEntry
from referee.campaign.roster_cache import BuiltRoster, describe_drift, first_difference, roster_from_caches
from referee.errors import Notice, RuleError
from referee.frozen import frozen
from referee.history.history import Corrected, History, Played, Undone
from referee.records.codec import Body
from referee.roster.battle_results import BattleResult, dead_pilots, results_of, summary_of
from referee.roster.build import apply_change
from referee.roster.state import OrderResult, Resumed, Roster, Summary
from referee.roster.timeline import GivenOrder
from referee.store.backup_worker import BackupWorker
from referee.store.cache_store import BadCache
from referee.store.event_store import CAMPAIGN_LOG, EventStore, Head, Record
from referee.text import fold, nearest

Value = TypeVar("Value")


@frozen
class _State:
    head: Head = field(default_factory=Head)
    log: int | None = None
    number: int = 0
    history: History = field(default_factory=History)
    # These two are read when first needed.
    roster: Roster | None = None
    checkpoint: Checkpoint | None = None


class CampaignRecords:
    """Only the current battle is read on opening; the roster and other battles, when they are asked for."""

    def __init__(self, store: EventStore) -> None:
        self.store = store
        self._caches = Caches(store)
        self._state = _State()
        self._in_transaction = False
        self._written: list[Record] = []  # By the latest transaction.
        self._backup_due = False
        self.backups = BackupWorker(store.file.path)
        self._reload()
        if store.file.writable:
            self.backups.catch_up()

    @property
    def head(self) -> Head:
        """The last entry that was read."""
        return self._state.head

    @property
    def log(self) -> int | None:
        """The log of the current battle, if there is one."""
        return self._state.log

    @property
    def number(self) -> int:
        """The number of the current battle; 0 if there is none."""
        return self._state.number

    @property
    def history(self) -> History:
        """That of the current battle; empty if there is none."""
        return self._state.history

    @property
    def roster(self) -> Roster:
        """It lacks old payments, and reads a 'Mech, pilot or map when asked: do that in `read_roster`."""
        return self._roster_and_checkpoint()[0]

    def read_roster(self, reader: Callable[[], Value]) -> Value:
        """What `reader` gives. It may use `roster`, and is called again if a cached row fails it."""

        def afresh() -> Value:
            self._state = replace(self._state, roster=None, checkpoint=None)
            return reader()

        try:
            return reader()
        except BadCache:
            return self._caches.read(afresh)

    def whole_roster(self) -> Roster:
        """The roster with every 'Mech, pilot and payment read."""

        def read() -> Roster:
            roster, checkpoint = self._roster_and_checkpoint()
            return checkpoint.whole(roster)

        return self.read_roster(read)

    def battles(self) -> list[Summary]:
        return self._caches.read(lambda: self._caches.summaries(self._caches.index()))

    def battle_count(self) -> int:
        return len(self._index().logs)

    def summary(self, which: int | str) -> Summary:
        """A battle by its number or name; of several with one name, the latest. Raises RuleError."""
        logs = {str(number): log for number, log in enumerate(self._index().logs, 1)}
        if log := logs.get(str(which)):
            return self._caches.read(lambda: self._caches.summary(log))
        battles = self.battles()
        found = [battle for battle in battles if fold(battle.name) == fold(str(which))]
        if not found:
            guess = nearest(str(which), (battle.name for battle in battles))
            raise RuleError("no_such_battle", name=which, count=len(battles), guess=guess)
        return found[-1]

    def history_of(self, which: int | str | None = None) -> History:
        """That of a battle named as for `summary`, or else of the current one. Raises RuleError."""
        log = self.log if which is None else self.summary(which).log
        if log is None:
            raise RuleError("no_battle")
        return self.history if log == self.log else self.store.history(log)

    def orders(self) -> list[GivenOrder]:
        return given_orders(self.store.records(CAMPAIGN_LOG, up_to=self.head.id))

    def roster_before(self, entry: int) -> Roster:
        """The roster as it stood, by the corrected record, before the entry with this id. As `roster`."""
        return roster_from_caches(self._caches, self._state.checkpoint, since=entry, before=entry).roster

    def drift_notices(self, corrected: History) -> tuple[Notice, ...]:
        """Which other battles began from another result than the current battle's, were it so corrected."""
        results = results_of(corrected, self.number)
        since = first_difference(results_of(self.history, self.number), results)
        if since is None:
            return ()
        drift = self._build_roster(since, results).roster.drift
        if drift and not corrected.battle.over:  # It may just have been reopened, with its damage.
            results = results_of(corrected, self.number, as_if_over=True)
            drift = self._build_roster(corrected.entries[0].id, results).roster.drift
        return describe_drift(drift, [], self.number)

    def entries_since(self, head: Head) -> list[Record] | None:
        """The entries read or written after `head`. None if the file was replaced since."""
        written = self._written
        if written and (written[0].id, written[-1].head) == (head.id + 1, self.head):
            return list(written)  # From memory: once a commit is made, telling of it must not fail.
        if not self.store.has_entry(head):
            return None
        return self.store.records(after=head.id, up_to=self.head.id)

    def refresh(self) -> bool:
        """Catch up with what other programs have written. False if there was nothing."""
        if self.store.file_head() == self.head:
            return False
        if not self._follow_play():
            self._reload()
        return True

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """Lock the file and catch up. All that is appended inside is committed together, or not at all."""
        if self._in_transaction:
            yield
            return
        if self.store.database is not self.store.file and self.store.file.writable:
            self._reload()  # The file was read-only when it was read.
        self._in_transaction, self._backup_due, self._written = True, False, []
        state = self._state
        try:
            with self.backups.giving_way(), self.store.file.transaction(write=True):
                self.store.open()  # The file may have been replaced, by one of another format.
                self.refresh()
                state = self._state
                yield
        except BaseException:
            self._state = state
            raise
        finally:
            self._in_transaction = False
        if self._backup_due:
            self.backups.battle_ended()

    def take_backup_notices(self) -> tuple[Notice, ...]:
        """What went wrong with the latest backup. It is given once, and only outside a transaction."""
        return () if self._in_transaction else self.backups.take_notices()

    def append(self, entry: NewEntry) -> tuple[Notice, ...]:
        """Write an entry and bring the caches up to date, inside `transaction`. Returns notices of drift."""
        assert self._in_transaction
        if entry.log == CAMPAIGN_LOG:
            return self._append_to_campaign(entry)
        if entry.log != self.log:
            self._add_battle(entry)
            return ()
        return self._append_to_battle(entry)

    def _reload(self) -> None:
        def read() -> _State:
            index = self._caches.index()
            return self._with_current(_State(self.store.head()), index)

        self.store.open()
        self._state = self._caches.read(read)

    def _with_current(self, state: _State, index: Index) -> _State:
        if index.current is None:
            return replace(state, log=None, number=0, history=History())
        history = self.store.history(index.current)
        if not history.entries:
            raise self.store.database.fault("damaged")
        return replace(state, log=index.current, number=index.number(index.current), history=history)

    def _follow_play(self) -> bool:
        """Catch up without reading the battle again, if nothing was entered but more of its lines."""
        self.store.open()
        if not self.store.has_entry(self.head):
            return False
        records = self.store.records(after=self.head.id)
        if not all(record.log == self.log and isinstance(record.body, Played) for record in records):
            return False
        state = self._state
        for record in records:
            history = state.history.plus(record.as_entry())
            if _may_change_results(state.history, history, record.body):
                state = replace(state, roster=None, checkpoint=None)
            state = replace(state, head=record.head, history=history)
        self._state = state
        return True

    def _index(self) -> Index:
        return self._caches.read(self._caches.index)

    def _write(self, log: int, number: int, text: str, body: Body, actor: str) -> Record:
        record = Record(self.head.id + 1, log, number, datetime.now(UTC), text, body, actor)
        if not self.head.id:
            self._caches.put_index(Index())
        self.store.append(record)
        self._written.append(record)
        self._state = replace(self._state, head=record.head)
        return record

    def _write_to_battle(self, history: History, entry: NewEntry) -> History:
        record = self._write(entry.log, history.next_number, entry.text, entry.body, entry.actor)
        return history.plus(record.as_entry())

    def _append_to_campaign(self, entry: NewEntry) -> tuple[Notice, ...]:
        if isinstance(entry.body, Resumed):
            index = replace(self._index(), current=entry.body.log)
            self._write(CAMPAIGN_LOG, 0, entry.text, entry.body, entry.actor)
            self._caches.put_index(index)
            self._state = self._with_current(self._state, index)
            return ()
        known = self.roster.drift
        if isinstance(entry.body, OrderResult):
            order = GivenOrder(self.head.id + 1, entry.body)
            roster = self.read_roster(lambda: self._roster_after(order))
            self._write(CAMPAIGN_LOG, 0, entry.text, entry.body, entry.actor)
            self._state = replace(self._state, roster=roster)
            return ()
        assert isinstance(entry.body, Undone)
        self._write(CAMPAIGN_LOG, 0, entry.text, entry.body, entry.actor)
        if entry.more:
            return ()
        built = self._build_roster(since=entry.body.target)
        self._store_roster(built, entry.actor)
        return describe_drift(built.roster.drift, known, self.number)

    def _roster_after(self, order: GivenOrder) -> Roster:
        roster = self.roster.copy()
        apply_change(roster, order)
        return roster

    def _add_battle(self, entry: NewEntry) -> None:
        """Begin a battle, or bring back one whose `battle` line was undone. The checkpoint moves up to it."""
        roster, checkpoint = self._roster_and_checkpoint()
        index = self._index()
        if checkpoint.stamp != index.stamp:  # The caches have been rebuilt since it was read.
            self._state = replace(self._state, roster=None)
            roster, checkpoint = self._roster_and_checkpoint()
        history = self._write_to_battle(self.store.history(entry.log), entry)
        index = Index((*index.logs, entry.log), entry.log, checkpoint=self.head.id)
        checkpoint = self._caches.move_checkpoint(index, checkpoint, roster)
        self._caches.put_summary(summary_of(history, len(index.logs)))
        self._caches.put_results(entry.log, ())
        self._state = _State(self.head, entry.log, len(index.logs), history, checkpoint.roster, checkpoint)

    def _append_to_battle(self, entry: NewEntry) -> tuple[Notice, ...]:
        old, number = self.history, self.number
        if isinstance(entry.body, Undone) and entry.body.target == entry.log:
            self._remove_battle(entry)
            return ()
        new = self._write_to_battle(old, entry)
        notices: tuple[Notice, ...] = ()
        if _may_change_results(old, new, entry.body):
            results = results_of(new, number)
            since = first_difference(results_of(old, number), results)
            if since is not None:
                built = self._build_roster(since, results)
                if built.roster.drift and isinstance(entry.body, Corrected):
                    notices = self.drift_notices(new)
                elif built.roster.drift:
                    notices = describe_drift(built.roster.drift, self.roster.drift, number)
                self._caches.put_results(entry.log, results)
                self._store_roster(built, entry.actor)
        if summary_of(new, number) != summary_of(old, number):
            self._caches.put_summary(summary_of(new, number))
        if new.battle.over and not old.battle.over:
            self._backup_due = True
        self._state = replace(self._state, history=new)
        return notices

    def _remove_battle(self, entry: NewEntry) -> None:
        """Undo the `battle` line of the latest battle."""
        index = self._index()
        self._write_to_battle(self.history, entry)
        logs = index.logs[:-1]
        index = replace(index, logs=logs, current=last_played(self.store, logs, entry.log))
        self._caches.put_index(index)
        self._caches.remove_battle(entry.log)
        self._state = self._with_current(self._state, index)

    def _roster_and_checkpoint(self) -> tuple[Roster, Checkpoint]:
        roster, checkpoint = self._state.roster, self._state.checkpoint
        if roster is None or checkpoint is None:
            built = self._build_roster()
            assert isinstance(built.checkpoint, Checkpoint)
            roster, checkpoint = built.roster, built.checkpoint
            self._state = replace(self._state, roster=roster, checkpoint=checkpoint)
        return roster, checkpoint

    def _build_roster(
        self, since: int | None = None, results: tuple[BattleResult, ...] | None = None
    ) -> BuiltRoster:
        """After a change at the entry `since`. `results` stand in for those of the current battle."""
        changed = {}
        if self.log is not None and results is not None:
            changed[self.log] = results
        return roster_from_caches(self._caches, self._state.checkpoint, since, changed)

    def _store_roster(self, built: BuiltRoster, actor: str) -> None:
        for redone in built.redone:
            self._write(CAMPAIGN_LOG, 0, "", redone, actor)
        if isinstance(built.checkpoint, Checkpoint):
            self._caches.put_index(built.index)
            self._state = replace(self._state, roster=built.roster, checkpoint=built.checkpoint)
        else:
            self._caches.put_roster(built.index, built.checkpoint)
            self._state = replace(self._state, roster=None, checkpoint=None)


def _may_change_results(old: History, new: History, body: Body) -> bool:
    if not isinstance(body, Played) or old.battle.over or new.battle.over:
        return True
    if dead_pilots(old.battle) != dead_pilots(new.battle):
        return True
    return any(isinstance(event, ev.Fielded) for event in body.line.events)
