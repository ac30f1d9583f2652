"""The verbs that declare weapon fire and physical attacks."""

import re
from collections.abc import Callable, Iterable
from functools import partial
from typing import get_args

from referee.battle import commands as c
from referee.battle.weapons import find_weapon
from referee.errors import NotationError, RuleError
from referee.notation.lexer import in_quotes, quote
from referee.notation.reader import MAX_COUNT, Option, Options, Reader
from referee.notation.verb import Name, PartialLine, Parts, Verb
from referee.notation.verbs import shared
from referee.notation.verbs.shared import choice, flag, optional, write_options
from referee.rules.arcs import Quarter
from referee.rules.design import LOCATIONS
from referee.rules.geometry import AttackOptions, EcmOption
from referee.rules.physical import limbs_for
from referee.rules.ruleset import Rules
from referee.rules.tables import HitSide
from referee.rules.unit import PhysicalKind, Unit
from referee.text import N_, fold, squeeze

_MAX_WEAPONS = 99
TIMES = re.compile("[x×]([1-9][0-9]?)")  # So many of the weapon just named.
_ATTACK_WORDS = {
    "range": "portée distance",
    "side": "côté",
    "front": "face",
    "arc": "",
    "forward": "avant",
    "mod": "",
    "with": "avec",
}
FIRE_WORDS = _ATTACK_WORDS | {
    "without": "sans",
    "same": "idem",
    "under": "sous",
    "line": "ligne",
    "cover": "couvert",
    "twist": "torsion",
    "flip": "bascule",
    "lean": "appui",
    "aim": "viser",
    "double": "",
    "cluster": "dispersion",
    "spotter": "observateur",
    "indirect": "",
    "c3": "",
    "ecm": "cme",
    "between": "entre",
    "angel": "",
}
# The options that end the unquoted reason of a `mod`. Never add to them: old reasons may contain any word.
# fmt: off
_ENDS_A_REASON = (
    "range", "in", "side", "arc", "light", "heavy", "with", "line", "cover", "twist", "lean", "aim",
    "level", "table",
)
# fmt: on


def _read_modifier(ends_reason: Callable[[Reader], bool], reader: Reader) -> tuple[tuple[int, str]]:
    value = reader.number(-MAX_COUNT, MAX_COUNT)
    length = 1
    if reader and not reader.words[0].quoted:
        while length < len(reader.words) and not ends_reason(reader.over(reader.words[length:])):
            length += 1
    reason = reader.over(reader.words[:length]).name("reason")
    del reader.words[:length]
    return ((value, reason),)


def _starts_option(reader: Reader) -> bool:
    """Whether an option comes next, with its value: `partial cover` and `long range` are only reasons."""
    if reader.key == "mod":
        return True
    if not reader.at_reserved(_ENDS_A_REASON):
        return False
    key = reader.one_of(_ENDS_A_REASON)
    option = FIRE_OPTIONS.get(key) or PHYSICAL_OPTIONS[key]
    if key == "lean" and reader.key not in ("LA", "RA"):
        return False  # Here too, what used to be part of a reason still is.
    words_left = len(reader.words)
    try:
        option.read(reader)
    except NotationError:
        return False
    return len(reader.words) < words_left


def _ends_cluster_reason(reader: Reader) -> bool:
    """No old script has such a reason, so the options that came after the first release end it too."""
    if reader.key == "cluster":
        return _starts_cluster(reader)
    if reader.key in ("ecm", "c3", "indirect"):  # These are more likely the reason itself.
        return False
    return _starts_option(reader) or (reader.key in FIRE_OPTIONS and reader.key not in _ENDS_A_REASON)


def _starts_cluster(reader: Reader) -> bool:
    """Without its number, `cluster` is a word of a reason, or the name of a design's own weapon."""
    return reader.key == "cluster" and reader.over(reader.words[1:]).at_number()


def _read_weapons(reader: Reader) -> tuple[str, ...]:
    weapons = _read_repeated(reader)
    # `accept` and `then` start the answers of a correction.
    while reader and reader.key not in ("accept", "then") and not _ends_weapons(reader):
        weapons += _read_repeated(reader)
    if len(weapons) > _MAX_WEAPONS:
        raise NotationError("too_many_weapons", limit=_MAX_WEAPONS)
    return tuple(weapons)


def _read_repeated(reader: Reader) -> list[str]:
    """One word of weapons. After a name, `x3` means three of them."""
    weapons = reader.weapons()
    times = TIMES.fullmatch(reader.key or "")
    if not times:
        return weapons
    if weapons[0].partition(":")[0].isdigit():
        raise NotationError("times_needs_name", word=times[0])
    reader.word("weapon")
    return weapons * int(times[1])


