"""Importing: whether a design or map is new to the catalogue, and the name that it is kept under."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path
from typing import Generic

from referee.errors import Refusal
from referee.formats.bundled import bundled_designs, find_bundled
from referee.formats.sources import read_all
from referee.formats.textfile import NAME_LENGTH
from referee.rules.board import Mapsheet
from referee.rules.design import Design
from referee.rules.equipment.refit import same_sheet
from referee.store.catalogue_store import AnyListing, Body, CatalogueStore, Item, body_of
from referee.store.listings import DesignListing, Listing, design_listing
from referee.text import fold


@dataclass(frozen=True)
class ImportSummary:
    """The names in the catalogue of what was read, and why each other file was skipped."""

    added: list[str] = field(default_factory=list)
    updated: list[str] = field(default_factory=list)  # These replace what an earlier release kept of them.
    unchanged: list[str] = field(default_factory=list)
    skipped: list[Refusal] = field(default_factory=list)


def import_files(
    catalogue_file: Path, paths: Sequence[Path], progress: Callable[[int, int], None] | None
) -> ImportSummary:
    """Add what can be read of the files, folders and zips. Raises FileError if the catalogue is unusable."""
    total, results = read_all(paths)
    store = CatalogueStore(catalogue_file, create=True)
    with store.importing():
        importer = _Importer(store)
        for done, result in enumerate(results, 1):
            if isinstance(result, Refusal):
                importer.summary.skipped.append(result)
            elif isinstance(result, Design):
                importer.add_design(result)
            else:
                importer.add_map(result)
            if progress:
                progress(done, total)
        importer.save()
    return importer.summary


class _Listings(Generic[AnyListing]):
    """The listings of one kind, as they will be once the import is saved."""

    def __init__(self, stored: list[AnyListing]) -> None:
        self.by_name: dict[str, AnyListing] = {}
        self.by_original: dict[str, dict[str, AnyListing]] = defaultdict(dict)
        self.new_bodies: dict[str, bytes] = {}
        for listing in stored:
            self._index(listing)

    def put(self, listing: AnyListing, body: Body) -> None:
        """Add a listing, or replace the one of the same name."""
        self._index(listing)
        self.new_bodies[body.digest] = body.data

    def with_body(self, original: str, body: Body) -> AnyListing | None:
        """The listing that leads to exactly this body."""
        return next(
            (each for each in self.by_original[original].values() if each.digest == body.digest), None
        )

    def stored_as(self, original: str) -> list[AnyListing]:
        """The listings from earlier imports whose files gave this name."""
        return [each for each in self.by_original[original].values() if each.digest not in self.new_bodies]

    def free_names(self, original: str) -> Iterator[str]:
        """The name itself, then `Atlas AS7-D (v2)` and so on: a bare 2 would read as the model AS7-D2."""
        if fold(original) not in self.by_name:
            yield original
        for number in count(2):
            suffix = f" (v{number})"
            name = original[: NAME_LENGTH - len(suffix)].rstrip() + suffix
            if fold(name) not in self.by_name:
                yield name

    def _index(self, listing: AnyListing) -> None:
        self.by_name[fold(listing.name)] = listing
        self.by_original[listing.original][listing.name] = listing


class _Importer:
    """It writes nothing until `save`, so that other programs can read the catalogue meanwhile."""

    def __init__(self, store: CatalogueStore) -> None:
        self.summary = ImportSummary()
        self._store = store
        self._designs = _Listings(store.listings(DesignListing))
        self._maps = _Listings(store.listings(Listing))

    def add_design(self, design: Design) -> None:
        if design == bundled_designs().get(design.name):
            self.summary.unchanged.append(design.name)
            return
        body = body_of(design)
        if same := self._designs.with_body(design.name, body):
            self.summary.unchanged.append(same.name)
            return
        stored = self._load(Design, self._designs.stored_as(design.name))
        if same := next((listing for listing, old in stored if old == design), None):
            self.summary.unchanged.append(same.name)
            return
        # An earlier release kept less of a file. The file itself, read again, takes that entry's place.
        outdated = [
            listing for listing, old in stored if listing.version < body.version and same_sheet(old, design)
        ]
        if outdated:
            name = outdated[0].name
            self.summary.updated.append(name)
        else:
            name = next(name for name in self._designs.free_names(design.name) if not find_bundled(name))
            self.summary.added.append(name)
        self._designs.put(design_listing(design, name, body.digest, body.version), body)

    def add_map(self, mapsheet: Mapsheet) -> None:
        body = body_of(mapsheet)
        same = self._maps.with_body(mapsheet.name, body)
        if same is None:
            stored = self._load(Mapsheet, self._maps.stored_as(mapsheet.name))
            same = next((listing for listing, old in stored if old == mapsheet), None)
        if same:
            self.summary.unchanged.append(same.name)
            return
        name = next(self._maps.free_names(mapsheet.name))
        self.summary.added.append(name)
        self._maps.put(Listing(name, mapsheet.name, body.digest, body.version), body)

    def save(self) -> None:
        if self._designs.new_bodies:
            self._store.save(DesignListing, list(self._designs.by_name.values()), self._designs.new_bodies)
        if self._maps.new_bodies:
            self._store.save(Listing, list(self._maps.by_name.values()), self._maps.new_bodies)

    def _load(self, kind: type[Item], listings: list[AnyListing]) -> list[tuple[AnyListing, Item]]:
        """Each listing with its design or map. Another release may have written the same one differently."""
        if not listings:
            return []
        return list(zip(listings, self._store.load(kind, listings), strict=True))
