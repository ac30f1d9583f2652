"""What can fill a critical slot."""

from dataclasses import dataclass
from typing import NamedTuple

from referee.rules.design import Weapon
from referee.rules.locations import Part


class Load(NamedTuple):
    """What a bin holds."""

    ammo: str
    shots: int
    damage: int
    kind: str = ""


@dataclass(frozen=True)
class Item:
    """What one name in a critical hit table stands for."""

    part: Part
    name: str = ""
    size: int = 1  # In slots. 0 if unknown: then all the slots of that name in a location are one item.
    weapon: Weapon | None = None
    load: Load | None = None  # A bin's contents; for a weapon, a ton of its ammunition.
    one_shot: bool = False
    rear: bool = False
    unrefereed: tuple[str, ...] = ()
    shares_slot: Load | None = None  # A superheavy 'Mech's second bin in the slot.
    id: str = ""  # A name that finds this item again, and no other.
    traits: tuple[str, ...] = ()  # A weapon keeps its own.
    rules: tuple[str, ...] = ()  # A weapon's words in the table's `rules` column.


EMPTY = Item("empty")


def unrefereed_item(part: Part, name: str, size: int = 1, id: str = "") -> Item:
    """An item whose rules, or some of them, are left to the referee."""
    return Item(part, name, size, unrefereed=(name,), id=id)
