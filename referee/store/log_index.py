"""The `log` table: which entries each log has.

SQLite's own indexes and b-trees have no checksums, so one flipped bit there can hide a row or put another in
its place. Whatever is read from `entry` is therefore compared with the ids listed here.
"""

import json
from collections.abc import Iterable

from referee.store.database import Database
from referee.store.entry_rows import checksum

CAMPAIGN_LOG = 0  # The log of the entries that belong to no battle.
EVERY_LOG = -1  # Its row lists all the entries, so that the loss of the last ones is noticed.

Ranges = list[list[int]]  # The first and last id of each run of consecutive entries.


class LogIndex:
    """Every method raises DamagedFile if a row is missing or not whole."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def last_id(self) -> int:
        """That of the campaign's last entry; 0 if there is none."""
        ranges = self._read(EVERY_LOG)
        return ranges[-1][1] if ranges else 0

    def ranges(self, log: int) -> Ranges:
        """Empty for a battle that is yet to be begun."""
        ranges = self._read(log)
        if ranges is None and self.last_id() >= max(log, 1):
            raise self._database.fault("damaged")
        return ranges or []

    def all_ranges(self) -> dict[int, Ranges]:
        """By log, oldest first."""
        rows = self._database.select("SELECT id, ranges, checksum FROM log")
        return {log: self._checked(log, text, stored) for log, text, stored in rows}

    def add(self, entries: Iterable[tuple[int, int]]) -> None:
        """List more entries, each given as its id and its log. They must follow the last one."""
        last = self.last_id()
        changed: dict[int, Ranges] = {}
        if not last:
            changed[CAMPAIGN_LOG] = []
        for entry, log in entries:
            if entry != last + 1:
                raise self._database.fault("damaged")
            if log not in changed:
                changed[log] = self.ranges(log)
            extend(changed[log], entry)
            last = entry
        changed[EVERY_LOG] = [[1, last]]
        rows = []
        for log, ranges in changed.items():
            text = json.dumps(ranges)
            rows.append({"id": log, "ranges": text, "checksum": checksum(log, text)})
        self._database.insert("log", rows, on_conflict="REPLACE")

    def _read(self, log: int) -> Ranges | None:
        rows = self._database.select("SELECT ranges, checksum FROM log WHERE id = ?", [log])
        return self._checked(log, *rows[0]) if rows else None

    def _checked(self, log: int, text: str, stored_checksum: int) -> Ranges:
        if stored_checksum != checksum(log, text):
            raise self._database.fault("damaged")
        ranges: Ranges = json.loads(text)
        return ranges


def extend(ranges: Ranges, entry: int) -> None:
    """Add an id that is above all the others."""
    if ranges and ranges[-1][1] == entry - 1:
        ranges[-1][1] = entry
    else:
        ranges.append([entry, entry])
