"""A campaign's records as this program last read them, and the one way to add to them."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from pathlib import Path

from referee.battle import events as ev
from referee.battle.state import Battle
from referee.errors import Notice, Refusal, StaleError, notice
from referee.history.history import Corrected, History, Played, Undone
from referee.records.codec import Body
from referee.roster.build import build_roster
from referee.roster.state import OrderResult, Resumed, Roster, Summary, summary_of, tours_of
from referee.store.backups import keep_backup
from referee.store.event_store import OWN_LOG, EventStore, Record
from referee.text import fold, nearest


class Records:
    """Only the battle on the table is read on opening; the roster and other battles, when asked for."""

    def __init__(self, path: Path | None = None, create: bool = False, read_only: bool = False) -> None:
        self.path = path
        self.book = EventStore(path, create, read_only)
        self.history = History()
        self.log: int | None = None
        self.number = 0  # Of the battle on the table.
        self.notices: list[Notice] = []  # Since the front end last took them.
        self._roster: Roster | None = None
        self._head = (0, "")
        self._writing = self._backup_due = False
        self.reload()

    @property
    def battle(self) -> Battle:
        return self.history.battle

    @property
    def roster(self) -> Roster:
        if self._roster is None:
            self._roster = self.book.roster()
        return self._roster

    @property
    def writable(self) -> bool:
        return self.book.database.writable

    def battles(self) -> list[Summary]:
        return self.book.summaries()

    def summary(self, which: int | str) -> Summary:
        """A battle by its number or name; of several with one name, the latest."""
        battles = self.battles()
        by_number = [battle for battle in battles if str(battle.number) == str(which)]
        found = by_number or [battle for battle in battles if fold(battle.name) == fold(str(which))]
        if not found:
            guess = nearest(str(which), (battle.name for battle in battles))
            raise Refusal("no_such_battle", name=which, count=len(battles), guess=guess)
        return found[-1]

    def history_of(self, which: int | str | None = None) -> History:
        """By default, of the battle on the table."""
        if which is None and self.log is None:
            raise Refusal("no_battle")
        log = self.log if which is None else self.summary(which).log
        return self.history if log == self.log or log is None else self.book.history(log)

    def own_log(self) -> list[Record]:
        return self.book.records(OWN_LOG)

    def deeds(self) -> list[tuple[int, OrderResult]]:
        return deeds_in(self.own_log())

    def roster_before(self, entry: int) -> Roster:
        """As it stood, by the corrected record, before the entry with this id."""
        tours = [(number, tour) for number, tour in self.book.tours() if tour.entry < entry]
        return build_roster(
            tours, [(made, order_result) for made, order_result in self.deeds() if made < entry]
        )

    def reload(self) -> None:
        self.book.database.version()
        while True:  # Each read is short, so that a writer never waits for this program's decoding.
            head, log = self.book.head(), self.book.current()
            history, number = self._read(log)
            if self.book.head() == head:
                break
        self._head, self.log, self.history, self.number, self._roster = head, log, history, number, None

    def refresh(self) -> bool:
        """Catch up with another program's entries, if there are any."""
        changed = self.book.head() != self._head
        if changed:
            self.reload()
        return changed

    @contextmanager
    def writing(self, catch_up: bool = False) -> Iterator[None]:
        """All that is entered inside is committed together, or not at all.

        If another program has written since the last read, this refuses, unless it may catch up.
        """
        if self._writing:
            yield
            return
        was = self._head, self.log, self.history, self.number, self._roster
        self._writing, self._backup_due, stale = True, False, False
        try:
            with self.book.database.transaction(write=True):
                self.book.database.version()  # The file may have been replaced.
                if catch_up and self.refresh():
                    was = self._head, self.log, self.history, self.number, self._roster
                stale = self.book.head() != self._head
                if stale:
                    raise StaleError("stale")
                yield
        except BaseException:
            self._head, self.log, self.history, self.number, self._roster = was
            self.notices = []
            if stale:
                self.reload()
            raise
        finally:
            self._writing = False
        if self._backup_due:
            try:
                keep_backup(self.book.database)
            except Refusal:
                self.notices.append(notice("no_backup"))

    def begin_battle(self, said: str, body: Played) -> None:
        with self.writing():
            self.number, self.log, self.history = self.book.battle_count() + 1, self._head[0] + 1, History()
            self.book.put_current(self.log)
            self.add_to_battle(said, body)

    def add_to_battle(self, said: str, body: Body) -> None:
        assert self.log is not None
        with self.writing():
            before = self.history
            self.history = before.plus(self._append(self.log, before.next_number, said, body).as_entry())
            self._update_caches(before, body)

    def add_to_campaign(self, said: str, body: OrderResult | Resumed | Undone) -> None:
        with self.writing():
            self._append(OWN_LOG, 0, said, body)
            if isinstance(body, Resumed):
                self._put_on_table(body.log)
            else:
                self._muster()

    def undo(self) -> str:
        """Take back the later of the battle's last entry and the last order. Gives its line."""
        last = self.history.standing[-1] if self.history.standing else None
        since = self.book.records(OWN_LOG, after=last.id if last else 0)
        resumed = max((record.id for record in since if isinstance(record.body, Resumed)), default=0)
        deeds = [record for record in standing_deeds(since) if record.id > resumed]
        if deeds:
            self.add_to_campaign("undo", Undone(deeds[-1].id))
            return deeds[-1].said
        if last is None or (last.id == self.log and self.number < self.book.battle_count()):
            raise Refusal("nothing_to_undo")
        self.add_to_battle("undo", Undone(last.id))
        return last.said

    def redo(self) -> str:
        undone: list[tuple[int, int]] = []
        for record in self.book.last_undos():
            assert isinstance(record.body, Undone)
            undone = undone[:-1] if record.body.redo else [*undone, (record.log, record.body.target)]
        if not undone:
            raise Refusal("nothing_to_redo")
        log, target = undone[-1]
        if log == OWN_LOG:
            self.add_to_campaign("redo", Undone(target, redo=True))
            return self.book.records(OWN_LOG, after=target - 1)[0].said
        with self.writing():
            if log != self.log:  # Its `battle` line is what comes back.
                self.log, self.history = log, self.book.history(log)
                self.number = self.book.battle_count() + 1
                self.book.put_current(log)
            self.add_to_battle("redo", Undone(target, redo=True))
        return self.history.standing[-1].said

    def _read(self, log: int | None) -> tuple[History, int]:
        if log is None:
            return History(), 0
        history, summaries = self.book.history(log), self.book.summaries(log)
        if not history.entries:
            raise self.book.database.fault("damaged")
        return history, summaries[0].number if summaries else 0

    def _put_on_table(self, log: int | None) -> None:
        self.book.put_current(log)
        self.log, (self.history, self.number) = log, self._read(log)

    def _append(self, log: int, number: int, said: str, body: Body) -> Record:
        record = Record(self._head[0] + 1, log, number, datetime.now(UTC), said, body)
        self._head = self.book.append(record)
        return record

    def _update_caches(self, before: History, body: Body) -> None:
        assert self.log is not None
        old, new = before.battle, self.battle
        if not self.history.lines:
            self.book.drop_battle(self.log)
            self._put_on_table(self.book.on_table_before(self.log))
            return
        summary = summary_of(self.history, self.number)
        ordinary = isinstance(body, Played) and not any(isinstance(e, ev.Fielded) for e in body.line.events)
        if not before.lines or not ordinary or old.over or new.over:
            tours = tours_of(self.history, self.number)
            self.book.put_battle(summary, tours)
            if tours != tours_of(before, self.number):
                self._muster(corrected=isinstance(body, Corrected))
        elif summary != summary_of(before, self.number):
            self.book.put_summary(summary)
        self._backup_due |= new.over and not old.over

    def _muster(self, corrected: bool = False) -> None:
        known = set() if corrected else set(self.roster.drift)
        self._roster = build_roster(self.book.tours(), self.deeds())
        self.book.put_roster(self._roster)
        drift = self._roster.drift
        if corrected and drift and not self.battle.over:  # It may just have been reopened, with its damage.
            tours = [pair for pair in self.book.tours() if pair[0] != self.number]
            tours += [(self.number, tour) for tour in tours_of(self.history, self.number, as_they_stand=True)]
            drift = build_roster(tours, self.deeds()).drift
        drift = [pair for pair in drift if pair[0] != self.number]
        for number in dict.fromkeys(pair[0] for pair in drift if pair not in known):
            tags = ", ".join(tag for battle, tag in drift if battle == number)
            self.notices.append(notice("drift", number=number, tags=tags))


def deeds_in(records: list[Record]) -> list[tuple[int, OrderResult]]:
    """The orders in force, each with its entry's id."""
    return [
        (record.id, record.body) for record in standing_deeds(records) if isinstance(record.body, OrderResult)
    ]


def standing_deeds(records: list[Record]) -> list[Record]:
    undone: set[int] = set()
    for record in records:
        if isinstance(record.body, Undone):
            undone = undone - {record.body.target} if record.body.redo else undone | {record.body.target}
    return [record for record in records if isinstance(record.body, OrderResult) and record.id not in undone]
