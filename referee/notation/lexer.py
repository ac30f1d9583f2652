"""Splitting a line into words, and quoting a name so that it is one word."""

import re

from referee.errors import NotationError
from referee.frozen import frozen
from referee.notation.reserved import is_reserved
from referee.text import clean

MAX_LINE_LENGTH = 2000  # Not counting a `copy`.

_FILE_ENDING = r"\.(?i:board|mtf|mul|toml)"
_SHELL_APOSTROPHE = re.compile(r"""'\\''|'"'"'""")  # The two ways to write one inside single quotes.
# A terminal writes a dropped file's path in single quotes (`shell`), or with a backslash before each space.
_TOKEN = re.compile(
    rf"""
      "(?P<plain>(?:[^"]|"")*)"
    | '(?P<shell>(?!\s)(?:[^']|{_SHELL_APOSTROPHE.pattern})*{_FILE_ENDING})'(?=\s|$)
    | [“„”](?P<curly>[^”“"]*)[”“"] | «(?P<french>[^»]*)» | ['‘](?P<single>\S.*?)['’](?=\s|$)
    | (?P<bare>(?:\\.|[^\s\\])+{_FILE_ENDING}!?(?=\s|$) | \S+)""",
    re.VERBOSE,
)
_NEEDS_NO_QUOTES = re.compile(r"[^\s\"“„”«'‘#]\S*(?<!!)")
_DICE = re.compile(r"[0-9]{1,3}(\+[0-9]{1,3})*,?")
_NUMBER = re.compile(r"(?<!\S)#[0-9]{1,3}(?!\S)")
_NUMBERED_FILE = re.compile(rf"#[0-9]\S*{_FILE_ENDING}")
_COPY = re.compile(r"(\scop(?:y|ie)\s+)([A-Za-z0-9_=-]{100,})(?!\S)", re.IGNORECASE)


@frozen
class Word:
    """One word of a line. A quoted word may contain spaces, and is never a keyword."""

    text: str
    quoted: bool = False
    raw: str = ""  # As typed, with the spaces before it.


def split(line: str, numbers: int = 0) -> list[Word]:
    """The words of a line, without its comment. Raises NotationError if the line is too long.

    So many words like `#2` are taken as words before one begins the comment.
    """
    line = line.strip()
    copy = _COPY.search(line) if len(line) > MAX_LINE_LENGTH else None
    if copy is None:
        return _split(_cleaned(line), numbers)
    before, after = _cleaned(line[: copy.start(2)]), _cleaned(line[copy.end() :])
    if len(before) + len(after) > MAX_LINE_LENGTH:
        raise NotationError("line_too_long", limit=MAX_LINE_LENGTH)
    return [*_split(before, numbers), Word(copy[2], True, f" {copy[2]}"), *_split(f" {after}", 0)]


def count_numbers(line: str) -> int:
    """How many words of the line are like `#2`."""
    return len(_NUMBER.findall(line))


def _cleaned(text: str) -> str:
    # Cleaning a long run of accents is slow, and no cleaning shortens a real line this much.
    if len(text) > 4 * MAX_LINE_LENGTH or len(text := clean(text)) > MAX_LINE_LENGTH:
        raise NotationError("line_too_long", limit=MAX_LINE_LENGTH)
    return text


def _split(line: str, numbers: int) -> list[Word]:
    words, end = [], 0
    for match in _TOKEN.finditer(line):
        if match["bare"] and match["bare"].startswith("#") and not _NUMBERED_FILE.fullmatch(match["bare"]):
            if not (numbers and _NUMBER.fullmatch(match["bare"])):
                break
            numbers -= 1
        text = match[match.lastgroup or 0]
        if match.lastgroup == "plain":
            text = text.replace('""', '"')
        elif match.lastgroup == "shell":
            text = _SHELL_APOSTROPHE.sub("'", text)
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


def unquote_path(text: str) -> str:
    """A field's text without the quotes that a terminal puts round the path of a dropped file."""
    text = clean(text[:MAX_LINE_LENGTH])
    if len(text) > 1 and text[0] == text[-1] == "'":
        return _SHELL_APOSTROPHE.sub("'", text[1:-1])
    words = _split(text, 0)
    return words[0].text if len(words) == 1 and words[0].quoted else text


def in_quotes(text: str) -> str:
    return '"' + text.replace('"', '""') + '"'


def quote_text(text: str) -> str:
    """Free text for the end of a line: as it is, unless it would read back differently."""
    words = split(text)
    if as_typed(words) != text or (len(words) == 1 and words[0].quoted):
        return in_quotes(text)
    return text
