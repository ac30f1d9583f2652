"""What a body plan has to say of its locations."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from referee.rules.locations import Location, Part
from referee.rules.tables import HitSide, HitTable


@dataclass(frozen=True)
class Layout:
    """One body plan. Rules ask it for the arms, the legs and so on, and name no location themselves."""

    name: str  # A design's `config`.
    locations: tuple[Location, ...]  # In sheet order.
    head: Location
    center: Location
    torsos: tuple[Location, ...]  # These have rear armor.
    arms: tuple[Location, ...]
    legs: tuple[Location, ...]
    inward: Mapping[Location, Location]  # Where excess damage goes.
    attached: Mapping[Location, Location]  # The limb that each side torso carries.
    slot_count: Mapping[Location, int]
    fixed_parts: Mapping[Location, tuple[Part, ...]]  # What every design has in these slots.
    structure: Callable[[int], dict[Location, int]]  # By tons.
    hit_tables: Mapping[tuple[HitTable, HitSide], str]  # The location for each roll, lowest first.
    figure: tuple[tuple[Location, ...], ...]  # Rows, from the top, as seen from behind.

    def other_arm(self, arm: Location) -> Location:
        return next(other for other in self.arms if other != arm)
