"""The short forms that choose weapons: `ac10`, `1 2 3`, `-2`, `=` and `<5`."""

import re

from referee.battle.state import Battle
from referee.battle.weapons import weapons_named
from referee.errors import RuleError
from referee.notation.keywords import key_of
from referee.notation.lexer import Word
from referee.notation.reader import WEAPON_NUMBERS
from referee.notation.verbs.attacks import FIRE_OPTIONS
from referee.rules.ruleset import Rules
from referee.rules.unit import Unit
from referee.text import fold

_UNDER = re.compile("[<u]([0-9]{1,3})")
# The word after one of these is its value, never a short option.
TAKE_A_WORD = ("to", "steps", "with", "without", "charge", "dfa", "aim", "lean", "spotter")
# The word after any other option is its value.
_WITHOUT_VALUE = ("same", "flip", "cover", "indirect", "ecm")
# These end in a reason, where only a weapon's name is more than text.
_WITH_REASON = ("mod", "cluster")


def expand_weapons(attacker: Unit, words: list[Word], rules: Rules) -> list[Word]:
    """The options of `fire`, with the keywords for its weapons put in. Long options pass through."""
    expanded: list[Word] = []
    option, in_reason, value_next = None, False, False
    for word in words:
        text, before = fold(word.text), key_of(expanded[-1]) if expanded else None
        if value_next and not in_reason:
            expanded.append(word)
            value_next = key_of(word) == "heat"  # As in `under heat 5`.
            continue
        if word.quoted or before in TAKE_A_WORD:
            added = [word]
        elif _is_name(attacker, text, rules):
            added = [word] if option == "without" else [Word("with"), word]
        elif in_reason:
            added = [word]
        elif _is_numbers(text):
            added = [word] if option in ("with", "without") else [Word("with"), word]
        else:
            added = _shortcut(attacker, text, rules) or [word]
        key = key_of(added[0])
        if key in FIRE_OPTIONS:
            option = key
            in_reason = key in _WITH_REASON or (in_reason and key != "with")
        value_next = key in FIRE_OPTIONS and key not in _WITHOUT_VALUE and len(added) == 1
        expanded += added
    return expanded


def is_same(word: Word) -> bool:
    """Whether the word says: as last turn."""
    return not word.quoted and (word.text == "=" or key_of(word) == "same")


def with_same(options: list[Word]) -> list[Word]:
    """The options and `same`, which goes after a range, as that must come first."""
    start = 1 if options and options[0].text.isdigit() else 0
    return [*options[:start], Word("same"), *options[start:]]


def last_target(attacker: Unit, battle: Battle) -> str:
    """The 'Mech that it fired at last turn. Raises RuleError unless there was just one."""
    if battle.phase == "initiative":  # Which turn is the last is not yet settled.
        raise RuleError("initiative_first")
    targets = list(dict.fromkeys(attack.target for attack in attacker.last_fire))
    if not targets:
        raise RuleError("no_last_fire", tag=attacker.tag)
    if len(targets) > 1:
        raise RuleError("last_targets", tag=attacker.tag, tags=", ".join(targets), target=targets[0])
    return targets[0]


def _shortcut(attacker: Unit, text: str, rules: Rules) -> list[Word] | None:
    if text == "=":
        return [Word("same")]
    if under := _UNDER.fullmatch(text):
        return [Word("under"), Word(under[1])]
    if text.startswith("-") and (_is_numbers(text[1:]) or _is_name(attacker, text[1:], rules)):
        return [Word("without"), Word(text[1:])]
    return None


def _is_numbers(text: str) -> bool:
    return bool(WEAPON_NUMBERS.fullmatch(text.partition(":")[0]))


def _is_name(unit: Unit, text: str, rules: Rules) -> bool:
    """Whether the text is the name or the initials of one of the unit's weapons."""
    if text[:1].isdigit() or text.startswith("-"):
        return False
    try:
        weapons_named(unit, text.partition(":")[0], rules)
    except RuleError:
        return False
    return True
