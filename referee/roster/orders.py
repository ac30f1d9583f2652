"""Orders: the commands that concern the campaign rather than one battle. They are stored in its file."""

from dataclasses import field
from typing import Literal, NamedTuple

from referee.battle.commands import BaseCommand
from referee.battle.commands import LoadBins as LoadBins
from referee.battle.objectives import Success
from referee.frozen import frozen
from referee.roster.accounts import CommandRights
from referee.rules.board import Board
from referee.rules.design import Design, Location
from referee.rules.mech import Mech

Work = Literal["armor", "structure", "criticals", "ammo", "wounds"]
WORKS: tuple[Work, ...] = ("structure", "armor", "criticals", "ammo", "wounds")
Economy = Literal["flat", "hotspots"]
Disposal = Literal["sell", "scrap", "abandon", "claim"]
ItemKind = Literal["pay", "salvage", "repair", "wounds", "hire", "share"]  # Of a settlement.


@frozen
class Repair(BaseCommand):
    """`repair` or `reload`: all of the work, or only one kind, location or amount."""

    tag: str | None  # None: every 'Mech that is not a wreck.
    work: Work | None = None
    location: Location | None = None
    points: int | None = None
    mech_only: bool = False  # All of the work but healing the pilot.
    kind: Literal["repair"] = "repair"


@frozen
class Salvage(BaseCommand):
    """`salvage`: give a wreck to a side."""

    tag: str
    side: str
    kind: Literal["salvage"] = "salvage"


@frozen
class Retire(BaseCommand):
    """`retire`: take a 'Mech out of the roster."""

    tag: str
    kind: Literal["retire"] = "retire"


@frozen
class Add(BaseCommand):
    """`add` or `buy`: a new 'Mech for the roster."""

    tag: str
    design: str
    side: str
    pilot: str | None = None
    gunnery: int | None = None
    piloting: int | None = None
    copy: Mech | None = field(default=None, compare=False)
    bought: bool = False
    kind: Literal["add"] = "add"


@frozen
class Assign(BaseCommand):
    """Give a 'Mech another pilot, or its pilot other skills."""

    tag: str
    pilot: str | None = None
    gunnery: int | None = None
    piloting: int | None = None
    hired: bool = False  # By `hire`: a new pilot, who is paid for.
    kind: Literal["pilot"] = "pilot"


@frozen
class Improve(BaseCommand):
    """`improve`: better one of a pilot's skills by a point."""

    tag: str
    skill: Literal["gunnery", "piloting"]
    kind: Literal["improve"] = "improve"


@frozen
class Update(BaseCommand):
    """Give a 'Mech the newer import of its design. It keeps its pilot and its damage."""

    tag: str | None  # None: every 'Mech that has one.
    copy: Mech | None = field(default=None, compare=False)  # In an export: a 'Mech of the new design.
    designs: dict[str, Design] = field(default_factory=dict, compare=False)  # As looked up, by tag.
    kind: Literal["update"] = "update"


@frozen
class Pay(BaseCommand):
    """`earn` or `spend`."""

    side: str
    amount: int  # Income; spending is negative.
    reason: str = ""
    kind: Literal["pay"] = "pay"


@frozen
class Price(BaseCommand):
    """Set the price of repairing one point, slot, shot or wound."""

    work: Work
    amount: int
    kind: Literal["price"] = "price"


@frozen
class ChooseEconomy(BaseCommand):
    """`economy`: how work is priced from now on."""

    economy: Economy
    kind: Literal["economy"] = "economy"


@frozen
class SetFigure(BaseCommand):
    """Change one of the economy's figures."""

    name: str
    value: int
    kind: Literal["figure"] = "figure"


@frozen
class Dispose(BaseCommand):
    """Take a 'Mech out of the roster, for what the economy pays."""

    tag: str
    how: Disposal
    side: str | None = None  # The one that claims its share of the wreck.
    kind: Literal["dispose"] = "dispose"


@frozen
class SignContract(BaseCommand):
    """`contract`: the terms are those of `Contract`. One that is None stays as it was."""

    side: str
    scale: int | None = None
    pay: int | None = None
    command: CommandRights | None = None
    salvage: int | Literal["exchange"] | None = None
    support: int | None = None
    battle_support: bool = False
    transport: int | None = None
    months: int | None = None
    battles: int | None = None
    kind: Literal["contract"] = "contract"


@frozen
class EndContract(BaseCommand):
    """End a side's contract."""

    side: str
    broken: bool = False
    kind: Literal["end_contract"] = "end_contract"


@frozen
class Journey(BaseCommand):
    """`journey`: pay for a side's transport."""

    side: str
    kind: Literal["journey"] = "journey"


@frozen
class NewMonth(BaseCommand):
    """`month`: base pay and maintenance."""

    side: str | None = None  # None: each that keeps funds.
    kind: Literal["month"] = "month"


@frozen
class Collect(BaseCommand):
    """`collect`: a side's combat pay for a battle."""

    side: str
    success: Success | None = None  # None: as the battle came out, however it is corrected.
    battle: int | None = None  # None: the current one, until that is looked up.
    kind: Literal["collect"] = "collect"


@frozen
class GiveShare(BaseCommand):
    """`share`: a side gives a pilot points to improve with."""

    pilot: str
    amount: int
    kind: Literal["share"] = "share"


@frozen
class NameCampaign(BaseCommand):
    """`campaign`: give the campaign a name."""

    name: str
    kind: Literal["campaign"] = "campaign"


@frozen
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
    | ChooseEconomy
    | SetFigure
    | Dispose
    | SignContract
    | EndContract
    | Journey
    | NewMonth
    | Collect
    | GiveShare
    | NameCampaign
    | KeepMap
)


class ItemChoice(NamedTuple):
    """What to do with one item of a settlement: one of its options, `on` or `off`."""

    item: ItemKind
    subject: str
    option: str


@frozen
class Settle(BaseCommand):
    """`settle`: give the orders that a battle's settlement proposes. Only they are stored."""

    battle: int | None = None  # None: the current one.
    choices: tuple[ItemChoice, ...] = ()


@frozen
class Resume(BaseCommand):
    """`resume`: make another battle the current one."""

    battle: str  # Its number or its name.
