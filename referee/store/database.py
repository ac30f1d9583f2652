"""An SQLite file of ours: opening it, its version, its transactions, and what can go wrong with them."""

import os
import sqlite3
import stat
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from sqlalchemy import Connection, MetaData, NullPool, StaticPool, create_engine, event
from sqlalchemy.exc import DBAPIError

from referee.errors import DamagedFile, LockedFile, NewerFormat, StorageError, WriteFailed
from referee.store.atomic import new_file

BUSY_TIMEOUT_S = 2.0  # How long to wait for another program's transaction.

_SQLITE_CODES = {
    "SQLITE_FULL": "disk_full",
    "SQLITE_IOERR": "cannot_write",
    "SQLITE_READONLY": "read_only",
    "SQLITE_BUSY": "locked",
    "SQLITE_LOCKED": "locked",
    "SQLITE_CANTOPEN": "cannot_open",
    "SQLITE_PERM": "cannot_open",
    "SQLITE_NOTADB": "not_a_campaign",
}
_ERROR_CLASSES: dict[str, type[StorageError]] = {
    "damaged": DamagedFile,
    "not_a_campaign": DamagedFile,
    "entries_missing": DamagedFile,
    "battles_differ": DamagedFile,
    "roster_differs": DamagedFile,
    "newer_format": NewerFormat,
    "locked": LockedFile,
    "disk_full": WriteFailed,
    "cannot_write": WriteFailed,
}


@dataclass(frozen=True)
class Schema:
    """What one kind of file holds, and how its older versions are brought up to date."""

    application_id: int
    tables: MetaData
    migrations: Sequence[Callable[[Connection], None]]  # The first takes version 1 to version 2, and so on.
    triggers: Sequence[str] = ()

    @property
    def version(self) -> int:
        return len(self.migrations) + 1


