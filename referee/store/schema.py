"""The description of a kind of SQLite file, and whether a file still fits it.

The tables are SQLModel classes. Loading SQLModel takes longer than opening a campaign and painting it, so it
is left until a table is made, compared or written to.
"""

import sqlite3
from collections.abc import Callable, Sequence
from functools import cache
from typing import TYPE_CHECKING, Literal

from referee.frozen import frozen

if TYPE_CHECKING:
    from sqlalchemy import ClauseElement, MetaData, Table

OnConflict = Literal["ABORT", "IGNORE", "REPLACE"]

_COLUMNS = "SELECT name, type, pk > 0 FROM pragma_table_info(?)"


@frozen
class Schema:
    """What one kind of file holds, and how its older versions are brought up to date."""

    application_id: int
    load_tables: Callable[[], "MetaData"]
    migrations: Sequence[Callable[[sqlite3.Connection], None]]  # The first takes version 1 to 2, and so on.
    triggers: Sequence[str] = ()

    @property
    def version(self) -> int:
        return len(self.migrations) + 1

    def create_statements(self) -> list[str]:
        """Those that make the tables and the triggers."""
        return [*map(_create_statement, self.load_tables().tables.values()), *self.triggers]

    def insert_statement(self, table: str, on_conflict: OnConflict) -> str:
        """It takes every column by name."""
        return _insert_statement(self.load_tables().tables[table], on_conflict)

    def has_columns(self, connection: sqlite3.Connection) -> bool:
        """Whether the file describes its columns as the tables do. SQLite would believe a damaged one."""
        if connection.execute("PRAGMA user_version").fetchone()[0] != self.version:
            return True  # They are compared once it is migrated.
        return all(
            set(connection.execute(_COLUMNS, [name])) == _columns_of(table)
            for name, table in self.load_tables().tables.items()
        )


def has_sound_roots(connection: sqlite3.Connection) -> bool:
    """Whether each table and index of the file begins on a page of its own, which SQLite will not move."""
    if connection.execute("PRAGMA auto_vacuum").fetchone()[0]:
        return False
    roots = connection.execute("SELECT rootpage FROM sqlite_master WHERE type != 'trigger'").fetchall()
    return len(set(roots)) == len(roots)


def sql(statement: "ClauseElement") -> str:
    """A statement of SQLModel's as SQLite takes it, with named parameters."""
    from sqlalchemy.dialects import sqlite

    return str(statement.compile(dialect=sqlite.dialect(paramstyle="named")))


@cache
def _create_statement(table: "Table") -> str:
    from sqlalchemy.schema import CreateTable

    return sql(CreateTable(table))


@cache
def _insert_statement(table: "Table", on_conflict: OnConflict) -> str:
    return sql(table.insert().prefix_with(f"OR {on_conflict}"))


@cache
def _columns_of(table: "Table") -> set[tuple[str, str, bool]]:
    """As SQLite lists them. Spelling a type builds a compiler, so it is done once."""
    return {(column.name, str(column.type), column.primary_key) for column in table.columns}
