"""The keywords, options and helpers that the verbs of several modules share."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any

from referee.battle import commands as c
from referee.battle.dice import Dice
from referee.notation.copies import unpack
from referee.notation.lexer import quote
from referee.notation.reader import Option, Options, Reader
from referee.notation.verb import PartialLine, Parts
from referee.roster import orders as o
from referee.rules.board import TERRAINS, Board
from referee.rules.design import LOCATIONS
from referee.rules.hexes import FACINGS
from referee.rules.mech import MAX_SKILL, Mech

# Each keyword with its other spellings, as in `Verb.words`.
# fmt: off
WORDS = dict.fromkeys((*LOCATIONS, *FACINGS, *TERRAINS), "") | {
    "HD": "TE tête", "CT": "TC", "LT": "TG", "RT": "TD", "LA": "BG", "RA": "BD", "LL": "JG", "RL": "JD",
    "FLL": "AVG", "FRL": "AVD", "RLL": "ARG", "RRL": "ARD",
    "SW": "SO", "NW": "NO",
    "clear": "dégagé", "light": "légère léger", "heavy": "dense lourde", "rough": "accidenté",
    "rubble": "décombres", "water": "eau", "deep": "profonde", "level": "niveau", "levels": "niveaux",
    "pavement": "chaussée", "road": "route", "bridge": "pont", "building": "bâtiment", "swamp": "marais",
    "mud": "boue", "sand": "sable", "snow": "neige", "deep_snow": "neige_profonde", "ice": "glace",
    "heavy_jungle": "jungle_dense", "ultra_rough": "très_accidenté", "ultra_woods": "impénétrable",
    "at": "en", "in": "dans", "on": "oui", "off": "non", "all": "tout tous", "rest": "reste",
    "left": "gauche", "right": "droite", "rear": "arrière", "turn": "tour", "copy": "copie",
    "gunnery": "artillerie", "piloting": "pilotage", "wounds": "blessures", "prone": "couché",
    "armor": "blindage armour", "structure": "", "criticals": "critiques", "heat": "chaleur",
    "roster": "effectif",
}
# fmt: on

PLACE: Options = {"at": Option("at", Reader.position), "in": Option("terrain", Reader.terrain)}
MECH_COPY = Option("copy", lambda reader: unpack(Mech, reader.word("copy")))


def flag(field: str) -> Option:
    """An option that has no value: its keyword sets the field to True."""
    return Option(field, lambda reader: True)


def choice(field: str, keys: tuple[str, ...]) -> Option:
    """An option whose value is one of these keywords."""
    return Option(field, lambda reader: reader.one_of(keys))


def with_pilot_options(others: Options) -> Options:
    """These options, and `gunnery`, `piloting` and `pilot`. Any of them ends the pilot's name."""
    options = dict(others)
    for skill in ("gunnery", "piloting"):
        options[skill] = Option(skill, lambda reader: reader.unsigned(MAX_SKILL))
    options["pilot"] = Option("pilot", lambda reader: reader.name(until=options))
    return options


def read_board_copy(reader: Reader) -> Board | None:
    """The map after `copy`, if that comes next."""
    return unpack(Board, reader.word("copy")) if reader.accept("copy") else None


def write_options(values: Mapping[str, Any], options: Options) -> Parts:
    """The options whose fields have a value, in the order of `options`."""
    return [optional(key, values[option.field]) for key, option in options.items()]


def optional(key: str, value: str | int | c.Position | None) -> str | None:
    """An option with its value: only the keyword for True, and nothing for None or False."""
    if value is None or value is False:
        return None
    if value is True:
        return key
    if isinstance(value, c.Position):
        return f"{key} {value.hex} {value.facing}" if value.facing else f"{key} {value.hex}"
    return f"{key} {value}"


def optional_name(key: str, name: str | None) -> str | None:
    """An option whose value is a name; nothing if there is no name."""
    return f"{key} {quote(name)}" if name else None


def write_skills(command: c.FieldUnit | c.FieldToken | o.Add | o.Assign) -> Parts:
    return [optional("gunnery", command.gunnery), optional("piloting", command.piloting)]


def write_dice(dice: Iterable[Dice]) -> str:
    """Each roll as its faces (`3+5`) if they are known, or else as its total or its result."""
    return " ".join(map(str, dice))


def tag_then(*keys: str) -> Callable[[PartialLine], Iterable[str]]:
    """A `Verb.complete` that offers a 'Mech of the battle, and after it these keywords."""
    return lambda line: line.tags() if line.argument == 1 else keys


def roster_tag_then(*keys: str) -> Callable[[PartialLine], Iterable[str]]:
    """A `Verb.complete` that offers a 'Mech of the roster, and after it these keywords."""
    return lambda line: line.roster_tags() if line.argument == 1 else keys
