"""Short forms of results: a line of them needs no `roll`, and at the prompt the commonest take one key."""

from referee.battle import pending as p
from referee.battle.state import Battle
from referee.errors import NotationError
from referee.notation.keywords import keyword
from referee.notation.lexer import Word, is_dice
from referee.notation.results import result_of
from referee.notation.short import is_tag, starts_a_tag, tag_meant
from referee.text import fold

# The key for each result, by language: touché, manqué, réussi, échec.
KEYS = {
    "en": {"hit": "h", "miss": "m", "pass": "p", "fail": "f"},
    "fr": {"hit": "t", "miss": "m", "pass": "r", "fail": "e"},
}
_PAIRS = (("hit", "miss"), ("pass", "fail"))
_ACTING_PHASES = ("movement", "declaration", "physical")  # There, a letter after a tag is a move or a target.


def expand_results(words: list[Word], battle: Battle, at_prompt: bool) -> list[Word] | None:
    """The long form of a line of rolls that has results, perhaps after a tag; None for any other line.

    Raises NotationError if its first key could as well be the start of a tag.
    """
    first, *rest = words
    keys = at_prompt and bool(battle.pending)
    if is_dice(first):
        return [Word("roll"), *spell_out_keys(words)] if keys else None
    if _result(first) and not starts_a_tag(battle, first.text):
        return [Word("roll"), *(spell_out_keys(words) if keys else words)]
    if keys and _starts_with_result(words, battle):
        rolls = spell_out_keys(words)
        tag = [Word(battle.first_roll.unit, quoted=True)] if is_tag(battle, rolls[0].text) else []
        return [Word("roll"), *tag, *rolls]
    if rest and starts_a_tag(battle, first.text):
        tag_word = Word(tag_meant(battle, True, first.text), quoted=True)
        rolls = spell_out_keys(rest) if at_prompt else rest
        if _all_rolls(rolls, keys=False) and _is_roll_of(tag_word.text, rest[0], battle, at_prompt):
            return [Word("roll"), tag_word, *rolls]
    return None


def spell_out_keys(words: list[Word]) -> list[Word]:
    """The words, with each key, or run of keys such as `hhm`, replaced by its results."""
    return [spelled for word in words for spelled in [*map(Word, _keyed(word))] or [word]]


def _starts_with_result(words: list[Word], battle: Battle) -> bool:
    """At the prompt, while a roll is owed: whether the first word is a result, and not a tag or its start."""
    first, *rest = words
    if is_tag(battle, first.text) or not _all_rolls(words) or not _can_be_for(battle.first_roll, first):
        return False
    if _result(first) or not rest or not starts_a_tag(battle, first.text):
        return True
    if battle.phase in _ACTING_PHASES:
        return False
    owing = [roll.unit for roll in battle.owed if fold(roll.unit).startswith(fold(first.text))]
    if owing and _keyed(rest[0]):
        raise NotationError("key_or_tag", word=first.text, keys=first.text + rest[0].text, tag=owing[0])
    return not owing


def _is_roll_of(tag: str, word: Word, battle: Battle, at_prompt: bool) -> bool:
    """Whether the word after this tag begins that 'Mech's rolls, and is not a move or a target."""
    names_target = starts_a_tag(battle, word.text)
    owed = next((roll for roll in battle.owed if roll.unit == tag), None)
    if owed is None:
        return not names_target and not is_dice(word) and any(roll.unit == tag for roll in battle.deferred)
    if battle.phase not in _ACTING_PHASES:
        return True
    return not _keyed(word) and _can_be_for(owed, word) and (at_prompt or not names_target)


def _can_be_for(roll: p.PendingRoll, word: Word) -> bool:
    """One letter means too many things, so it counts only for the kind of roll that can have it."""
    if _result(word) in ("N", "S"):
        return isinstance(roll, p.FallRoll)
    if not (results := _keyed(word)):
        return True
    if isinstance(roll, p.AimRoll):
        return True
    return isinstance(roll, p.Check) and isinstance(roll, p.ToHitRoll) == (results[0] in ("hit", "miss"))


def _all_rolls(words: list[Word], keys: bool = True) -> bool:
    return all(is_dice(word) or _result(word) or (keys and _keyed(word)) for word in words)


def _result(word: Word) -> str | None:
    text = word.text.removesuffix(",")
    return None if word.quoted else result_of(keyword(text) or fold(text))


def _keyed(word: Word) -> list[str]:
    """The results that a key or a run of keys gives. A run keeps to one language and one kind of roll."""
    letters = word.text.removesuffix(",").lower()  # With its accent, é is AZERTY's 2.
    if word.quoted or _result(word):
        return []
    for keys in KEYS.values():
        for pair in _PAIRS:
            results = {keys[result]: result for result in pair}
            if set(letters) <= set(results):
                return [results[letter] for letter in letters]
    return []
