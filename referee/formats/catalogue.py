"""The designs and maps that can be named: those bundled, and those the user has imported."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from referee.errors import FileError
from referee.formats.bundled import bundled_designs, bundled_listings, find_bundled
from referee.formats.files import ending, read_design, read_mapsheet
from referee.formats.search import SearchIndex
from referee.formats.textfile import locate, tidy
from referee.rules.board import Mapsheet
from referee.rules.design import Design
from referee.store.listings import DesignListing, Listing
from referee.text import fold, nearest, squeeze

# These two import SQLModel, which is slow: they are loaded only once there is a catalogue file.
if TYPE_CHECKING:
    from referee.formats.importer import ImportSummary
    from referee.store.catalogue_store import CatalogueStore

_CANDIDATES_SHOWN = 8
_SIZE_PREFIX = re.compile(r"^[0-9]+ ?[a-z] ?[0-9]+[ -]+", re.IGNORECASE)  # As in "16x17 Grassland 1".


class Catalogue:
    """The catalogue in a folder, by default the user's data folder.

    A method that needs what was imported raises FileError if that cannot be read.
    """

    def __init__(self, folder: Path | None = None) -> None:
        self._folder = folder
        self._stamp: tuple[int, int] | None = None
        self._contents = _Contents(None)

    def design(self, name: str, base: Path) -> Design:
        """By full name, model or chassis, or from a file in `base`. Raises FileError unless just one fits."""
        if ending(name.strip()) in (".toml", ".mtf"):
            return read_design(locate(name.strip(), base))
        name = tidy(name)
        if design := find_bundled(name):
            return design
        contents = self._current()
        found = contents.with_full_name(name) or [
            listing for listing in contents.designs if _among(name, (listing.model, *listing.chassis_names()))
        ]
        # Of several versions, a short name means the first.
        firsts = {listing.original: listing.name for listing in reversed(found)}
        if len(firsts) == 1:
            return contents.load_designs(found[:1])[0]
        if found:
            raise _ambiguous("design_ambiguous", name, list(firsts.values()))
        if guess := self._guess_design(name):
            raise FileError("design_misspelt", name=name, guess=guess)
        raise FileError("design_unknown", name=name)

    def designs(self, listings: Sequence[DesignListing]) -> list[Design]:
        """The design of each listing that `search` gave."""
        imported = [listing for listing in listings if listing.digest]
        by_name = bundled_designs() | {
            design.name: design for design in self._contents.load_designs(imported)
        }
        return [by_name[listing.name] for listing in listings]

    def bundled(self, name: str) -> Design | None:
        """The bundled design with exactly this name."""
        return bundled_designs().get(name)

    def named(self, name: str) -> Design | None:
        """By full name only, as a force file gives it."""
        design = find_bundled(name)
        if design and squeeze(design.name) == squeeze(name):
            return design
        contents = self._current()
        found = contents.with_full_name(name)
        return contents.load_designs(found[:1])[0] if found else None

    def search(
        self,
        query: str = "",
        tons: tuple[int, int] | None = None,
        level: int | None = None,
        limit: int | None = None,
    ) -> list[DesignListing]:
        """Best first. While there is an `error`, only the bundled designs are searched."""
        contents = _Contents(None) if self.error() else self._contents
        if query.strip():
            found = contents.index.find(query)
        else:
            found = sorted([*bundled_listings(), *contents.designs], key=lambda listing: fold(listing.name))
        if tons is not None:
            found = [listing for listing in found if tons[0] <= listing.tons <= tons[1]]
        if level is not None:
            found = [listing for listing in found if listing.level <= level]
        return found[:limit]

    def error(self) -> FileError | None:
        """Why what was imported cannot be read, if it cannot."""
        try:
            self._current()
        except FileError as error:
            return error
        return None

    def mapsheet(self, name: str, base: Path) -> Mapsheet:
        """An imported map, with or without the size that its name starts with, or a file in `base`.

        Raises FileError unless just one fits.
        """
        if ending(name.strip()) == ".board":
            return read_mapsheet(locate(name.strip(), base))
        name = tidy(name)
        contents = self._current()
        spellings = {each: (each, _SIZE_PREFIX.sub("", each)) for each in contents.maps}
        found = [each for each in spellings if fold(each) == fold(name)] or [
            each for each in spellings if _among(name, spellings[each])
        ]
        if len(found) == 1:
            return contents.load_map(found[0])
        if found:
            raise _ambiguous("map_ambiguous", name, found)
        closest = nearest(name, (spelling for both in spellings.values() for spelling in both))
        for each, both in spellings.items():
            if closest and closest in both:
                raise FileError("map_misspelt", name=name, guess=each)
        raise FileError("map_unknown", name=name)

    def maps(self) -> list[str]:
        """The names of the imported maps. Empty while there is an `error`."""
        return [] if self.error() else list(self._contents.maps)

    def add(
        self, paths: Sequence[Path], progress: Callable[[int, int], None] | None = None
    ) -> "ImportSummary":
        """Import files, folders and zips. `progress` is told how many files are done, of how many."""
        from referee.formats.importer import import_files

        summary = import_files(self._path, paths, progress)
        self._stamp = None  # File times can be too coarse to show the change.
        return summary

    @cached_property
    def _path(self) -> Path:
        import platformdirs

        return (self._folder or platformdirs.user_data_path("referee")) / "catalogue.sqlite"

    def _current(self) -> "_Contents":
        """Read again if the file has changed: an import may run in another terminal."""
        stamp = _stamp_of(self._path)
        if stamp is None:
            if self._contents.store:
                self._contents = _Contents(None)
        elif stamp != self._stamp:
            from referee.store.catalogue_store import CatalogueStore

            self._contents = _Contents(CatalogueStore(self._path))
        self._stamp = stamp
        return self._contents

    def _guess_design(self, name: str) -> str | None:
        if name and (matches := self.search(name, limit=1)):
            return matches[0].name
        names: dict[str, str] = {}
        for listing in (*bundled_listings(), *self._contents.designs):
            for spelling in filter(None, (listing.model, listing.name)):
                names.setdefault(spelling, listing.name)
        return names.get(nearest(name, names))


class _Contents:
    """The listings of a catalogue file, as they were when it was read. With no store, there are none."""

    def __init__(self, store: "CatalogueStore | None") -> None:
        self.store = store
        self.designs: list[DesignListing] = []
        self.maps: dict[str, Listing] = {}
        if store:
            self.designs = sorted(store.listings(DesignListing), key=lambda listing: fold(listing.original))
            maps = sorted(store.listings(Listing), key=lambda listing: fold(listing.name))
            self.maps = {listing.name: listing for listing in maps}

    @cached_property
    def index(self) -> SearchIndex:
        return SearchIndex([*bundled_listings(), *self.designs])

    def with_full_name(self, name: str) -> list[DesignListing]:
        """The one with exactly this name, or else those with the same letters and digits."""
        alike = self._by_full_name.get(squeeze(name), [])
        return [listing for listing in alike if fold(listing.name) == fold(name)] or alike

    def load_designs(self, listings: Sequence[DesignListing]) -> list[Design]:
        if self.store is None or not listings:
            return []
        designs = self.store.load(Design, listings)
        return [replace(design, name=listing.name) for design, listing in zip(designs, listings, strict=True)]

    def load_map(self, name: str) -> Mapsheet:
        assert self.store is not None
        [mapsheet] = self.store.load(Mapsheet, [self.maps[name]])
        return replace(mapsheet, name=name)

    @cached_property
    def _by_full_name(self) -> dict[str, list[DesignListing]]:
        found: dict[str, list[DesignListing]] = {}
        for listing in self.designs:
            for key in {squeeze(spelling) for spelling in (listing.name, *listing.full_names())}:
                found.setdefault(key, []).append(listing)
        return found


def _stamp_of(path: Path) -> tuple[int, int] | None:
    """A value that changes whenever the file does. None if there is no file, or an empty one."""
    try:
        status = path.stat()
    except (FileNotFoundError, NotADirectoryError):
        return None
    except OSError:
        raise FileError("catalogue_unreadable").at(str(path)) from None
    return (status.st_mtime_ns, status.st_size) if status.st_size else None


def _among(name: str, spellings: Iterable[str]) -> bool:
    key = squeeze(name)
    return bool(key) and any(squeeze(spelling) == key for spelling in spellings)


def _ambiguous(code: str, name: str, candidates: list[str]) -> FileError:
    shown = sorted(candidates)[:_CANDIDATES_SHOWN]
    if len(candidates) > len(shown):
        shown.append("…")
    return FileError(code, name=name, count=len(candidates), candidates=", ".join(shown))
