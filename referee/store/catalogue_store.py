"""Reading and writing the file that keeps imported designs and maps."""

import hashlib
import zlib
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import fields, replace
from operator import attrgetter
from pathlib import Path
from typing import NamedTuple, TypeVar

from sqlalchemy import bindparam, delete
from sqlmodel import col, select

from referee.errors import DamagedFile, FileError, LockedFile, NewerFormat, SQLiteFailed, StorageError
from referee.records.adapters import encode_in_bulk
from referee.records.upgrades import NewerRecord, latest_version
from referee.rules.board import Mapsheet
from referee.rules.design import Design
from referee.store.catalogue_migrations import SCHEMA
from referee.store.catalogue_tables import BodyRow, ChecksumRow, DesignRow, ListingRow, MapRow, checksum
from referee.store.database import Database
from referee.store.listings import AnyListing, DesignListing, Listing, design_listing
from referee.store.schema import sql

Item = TypeVar("Item", Design, Mapsheet)

_TABLES: dict[type[Listing], type[ListingRow]] = {DesignListing: DesignRow, Listing: MapRow}
_SELECT_BODY = sql(select(BodyRow.data).where(BodyRow.digest == bindparam("digest")))
_SELECT_CHECKSUM = sql(select(ChecksumRow.value).where(ChecksumRow.name == bindparam("name")))


class Body(NamedTuple):
    """A design or map as it is stored."""

    digest: str
    version: int
    data: bytes


def body_of(item: Design | Mapsheet) -> Body:
    text = encode_in_bulk(item, with_defaults=False)
    return Body(hashlib.sha256(text).hexdigest(), latest_version(), zlib.compress(text, 1))


class CatalogueStore:
    """The catalogue file, brought up to date as it is opened. Every method raises FileError if it fails."""

    def __init__(self, path: Path, create: bool = False) -> None:
        self.path = path
        with self._translate_errors("catalogue_unwritable" if create else "catalogue_unreadable"):
            if create:
                _create(path)
            self._database = Database(path, SCHEMA)
            self._database.recognize()
            if self._database.version() < SCHEMA.version:
                self._migrate()
            self._database.require_columns()

    def listings(self, kind: type[AnyListing]) -> list[AnyListing]:
        """Those of the designs (`DesignListing`) or of the maps (`Listing`), oldest import first."""
        table = _TABLES[kind]
        with self._translate_errors("catalogue_unreadable"), self._checked():
            with self._database.transaction():
                rows = self._database.select(sql(select(table).order_by(col(table.id))))
                stored = self._database.select(_SELECT_CHECKSUM, {"name": table.__tablename__})
            if stored != ([(checksum(rows),)] if rows else []):
                raise self._database.fault("damaged")
        return [kind(*row[1:]) for row in rows]  # Without the ids.

    def load(self, kind: type[Item], listings: Sequence[Listing]) -> list[Item]:
        """The design or map of each listing, under the name that its file gave it."""
        from referee.records.codec import decode  # It imports `battle`, which a search can do without.

        with self._translate_errors("catalogue_unreadable"), self._checked():
            with self._database.transaction():
                bodies = [
                    self._database.select(_SELECT_BODY, {"digest": listing.digest})[0][0]
                    for listing in listings
                ]
            items = []
            for listing, body in zip(listings, bodies, strict=True):
                text = zlib.decompress(body)
                if hashlib.sha256(text).hexdigest() != listing.digest:
                    raise self._database.fault("damaged")
                items.append(decode(kind, text))
        return items

    @contextmanager
    def importing(self) -> Iterator[None]:
        """One transaction, which keeps other imports out. Readers wait only from `save` to its end."""
        with self._translate_errors("catalogue_unwritable"), self._database.transaction(write=True):
            yield

    def save(
        self, kind: type[AnyListing], listings: Sequence[AnyListing], bodies: Mapping[str, bytes]
    ) -> None:
        """Replace all the listings of a kind, and add the bodies, by digest, that new ones lead to."""
        table = _TABLES[kind]
        name = str(table.__tablename__)
        names = [field.name for field in fields(kind)]
        values_of = attrgetter(*names)
        rows = [(number, *values_of(listing)) for number, listing in enumerate(listings, 1)]
        with self.importing(), self._database.transaction() as connection:
            new_bodies = [{"digest": digest, "data": data} for digest, data in bodies.items()]
            self._database.insert("body", new_bodies, on_conflict="IGNORE")
            connection.execute(sql(delete(table)))
            self._database.insert(name, [dict(zip(["id", *names], row, strict=True)) for row in rows])
            self._database.insert(
                "checksum", [{"name": name, "value": checksum(rows)}], on_conflict="REPLACE"
            )

    def _migrate(self) -> None:
        """A file that cannot be written just now stays as it is: a temporary copy is migrated."""
        with self._checked():
            try:
                self._migrate_with_values()
            except DamagedFile:
                raise
            except StorageError:
                self._database = self._database.snapshot()
                self._migrate_with_values()
                self._database.read_only = True

    def _migrate_with_values(self) -> None:
        with self._database.transaction(write=True):
            self._database.migrate()
            listings = self.listings(DesignListing)
            if any(listing.digest and listing.bv is None for listing in listings):
                self.save(DesignListing, [self._with_value(listing) for listing in listings], {})

    def _with_value(self, listing: DesignListing) -> DesignListing:
        """Format 1 had no Battle Values. A design that cannot be read says so when it is wanted."""
        try:
            [design] = self.load(Design, [listing])
        except FileError:
            return listing
        valued = design_listing(design, listing.name)
        return replace(listing, bv=valued.bv, bv_unknown=valued.bv_unknown)

    @contextmanager
    def _checked(self) -> Iterator[None]:
        """A stored value that does not read back is damage, unless a later release wrote it."""
        try:
            yield
        except NewerRecord as error:
            raise self._database.fault(
                "newer_format", version=error.args[0], known=latest_version()
            ) from None
        except (ValueError, LookupError, TypeError, AttributeError, zlib.error):
            raise self._database.fault("damaged") from None

    @contextmanager
    def _translate_errors(self, otherwise: str) -> Iterator[None]:
        """The database's errors speak of a campaign. `otherwise` is the code for a file out of reach."""
        try:
            yield
        except DamagedFile:
            raise FileError("catalogue_damaged").at(str(self.path)) from None
        except NewerFormat as error:
            found, known = error.values["version"], error.values["known"]
            raise FileError("catalogue_newer", found=found, known=known).at(str(self.path)) from None
        except LockedFile:
            raise FileError("catalogue_busy").at(str(self.path)) from None
        except SQLiteFailed as error:
            raise FileError("sqlite_failed", **error.values).at(str(self.path)) from None
        except (StorageError, OSError):
            raise FileError(otherwise).at(str(self.path)) from None


def _create(path: Path) -> None:
    """Make the file, unless it is there."""
    with suppress(FileNotFoundError):
        if path.stat().st_size:
            return
        path.unlink()  # Format 1 left an empty file when a first import was interrupted.
    path.parent.mkdir(parents=True, exist_ok=True)
    Database.create(path, SCHEMA)
