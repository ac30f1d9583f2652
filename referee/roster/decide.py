"""From an order to its result."""

from dataclasses import replace
from typing import assert_never

from referee.errors import Breach, Notice, RuleError, notice
from referee.roster import orders as o
from referee.roster.economy import contracts, trade
from referee.roster.jobs import (
    after_job,
    bins_to_load,
    death_in_order,
    do_job,
    fits_design,
    is_hiring,
    payments_for,
)
from referee.roster.state import Job, Member, OrderResult, Payment, Roster
from referee.text import nearest


def decide_order(roster: Roster, order: o.Order, serial: str) -> OrderResult:
    """What the order does and costs. Raises RuleError; `roster` itself never changes.

    `serial` is for the 'Mech that the order adds, if it adds one.
    """
    if not roster.has_economy and _needs_economy(order):
        raise RuleError("needs_economy")
    result = _decide(roster, order, serial)
    return replace(result, notices=result.notices + debts(roster, result.payments), results_stored=True)


def tag_notices(roster: Roster, tag: str) -> tuple[Notice, ...]:
    """What to say when a new 'Mech takes this tag."""
    older = roster.tagged(tag)
    if older is None:
        return ()
    return (notice("tag_passed_on", tag=older.tag, name=older.mech.name, new=roster.free_tag(older.tag)),)


def _needs_economy(order: o.Order) -> bool:
    match order:
        case o.Add(bought=True) | o.Assign(hired=True) | o.Dispose() | o.SetFigure() | o.GiveShare():
            return True
    return isinstance(order, o.SignContract | o.EndContract | o.Journey | o.NewMonth | o.Collect)


def _decide(roster: Roster, order: o.Order, serial: str) -> OrderResult:
    match order:
        case o.Repair():
            return _repair(roster, order)
        case o.LoadBins(tag, half=True):
            raise RuleError("half_load_at_set_up", tag=tag)
        case o.LoadBins(tag):
            member = _available(roster, tag)
            bins_to_load(member, order)  # For its refusal.
            job = do_job(roster, member, order)
            return OrderResult(order, (job,), tuple(payments_for(member, job)))
        case o.Salvage(tag) | o.Dispose(tag):
            member = _allowed(roster, tag, order)
            notices = _side_notices(roster, order.side) if order.side else ()
            if order.side:
                order = replace(order, side=roster.side(order.side))
            job = do_job(roster, member, order)
            return OrderResult(order, (job,), job.payments, notices)
        case o.Retire(tag):
            member = _available(roster, tag)
            return OrderResult(order, (Job(member.serial, member.tag),))
        case o.Add(tag):
            order = replace(order, side=roster.side(order.side))
            notices = tag_notices(roster, tag)
            if order.copy and roster.is_dead(order.copy.pilot.name):
                notices += _overruled(order, notice("pilot_is_dead", name=order.copy.pilot.name))
            if order.bought:
                notices += _side_notices(roster, order.side)
            payments = (trade.purchase(roster, order),) if order.bought else ()
            return OrderResult(order, (Job(serial, tag),), payments, notices)
        case o.Assign(tag) | o.Improve(tag):
            member = _available(roster, tag)
            if isinstance(order, o.Assign) and order.hired and not is_hiring(roster, order):
                raise RuleError("already_hired", name=order.pilot or "", tag=member.tag)
            notices = _overruled(order, death_in_order(roster, member, order))
            job = do_job(roster, member, order)
            if isinstance(order, o.Improve) and job.pilot == member.mech.pilot:
                raise RuleError("best_skill", tag=member.tag)
            return OrderResult(order, (job,), job.payments, notices)
        case o.Update():
            return _update(roster, order)
        case o.Pay(side, amount, reason):
            payment = Payment(roster.side(side), amount, reason)
            return OrderResult(order, (), (payment,), _side_notices(roster, side))
        case o.SignContract(side):
            result = contracts.sign(roster, order)
            return replace(result, notices=_side_notices(roster, side) + result.notices)
        case o.EndContract():
            return contracts.end(roster, order)
        case o.Journey():
            return contracts.journey(roster, order)
        case o.NewMonth():
            return contracts.new_month(roster, order)
        case o.Collect():
            return contracts.collect(roster, order)
        case o.GiveShare():
            return contracts.give_share(roster, order)
        case o.Price() if roster.has_economy:
            return OrderResult(order, notices=(notice("price_unused"),))
        case o.Price() | o.ChooseEconomy() | o.SetFigure() | o.NameCampaign() | o.KeepMap():
            return OrderResult(order)
        case _:
            assert_never(order)


