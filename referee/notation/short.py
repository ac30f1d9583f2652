"""Short forms: a line that starts with a tag, or with dice, takes the verb of the phase."""

import re
from collections.abc import Callable

from referee.battle.state import ATTACK_PHASES, Battle
from referee.errors import NotationError
from referee.notation.keywords import SPELLINGS, key_of, keyword
from referee.notation.lexer import Word, is_dice, split
from referee.notation.reader import read_position
from referee.notation.short_order import chosen_rolls
from referee.notation.short_weapons import TAKE_A_WORD, expand_weapons, is_same, last_target, with_same
from referee.notation.verb import Verb
from referee.notation.verbs.movement import MOVE_OPTIONS, read_steps
from referee.rules.design import LOCATIONS
from referee.rules.physical import PHYSICAL_ATTACKS
from referee.rules.unit import Unit
from referee.text import clean, fold

# English letters, then French: marche, course, immobile, dense, pivots.
MODES = {"w": "walk", "r": "run", "j": "jump", "s": "stand", "m": "walk", "c": "run", "i": "stand"}
COUNTS = {"l": "light", "h": "heavy", "t": "turns", "d": "heavy", "p": "turns"}
TERRAINS = {"tl": "light", "th": "heavy", "tn": "clear", "tw": "water"}
BOOSTERS = {"m": "masc", "sc": "supercharger"}
# Only in a move, as elsewhere these may name weapons.
_GROUND = {"tp": "in pavement", "ts": "in swamp", "tm": "in mud", "ti": "in ice", "tj": "in jungle"}
_SKID = re.compile("s([0-9]{1,2})")
_PHYSICAL_ATTACKS = {"p": "punch", "k": "kick"}
_SWING = ("s", "f")  # Or frapper. Only in the physical phase: elsewhere these may start a weapon's name.
_SHORT_COUNT = re.compile("[a-z][0-9]{1,2}")
AZERTY = str.maketrans("&é\"'(-è_çà§=", "12345678906+")
_DIGITS = re.compile("[0-9+ ]+")

# Given a word, and whether it is the first option: the keyword that was left out before it, if any.
_Implied = Callable[[Word, bool], str | None]


def from_azerty(line: str, battle: Battle) -> str:
    """The line with a French keyboard's top row turned into digits, if it can only be dice."""
    words = clean(line).split(" ", 2)
    verb = keyword(words[0])
    if verb == "roll" and len(words) > 2 and not _DIGITS.fullmatch(words[1].translate(AZERTY)):
        first_die = 2  # After the verb and a tag.
    elif verb in ("roll", "initiative"):
        first_die = 1
    else:
        first_die = 0
    digits = " ".join(words[first_die:]).translate(AZERTY)
    if battle.name and _DIGITS.fullmatch(digits):
        return " ".join([*words[:first_die], digits])
    return line


def starts_a_tag(battle: Battle, text: str) -> bool:
    """Whether this is the tag of a 'Mech in the battle, or the start of one."""
    return bool(_matches(battle, text))


def is_tag(battle: Battle, text: str) -> bool:
    """Whether this is the whole tag of a 'Mech in the battle. With no 'Mech known, any word may be."""
    return not battle.units or any(fold(tag) == fold(text) for tag in battle.units)


def tag_meant(battle: Battle, by_start: bool, text: str) -> str:
    """The tag as it was fielded. An unknown one stays as it is, for the rules to refuse.

    With `by_start`, the start of a tag will do, and NotationError is raised if several start so.
    """
    found = _matches(battle, text)
    if by_start and len(found) > 1:
        raise _ambiguous(text, found)
    if len(found) == 1 and (by_start or fold(found[0].tag) == fold(text)):
        return found[0].tag
    return text


