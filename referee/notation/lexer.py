"""Cutting a line into words, and reading the kinds of word that the notation has."""

import re
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass
from typing import Any, TypeVar, cast

from referee.battle.commands import Position
from referee.battle.dice import Dice
from referee.errors import IncompleteLine, NotationError, Refusal
from referee.notation.keywords import keyword
from referee.notation.reserved import is_reserved
from referee.rules.board import LABEL, TERRAINS, Terrain
from referee.rules.design import LOCATIONS, Location
from referee.rules.hexes import FACINGS, Facing
from referee.text import clean, fold, nearest

MAX_LINE_LENGTH = 2000  # Not counting a `copy`.
MAX_NAME_LENGTH = 80
MAX_TAG_LENGTH = 20
MAX_NUMBER = 999

_TOKEN = re.compile(
    r"""(?P<comment>\#.*)
    | "(?P<plain>(?:[^"]|"")*)"
    | [“„”](?P<curly>[^”“"]*)[”“"] | «(?P<french>[^»]*)» | ['‘](?P<single>\S.*?)['’](?=\s|$)
    | (?P<bare>\S+)""",
    re.VERBOSE,
)
_TAG = re.compile(r"[^\W\d_][\w-]*")
_DICE = re.compile(r"[0-9]{1,3}(\+[0-9]{1,3})*,?")
_SPOT = re.compile(r"([a-z]?[0-9]{4,6})([a-z]{0,2})")
_COPY = re.compile(r"( cop(?:y|ie) +)([A-Za-z0-9_=-]{100,})(?!\S)", re.IGNORECASE)
Key = TypeVar("Key", bound=str)


@dataclass(frozen=True)
class Word:
    text: str
    quoted: bool = False
    raw: str = ""  # As typed, with the spaces before it.

    @property
    def key(self) -> str | None:
        return None if self.quoted else keyword(self.text)


def split(line: str) -> list[Word]:
    line = clean(line)
    if len(line) <= MAX_LINE_LENGTH:
        return _split(line)
    copy = _COPY.search(line)
    if copy is None or len(line) - len(copy[2]) > MAX_LINE_LENGTH:
        raise NotationError("line_too_long", limit=MAX_LINE_LENGTH)
    return [*_split(line[: copy.start(2)]), Word(copy[2], True, f" {copy[2]}"), *_split(line[copy.end() :])]


def _split(line: str) -> list[Word]:
    words, end = [], 0
    for match in _TOKEN.finditer(line):
        if match["comment"]:
            break
        text = match[match.lastgroup or 0]
        text = text.replace('""', '"') if match.lastgroup == "plain" else text
        text = text.strip() if match.lastgroup == "french" else text
        words.append(Word(text, match.lastgroup != "bare", line[end : match.end()]))
        end = match.end()
    return words


def quote(text: str) -> str:
    """A name as one word that reads back the same."""
    plain = re.fullmatch(r"[^\s\"“„”«'‘#]\S*(?<!!)", text) and not is_reserved(text)
    return text if plain else '"' + text.replace('"', '""') + '"'


def is_dice(word: Word) -> bool:
    return not word.quoted and bool(_DICE.fullmatch(word.text))


def read_position(text: str) -> Position | None:
    """`0507` or `0507ne`."""
    match = _SPOT.fullmatch(fold(text))
    facing = keyword(match[2]) if match and match[2] else None
    if not match or not LABEL.fullmatch(match[1].upper()) or (match[2] and facing not in FACINGS):
        return None
    return Position(match[1].upper(), cast(Facing | None, facing))


Option = tuple[str, Callable[["Words"], Any]]  # The field that it fills, and how to read its value.


