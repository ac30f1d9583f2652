"""A campaign file: opening it, and reading and adding to its log."""

import os
import zlib
from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager
from copy import copy
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import Any, NamedTuple

from sqlalchemy import Executable, func, insert
from sqlmodel import col, select

from referee.errors import DamagedFile, Refusal
from referee.history.history import Corrected, Entry, History, Played, Undone
from referee.records.codec import Body, decode_body, encode
from referee.store import migrations
from referee.store.backups import keep_backup
from referee.store.database import Database
from referee.store.tables import EntryRow, RequestRow

CAMPAIGN_LOG = 0  # The log of the entries that belong to no battle.


class Head(NamedTuple):
    """The last entry of a file. Its time tells a replaced file from the one that was read."""

    id: int = 0
    time: str = ""


@dataclass(frozen=True)
class Record:
    """An entry of any log of the campaign."""

    id: int
    log: int
    number: int  # In its battle.
    time: datetime
    text: str  # In the long form of the notation.
    body: Body
    actor: str  # Who entered it; "" in format 1.

    @property
    def head(self) -> Head:
        return Head(self.id, self.time.isoformat())

    def as_entry(self) -> Entry:
        assert isinstance(self.body, Played | Corrected | Undone)
        return Entry(self.id, self.number, self.time, self.text, self.body, self.actor)


class EventStore:
    """Every method raises StorageError if the file cannot be used, and DamagedFile if a row is not whole."""

    def __init__(self, path: Path | None, create: bool = False, read_only: bool = False) -> None:
        if path and create and not os.path.lexists(path):
            Database.create(path, migrations.schema())
        self.file = Database(path, migrations.schema(), read_only)
        self.database = self.file  # What is read: the file, or a copy of it in memory.
        self.file.recognize()

    def open(self) -> None:
        """Go by the file as it now is. An older format is backed up and migrated."""
        self.database = self.file
        if self.file.version() == self.file.schema.version:
            return
        self.copy_if_read_only()
        keep_backup(self.database)
        try:
            self.database.migrate()
        except Exception as error:
            if isinstance(error, Refusal) and not isinstance(error, DamagedFile):
                raise
            raise self.database.fault("migration_failed") from error

    def copy_if_read_only(self) -> None:
        """Until the next `open`, read a copy in memory if the file cannot be brought up to date."""
        if not self.database.writable:
            self.database = self.file.snapshot()

    def snapshot(self) -> "EventStore":
        """A copy in memory, as of this moment."""
        store = copy(self)
        store.file = store.database = self.file.snapshot()
        store.open()
        return store

    def head(self) -> Head:
        """The last entry of what is being read."""
        return _head(self.database)

    def file_head(self) -> Head:
        """The last entry of the file itself, even while a copy is being read."""
        return _head(self.file)

    def has_entry(self, head: Head) -> bool:
        """Whether the log goes on from `head`, as it does unless the file was replaced."""
        rows = self._select(select(EntryRow.time).where(EntryRow.id == head.id))
        return head == Head() or [row.time for row in rows] == [head.time]

    def records(self, log: int | None = None, after: int = 0, up_to: int | None = None) -> list[Record]:
        """The entries of one log, or of all, whose ids are above `after` and at most `up_to`."""
        query = select(EntryRow).where(EntryRow.id > after).order_by(col(EntryRow.id))
        if log is not None:
            query = query.where(EntryRow.log == log)
        if up_to is not None:
            query = query.where(EntryRow.id <= up_to)
        rows = self._select(query)
        with self.decoding():
            return [_record(row) for row in rows]

    def history(self, log: int, up_to: int | None = None) -> History:
        """A battle, as of the entry with the id `up_to` or else as of now."""
        records = self.records(log, up_to=up_to)
        with self.decoding():
            return History.of(record.as_entry() for record in records)

    def battle_logs(self) -> list[int]:
        """The log of every battle that was ever begun, oldest first."""
        query = select(EntryRow.id).where(EntryRow.id == EntryRow.log).order_by(col(EntryRow.id))
        return [row.id for row in self._select(query)]

    def count_entries(self) -> tuple[int, int]:
        """The last id and the number of entries. They are equal unless some are missing."""
        last, count = self._select(select(func.max(EntryRow.id), func.count()))[0]
        return last or 0, count

    def last_entry(self, logs: Collection[int], before: int) -> tuple[int, int] | None:
        """The id and log of the last entry of these logs whose id is below `before`."""
        query = select(EntryRow.id, EntryRow.log).where(EntryRow.id < before, col(EntryRow.log).in_(logs))
        rows = self._select(query.order_by(col(EntryRow.id).desc()).limit(1))
        return (rows[0].id, rows[0].log) if rows else None

    def last_undos(self) -> list[Record]:
        """The undos and redos since anything else was entered."""
        query = select(EntryRow.id).where(col(EntryRow.kind).not_in(["undone", "redone"]))
        rows = self._select(query.order_by(col(EntryRow.id).desc()).limit(1))
        if not rows:
            return []
        return [record for record in self.records(after=rows[0].id) if isinstance(record.body, Undone)]

    def append(self, record: Record) -> None:
        row = {
            "id": record.id,
            "log": record.log,
            "number": record.number,
            "kind": record.body.kind,
            "time": record.time.isoformat(),
            "said": record.text,
            "body": encode(record.body),
            "actor": record.actor,
        }
        with self.database.transaction(write=True) as connection:
            connection.execute(insert(EntryRow), row | {"checksum": _entry_checksum(row)})

    def answer(self, actor: str, request_id: str) -> str | None:
        """What `keep_answer` stored for this request, if anything."""
        rows = self._select(select(RequestRow).where(RequestRow.actor == actor, RequestRow.id == request_id))
        if not rows:
            return None
        if rows[0].checksum != _checksum(actor, request_id, rows[0].answer):
            raise self.database.fault("damaged")
        return str(rows[0].answer)

    def keep_answer(self, actor: str, request_id: str, answer: str) -> None:
        row = {"actor": actor, "id": request_id, "answer": answer}
        with self.database.transaction(write=True) as connection:
            connection.execute(insert(RequestRow), row | {"checksum": _checksum(actor, request_id, answer)})

    @contextmanager
    def decoding(self) -> Iterator[None]:
        """Turn a failure to read back what was stored into DamagedFile."""
        try:
            yield
        except (ValueError, LookupError, TypeError, AttributeError, AssertionError):
            raise self.database.fault("damaged") from None

    def _select(self, query: Executable) -> list[Any]:
        with self.database.transaction() as connection:
            return list(connection.execute(query))


_LAST_ENTRY = select(EntryRow.id, EntryRow.time).order_by(col(EntryRow.id).desc()).limit(1)


def _head(database: Database) -> Head:
    with database.transaction() as connection:
        row = connection.execute(_LAST_ENTRY).first()
    return Head(*row) if row else Head()


def _checksum(*values: object) -> int:
    return zlib.crc32("\n".join(map(str, values)).encode())


def _entry_checksum(row: Mapping[Any, Any]) -> int:
    values = [row[name] for name in ("id", "log", "number", "kind", "time", "said", "body")]
    if row["actor"] is not None:  # A row of format 1 keeps the checksum that it was written with.
        values.append(row["actor"])
    return _checksum(*values)


def _record(row: Any) -> Record:
    if _entry_checksum(row._mapping) != row.checksum:
        raise ValueError(row.id)
    time = datetime.fromisoformat(row.time)
    return Record(row.id, row.log, row.number, time, row.said, decode_body(row.body), row.actor or "")