def expand(words: list[Word], battle: Battle) -> list[Word]:
    """The long form of a line that starts with dice or a tag. Any other line comes back as it is.

    Raises NotationError for a tag that is ambiguous or stands alone.
    """
    if is_dice(words[0]):
        return [Word("initiative" if _between_turns(battle) else "roll"), *words]
    found = _matches(battle, words[0].text)
    if len(found) > 1:
        raise _ambiguous(words[0].text, found)
    if not found:
        return words
    unit, rest = found[0], words[1:]
    if not rest:
        code = "short_move" if battle.phase in ("movement", "initiative") else "short_attack"
        raise NotationError(code, tag=unit.tag)

    tag, second = Word(unit.tag), rest[0]
    if is_dice(second) and (battle.pending or battle.phase in ATTACK_PHASES):
        return [Word("roll"), tag, *rest]
    if not battle.turn and (place := _place_in(rest, battle)):
        return [Word("set"), tag, Word("at"), *_expand_options(place, lambda word, first: None)]
    if not starts_a_tag(battle, second.text) and (rolls := chosen_rolls(unit, rest, battle)):
        return rolls
    if fold(second.text) == "-":
        return [Word("hold"), tag, *rest[1:]]
    if is_same(second) and battle.phase != "movement" and not starts_a_tag(battle, second.text):
        return _expand_attack(unit, Word(last_target(unit, battle)), with_same(rest[1:]), battle)
    if key_of(second) in ("hold", "rise"):
        return [second, tag, *rest[1:]]
    if unit.token and key_of(second) in ("destroyed", "active"):
        credited = [Word(tag_meant(battle, True, word.text)) for word in rest[1:][-1:]]
        return [Word("set"), tag, second, *rest[1:-1], *credited]

    if key_of(second) in ("eject", "pickup") and not starts_a_tag(battle, second.text):
        return [second, tag, *rest[1:]]

    moving = battle.phase == "movement"
    if key_of(second) == "up" and _means_up(second, battle):
        return [Word("rise"), tag, *rest[1:]]
    targets = [] if moving else _matches(battle, second.text, besides=unit)
    mode = None if targets else _expand_mode(second)
    if mode or (moving and not starts_a_tag(battle, second.text)):
        options = _expand_options(_expand_ground(rest[1:]), _implied_in_move, BOOSTERS)
        return [Word("move"), tag, *(mode or [second]), *options]

    enemies = [other for other in targets if other.side != unit.side] or targets
    if len(enemies) > 1:
        raise _ambiguous(second.text, enemies)
    target = Word(enemies[0].tag) if enemies else second
    return _expand_attack(unit, target, rest[1:], battle)


def expand_at_prompt(verb: Verb, words: list[Word], battle: Battle) -> list[Word]:
    """A line that starts with a verb: it may use the short options, and `roll` may mean the initiative.

    A `battle` that names no rules keeps those of this one.
    """
    if verb.word == "move":
        words = [*words[:3], *_expand_ground(words[3:])]
    if verb.short_options:
        flags = BOOSTERS if verb.word == "move" else None
        return [*words[:3], *_expand_options(words[3:], lambda word, first: None, flags)]
    if verb.word == "battle" and battle.name and len(words) > 1 and "rules" not in map(key_of, words):
        return [*words, *_rules_as_words(battle)]
    if verb.word == "roll" and len(words) == 1 and _between_turns(battle):
        return [Word("initiative")]
    return words


def _rules_as_words(battle: Battle) -> list[Word]:
    switches = " ".join(f"{name} {'on' if on else 'off'}" for name, on in battle.rules.house_rules.items())
    return split(f"rules {battle.rules.name} rule {switches}" if switches else f"rules {battle.rules.name}")


def _place_in(words: list[Word], battle: Battle) -> list[Word]:
    """The words from the hex on, if they start with `0713n` or `at 0713`; else none. A whole tag wins."""
    if is_tag(battle, words[0].text):
        return []
    place = words[1:] if key_of(words[0]) == "at" else words
    return place if place and read_position(place[0].text, SPELLINGS) else []


def _means_up(word: Word, battle: Battle) -> bool:
    """`up` is not reserved: a target's tag beats it and, outside the movement phase, so does its start."""
    found = _matches(battle, word.text)
    return not found or (battle.phase == "movement" and fold(found[0].tag) != fold(word.text))


def _between_turns(battle: Battle) -> bool:
    return battle.phase == "initiative" and not battle.pending


