"""The verbs for what a 'Mech does in place of a move or an attack."""

from collections.abc import Iterable
from typing import get_args

from referee.battle import commands as c
from referee.notation.reader import Reader
from referee.notation.verb import PartialLine, Verb
from referee.notation.verbs.shared import optional
from referee.rules.clubs import GIRDER_ROLLS, Club
from referee.text import N_


def _read_eject(reader: Reader) -> c.Eject:
    return c.Eject(reader.tag(), reader.terrain() if reader.accept("in") else None)


def _complete_eject(line: PartialLine) -> Iterable[str]:
    if line.argument == 1:
        return line.tags()
    return ["in"] if line.argument == 2 else line.terrains()


def _read_pickup(reader: Reader) -> c.PickUp:
    tag = reader.tag()
    club = reader.one_of(get_args(Club)) if reader else None
    return c.PickUp(tag, club, reader.one_of(GIRDER_ROLLS) if club == "girder" and reader else None)


def _complete_pickup(line: PartialLine) -> Iterable[str]:
    if line.argument == 1:
        return line.tags()
    if line.argument == 2:
        return get_args(Club)
    return GIRDER_ROLLS if line.keys[-1] == "girder" else ()


VERBS = (
    Verb(
        word="eject",
        french="éjecter",
        example="eject hbk",
        help=N_("The pilot ejects, in place of a move"),
        commands=(c.Eject,),
        read=_read_eject,
        write=lambda command: [command.tag, optional("in", command.terrain)],
        complete=_complete_eject,
        needs="structure",
    ),
    Verb(
        word="pickup",
        french="ramasser",
        example="pickup hbk tree",
        help=N_("Pick up a club, in place of the turn's attacks"),
        commands=(c.PickUp,),
        read=_read_pickup,
        write=lambda command: [command.tag, command.club, command.building],
        complete=_complete_pickup,
        words={
            "tree": "arbre",
            "limb": "membre",
            "girder": "poutre",
            "medium": "moyen",
            "hardened": "renforcé",
        },
        needs="physical",
    ),
)
