"""Notation in the reader's language. What is stored and exported stays in English; both always parse."""

from contextlib import suppress

from referee.errors import Refusal
from referee.i18n import language
from referee.notation.keywords import OPTIONS, VERBS
from referee.notation.lexer import split
from referee.notation.parse import parse

_FRENCH = {word: (others.split() or [word])[0] for word, others in (VERBS | OPTIONS).items()} | {
    "armor": "blindage"
}
_FRENCH_STEPS = str.maketrans("FLR", "AGD")


def translate_keyword(keyword: str) -> str:
    """Any other word stays as it is."""
    return _FRENCH.get(keyword, keyword) if language.current() == "fr" else keyword


def translate_steps(steps: str) -> str:
    return steps.translate(_FRENCH_STEPS) if language.current() == "fr" else steps


def translate_line(line: str) -> str:
    """A line in the long form. It is left alone if a tag or a note would be taken for a keyword."""
    if language.current() == "en":
        return line
    with suppress(Refusal):
        words = split(line)
        parts = []
        for index, word in enumerate(words):
            text = (
                translate_steps(word.text)
                if index and words[index - 1].key == "steps"
                else translate_keyword(word.text)
            )
            text = "côté" if word.text == "side" and index and words[0].key != "add" else text
            parts.append(word.raw if word.quoted else word.raw.removesuffix(word.text) + text)
        if parse("".join(parts)) == parse(line):
            return "".join(parts)
    return line
