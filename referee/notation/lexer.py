"""Splitting a line into words, and quoting a name so that it is one word."""

import re
from dataclasses import dataclass

from referee.errors import NotationError
from referee.notation.reserved import is_reserved
from referee.text import clean

MAX_LINE_LENGTH = 2000  # Not counting a `copy`.

_TOKEN = re.compile(
    r"""(?P<comment>\#.*)
    | "(?P<plain>(?:[^"]|"")*)"
    | [“„”](?P<curly>[^”“"]*)[”“"] | «(?P<french>[^»]*)» | ['‘](?P<single>\S.*?)['’](?=\s|$)
    | (?P<bare>\S+)""",
    re.VERBOSE,
)
_NEEDS_NO_QUOTES = re.compile(r"[^\s\"“„”«'‘#]\S*(?<!!)")
_DICE = re.compile(r"[0-9]{1,3}(\+[0-9]{1,3})*,?")
_COPY = re.compile(r"( cop(?:y|ie) +)([A-Za-z0-9_=-]{100,})(?!\S)", re.IGNORECASE)


@dataclass(frozen=True)
class Word:
    """One word of a line. A quoted word may contain spaces, and is never a keyword."""

    text: str
    quoted: bool = False
    raw: str = ""  # As typed, with the spaces before it.


def split(line: str) -> list[Word]:
    """The words of a line, without its comment. Raises NotationError if the line is too long."""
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
        if match.lastgroup == "plain":
            text = text.replace('""', '"')
        elif match.lastgroup == "french":
            text = text.strip()
        words.append(Word(text, match.lastgroup != "bare", line[end : match.end()]))
        end = match.end()
    return words


def as_typed(words: list[Word]) -> str:
    """The text that these words were split from."""
    return "".join(word.raw for word in words)


def without_ruling_mark(words: list[Word]) -> list[Word]:
    """The words without the closing `!`, which may stand alone or be joined to the last word."""
    if not words or words[-1].quoted or not words[-1].text.endswith("!"):
        return words
    *others, last = words
    if last.text == "!":
        return others
    return [*others, Word(last.text[:-1])]


def is_dice(word: Word) -> bool:
    """Whether the word has the form of a roll: `8` or `3+5`."""
    return not word.quoted and bool(_DICE.fullmatch(word.text))


def quote(name: str) -> str:
    """A name as one word that reads back the same: in quotes, if it needs them."""
    if _NEEDS_NO_QUOTES.fullmatch(name) and not is_reserved(name):
        return name
    return in_quotes(name)


def in_quotes(text: str) -> str:
    return '"' + text.replace('"', '""') + '"'


def quote_text(text: str) -> str:
    """Free text for the end of a line: as it is, unless it would read back differently."""
    words = split(text)
    if as_typed(words) != text or (len(words) == 1 and words[0].quoted):
        return in_quotes(text)
    return text
