"""The roster, and the stored records of the orders that shaped it."""

from collections.abc import MutableMapping
from copy import copy
from dataclasses import dataclass, field, replace
from datetime import datetime
from itertools import count
from typing import Literal

from referee.battle.objectives import Success
from referee.battle.state import Ending
from referee.errors import Notice, RuleError
from referee.frozen import frozen
from referee.roster.accounts import Account, Standings
from referee.roster.orders import Economy, Order, Work
from referee.rules.board import Board
from referee.rules.design import Bin, Location
from referee.rules.mech import Critical, Mech, Pilot
from referee.text import fold, nearest

Fate = Literal["new", "survived", "withdrawn", "destroyed", "rebuilt"]


@frozen
class Condition:
    """What a 'Mech has left, and the wounds of its pilot."""

    armor: dict[Location, int]
    rear: dict[Location, int]
    structure: dict[Location, int]
    shots: tuple[int, ...]
    criticals: tuple[Critical, ...]
    wounds: int
    flooded: tuple[Location, ...] = ()

    @staticmethod
    def of(mech: Mech) -> "Condition":
        return Condition(
            mech.armor, mech.rear, mech.structure, mech.shots, mech.criticals, mech.wounds, mech.flooded
        )

    def applied_to(self, mech: Mech) -> Mech:
        return replace(mech, **vars(self))


@frozen
class Prepaid:
    """Work that the economy has charged for in full, and that was done only in part."""

    damage: Condition | None = None  # As the last repair left the 'Mech.
    shots: dict[int, int] = field(default_factory=dict)  # As the last reload left these bins.


@frozen
class Member:
    """A 'Mech of the roster."""

    serial: str  # It tells the 'Mech apart for good, whatever becomes of its tag.
    tag: str
    side: str
    mech: Mech
    fate: Fate = "new"
    rules: str = "quickstart"  # Of its last battle: they say what its damage means.
    away: int | None = None  # The unfinished battle that it is in.
    battle: int = 0  # The number of its last battle.
    damaged_under: str = ""  # The rules of the last battle in which it took more than armor damage.
    prepaid: Prepaid = Prepaid()

    @property
    def needs_repair(self) -> bool:
        """Whether `repair all` works on it: it is damaged, and neither a wreck nor in a battle."""
        if self.away or self.fate == "destroyed":
            return False
        return Condition.of(self.mech) != Condition.of(Mech.fresh(self.mech.design))


@frozen
class Career:
    """A pilot's skills and record."""

    pilot: Pilot
    battles: int = 0
    kills: int = 0
    side: str = ""  # That of their last 'Mech.
    points: int = 0  # To improve with, under the economy.
    battle: int = 0  # The number of their last finished battle.
    share: int = 0  # The points that they have been given since that battle.

    @property
    def dead(self) -> bool:
        """In a career, `Pilot.killed` stands for a death of any kind."""
        return self.pilot.killed


@frozen
class Payment:
    """One line of the ledger. Spending is negative."""

    side: str
    amount: int
    reason: str
    repaired: str = ""  # The tag, if this paid for a repair.
    purpose: str = ""  # What the economy charged or paid it for, as a code.
    subject: str = ""  # The tag, pilot, battle or month that its purpose concerns.
    covered: int = 0  # What the employer paid besides.


@dataclass
class Directory:
    """A few words on every 'Mech, by serial, so that finding one reads no record sheet."""

    tags: dict[str, str] = field(default_factory=dict)
    sides: dict[str, str] = field(default_factory=dict)
    pilots: dict[str, str] = field(default_factory=dict)  # The `career_key` of those who have a name.
    needs_repair: dict[str, bool] = field(default_factory=dict)
    serials: dict[str, str] = field(default_factory=dict)  # By folded tag.

    def copy(self) -> "Directory":
        return Directory(**{name: column.copy() for name, column in vars(self).items()})

    def put(self, member: Member) -> None:
        serial = member.serial
        if serial in self.tags:
            del self.serials[fold(self.tags[serial])]
        self.serials[fold(member.tag)] = serial
        self.tags[serial], self.sides[serial] = member.tag, member.side
        self.needs_repair[serial] = member.needs_repair
        if name := member.mech.pilot.name:
            self.pilots[serial] = fold(name)
        else:
            self.pilots.pop(serial, None)

    def remove(self, serial: str) -> None:
        del self.serials[fold(self.tags.pop(serial))], self.sides[serial], self.needs_repair[serial]
        self.pilots.pop(serial, None)


