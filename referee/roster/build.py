"""Building the roster from the results of battles and of the orders between them."""

from dataclasses import replace
from typing import assert_never

from referee.roster import format_1
from referee.roster import orders as o
from referee.roster.battle_results import BattleResult
from referee.roster.jobs import JobOrder, after_job, basis_of, do_job, fits_design, payments_for
from referee.roster.pilots import death_notice, with_crew, with_pilot
from referee.roster.state import Career, Job, Member, OrderResult, Roster, career_key
from referee.roster.timeline import Fielding, GivenOrder
from referee.rules.equipment.refit import with_design
from referee.rules.mech import Mech, Pilot
from referee.text import fold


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
    if result.format_1:
        expected = format_1.with_crew(roster, known.mech, *result.crew)
    elif death_notice(roster, known.tag, known.mech, result.crew[0]) and not result.ruling:
        return True
    else:
        expected = with_crew(roster, known.mech, result.crew)
    if result.start == expected:
        return False
    design = result.start.design  # Its equipment may have gained rules as it was fielded.
    return not fits_design(expected, design) or result.start != with_design(expected, design)


def members_of(roster: Roster, given: GivenOrder) -> list[Member]:
    """The 'Mechs that an order works on. A correction may have removed one, or reopened its battle."""
    order = given.result.order
    if isinstance(order, o.Repair) and order.tag is None:
        return roster.repairable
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


def added_mech(roster: Roster, result: OrderResult) -> Mech:
    """The 'Mech of an `add`. It comes without its pilot if a correction has killed that one since."""
    order = result.order
    assert isinstance(order, o.Add) and order.copy is not None
    if result.results_stored and not order.ruling and roster.is_dead(order.copy.pilot.name):
        return with_pilot(order.copy, Pilot())
    return order.copy


def job_for(roster: Roster, member: Member, given: GivenOrder) -> tuple[Job, bool]:
    """What an order does to a 'Mech, and whether that had to be done again as no stored job fitted."""
    order = given.result.order
    assert isinstance(order, JobOrder)
    if not (given.result.results_stored or isinstance(order, o.LoadBins)):
        if isinstance(order, o.Repair):
            return format_1.repair_job(member, order, roster.prices), False
        return format_1.pilot_job(roster, member, order), False
    basis = basis_of(roster, member, order)
    for job in (*given.result.jobs, *given.redone):
        if (job.serial, job.basis) == (member.serial, basis):
            return job, False
    return do_job(roster, member, order), True


def _fields_the_dead(roster: Roster, fielding: Fielding) -> bool:
    """Whether its pilot, by the corrected record, died in an earlier battle."""
    result, name = fielding.result, fielding.result.member.mech.pilot.name
    if result.ruling or result.format_1 or not roster.is_dead(name):
        return False
    return all(namesake.serial not in fielding.earlier for namesake in roster.piloted_by(name))


def _apply_fielding(roster: Roster, fielding: Fielding) -> None:
    result = fielding.result
    member, known = result.member, roster.members.get(result.member.serial)
    if has_drifted(roster, result) or _fields_the_dead(roster, fielding):
        roster.drift.append((fielding.battle, member.tag))
    placed = replace(member, tag=(known or member).tag, side=roster.side(member.side))
    _seat(roster, placed, result.format_1, fielding.earlier)
    if not member.away:
        key = career_key(member.mech.pilot, member.serial)
        career = roster.careers[key]
        roster.careers[key] = replace(career, battles=career.battles + 1, kills=career.kills + result.kills)


def _apply_order(roster: Roster, given: GivenOrder) -> list[Job]:
    result, order = given.result, given.result.order
    match order:
        case o.Repair() | o.LoadBins() | o.Assign() | o.Improve():
            return _apply_jobs(roster, given)
        case o.Pay(side):
            for payment in result.payments:
                roster.pay(replace(payment, side=roster.side(side)))
        case o.Price(work, amount):
            roster.prices[work] = amount
        case o.NameCampaign(name):
            roster.name = name
        case o.KeepMap(name, board):
            assert board is not None
            for old in [old for old in roster.maps if fold(old) == fold(name)]:
                del roster.maps[old]
            roster.maps[name] = board
        case o.Add():
            mech = added_mech(roster, result)
            _seat(roster, Member(result.jobs[0].serial, order.tag, roster.side(order.side), mech))
        case o.Update():
            for member in updated_members(roster, result):
                roster.put(member)
        case o.Retire():
            for member in members_of(roster, given):
                roster.remove(member.serial)
        case o.Salvage():
            for member in members_of(roster, given):
                roster.careers.pop(career_key(Pilot(), member.serial), None)
                mech = replace(member.mech, pilot=Pilot(), wounds=0)
                _seat(roster, replace(member, side=roster.side(order.side), mech=mech))
        case _:
            assert_never(order)
    return []


def _apply_jobs(roster: Roster, given: GivenOrder) -> list[Job]:
    redone = []
    for member in members_of(roster, given):
        job, done_again = job_for(roster, member, given)
        if done_again:
            redone.append(job)
        if job.pilot:
            _seat(roster, after_job(member, job), in_format_1=not given.result.results_stored)
        else:
            roster.put(after_job(member, job))
        for payment in payments_for(member, job):
            roster.pay(payment)
    return redone


def _seat(
    roster: Roster, member: Member, in_format_1: bool = False, same_battle: frozenset[str] = frozenset()
) -> None:
    """Add or replace a 'Mech. Its pilot leaves any other, unless that is a namesake's in the same battle."""
    if member.serial not in roster.members and (older := roster.tagged(member.tag)):
        roster.put(replace(older, tag=roster.free_tag(older.tag)))
    roster.put(member)
    pilot = replace(member.mech.pilot, killed=member.mech.pilot_dead)
    key, unnamed_key = career_key(pilot, member.serial), career_key(Pilot(), member.serial)
    if pilot.name and (unnamed := roster.careers.get(unnamed_key)) and unnamed.dead:
        if in_format_1:  # That release took the new name for the same pilot's.
            roster.careers[unnamed_key] = replace(unnamed, pilot=replace(unnamed.pilot, killed=False))
        else:
            del roster.careers[unnamed_key]
    # A pilot who is given a name keeps what they did without one.
    career = roster.careers.get(key) or roster.careers.pop(unnamed_key, Career(pilot))
    roster.careers[key] = replace(career, pilot=pilot)
    if not pilot.name:
        return
    for other in roster.piloted_by(pilot.name):
        if other.serial != member.serial and other.serial not in same_battle:
            roster.put(replace(other, mech=with_pilot(other.mech, Pilot())))
