"""The entries that a recovery has found so far. They are kept in a temporary file, not in memory."""

import sqlite3
from collections.abc import Iterable

from referee.store.entry_rows import Row

_COLUMNS = "id INTEGER PRIMARY KEY, " + ", ".join(Row._fields[1:])
_VALUES = ", ".join("?" for _field in Row._fields)


class FoundRows:
    """Every method raises sqlite3.Error if the temporary file cannot be written."""

    def __init__(self) -> None:
        self._connection = sqlite3.connect("")
        self._connection.execute("PRAGMA journal_mode = OFF")
        self._connection.execute(f"CREATE TABLE found ({_COLUMNS})")
        self._connection.execute("CREATE INDEX found_by_log ON found (log)")
        self._connection.execute(f"CREATE TABLE offered ({_COLUMNS})")

    def close(self) -> None:
        self._connection.close()

    def add(self, rows: Iterable[Row], up_to: int | None = None) -> set[int]:
        """Take those of one source's rows that are still missing. Returns their logs.

        A source may be of another campaign, or of this one before an older backup was put back and played on.
        If one of its entries differs from ours, none is taken after the last one that is the same.
        """
        execute = self._connection.execute
        execute("DELETE FROM offered")
        # A free page may still hold an entry that was rolled back. The one that took its id is the later.
        updates = ", ".join(f"{name} = excluded.{name}" for name in Row._fields[1:])
        self._connection.executemany(
            f"INSERT INTO offered VALUES ({_VALUES}) ON CONFLICT (id) DO UPDATE SET {updates}"
            " WHERE excluded.time > time",
            rows,
        )
        both = "FROM offered JOIN found USING (id) WHERE offered.time"
        if execute(f"SELECT 1 {both} != found.time").fetchone():
            execute(f"DELETE FROM offered WHERE id > (SELECT coalesce(max(id), 0) {both} = found.time)")
        execute("DELETE FROM offered WHERE id > ? OR id IN (SELECT id FROM found)", [up_to])
        execute("INSERT INTO found SELECT * FROM offered")
        return {log for (log,) in execute("SELECT DISTINCT log FROM offered")}

    def last_id(self) -> int:
        return int(self._connection.execute("SELECT coalesce(max(id), 0) FROM found").fetchone()[0])

    def count(self, first: int, last: int) -> int:
        """How many have been found of the entries with these ids and those between."""
        query = "SELECT count(*) FROM found WHERE id BETWEEN ? AND ?"
        return int(self._connection.execute(query, [first, last]).fetchone()[0])

    def between(self, first: int, last: int) -> list[Row]:
        query = "SELECT * FROM found WHERE id BETWEEN ? AND ? ORDER BY id"
        return [Row(*row) for row in self._connection.execute(query, [first, last])]

    def logs(self) -> list[int]:
        return [log for (log,) in self._connection.execute("SELECT DISTINCT log FROM found ORDER BY log")]

    def of_log(self, log: int) -> list[Row]:
        query = "SELECT * FROM found WHERE log = ? ORDER BY id"
        return [Row(*row) for row in self._connection.execute(query, [log])]

    def remove(self, rows: Iterable[Row]) -> None:
        self._connection.executemany("DELETE FROM found WHERE id = ?", ([row.id] for row in rows))
