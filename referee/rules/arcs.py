"""Firing arcs, and the side of a 'Mech that a shot hits."""

from typing import Literal

from referee.rules.hexes import Facing, Hex, bearing
from referee.rules.tables import HitSide

Arc = Literal["forward", "left_arm", "right_arm", "rear"]
Quarter = Literal["forward", "left", "right", "rear"]

ARCS: dict[Quarter, tuple[Arc, ...]] = {
    "forward": ("forward", "left_arm", "right_arm"),
    "left": ("left_arm",),
    "right": ("right_arm",),
    "rear": ("rear",),
}


def quarter(start: Hex, facing: Facing, end: Hex) -> Quarter:
    """Where `end` lies for a 'Mech at `start` with this facing."""
    angle = bearing(start, facing, end) if start != end else 0
    if abs(angle) <= 60:
        return "forward"
    if abs(angle) > 120:
        return "rear"
    return "right" if angle > 0 else "left"


def tied_side(attacker: Hex, target: Hex, target_facing: Facing) -> HitSide | None:
    """For an attack from exactly between two sides, the one that `hit_side` does not give."""
    angle = bearing(target, target_facing, attacker) if attacker != target else 0
    if abs(angle) == 90:
        return "right" if angle > 0 else "left"
    return "rear" if abs(angle) == 150 else None


def hit_side(attacker: Hex, target: Hex, target_facing: Facing) -> HitSide:
    """The side of the target that is hit; exactly between two, the one nearer the front."""
    angle = bearing(target, target_facing, attacker) if attacker != target else 0
    if abs(angle) <= 90:
        return "front"
    if abs(angle) > 150:
        return "rear"
    return "right" if angle > 0 else "left"