@dataclass
class Roster:
    """The campaign between battles. Only `roster.build` changes one, and only a fresh `copy`.

    Its mappings may read each value when it is asked for, so a rule never goes through all of them.
    """

    name: str = ""
    members: MutableMapping[str, Member] = field(default_factory=dict)  # By serial.
    careers: MutableMapping[str, Career] = field(default_factory=dict)  # By `career_key`.
    maps: MutableMapping[str, Board] = field(default_factory=dict)
    directory: Directory = field(default_factory=Directory)
    ledger: list[Payment] = field(default_factory=list)
    funds: dict[str, int] = field(default_factory=dict)  # By side.
    prices: dict[Work, int] = field(default_factory=dict)
    # 'Mechs that began a battle other than as the roster, since corrected, now has them: battle and tag.
    drift: list[tuple[int, str]] = field(default_factory=list)
    economy: Economy = "flat"
    figures: dict[str, int] = field(default_factory=dict)  # Those of the economy that were changed.
    accounts: dict[str, Account] = field(default_factory=dict)  # By side.
    standings: dict[int, Standings] = field(default_factory=dict)  # By the number of a finished battle.
    # By side, the battles that it has been paid for, each with the number of its contract at the time.
    collected: dict[str, dict[int, int]] = field(default_factory=dict)

    def copy(self) -> "Roster":
        return Roster(
            self.name,
            copy(self.members),
            copy(self.careers),
            copy(self.maps),
            self.directory.copy(),
            list(self.ledger),
            dict(self.funds),
            dict(self.prices),
            list(self.drift),
            self.economy,
            dict(self.figures),
            dict(self.accounts),
            dict(self.standings),
            dict(self.collected),
        )

    def put(self, member: Member) -> None:
        """Add or replace a 'Mech, whose tag no other may have."""
        self.members[member.serial] = member
        self.directory.put(member)

    def remove(self, serial: str) -> None:
        del self.members[serial]
        self.directory.remove(serial)

    def pay(self, payment: Payment) -> None:
        self.ledger.append(payment)
        self.funds[payment.side] = self.funds.get(payment.side, 0) + payment.amount

    @property
    def has_economy(self) -> bool:
        """Whether the campaign has contracts, pay and ready-made prices, and not only flat prices."""
        return self.economy != "flat"

    @property
    def has_prices(self) -> bool:
        """Whether repairs cost anything, so that battles are settled."""
        return self.has_economy or any(self.prices.values())

    def account(self, side: str) -> Account:
        """The side's account, or a new one if it has none."""
        return self.accounts.get(self.side(side), Account())

    def is_billed(self, side: str) -> bool:
        """Whether orders for all sides pay and charge this one: it has an account, or no side has."""
        return self.side(side) in self.accounts or not self.accounts

    def billed_sides(self, battle: int) -> list[str]:
        """The sides that a battle's settlement covers. None, while the battle is unfinished."""
        standings = self.standings.get(battle)
        sides = map(self.side, standings.success if standings else ())
        return [side for side in sides if self.is_billed(side)]

    def points_of(self, member: Member) -> int:
        """What its pilot has to improve with."""
        career = self.careers.get(career_key(member.mech.pilot, member.serial))
        return career.points if career else 0

    @property
    def tags(self) -> list[str]:
        return list(self.directory.tags.values())

    def tagged(self, tag: str) -> Member | None:
        """The 'Mech with this tag, if there is one."""
        serial = self.directory.serials.get(fold(tag))
        return self.members[serial] if serial else None

    def member(self, tag: str) -> Member:
        """The 'Mech with this tag. Raises RuleError if there is none."""
        member = self.tagged(tag)
        if member is None:
            raise RuleError("not_in_roster", tag=tag, guess=nearest(tag, self.tags))
        return member

    def free_tag(self, tag: str) -> str:
        """The tag with a number that no 'Mech has yet, such as `enf2`."""
        stem = tag.rstrip("0123456789")[:16]  # With its number, it must still be short enough to type.
        folded, taken = fold(stem), self.directory.serials
        return stem + next(number for number in map(str, count(2)) if folded + number not in taken)

    @property
    def repairable(self) -> list[Member]:
        """The 'Mechs that `repair all` has something to do for."""
        return [self.members[serial] for serial, needed in self.directory.needs_repair.items() if needed]

    def piloted_by(self, name: str) -> list[Member]:
        """The 'Mechs whose pilot has this name. Only namesakes who fought in one battle make it several."""
        key = fold(name)
        return [self.members[serial] for serial, pilot in self.directory.pilots.items() if pilot == key]

    def is_dead(self, name: str) -> bool:
        """Whether the roster knows a pilot of this name, and that pilot is dead."""
        career = self.careers.get(fold(name))
        return career is not None and career.dead

    @property
    def pilots(self) -> list[tuple[Career, str | None]]:
        """Each pilot who has a name or a 'Mech, with that 'Mech's tag."""
        tags = {career_key(member.mech.pilot, member.serial): member.tag for member in self.members.values()}
        return [
            (career, tags.get(key))
            for key, career in self.careers.items()
            if career.pilot.name or key in tags
        ]

    @property
    def sides(self) -> list[str]:
        return list(dict.fromkeys([*self.directory.sides.values(), *self.funds]))

    def side(self, name: str) -> str:
        """A side's name as first spelled."""
        return next((side for side in self.sides if fold(side) == fold(name)), name)

    def known_side(self, name: str) -> str:
        """A side's name as first spelled. Raises RuleError if the roster has no such side."""
        side = self.side(name)
        if side not in self.sides:
            raise RuleError("side_not_in_roster", name=name, guess=nearest(name, self.sides))
        return side


