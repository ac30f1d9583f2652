"""Notation in the reader's language. What is stored and exported stays in English; both always parse."""

from referee.errors import NotationError
from referee.i18n import language
from referee.i18n.language import _
from referee.notation.keywords import KEYWORDS, key_of, verb_of
from referee.notation.lexer import Word, split
from referee.notation.parse import parse
from referee.notation.reserved import is_reserved
from referee.notation.verb import Verb
from referee.notation.verbs import VERBS
from referee.rules.ruleset import Rules

_FRENCH = {key: spellings[0] for key, spellings in KEYWORDS.items() if spellings}
_FRENCH_STEPS = str.maketrans("FLRS", "AGDE")


def translate_keyword(keyword: str) -> str:
    """An English keyword in the reader's language. Any other word stays as it is."""
    return _FRENCH.get(keyword, keyword) if language.current() == "fr" else keyword


def translate_result(result: str) -> str:
    """A result such as `hit` or `slot 9` in the reader's language. Dice stay as they are."""
    return " ".join(map(translate_keyword, result.split()))


def translate_steps(steps: str) -> str:
    """Steps such as `FFR`, in the letters of the reader's language."""
    return steps.translate(_FRENCH_STEPS) if language.current() == "fr" else steps


def translate_line(line: str) -> str:
    """A line of the long form in the reader's language, unless translating would change what it means."""
    if language.current() == "en":
        return line
    try:
        words, meaning = split(line), parse(line)
    except NotationError:
        return line
    # A keyword that is not reserved may be a tag or a name here: the second try leaves those alone.
    for only_reserved in (False, True):
        french = _in_french(words, only_reserved)
        try:
            if parse(french) == meaning:
                return french
        except NotationError:
            continue
    return line


def verb_help(rules: Rules) -> list[tuple[str, str]]:
    """For each verb of these rules, an example and what it does, in the reader's language."""
    return [(translate_line(verb.example), _(verb.help)) for verb in VERBS.values() if verb.applies(rules)]


def _in_french(words: list[Word], only_reserved: bool) -> str:
    verb: Verb | None = None
    parts = []
    for index, word in enumerate(words):
        text = word.text
        if index and key_of(words[index - 1]) == "steps":
            text = translate_steps(text)
        elif verb and verb.words.get(text) and (is_reserved(text) or not only_reserved):
            text = verb.words[text].split()[0]  # As an option of an attack, `side` is côté and not camp.
        elif is_reserved(text) or not only_reserved:
            text = translate_keyword(text)
        parts.append(word.raw if word.quoted else word.raw.removesuffix(word.text) + text)
        if verb is None or verb.ends_in == "line":
            verb = verb_of(word) or verb
    return "".join(parts)
