"""What the table can say about the campaign itself. Stored, like a battle's commands."""

from dataclasses import dataclass, field
from typing import Literal

from referee.battle.commands import Said
from referee.rules.board import Board
from referee.rules.design import Location
from referee.rules.mech import Mech

Work = Literal["armor", "structure", "criticals", "ammo", "wounds"]
WORKS: tuple[Work, ...] = ("structure", "armor", "criticals", "ammo", "wounds")


@dataclass(frozen=True)
class Repair(Said):
    tag: str | None  # None: every 'Mech that is not a wreck.
    work: Work | None = None
    location: Location | None = None
    points: int | None = None
    kind: Literal["repair"] = "repair"


@dataclass(frozen=True)
class Salvage(Said):
    tag: str
    side: str
    kind: Literal["salvage"] = "salvage"


@dataclass(frozen=True)
class Retire(Said):
    tag: str
    kind: Literal["retire"] = "retire"


@dataclass(frozen=True)
class Add(Said):
    tag: str
    design: str
    side: str
    pilot: str | None = None
    gunnery: int | None = None
    piloting: int | None = None
    copy: Mech | None = field(default=None, compare=False)
    kind: Literal["add"] = "add"


@dataclass(frozen=True)
class Assign(Said):
    tag: str
    pilot: str | None = None
    gunnery: int | None = None
    piloting: int | None = None
    kind: Literal["pilot"] = "pilot"


@dataclass(frozen=True)
class Improve(Said):
    tag: str
    skill: Literal["gunnery", "piloting"]
    kind: Literal["improve"] = "improve"


@dataclass(frozen=True)
class Pay(Said):
    side: str
    amount: int  # Income; spending is negative.
    reason: str = ""
    kind: Literal["pay"] = "pay"


@dataclass(frozen=True)
class Price(Said):
    work: Work
    amount: int
    kind: Literal["price"] = "price"


@dataclass(frozen=True)
class NameCampaign(Said):
    name: str
    kind: Literal["campaign"] = "campaign"


@dataclass(frozen=True)
class KeepMap(Said):
    name: str
    board: Board | None = field(default=None, compare=False)
    kind: Literal["keep"] = "keep"


Order = Repair | Salvage | Retire | Add | Assign | Improve | Pay | Price | NameCampaign | KeepMap


@dataclass(frozen=True)
class Resume(Said):
    battle: str  # Its number or its name.
