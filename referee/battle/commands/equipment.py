"""The commands that work a 'Mech's equipment."""

from typing import Literal

from referee.battle.commands.base import BaseCommand
from referee.frozen import frozen
from referee.rules.locations import Location
from referee.rules.unit import InfantryPodKind


@frozen
class LoadBins(BaseCommand):
    """`load`: fill some of a weapon's bins with one kind of ammunition. Between battles, it is an order."""

    tag: str
    weapon: str
    ammunition: str
    bins: int = 1
    half: bool = False  # Those bins start half full.
    kind: Literal["load"] = "load"


@frozen
class SwitchItem(BaseCommand):
    """`switch`: change the setting of a 'Mech's equipment of one kind, or only of that in one location."""

    tag: str
    word: str
    setting: str
    location: Location | None = None
    kind: Literal["switch"] = "switch"


@frozen
class Brush(BaseCommand):
    """`brush`: try to brush off an iNarc pod. With no `pod` or no `limbs`, the rules pick them."""

    tag: str
    pod: str | None = None  # Its kind.
    limbs: tuple[Location, ...] = ()
    kind: Literal["brush"] = "brush"


@frozen
class Link(BaseCommand):
    """`link`: join units in a C3 network. One that is named alone leaves its network."""

    tags: tuple[str, ...]
    kind: Literal["link"] = "link"


@frozen
class Detonate(BaseCommand):
    """`detonate`: set off an A-pod or a B-pod against infantry. What is not named is chosen."""

    tag: str
    target: str
    pod: InfantryPodKind | None = None
    battle_armor: bool = False  # The target is; else it is a conventional platoon.
    location: Location | None = None
    kind: Literal["detonate"] = "detonate"


EquipmentCommand = LoadBins | SwitchItem | Brush | Link | Detonate
