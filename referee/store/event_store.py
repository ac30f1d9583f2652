"""Reading and writing a campaign's records."""

import json
import os
import zlib
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from copy import copy
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import Any

from sqlalchemy import Executable, delete, func, insert, update
from sqlmodel import col, select

from referee.errors import Refusal
from referee.history.history import Corrected, Entry, History, Played, Undone
from referee.records.codec import Body, decode, decode_body, encode, from_data
from referee.roster.state import BattleResult, Resumed, Roster, Summary
from referee.store import migrations
from referee.store.backups import keep_backup
from referee.store.database import Database
from referee.store.tables import BattleRow, CacheRow, EntryRow

OWN_LOG = 0  # The campaign's entries that belong to no battle.
Head = tuple[int, str]  # The last entry's id and time: together they tell a replaced file from the one read.


@dataclass(frozen=True)
class Record:
    id: int
    log: int
    number: int
    time: datetime
    said: str
    body: Body

    def as_entry(self) -> Entry:
        assert isinstance(self.body, Played | Corrected | Undone)
        return Entry(self.id, self.number, self.time, self.said, self.body)


class EventStore:
    def __init__(self, path: Path | None, create: bool = False, read_only: bool = False) -> None:
        if path and create and not os.path.lexists(path):
            Database.create(path, migrations.schema())
        self.database = Database(path, migrations.schema(), read_only)
        self.database.recognize()
        if self.database.version() < self.database.schema.version:
            self._migrate()

    def snapshot(self) -> "EventStore":
        """A copy in memory, as of this moment."""
        book = copy(self)
        book.database = self.database.snapshot()
        return book

    def _migrate(self) -> None:
        """A file that is only read stays as it is: a copy in memory is brought up to date."""
        writable = self.database.writable
        database = self.database = self.database if writable else self.database.snapshot()
        keep_backup(database)
        try:
            database.migrate()
        except Exception as error:
            if isinstance(error, Refusal) and error.code != "damaged":
                raise
            raise database.fault("migration_failed") from error
        database.read_only = not writable

    def head(self) -> Head:
        rows = self._run(select(EntryRow.id, EntryRow.time).order_by(col(EntryRow.id).desc()).limit(1))
        return (rows[0][0], rows[0][1]) if rows else (0, "")

    def current(self) -> int | None:
        """The log of the battle on the table."""
        value = self._cached("current")
        with self._sound():
            return int(value) if value else None

    def records(self, log: int | None = None, after: int = 0) -> list[Record]:
        query = select(EntryRow).where(EntryRow.id > after).order_by(col(EntryRow.id))
        rows = self._run(query if log is None else query.where(EntryRow.log == log))
        with self._sound():
            return [_record(row) for row in rows]

    def history(self, log: int) -> History:
        records = self.records(log)
        with self._sound():
            return History.of(record.as_entry() for record in records)

    def last_undos(self) -> list[Record]:
        """The undos and redos since the last entry of any other kind."""
        query = (
            select(EntryRow.id).where(EntryRow.kind != "undone").order_by(col(EntryRow.id).desc()).limit(1)
        )
        rows = self._run(query)
        return self.records(after=rows[0][0]) if rows else []

    def on_table_before(self, entry: int) -> int | None:
        """The log of the battle that was last played or resumed before an entry, of those still listed."""
        logs = [summary.log for summary in self.summaries()]
        query = select(func.max(EntryRow.id)).where(
            EntryRow.id < entry, col(EntryRow.log).in_(select(BattleRow.log))
        )
        played = self._run(query)[0][0] or 0
        for record in reversed(self.records(after=played - 1)) if logs else ():
            log = record.body.log if isinstance(record.body, Resumed) else record.log
            if record.id < entry and log in logs:
                return log
        return None

    def summaries(self, log: int | None = None) -> list[Summary]:
        query = select(BattleRow.summary).order_by(col(BattleRow.number))
        rows = self._run(query if log is None else query.where(BattleRow.log == log))
        with self._sound():
            return [decode(Summary, row.summary) for row in rows]

    def battle_count(self) -> int:
        return int(self._run(select(func.max(BattleRow.number)))[0][0] or 0)

    def tours(self) -> list[tuple[int, BattleResult]]:
        rows = self._run(select(BattleRow.number, BattleRow.tours).order_by(col(BattleRow.number)))
        with self._sound():
            return [
                (row.number, from_data(BattleResult, tour)) for row in rows for tour in json.loads(row.tours)
            ]

    def roster(self) -> Roster:
        value = self._cached("roster")
        with self._sound():
            return decode(Roster, value) if value else Roster()

    def append(self, record: Record) -> Head:
        time = record.time.isoformat()
        values = vars(record) | {"kind": record.body.kind, "time": time, "body": encode(record.body)}
        self._run(insert(EntryRow), values | {"checksum": checksum(values)})
        return record.id, time

    def put_battle(self, summary: Summary, tours: tuple[BattleResult, ...]) -> None:
        values = {
            "log": summary.log,
            "number": summary.number,
            "summary": encode(summary),
            "tours": "[" + ",".join(map(encode, tours)) + "]",
        }
        self._run(insert(BattleRow).prefix_with("OR REPLACE"), values)

    def put_summary(self, summary: Summary) -> None:
        self._run(update(BattleRow).where(col(BattleRow.log) == summary.log), {"summary": encode(summary)})

    def drop_battle(self, log: int) -> None:
        self._run(delete(BattleRow).where(col(BattleRow.log) == log), {})

    def put_current(self, log: int | None) -> None:
        self._cache("current", str(log or ""))

    def put_roster(self, roster: Roster) -> None:
        self._cache("roster", encode(roster))

    def _cached(self, key: str) -> str:
        rows = self._run(select(CacheRow.value).where(CacheRow.key == key))
        return str(rows[0][0]) if rows else ""

    def _cache(self, key: str, value: str) -> None:
        self._run(insert(CacheRow).prefix_with("OR REPLACE"), {"key": key, "value": value})

    def _run(self, statement: Executable, values: dict[str, Any] | None = None) -> list[Any]:
        """A statement with values writes; one without gives rows."""
        with self.database.transaction(write=values is not None) as connection:
            result = connection.execute(statement, values)
            return list(result) if values is None else []

    @contextmanager
    def _sound(self) -> Iterator[None]:
        """What was stored must read back and add up."""
        try:
            yield
        except (ValueError, LookupError, TypeError, AttributeError, AssertionError):
            raise self.database.fault("damaged") from None


def checksum(row: Mapping[Any, Any]) -> int:
    columns = ("id", "log", "number", "kind", "time", "said", "body")
    return zlib.crc32("\n".join(str(row[name]) for name in columns).encode())


def _record(row: Any) -> Record:
    if checksum(row._mapping) != row.checksum:
        raise ValueError(row.id)
    return Record(
        row.id, row.log, row.number, datetime.fromisoformat(row.time), row.said, decode_body(row.body)
    )
