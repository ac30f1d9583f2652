"""An SQLite file of ours: opening it, its version, its transactions, and what can go wrong with them."""

import os
import sqlite3
import stat
import weakref
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, closing, contextmanager, nullcontext, suppress
from pathlib import Path
from typing import Any

from referee.errors import StorageError
from referee.store.atomic import new_file
from referee.store.schema import OnConflict, Schema, has_sound_roots
from referee.store.sqlite_errors import code_for, error_for
from referee.store.uri import sqlite_uri

BUSY_TIMEOUT_S = 2.0  # How long to wait for another program's transaction.
PAGES_AT_ONCE = 1024  # How much of a file is copied before a writer may have its turn.
MAX_RESTARTS = 3  # A write makes a copy start again. After this many, the writer waits for the whole copy.


class Database:
    """One file. With no path it is a temporary one, which SQLite keeps in memory while it is small.

    A connection lasts for one transaction. Every method raises StorageError, or the subclass of it that fits,
    in place of SQLite's own errors.
    """

    def __init__(self, path: Path | None, schema: Schema, read_only: bool = False) -> None:
        self.path = path
        self.schema = schema
        self.read_only = read_only
        self.name = str(path) if path else None  # For messages.
        self._temporary: sqlite3.Connection | None = None  # A temporary file lasts as long as this does.
        self._connection: sqlite3.Connection | None = None  # That of the transaction under way.
        self._columns_seen: tuple[int, int] | None = None  # The versions at which they were last compared.
        if path is None:
            self._temporary = self._connect()
            weakref.finalize(self, self._temporary.close)
            self.create_tables()

    @staticmethod
    def create(path: Path, schema: Schema) -> None:
        """Make a file with empty tables, unless another program is quicker to make it."""
        try:
            with suppress(FileExistsError), new_file(path) as draft:
                database = Database(draft, schema)
                database.name = str(path)
                database.create_tables()
        except (OSError, ValueError) as error:
            raise cannot_create(path, error) from None

    def fault(self, code: str, **values: str | int) -> StorageError:
        """The error to raise about this file, of the class that goes with `code`."""
        return error_for(code, **values).at(self.name)

    def recognize(self) -> None:
        """Refuse another program's database before SQLite can fold its side files into it."""
        if self.path is None:
            return
        if not os.path.isfile(self.path):  # noqa: PTH113 (pathlib's raises if the folder cannot be read)
            raise self.fault("cannot_open" if os.path.lexists(self.path) else "no_campaign")
        name = sqlite_uri(self.path.absolute(), "immutable=1")
        # This takes no lock, so it may fail in the middle of a commit. `version` checks again.
        with (
            suppress(sqlite3.Error, UnicodeDecodeError),
            closing(sqlite3.connect(name, uri=True)) as connection,
        ):
            if connection.execute("PRAGMA application_id").fetchone()[0] != self.schema.application_id:
                raise self.fault("not_a_campaign")

    def version(self) -> int:
        """The file's format version. Raises DamagedFile if it is of another kind, and NewerFormat."""
        with self.transaction() as connection:
            version: int = _pragma(connection, "user_version")
            if _pragma(connection, "application_id") != self.schema.application_id or version < 1:
                raise self.fault("not_a_campaign")
            if version > self.schema.version:
                raise self.fault("newer_format", version=version, known=self.schema.version)
            if not has_sound_roots(connection):
                raise self.fault("damaged")
        return version

    def require_columns(self) -> None:
        """Raises DamagedFile unless the file has the columns of the schema. Every write begins with this.

        Reading can do without it, since each row has a checksum.
        """
        with self.transaction() as connection:
            seen = _pragma(connection, "user_version"), _pragma(connection, "schema_version")
            if seen != self._columns_seen and not self.schema.has_columns(connection):
                raise self.fault("damaged")
            self._columns_seen = seen

    def migrate(self) -> None:
        """Take the file through every migration that it lacks, all of them or none."""
        with self.transaction(write=True) as connection:
            for migration in self.schema.migrations[self.version() - 1 :]:
                try:
                    migration(connection)
                except sqlite3.IntegrityError:  # A row that the old format should have had is not there.
                    raise self.fault("damaged") from None
            connection.execute(f"PRAGMA user_version = {self.schema.version}")
            # Read the schema afresh before committing: a damaged row of it may have escaped a DROP.
            connection.execute("PRAGMA writable_schema = RESET")
            self.version()
            self.require_columns()

    @property
    def writable(self) -> bool:
        if self.path is None or self.read_only:
            return not self.read_only
        try:  # The mode is looked at as well, since the system would let an administrator write all the same.
            return bool(self.path.stat().st_mode & stat.S_IWUSR) and os.access(self.path, os.W_OK)
        except OSError:
            return True  # Opening it will say what is wrong.

    @contextmanager
    def transaction(self, write: bool = False) -> Iterator[sqlite3.Connection]:
        """Commits as the block ends, and rolls back if it raises. Inside another, it is part of that one."""
        if self._connection is not None:
            yield self._connection
            return
        if write and not self.writable:
            raise self.fault("read_only")
        if write:
            self.schema.load_tables()  # Slow the first time, so not while other programs wait for the lock.
        with self._translate_errors(), self._connected() as connection, connection:
            connection.execute("BEGIN IMMEDIATE" if write else "BEGIN")
            self._require_whole_pages(connection)
            self._connection = connection
            try:
                if write:
                    self.require_columns()
                yield connection
            finally:
                self._connection = None

    def select(self, query: str, values: Sequence[object] | Mapping[str, object] = ()) -> list[Any]:
        """Every row that the query gives."""
        with self.transaction() as connection:
            return connection.execute(query, values).fetchall()

    def insert(
        self, table: str, rows: Iterable[Mapping[str, object]], on_conflict: OnConflict = "ABORT"
    ) -> None:
        """Add rows, each with a value for every column."""
        with self.transaction(write=True) as connection:
            connection.executemany(self.schema.insert_statement(table, on_conflict), rows)

    def copy_to(self, target: Path, pause: Callable[[], object] = lambda: None) -> None:
        """Fill an empty file with a copy, page for page and as of one moment, even while others write.

        `pause` is called between steps, when the file is not locked. The caller flushes the copy to the disk.
        """
        name = sqlite_uri(target.absolute(), "mode=rw")
        with self._translate_errors(), closing(sqlite3.connect(name, uri=True)) as connection:
            connection.execute("PRAGMA journal_mode = OFF")
            connection.execute("PRAGMA synchronous = OFF")
            self._copy(connection, pause)

    def snapshot(self) -> "Database":
        """A temporary copy, which may be written to. The system deletes it once it is no longer used."""
        copy = Database(None, self.schema)
        copy.name = self.name
        with copy._translate_errors(), copy._connected() as target:
            self._copy(target, lambda: None)
        return copy

    def intact(self) -> bool:
        """Whether the file passes SQLite's own integrity check."""
        with self.transaction() as connection:
            return bool(_pragma(connection, "integrity_check(1)") == "ok")

    def create_tables(self) -> None:
        """Make an empty file one of the newest version."""
        with self.transaction(write=True) as connection:
            for statement in self.schema.create_statements():
                connection.execute(statement)
            connection.execute(f"PRAGMA application_id = {self.schema.application_id}")
            connection.execute(f"PRAGMA user_version = {self.schema.version}")

    def _connected(self) -> AbstractContextManager[sqlite3.Connection]:
        return nullcontext(self._temporary) if self._temporary else closing(self._connect())

    def _connect(self) -> sqlite3.Connection:
        # A reader opens for writing too: only so can SQLite roll back what a killed writer left.
        name = sqlite_uri(self.path.absolute(), "mode=rw") if self.path else ""
        connection = sqlite3.connect(
            name, uri=True, isolation_level=None, timeout=BUSY_TIMEOUT_S, check_same_thread=False
        )
        try:
            connection.execute("PRAGMA synchronous = EXTRA")
            connection.execute("PRAGMA fullfsync = ON")  # Without it, macOS leaves data in the drive's cache.
            connection.execute("PRAGMA cell_size_check = ON")
            connection.execute("PRAGMA secure_delete = ON")  # So that a damaged pointer finds no old value.
            if self.read_only:
                connection.execute("PRAGMA query_only = ON")
        except sqlite3.Error:
            connection.close()
            raise
        return connection

    def _copy(self, target: sqlite3.Connection, pause: Callable[[], object]) -> None:
        restarts, copied = 0, 0

        def after_step(status: int, remaining: int, total: int) -> None:
            nonlocal restarts, copied
            if status in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED):
                raise self.fault("locked")
            if not remaining or source.in_transaction:
                return
            if total - remaining <= copied:
                restarts += 1
            copied = total - remaining
            if restarts <= MAX_RESTARTS:
                pause()
            else:
                source.execute("BEGIN")
                _pragma(source, "schema_version")  # Takes the read lock, and keeps it to the end.

        self.version()
        with self._translate_errors(), self._connected() as source:
            source.backup(target, pages=PAGES_AT_ONCE, progress=after_step)

    def _require_whole_pages(self, connection: sqlite3.Connection) -> None:
        """SQLite reads the lost end of a file as zeros, and would go on to write over a miscounted page."""
        if self.path is None:
            return
        expected = _pragma(connection, "page_count") * _pragma(connection, "page_size")
        with suppress(OSError):
            # Another program may have turned on write-ahead logging, which keeps new pages elsewhere.
            if self.path.stat().st_size not in (0, expected) and _pragma(connection, "journal_mode") != "wal":
                raise self.fault("damaged")

    @contextmanager
    def _translate_errors(self) -> Iterator[None]:
        try:
            yield
        except (sqlite3.Error, UnicodeDecodeError) as error:
            code = code_for(error)
            if code == "cannot_open" and self.path and not os.path.lexists(self.path):
                code = "no_campaign"
            elif (code == "read_only" and self._header_forbids_writing()) or (
                not code and self._is_damaged()
            ):
                code = "damaged"
            if code is None:
                raise self.fault("sqlite_failed", why=str(error)) from None
            raise self.fault(code) from None

    def _header_forbids_writing(self) -> bool:
        """Byte 18 is SQLite's write version. It takes any but the two that exist to mean read-only."""
        if self.path is None:
            return not self.read_only
        with suppress(OSError), self.path.open("rb") as file:
            return file.read(19)[18:] > b"\2"
        return False

    def _is_damaged(self) -> bool:
        """Whether damage explains an error that does not say so itself, such as a missing column."""
        try:
            with self._connected() as connection:
                return not (
                    _pragma(connection, "application_id") == self.schema.application_id
                    and has_sound_roots(connection)
                    and self.schema.has_columns(connection)
                    and _pragma(connection, "integrity_check(1)") == "ok"
                )
        except (sqlite3.Error, UnicodeDecodeError) as error:
            return code_for(error) in ("damaged", "not_a_campaign")


def cannot_create(path: Path, error: OSError | ValueError) -> StorageError:
    """The error to raise when the system refuses a new file or folder, or its name."""
    return StorageError("cannot_create", why=getattr(error, "strerror", None) or str(error)).at(str(path))


def _pragma(connection: sqlite3.Connection, name: str) -> Any:
    return connection.execute(f"PRAGMA {name}").fetchone()[0]
