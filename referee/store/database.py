"""Opening a campaign file, its transactions, and what can go wrong with them."""

import os
import sqlite3
import stat
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import Any

from sqlalchemy import Connection, NullPool, StaticPool, create_engine, event
from sqlalchemy.exc import DBAPIError
from sqlmodel import SQLModel

from referee.errors import Refusal, StorageError
from referee.store import migrations, tables
from referee.store.drafts import new_file

BUSY_TIMEOUT_S = 2.0  # Seconds to wait for another program's transaction.
_FAULTS = {
    "SQLITE_FULL": "disk_full",
    "SQLITE_IOERR": "cannot_write",
    "SQLITE_READONLY": "read_only",
    "SQLITE_BUSY": "locked",
    "SQLITE_LOCKED": "locked",
    "SQLITE_CANTOPEN": "cannot_open",
    "SQLITE_PERM": "cannot_open",
    "SQLITE_NOTADB": "not_a_campaign",
}


class Database:
    """One file, or memory if there is no path. A connection lasts for one transaction."""

    def __init__(self, path: Path | None, read_only: bool = False) -> None:
        self.path, self.read_only = path, read_only
        self.name = str(path) if path else None  # For messages.
        self._engine = create_engine(
            "sqlite://", creator=self._connect, poolclass=NullPool if path else StaticPool
        )
        self._open: Connection | None = None
        event.listen(self._engine, "begin", _begin)
        if path is None:
            self._create_tables()

    @staticmethod
    def create(path: Path) -> None:
        """The file appears whole or not at all."""
        with suppress(FileExistsError), new_file(path) as draft:  # Another program may be quicker.
            database = Database(draft)
            database.name = str(path)
            database._create_tables()

    def fault(self, code: str, **values: str | int) -> Refusal:
        return StorageError(code, **values).at(self.name)

    def recognize(self) -> None:
        """Refuse another program's database before SQLite can fold its side files into it."""
        if self.path is None:
            return
        if not os.path.isfile(self.path):  # noqa: PTH113 (pathlib's raises if the folder cannot be read)
            raise self.fault("cannot_open" if os.path.lexists(self.path) else "no_campaign")
        name = self.path.absolute().as_uri() + "?immutable=1"
        # Such a look takes no lock, so it may fail in the middle of a commit. The real one follows.
        with (
            suppress(sqlite3.Error, UnicodeDecodeError),
            closing(sqlite3.connect(name, uri=True)) as connection,
        ):
            if connection.execute("PRAGMA application_id").fetchone()[0] != migrations.APPLICATION_ID:
                raise self.fault("not_a_campaign")

    def version(self) -> int:
        """The file's format version, if it is a campaign that this release can read."""
        with self.transaction() as connection:
            application = connection.exec_driver_sql("PRAGMA application_id").scalar_one()
            version: int = connection.exec_driver_sql("PRAGMA user_version").scalar_one()
        if application != migrations.APPLICATION_ID or version < 1:
            raise self.fault("not_a_campaign")
        if version > migrations.latest_version():
            raise self.fault("newer_format", version=version, known=migrations.latest_version())
        return version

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
        """Inside another transaction, this is part of it."""
        if self._open is not None:
            yield self._open
            return
        if write and not self.writable:
            raise self.fault("read_only")
        with self._translated(), self._engine.connect().execution_options(write=write) as connection:
            try:
                with connection.begin():
                    self._open = connection
                    yield connection
            finally:
                self._open = None

    def copy_to(self, target: Path) -> None:
        """A consistent copy, even while another program writes."""
        with self._translated(), closing(self._engine.raw_connection()) as raw:
            connection: Any = raw.driver_connection
            connection.execute("PRAGMA query_only = OFF")
            connection.execute("VACUUM INTO ?", [target.absolute().as_uri()])

    def snapshot(self) -> "Database":
        """A copy in memory, page for page."""
        copy = Database(None)
        copy.name = self.name
        self.version()
        with self.transaction() as connection, closing(copy._engine.raw_connection()) as target:
            connection.exec_driver_sql("PRAGMA schema_version")  # Takes the read lock, with patience.
            source: Any = connection.connection.driver_connection
            source.backup(target.driver_connection)
        return copy

    def intact(self) -> bool:
        with self.transaction() as connection:
            return bool(connection.exec_driver_sql("PRAGMA integrity_check").scalars().all() == ["ok"])

    def _create_tables(self) -> None:
        with self.transaction(write=True) as connection:
            SQLModel.metadata.create_all(connection)
            for trigger in tables.APPEND_ONLY:
                connection.exec_driver_sql(trigger)
            connection.exec_driver_sql(f"PRAGMA application_id = {migrations.APPLICATION_ID}")
            connection.exec_driver_sql(f"PRAGMA user_version = {migrations.latest_version()}")

    def _connect(self) -> sqlite3.Connection:
        # A reader opens for writing too: only so can SQLite roll back what a killed writer left.
        name = self.path.absolute().as_uri() + "?mode=rw" if self.path else ":memory:"
        connection = sqlite3.connect(
            name, uri=True, isolation_level=None, timeout=BUSY_TIMEOUT_S, check_same_thread=False
        )
        try:
            connection.execute("PRAGMA synchronous = EXTRA")
            connection.execute(f"PRAGMA query_only = {int(self.read_only)}")
        except sqlite3.Error:
            connection.close()
            raise
        return connection

    @contextmanager
    def _translated(self) -> Iterator[None]:
        try:
            yield
        except (DBAPIError, sqlite3.Error, UnicodeDecodeError) as error:
            name = getattr(getattr(error, "orig", error), "sqlite_errorname", "")
            code = _FAULTS.get("_".join(name.split("_")[:2]), "damaged")
            if code == "cannot_open" and self.path and not os.path.lexists(self.path):
                code = "no_campaign"
            raise self.fault(code) from None


def _begin(connection: Connection) -> None:
    connection.exec_driver_sql(
        "BEGIN IMMEDIATE" if connection.get_execution_options().get("write") else "BEGIN"
    )
