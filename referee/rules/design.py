"""A design: everything printed on a fresh record sheet."""

from dataclasses import dataclass
from typing import Literal

Location = Literal["HD", "CT", "LT", "RT", "LA", "RA", "LL", "RL"]
LOCATIONS: tuple[Location, ...] = ("HD", "CT", "LT", "RT", "LA", "RA", "LL", "RL")
TORSOS: tuple[Location, ...] = ("CT", "LT", "RT")
ARMS: tuple[Location, ...] = ("LA", "RA")
LEGS: tuple[Location, ...] = ("LL", "RL")
INWARD: dict[Location, Location] = {"LA": "LT", "LL": "LT", "RA": "RT", "RL": "RT", "LT": "CT", "RT": "CT"}
ARM_OF: dict[Location, Location] = {"LT": "LA", "RT": "RA"}

# fmt: off
Part = Literal[
    "engine", "gyro", "cockpit", "sensors", "life_support",
    "shoulder", "upper_arm", "lower_arm", "hand", "hip", "upper_leg", "lower_leg", "foot",
    "weapon", "ammo", "heat_sink", "jump_jet", "hatchet", "other", "case", "empty",
]
# fmt: on


@dataclass(frozen=True)
class Weapon:
    name: str
    damage: int  # For a launcher, of each missile.
    ranges: tuple[int, int, int]  # The last hex of the short, medium and long brackets.
    minimum: int = 0
    heat: int = 0
    modifier: int = 0  # To the target number.
    missiles: int = 0  # A launcher's column of the cluster table.
    group: int = 0  # A launcher's damage per location roll: 5 for LRMs, 2 for SRMs.
    ammo: str = ""  # The bins that feed it; "" if it needs none.
    special: Literal["", "flamer", "gauss", "lbx", "streak", "ultra"] = ""

    @property
    def full_damage(self) -> int:
        return self.damage * (self.missiles or 1)


@dataclass(frozen=True)
class Mount:
    weapon: Weapon
    location: Location  # For a split weapon, the inner location, which gives its arc.
    rear: bool = False
    also: Location | None = None  # The other half of a split weapon.


@dataclass(frozen=True)
class Bin:
    """Ammunition. A one-shot weapon has a bin of its own, with one shot and no slot."""

    ammo: str
    location: Location
    shots: int
    damage: int  # Of each shot, if the bin explodes; 0 if it is inert.
    cluster: bool = False  # LB-X pellets rather than slugs.


@dataclass(frozen=True)
class Slot:
    """A line of the critical hit table. Criticals are rolled again on `empty` and `case`."""

    part: Part
    # Which weapon or bin (an index into the design's), or which heat sink, jump jet or other item:
    # the slots of one item share a number.
    item: int = 0
    name: str = ""  # What the sheet prints, where `part` does not say; endo steel is a named `empty`.


@dataclass(frozen=True)
class Design:
    name: str
    model: str  # The short name, such as "HBK-4G"; may be empty.
    tons: int
    walk: int
    jump: int
    armor: dict[Location, int]
    rear: dict[Location, int]  # The three torsos.
    structure: dict[Location, int]
    heat_sinks: int
    weapons: tuple[Mount, ...]  # In sheet order: weapon 1 first.
    bins: tuple[Bin, ...]
    slots: dict[Location, tuple[Slot, ...]]  # 6 in the head and legs, 12 elsewhere.
    double_sinks: bool = False
    case: tuple[Location, ...] = ()  # Where an explosion goes no further.
    level: int = 1  # 1 introductory, 2 standard, 3 advanced, 4 experimental, 5 unofficial.
    unrefereed: tuple[str, ...] = ()  # Equipment that is listed, but has no rules here.

    @property
    def run(self) -> int:
        return running(self.walk)

    def has(self, part: Part, location: Location) -> bool:
        return any(slot.part == part for slot in self.slots[location])

    def weapon_label(self, index: int) -> str:
        """A weapon's name, told apart from others of its kind: `Medium Laser (2)`."""
        name = self.weapons[index].weapon.name
        earlier = sum(mount.weapon.name == name for mount in self.weapons[:index])
        return f"{name} ({earlier + 1})" if earlier else name


def running(walk: int) -> int:
    return (3 * walk + 1) // 2
