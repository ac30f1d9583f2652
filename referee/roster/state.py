"""The roster, and the records that it is worked out from."""

from dataclasses import dataclass, field, replace
from datetime import datetime
from typing import Literal

from referee.battle import commands as c
from referee.battle import events as ev
from referee.battle.state import Ending
from referee.errors import Notice, RuleError
from referee.history.history import History
from referee.roster.orders import Add, Order, Work
from referee.rules.board import Board
from referee.rules.mech import Mech, Pilot
from referee.text import fold, nearest

Fate = Literal["new", "survived", "withdrawn", "destroyed", "rebuilt"]
Crew = tuple[str | None, int | None, int | None]  # The pilot, gunnery and piloting that a line names.


@dataclass(frozen=True)
class Member:
    serial: str
    tag: str
    side: str
    mech: Mech
    fate: Fate = "new"
    rules: str = "quickstart"  # Of its last battle: they say what its damage means.
    away: int | None = None  # The unfinished battle that it is in.


@dataclass(frozen=True)
class Career:
    pilot: Pilot
    battles: int = 0
    kills: int = 0


@dataclass(frozen=True)
class Payment:
    side: str
    amount: int
    reason: str
    repaired: str = ""  # The tag, if this paid for a repair.


@dataclass
class Roster:
    name: str = ""
    members: dict[str, Member] = field(default_factory=dict)  # By serial.
    careers: dict[str, Career] = field(default_factory=dict)  # By `career_key`.
    ledger: list[Payment] = field(default_factory=list)
    prices: dict[Work, int] = field(default_factory=dict)
    maps: dict[str, Board] = field(default_factory=dict)
    # 'Mechs that began a battle other than as the roster, since corrected, now has them: battle and tag.
    drift: list[tuple[int, str]] = field(default_factory=list)

    def tagged(self, tag: str) -> Member | None:
        return next((member for member in self.members.values() if fold(member.tag) == fold(tag)), None)

    def member(self, tag: str) -> Member:
        member = self.tagged(tag)
        if member is None:
            raise RuleError(
                "not_in_roster", tag=tag, guess=nearest(tag, (m.tag for m in self.members.values()))
            )
        return member

    def free_tag(self, tag: str) -> str:
        taken = {fold(member.tag) for member in self.members.values()}
        stem = tag.rstrip("0123456789")[:16]  # With its number, it must still be short enough to type.
        return next(f"{stem}{n}" for n in range(2, len(taken) + 3) if fold(f"{stem}{n}") not in taken)

    @property
    def serviceable(self) -> list[Member]:
        """Those that `repair all` works on."""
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
    """A pilot with no name is known by the 'Mech."""
    return fold(pilot.name) or f" {serial}"


@dataclass(frozen=True)
class Job:
    """The part of an order that concerns one 'Mech."""

    serial: str
    tag: str
    done: dict[Work, int] = field(default_factory=dict)
    pilot: Pilot | None = None


@dataclass(frozen=True)
class OrderResult:
    """An order as carried out. If an earlier battle is corrected, it is done again on the new result."""

    order: Order
    jobs: tuple[Job, ...] = ()
    payments: tuple[Payment, ...] = ()
    notices: tuple[Notice, ...] = ()
    kind: Literal["deed"] = "deed"


@dataclass(frozen=True)
class Resumed:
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


@dataclass(frozen=True)
class BattleResult:
    """One 'Mech's part in one battle."""

    entry: int  # The id of the entry that fielded it: the roster takes the tour's result at that point.
    member: Member
    start: Mech | None  # As it came from the roster; None for a fresh one.
    kills: int = 0
    crew: Crew = (None, None, None)


def summary_of(history: History, number: int) -> Summary:
    first, battle = history.entries[0], history.battle
    return Summary(
        first.id,
        number,
        battle.name,
        battle.rules.name,
        first.time,
        battle.sides,
        battle.turn,
        battle.winner,
        battle.ending,
    )


def tours_of(history: History, number: int, as_they_stand: bool = False) -> tuple[BattleResult, ...]:
    """Until the battle is over, its 'Mechs stand in the roster as they were fielded, unless asked."""
    battle = history.battle
    tours = []
    for line, entry in zip(history.lines, history.said_at(), strict=True):
        crew = crew_of(line.command) if isinstance(line.command, c.FieldUnit) else (None, None, None)
        for fielded in (event for event in line.events if isinstance(event, ev.Fielded)):
            unit = battle.units[fielded.tag]
            member = Member(
                unit.serial, unit.tag, unit.side, fielded.mech, rules=battle.rules.name, away=number
            )
            kills = 0
            if battle.over or as_they_stand:
                fate: Fate = "survived" if unit.status == "active" else unit.status
                member = replace(member, mech=after_battle(unit.mech, battle.turn), fate=fate, away=None)
                kills = sum(
                    other.destroyed_by == unit.tag and other.side != unit.side
                    for other in battle.units.values()
                )
            tours.append(BattleResult(entry, member, fielded.mech if fielded.veteran else None, kills, crew))
    return tuple(tours)


def crew_of(command: c.FieldUnit | Add) -> Crew:
    return command.pilot, command.gunnery, command.piloting


def after_battle(mech: Mech, turn: int) -> Mech:
    """Its critical hits keep their order, but all come before the next battle's turns."""
    return replace(mech, criticals=tuple(hit._replace(turn=hit.turn - turn - 1) for hit in mech.criticals))
