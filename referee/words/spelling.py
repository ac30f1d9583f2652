"""Notation in the reader's language. What is stored and exported stays in English; both always parse."""

from contextlib import suppress

from referee.notation.keywords import OPTIONS, VERBS
from referee.notation.parse import parse
from referee.notation.words import split
from referee.trouble import Refusal
from referee.words import language

_FRENCH = {word: (others.split() or [word])[0] for word, others in (VERBS | OPTIONS).items()} | {
    "armor": "blindage"
}
_FRENCH_STEPS = str.maketrans("FLR", "AGD")


def spelling(keyword: str) -> str:
    """Any other word stays as it is."""
    return _FRENCH.get(keyword, keyword) if language.current() == "fr" else keyword


def spelt_steps(steps: str) -> str:
    return steps.translate(_FRENCH_STEPS) if language.current() == "fr" else steps


def spelt(line: str) -> str:
    """A line in the long form. It is left alone if a tag or a note would be taken for a keyword."""
    if language.current() == "en":
        return line
    with suppress(Refusal):
        words = split(line)
        parts = []
        for index, word in enumerate(words):
            text = (
                spelt_steps(word.text) if index and words[index - 1].key == "steps" else spelling(word.text)
            )
            text = "côté" if word.text == "side" and index and words[0].key != "add" else text
            parts.append(word.raw if word.quoted else word.raw.removesuffix(word.text) + text)
        if parse("".join(parts)) == parse(line):
            return "".join(parts)
    return line
