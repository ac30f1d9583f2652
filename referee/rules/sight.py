"""Line of sight over woods, hills and buildings."""

from collections.abc import Callable
from typing import NamedTuple

from referee.frozen import frozen
from referee.rules.board import Ground
from referee.rules.hexes import Hex, Path, distance
from referee.rules.tables import BLOCKING_WOODS


class Stance(NamedTuple):
    """Where one end of a line of sight stands."""

    hex: Hex
    floor: int
    prone: bool = False

    @property
    def height(self) -> int:
        return self.floor + (1 if self.prone else 2)


@frozen
class Sight:
    """What lies on one line of sight."""

    path: Path = ()
    light: int = 0
    heavy: int = 0
    ultra: int = 0
    hill: bool = False  # Ground or a building blocks the line.
    cover: bool = False  # The target's legs are behind a hill.
    own_cover: bool = False  # The attacker's are.

    @property
    def woods(self) -> int:
        """The modifier for the woods between."""
        return self.light + 2 * self.heavy + 3 * self.ultra

    @property
    def visible(self) -> bool:
        return not self.hill and self.woods < BLOCKING_WOODS


def sight_along(path: Path, attacker: Stance, target: Stance, ground: Callable[[Hex], Ground]) -> Sight:
    """What lies on a path between two 'Mechs. `ground` gives the ground in a hex."""

    def intervenes(place: Hex, height: int) -> bool:
        return height >= max(attacker.height, target.height) or any(
            height >= end.height and distance(place, end.hex) == 1 for end in (attacker, target)
        )

    def covered(end: Stance, other: Stance) -> bool:
        if end.prone or other.height > end.height:
            return False
        return any(land.top == end.floor + 1 and distance(place, end.hex) == 1 for place, land in crossed)

    crossed = [(place, ground(place)) for place in path]
    woods = [
        3 if "ultra_woods" in land.other else land.woods
        for place, land in crossed
        if land.woods and intervenes(place, land.level + land.trees)
    ]
    return Sight(
        path,
        light=woods.count(1),
        heavy=woods.count(2),
        ultra=woods.count(3),
        hill=any(intervenes(place, land.top) for place, land in crossed),
        cover=covered(target, attacker),
        own_cover=covered(attacker, target),
    )


def worst_sight(sights: list[Sight], target_covered: bool = False) -> Sight:
    """The sight that the target's player would choose; of two that are equal, the right-hand one."""
    return max(
        reversed(sights),
        key=lambda sight: (
            not sight.visible,
            sight.woods + (1 if sight.cover or target_covered else 0),
            sight.own_cover,
        ),
    )
