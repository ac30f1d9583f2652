"""The roster, and the stored records of the orders that shaped it."""

from dataclasses import dataclass, field, replace
from datetime import datetime
from typing import Literal

from referee.battle.state import Ending
from referee.errors import Notice, RuleError
from referee.roster.orders import Order, Work
from referee.rules.board import Board
from referee.rules.design import Location
from referee.rules.mech import Critical, Mech, Pilot
from referee.text import fold, nearest

Fate = Literal["new", "survived", "withdrawn", "destroyed", "rebuilt"]


@dataclass(frozen=True)
class Member:
    """A 'Mech of the roster."""

    serial: str  # It tells the 'Mech apart for good, whatever becomes of its tag.
    tag: str
    side: str
    mech: Mech
    fate: Fate = "new"
    rules: str = "quickstart"  # Of its last battle: they say what its damage means.
    away: int | None = None  # The unfinished battle that it is in.


@dataclass(frozen=True)
class Career:
    """A pilot's skills and record."""

    pilot: Pilot
    battles: int = 0
    kills: int = 0


@dataclass(frozen=True)
class Payment:
    side: str
    amount: int  # Income; spending is negative.
    reason: str
    repaired: str = ""  # The tag, if this paid for a repair.


@dataclass
class Roster:
    """The campaign between battles. Only `roster.build` changes one, and only a fresh `copy`."""

    name: str = ""
    members: dict[str, Member] = field(default_factory=dict)  # By serial.
    careers: dict[str, Career] = field(default_factory=dict)  # By `career_key`.
    ledger: list[Payment] = field(default_factory=list)
    prices: dict[Work, int] = field(default_factory=dict)
    maps: dict[str, Board] = field(default_factory=dict)
    # 'Mechs that began a battle other than as the roster, since corrected, now has them: battle and tag.
    drift: list[tuple[int, str]] = field(default_factory=list)

    def copy(self) -> "Roster":
        return Roster(
            self.name,
            dict(self.members),
            dict(self.careers),
            list(self.ledger),
            dict(self.prices),
            dict(self.maps),
            list(self.drift),
        )

    def tagged(self, tag: str) -> Member | None:
        """The 'Mech with this tag, if there is one."""
        wanted = fold(tag)
        return next((member for member in self.members.values() if fold(member.tag) == wanted), None)

    def member(self, tag: str) -> Member:
        """The 'Mech with this tag. Raises RuleError if there is none."""
        member = self.tagged(tag)
        if member is None:
            raise RuleError(
                "not_in_roster", tag=tag, guess=nearest(tag, (m.tag for m in self.members.values()))
            )
        return member

    def free_tag(self, tag: str) -> str:
        """The tag with a number that no 'Mech has yet, such as `enf2`."""
        taken = {fold(member.tag) for member in self.members.values()}
        stem = tag.rstrip("0123456789")[:16]  # With its number, it must still be short enough to type.
        return next(f"{stem}{n}" for n in range(2, len(taken) + 3) if fold(f"{stem}{n}") not in taken)

    @property
    def serviceable(self) -> list[Member]:
        """The 'Mechs that `repair all` works on: neither wrecks nor in a battle."""
        return [member for member in self.members.values() if not member.away and member.fate != "destroyed"]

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
        return list(dict.fromkeys([*(member.side for member in self.members.values()), *self.funds]))

    @property
    def funds(self) -> dict[str, int]:
        funds: dict[str, int] = {}
        for payment in self.ledger:
            funds[payment.side] = funds.get(payment.side, 0) + payment.amount
        return funds

    def side(self, name: str) -> str:
        """A side's name as first spelled."""
        return next((side for side in self.sides if fold(side) == fold(name)), name)


def career_key(pilot: Pilot, serial: str) -> str:
    """The key of a pilot in `Roster.careers`. A pilot with no name is known by the 'Mech's serial."""
    return fold(pilot.name) or f" {serial}"


@dataclass(frozen=True)
class Condition:
    """What a 'Mech has left, and the wounds of its pilot."""

    armor: dict[Location, int]
    rear: dict[Location, int]
    structure: dict[Location, int]
    shots: tuple[int, ...]
    criticals: tuple[Critical, ...]
    wounds: int

    @staticmethod
    def of(mech: Mech) -> "Condition":
        return Condition(mech.armor, mech.rear, mech.structure, mech.shots, mech.criticals, mech.wounds)

    def applied_to(self, mech: Mech) -> Mech:
        return replace(mech, **vars(self))


@dataclass(frozen=True)
class Job:
    """What an order did to one 'Mech, and what that cost. What is None was left as it was."""

    serial: str
    tag: str
    done: dict[Work, int] = field(default_factory=dict)  # Points, slots, shots or wounds of each kind.
    pilot: Pilot | None = None
    condition: Condition | None = None
    rebuilt: bool = False  # It was a wreck, and is one no longer.
    cost: int = 0
    basis: str = ""  # A digest of what it worked on. The job counts only for a 'Mech in that state.


@dataclass(frozen=True)
class OrderResult:
    """An order as it was carried out."""

    order: Order
    jobs: tuple[Job, ...] = ()
    payments: tuple[Payment, ...] = ()
    notices: tuple[Notice, ...] = ()
    results_stored: bool = False  # In format 1, a job holds only `done` and `pilot`.
    kind: Literal["deed"] = "deed"


@dataclass(frozen=True)
class Redone:
    """Jobs of an earlier order, done again because what they worked on has changed."""

    target: int  # The id of the order's entry.
    jobs: tuple[Job, ...]
    kind: Literal["redone"] = "redone"


@dataclass(frozen=True)
class Resumed:
    """The battle with this log becomes the current one."""

    log: int
    kind: Literal["resumed"] = "resumed"


@dataclass(frozen=True)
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
