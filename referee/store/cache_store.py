"""The `cache` table: records by key, each believed only if its version and its checksum are right."""

import zlib
from collections.abc import Iterable, Mapping
from typing import TypeVar

from referee.records import upgrades
from referee.records.adapters import encode_in_bulk
from referee.records.codec import decode
from referee.store.event_store import EventStore

CACHE_VERSION = 3

Value = TypeVar("Value")

# As bytes, since a damaged text may no longer be UTF-8.
_ROWS_BETWEEN = """SELECT CAST(key AS BLOB), CAST(version AS BLOB), CAST(value AS BLOB), checksum
    FROM cache WHERE key BETWEEN ? AND ?"""


class BadCache(Exception):
    """A cached value is missing, damaged, or was written by another release."""


class CacheStore:
    """The cached rows of a campaign file, each with its version and checksum."""

    def __init__(self, store: EventStore) -> None:
        self._store = store

    def get(self, kind: type[Value], key: str) -> Value:
        """Raises BadCache."""
        return self._decoded(kind, [key])[0]

    def get_many(self, kind: type[Value], prefix: str, names: Iterable[object]) -> list[Value]:
        """The values under `prefix/name` for each name, in one query. Raises BadCache."""
        keys = [f"{prefix}/{name}" for name in names]
        if not keys:
            return []
        return self._decoded(kind, keys)

    def put(self, values: Mapping[str, object]) -> None:
        version = _version()
        rows = []
        for key, value in values.items():
            data = encode_in_bulk(value)
            checksum = _checksum(key.encode(), version.encode(), data)
            rows.append({"key": key, "version": version, "value": data, "checksum": checksum})
        if rows:
            self._store.database.insert("cache", rows, on_conflict="REPLACE")

    def remove(self, keys: Iterable[str]) -> None:
        if rows := [(key,) for key in keys]:
            with self._store.database.transaction(write=True) as connection:
                connection.executemany("DELETE FROM cache WHERE key = ?", rows)

    def clear(self, prefix: str = "") -> None:
        """Remove the values whose keys start with `prefix`: by default, all."""
        with self._store.database.transaction(write=True) as connection:
            if prefix:
                connection.execute("DELETE FROM cache WHERE key LIKE ? || '%'", [prefix])
            elif self._store.database.intact():
                connection.execute("DELETE FROM cache")
            else:  # A bad cache may come of a damaged b-tree, and emptying that could free pages of the log.
                raise self._store.database.fault("damaged")

    def _decoded(self, kind: type[Value], keys: list[str]) -> list[Value]:
        found = self._store.database.select(_ROWS_BETWEEN, [min(keys), max(keys)])
        rows = {row[0]: row for row in found}
        if len(rows) != len(found):  # A damaged index has let an old value stay beside the new one.
            raise self._store.database.fault("damaged")
        version = _version().encode()
        values = []
        for key in map(str.encode, keys):
            if key not in rows:
                raise BadCache(key)
            _, written_by, data, checksum = rows[key]
            if written_by != version or data is None or checksum != _checksum(key, version, data):
                raise BadCache(key)
            try:
                values.append(decode(kind, data))
            except ValueError:
                raise BadCache(key) from None
        return values


def _version() -> str:
    return f"{CACHE_VERSION}.{upgrades.latest_version()}"


def _checksum(*parts: bytes) -> int:
    return zlib.crc32(b"\n".join(parts))
