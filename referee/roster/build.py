"""Building the roster from the results of battles and of the orders between them."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from typing import assert_never

from referee.roster import format_1
from referee.roster import orders as o
from referee.roster.battle_results import BattleResult
from referee.roster.jobs import JobOrder, after_job, basis_of, do_job, fits_design, payments_for, repairable
from referee.roster.pilots import with_crew, with_pilot
from referee.roster.state import Career, Job, Member, OrderResult, Redone, Roster, career_key
from referee.rules.equipment.refit import with_design
from referee.rules.mech import Pilot
from referee.text import fold

Results = Mapping[int, tuple[BattleResult, ...]]  # By the number of the battle.


@dataclass(frozen=True)
class GivenOrder:
    """An order that has not been undone."""

    entry: int  # The id of its entry.
    result: OrderResult
    redone: tuple[Job, ...] = ()  # Its jobs as they were done again since.


@dataclass(frozen=True)
class Fielding:
    """A 'Mech's result, with its place in its battle."""

    entry: int  # The id of the entry that fielded it.
    battle: int
    result: BattleResult
    earlier: frozenset[str]  # The serials of those fielded before it in that battle.


def timeline(results: Results, orders: Iterable[GivenOrder]) -> list[Fielding | GivenOrder]:
    """Everything that changes the roster, in the order of play."""
    changes: list[Fielding | GivenOrder] = list(orders)
    for number, of_battle in results.items():
        earlier: frozenset[str] = frozenset()
        for result in of_battle:
            changes.append(Fielding(result.entry, number, result, earlier))
            earlier |= {result.member.serial}
    return sorted(changes, key=lambda change: change.entry)


def build_roster(
    changes: Iterable[Fielding | GivenOrder], start: Roster | None = None
) -> tuple[Roster, list[Redone]]:
    """The roster after the changes, and the jobs that had to be done again and are not yet stored."""
    roster = start.copy() if start else Roster()
    redone = []
    for change in changes:
        if jobs := apply_change(roster, change):
            redone.append(Redone(change.entry, tuple(jobs)))
    return roster, redone


def apply_change(roster: Roster, change: Fielding | GivenOrder) -> list[Job]:
    """Change `roster` in place. Returns the jobs for which no stored result fitted."""
    if isinstance(change, Fielding):
        _apply_fielding(roster, change)
        return []
    return _apply_order(roster, change)


def has_drifted(roster: Roster, result: BattleResult) -> bool:
    """Whether a 'Mech was fielded other than as the roster, since corrected, has it."""
    if result.start is None:
        return False
    known = roster.members.get(result.member.serial)
    if known is None:
        return True
    expected = with_crew(roster, known.mech, result.crew)
    if result.start == expected:
        return False
    design = result.start.design  # Its equipment may have gained rules as it was fielded.
    return not fits_design(expected, design) or result.start != with_design(expected, design)


def members_of(roster: Roster, given: GivenOrder) -> list[Member]:
    """The 'Mechs that an order works on. A correction may have removed one, or reopened its battle."""
    order = given.result.order
    if isinstance(order, o.Repair) and order.tag is None:
        return repairable(roster)
    members = (roster.members.get(job.serial) for job in given.result.jobs)
    return [member for member in members if member and not member.away]


def updated_members(roster: Roster, result: OrderResult) -> list[Member]:
    """The 'Mechs of an `update`, with their new designs. A correction may have made one another design."""
    assert isinstance(result.order, o.Update)
    members = []
    for job in result.jobs:
        member, design = roster.members.get(job.serial), result.order.designs[job.tag]
        if member and fits_design(member.mech, design):
            members.append(replace(member, mech=with_design(member.mech, design)))
    return members


def _apply_fielding(roster: Roster, fielding: Fielding) -> None:
    result = fielding.result
    member, known = result.member, roster.members.get(result.member.serial)
    if has_drifted(roster, result):
        roster.drift.append((fielding.battle, member.tag))
    _put(roster, replace(member, tag=(known or member).tag, side=roster.side(member.side)), fielding.earlier)
    if not member.away:
        key = career_key(member.mech.pilot, member.serial)
        career = roster.careers[key]
        roster.careers[key] = replace(career, battles=career.battles + 1, kills=career.kills + result.kills)


def _apply_order(roster: Roster, given: GivenOrder) -> list[Job]:
    result, order = given.result, given.result.order
    match order:
        case o.Repair() | o.Assign() | o.Improve():
            return _apply_jobs(roster, given, order)
        case o.Pay(side):
            roster.ledger += [replace(payment, side=roster.side(side)) for payment in result.payments]
        case o.Price(work, amount):
            roster.prices[work] = amount
        case o.NameCampaign(name):
            roster.name = name
        case o.KeepMap(name, board):
            assert board is not None
            roster.maps = {old: kept for old, kept in roster.maps.items() if fold(old) != fold(name)}
            roster.maps[name] = board
        case o.Add():
            assert order.copy is not None
            _put(roster, Member(result.jobs[0].serial, order.tag, roster.side(order.side), order.copy))
        case o.Update():
            for member in updated_members(roster, result):
                roster.members[member.serial] = member
        case o.Retire():
            for member in members_of(roster, given):
                del roster.members[member.serial]
        case o.Salvage():
            for member in members_of(roster, given):
                roster.careers.pop(career_key(Pilot(), member.serial), None)
                mech = replace(member.mech, pilot=Pilot(), wounds=0)
                _put(roster, replace(member, side=roster.side(order.side), mech=mech))
        case _:
            assert_never(order)
    return []


def _apply_jobs(roster: Roster, given: GivenOrder, order: JobOrder) -> list[Job]:
    stored = {(job.serial, job.basis): job for job in (*given.result.jobs, *given.redone)}
    redone = []
    for member in members_of(roster, given):
        job: Job | None
        if given.result.results_stored:
            job = stored.get((member.serial, basis_of(roster, member, order)))
            if job is None:
                job = do_job(roster, member, order)
                redone.append(job)
        elif isinstance(order, o.Repair):
            job = format_1.repair_job(member, order, roster.prices)
        else:
            job = do_job(roster, member, order)
        if job.pilot:
            _put(roster, after_job(member, job))
        else:
            roster.members[member.serial] = after_job(member, job)
        roster.ledger += payments_for(member, job)
    return redone


def _put(roster: Roster, member: Member, same_battle: frozenset[str] = frozenset()) -> None:
    """Add or replace a 'Mech. Its pilot leaves any other, unless that is a namesake's in the same battle."""
    if member.serial not in roster.members and (older := roster.tagged(member.tag)):
        roster.members[older.serial] = replace(older, tag=roster.free_tag(older.tag))
    roster.members[member.serial] = member
    pilot = member.mech.pilot
    key = career_key(pilot, member.serial)
    # A pilot who is given a name keeps what they did without one.
    career = roster.careers.get(key) or roster.careers.pop(career_key(Pilot(), member.serial), Career(pilot))
    roster.careers[key] = replace(career, pilot=pilot)
    if not pilot.name:
        return
    for other in roster.members.values():
        if other is not member and fold(other.mech.pilot.name) == key and other.serial not in same_battle:
            roster.members[other.serial] = replace(other, mech=with_pilot(other.mech, Pilot()))
