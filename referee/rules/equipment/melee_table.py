"""The table of melee weapons."""

import re
from functools import cache
from math import ceil
from typing import NamedTuple

from referee.rules.equipment.rows import rows_of

_BY_TONS = re.compile(r"t/([0-9]+)( up)?(?: \+([0-9]+))?")


class MeleeRow(NamedTuple):
    """One row of `melee.txt`, whose head explains the columns."""

    modifier: int
    damage_formula: str
    rules: tuple[str, ...]

    def damage(self, tons: int) -> int:
        formula = _BY_TONS.fullmatch(self.damage_formula)
        if not formula:
            return int(self.damage_formula)
        divisor, round_up, extra = int(formula[1]), formula[2], int(formula[3] or 0)
        return (ceil(tons / divisor) if round_up else tons // divisor) + extra


@cache
def melee_rows() -> dict[str, MeleeRow]:
    """By the weapon's name in the equipment table."""
    return {
        name: MeleeRow(int(modifier), damage, tuple(rules.split()))
        for name, modifier, damage, rules in rows_of("melee.txt")
    }
