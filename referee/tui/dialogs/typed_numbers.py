"""Reading the numbers that are typed into a form. What could mean two things is not read at all."""

import re
from collections.abc import Container

from referee.errors import IncompleteLine, NotationError
from referee.notation.short import digits

SEPARATORS = " ,;/"  # Between two numbers: 7 5, 7,5 or 4/5.
_NUMBER = re.compile("[0-9]{1,9}")
_SIGNED_NUMBER = re.compile("[+-]?[0-9]{1,9}")
_TWO_DICE = re.compile(r"[1-6]\+[1-6]")
_AMOUNT = re.compile("[0-9]+|[0-9]{1,3}( [0-9]{3})+|[0-9]{1,3}(,[0-9]{3})+")


def read_number(text: str, allowed: Container[object], dice: bool = False) -> int | str | None:
    """The allowed number that the text means, or None. With `dice`, two faces such as 3+4 stay as text."""
    text = text.rstrip(SEPARATORS)
    if -1 in allowed:
        sign, rest = (text[0], text[1:]) if text.startswith("-") else ("", text)
        text, pattern = sign + digits(rest), _SIGNED_NUMBER
    else:
        text, pattern = digits(text), _NUMBER
    if dice and _TWO_DICE.fullmatch(text):
        return text
    if pattern.fullmatch(text) and int(text) in allowed:
        return int(text)
    return None


def read_amount(text: str) -> str:
    """The digits of a sum of money, which may be in groups of three. Raises NotationError."""
    if not text:
        raise IncompleteLine("missing", what="number")
    if not _AMOUNT.fullmatch(digits(text)):
        raise NotationError("expected", what="number", word=text[:20])
    return re.sub("[ ,]", "", digits(text))
