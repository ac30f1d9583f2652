"""The tables of what each weapon, bin and other item counts for."""

import re
from collections.abc import Mapping
from dataclasses import field, replace
from decimal import Decimal
from functools import cache, lru_cache

from referee.frozen import frozen
from referee.rules.battle_value.rounding import rounded
from referee.rules.equipment.rows import rows_of
from referee.text import squeeze

ZERO, ONE = Decimal(0), Decimal(1)
AMMUNITION_PENALTY = 15
_PACKAGE = "referee.rules.battle_value"
_ONE_SHOT = re.compile(r"(.+) \((?:I-)?OS\)")
_PREFIX = re.compile("^(is|clan|cl)")


@frozen
class Figures:
    """One row of a table."""

    name: str
    value: Decimal = ZERO
    rules: Mapping[str, Decimal] = field(default_factory=dict)  # Each word, with its number if it has one.
    slots: int = 0  # 0 if that varies.
    heat: Decimal = ZERO
    ammo: str = ""  # The weapon whose ammunition it takes, or is.
    tech: str = ""  # "IS" or "Clan", for a weapon or its ammunition.
    shots: int = 0  # In a ton of ammunition.
    is_weapon: bool = False


@lru_cache(maxsize=1024)
def weapon_figures(id: str) -> Figures | None:
    """Those of the weapon with this id in the equipment table."""
    one_shot = _ONE_SHOT.fullmatch(id)
    figures = _weapons().get(one_shot[1] if one_shot else id)
    if figures and one_shot:
        return replace(figures, value=Decimal(rounded(figures.value / 5)), heat=figures.heat / 4, ammo="")
    return figures


@lru_cache(maxsize=1024)
def item_figures(name: str) -> Figures | None:
    """Those of whatever has this id, name or spelling: equipment, or a weapon or bin that is only listed."""
    key = squeeze(name)
    return weapon_figures(name) or _spellings().get(key) or _spellings().get(_PREFIX.sub("", key))


@cache
def ammunition() -> dict[str, dict[str, Figures]]:
    """By the weapon's name, and then by technology."""
    table: dict[str, dict[str, Figures]] = {}
    for name, tech, shots, value, words, _ in rows_of("ammunition.txt", _PACKAGE):
        rules = _rules(words if "inert" in words else f"{words} explosive={AMMUNITION_PENALTY}")
        figures = Figures(name, Decimal(value), rules, 1, ammo=name, tech=tech, shots=int(shots))
        table.setdefault(name, {})[tech] = figures
    return table


@cache
def _weapons() -> dict[str, Figures]:
    table = {}
    for name, tech, slots, value, heat, ammo, words in rows_of("weapons.txt", _PACKAGE):
        fed_by = name if ammo == "own" else ammo
        table[f"{tech} {name}"] = Figures(
            name, Decimal(value), _rules(words), int(slots), Decimal(heat), fed_by, tech, is_weapon=True
        )
    return table


@cache
def _spellings() -> dict[str, Figures]:
    table: dict[str, Figures] = {}
    for name, slots, value, words, spellings in rows_of("equipment.txt", _PACKAGE):
        rules = _rules(words)
        if slots == "spread":
            rules["spread"] = ZERO
        if value == "-":
            rules["varies"], value = ZERO, "0"
        size = int(slots) if slots.isdigit() else 0
        figures = Figures(name, Decimal(value), rules, size, rules.get("heat", ZERO))
        table |= dict.fromkeys((squeeze(name), *spellings.split()), figures)
    for name, tech, *_, spellings in rows_of("ammunition.txt", _PACKAGE):
        table |= dict.fromkeys(spellings.split(), ammunition()[name][tech])
    return table


def _rules(cell: str) -> dict[str, Decimal]:
    return {name: Decimal(number or 0) for name, _, number in (word.partition("=") for word in cell.split())}