def _matches(battle: Battle, text: str, besides: Unit | None = None) -> list[Unit]:
    """The unit with that tag, or else those whose tag starts so; wrecks only if no other does."""
    if not text:
        return []
    found = [unit for unit in battle.units.values() if fold(unit.tag).startswith(fold(text))]
    exact = [unit for unit in found if fold(unit.tag) == fold(text)]
    others = [unit for unit in found if unit is not besides]
    return exact or [unit for unit in others if unit.active] or others


def _ambiguous(text: str, found: list[Unit]) -> NotationError:
    return NotationError("ambiguous_tag", word=text, tags=", ".join(unit.tag for unit in found))


def _expand_mode(word: Word) -> list[Word] | None:
    """The long form of `w4`, `s` or `rffl`; None if the word is not a way of moving."""
    if key_of(word) in MODES.values():
        return [word]
    text = fold(word.text)
    mode, rest = MODES.get(text[:1]), text[1:]
    if mode is None:
        return None
    if not rest or rest.isdigit():
        return split(f"{mode} {rest}")
    if read_steps(rest):
        return split(f"{mode} steps {rest}")
    return None


def _expand_attack(attacker: Unit, target: Word, options: list[Word], battle: Battle) -> list[Word]:
    tags = [Word(attacker.tag), target]
    if attacker.token:
        return [Word("attack"), *tags, *options]
    kind = _PHYSICAL_ATTACKS.get(fold(options[0].text), key_of(options[0])) if options else None
    if kind and kind in PHYSICAL_ATTACKS:
        return [Word(kind), *tags, *_expand_options(options[1:], _implied_in_physical_attack)]
    if battle.phase in ("physical", "blows"):
        if options and fold(options[0].text) in _SWING:
            return [Word("swing"), *tags, *_expand_options(options[1:], _implied_in_physical_attack)]
        return [Word("kick"), *tags, *_expand_options(options, _implied_in_physical_attack)]
    return [
        Word("fire"),
        *tags,
        *expand_weapons(attacker, _expand_options(options, _implied_in_fire), battle.rules),
    ]


def _implied_in_fire(word: Word, first: bool) -> str | None:
    return "range" if first and word.text.isdigit() else None


def _implied_in_move(word: Word, first: bool) -> str | None:
    if read_position(word.text, SPELLINGS):
        return "to"
    if first and key_of(word) not in MOVE_OPTIONS and read_steps(word.text):
        return "steps"
    return None


def _implied_in_physical_attack(word: Word, first: bool) -> str | None:
    return "with" if first and key_of(word) in LOCATIONS else None


def _expand_ground(words: list[Word]) -> list[Word]:
    """Spell out a move's `s3`, for a skid roll after 3 hexes, and its short names of later terrain."""
    expanded: list[Word] = []
    for word in words:
        text = "" if word.quoted or (expanded and key_of(expanded[-1]) in TAKE_A_WORD) else fold(word.text)
        if skid := _SKID.fullmatch(text):
            expanded += split(f"skid {skid[1]}")
        else:
            expanded += split(_GROUND[text]) if text in _GROUND else [word]
    return expanded


def _expand_options(words: list[Word], implied: _Implied, flags: dict[str, str] | None = None) -> list[Word]:
    """Spell out the short options, and put in the keywords that were left out. Long options pass through."""
    expanded: list[Word] = []
    for word in words:
        text = fold(word.text)
        if word.quoted or (expanded and key_of(expanded[-1]) in TAKE_A_WORD):
            expanded.append(word)
        elif flags and text in flags:
            expanded.append(Word(flags[text]))
        elif text in TERRAINS:
            expanded += split(f"in {TERRAINS[text]}")
        elif _SHORT_COUNT.fullmatch(text) and text[0] in COUNTS:
            expanded += split(f"{COUNTS[text[0]]} {text[1:]}")
        elif key := implied(word, not expanded):
            expanded += [Word(key), word]
        else:
            expanded.append(word)
    return expanded


def digits(text: str) -> str:
    """The text with AZERTY's unshifted top row as digits. Beside a real digit, as in -3, a sign stays one."""
    if any(character.isdigit() for character in text):
        return text
    return text.translate(AZERTY)
