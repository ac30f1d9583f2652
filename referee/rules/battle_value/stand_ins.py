"""Figures for an item that has no id, or no row in the tables."""

from collections.abc import Iterable
from dataclasses import replace
from decimal import Decimal
from functools import lru_cache
from typing import NamedTuple

from referee.rules.battle_value.tables import (
    AMMUNITION_PENALTY,
    ZERO,
    Figures,
    ammunition,
    item_figures,
    weapon_figures,
)
from referee.rules.design import BRACKETS, Bin, Weapon
from referee.rules.equipment.items import Item
from referee.rules.equipment.table import items_named, known
from referee.rules.tables import average_hits, chance

_GUNNERY = 4
_TON_OF_AMMUNITION = Decimal(1) / 8  # Of its weapon's value.


class StandIn(NamedTuple):
    figures: Figures | None
    certain: bool


@lru_cache(maxsize=256)
def unlisted_weapon(weapon: Weapon) -> StandIn:
    """The figures of a weapon of the table with its name and its way of firing, or else an estimate."""
    named = [item for item in items_named(weapon.name) if item.weapon]
    alike = [item for item in named if item.weapon and item.weapon.ordinary_mode == weapon.ordinary_mode]
    found = _one_of([weapon_figures(item.id) for item in alike])
    if not found.figures:
        return StandIn(_estimate(weapon), False)
    return found._replace(figures=replace(found.figures, tech="")) if len(alike) > 1 else found


def figures_by_name(name: str, slots: int, clan: bool) -> StandIn:
    """Those of the item with this name. If its size does not tell its technology, `clan` does."""
    if figures := item_figures(name):
        return StandIn(figures, True)
    items = items_named(name) or filter(None, [known(name)])
    found = [each for item in items for each in _figures_of(item)]
    found = [figures for figures in found if figures and figures.slots == slots] or found
    return _one_of(found[::-1] if clan else found)


def unlisted_ammunition(bin: Bin, weapons: Iterable[Figures]) -> Figures:
    """An estimate for a bin, from the weapon that it feeds."""
    value = next((weapon.value for weapon in weapons if weapon.ammo == bin.ammo), ZERO)
    rules = {"explosive": Decimal(AMMUNITION_PENALTY)} if bin.damage else {}
    return Figures(bin.ammo, round(value * _TON_OF_AMMUNITION, 0), rules, ammo=bin.ammo)


def _figures_of(item: Item) -> list[Figures | None]:
    if item.part == "ammo" and item.load:
        return [*ammunition().get(item.load.ammo, {}).values()]
    return [item_figures(item.id)]


def _one_of(found: list[Figures | None]) -> StandIn:
    """The first that has figures. They are certain if all count the same."""
    counts = [each and (each.value, each.heat, each.rules) for each in found]
    first = next(filter(None, found), None)
    return StandIn(first, first is not None and all(each == counts[0] for each in counts))


def _estimate(weapon: Weapon) -> Figures:
    """The tables' values are near to a weapon's average damage, added up over each hex of its range."""
    total = 0.0
    for distance in range(1, weapon.ranges[-1] + 1):
        bracket = sum(distance > last for last in weapon.ranges)
        mode = weapon.ordinary_mode.in_bracket(BRACKETS[bracket])
        too_close = max(0, mode.minimum - distance + 1)
        need = _GUNNERY + 2 * bracket + too_close + mode.modifier
        total += chance(need) * mode.damage * average_hits(mode.missiles)
    rules = {"direct": ZERO} if "direct" in weapon.types else {}
    value = Decimal(round(total * (1.2 if weapon.ammo else 1.5)))
    return Figures(weapon.name, value, rules, heat=Decimal(weapon.heat), ammo=weapon.ammo, is_weapon=True)
