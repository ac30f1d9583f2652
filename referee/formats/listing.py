"""The catalogue's one-line entries, and finding them as the user types."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from referee.rules.design import Design
from referee.text import fold, squeeze

_WORD = re.compile(r"[^\W_]+")
_WHOLE, _START, _INSIDE, _SLIP = 0, 1, 3, 3  # What each kind of match costs; a slip adds its size.


@dataclass(frozen=True, slots=True)
class Listing:
    name: str
    tons: int
    walk: int
    jump: int
    level: int
    armor: int
    weapons: str


class Entry(NamedTuple):
    listing: Listing
    original: str  # The name in its file, which differs from the listing's if that was taken.
    model: str

    @property
    def chassis(self) -> str:
        return self.original.removesuffix(self.model).strip()

    def chassis_names(self) -> list[str]:
        """A Clan 'Mech answers to both of its names: `Mad Cat (Timber Wolf)`."""
        both = re.fullmatch(r"(.+) \((.+)\)", self.chassis)
        return [self.chassis, *both.groups()] if both else [self.chassis]

    def full_names(self) -> list[str]:
        model = self.model if self.original.endswith(self.model) else ""
        return [f"{chassis} {model}".strip() for chassis in self.chassis_names()]


def entry_for(design: Design, original: str | None = None) -> Entry:
    counts = Counter(mount.weapon.name for mount in design.weapons)
    weapons = ", ".join(f"{count}× {name}" if count > 1 else name for name, count in counts.items())
    armor = sum(design.armor.values())
    listing = Listing(design.name, design.tons, design.walk, design.jump, design.level, armor, weapons)
    return Entry(listing, original or design.name, design.model)


def _words(text: str) -> list[str]:
    return _WORD.findall(fold(text).replace("'", ""))


class Finder:
    """Of equally good matches, the earlier entry comes first."""

    def __init__(self, entries: Sequence[Entry]) -> None:
        self._listings = [entry.listing for entry in entries]
        self._names = ["".join(_words(listing.name)) for listing in self._listings]
        self._holders: dict[str, set[int]] = defaultdict(set)
        self._plain: set[str] = set()
        for number, entry in enumerate(entries):
            words = _words(entry.listing.name)
            self._plain.update(words)
            run_together = (self._names[number], squeeze(entry.model), *map(squeeze, entry.chassis_names()))
            for word in (*words, *run_together):
                self._holders[word].add(number)
        self._chassis = {squeeze(name) for entry in entries for name in entry.chassis_names()}
        self._spellable = [word for word in self._plain | self._chassis if word.isalpha()]

    def find(self, query: str) -> list[Listing]:
        """Every word of the query must match."""
        words = _words(query[:200])
        if not words:
            return [] if query.strip() else sorted(self._listings, key=lambda listing: fold(listing.name))
        costs = self._costs(words[0])
        for word in words[1:]:
            more = self._costs(word)
            costs = {number: cost + more[number] for number, cost in costs.items() if number in more}
        joined = "".join(words)
        if len(words) > 1:  # `battle master`, `hbk 4 g`
            costs = self._costs(joined, loosely=False) | costs

        def rank(number: int) -> tuple[bool, bool, int, int]:
            name = self._names[number]
            return name != joined, not name.startswith(joined), costs[number], number

        return [self._listings[number] for number in sorted(costs, key=rank)]

    def _costs(self, typed: str, loosely: bool = True) -> dict[int, int]:
        """The entries that one word matches, and how well."""
        words = {
            word: _WHOLE if word == typed else _START for word in self._holders if word.startswith(typed)
        }
        if loosely and len(typed) >= 3:
            starts_a_word = any(word in self._plain or word in self._chassis for word in words)
            slips = {} if starts_a_word else self._slips(typed)
            words = slips | {word: _INSIDE for word in self._plain if typed in word} | words
        costs: dict[int, int] = {}
        for word, cost in sorted(words.items(), key=lambda pair: -pair[1]):
            costs |= dict.fromkeys(self._holders[word], cost)
        return costs

    def _slips(self, typed: str) -> dict[str, int]:
        """The words that begin nearest to a mistyped one. In a model number, a slip is another model."""
        if len(typed) < 4 or not typed.isalpha():
            return {}
        from rapidfuzz.distance import OSA

        size = len(typed)
        # Dropping a letter from four would leave too little to go by.
        lengths = (size, size + 1) if size == 4 else (size - 1, size, size + 1)
        slips = {
            word: min(OSA.distance(typed, word[:length]) for length in lengths) for word in self._spellable
        }
        least = min(slips.values(), default=0)
        allowed = min(least, 1 if size < 7 else 2)
        return {word: _SLIP + slip for word, slip in slips.items() if slip <= allowed}
