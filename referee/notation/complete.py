"""The words that could come next on a line."""

import re
from collections.abc import Callable, Iterable

from referee.battle.state import Battle
from referee.errors import Refusal
from referee.notation.actions import FIRE, MOVE, PHYSICAL
from referee.notation.keywords import VERBS, keyword
from referee.notation.lexer import quote, split
from referee.roster.orders import WORKS
from referee.rules.board import TERRAINS
from referee.rules.design import LOCATIONS
from referee.rules.physical import PHYSICAL_ATTACKS
from referee.rules.ruleset import RULE_SETS
from referee.text import fold, squeeze

Spell = Callable[[str], str]
_CORRECTION = re.compile(r" *(\w+) +([0-9]+ +)?")
_ON_A_UNIT = (
    "move",
    "rise",
    "fire",
    "odds",
    "hold",
    "roll",
    "damage",
    "fall",
    "set",
    "withdraw",
    *PHYSICAL_ATTACKS,
)
_ON_THE_ROSTER = ("unit", "repair", "reload", "salvage", "retire", "pilot", "improve")
_SET = (
    "at",
    "in",
    "armor",
    "rear",
    "structure",
    "shots",
    "slot",
    "heat",
    "wounds",
    "prone",
    "gunnery",
    "piloting",
)


def complete(
    line: str, battle: Battle, designs: Iterable[str] = (), roster: Iterable[str] = (), spell: Spell = str
) -> list[str]:
    """Whole lines that finish the last word of this one. The iterables are only read when they apply.

    Keywords are offered as `spell` gives them, or in English if none of those fits.
    """
    correction = _CORRECTION.match(line)
    start = correction[0] if correction and keyword(correction[1]) in ("amend", "insert") else ""
    return [start + found for found in _complete(line[len(start) :], battle, designs, roster, spell)]


def _complete(
    line: str, battle: Battle, designs: Iterable[str], roster: Iterable[str], spell: Spell
) -> list[str]:
    try:
        words = split(line)
    except Refusal:
        return []
    if "".join(word.raw for word in words) != line.strip():
        return []  # It ends in a comment.
    keys = [word.key for word in words]
    if keys[:1] in (["unit"], ["add"]) and len(words) >= 2 + (not line.endswith(" ")):
        start = "".join(word.raw for word in words[:2])
        typed = fold(line.strip()[len(start) :].strip().lstrip('"'))
        if found := [name for name in designs if typed and fold(name).startswith(typed)]:
            return [f"{start} {quote(name)}" for name in found]
    stem = "" if line.endswith(" ") or not words else words.pop().raw.strip()
    choices = list(_choices([word.key or word.text for word in words], battle, roster))
    head = line[: len(line) - len(stem)]
    typed = fold(stem.lstrip('"'))
    for translate_line in (
        [choice if choice in battle.units else spell(choice) for choice in choices],
        choices,
    ):
        if found := [choice for choice in translate_line if fold(choice.lstrip('"')).startswith(typed)]:
            return [head + choice for choice in found if choice != stem]
    return []


def _choices(said: list[str], battle: Battle, roster: Iterable[str]) -> Iterable[str]:
    tags = [unit.tag for unit in battle.active]
    if not said:
        return [*tags, *VERBS]
    verb, last, place = said[0], said[-1], len(said)
    if last == "in" or (verb, place) == ("terrain", 1):
        return TERRAINS if battle.rules.full_terrain else TERRAINS[:3]
    if last == "winner" or (verb, place) == ("side", 1):
        return map(quote, battle.sides)
    if place == 1 and verb in _ON_THE_ROSTER:
        return roster
    if (place == 1 and verb in _ON_A_UNIT) or (place == 2 and verb in ("fire", "odds", *PHYSICAL_ATTACKS)):
        return [tag for tag in tags if tag not in said] + ["rest"] * (verb in ("move", "hold"))
    if verb in ("fire", "odds"):
        mounts = [
            m
            for unit in battle.active
            if "with" in said and fold(unit.tag) == fold(said[1])
            for m in unit.design.weapons
        ]
        return [*dict.fromkeys(squeeze(mount.weapon.name) for mount in mounts), *FIRE]
    by_verb: dict[str, Iterable[str]] = {
        "move": ("walk", "run", "stand", "jump") if place == 2 else MOVE,
        "set": _SET if place == 2 else LOCATIONS,
        "damage": LOCATIONS,
        "rule": battle.rules.switches if place % 2 else ("on", "off"),
        "battle": RULE_SETS if last == "rules" else ("rules",) * (place > 1),
        "unit": ("pilot", "gunnery", "piloting", "at", "in"),
        "end": ("winner",),
        "show": ("turn",),
        "repair": (*WORKS, *LOCATIONS),
        "improve": ("gunnery", "piloting"),
        "price": WORKS,
        **dict.fromkeys(PHYSICAL_ATTACKS, PHYSICAL),
    }
    return by_verb.get(verb, ())
