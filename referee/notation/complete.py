"""The words that could come next on a line."""

import re
from collections.abc import Callable, Iterable

from referee.battle.state import Battle
from referee.errors import NotationError
from referee.notation.keywords import key_of, suggested_verbs, verb_of
from referee.notation.lexer import Word, as_typed, quote, split
from referee.notation.verb import Name, PartialLine
from referee.notation.verbs import economy
from referee.text import fold

_ECONOMY = {verb.word for verb in economy.VERBS}  # Not offered during a battle, where they are in the way.
_VERB_AND_NUMBER = re.compile(r" *(\w+) +([0-9]+ +)?")


def complete(
    line: str,
    battle: Battle,
    designs: Iterable[str] = (),
    roster: Iterable[str] = (),
    spell: Callable[[str], str] = str,
) -> list[str]:
    """Whole lines that finish the last word of this one.

    `designs` gives names of designs and `roster` gives tags; each is read only if the line needs it.
    Keywords are offered as `spell` gives them, or in English if none of those fits.
    """
    start = _start_of_correction(line)
    line = line[len(start) :]
    try:
        words = split(line)
    except NotationError:
        return []
    if as_typed(words) != line.strip():
        return []  # It ends in a comment.
    verb = verb_of(words[0]) if words else None
    found = _complete_design(words, 2, designs) if verb and verb.takes_design else []
    found = found or _complete_word(line, words, battle, roster, spell)
    if verb and verb.design_for_tag:
        found = found or _complete_design(words, 1, designs)
    return [start + completed for completed in found]


def _start_of_correction(line: str) -> str:
    """What comes before the inner line of a correction, such as `amend 7 `; "" for any other line."""
    match = _VERB_AND_NUMBER.match(line)
    verb = verb_of(Word(match[1])) if match else None
    return match[0] if match and verb and verb.ends_in == "line" else ""


def _complete_design(words: list[Word], before: int, designs: Iterable[str]) -> list[str]:
    """A design's name may have spaces, so all but the first words, so many `before` it, is completed."""
    typed = fold(as_typed(words[before:]).strip().lstrip('"'))
    if not typed:
        return []
    return [f"{as_typed(words[:before])} {quote(name)}" for name in designs if fold(name).startswith(typed)]


def _complete_word(
    line: str, words: list[Word], battle: Battle, roster: Iterable[str], spell: Callable[[str], str]
) -> list[str]:
    stem = ""
    if words and not line.endswith(" "):
        words, stem = words[:-1], words[-1].raw.strip()
    english = list(_choices(PartialLine(words, [key_of(word) for word in words], stem, battle, roster)))
    spelled = [choice if isinstance(choice, Name) else spell(choice) for choice in english]
    typed = fold(stem.lstrip('"'))
    for choices in (spelled, english):
        if found := [choice for choice in choices if fold(choice.lstrip('"')).startswith(typed)]:
            return [line[: len(line) - len(stem)] + choice for choice in found if choice != stem]
    return []


def _choices(line: PartialLine) -> Iterable[str]:
    if not line.words:
        in_play = line.battle.in_progress
        verbs = (word for word in suggested_verbs(line.battle.rules) if not (in_play and word in _ECONOMY))
        return [*line.tags(), *verbs]
    # These two mean the same after every verb, and in short forms.
    if line.keys[-1] == "in":
        return line.terrains()
    if line.keys[-1] == "winner":
        return line.sides()
    verb = verb_of(line.words[0])
    return verb.complete(line) if verb else ()
