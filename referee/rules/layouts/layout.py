"""What a body plan has to say of its locations."""

from collections.abc import Callable, Mapping
from typing import Literal

from referee.errors import RuleError
from referee.frozen import frozen
from referee.rules.locations import Location, Part
from referee.rules.tables import HitSide, HitTable

Config = Literal["biped", "quad"]


@frozen
class Layout:
    """One body plan. Rules ask it for the arms, the legs and so on, and name no location themselves."""

    name: Config  # A design's `config`.
    locations: tuple[Location, ...]  # In sheet order.
    head: Location
    center: Location
    torsos: tuple[Location, ...]  # These have rear armor.
    arms: tuple[Location, ...]
    legs: tuple[Location, ...]
    front_legs: tuple[Location, ...]  # Those of the legs that take the place of arms.
    inward: Mapping[Location, Location]  # Where excess damage goes.
    attached: Mapping[Location, Location]  # The limb that each side torso carries.
    slot_count: Mapping[Location, int]
    fixed_parts: Mapping[Location, tuple[Part, ...]]  # What every design has in these slots.
    structure: Callable[[int], dict[Location, int]]  # By tons.
    hit_tables: Mapping[tuple[HitTable, HitSide], str]  # The location for each roll, lowest first.
    figure: tuple[tuple[Location, ...], ...]  # Rows, from the top, as seen from behind.

    @property
    def forelimbs(self) -> tuple[Location, ...]:
        """The arms, or the front legs: what the side torsos carry, and a prone 'Mech leans on."""
        return self.arms + self.front_legs

    @property
    def rear_legs(self) -> tuple[Location, ...]:
        """The legs that are not front legs: on a biped, both."""
        return tuple(leg for leg in self.legs if leg not in self.front_legs)

    @property
    def four_legged(self) -> bool:
        return bool(self.front_legs)

    def other_forelimb(self, limb: Location) -> Location:
        return next(other for other in self.forelimbs if other != limb)

    def check_location(self, tag: str, location: Location | None) -> None:
        """Raises RuleError, about the 'Mech with this tag, for a location that the layout does not have."""
        if location and location not in self.locations:
            raise RuleError("no_such_location", tag=tag, location=location, results=", ".join(self.locations))
