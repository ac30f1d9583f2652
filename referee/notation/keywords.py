"""Every keyword and its spellings, collected from the verbs. No spelling has two meanings."""

from referee.notation.lexer import Word
from referee.notation.reserved import is_reserved
from referee.notation.verb import Verb
from referee.notation.verbs import VERBS, shared
from referee.rules.ruleset import Rules
from referee.text import fold


def _collect() -> dict[str, list[str]]:
    tables = [{verb.word: verb.french for verb in VERBS.values()}, shared.WORDS]
    tables += [dict(verb.words) for verb in VERBS.values()]
    keywords: dict[str, list[str]] = {}
    for table in tables:
        for key, spellings in table.items():
            known = keywords.setdefault(key, [])
            known += [spelling for spelling in spellings.split() if spelling not in known]
    return keywords


KEYWORDS = _collect()  # Each keyword's other spellings. The first is the one shown in French.
SPELLINGS = {fold(spelling): key for key, others in KEYWORDS.items() for spelling in (key, *others)}


def keyword(text: str) -> str | None:
    """The English keyword that this spells, in any language, case or accents; None if it is no keyword."""
    return SPELLINGS.get(fold(text))


def key_of(word: Word) -> str | None:
    """The keyword that a word of a line spells. A quoted word spells none."""
    return None if word.quoted else keyword(word.text)


def verb_of(word: Word) -> Verb | None:
    """The verb that a word of a line spells."""
    return VERBS.get(key_of(word) or "")


def suggested_verbs(rules: Rules | None = None) -> list[str]:
    """The verbs to offer at the start of a line, under these rules or any. The reserved ones come first."""
    words = [verb.word for verb in VERBS.values() if verb.suggested and (not rules or verb.applies(rules))]
    return sorted(words, key=lambda word: not is_reserved(word))


def can_start_short_form(tag: str) -> bool:
    """Whether a 'Mech could be given this tag and be named by it at the start of a line."""
    return not (is_reserved(tag) and keyword(tag) in (*VERBS, "all", "rest"))
