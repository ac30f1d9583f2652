"""Reading the words of a line, one value at a time."""

import re
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, replace
from typing import Any, NamedTuple, TypeVar, cast

from referee.battle.commands import BaseCommand, Position
from referee.battle.dice import Dice
from referee.errors import IncompleteLine, NotationError
from referee.notation.lexer import MAX_LINE_LENGTH, Word, as_typed, is_dice
from referee.notation.reserved import is_reserved
from referee.notation.results import result_of
from referee.rules.board import LABEL, TERRAINS, Terrain
from referee.rules.design import LOCATIONS, Location
from referee.rules.hexes import FACINGS, Facing
from referee.text import fold, nearest, squeeze

MAX_NAME_LENGTH = 80
MAX_PATH_LENGTH = 1000
MAX_TEXT_LENGTH = MAX_LINE_LENGTH // 2
MAX_TAG_LENGTH = 20
MAX_COUNT = 99  # Hexes, steps, turns, levels and modifiers.
MAX_NUMBER = 999
MAX_ENTRY = 10**6

_TAG = re.compile(r"[^\W\d_][\w-]*")
_NUMBER = re.compile(r"[+\-−–]?[0-9]+")
_POSITION = re.compile(r"([a-z]?[0-9]{4,6})([a-z]{0,2})")
_WEAPON_NUMBER = re.compile(r"[(\[#]?[0-9]+[)\].,;]?")
_WEAPON_RANGE = re.compile(r"([0-9]{1,2})(?:[-–]([0-9]{1,2}))?")
WEAPON_NUMBERS = re.compile(rf"{_WEAPON_RANGE.pattern}(?:[,+]{_WEAPON_RANGE.pattern})*,?")
Key = TypeVar("Key", bound=str)


class Option(NamedTuple):
    """What follows an option's keyword: the field of the command that it fills, and how to read it."""

    field: str
    read: Callable[["Reader"], Any]
    repeats: bool = False  # Then `read` gives a tuple, and the tuples are joined.


Options = Mapping[str, Option]


def read_position(text: str, spellings: Mapping[str, str]) -> Position | None:
    """The position in a word such as `0507` or `0507ne`; None if it is no position."""
    match = _POSITION.fullmatch(fold(text))
    if not match or not LABEL.fullmatch(match[1].upper()):
        return None
    facing = spellings.get(match[2])
    if match[2] and facing not in FACINGS:
        return None
    return Position(match[1].upper(), cast(Facing | None, facing))


