"""Format versions. An older file is backed up, then taken through each later step in one transaction."""

from collections.abc import Callable

from sqlalchemy import Connection
from sqlmodel import SQLModel

from referee.store import tables
from referee.store.database import Schema

APPLICATION_ID = 0x52454652  # "REFR"


def _to_format_2(connection: Connection) -> None:
    """Add actors and requests. The caches start empty, and are built from the log when first read."""
    for statement in (
        "ALTER TABLE entry ADD COLUMN actor VARCHAR",
        "CREATE TABLE request (actor VARCHAR NOT NULL, id VARCHAR NOT NULL, answer VARCHAR NOT NULL,"
        " checksum INTEGER NOT NULL, PRIMARY KEY (actor, id))",
        "DROP TABLE battle",
        "DROP TABLE cache",
        'CREATE TABLE cache ("key" VARCHAR NOT NULL, version VARCHAR NOT NULL, value BLOB NOT NULL,'
        ' checksum INTEGER NOT NULL, PRIMARY KEY ("key"))',
    ):
        connection.exec_driver_sql(statement)


# STEPS[0] takes a file from version 1 to version 2, and so on. Never change a step that was released.
STEPS: list[Callable[[Connection], None]] = [_to_format_2]


def schema() -> Schema:
    return Schema(APPLICATION_ID, SQLModel.metadata, STEPS, tables.APPEND_ONLY)
