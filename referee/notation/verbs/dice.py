"""The verb that gives the dice for rolls that are owed."""

from referee.battle import commands as c
from referee.notation.reader import Reader
from referee.notation.results import RESULT_WORDS
from referee.notation.verb import Parts, Verb
from referee.notation.verbs.shared import write_dice
from referee.text import N_, fold

_ROLL_ID = "r[0-9a-f]{8}"


def _read_roll(reader: Reader) -> c.Roll | c.RollFor | c.RollAll:
    if reader.accept("all", "rest"):
        return c.RollAll()
    if _at_tag(reader):
        tag = reader.tag()
        return c.Roll(reader.only_dice(), tag)
    dice = reader.dice()
    if reader.accept("for"):
        return c.RollFor(reader.matching(_ROLL_ID, "roll_id"), dice)
    if reader:
        raise reader.expected("dice")
    return c.Roll(dice)


def _at_tag(reader: Reader) -> bool:
    """Whether a tag comes next. A word that is also a result is one only if a 'Mech has that very tag."""
    if not (reader and reader.words[0].text[:1].isalpha()) or _at_roll_id(reader):
        return False
    if reader.at_dice():
        names_roll = len(reader.words) > 2 and _at_roll_id(reader.over(reader.words[-2:]))
        return reader.is_tag(reader.words[0].text) and not names_roll
    return True


def _at_roll_id(reader: Reader) -> bool:
    """Whether `for ID` comes next. In `roll for` and `roll for 8`, `for` is a tag."""
    return reader.key == "for" and len(reader.words) > 1 and fold(reader.words[1].text).startswith("r")


def _write_roll(command: c.Roll | c.RollFor | c.RollAll) -> Parts:
    if isinstance(command, c.RollAll):
        return ["all"]
    if isinstance(command, c.RollFor):
        return [write_dice(command.dice), "for", command.roll_id]
    return [command.tag, write_dice(command.dice)]


VERBS = (
    Verb(
        word="roll",
        french="jet jeter",
        example="roll 9 3+4",
        help=N_("Give the next rolls owed; without dice, the program rolls"),
        commands=(c.Roll, c.RollFor, c.RollAll),
        read=_read_roll,
        write=_write_roll,
        complete=lambda line: [*line.tags(), "all"] if line.argument == 1 else [],
        words={"for": "pour"} | RESULT_WORDS,
    ),
)