def _overruled(order: o.Add | o.Assign | o.Improve, death: Notice | None) -> tuple[Notice, ...]:
    """What to say of an order for a dead pilot, if it is one. Raises Breach unless it is a ruling."""
    if death is None:
        return ()
    if not order.ruling:
        raise Breach(death.code, **death.values)
    if "name" in death.values:
        return (notice("pilot_lives", **death.values),)
    return (notice("pilot_dead", tag=order.tag),)


def _side_notices(roster: Roster, name: str) -> tuple[Notice, ...]:
    """A typing slip would otherwise open an account unnoticed."""
    if not roster.sides or roster.side(name) in roster.sides:
        return ()
    return (notice("new_side", name=name, guess=nearest(name, roster.sides)),)


def _available(roster: Roster, tag: str) -> Member:
    member = roster.member(tag)
    if member.away:
        raise RuleError("in_battle", tag=member.tag, number=member.away)
    return member


def _allowed(roster: Roster, tag: str, order: o.Repair | o.Salvage | o.Dispose) -> Member:
    """The 'Mech, if it is available. Raises Breach if the order is against the rules, and no ruling."""
    member = _available(roster, tag)
    if not order.ruling and (breach := trade.breach_of(roster, member, order)):
        raise Breach(breach.code, **breach.values)
    return member


def _repair(roster: Roster, order: o.Repair) -> OrderResult:
    members = [_allowed(roster, order.tag, order)] if order.tag else roster.repairable
    if order.tag:
        members[0].mech.design.layout.check_location(members[0].tag, order.location)
    jobs = tuple(do_job(roster, member, order) for member in members)
    payments: list[Payment] = []
    notices: list[Notice] = []
    repaired = list(map(after_job, members, jobs))
    for member, job in zip(repaired, jobs, strict=True):
        payments += payments_for(member, job)
        if member.mech.pilot_dead:
            notices.append(notice("pilot_dead", tag=member.tag))
        if job.prepaid.damage and any(paid.purpose.startswith("repair") for paid in job.payments):
            notices.append(notice("repair_prepaid", tag=member.tag))
    if repaired == members:
        notices.append(notice("nothing_to_repair"))
    return OrderResult(order, jobs, tuple(payments), tuple(notices))


def _update(roster: Roster, order: o.Update) -> OrderResult:
    """It also serves a 'Mech that is in a battle, which goes on with the design that it began with."""
    jobs = []
    for tag, design in order.designs.items():
        member = roster.member(tag)
        if not fits_design(member.mech, design):
            raise RuleError("no_update", tag=member.tag)
        jobs.append(Job(member.serial, member.tag))
    if not jobs and order.tag:
        raise RuleError("no_update", tag=roster.member(order.tag).tag)
    if not jobs:
        raise RuleError("no_updates")
    return OrderResult(replace(order, copy=None), tuple(jobs))


def debts(roster: Roster, payments: tuple[Payment, ...]) -> tuple[Notice, ...]:
    """A side may go into debt, but is told."""
    funds = dict(roster.funds)
    for payment in payments:
        funds[payment.side] = funds.get(payment.side, 0) + payment.amount
    spenders = dict.fromkeys(payment.side for payment in payments if payment.amount < 0)
    return tuple(notice("in_debt", name=side, amount=-funds[side]) for side in spenders if funds[side] < 0)
