"""Importing: whether a design or map is new to the catalogue, and which version its name then means."""

from collections.abc import Callable, Sequence
from dataclasses import field
from pathlib import Path
from typing import Generic, NamedTuple

from referee.errors import Refusal
from referee.formats.bundled import basic_design, find_basic, with_basic
from referee.formats.sources import Source, read_all
from referee.formats.versions import Versions, numbered_name
from referee.frozen import frozen
from referee.rules.board import Mapsheet
from referee.rules.design import Design
from referee.rules.equipment.refit import same_sheet
from referee.store.catalogue_store import Body, CatalogueStore, Item, body_of
from referee.store.listings import AnyListing, DesignListing, Listing, design_listing
from referee.text import fold


class SharedName(NamedTuple):
    """A name with several versions, each given by the name that always means it."""

    name: str
    newest: str
    older: list[str]


@frozen
class ImportSummary:
    """The names in the catalogue of what was read, and why each other file was skipped."""

    added: list[str] = field(default_factory=list)
    updated: list[str] = field(default_factory=list)  # These replace what an earlier release kept of them.
    unchanged: list[str] = field(default_factory=list)
    skipped: list[Refusal] = field(default_factory=list)
    shared: list[SharedName] = field(default_factory=list)  # Those that gained a version or changed meaning.


def import_files(
    catalogue_file: Path, paths: Sequence[Path], progress: Callable[[int, int], None] | None
) -> ImportSummary:
    """Add what can be read of the files, folders and zips. Raises FileError if the catalogue is unusable."""
    total, results = read_all(paths)
    store = CatalogueStore(catalogue_file, create=True)
    with store.importing():
        importer = _Importer(store)
        for done, (source, result) in enumerate(results, 1):
            if isinstance(result, Refusal):
                importer.summary.skipped.append(result)
            elif isinstance(result, Design):
                importer.add_design(result, source)
            else:
                importer.add_map(result, source)
            if progress:
                progress(done, total)
        importer.save()
    return importer.summary


class _Listings(Generic[AnyListing]):
    """The listings of one kind, as they will be once the import is saved."""

    def __init__(self, stored: list[AnyListing]) -> None:
        self.before = Versions(stored)
        self.by_name = {listing.name: listing for listing in stored}  # The oldest import first.
        self.new_bodies: dict[str, bytes] = {}
        self._taken = set(self.before.taken)
        self._added: dict[str, list[str]] = {}  # The names given out, by folded original name.
        self._claims: dict[str, list[tuple[int, str]]] = {}  # Likewise each version read, with its argument.

    def versions(self, original: str) -> list[AnyListing]:
        """Those whose files give this name, including what this import has added."""
        key = fold(original)
        names = [listing.name for listing in reversed(self.before.by_original.get(key, []))]
        return [self.by_name[name] for name in (*names, *self._added.get(key, []))]

    def with_body(self, original: str, body: Body) -> AnyListing | None:
        """The listing that leads to exactly this body."""
        return next((each for each in self.versions(original) if each.digest == body.digest), None)

    def stored_as(self, original: str) -> list[AnyListing]:
        """The listings from earlier imports whose files gave this name."""
        return [
            each for each in self.versions(original) if each.digest and each.digest not in self.new_bodies
        ]

    def new_name(self, original: str, reserved: bool = False) -> str:
        """Give out the name itself or, if that is taken or `reserved`, one with a version number."""
        name = original
        if reserved or fold(original) in self._taken:
            name = numbered_name(original, self._taken, start=2)
        self._taken.add(fold(name))
        self._added.setdefault(fold(original), []).append(name)
        return name

    def put(self, listing: AnyListing, body: Body) -> None:
        """Add a listing, or replace the one of the same name."""
        self.by_name[listing.name] = listing
        self.new_bodies[body.digest] = body.data

    def claim(self, name: str, source: Source) -> None:
        """Note that the version stored under this name was read, and so may become the newest."""
        self._claims.setdefault(fold(self.by_name[name].original), []).append((source.argument, name))

    def settle(self) -> list[str]:
        """Move each name's newest version to the end. Gives the folded names whose versions have changed."""
        changed = []
        for key in self._claims:
            stored = self.before.by_original.get(key)
            previous = stored[0].name if stored else None
            newest = self._newest(key, previous)
            if key in self._added or newest != previous:
                self.by_name[newest] = self.by_name.pop(newest)
                changed.append(key)
        return changed

    def _newest(self, key: str, previous: str | None) -> str:
        """Of the last argument that has the name: a new version, else the previous newest, else the first."""
        last = max(argument for argument, _name in self._claims[key])
        names = [name for argument, name in self._claims[key] if argument == last]
        added = self._added.get(key, [])
        return min(names, key=lambda name: (name not in added, name != previous))


