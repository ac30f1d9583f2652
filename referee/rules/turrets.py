"""Where a turret can point. Its facing is counted in hexsides to the right of the torso's, from -2 to 3."""

from typing import NamedTuple

from referee.rules.arcs import Quarter
from referee.rules.design import Mount
from referee.rules.equipment.traits.turrets import HEAD_TURRET, QUAD_TURRET, SHOULDER_TURRET
from referee.rules.geometry import AttackGeometry
from referee.rules.locations import Location
from referee.rules.ruleset import Rules
from referee.rules.unit import Unit

TURRET_FACINGS = (0, 1, -1, 2, -2, 3)
_TRAITS = {trait.name for trait in (HEAD_TURRET, SHOULDER_TURRET, QUAD_TURRET)}
_OVER_THE_HEAD = {"LT": (1, 2), "RT": (-1, -2)}  # Where a shoulder turret cannot turn.
# With only the target's arc known, the facings that are taken to bear on it, the nearest first.
_BY_QUARTER: dict[Quarter, tuple[int, ...]] = {
    "forward": (0, 1, -1),
    "right": (2, 1),
    "left": (-2, -1),
    "rear": (3, 2, -2),
}


class Turret(NamedTuple):
    place: Location  # Of its weapons.
    facings: tuple[int, ...]  # Those still open to it this turn.


def turret_of(unit: Unit, rules: Rules, mount: Mount) -> Turret | None:
    """The turret that a weapon is in. If a design marks no weapon so, all beside a turret are in it."""
    design = unit.design
    for number, item in enumerate(design.equipment if rules.equipment else ()):
        if _TRAITS.isdisjoint(item.traits):
            continue
        places = (unit.layout.head,) if HEAD_TURRET.name in item.traits else item.locations
        unmarked = not mount.rear and not any(other.turret for other in design.weapons)
        if mount.location not in places or not (mount.turret or unmarked):
            continue
        if not unit.effective.item_works(number):
            return Turret(mount.location, (turret_facing(unit, mount.location),))
        barred = _OVER_THE_HEAD.get(mount.location, ()) if SHOULDER_TURRET.name in item.traits else ()
        facings = (n for n in TURRET_FACINGS if not unit.marked("turret_cannot", f"{mount.location}{n}"))
        return Turret(mount.location, tuple(facing for facing in facings if facing not in barred))
    return None


def turret_facing(unit: Unit, place: Location) -> int:
    """As it was last turned."""
    return unit.marked("turret_right", place) - unit.marked("turret_left", place)


def facings_that_bear(turret: Turret, geometry: AttackGeometry) -> list[int]:
    """Those open to the turret that put the target in its forward arc, the nearest to the target first."""
    angle = geometry.bearing
    if angle is None:
        facings = _BY_QUARTER[geometry.quarter] if geometry.quarter else ()
        return [facing for facing in facings if facing in turret.facings]
    off = {facing: abs((angle - 60 * facing + 180) % 360 - 180) for facing in turret.facings}
    return sorted((facing for facing in off if off[facing] <= 60), key=off.__getitem__)
