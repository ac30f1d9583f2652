"""Finding designs in the catalogue as the user types."""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence

from referee.store.listings import DesignListing
from referee.text import fold

_WORD = re.compile(r"[^\W_]+")
_WHOLE, _START, _INSIDE, _TYPO = 0, 1, 3, 3  # What each kind of match costs; a typo adds its size.


def _words(text: str) -> list[str]:
    return _WORD.findall(fold(text).replace("'", ""))


def _run_together(text: str) -> str:
    return "".join(_words(text))


class SearchIndex:
    """The words of each design's name. Of equally good matches, the earlier listing comes first.

    `aliases` gives, by a listing's name, another name that finds it. A match among the `extras` comes after
    all the other matches that are not loose.
    """

    def __init__(
        self,
        listings: Sequence[DesignListing],
        aliases: Mapping[str, str],
        extras: Sequence[DesignListing] = (),
    ) -> None:
        self._listings = [*listings, *extras]
        self._first_extra = len(listings)
        self._names: list[str] = []  # Each listing's words, run together.
        self._by_word: dict[str, list[int]] = defaultdict(list)  # The listings that have each word.
        self._name_words: set[str] = set()  # Without the names that are run together.
        chassis_words: dict[str, list[str]] = {}  # Many designs share a chassis.
        for number, listing in enumerate(self._listings):
            words = _words(listing.name)
            name, chassis = "".join(words), listing.chassis
            self._names.append(name)
            if listing.name in aliases:
                words += _words(aliases[listing.name])
            self._name_words.update(words)
            if chassis not in chassis_words:
                chassis_words[chassis] = [_run_together(each) for each in listing.chassis_names()]
            for word in (*words, name, _run_together(listing.model), *chassis_words[chassis]):
                self._by_word[word].append(number)
        self._chassis = {word for words in chassis_words.values() for word in words}
        self._spellable = [word for word in self._name_words | self._chassis if word.isalpha()]

    def find(self, query: str) -> list[DesignListing]:
        """The listings that match every word of the query, best first."""
        words = _words(query[:200])
        if not words:
            return []
        costs = self._costs(words[0])
        for word in words[1:]:
            more = self._costs(word)
            costs = {number: cost + more[number] for number, cost in costs.items() if number in more}
        joined = "".join(words)
        if len(words) > 1:  # `battle master`, `hbk 4 g`
            costs = self._costs(joined, loosely=False) | costs

        def rank(number: int) -> tuple[int, ...]:
            name, cost = self._names[number], costs[number]
            loose, extra = cost >= _INSIDE, number >= self._first_extra
            return name != joined, loose, extra, not name.startswith(joined), cost, number

        return [self._listings[number] for number in sorted(costs, key=rank)]

    def _costs(self, typed: str, loosely: bool = True) -> dict[int, int]:
        """The listings that one word matches, each with the cost of its match."""
        words = {
            word: _WHOLE if word == typed else _START for word in self._by_word if word.startswith(typed)
        }
        if loosely and len(typed) >= 3:
            starts_a_word = any(word in self._name_words or word in self._chassis for word in words)
            typos = {} if starts_a_word else self._typos(typed)
            words = typos | {word: _INSIDE for word in self._name_words if typed in word} | words
        costs: dict[int, int] = {}
        for word, cost in sorted(words.items(), key=lambda pair: -pair[1]):
            for number in self._by_word[word]:
                costs[number] = cost
        return costs

    def _typos(self, typed: str) -> dict[str, int]:
        """The words that begin nearest to a mistyped one. In a model number, a typo is another model."""
        if len(typed) < 4 or not typed.isalpha():
            return {}
        from rapidfuzz.distance import OSA

        size = len(typed)
        # Dropping a letter from four would leave too little to go by.
        lengths = (size, size + 1) if size == 4 else (size - 1, size, size + 1)
        typos = {
            word: min(OSA.distance(typed, word[:length]) for length in lengths) for word in self._spellable
        }
        least = min(typos.values(), default=0)
        allowed = min(least, 1 if size < 7 else 2)
        return {word: _TYPO + typo for word, typo in typos.items() if typo <= allowed}
