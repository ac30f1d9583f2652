"""The verb with which a token attacks."""

from collections.abc import Iterable
from typing import get_args

from referee.battle import commands as c
from referee.notation.lexer import Word, quote
from referee.notation.reader import MAX_COUNT, MAX_NUMBER, Option, Options, Reader
from referee.notation.verb import PartialLine, Parts, Verb
from referee.notation.verbs.shared import choice, optional
from referee.rules.geometry import AttackOptions
from referee.rules.tables import HitSide
from referee.text import N_

_HIGHEST_NEED = 12


def _read_need(reader: Reader) -> int:
    """`8`, or `8+` as the program prints it."""
    if reader and reader.words[0].text.endswith("+"):
        reader.words[0] = Word(reader.words[0].text[:-1])
    return reader.number(0, _HIGHEST_NEED)


_OPTIONS: Options = {
    "need": Option("need", _read_need),
    "damage": Option("damage", lambda reader: reader.number(1, MAX_NUMBER)),
    "cluster": Option("cluster", lambda reader: reader.number(2, MAX_COUNT)),
    "groups": Option("groups", lambda reader: reader.number(1, MAX_NUMBER)),
    "side": choice("side", get_args(HitSide)),
    "cover": Option("cover", Reader.switch),
    "with": Option("weapon", lambda reader: reader.name("weapon", until=_OPTIONS)),
}


def _read_attack(reader: Reader) -> c.TokenAttack:
    tag, target = reader.tag(), reader.tag()
    values = {}
    for key in ("need", "damage"):  # In this order, they need no keywords.
        if reader and reader.words[0].text[:1].isdigit():
            values[key] = _OPTIONS[key].read(reader)
    values |= reader.options({key: option for key, option in _OPTIONS.items() if key not in values})
    for key in ("need", "damage"):
        if key not in values:
            raise reader.expected(key)
    options = AttackOptions(side=values.pop("side", None), cover=values.pop("cover", None))
    return c.TokenAttack(tag, target, options=options, **values)


def _write_attack(command: c.TokenAttack) -> Parts:
    cover = command.options.cover
    return [
        command.tag,
        command.target,
        *(optional(key, getattr(command, key)) for key in ("need", "damage", "cluster", "groups")),
        optional("side", command.options.side),
        optional("cover", "off" if cover is False else cover),
        optional("with", command.weapon and quote(command.weapon)),
    ]


def _complete_attack(line: PartialLine) -> Iterable[str]:
    return line.tags() if line.argument <= 2 else _OPTIONS


VERBS = (
    Verb(
        word="attack",
        french="attaque",
        example="attack tnk hbk need 8 damage 10",
        help=N_("Declare a token's attack, with its target number and damage"),
        commands=(c.TokenAttack,),
        read=_read_attack,
        write=_write_attack,
        complete=_complete_attack,
        words={"need": "seuil", "groups": "groupes", "side": "côté"},
    ),
)
