"""What can fill a critical slot."""

from dataclasses import replace
from functools import cached_property
from typing import Literal, NamedTuple

from referee.frozen import frozen
from referee.rules.design import Bin, Guidance, Slot, Weapon
from referee.rules.locations import Location, Part

NUMBERED_PARTS: tuple[Part, ...] = ("weapon", "heat_sink", "jump_jet", "hatchet", "other")
# What makes one item: `size` slots; all the slots of that name, wherever they are; or the 'Mech itself.
Extent = Literal["slots", "spread", "built_in"]


class Load(NamedTuple):
    """What a bin holds."""

    ammo: str
    shots: int
    damage: int
    kind: str = ""
    equipment_only: bool = False
    guidance: Guidance = ""
    tech: str = ""  # "IS" or "Clan", if its name says so.

    def in_bin(self, location: Location) -> Bin:
        return Bin(location=location, **self._asdict())


@frozen
class Item:
    """What one name in a critical hit table stands for."""

    part: Part
    name: str = ""
    size: int = 1  # In slots. 0 if that varies: then all the slots of that name in a location are one item.
    weapon: Weapon | None = None
    load: Load | None = None  # A bin's contents; for a weapon, a ton of its ammunition.
    other_loads: tuple[Load, ...] = ()  # A ton of each further kind that a weapon's modes take.
    one_shot: bool = False
    rear: bool = False
    turret: bool = False
    unrefereed: tuple[str, ...] = ()
    shares_slot: Load | None = None  # A superheavy 'Mech's second bin in the slot.
    id: str = ""  # A name that finds this item again, and no other.
    traits: tuple[str, ...] = ()  # A weapon keeps its own.
    rules: tuple[str, ...] = ()  # A weapon's words in the table's `rules` column.
    needs_chapter: tuple[str, ...] = ()  # As `unrefereed`, but only without the equipment chapter.
    armored: bool = False
    extent: Extent = "slots"

    @cached_property
    def slot(self) -> Slot:
        """Its row of the critical hit table, before the items are numbered."""
        return Slot(self.part, name="" if self.weapon else self.name)

    @cached_property
    def is_plain(self) -> bool:
        """Whether that row is all that a design keeps of it."""
        listed = self.traits or self.unrefereed or self.needs_chapter or self.armored
        return not listed and self.part not in (*NUMBERED_PARTS, "ammo", "case")

    def listed_as(self, name: str) -> "Item":
        """The item under another name in the lists of what is unrefereed, if it is in one."""
        unrefereed, needs_chapter = (name,) if self.unrefereed else (), (name,) if self.needs_chapter else ()
        return replace(self, unrefereed=unrefereed, needs_chapter=needs_chapter)


EMPTY = Item("empty")


def unrefereed_item(part: Part, name: str, size: int = 1, id: str = "") -> Item:
    """An item whose rules, or some of them, are left to the referee."""
    return Item(part, name, size, unrefereed=(name,), id=id)
