"""The designs and maps that can be named: those bundled, and those the user has imported."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from functools import cache, cached_property
from pathlib import Path

from referee.errors import FileError, Refusal
from referee.formats.catalogue_store import CatalogueStore
from referee.formats.files import ending, read_design, read_mapsheet
from referee.formats.listing import Entry, Finder, Listing, entry_for
from referee.formats.textfile import locate, tidy
from referee.rules.board import Mapsheet
from referee.rules.design import Design
from referee.text import fold, nearest, squeeze

__all__ = ["Catalogue", "Imported", "Listing"]

_CANDIDATES_SHOWN = 8
_SIZE_PREFIX = re.compile(r"^[0-9]+ ?[a-z] ?[0-9]+[ -]+", re.IGNORECASE)  # As in "16x17 Grassland 1".


@dataclass(frozen=True)
class Imported:
    added: list[str] = field(default_factory=list)
    unchanged: list[str] = field(default_factory=list)
    skipped: list[Refusal] = field(default_factory=list)


@cache
def _bundled() -> dict[str, Design]:
    designs = map(read_design, sorted((Path(__file__).parent / "data" / "designs").glob("*.toml")))
    return {design.name: design for design in designs}


@cache
def _bundled_entries() -> list[Entry]:
    return [entry_for(design) for design in _bundled().values()]


@cache
def _short_names() -> dict[str, Design]:
    """Every way to name a bundled design. No import is given one of these names."""
    return {
        squeeze(name): _bundled()[entry.original]
        for entry in _bundled_entries()
        for name in (entry.original, entry.model, entry.chassis)
    }


class Catalogue:
    def __init__(self, folder: Path | None = None) -> None:
        self._folder = folder
        self._stamp: tuple[int, int] | None = None
        self._entries: list[Entry] = []
        self._finder: Finder | None = None
        self._by_name: dict[str, list[Entry]] = {}

    @cached_property
    def _store(self) -> CatalogueStore:
        import platformdirs

        return CatalogueStore((self._folder or platformdirs.user_data_path("referee")) / "catalogue.sqlite")

    def design(self, name: str, base: Path) -> Design:
        """By full name, model or chassis, or from a file."""
        if ending(name.strip()) in (".toml", ".mtf"):
            return read_design(locate(name.strip(), base))
        name = tidy(name)
        if design := _short_names().get(squeeze(name)):
            return design
        entries = self._imported()
        found = self._in_full(name) or [
            entry for entry in entries if _among(name, (entry.model, *entry.chassis_names()))
        ]
        # Of several versions, a short name means the first.
        firsts = {entry.original: entry.listing.name for entry in reversed(found)}
        if len(firsts) == 1:
            return self._store.load(Design, found[0].listing.name)
        if found:
            raise _ambiguous("design_ambiguous", name, list(firsts.values()))
        spellings = {
            spelling: entry.listing.name
            for entry in reversed([*_bundled_entries(), *entries])
            for spelling in (entry.listing.name, entry.model)
            if spelling
        }
        matches = self.search(name, limit=1) if name else []
        guess = matches[0].name if matches else spellings.get(nearest(name, reversed(spellings)))
        if guess:
            raise FileError("design_misspelt", name=name, guess=guess)
        raise FileError("design_unknown", name=name)

    def bundled(self, name: str) -> Design | None:
        return _bundled().get(name)

    def named(self, name: str) -> Design | None:
        """By full name only, as a force file gives it."""
        design = _short_names().get(squeeze(name))
        if design and squeeze(design.name) == squeeze(name):
            return design
        found = self._in_full(name)
        return self._store.load(Design, found[0].listing.name) if found else None

    def search(
        self,
        query: str = "",
        tons: tuple[int, int] | None = None,
        level: int | None = None,
        limit: int | None = None,
    ) -> list[Listing]:
        """Best first. While there is `trouble`, only the bundled designs."""
        if self.trouble():
            finder = Finder(_bundled_entries())
        else:
            finder = self._finder = self._finder or Finder([*_bundled_entries(), *self._entries])
        return [
            listing
            for listing in finder.find(query)
            if (tons is None or tons[0] <= listing.tons <= tons[1])
            and (level is None or listing.level <= level)
        ][:limit]

    def trouble(self) -> Refusal | None:
        """Why what was imported cannot be read, if it cannot."""
        try:
            self._imported()
        except Refusal as refusal:
            return refusal
        return None

    def mapsheet(self, name: str, base: Path) -> Mapsheet:
        """An imported map, with or without the size that its name starts with, or a file."""
        if ending(name.strip()) == ".board":
            return read_mapsheet(locate(name.strip(), base))
        name = tidy(name)
        maps = self._store.maps()
        spellings = {each: (each, _SIZE_PREFIX.sub("", each)) for each in maps}
        found = [each for each in maps if fold(each) == fold(name)] or [
            each for each in maps if _among(name, spellings[each])
        ]
        if len(found) == 1:
            return self._store.load(Mapsheet, found[0])
        if found:
            raise _ambiguous("map_ambiguous", name, found)
        close = nearest(name, (spelling for both in spellings.values() for spelling in both))
        if guess := next((each for each in maps if close and close in spellings[each]), None):
            raise FileError("map_misspelt", name=name, guess=guess)
        raise FileError("map_unknown", name=name)

    def maps(self) -> list[str]:
        """Empty while there is `trouble`."""
        try:
            return self._store.maps()
        except Refusal:
            return []

    def add(self, paths: Sequence[Path], progress: Callable[[int, int], None] | None = None) -> Imported:
        """Import files, folders and zips. `progress` is told how many files are done, of how many."""
        from referee.formats.sources import read_all

        imported = Imported()
        total, outcomes = read_all(paths)
        with self._store.adding(reserved=lambda name: squeeze(name) in _short_names()) as keep:
            for done, outcome in enumerate(outcomes, 1):
                if isinstance(outcome, Refusal):
                    imported.skipped.append(outcome)
                elif outcome == self.bundled(outcome.name):
                    imported.unchanged.append(outcome.name)
                else:
                    name, new = keep(outcome)
                    (imported.added if new else imported.unchanged).append(name)
                if progress:
                    progress(done, total)
        self._stamp = None  # File times can be too coarse to show the change.
        return imported

    def _imported(self) -> list[Entry]:
        """Read again if the file has changed: an import may run in another terminal."""
        stamp = self._store.stamp()
        if stamp != self._stamp:
            self._entries = sorted(self._store.entries(), key=lambda entry: fold(entry.original))
            self._stamp, self._finder, self._by_name = stamp, None, {}
        return self._entries

    def _in_full(self, name: str) -> list[Entry]:
        entries = self._imported()
        if not self._by_name:
            for entry in entries:
                for key in {squeeze(spelling) for spelling in (entry.listing.name, *entry.full_names())}:
                    self._by_name.setdefault(key, []).append(entry)
        alike = self._by_name.get(squeeze(name), [])
        return [entry for entry in alike if fold(entry.listing.name) == fold(name)] or alike


def _among(name: str, spellings: Iterable[str]) -> bool:
    key = squeeze(name)
    return bool(key) and any(squeeze(spelling) == key for spelling in spellings)


def _ambiguous(code: str, name: str, candidates: list[str]) -> Refusal:
    shown = sorted(candidates)[:_CANDIDATES_SHOWN] + ["…"] * (len(candidates) > _CANDIDATES_SHOWN)
    return FileError(code, name=name, count=len(candidates), candidates=", ".join(shown))
