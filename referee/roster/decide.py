"""From an order to its deed."""

from dataclasses import replace

from referee.errors import Breach, Notice, RuleError, notice
from referee.roster import orders as o
from referee.roster.repairs import bill, repaired
from referee.roster.state import Crew, Job, Member, OrderResult, Payment, Roster
from referee.rules.mech import FATAL_WOUNDS, Mech, Pilot
from referee.text import fold, nearest


def decide_order(roster: Roster, order: o.Order, serial: str) -> OrderResult:
    """`serial` is for the 'Mech that the order adds, if it does."""
    match order:
        case o.Repair():
            return _repair(roster, order)
        case o.Salvage(tag):
            member = _at_home(roster, tag)
            if member.fate != "destroyed" and not order.ruling:
                raise Breach("not_a_wreck", tag=member.tag)
            order = replace(order, side=roster.side(order.side))
            return OrderResult(
                order, (Job(member.serial, member.tag),), (), _side_notices(roster, order.side)
            )
        case o.Retire(tag):
            member = _at_home(roster, tag)
            return OrderResult(order, (Job(member.serial, member.tag),))
        case o.Add(tag):
            order = replace(order, side=roster.side(order.side))
            return OrderResult(order, (Job(serial, tag),), (), tag_notices(roster, tag))
        case o.Assign(tag) | o.Improve(tag):
            member = _at_home(roster, tag)
            pilot = pilot_after(roster, member.mech.pilot, order)
            if isinstance(order, o.Improve) and pilot == member.mech.pilot:
                raise RuleError("best_skill", tag=member.tag)
            return OrderResult(order, (Job(member.serial, member.tag, pilot=pilot),))
        case o.Pay(side, amount, reason):
            payment = Payment(roster.side(side), amount, reason)
            return _paying(roster, OrderResult(order, (), (payment,), _side_notices(roster, side)))
        case _:
            return OrderResult(order)


def pilot_after(roster: Roster, old: Pilot, order: o.Assign | o.Improve) -> Pilot:
    if isinstance(order, o.Assign):
        return pilot_for(roster, old, order.pilot, order.gunnery, order.piloting)
    if order.skill == "gunnery":
        return replace(old, gunnery=max(0, old.gunnery - 1))
    return replace(old, piloting=max(0, old.piloting - 1))


def pilot_for(
    roster: Roster, old: Pilot, name: str | None, gunnery: int | None, piloting: int | None
) -> Pilot:
    """A pilot whom the campaign knows brings their skills; a new one has the usual ones."""
    pilot = old
    if name and fold(name) != fold(old.name):
        known = roster.careers.get(fold(name))
        pilot = replace(known.pilot if known else Pilot() if old.name else old, name=name)
    return Pilot(
        pilot.name,
        pilot.gunnery if gunnery is None else gunnery,
        pilot.piloting if piloting is None else piloting,
    )


def crewed(roster: Roster, mech: Mech, crew: Crew) -> Mech:
    return mech_with(mech, pilot_for(roster, mech.pilot, *crew))


def mech_with(mech: Mech, pilot: Pilot) -> Mech:
    """Another pilot comes unwounded."""
    return replace(mech, pilot=pilot, wounds=mech.wounds if fold(pilot.name) == fold(mech.pilot.name) else 0)


def tag_notices(roster: Roster, tag: str) -> tuple[Notice, ...]:
    older = roster.tagged(tag)
    if older is None:
        return ()
    return (
        notice("tag_passed_on", tag=older.tag, name=older.mech.design.name, new=roster.free_tag(older.tag)),
    )


def _side_notices(roster: Roster, name: str) -> tuple[Notice, ...]:
    """A slip of the finger would otherwise open an account unnoticed."""
    if not roster.sides or roster.side(name) in roster.sides:
        return ()
    return (notice("new_side", name=name, guess=nearest(name, roster.sides)),)


def _at_home(roster: Roster, tag: str) -> Member:
    member = roster.member(tag)
    if member.away:
        raise RuleError("in_battle", tag=member.tag, number=member.away)
    return member


def _repair(roster: Roster, order: o.Repair) -> OrderResult:
    jobs, payments, notices, changed = [], [], [], False
    for member in [_at_home(roster, order.tag)] if order.tag else roster.serviceable:
        mended, done = repaired(member, order)
        changed |= mended != member
        if order.tag or done:  # A correction may yet give the 'Mech named something to repair.
            jobs.append(Job(member.serial, member.tag, done))
        payments += bill(roster, member, done)
        if mended.mech.wounds >= FATAL_WOUNDS:
            notices.append(notice("pilot_dead", tag=member.tag))
    if not changed:
        notices.append(notice("nothing_to_repair"))
    return _paying(roster, OrderResult(order, tuple(jobs), tuple(payments), tuple(notices)))


def _paying(roster: Roster, order_result: OrderResult) -> OrderResult:
    """A side may go into debt, but is told."""
    funds = Roster(ledger=[*roster.ledger, *order_result.payments]).funds
    spenders = dict.fromkeys(payment.side for payment in order_result.payments if payment.amount < 0)
    debts = tuple(notice("in_debt", name=side, amount=-funds[side]) for side in spenders if funds[side] < 0)
    return replace(order_result, notices=order_result.notices + debts)