class _Importer:
    """It writes nothing until `save`, so that other programs can read the catalogue meanwhile."""

    def __init__(self, store: CatalogueStore) -> None:
        self.summary = ImportSummary()
        self._store = store
        self._designs = _Listings(with_basic(store.listings(DesignListing)))
        self._maps = _Listings(store.listings(Listing))
        # For each file that was read: the summary's list for it, its kind, and its stored name.
        self._read: list[tuple[list[str], type[Listing], str]] = []

    def add_design(self, design: Design, source: Source) -> None:
        if design == basic_design(design.name):
            self._read.append((self.summary.unchanged, DesignListing, design.name))
            if source.named:  # MegaMek's library has them all, and must not undo the user's edits.
                self._designs.claim(design.name, source)
            return
        names, name = self._keep_design(design)
        self._read.append((names, DesignListing, name))
        self._designs.claim(name, source)

    def add_map(self, mapsheet: Mapsheet, source: Source) -> None:
        names, name = self._keep_map(mapsheet)
        self._read.append((names, Listing, name))
        self._maps.claim(name, source)

    def save(self) -> None:
        """Write what has changed, and complete the summary."""
        own_names = {
            DesignListing: self._save(DesignListing, self._designs),
            Listing: self._save(Listing, self._maps),
        }
        for names, kind, name in self._read:
            names.append(own_names[kind][name])

    def _keep_design(self, design: Design) -> tuple[list[str], str]:
        """The summary's list for the design, and the name that it is stored under."""
        body = body_of(design)
        if same := self._designs.with_body(design.name, body):
            return self.summary.unchanged, same.name
        stored = self._load(Design, self._designs.stored_as(design.name))
        if same := next((listing for listing, old in stored if old == design), None):
            return self.summary.unchanged, same.name
        # An earlier release kept less of a file. The file itself, read again, takes that entry's place.
        outdated = [
            listing
            for listing, old in stored
            if listing.version < body.version and old.name == design.name and same_sheet(old, design)
        ]
        if outdated:
            names, name = self.summary.updated, outdated[0].name
        else:
            names = self.summary.added
            name = self._designs.new_name(design.name, reserved=find_basic(design.name) is not None)
        self._designs.put(design_listing(design, name, body.digest, body.version), body)
        return names, name

    def _keep_map(self, mapsheet: Mapsheet) -> tuple[list[str], str]:
        body = body_of(mapsheet)
        same = self._maps.with_body(mapsheet.name, body)
        if same is None:
            stored = self._load(Mapsheet, self._maps.stored_as(mapsheet.name))
            same = next((listing for listing, old in stored if old == mapsheet), None)
        if same:
            return self.summary.unchanged, same.name
        name = self._maps.new_name(mapsheet.name)
        self._maps.put(Listing(name, mapsheet.name, body.digest, body.version), body)
        return self.summary.added, name

    def _save(self, kind: type[AnyListing], listings: _Listings[AnyListing]) -> dict[str, str]:
        """Gives each version's own name, by its stored name."""
        changed = listings.settle()
        after = Versions(listings.by_name.values())
        if changed or listings.new_bodies:
            # A basic design has a row only to mark its place among several versions.
            rows = [
                listing
                for listing in listings.by_name.values()
                if listing.digest or len(after.by_original[fold(listing.original)]) > 1
            ]
            self._store.save(kind, rows, listings.new_bodies)
        for key in changed:
            newest, *older = after.by_original[key]
            name, own_name = after.listed(key)[0].name, after.own_name(newest)
            if name != own_name:
                self.summary.shared.append(SharedName(name, own_name, sorted(map(after.own_name, older))))
        return {name: after.own_name(listing) for name, listing in listings.by_name.items()}

    def _load(self, kind: type[Item], listings: list[AnyListing]) -> list[tuple[AnyListing, Item]]:
        """Each listing with its design or map. Another release may have written the same one differently."""
        if not listings:
            return []
        return list(zip(listings, self._store.load(kind, listings), strict=True))
