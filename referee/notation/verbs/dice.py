"""The verb that gives the dice for rolls that are owed."""

from collections.abc import Iterable

from referee.battle import commands as c
from referee.notation.reader import Reader
from referee.notation.results import RESULT_WORDS
from referee.notation.verb import PartialLine, Parts, Verb
from referee.notation.verbs.shared import optional, write_dice
from referee.rules.locations import LOCATIONS
from referee.text import N_, fold

_ROLL_ID = "r[0-9a-f]{8}"


def _read_roll(reader: Reader) -> c.Roll | c.RollFor | c.RollAll:
    if reader.accept("all", "rest"):
        return c.RollAll()
    if _at_tag(reader):
        tag = reader.tag()
        if reader.accept("with"):
            weapon = _read_weapon(reader)
            return c.Roll(reader.only_dice(), tag, weapon)
        locations = bool(reader.accept("locations"))
        return c.Roll(reader.only_dice(), tag, locations=locations)
    locations = bool(reader.accept("locations"))
    dice = reader.dice()
    if reader.accept("for"):
        return c.RollFor(reader.matching(_ROLL_ID, "roll_id"), dice, locations)
    if reader:
        raise reader.expected("dice")
    return c.Roll(dice, locations=locations)


def _read_weapon(reader: Reader) -> str:
    """A weapon, or the limb of a physical attack."""
    weapon = reader.weapon()
    limb = reader.spellings.get(weapon, "")
    return limb if limb in LOCATIONS else weapon


def _at_tag(reader: Reader) -> bool:
    """Whether a tag comes next. A result or `locations` is one only if a 'Mech has that very tag."""
    if not (reader and reader.words[0].text[:1].isalpha()) or _at_roll_id(reader):
        return False
    if reader.at_dice() or reader.key == "locations":
        names_roll = len(reader.words) > 2 and _at_roll_id(reader.over(reader.words[-2:]))
        return reader.is_tag(reader.words[0].text) and not names_roll
    return True


def _at_roll_id(reader: Reader) -> bool:
    """Whether `for ID` comes next. In `roll for` and `roll for 8`, `for` is a tag."""
    return reader.key == "for" and len(reader.words) > 1 and fold(reader.words[1].text).startswith("r")


def _write_roll(command: c.Roll | c.RollFor | c.RollAll) -> Parts:
    if isinstance(command, c.RollAll):
        return ["all"]
    dice = [optional("locations", command.locations), write_dice(command.dice)]
    if isinstance(command, c.RollFor):
        return [*dice, "for", command.roll_id]
    return [command.tag, optional("with", command.weapon), *dice]


def _complete_roll(line: PartialLine) -> Iterable[str]:
    if line.argument == 1:
        return [*line.tags(), "all", "locations"]
    return ("with", "locations") if line.argument == 2 and line.unit() else ()


VERBS = (
    Verb(
        word="roll",
        french="jet jeter",
        example="roll 9 3+4",
        help=N_("Give the next rolls owed; without dice, the program rolls"),
        commands=(c.Roll, c.RollFor, c.RollAll),
        read=_read_roll,
        write=_write_roll,
        complete=_complete_roll,
        words={"for": "pour", "with": "avec", "locations": "localisations"} | RESULT_WORDS,
    ),
)
