"""A thing to pick, and the lists that many choices share."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from referee.battle.state import Battle
from referee.i18n import terms
from referee.rules.design import Design
from referee.rules.unit import Unit


class Option(NamedTuple):
    code: str  # As the notation spells it.
    label: str


def options(words: Mapping[str, str], codes: Iterable[str]) -> tuple[Option, ...]:
    """The codes, each labelled from one of the dictionaries of `terms`."""
    return tuple(Option(code, terms.term(words, code)) for code in codes)


def terrain_options(battle: Battle) -> tuple[Option, ...]:
    return options(terms.TERRAINS, battle.rules.terrains)


def location_options(designs: Iterable[Design]) -> tuple[Option, ...]:
    """Every location that any of the designs has."""
    codes = dict.fromkeys(code for design in designs for code in design.layout.locations)
    return options(terms.LOCATIONS, codes)


def unit_label(battle: Battle, unit: Unit) -> str:
    """`enf  Enforcer ENF-4R · Davion · 0802 S`."""
    parts = [f"{unit.tag}  {unit.mech.name}", unit.side, terms.position(battle, unit)]
    return " · ".join(filter(None, parts))
