"""A campaign file: opening it, and reading and adding to its log."""

import os
from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager
from copy import copy
from datetime import datetime
from pathlib import Path

from referee.errors import Refusal, SQLiteFailed
from referee.history.history import History, Undone
from referee.records.codec import decode_body
from referee.records.upgrades import NewerRecord, latest_version
from referee.roster.state import Redone
from referee.store import migrations
from referee.store.backups import keep_backup
from referee.store.checksums import verify_checksums
from referee.store.database import Database
from referee.store.entry_rows import Head, Record, Row, checksum
from referee.store.log_index import CAMPAIGN_LOG, EVERY_LOG, LogIndex

__all__ = ["CAMPAIGN_LOG", "EventStore", "Head", "Record", "decode_row"]

UNDOS_AT_ONCE = 8

_ROWS_BETWEEN = f"SELECT {', '.join(Row._fields)} FROM entry WHERE id BETWEEN ? AND ?"


class EventStore:
    """Every method raises StorageError if the file cannot be used, and DamagedFile if a row is not whole."""

    def __init__(self, path: Path | None, create: bool = False, read_only: bool = False) -> None:
        if path and create and not os.path.lexists(path):
            Database.create(path, migrations.schema())
        self.file = Database(path, migrations.schema(), read_only)
        self.database = self.file  # What is read: the file, or a temporary copy of it.
        self.file.recognize()

    def open(self) -> None:
        """Go by the file as it now is. An older format is checked, backed up and migrated."""
        self.database = self.file
        if self.file.version() == self.file.schema.version:
            return
        self.copy_if_read_only()
        if self.database.path:
            keep_backup(self.database)
        else:
            verify_checksums(self.database)
        try:
            self.database.migrate()
        except Exception as error:
            if isinstance(error, Refusal) and not isinstance(error, SQLiteFailed):
                raise
            raise self.database.fault("migration_failed") from error

    def copy_if_read_only(self) -> None:
        """Until the next `open`, read a temporary copy if the file cannot be brought up to date."""
        if not self.database.writable:
            self.database = self.file.snapshot()

    def snapshot(self) -> "EventStore":
        """A temporary copy, as of this moment."""
        store = copy(self)
        store.file = store.database = self.file.snapshot()
        store.open()
        return store

    def head(self) -> Head:
        """The last entry of what is being read."""
        with self.database.transaction():
            head = self._last_row(self.database)
            if head.id != LogIndex(self.database).last_id():
                raise self.database.fault("entries_missing")
        return head

    def file_head(self) -> Head:
        """The last entry of the file itself, whatever its format, even while a copy is being read."""
        return self._last_row(self.file)

    def has_entry(self, head: Head) -> bool:
        """Whether the log goes on from `head`, as it does unless the file was replaced."""
        rows = self.rows(after=head.id - 1, up_to=head.id)
        return head == Head() or [row.time for row in rows] == [head.time]

    def rows(self, log: int | None = None, after: int = 0, up_to: int | None = None) -> list[Row]:
        """As `records`, but not decoded."""
        rows: list[Row] = []
        with self.database.transaction():
            for first, last in LogIndex(self.database).ranges(EVERY_LOG if log is None else log):
                first = max(first, after + 1)
                if up_to is not None:
                    last = min(last, up_to)
                if first > last:
                    continue
                found = [Row._make(row) for row in self.database.select(_ROWS_BETWEEN, [first, last])]
                if not all(row.is_whole for row in found):
                    raise self.database.fault("damaged")
                if [row.id for row in found] != list(range(first, last + 1)):
                    raise self.database.fault("entries_missing")
                rows += found
        return rows

    def records(self, log: int | None = None, after: int = 0, up_to: int | None = None) -> list[Record]:
        """The entries of one log, or of all, whose ids are above `after` and at most `up_to`."""
        rows = self.rows(log, after, up_to)
        with self.decoding():
            return [decode_row(row) for row in rows]

    def history(self, log: int, up_to: int | None = None) -> History:
        """A battle, as of the entry with the id `up_to` or else as of now."""
        records = self.records(log, up_to=up_to)
        with self.decoding():
            return History.of(record.as_entry() for record in records)

    def battle_logs(self) -> list[int]:
        """The log of every battle that was ever begun, oldest first."""
        return [log for log in LogIndex(self.database).all_ranges() if log > CAMPAIGN_LOG]

    def count_entries(self) -> tuple[int, int]:
        """The last id and the number of entries. They are equal unless some are missing."""
        with self.database.transaction():
            return self.head().id, self.database.select("SELECT count(*) FROM entry")[0][0]

    def last_entry(self, logs: Collection[int], before: int) -> tuple[int, int] | None:
        """The id and log of the last entry of these logs whose id is below `before`."""
        ranges = LogIndex(self.database).all_ranges()
        if not all(log in ranges for log in logs):
            raise self.database.fault("damaged")
        ends = [(min(last, before - 1), log) for log in logs for first, last in ranges[log] if first < before]
        return max(ends, default=None)

    def last_undos(self) -> list[Record]:
        """The undos and redos since anything else was entered, oldest first."""
        undos: list[Record] = []
        for last in range(self.head().id, 0, -UNDOS_AT_ONCE):
            for row in reversed(self.rows(after=last - UNDOS_AT_ONCE, up_to=last)):
                if row.kind not in (Undone.kind, Redone.kind):
                    return undos[::-1]
                if row.kind == Undone.kind:
                    with self.decoding():
                        undos.append(decode_row(row))
        return undos[::-1]

    def append(self, record: Record) -> None:
        self.append_rows([record.as_row()])

    def append_rows(self, rows: Sequence[Row]) -> None:
        """Add one or more entries as they are. Their ids must go on from the last one."""
        with self.database.transaction(write=True):
            LogIndex(self.database).add((row.id, row.log) for row in rows)
            self.database.insert("entry", [row._asdict() for row in rows])

    def answer(self, actor: str, request_id: str) -> str | None:
        """What `keep_answer` stored for this request, if anything."""
        query = "SELECT answer, checksum FROM request WHERE actor = ? AND id = ?"
        rows = self.database.select(query, [actor, request_id])
        if not rows:
            return None
        answer, stored = rows[0]
        if stored != checksum(actor, request_id, answer):
            raise self.database.fault("damaged")
        return str(answer)

    def keep_answer(self, actor: str, request_id: str, answer: str) -> None:
        row = {"actor": actor, "id": request_id, "answer": answer}
        self.database.insert("request", [row | {"checksum": checksum(actor, request_id, answer)}])

    @contextmanager
    def decoding(self) -> Iterator[None]:
        """Turn a failure to read back what was stored into DamagedFile."""
        try:
            yield
        except NewerRecord as error:
            raise self.database.fault("newer_format", version=error.args[0], known=latest_version()) from None
        except (ValueError, LookupError, TypeError, AttributeError, AssertionError):
            raise self.database.fault("damaged") from None

    def _last_row(self, database: Database) -> Head:
        rows = database.select("SELECT * FROM entry ORDER BY id DESC LIMIT 1")
        if not rows:
            return Head()
        if len(rows[0]) not in (8, 9) or not (row := Row(*rows[0])).is_whole:
            raise database.fault("damaged")
        return Head(row.id, row.time)


def decode_row(row: Row) -> Record:
    """Raises ValueError if the row holds no record that this release can read."""
    time = datetime.fromisoformat(row.time)
    return Record(row.id, row.log, row.number, time, row.said, decode_body(row.body), row.actor or "")
