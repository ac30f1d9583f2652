"""Orders: the commands that concern the campaign rather than one battle. They are stored in its file."""

from dataclasses import dataclass, field
from typing import Literal

from referee.battle.commands import BaseCommand
from referee.battle.commands import LoadBins as LoadBins
from referee.rules.board import Board
from referee.rules.design import Design, Location
from referee.rules.mech import Mech

Work = Literal["armor", "structure", "criticals", "ammo", "wounds"]
WORKS: tuple[Work, ...] = ("structure", "armor", "criticals", "ammo", "wounds")


@dataclass(frozen=True)
class Repair(BaseCommand):
    """`repair` or `reload`: all of the work, or only one kind, location or amount."""

    tag: str | None  # None: every 'Mech that is not a wreck.
    work: Work | None = None
    location: Location | None = None
    points: int | None = None
    kind: Literal["repair"] = "repair"


@dataclass(frozen=True)
class Salvage(BaseCommand):
    """`salvage`: give a wreck to a side."""

    tag: str
    side: str
    kind: Literal["salvage"] = "salvage"


@dataclass(frozen=True)
class Retire(BaseCommand):
    """`retire`: take a 'Mech out of the roster."""

    tag: str
    kind: Literal["retire"] = "retire"


@dataclass(frozen=True)
class Add(BaseCommand):
    """`add`: a new 'Mech for the roster."""

    tag: str
    design: str
    side: str
    pilot: str | None = None
    gunnery: int | None = None
    piloting: int | None = None
    copy: Mech | None = field(default=None, compare=False)
    kind: Literal["add"] = "add"


@dataclass(frozen=True)
class Assign(BaseCommand):
    """Give a 'Mech another pilot, or its pilot other skills."""

    tag: str
    pilot: str | None = None
    gunnery: int | None = None
    piloting: int | None = None
    kind: Literal["pilot"] = "pilot"


@dataclass(frozen=True)
class Improve(BaseCommand):
    """`improve`: better one of a pilot's skills by a point."""

    tag: str
    skill: Literal["gunnery", "piloting"]
    kind: Literal["improve"] = "improve"


@dataclass(frozen=True)
class Update(BaseCommand):
    """Give a 'Mech the newer import of its design. It keeps its pilot and its damage."""

    tag: str | None  # None: every 'Mech that has one.
    copy: Mech | None = field(default=None, compare=False)  # In an export: a 'Mech of the new design.
    designs: dict[str, Design] = field(default_factory=dict, compare=False)  # As looked up, by tag.
    kind: Literal["update"] = "update"


@dataclass(frozen=True)
class Pay(BaseCommand):
    """`earn` or `spend`."""

    side: str
    amount: int  # Income; spending is negative.
    reason: str = ""
    kind: Literal["pay"] = "pay"


@dataclass(frozen=True)
class Price(BaseCommand):
    """Set the price of repairing one point, slot, shot or wound."""

    work: Work
    amount: int
    kind: Literal["price"] = "price"


@dataclass(frozen=True)
class NameCampaign(BaseCommand):
    """`campaign`: give the campaign a name."""

    name: str
    kind: Literal["campaign"] = "campaign"


@dataclass(frozen=True)
class KeepMap(BaseCommand):
    """`keep`: keep the current battle's map under a name."""

    name: str
    board: Board | None = field(default=None, compare=False)
    kind: Literal["keep"] = "keep"


Order = (
    Repair
    | LoadBins
    | Salvage
    | Retire
    | Add
    | Assign
    | Improve
    | Update
    | Pay
    | Price
    | NameCampaign
    | KeepMap
)


@dataclass(frozen=True)
class Resume(BaseCommand):
    """`resume`: make another battle the current one."""

    battle: str  # Its number or its name.
