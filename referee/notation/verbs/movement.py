"""The verbs that start a turn and move the 'Mechs."""

from collections.abc import Iterable
from typing import get_args

from referee.battle import commands as c
from referee.notation.lexer import in_quotes, is_dice, quote
from referee.notation.reader import MAX_COUNT, Option, Options, Reader
from referee.notation.verb import PartialLine, Parts, Verb
from referee.notation.verbs.shared import flag, optional_name, tag_then, write_dice, write_options
from referee.rules.board import COUNTED_GROUND
from referee.rules.hexes import FACINGS
from referee.rules.mobility import extra_modes
from referee.rules.physical import charge_kind
from referee.rules.routes import split_steps
from referee.rules.unit import ORDINARY_MODES, MoveMode
from referee.text import N_, fold

# The letters of `steps`, English and then French: avant, gauche, droite, écart. S starts a lateral shift.
STEPS = {"f": "F", "b": "B", "l": "L", "r": "R", "a": "F", "g": "L", "d": "R", "s": "S", "e": "S"}
_COUNTED = ("light", "heavy", "rough", "rubble", "water", "deep", "levels", "turns", "shifts")


def read_steps(text: str) -> str | None:
    """The steps in a word such as `ffr`, as English capitals; None if it is not made of steps."""
    letters = fold(text)
    if 0 < len(letters) <= MAX_COUNT and all(letter in STEPS for letter in letters):
        steps = "".join(STEPS[letter] for letter in letters)
        return steps if "".join(split_steps(steps)) == steps else None
    return None


def _read_steps_option(reader: Reader) -> str:
    steps = read_steps(reader.words[0].text) if reader else None
    if steps is None:
        raise reader.expected("steps")
    reader.words.pop(0)
    return steps


MOVE_OPTIONS: Options = {
    "steps": Option("steps", _read_steps_option),
    "back": flag("back"),
    **{name: Option(name, Reader.count) for name in (*_COUNTED, *COUNTED_GROUND)},
    "road": flag("road"),
    "skid": Option("skids", lambda reader: () if reader.accept("off") else (reader.count(),), repeats=True),
    "to": Option("to", Reader.position),
    "in": Option("terrain", Reader.terrain),
    "prone": flag("prone"),
    "unjam": flag("unjam"),
    "masc": flag("masc"),
    "supercharger": flag("supercharger"),
    "charge": Option("charge_target", Reader.tag),
    "dfa": Option("charge_target", Reader.tag),
}


def _read_move(reader: Reader) -> c.MoveUnit | c.RestStand:
    if reader.accept("rest", "all"):
        reader.one_of(["stand"])
        return c.RestStand()
    tag = reader.tag()
    mode = reader.accept(*get_args(MoveMode)) or reader.one_of(ORDINARY_MODES)
    return c.MoveUnit(tag, mode, **reader.options(MOVE_OPTIONS, bare_number=Option("hexes", Reader.count)))


def _write_move(command: c.MoveUnit | c.RestStand) -> Parts:
    if isinstance(command, c.RestStand):
        return ["rest", "stand"]
    # `charge` and `dfa` fill one field; the way of moving says which of them to write.
    options = {
        key: option
        for key, option in MOVE_OPTIONS.items()
        if option.field != "charge_target" or key == charge_kind(command.mode)
    }
    del options["skid"]
    skids = [] if command.skids is None else [f"skid {hexes}" for hexes in command.skids] or ["skid off"]
    return [command.tag, command.mode, command.hexes, *write_options(vars(command), options), *skids]


def _complete_move(line: PartialLine) -> Iterable[str]:
    if line.argument == 1:
        return [*line.tags(), "rest"]
    if line.argument == 2:
        unit = line.unit()
        return ["walk", "run", "stand", "jump", *(extra_modes(unit, line.battle.rules) if unit else ())]
    later = () if line.battle.rules.ground else (*COUNTED_GROUND, "road", "skid")
    return [key for key in MOVE_OPTIONS if key not in later]


def _read_initiative(reader: Reader) -> c.Initiative:
    if reader.accept("winner"):
        return c.Initiative(winner=reader.name("side"))
    if not reader or (
        is_dice(reader.words[0]) and all(is_dice(w) or reader.result_in(w) for w in reader.words)
    ):
        return c.Initiative(reader.only_dice())
    # The name may have several words, and numbers among them, so only the last word can be the roll.
    *name, last = reader.words
    if not is_dice(last) and name and not last.quoted:
        raise reader.over([last]).expected("dice")
    side = reader.over(name if is_dice(last) else reader.words).name("side")
    reader.words = [last] if is_dice(last) else []
    return c.Initiative(reader.only_dice(), side)


def _write_initiative(command: c.Initiative) -> Parts:
    side = command.side and (in_quotes if command.side[0].isdigit() else quote)(command.side)
    return [optional_name("winner", command.winner), side, write_dice(command.dice)]


def _complete_initiative(line: PartialLine) -> Iterable[str]:
    if line.argument == 1:
        return [*line.sides(), "winner"]
    return line.sides() if line.keys[-1] == "winner" else ()


def _read_rise(reader: Reader) -> c.Rise:
    return c.Rise(reader.tag(), reader.accept("walk", "run"), reader.accept(*FACINGS))


VERBS = (
    Verb(
        word="initiative",
        french="",
        example="initiative 8 5",
        help=N_("Begin a turn, with one roll for each side"),
        commands=(c.Initiative,),
        read=_read_initiative,
        write=_write_initiative,
        complete=_complete_initiative,
    ),
    Verb(
        word="move",
        french="mouvement bouger",
        example="move hbk walk 3 to 0811 N",
        help=N_("Move a 'Mech: it stands, walks, runs or jumps"),
        commands=(c.MoveUnit, c.RestStand),
        read=_read_move,
        write=_write_move,
        complete=_complete_move,
        words={
            "stand": "immobile rester",
            "walk": "marche marcher",
            "run": "course courir court",
            "jump": "saut sauter saute",
            "tracks": "chenilles",
            "umu": "nager swim",
            "masc": "",
            "supercharger": "surcompresseur",
            "steps": "pas",
            "back": "recul",
            "skid": "dérapage",
            "unjam": "désenrayer",
            "turns": "pivots",
            "shifts": "écarts",
            "to": "vers",
        },
        short_options=True,
    ),
    Verb(
        word="rise",
        french="relever",
        example="rise hbk",
        help=N_("Try once to stand up"),
        commands=(c.Rise,),
        read=_read_rise,
        write=lambda command: [command.tag, command.mode, command.facing],
        complete=tag_then(),
        words={"up": "debout"},
    ),
)
