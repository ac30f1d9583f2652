"""Short forms: a line that starts with a tag, or with dice, takes the verb of the phase."""

import re
from collections.abc import Callable

from referee.battle.state import Battle
from referee.battle.weapons import find_weapon
from referee.errors import NotationError, Refusal
from referee.notation.actions import MOVE, read_steps
from referee.notation.keywords import keyword
from referee.notation.lexer import Word, is_dice, read_position, split
from referee.rules.design import ARMS, LEGS
from referee.rules.physical import PHYSICAL_ATTACKS
from referee.rules.unit import Unit
from referee.text import clean, fold

# English letters, then French: marche, course, immobile, dense, pivots.
MODES = {"w": "walk", "r": "run", "j": "jump", "s": "stand", "m": "walk", "c": "run", "i": "stand"}
COUNTS = {"l": "light", "h": "heavy", "t": "turns", "d": "heavy", "p": "turns"}
TERRAINS = {"tl": "light", "th": "heavy", "tn": "clear", "tw": "water"}
_AZERTY = str.maketrans("&é\"'(-è_çà§=", "12345678906+")
_DIGITS = re.compile("[0-9+ ]+")


def from_azerty(line: str, battle: Battle) -> str:
    """The top row of a French keyboard gives digits, on a line that can only be dice."""
    words = clean(line).split(" ", 2)
    verb = keyword(words[0])
    tagged = verb == "roll" and len(words) > 2 and not _DIGITS.fullmatch(words[1].translate(_AZERTY))
    start = tagged + (verb in ("roll", "initiative"))
    digits = " ".join(words[start:]).translate(_AZERTY)
    return " ".join([*words[:start], digits]) if battle.name and _DIGITS.fullmatch(digits) else line


def tag_meant(battle: Battle, by_start: bool, word: str) -> str:
    """The tag as it was fielded. One that is unknown stays, for the battle to refuse."""
    found = _matches(battle, word)
    exact = len(found) == 1 and fold(found[0].tag) == fold(word)
    if by_start and len(found) > 1:
        raise _ambiguous(word, found)
    return found[0].tag if exact or (by_start and found) else word


def expand(words: list[Word], battle: Battle) -> list[Word]:
    """The long form; a line that is no short form comes back as it is."""
    if is_dice(words[0]):
        starts_turn = battle.phase == "initiative" and not battle.pending
        return [Word("initiative" if starts_turn else "roll"), *words]
    found = _matches(battle, words[0].text)
    if len(found) > 1:
        raise _ambiguous(words[0].text, found)
    if not found:
        return words
    unit, rest = found[0], words[1:]
    if not rest:
        raise NotationError(
            "short_move" if battle.phase in ("movement", "initiative") else "short_attack", tag=unit.tag
        )
    first = fold(rest[0].text)
    if is_dice(rest[0]) and battle.pending:
        return [Word("roll"), Word(unit.tag), *rest]
    if first == "-" or rest[0].key in ("hold", "rise"):
        return [Word(rest[0].key or "hold"), Word(unit.tag), *rest[1:]]
    targets = [other for other in _matches(battle, first, besides=unit) if battle.phase != "movement"]
    move = None if targets else _mode(rest[0])
    if move or (battle.phase == "movement" and not _matches(battle, first)):
        return [Word("move"), Word(unit.tag), *(move or rest[:1]), *_move_options(rest[1:])]
    enemies = [other for other in targets if other.side != unit.side] or targets
    if len(enemies) > 1:
        raise _ambiguous(rest[0].text, enemies)
    target, rest = Word(enemies[0].tag) if enemies else rest[0], rest[1:]
    physical_kind = {"p": "punch", "k": "kick"}.get(fold(rest[0].text), rest[0].key) if rest else None
    if physical_kind in PHYSICAL_ATTACKS:
        return [Word(physical_kind or ""), Word(unit.tag), target, *_physical_options(rest[1:])]
    if battle.phase in ("physical", "blows"):
        return [Word("kick"), Word(unit.tag), target, *_physical_options(rest)]
    reach = [Word("range")] if rest and rest[0].text.isdigit() else []
    return [Word("fire"), Word(unit.tag), target, *reach, *_fire_options(rest, unit)]


def loosened(words: list[Word], battle: Battle) -> list[Word]:
    """A long line at the prompt may use the short options, and `roll` may mean the initiative."""
    if words[0].key in ("move", "fire", "odds"):
        return [*words[:3], *_options(words[3:], lambda _word, _earlier: None)]
    if words[0].key == "roll" and battle.phase == "initiative" and not battle.pending and not words[1:]:
        return [Word("initiative")]
    return words


def _matches(battle: Battle, word: str, besides: Unit | None = None) -> list[Unit]:
    """The unit of that tag, else those whose tag starts so; wrecks only if no other does."""
    found = [unit for unit in battle.units.values() if word and fold(unit.tag).startswith(fold(word))]
    exact = [unit for unit in found if fold(unit.tag) == fold(word)]
    others = [unit for unit in found if unit is not besides]
    return exact or [unit for unit in others if unit.active] or others


def _ambiguous(word: str, found: list[Unit]) -> Refusal:
    return NotationError("ambiguous_tag", word=word, tags=", ".join(unit.tag for unit in found))


def _mode(word: Word) -> list[Word] | None:
    """`w4`, `s`, or `rffl`."""
    text = fold(word.text)
    if word.key in MODES.values():
        return [word]
    if text[:1] not in MODES:
        return None
    if not text[1:] or text[1:].isdigit():
        return split(f"{MODES[text[0]]} {text[1:]}")
    return split(f"{MODES[text[0]]} steps {text[1:]}") if read_steps(text[1:]) else None


def _move_options(words: list[Word]) -> list[Word]:
    def implied(word: Word, earlier: list[Word]) -> str | None:
        if read_position(word.text):
            return "to"
        return "steps" if not earlier and word.key not in MOVE and read_steps(word.text) else None

    return _options(words, implied)


def _fire_options(words: list[Word], attacker: Unit) -> list[Word]:
    return _options(words, lambda word, _earlier: "with" if _is_weapon(attacker, fold(word.text)) else None)


def _physical_options(words: list[Word]) -> list[Word]:
    return _options(words, lambda word, earlier: "with" if not earlier and word.key in ARMS + LEGS else None)


def _options(words: list[Word], implied: Callable[[Word, list[Word]], str | None]) -> list[Word]:
    """Spell out the short options, and the keyword that a word implies. Long ones pass through."""
    out: list[Word] = []
    for word in words:
        text, after = fold(word.text), out[-1].key if out else None
        if word.quoted or after in ("to", "steps", "with", "charge", "dfa", "aim", "lean"):
            out.append(word)
        elif text in TERRAINS:
            out += split(f"in {TERRAINS[text]}")
        elif re.fullmatch(r"[a-z][0-9]{1,2}", text) and text[0] in COUNTS:
            out += split(f"{COUNTS[text[0]]} {text[1:]}")
        else:
            key = implied(word, out)
            out += [Word(key), word] if key else [word]
    return out


def _is_weapon(unit: Unit, text: str) -> bool:
    if text[:1].isdigit():
        return False
    try:
        find_weapon(unit, text.partition(":")[0])
    except Refusal:
        return False
    return True