@dataclass
class Reader:
    """The words of a line that are still to be read. It is true while there are any.

    A method that is named after a value takes that value's words. It raises IncompleteLine if the line has
    ended, and NotationError if the next word does not fit. Its `what` names the value in that message, as
    a key of `i18n.messages.notation.EXPECTED`.
    """

    words: list[Word]
    spellings: Mapping[str, str]  # From each folded spelling to its keyword.
    resolve_tag: Callable[[str], str]  # From a tag as typed to the tag meant.
    # Parses a line inside this one, in the battle as it stood before that entry (None: as it stands).
    parse_inner: Callable[[list[Word], int | None], BaseCommand]
    is_tag: Callable[[str], bool]  # Whether this may be a 'Mech's whole tag.

    def __bool__(self) -> bool:
        return bool(self.words)

    def over(self, words: list[Word]) -> "Reader":
        """A reader of other words of the same line."""
        return replace(self, words=list(words))

    # Keywords

    def key_of(self, word: Word) -> str | None:
        """The English keyword that the word spells, or else the word folded. None if it is quoted."""
        if word.quoted:
            return None
        folded = fold(word.text)
        return self.spellings.get(folded, folded)

    @property
    def key(self) -> str | None:
        """`key_of` the next word; None at the end of the line."""
        return self.key_of(self.words[0]) if self.words else None

    def accept(self, *keys: Key) -> Key | None:
        """Take the next word if it is one of these keywords, and say which."""
        key = self.key
        if key not in keys:
            return None
        self.words.pop(0)
        return key

    def one_of(self, keys: Collection[Key]) -> Key:
        """Take the next word, which must be one of these keywords."""
        found = self.accept(*keys)
        if found is None:
            word = self._shown()
            code = "expected_one_of" if word else "missing_one_of"
            raise NotationError(code, word=word, choices=", ".join(keys))
        return found

    def switch(self) -> bool:
        """`on` or `off`; neither means on."""
        return self.accept("on", "off") != "off"

    def location(self) -> Location:
        """A location of any layout. Whether the 'Mech has it is for the rules to say."""
        return self.one_of(LOCATIONS)

    def terrain(self) -> Terrain:
        return self.one_of(TERRAINS)

    # Names and text

    def word(self, what: str) -> str:
        """Any one word."""
        if not self.words or not self.words[0].text.strip():
            raise IncompleteLine("missing", what=what)
        if not self.words[0].quoted and self.words[0].text[0] in '"“„”«':
            raise NotationError("open_quote")
        return self.words.pop(0).text

    def matching(self, pattern: str, what: str) -> str:
        """A word, in lower case, that matches the regular expression."""
        if not self.words or not re.fullmatch(pattern, self.words[0].text.lower()):
            raise self.expected(what)
        return self.words.pop(0).text.lower()

    def at_reserved(self, keys: Collection[str]) -> bool:
        """Whether the next word is one of these keywords and is reserved, so that it cannot be a name."""
        return self.key in keys and is_reserved(self.words[0].text)

    def name(self, what: str = "name", until: Collection[str] = (), longest: int = MAX_NAME_LENGTH) -> str:
        """All the words up to the end of the line, or up to one of the keywords in `until`.

        A keyword that is not reserved ends the name only after a closing quote.
        """
        parts = []
        while True:
            closed = bool(self.words) and self.words[0].quoted
            parts.append(self.word(what))
            if not self.words or self.at_reserved(until) or (closed and self.key in until):
                break
        name = " ".join(parts).strip()
        if len(name) > longest:
            raise NotationError("name_too_long", limit=longest)
        return name

    def text(self) -> str:
        """The rest of the line, as it was typed."""
        words, self.words = self.words, []
        text = (words[0].text if len(words) == 1 else as_typed(words)).strip()
        if not text:
            raise IncompleteLine("missing", what="text")
        if len(text) > MAX_TEXT_LENGTH:
            raise NotationError("line_too_long", limit=MAX_TEXT_LENGTH)
        return text

    def whole_tag(self) -> str:
        """A tag as it was typed: for a new 'Mech, or one of the roster."""
        if self.words:
            text = self.words[0].text
            if not _TAG.fullmatch(text) or self.spellings.get(fold(text)) in ("rest", "all"):
                raise NotationError("bad_tag", word=self._shown())
        tag = self.word("tag")
        if len(tag) > MAX_TAG_LENGTH:
            raise NotationError("name_too_long", limit=MAX_TAG_LENGTH)
        return tag

    def tag(self) -> str:
        """The tag of a 'Mech in the battle. At the prompt, its start will do."""
        return self.resolve_tag(self.whole_tag())

    def weapon(self) -> str:
        """A weapon's number or name, perhaps with `:mode`. Whether there is one is for the rules to say."""
        text = self.word("weapon")
        name, colon, mode = text.partition(":")
        if not squeeze(name) or len(text) > MAX_NAME_LENGTH:
            raise NotationError("expected", what="weapon", word=text[:MAX_NAME_LENGTH])
        if squeeze(name).isdigit() and not _WEAPON_NUMBER.fullmatch(name):
            raise NotationError("expected", what="weapon", word=text)
        return squeeze(name) + colon + squeeze(self.spellings.get(fold(mode), mode))

    def weapons(self) -> list[str]:
        """One word that names a weapon, or several by number: `1-7`, `1,3` or `2+4-6`."""
        numbers, colon, mode = self.words[0].text.partition(":") if self.words else ("", "", "")
        if not WEAPON_NUMBERS.fullmatch(numbers):
            return [self.weapon()]
        word = self.words.pop(0)
        found: list[int] = []
        for first, last in _WEAPON_RANGE.findall(numbers):
            if int(last or first) < int(first):
                raise NotationError("expected", what="weapon", word=word.text)
            found += range(int(first), int(last or first) + 1)
        return [self.over([Word(f"{number}{colon}{mode}")]).weapon() for number in found]

    # Numbers

    def at_number(self) -> bool:
        """Whether the next word is a whole number."""
        return bool(self.words) and bool(_NUMBER.fullmatch(self.words[0].text))

    def number(self, least: int = 0, most: int = MAX_NUMBER) -> int:
        if not self.at_number():
            raise self.expected("number")
        text = self.words.pop(0).text.replace("−", "-").replace("–", "-")
        if len(text) > 20 or not least <= int(text) <= most:
            raise NotationError("out_of_bounds", word=text[:20], least=least, most=most)
        return int(text)

    def at_sign(self) -> bool:
        """Whether the next word is a number with a sign."""
        return self.at_number() and not self.words[0].text.isdigit()

    def value_or_change(self, most: int = MAX_NUMBER) -> tuple[int, bool]:
        """A number, and whether it has a sign, which makes it a change."""
        if self.at_sign():
            return self.number(-most, most), True
        return self.number(0, most), False

    def unsigned(self, most: int) -> int:
        """A number that replaces another. With a sign it would look like a change, and is refused."""
        if self.at_sign() and self.words[0].text.startswith("+"):
            raise NotationError("no_sign", word=self._shown())
        return self.number(0, most)

    def count(self) -> int:
        """A number of hexes, turns or levels."""
        return self.number(0, MAX_COUNT)

    def result_in(self, word: Word) -> str | None:
        """The result that the word gives in place of dice, if it gives one. A comma may follow it."""
        return result_of(self.key_of(replace(word, text=word.text.removesuffix(","))))

    def at_dice(self) -> bool:
        """Whether a roll comes next, as dice or as a result."""
        return bool(self.words) and (is_dice(self.words[0]) or bool(self.result_in(self.words[0])))

    def dice(self) -> tuple[Dice, ...]:
        """All the rolls that come next, as dice or as results; there may be none."""
        rolls = []
        while self.at_dice():
            word = self.words.pop(0)
            if result := self.result_in(word):
                if result == "slot":
                    result += f" {int(self.matching('[0-9]{1,2},?', 'number').rstrip(','))}"
                rolls.append(Dice(None, result=result))
            else:
                faces = tuple(map(int, word.text.rstrip(",").split("+")))
                rolls.append(Dice(sum(faces), faces if len(faces) > 1 else ()))
        return tuple(rolls)

    def only_dice(self) -> tuple[Dice, ...]:
        """The rest of the line, as rolls."""
        dice = self.dice()
        if self.words:
            raise self.expected("dice")
        return dice

    def position(self) -> Position:
        """A hex, and a facing if one is joined to it or follows it."""
        position = read_position(self.words[0].text, self.spellings) if self.words else None
        if position is None:
            raise self.expected("hex")
        self.words.pop(0)
        if position.facing:
            return position
        return Position(position.hex, self.accept(*FACINGS))

    # The rest of the line

    def options(self, options: Options, bare_number: Option | None = None) -> dict[str, Any]:
        """The rest of the line, as options in any order. Gives their values by field.

        `bare_number` reads one number that has no keyword before it.
        """
        values: dict[str, Any] = {}
        while self.words:
            if bare_number and bare_number.field not in values and self.at_number():
                values[bare_number.field] = bare_number.read(self)
                continue
            key = self.accept(*options)
            if key is None:
                word = self._shown()
                raise NotationError(
                    "unknown_option", word=word, guess=nearest(word, options), choices=", ".join(options)
                )
            option = options[key]
            if option.field not in values:
                values[option.field] = option.read(self)
            elif option.repeats:
                values[option.field] += option.read(self)
            else:
                raise NotationError("said_twice", word=key)
        return values

    def end(self) -> None:
        """Raise NotationError if any word is left."""
        if self.words:
            raise NotationError("extra_word", word=self._shown())

    def expected(self, what: str) -> NotationError:
        """The error to raise when the next word is missing, or is not `what`."""
        if not self.words:
            return IncompleteLine("missing", what=what)
        return NotationError("expected", what=what, word=self._shown())

    def _shown(self) -> str:
        """The next word, cut to fit in a message."""
        return self.words[0].text[:MAX_NAME_LENGTH] if self.words else ""
