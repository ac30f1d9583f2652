"""Building the roster from the results of battles and of the orders between them."""

from dataclasses import replace
from typing import assert_never

from referee.roster import format_1
from referee.roster import orders as o
from referee.roster.battle_results import BattleResult
from referee.roster.economy.bills import damage_since, truly_destroyed
from referee.roster.economy.contracts import combat_pay, share_payment
from referee.roster.economy.trade import breach_of
from referee.roster.jobs import JobOrder, after_job, basis_of, do_job, fits_design, is_hiring, payments_for
from referee.roster.pilots import death_notice, with_crew, with_pilot
from referee.roster.state import Career, Condition, Job, Member, OrderResult, Roster, career_key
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
    return [member for member in members if member and not member.away and _applies(roster, member, given)]


def _applies(roster: Roster, member: Member, given: GivenOrder) -> bool:
    """Whether the economy and the settlement, by the corrected record, still allow the order."""
    order, battle = given.result.order, given.result.settles
    if not battle:
        return order.ruling or not roster.has_economy or not breach_of(roster, member, order)
    if member.battle != battle or breach_of(roster, member, order):
        return False
    match order:
        case o.Salvage(side=side) | o.Dispose(side=str(side)):
            return roster.standings[battle].is_winner(side) and fold(side) != fold(member.side)
        case o.Dispose(how="abandon") if not truly_destroyed(member):
            return False
        case o.Assign() if not member.mech.pilot_dead:
            return False
    return member.side in roster.billed_sides(battle)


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
    if isinstance(order, o.Salvage) and not roster.has_economy:
        return Job(member.serial, member.tag), False
    if not given.result.results_stored and isinstance(order, o.Repair):
        return format_1.repair_job(member, order, roster.prices), False
    if not given.result.results_stored and isinstance(order, o.Assign | o.Improve):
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
    placed = replace(member, tag=(known or member).tag, side=roster.side(member.side), battle=fielding.battle)
    if known:
        placed = replace(placed, prepaid=known.prepaid)
        if damage_since(Condition.of(known.mech), member.mech) != "structure":
            placed = replace(placed, damaged_under=known.damaged_under or known.rules)
    if result.standings:
        roster.standings[fielding.battle] = result.standings
    _seat(roster, placed, result.format_1, fielding.earlier)
    if not member.away:
        key = career_key(member.mech.pilot, member.serial)
        career = roster.careers[key]
        roster.careers[key] = replace(
            career,
            battles=career.battles + 1,
            kills=career.kills + result.kills,
            battle=fielding.battle,
            share=0,
        )


def _apply_order(roster: Roster, given: GivenOrder) -> list[Job]:
    result, order = given.result, given.result.order
    match order:
        case o.Repair() | o.LoadBins() | o.Assign() | o.Improve() | o.Salvage() | o.Dispose():
            return _apply_jobs(roster, given)
        case o.Pay(side):
            roster.accounts[roster.side(side)] = roster.account(side)
            _book(roster, result)
        case o.SignContract() | o.EndContract() | o.Journey() | o.NewMonth():
            _book(roster, result)
        case o.Collect(battle=battle):
            if battle and (payment := combat_pay(roster, result)):
                side, contract = payment.side, roster.account(payment.side).signed
                roster.collected[side] = roster.collected.get(side, {}) | {battle: contract}
                roster.pay(payment)
        case o.GiveShare():
            _apply_share(roster, order, result.settles)
        case o.ChooseEconomy(economy):
            roster.economy = economy
        case o.SetFigure(name, value):
            roster.figures[name] = value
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
            _book(roster, result)
        case o.Update():
            for member in updated_members(roster, result):
                roster.put(member)
        case o.Retire():
            for member in members_of(roster, given):
                roster.remove(member.serial)
        case _:
            assert_never(order)
    return []


def _apply_share(roster: Roster, order: o.GiveShare, settles: int) -> None:
    """Move the points to the pilot. A settlement's share counts only while that battle's side is billed."""
    payment = share_payment(roster, order)
    if payment is None or (settles and payment.side not in roster.billed_sides(settles)):
        return
    career = roster.careers[fold(order.pilot)]
    # A battle may be settled while the pilot is already in the next, which still has its own share.
    share = career.share + (order.amount if settles in (0, career.battle) else 0)
    roster.careers[fold(order.pilot)] = replace(career, points=career.points + order.amount, share=share)
    roster.pay(payment)


def _book(roster: Roster, result: OrderResult) -> None:
    """Enter the accounts and payments of an order that no correction can change."""
    for side, account in result.accounts.items():
        roster.accounts[roster.side(side)] = account
        roster.funds.setdefault(roster.side(side), 0)
    for payment in result.payments:
        roster.pay(replace(payment, side=roster.side(payment.side)))


def _apply_jobs(roster: Roster, given: GivenOrder) -> list[Job]:
    order, redone = given.result.order, []
    for member in members_of(roster, given):
        job, done_again = job_for(roster, member, given)
        if done_again:
            redone.append(job)
        if isinstance(order, o.Salvage) or (isinstance(order, o.Assign) and is_hiring(roster, order)):
            roster.careers.pop(career_key(Pilot(), member.serial), None)
        if isinstance(order, o.Dispose):
            roster.remove(member.serial)
        elif isinstance(order, o.Salvage):
            mech = replace(member.mech, pilot=Pilot(), wounds=0)
            _seat(roster, replace(member, side=roster.side(order.side), mech=mech))
        elif job.pilot:
            _seat(roster, after_job(member, job), in_format_1=not given.result.results_stored)
            key = career_key(job.pilot, member.serial)
            roster.careers[key] = replace(roster.careers[key], points=roster.careers[key].points + job.points)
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
    roster.careers[key] = replace(career, pilot=pilot, side=member.side)
    if not pilot.name:
        return
    for other in roster.piloted_by(pilot.name):
        if other.serial != member.serial and other.serial not in same_battle:
            roster.put(replace(other, mech=with_pilot(other.mech, Pilot())))
