"""The format versions of the catalogue file. A migration copies bodies as they are."""

import json
import zlib
from sqlite3 import Connection

from referee.store.catalogue_tables import CatalogueRow, checksum
from referee.store.schema import Schema

APPLICATION_ID = 0x52464354  # "RFCT"

_LISTING_2 = (
    "id INTEGER NOT NULL PRIMARY KEY, name VARCHAR NOT NULL, original VARCHAR NOT NULL, "
    "digest VARCHAR NOT NULL, version INTEGER NOT NULL"
)
_TABLES_2 = (
    f"CREATE TABLE map ({_LISTING_2})",
    f"""CREATE TABLE design ({_LISTING_2}, model VARCHAR NOT NULL,
        tons INTEGER NOT NULL, walk INTEGER NOT NULL, jump INTEGER NOT NULL, level INTEGER NOT NULL,
        armor INTEGER NOT NULL, weapons VARCHAR NOT NULL, year INTEGER, tech VARCHAR, bv INTEGER,
        bv_unknown VARCHAR NOT NULL)""",
    "CREATE TABLE body (digest VARCHAR NOT NULL PRIMARY KEY, data BLOB NOT NULL)",
    "CREATE TABLE checksum (name VARCHAR NOT NULL PRIMARY KEY, value INTEGER NOT NULL)",
)


def _to_version_2(connection: Connection) -> None:
    """Set bodies apart from listings, and add year, technology base, battle value and checksums."""
    execute = connection.execute
    for statement in _TABLES_2:
        execute(statement)
    execute("INSERT INTO body SELECT lower(hex(digest)), body FROM items")
    execute(
        """INSERT INTO design
        SELECT items.rowid, name, original, lower(hex(digest)), 1,
            model, tons, walk, jump, level, armor, weapons, NULL, NULL, NULL, ''
        FROM items LEFT JOIN listings USING (name) WHERE kind != 'map'"""
    )
    figures = execute("SELECT tons, walk, jump, level, armor FROM design")
    if not all(isinstance(figure, int) for row in figures for figure in row):
        raise ValueError("a listing is damaged")
    maps = execute("SELECT rowid, name, digest, body FROM items WHERE kind = 'map'").fetchall()
    for number, name, digest, body in maps:
        original = json.loads(zlib.decompress(body))["name"]
        execute("INSERT INTO map VALUES (?, ?, ?, ?, 1)", (number, name, original, digest.hex()))
    for table in ("design", "map"):
        if rows := execute(f"SELECT * FROM {table} ORDER BY id").fetchall():
            execute("INSERT INTO checksum VALUES (?, ?)", (table, checksum(rows)))
    execute("DROP TABLE items")
    execute("DROP TABLE listings")


# Never change a migration that was released.
SCHEMA = Schema(APPLICATION_ID, lambda: CatalogueRow.metadata, migrations=[_to_version_2])