def _ends_weapons(reader: Reader) -> bool:
    return _starts_cluster(reader) if reader.key == "cluster" else reader.key in FIRE_OPTIONS


def _read_left_out(reader: Reader) -> tuple[str, ...]:
    """A name stands for all such weapons, so a count or a mode can only be a slip."""
    for word in reader.words:
        if reader.key_of(word) in FIRE_OPTIONS:
            break
        if ":" in word.text or TIMES.fullmatch(reader.key_of(word) or ""):
            raise NotationError("expected", what="weapon", word=word.text)
    return _read_weapons(reader)


def _read_heat_limit(reader: Reader) -> int:
    reader.accept("heat")
    return reader.number(1)


def _read_c3_range(reader: Reader) -> int:
    return 0 if reader.accept("off") else reader.number(0)


def _read_limbs(reader: Reader) -> tuple[str, ...]:
    limbs = [reader.location()]
    if reader.key in LOCATIONS:
        limbs.append(reader.location())
    return tuple(limbs)


_ATTACK_OPTIONS: Options = {
    "range": Option("range", lambda reader: reader.number(1)),
    "in": Option("terrain", Reader.terrain),
    "side": choice("side", get_args(HitSide)),
    "arc": choice("arc", get_args(Quarter)),
    "mod": Option("mods", partial(_read_modifier, _starts_option), repeats=True),
}
FIRE_OPTIONS: Options = {
    **_ATTACK_OPTIONS,
    "light": Option("light", Reader.count),
    "heavy": Option("heavy", Reader.count),
    "with": Option("weapons", _read_weapons, repeats=True),
    "without": Option("without", _read_left_out, repeats=True),
    "same": flag("same"),
    "under": Option("under", _read_heat_limit),
    "line": choice("line", ("left", "right")),
    "cover": Option("cover", Reader.switch),
    "twist": choice("twist", ("left", "right")),
    "flip": flag("flip"),
    "lean": Option("lean", Reader.location),
    "aim": Option("aim", Reader.location),
    "spotter": Option("spotter", Reader.tag),
    "indirect": flag("indirect"),
    "c3": Option("c3", _read_c3_range),
    "ecm": Option("ecm", lambda reader: reader.accept(*get_args(EcmOption)) or "on"),
    "cluster": Option("cluster_mods", partial(_read_modifier, _ends_cluster_reason), repeats=True),
}
PHYSICAL_OPTIONS: Options = {
    **_ATTACK_OPTIONS,
    "level": Option("level", lambda reader: reader.number(-MAX_COUNT, MAX_COUNT)),
    "with": Option("limbs", _read_limbs),
    "table": choice("table", ("punch", "kick")),
}
WEAPON_OPTIONS = ("with", "without", "same", "under")  # Those that choose the weapons.
# What the long form writes before the weapons and the modifiers, in its order.
_WRITTEN_FIRST = {
    key: FIRE_OPTIONS[key]
    for key in ("range", "light", "heavy", *FIRE_OPTIONS)
    if key not in (*WEAPON_OPTIONS, "mod", "cluster")
}
_FIRE_OPTION_SPELLINGS = {
    fold(spelling)
    for key in FIRE_OPTIONS
    for spelling in (key, *(shared.WORDS | FIRE_WORDS).get(key, "").split())
}


def read_fire(reader: Reader) -> c.Fire:
    """`TAG TARGET [OPTIONS]`, for `fire` and `odds`."""
    tag, target, values = reader.tag(), reader.tag(), reader.options(FIRE_OPTIONS)
    weapons = values.pop("weapons", ())
    shortcuts = {key: values.pop(key) for key in WEAPON_OPTIONS if key in values}
    if weapons and "same" in shortcuts:
        raise NotationError("same_and_with")
    return c.Fire(tag, target, AttackOptions(**values), weapons, **shortcuts)


def write_fire(command: c.Fire) -> Parts:
    values = dict(vars(command.options))
    if command.options.cover is False:
        values["cover"] = "off"
    if command.options.c3 == 0:
        values["c3"] = "off"
    return [
        command.tag,
        command.target,
        *write_options(values, _WRITTEN_FIRST),
        optional("with", " ".join(map(_write_weapon, command.weapons)) or None),
        optional("same", command.same),
        optional("without", " ".join(map(_write_weapon, command.without)) or None),
        optional("under", command.under),
        *_write_modifiers(command.options),
    ]


def _write_weapon(weapon: str) -> str:
    """In quotes if it would be taken for an option, or for the `accept changes` of a correction."""
    if fold(weapon) in (*_FIRE_OPTION_SPELLINGS, "accept", "accepter") or TIMES.fullmatch(weapon):
        return in_quotes(weapon)
    return weapon


