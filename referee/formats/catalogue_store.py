"""The SQLite file that keeps imported designs and maps."""

import hashlib
import sqlite3
import zlib
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from dataclasses import astuple, replace
from itertools import count
from pathlib import Path
from typing import Any, TypeVar

from referee.errors import FileError, Refusal
from referee.formats.listing import Entry, Listing, entry_for
from referee.formats.textfile import NAME_LENGTH
from referee.records.codec import decode, encode
from referee.rules.board import Mapsheet
from referee.rules.design import Design
from referee.text import fold

APPLICATION_ID = 0x52464354  # "RFCT"
# Bodies are the JSON of `Design` and `Mapsheet`. A new field with a default needs no new version;
# any other change to them does, with a step here that converts the old bodies.
VERSION = 1
_SCHEMA = (
    """CREATE TABLE items (
        kind TEXT NOT NULL, key TEXT NOT NULL, name TEXT NOT NULL,
        digest BLOB NOT NULL UNIQUE, body BLOB NOT NULL, UNIQUE (kind, key))""",
    """CREATE TABLE listings (
        name TEXT NOT NULL, tons INT NOT NULL, walk INT NOT NULL, jump INT NOT NULL, level INT NOT NULL,
        armor INT NOT NULL, weapons TEXT NOT NULL, original TEXT NOT NULL, model TEXT NOT NULL)""",
    f"PRAGMA application_id = {APPLICATION_ID}",
    f"PRAGMA user_version = {VERSION}",
)
_LISTING_TYPES = (str, int, int, int, int, int, str, str, str)
_KINDS: dict[type, str] = {Design: "design", Mapsheet: "map"}

Kept = TypeVar("Kept", Design, Mapsheet)
Keep = Callable[[Design | Mapsheet], tuple[str, bool]]


class CatalogueStore:
    def __init__(self, path: Path) -> None:
        self.path = path

    def stamp(self) -> tuple[int, int] | None:
        """Changes whenever the file does. None if there is no file."""
        try:
            found = self.path.stat()
        except (FileNotFoundError, NotADirectoryError):
            return None
        except OSError:
            raise FileError("catalogue_unreadable").at(str(self.path)) from None
        return found.st_mtime_ns, found.st_size

    def entries(self) -> list[Entry]:
        rows = self._rows("SELECT * FROM listings")
        if any(tuple(map(type, row)) != _LISTING_TYPES for row in rows):
            raise self._damaged()
        return [Entry(Listing(*row[:-2]), *row[-2:]) for row in rows]

    def maps(self) -> list[str]:
        return [str(name) for (name,) in self._rows("SELECT name FROM items WHERE kind = 'map' ORDER BY key")]

    def load(self, kind: type[Kept], name: str) -> Kept:
        rows = self._rows("SELECT body FROM items WHERE kind = ? AND key = ?", _KINDS[kind], fold(name))
        try:
            thing = decode(kind, zlib.decompress(rows[0][0]))
        except (IndexError, TypeError, ValueError, zlib.error):
            raise self._damaged() from None
        return replace(thing, name=name)

    @contextmanager
    def adding(self, reserved: Callable[[str], bool]) -> Iterator[Keep]:
        """One transaction. The function returns the name that a thing is kept under, and whether it is new.

        No design gets a name that is `reserved`.
        """
        with self._open(writing=True) as database:
            database.execute("BEGIN IMMEDIATE")
            if not self._has_tables(database):
                for statement in _SCHEMA:
                    database.execute(statement)
            yield lambda thing: _keep(database, thing, reserved)
            database.execute("COMMIT")

    def _rows(self, query: str, *values: str) -> list[Any]:
        if self.stamp() is None:
            return []
        with self._open(writing=False) as database:
            return database.execute(query, values).fetchall() if self._has_tables(database) else []

    @contextmanager
    def _open(self, writing: bool) -> Iterator[sqlite3.Connection]:
        unusable = FileError("catalogue_unwritable" if writing else "catalogue_unreadable").at(str(self.path))
        try:
            if writing:
                self.path.parent.mkdir(parents=True, exist_ok=True)
            # Even a reader asks for "rw", so that it can roll back an import that was killed.
            address = f"{self.path.absolute().as_uri()}?mode={'rwc' if writing else 'rw'}"
            with closing(sqlite3.connect(address, uri=True, isolation_level=None, timeout=2)) as database:
                yield database
        except OSError:
            raise unusable from None
        except UnicodeDecodeError:
            raise self._damaged() from None
        except sqlite3.Error as error:
            cause = getattr(error, "sqlite_errorname", "")
            if cause.startswith("SQLITE_BUSY"):
                raise FileError("catalogue_busy").at(str(self.path)) from None
            outside = ("SQLITE_CANTOPEN", "SQLITE_READONLY", "SQLITE_FULL", "SQLITE_IOERR", "SQLITE_PERM")
            raise unusable if cause.startswith(outside) else self._damaged() from None

    def _has_tables(self, database: sqlite3.Connection) -> bool:
        """Refuses a file that is not ours, or is too new."""
        [(owner,)] = database.execute("PRAGMA application_id")
        [(version,)] = database.execute("PRAGMA user_version")
        if not owner and not database.execute("SELECT 1 FROM sqlite_master").fetchone():
            return False
        if owner != APPLICATION_ID:
            raise self._damaged()
        if version > VERSION:
            raise FileError("catalogue_newer", found=version, known=VERSION).at(str(self.path))
        return True

    def _damaged(self) -> Refusal:
        return FileError("catalogue_damaged").at(str(self.path))


def _keep(
    database: sqlite3.Connection, thing: Design | Mapsheet, reserved: Callable[[str], bool]
) -> tuple[str, bool]:
    kind = _KINDS[type(thing)]
    body = encode(thing).encode()
    digest = hashlib.sha256(body).digest()
    if same := database.execute("SELECT name FROM items WHERE digest = ?", (digest,)).fetchone():
        return same[0], False

    def free(name: str) -> bool:
        taken = database.execute("SELECT 1 FROM items WHERE kind = ? AND key = ?", (kind, fold(name)))
        return not taken.fetchone() and not (kind == "design" and reserved(name))

    name = next(filter(free, _versions(thing.name)))
    row = (kind, fold(name), name, digest, zlib.compress(body, 1))
    database.execute("INSERT INTO items VALUES (?, ?, ?, ?, ?)", row)
    if isinstance(thing, Design):
        entry = entry_for(replace(thing, name=name), thing.name)
        listed = (*astuple(entry.listing), entry.original, entry.model)
        database.execute("INSERT INTO listings VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)", listed)
    return name, True


def _versions(name: str) -> Iterator[str]:
    """`Atlas AS7-D (v2)`: a bare 2 would read as the model AS7-D2."""
    yield name
    for number in count(2):
        suffix = f" (v{number})"
        yield name[: NAME_LENGTH - len(suffix)].rstrip() + suffix
