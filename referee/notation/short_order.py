"""The short forms for dice out of order: `k 5`, `k winner`, `e w2 9`, `e ac10 9`, and handfuls."""

import re
from dataclasses import replace

from referee.battle import commands as c
from referee.battle.open_rolls import is_handful, shots_named
from referee.battle.state import Battle
from referee.errors import NotationError, RuleError
from referee.notation.keywords import key_of
from referee.notation.lexer import Word, is_dice
from referee.rules.unit import Unit
from referee.text import fold

_WITH_NUMBER = re.compile("[wa]([0-9]{1,2})")  # With, or avec.


def side_initiative(words: list[Word], battle: Battle) -> list[Word] | None:
    """The long form of a side's name, or its start, with a roll or `winner`; None for any other line.

    Raises NotationError if several sides start so.
    """
    *name, last = words
    if battle.phase != "initiative" or battle.pending or not name or all(map(is_dice, name)):
        return None
    if not (is_dice(last) or key_of(last) == "winner"):
        return None
    text = " ".join(word.text for word in name)
    exact = battle.side(text)
    sides = (
        [exact] if exact else [side for side in battle.sides if text and fold(side).startswith(fold(text))]
    )
    if len(sides) > 1:
        raise NotationError("ambiguous_side", word=text, names=", ".join(sides))
    if not sides:
        return None
    side = Word(sides[0], quoted=True)
    return [Word("initiative"), *([side, last] if is_dice(last) else [last, side])]


def chosen_rolls(unit: Unit, words: list[Word], battle: Battle) -> list[Word] | None:
    """The long form of what follows a tag, if that says which of its rolls the dice are for; else None."""
    first, *dice = words
    if not any(roll.unit == unit.tag for roll in battle.pending + battle.deferred):
        return None
    start = [Word("roll"), Word(unit.tag)]
    if key_of(first) in ("with", "locations"):
        return [*start, *words]
    if number := _WITH_NUMBER.fullmatch(fold(first.text)):
        return [*start, Word("with"), Word(number[1]), *dice] if dice else None
    try:
        shots = shots_named(unit, first.text, battle.rules)
    except RuleError:
        return None
    # A limb's name is also a result, so it needs `with`.
    is_weapon = any(shot.weapon is not None for shot in shots)
    return [*start, Word("with"), *words] if is_weapon and dice else None


def as_handful(command: c.Roll, battle: Battle) -> c.Roll:
    """Dice typed with no verb, all given to the location rolls if they can be meant for those."""
    if not command.weapon and is_handful(battle, command.tag, command.dice):
        return replace(command, locations=True)
    return command
