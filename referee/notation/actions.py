"""Reading the lines of a turn: initiative, moves, attacks and dice."""

from collections.abc import Callable
from functools import partial
from typing import Any, Literal, get_args

from referee.battle import commands as c
from referee.battle.dice import Dice
from referee.errors import NotationError, Refusal
from referee.notation.keywords import STEPS, keyword
from referee.notation.lexer import MAX_NAME_LENGTH, Option, Word, Words, is_dice
from referee.rules.arcs import Quarter
from referee.rules.design import ARMS, LEGS
from referee.rules.geometry import AttackOptions
from referee.rules.hexes import FACINGS
from referee.rules.physical import PHYSICAL_ATTACKS
from referee.rules.tables import HitSide
from referee.rules.unit import MoveMode, PhysicalKind
from referee.text import fold, squeeze

MAX_HEXES = 99
_Hand = Literal["left", "right"]


def read_steps(text: str) -> str | None:
    letters = fold(text)
    if 0 < len(letters) <= MAX_HEXES and all(letter in STEPS for letter in letters):
        return "".join(STEPS[letter] for letter in letters)
    return None


def read_weapon(words: Words) -> str:
    text = words.word("weapon")
    name, colon, mode = text.partition(":")
    if not squeeze(name) or len(text) > MAX_NAME_LENGTH:
        raise NotationError("expected", what="weapon", word=text[:MAX_NAME_LENGTH])
    return squeeze(name) + colon + squeeze(keyword(mode) or mode)


def _count(words: Words) -> int:
    return words.number(0, MAX_HEXES)


def _flag(words: Words) -> bool:
    return True


def _choice(choices: Any) -> Callable[[Words], str]:
    return lambda words: words.one_of(get_args(choices))


def _steps(words: Words) -> str:
    steps = read_steps(words.left[0].text) if words else None
    if steps is None:
        raise words.expected("steps")
    words.left.pop(0)
    return steps


def _weapons(words: Words) -> tuple[str, ...]:
    weapons = [read_weapon(words)]
    while words and words.key not in (*FIRE, "accept"):
        weapons.append(read_weapon(words))
    return tuple(weapons)


def _limbs(words: Words) -> tuple[str, ...]:
    first = words.one_of(ARMS + LEGS)
    return (first, second) if (second := words.accept(*ARMS, *LEGS)) else (first,)


def _mod(words: Words) -> tuple[tuple[int, str]]:
    value = words.number(-MAX_HEXES, MAX_HEXES)
    length = 1
    while (
        words
        and not words.left[0].quoted
        and length < len(words.left)
        and not _is_option(words.left[length:])
    ):
        length += 1
    reason, words.left = Words(words.left[:length]).name("reason"), words.left[length:]
    return ((value, reason),)


def _is_option(words: list[Word]) -> bool:
    """Whether these start an option with its value: `partial cover` and `long range` are only reasons."""
    option, rest = (PHYSICAL | FIRE).get(words[0].key or ""), Words(words[1:])
    if option is None or words[0].key == "mod":
        return option is not None
    try:
        option[1](rest)
    except Refusal:
        return False
    return len(rest.left) < len(words) - 1


MOVE: dict[str, Option] = {
    "steps": ("steps", _steps),
    "back": ("back", _flag),
    **{
        name: (name, _count)
        for name in ("light", "heavy", "rough", "rubble", "water", "deep", "levels", "turns")
    },
    "to": ("to", Words.spot),
    "in": ("terrain", Words.terrain),
    "prone": ("prone", _flag),
    "charge": ("charge_target", Words.tag),
    "dfa": ("charge_target", Words.tag),
}
_ATTACK: dict[str, Option] = {
    "range": ("range", lambda words: words.number(1)),
    "in": ("terrain", Words.terrain),
    "side": ("side", _choice(HitSide)),
    "arc": ("arc", _choice(Quarter)),
    "mod": ("mods", _mod),
}
FIRE: dict[str, Option] = {
    **_ATTACK,
    "light": ("light", _count),
    "heavy": ("heavy", _count),
    "with": ("weapons", _weapons),
    "line": ("line", _choice(_Hand)),
    "cover": ("cover", Words.switch),
    "twist": ("twist", _choice(_Hand)),
    "flip": ("flip", _flag),
    "lean": ("lean", lambda words: words.one_of(ARMS)),
    "aim": ("aim", Words.location),
}
PHYSICAL: dict[str, Option] = {
    **_ATTACK,
    "level": ("level", lambda words: words.number(-MAX_HEXES, MAX_HEXES)),
    "with": ("limbs", _limbs),
    "table": ("table", _choice(Literal["punch", "kick"])),
}


def _move(words: Words) -> c.MoveUnit | c.RestStand:
    if words.accept("rest", "all"):
        words.one_of(["stand"])
        return c.RestStand()
    tag, mode = words.tag(), words.one_of(get_args(MoveMode))
    return c.MoveUnit(tag, mode, **words.options(MOVE, count=("hexes", _count)))


def _fire(words: Words) -> c.Fire:
    tag, target, values = words.tag(), words.tag(), words.options(FIRE, repeated=("mod", "with"))
    weapons = values.pop("weapons", ())
    return c.Fire(tag, target, AttackOptions(**values), weapons)


def _physical_attack(kind: PhysicalKind, words: Words) -> c.PhysicalAttack:
    tag, target, values = words.tag(), words.tag(), words.options(PHYSICAL, repeated=("mod",))
    limbs, table = values.pop("limbs", ()), values.pop("table", None)
    return c.PhysicalAttack(kind, tag, target, AttackOptions(**values), limbs, table)


def _hold(words: Words) -> c.Hold:
    if words.accept("rest", "all"):
        return c.Hold(None)
    return c.Hold(words.tag(), **words.options({"twist": FIRE["twist"]}))


def _roll(words: Words) -> c.Roll | c.RollFor:
    if len(words.left) > 1 and words.left[-2].key == "for" and not is_dice(words.left[-1]):
        dice = words.dice()
        if words.accept("for"):
            return c.RollFor(words.matching("r[0-9a-f]{8}", "roll_id"), dice)
    named = words and not is_dice(words.left[0]) and words.left[0].text[:1].isalpha()
    tag = words.tag() if named else None
    return c.Roll(_all_dice(words), tag)


def _all_dice(words: Words) -> tuple[Dice, ...]:
    dice = words.dice()
    if words:
        raise words.expected("dice")
    return dice


ACTIONS: dict[str, Callable[[Words], c.Command | c.Odds | c.RollFor]] = {
    "initiative": lambda words: c.Initiative(_all_dice(words)),
    "move": _move,
    "rise": lambda words: c.Rise(words.tag(), words.accept("walk", "run"), words.accept(*FACINGS)),
    "fire": _fire,
    "odds": lambda words: c.Odds(_fire(words)),
    "hold": _hold,
    "roll": _roll,
    **{kind: partial(_physical_attack, kind) for kind in PHYSICAL_ATTACKS},
}
