"""Finding a club: what a 'Mech needs for it, and what there is to find."""

from collections.abc import Iterable
from typing import Literal

from referee.rules.board import Ground
from referee.rules.unit import Unit

Club = Literal["tree", "limb", "girder"]
Building = Literal["medium", "heavy", "hardened"]

CLUB = "club"  # The mark of the one that it carries. Its place is the kind.
SEARCHING = "searching"  # The mark of a turn spent on finding one.
GIRDER_ROLLS: dict[Building, int] = {"medium": 7, "heavy": 6, "hardened": 5}


def can_hold_club(unit: Unit) -> bool:
    """Whether it has two arms, with shoulders and hands that work."""
    mech, arms = unit.effective, unit.layout.arms
    return bool(arms) and all(mech.works("shoulder", arm) and mech.works("hand", arm) for arm in arms)


def clubs_at_hand(ground: Ground, units: Iterable[Unit]) -> list[Club]:
    """The kinds that may lie on this ground. A limb may, once any of the 'Mechs has lost one."""
    limbs = (unit.mech.lost(limb) for unit in units for limb in unit.layout.arms + unit.layout.legs)
    there: dict[Club, bool] = {"tree": ground.woods > 0, "girder": ground.rubble, "limb": any(limbs)}
    return [club for club, found in there.items() if found]


def carried_club(unit: Unit) -> str | None:
    """The kind of club that the 'Mech has picked up, if any."""
    return next(iter(unit.marked_places(CLUB)), None)
