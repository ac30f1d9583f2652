"""The verbs that work a 'Mech's equipment."""

from collections.abc import Iterable

from referee.battle import commands as c
from referee.notation.reader import Reader
from referee.notation.verb import PartialLine, Verb
from referee.notation.verbs.attacks import PHYSICAL_OPTIONS
from referee.notation.verbs.shared import optional, tag_then
from referee.rules.equipment.traits import SWITCHES, switched_locations
from referee.text import N_

_POD_WORDS = {"homing": "", "haywire": "parasite", "ecm": "cme", "nemesis": ""}
# The French of each switch and setting.
SWITCH_WORDS: dict[str, str] = {
    "shield": "bouclier",
    "inactive": "inactif",
    "passive": "passif",
    "vibroblade": "vibrolame",
    "stealth": "furtif",
    "radical": "",
    "coolant": "réfrigérant",
    "ecm": "cme",
    "ams": "antimissile",
    "null": "nulle",
    "void": "néant",
    "chameleon": "caméléon",
}


def _read_switch(reader: Reader) -> c.SwitchItem:
    tag, word = reader.tag(), reader.one_of(SWITCHES)
    location = reader.location() if len(reader.words) > 1 else None
    return c.SwitchItem(tag, word, reader.one_of(SWITCHES[word].settings), location)


def _complete_switch(line: PartialLine) -> Iterable[str]:
    if line.argument == 1:
        return line.tags()
    if line.argument == 2:
        unit = line.unit()
        return switched_locations(unit, line.battle.rules) if unit else SWITCHES
    switch = SWITCHES.get(line.keys[2] or "")
    return switch.settings if switch else ()


def _read_link(reader: Reader) -> c.Link:
    tags = [reader.tag()]
    while reader:
        tags.append(reader.tag())
    return c.Link(tuple(tags))


def _read_brush(reader: Reader) -> c.Brush:
    tag, pod = reader.tag(), reader.accept(*_POD_WORDS)
    return c.Brush(tag, pod, **reader.options({"with": PHYSICAL_OPTIONS["with"]}))


VERBS = (
    Verb(
        word="brush",
        french="balayer",
        example="brush atl haywire",
        help=N_("Try to brush off an iNarc pod"),
        commands=(c.Brush,),
        read=_read_brush,
        write=lambda command: [command.tag, command.pod, optional("with", " ".join(command.limbs) or None)],
        complete=tag_then(*_POD_WORDS, "with"),
        words=_POD_WORDS,
    ),
    Verb(
        word="link",
        french="relier",
        example="link atl cpl shd",
        help=N_("Join 'Mechs in a C3 network"),
        commands=(c.Link,),
        read=_read_link,
        write=lambda command: command.tags,
        complete=PartialLine.tags,
    ),
    Verb(
        word="switch",
        french="basculer",
        example="switch shd stealth on",
        help=N_("Switch equipment on or off"),
        commands=(c.SwitchItem,),
        read=_read_switch,
        write=lambda command: [command.tag, command.word, command.location, command.setting],
        complete=_complete_switch,
        words=SWITCH_WORDS,
    ),
)