class Database:
    """One file, or memory if there is no path. A connection lasts for one transaction.

    Every method raises StorageError, or the subclass of it that fits, in place of SQLite's own errors.
    """

    def __init__(self, path: Path | None, schema: Schema, read_only: bool = False) -> None:
        self.path = path
        self.schema = schema
        self.read_only = read_only
        self.name = str(path) if path else None  # For messages.
        self._engine = create_engine(
            "sqlite://", creator=self._connect, poolclass=NullPool if path else StaticPool
        )
        self._connection: Connection | None = None  # That of the transaction under way.
        event.listen(self._engine, "begin", _begin)
        if path is None:
            self._create_tables()

    @staticmethod
    def create(path: Path, schema: Schema) -> None:
        """Make a file with empty tables, unless another program is quicker to make it."""
        try:
            with suppress(FileExistsError), new_file(path) as draft:
                database = Database(draft, schema)
                database.name = str(path)
                database._create_tables()
        except (OSError, ValueError) as error:
            raise cannot_create(path, error) from None

    def fault(self, code: str, **values: str | int) -> StorageError:
        """The error to raise about this file, of the class that goes with `code`."""
        return _ERROR_CLASSES.get(code, StorageError)(code, **values).at(self.name)

    def recognize(self) -> None:
        """Refuse another program's database before SQLite can fold its side files into it."""
        if self.path is None:
            return
        if not os.path.isfile(self.path):  # noqa: PTH113 (pathlib's raises if the folder cannot be read)
            raise self.fault("cannot_open" if os.path.lexists(self.path) else "no_campaign")
        name = self.path.absolute().as_uri() + "?immutable=1"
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
            application = connection.exec_driver_sql("PRAGMA application_id").scalar_one()
            version: int = connection.exec_driver_sql("PRAGMA user_version").scalar_one()
        if application != self.schema.application_id or version < 1:
            raise self.fault("not_a_campaign")
        if version > self.schema.version:
            raise self.fault("newer_format", version=version, known=self.schema.version)
        return version

    def migrate(self) -> None:
        """Take the file through every migration that it lacks, all of them or none."""
        with self.transaction(write=True) as connection:
            for migration in self.schema.migrations[self.version() - 1 :]:
                migration(connection)
            connection.exec_driver_sql(f"PRAGMA user_version = {self.schema.version}")

    @property
    def writable(self) -> bool:
        if self.path is None or self.read_only:
            return not self.read_only
        try:  # The mode is looked at as well, since the system would let an administrator write all the same.
            return bool(self.path.stat().st_mode & stat.S_IWUSR) and os.access(self.path, os.W_OK)
        except OSError:
            return True  # Opening it will say what is wrong.

    @contextmanager
    def transaction(self, write: bool = False) -> Iterator[Connection]:
        """Commits as the block ends, and rolls back if it raises. Inside another, it is part of that one."""
        if self._connection is not None:
            yield self._connection
            return
        if write and not self.writable:
            raise self.fault("read_only")
        with self._translate_errors(), self._engine.connect().execution_options(write=write) as connection:
            try:
                with connection.begin():
                    self._connection = connection
                    yield connection
            finally:
                self._connection = None

    def copy_to(self, target: Path) -> None:
        """Fill an empty file with a consistent copy, even while another program writes."""
        with self._translate_errors(), closing(self._engine.raw_connection()) as raw:
            connection: Any = raw.driver_connection
            connection.execute("PRAGMA query_only = OFF")
            connection.execute("VACUUM INTO ?", [target.absolute().as_uri()])

    def snapshot(self) -> "Database":
        """A copy in memory, page for page."""
        copy = Database(None, self.schema)
        copy.name = self.name
        self.version()
        with self.transaction() as connection, closing(copy._engine.raw_connection()) as target:
            connection.exec_driver_sql("PRAGMA schema_version")  # Waits for the read lock, and takes it.
            source: Any = connection.connection.driver_connection
            source.backup(target.driver_connection)
        return copy

    def intact(self) -> bool:
        """Whether the file passes SQLite's own integrity check."""
        with self.transaction() as connection:
            return bool(connection.exec_driver_sql("PRAGMA integrity_check").scalars().all() == ["ok"])

    def _create_tables(self) -> None:
        with self.transaction(write=True) as connection:
            self.schema.tables.create_all(connection)
            for trigger in self.schema.triggers:
                connection.exec_driver_sql(trigger)
            connection.exec_driver_sql(f"PRAGMA application_id = {self.schema.application_id}")
            connection.exec_driver_sql(f"PRAGMA user_version = {self.schema.version}")

    def _connect(self) -> sqlite3.Connection:
        # A reader opens for writing too: only so can SQLite roll back what a killed writer left.
        name = self.path.absolute().as_uri() + "?mode=rw" if self.path else ":memory:"
        connection = sqlite3.connect(
            name, uri=True, isolation_level=None, timeout=BUSY_TIMEOUT_S, check_same_thread=False
        )
        try:
            connection.execute("PRAGMA synchronous = EXTRA")
            if self.read_only:
                connection.execute("PRAGMA query_only = ON")
        except sqlite3.Error:
            connection.close()
            raise
        return connection

    @contextmanager
    def _translate_errors(self) -> Iterator[None]:
        try:
            yield
        except (DBAPIError, sqlite3.Error, UnicodeDecodeError) as error:
            name = getattr(getattr(error, "orig", error), "sqlite_errorname", "")
            family = "_".join(name.split("_")[:2])  # SQLITE_IOERR_WRITE is a kind of SQLITE_IOERR.
            code = _SQLITE_CODES.get(family, "damaged")
            if code == "cannot_open" and self.path and not os.path.lexists(self.path):
                code = "no_campaign"
            raise self.fault(code) from None


def cannot_create(path: Path, error: OSError | ValueError) -> StorageError:
    """The error to raise when the system refuses a new file or folder, or its name."""
    return StorageError("cannot_create", why=getattr(error, "strerror", None) or str(error)).at(str(path))


def _begin(connection: Connection) -> None:
    if connection.get_execution_options().get("write"):
        connection.exec_driver_sql("BEGIN IMMEDIATE")
    else:
        connection.exec_driver_sql("BEGIN")
