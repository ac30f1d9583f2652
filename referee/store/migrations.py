"""Format versions. An older file is backed up, then taken through each later step in one transaction."""

import json
import zlib
from collections.abc import Callable
from sqlite3 import Connection
from typing import TYPE_CHECKING

from referee.store.schema import Schema

if TYPE_CHECKING:
    from sqlalchemy import MetaData

APPLICATION_ID = 0x52454652  # "REFR"
APPEND_ONLY = [
    f"CREATE TRIGGER entry_no_{action} BEFORE {action} ON entry BEGIN SELECT RAISE(ABORT, 'append only'); END"
    for action in ("update", "delete")
]


def _to_format_2(connection: Connection) -> None:
    """Add actors, requests and the list of logs. The caches start empty, and are built when first read."""
    for statement in (
        "ALTER TABLE entry ADD COLUMN actor VARCHAR",
        "CREATE TABLE request (actor VARCHAR NOT NULL, id VARCHAR NOT NULL, answer VARCHAR NOT NULL,"
        " checksum INTEGER NOT NULL, PRIMARY KEY (actor, id))",
        "CREATE TABLE log (id INTEGER NOT NULL, ranges VARCHAR NOT NULL, checksum INTEGER NOT NULL,"
        " PRIMARY KEY (id))",
        "DROP INDEX IF EXISTS ix_entry_log",
        "DROP TABLE battle",
        "DROP TABLE cache",
        'CREATE TABLE cache ("key" VARCHAR NOT NULL, version VARCHAR NOT NULL, value BLOB NOT NULL,'
        ' checksum INTEGER NOT NULL, PRIMARY KEY ("key"))',
    ):
        connection.execute(statement)
    logs: dict[int, list[list[int]]] = {}
    for entry, log, *_ in connection.execute("SELECT * FROM entry"):
        logs.setdefault(0, [])
        logs[-1] = [[1, entry]]
        ranges = logs.setdefault(log, [])
        if ranges and ranges[-1][1] == entry - 1:
            ranges[-1][1] = entry
        else:
            ranges.append([entry, entry])
    for log, ranges in logs.items():
        text = json.dumps(ranges)
        checksum = zlib.crc32(f"{log}\n{text}".encode())
        connection.execute("INSERT INTO log VALUES (?, ?, ?)", (log, text, checksum))


# STEPS[0] takes a file from version 1 to version 2, and so on. Never change a step that was released.
STEPS: list[Callable[[Connection], None]] = [_to_format_2]


def load_tables() -> "MetaData":
    """The tables of a campaign file. The first call loads SQLModel."""
    from referee.store.tables import EntryRow

    return EntryRow.metadata


def schema() -> Schema:
    return Schema(APPLICATION_ID, load_tables, STEPS, APPEND_ONLY)