def career_key(pilot: Pilot, serial: str) -> str:
    """The key of a pilot in `Roster.careers`. A pilot with no name is known by the 'Mech's serial."""
    return fold(pilot.name) or f" {serial}"


@frozen
class Job:
    """What an order did to one 'Mech, and what that cost. What is None was left as it was."""

    serial: str
    tag: str
    done: dict[Work, int] = field(default_factory=dict)  # Points, slots, shots or wounds of each kind.
    pilot: Pilot | None = None
    condition: Condition | None = None
    bins: dict[int, Bin] = field(default_factory=dict)  # Those that it filled, by index.
    rebuilt: bool = False  # It was a wreck, and is one no longer.
    cost: int = 0  # At flat prices.
    payments: tuple[Payment, ...] = ()  # Under the economy, as are the next two.
    prepaid: Prepaid = Prepaid()
    points: int = 0  # What its pilot gained, or spent.
    basis: str = ""  # A digest of what it worked on. The job counts only for a 'Mech in that state.


@frozen
class OrderResult:
    """An order as it was carried out."""

    order: Order
    jobs: tuple[Job, ...] = ()
    payments: tuple[Payment, ...] = ()
    notices: tuple[Notice, ...] = ()
    results_stored: bool = False  # In format 1, a job holds only `done` and `pilot`.
    accounts: dict[str, Account] = field(default_factory=dict)  # Those that it changed, by side.
    rates: dict[Success, int] = field(default_factory=dict)  # For `collect`: the pay at each level.
    settles: int = 0  # The number of the battle whose settlement gave it.
    with_previous: bool = False  # It is undone together with the order before it.
    kind: Literal["deed"] = "deed"


@frozen
class Redone:
    """Jobs of an earlier order, done again because what they worked on has changed."""

    target: int  # The id of the order's entry.
    jobs: tuple[Job, ...]
    kind: Literal["redone"] = "redone"


@frozen
class Resumed:
    """The battle with this log becomes the current one."""

    log: int
    kind: Literal["resumed"] = "resumed"


@frozen
class Summary:
    """A battle in the list of battles."""

    log: int  # The id of its first entry.
    number: int
    name: str
    rules: str
    started: datetime
    sides: tuple[str, ...]
    turn: int
    winner: str | None
    ending: Ending | None  # None while it is unfinished.
    scores: dict[str, int] = field(default_factory=dict)  # By side. Empty if no score was kept.
