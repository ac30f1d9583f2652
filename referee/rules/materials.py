"""Kinds of armor and structure, and what a hit costs a layer that is made of one."""

from collections.abc import Callable
from math import ceil
from typing import NamedTuple

from referee.frozen import frozen
from referee.rules.tables import Thresholds

# A weapon's types, such as "energy"; or else "physical", "fall" or "explosion".
DamageTypes = tuple[str, ...]


def _unchanged(points: int, _types: DamageTypes) -> int:
    return points


class Loss(NamedTuple):
    """What a hit does to one layer of a location."""

    stopped: int  # The damage that goes no further.
    left: int  # The points left, counting one that is half gone.
    half: bool  # Whether one of them is.


@frozen
class Material:
    """What a location's armor or structure is made of. The defaults are those of the standard kinds."""

    name: str = ""
    cut: Callable[[int, DamageTypes], int] = _unchanged  # What is left of a hit, as long as there is armor.
    cut_heat: Callable[[int, DamageTypes], int] = _unchanged  # The same for heat from outside.
    tough: bool = False  # Each point stops 2 damage.
    brittle: Callable[[DamageTypes], bool] = lambda _types: False  # Whether each damage removes 2 points.
    check_modifier: int = 0  # To the location's critical checks; for armor, as long as some is left.

    # Armor only.
    resists_piercing: bool = False  # Armor-piercing rounds earn no check against it.
    pierced_by: int = 0  # A hit of this much earns a critical check, even if the armor holds.
    through_armor_modifier: int = 0  # To the check for a location roll of 2.

    # Structure only.
    criticals: Thresholds = ()  # In place of the edition's table.

    def tells_types_apart(self, points: int) -> bool:
        """Whether the type of so much damage makes a difference to it."""
        every = "energy", "ballistic", "missile", "physical"
        return self.cut(points, every) != self.cut(points, ()) or self.brittle(every) != self.brittle(())

    def loss(self, left: int, half: bool, points: int, types: DamageTypes) -> Loss:
        """What so much damage does to a layer with these points left, of which one may be half gone."""
        if self.tough:
            halves = 2 * left - half
            stopped = min(points, halves)
            return Loss(stopped, ceil((halves - stopped) / 2), (halves - stopped) % 2 == 1)
        cost = 2 if self.brittle(types) else 1
        stopped = min(points, ceil(left / cost))
        left = max(0, left - cost * stopped)
        return Loss(stopped, left, half and left > 0)


STANDARD_MATERIAL = Material()
