"""Giving a weapon the fire modes and traits that the equipment table names."""

from collections.abc import Collection
from dataclasses import replace

from referee.rules.design import FireMode, Weapon
from referee.rules.equipment.rows import read_damage, read_ranges, rows_of
from referee.rules.equipment.traits import TRAITS


def with_rules(weapon: Weapon, words: Collection[str]) -> Weapon:
    """The weapon with the modes of each group of `modes.txt` among `words`, and each trait among them."""
    modes = tuple(_mode(weapon, row[1:]) for row in rows_of("modes.txt") if row[0] in words)
    return replace(weapon, modes=modes, traits=traits_among(words))


def traits_among(words: Collection[str]) -> tuple[str, ...]:
    return tuple(word for word in words if word in TRAITS)


def rule_words() -> list[str]:
    """The names of all groups of fire modes and all traits."""
    return sorted({row[0] for row in rows_of("modes.txt")} | TRAITS.keys())


def _mode(weapon: Weapon, cells: list[str]) -> FireMode:
    name, ammo_kind, shots, damage, ranges, modifier, jam, effect = cells
    mode = replace(
        weapon.ordinary_mode,
        name=name,
        ammo_kind=ammo_kind,
        shots=int(shots or 1),
        heat=weapon.heat * int(shots or 1),
        modifier=weapon.modifier + int(modifier or 0),
        jam=int(jam or 0),
        heats_target="heat" in effect.split(),
        equipment_only="equipment" in effect.split(),
    )
    if damage:
        missiles, points, group = read_damage(damage.replace("D", str(weapon.damage)))
        mode = replace(mode, missiles=missiles, damage=points, group=group)
    if ranges:
        minimum, brackets = read_ranges(ranges)
        mode = replace(mode, minimum=minimum, ranges=brackets)
    return mode