def _write_modifiers(options: AttackOptions) -> Parts:
    """`cluster` goes first: after a `mod`, it would be read as part of the reason."""
    return [
        *(f"cluster {value} {quote(reason)}" for value, reason in options.cluster_mods),
        *(f"mod {value} {quote(reason)}" for value, reason in options.mods),
    ]


def complete_fire(line: PartialLine) -> Iterable[str]:
    if line.argument <= 2 or line.keys[-1] == "spotter":
        return line.tags()
    attacker = line.unit()
    if line.keys[-1] == "aim":
        return line.locations(argument=2)
    if attacker and line.keys[-1] == "lean":
        return attacker.layout.forelimbs
    if not attacker or not {"with", "without"}.intersection(line.keys):
        return FIRE_OPTIONS
    weapon, colon, _mode = line.stem.partition(":")
    if colon:
        return [Name(f"{weapon}:{mode}") for mode in _mode_names(attacker, weapon, line.battle.rules)]
    names = dict.fromkeys(
        squeeze(mount.weapon.name) for mount in attacker.design.weapons_under(line.battle.rules)
    )
    return [*map(Name, names), *FIRE_OPTIONS]


def _mode_names(attacker: Unit, weapon: str, rules: Rules) -> list[str]:
    try:
        index, _mode = find_weapon(attacker, weapon, rules)
    except RuleError:
        return []
    return [mode.name for mode in attacker.design.weapons[index].weapon.modes_under(rules) if mode.name]


def _read_hold(reader: Reader) -> c.Hold:
    if reader.accept("rest", "all"):
        return c.Hold(None)
    return c.Hold(reader.tag(), **reader.options({"twist": FIRE_OPTIONS["twist"]}))


def _read_physical_attack(kind: PhysicalKind, reader: Reader) -> c.PhysicalAttack:
    tag, target, values = reader.tag(), reader.tag(), reader.options(PHYSICAL_OPTIONS)
    limbs, hit_table = values.pop("limbs", ()), values.pop("table", None)
    return c.PhysicalAttack(kind, tag, target, AttackOptions(**values), limbs, hit_table)


def _write_physical_attack(command: c.PhysicalAttack) -> Parts:
    values = vars(command.options) | {"limbs": " ".join(command.limbs) or None, "table": command.table}
    options = {key: option for key, option in PHYSICAL_OPTIONS.items() if key != "mod"}
    return [command.tag, command.target, *write_options(values, options), *_write_modifiers(command.options)]


def _complete_physical_attack(kind: PhysicalKind, line: PartialLine) -> Iterable[str]:
    if line.argument <= 2:
        return line.tags()
    attacker = line.unit()
    if attacker and line.keys[-1] == "with":
        limbs = limbs_for(kind, attacker, line.battle.rules)
        return [limb for limb in limbs if limb != attacker.layout.center or kind == "swing"]
    return PHYSICAL_OPTIONS


def _physical_attack(kind: PhysicalKind, french: str, help: str) -> Verb:
    return Verb(
        word=kind,
        french=french,
        example=f"{kind} enf hbk",
        help=help,
        commands=(c.PhysicalAttack,),
        read=partial(_read_physical_attack, kind),
        write=_write_physical_attack,
        writes=lambda command: command.physical_kind == kind,
        complete=partial(_complete_physical_attack, kind),
        words=_ATTACK_WORDS | {"table": ""},
        needs="physical",
    )


VERBS = (
    Verb(
        word="fire",
        french="tir tirer",
        example="fire enf hbk range 3 with ac10",
        help=N_("Declare weapon fire"),
        commands=(c.Fire,),
        read=read_fire,
        write=write_fire,
        complete=complete_fire,
        words=FIRE_WORDS,
        short_options=True,
    ),
    Verb(
        word="hold",
        french="passer",
        example="hold enf",
        help=N_("Make no attack in this phase"),
        commands=(c.Hold,),
        read=_read_hold,
        write=lambda command: [command.tag or "rest", optional("twist", command.twist)],
        complete=lambda line: [*line.tags(), "rest"] if line.argument == 1 else [],
    ),
    _physical_attack("punch", "poing", N_("Declare a punch")),
    _physical_attack("kick", "pied", N_("Declare a kick")),
    _physical_attack("club", "massue", N_("Declare an attack with a club")),
    _physical_attack("hatchet", "hache", N_("Declare an attack with a hatchet")),
    _physical_attack("swing", "frapper", N_("Declare an attack with any melee weapon")),
    _physical_attack("push", "pousser", N_("Declare a push")),
    _physical_attack("charge", "charger", N_("Declare a charge")),
    _physical_attack("dfa", "mvc", N_("Declare a death from above")),
)