class Words:
    """The words of a line that have yet to be read."""

    def __init__(self, words: list[Word], resolve: Callable[[str], str] = str) -> None:
        self.left = list(words)
        self.resolve = resolve  # From a tag as typed to the tag meant.

    def __bool__(self) -> bool:
        return bool(self.left)

    @property
    def key(self) -> str | None:
        return self.left[0].key if self.left else None

    def expected(self, what: str) -> Refusal:
        if not self.left:
            return IncompleteLine("missing", what=what)
        return NotationError("expected", what=what, word=self.left[0].text[:MAX_NAME_LENGTH])

    def accept(self, *keys: Key) -> Key | None:
        found = next((key for key in keys if key == self.key), None)
        if found:
            self.left.pop(0)
        return found

    def one_of(self, keys: Collection[Key]) -> Key:
        found = self.accept(*keys)
        if found is None:
            word = self.left[0].text[:MAX_NAME_LENGTH] if self.left else ""
            raise NotationError(
                "expected_one_of" if word else "missing_one_of", word=word, choices=", ".join(keys)
            )
        return found

    def word(self, what: str) -> str:
        if not self.left or not self.left[0].text.strip():
            raise IncompleteLine("missing", what=what)
        if not self.left[0].quoted and self.left[0].text[0] in '"“„”«':
            raise NotationError("open_quote")
        return self.left.pop(0).text

    def name(self, what: str = "name", until: Collection[str] = (), longest: int = MAX_NAME_LENGTH) -> str:
        """A quoted name, or all the words up to the next option."""
        parts = [self.word(what)]
        while self.left and self.key not in until:
            parts.append(self.word(what))
        name = " ".join(parts).strip()
        if len(name) > longest:
            raise NotationError("name_too_long", limit=longest)
        return name

    def text(self) -> str:
        """The rest of the line, as it was typed."""
        words, self.left = self.left, []
        return (words[0].text if len(words) == 1 else "".join(word.raw for word in words)).strip()

    def new_tag(self) -> str:
        if self.left and (
            not _TAG.fullmatch(self.left[0].text) or keyword(self.left[0].text) in ("rest", "all")
        ):
            raise NotationError("bad_tag", word=self.left[0].text[:MAX_NAME_LENGTH])
        tag = self.word("tag")
        if len(tag) > MAX_TAG_LENGTH:
            raise NotationError("name_too_long", limit=MAX_TAG_LENGTH)
        return tag

    def tag(self) -> str:
        return self.resolve(self.new_tag())

    def at_number(self) -> bool:
        return bool(self.left) and bool(re.fullmatch(r"[+\-−–]?[0-9]+", self.left[0].text))

    def number(self, least: int = 0, most: int = MAX_NUMBER) -> int:
        if not self.at_number():
            raise self.expected("number")
        text = self.left.pop(0).text.replace("−", "-").replace("–", "-")
        if len(text) > 20 or not least <= int(text) <= most:
            raise NotationError("out_of_bounds", word=text[:20], least=least, most=most)
        return int(text)

    def dice(self) -> tuple[Dice, ...]:
        rolls = []
        while self.left and is_dice(self.left[0]):
            faces = tuple(map(int, self.left.pop(0).text.rstrip(",").split("+")))
            rolls.append(Dice(sum(faces), faces if len(faces) > 1 else ()))
        return tuple(rolls)

    def spot(self) -> Position:
        spot = read_position(self.left[0].text) if self.left else None
        if spot is None:
            raise self.expected("hex")
        self.left.pop(0)
        return spot if spot.facing else Position(spot.hex, self.accept(*FACINGS))

    def matching(self, pattern: str, what: str) -> str:
        """The next word, in lower case, which must match the regular expression."""
        if not self.left or not re.fullmatch(pattern, self.left[0].text.lower()):
            raise self.expected(what)
        return self.left.pop(0).text.lower()

    def location(self) -> Location:
        return self.one_of(LOCATIONS)

    def terrain(self) -> Terrain:
        return self.one_of(TERRAINS)

    def switch(self) -> bool:
        """`on` or `off`; nothing means on."""
        return self.accept("on", "off") != "off"

    def options(
        self, options: Mapping[str, Option], repeated: Collection[str] = (), count: Option | None = None
    ) -> dict[str, Any]:
        """The rest of the line, as options in any order. Repeated ones give tuples, which are joined.

        `count` reads one number that has no keyword before it.
        """
        values: dict[str, Any] = {}
        while self.left:
            if count and count[0] not in values and self.at_number():
                values[count[0]] = count[1](self)
                continue
            key = self.key or ""
            if key not in options:
                word = self.left[0].text[:MAX_NAME_LENGTH]
                raise NotationError(
                    "unknown_option", word=word, guess=nearest(word, options), choices=", ".join(options)
                )
            self.left.pop(0)
            name, read = options[key]
            if name in values and key not in repeated:
                raise NotationError("said_twice", word=key)
            values[name] = values[name] + read(self) if name in values else read(self)
        return values

    def end(self) -> None:
        if self.left:
            raise NotationError("extra_word", word=self.left[0].text[:MAX_NAME_LENGTH])
