"""The description of a kind of SQLite file, and whether a file still fits it."""

import sqlite3
from collections.abc import Callable, Sequence
from functools import cache

from sqlalchemy import Connection, MetaData, Table

from referee.frozen import frozen

_COLUMNS = "SELECT name, type, pk > 0 FROM pragma_table_info(?)"


@frozen
class Schema:
    """What one kind of file holds, and how its older versions are brought up to date."""

    application_id: int
    tables: MetaData
    migrations: Sequence[Callable[[Connection], None]]  # The first takes version 1 to version 2, and so on.
    triggers: Sequence[str] = ()

    @property
    def version(self) -> int:
        return len(self.migrations) + 1

    def fits(self, connection: sqlite3.Connection) -> bool:
        """Whether the file's own description of itself is whole. SQLite would believe a damaged one."""
        if connection.execute("PRAGMA auto_vacuum").fetchone()[0]:
            return False
        roots = connection.execute("SELECT rootpage FROM sqlite_master WHERE type != 'trigger'").fetchall()
        if len(set(roots)) != len(roots):
            return False
        if connection.execute("PRAGMA user_version").fetchone()[0] != self.version:
            return True  # Its tables are compared once it is migrated.
        for name, table in self.tables.tables.items():
            found = connection.execute(_COLUMNS, [name]).fetchall()
            if set(found) != _columns_of(table):
                return False
        return True


@cache
def _columns_of(table: Table) -> set[tuple[str, str, bool]]:
    """As SQLite lists them. Spelling a type builds a compiler, so it is done once."""
    return {(column.name, str(column.type), column.primary_key) for column in table.columns}
