"""Reading the answers that close a correction: `then`, `keep` and `strike`."""

from typing import Any

from referee.notation.lexer import Word, Words, is_dice

MAX_ENTRY = 10**6


def read_answers(words: list[Word]) -> dict[str, Any]:
    """As the fields of a correction."""
    values = Words(words).options(
        {"then": ("then", _then), "keep": ("keep", _lines), "strike": ("strike", _lines)}
    )
    values["then"], values["roll_rest"] = values.get("then", ((), False))
    return values


def answers_start(words: list[Word]) -> int:
    """The answers close the line. A note may contain their words, so they are sought from the end."""
    start = len(words)
    for index in reversed(range(len(words))):
        if words[index].key in ("then", "keep", "strike") and index < start - 1:
            start = index
        elif not (
            is_dice(words[index]) or words[index].text.isdecimal() or words[index].key in ("all", "roll")
        ):
            break
    return start


def _then(words: Words) -> tuple[Any, bool]:
    rolled = bool(words.accept("roll"))
    dice = words.dice()
    return dice, bool(words.accept("roll")) or (rolled and not dice)


def _lines(words: Words) -> tuple[int, ...] | str:
    numbers = []
    while words.at_number():
        numbers.append(words.number(1, MAX_ENTRY))
    return tuple(numbers) or words.one_of(["all"])
