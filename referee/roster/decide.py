"""From an order to its deed."""

from dataclasses import replace

from referee.roster import orders as o
from referee.roster.repairs import repaired
from referee.roster.state import Deed, Job, Member, Payment, Roster
from referee.rules.mech import FATAL_WOUNDS, Pilot
from referee.text import fold
from referee.trouble import Breach, Notice, Refusal, notice


def decide_order(roster: Roster, order: o.Order, serial: str) -> Deed:
    """`serial` is for the 'Mech that the order adds, if it does."""
    match order:
        case o.Repair():
            return _repair(roster, order)
        case o.Salvage(tag):
            member = _at_home(roster, tag)
            if member.fate != "destroyed" and not order.ruling:
                raise Breach("not_a_wreck", tag=member.tag)
            return Deed(replace(order, side=roster.side(order.side)), (Job(member.serial, member.tag),))
        case o.Retire(tag):
            member = _at_home(roster, tag)
            return Deed(order, (Job(member.serial, member.tag),))
        case o.Add(tag):
            return Deed(
                replace(order, side=roster.side(order.side)),
                (Job(serial, tag),),
                (),
                tag_notices(roster, tag),
            )
        case o.Assign(tag, name, gunnery, piloting):
            member = _at_home(roster, tag)
            pilot = pilot_for(roster, member.mech.pilot, name, gunnery, piloting)
            return Deed(order, (Job(member.serial, member.tag, pilot=pilot),))
        case o.Improve(tag, skill):
            member = _at_home(roster, tag)
            old = member.mech.pilot
            if not getattr(old, skill):
                raise Refusal("best_skill", tag=member.tag)
            pilot = Pilot(old.name, old.gunnery - (skill == "gunnery"), old.piloting - (skill == "piloting"))
            return Deed(order, (Job(member.serial, member.tag, pilot=pilot),))
        case o.Pay(side, amount, reason):
            return _paying(roster, Deed(order, payments=(Payment(roster.side(side), amount, reason),)))
        case _:
            return Deed(order)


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


def tag_notices(roster: Roster, tag: str) -> tuple[Notice, ...]:
    older = roster.tagged(tag)
    if older is None:
        return ()
    return (
        notice("tag_passed_on", tag=older.tag, name=older.mech.design.name, new=roster.free_tag(older.tag)),
    )


def _at_home(roster: Roster, tag: str) -> Member:
    member = roster.member(tag)
    if member.away:
        raise Refusal("in_battle", tag=member.tag, number=member.away)
    return member


def _repair(roster: Roster, order: o.Repair) -> Deed:
    everyone = [m for m in roster.members.values() if not m.away and m.fate != "destroyed"]
    jobs, payments, notices = [], [], []
    for member in [_at_home(roster, order.tag)] if order.tag else everyone:
        mended, done = repaired(member, order)
        if mended != member:
            jobs.append(Job(member.serial, member.tag, done))
        if cost := sum(count * roster.prices.get(work, 0) for work, count in done.items()):
            payments.append(Payment(member.side, -cost, "", member.tag))
        if mended.mech.wounds >= FATAL_WOUNDS:
            notices.append(notice("pilot_dead", tag=member.tag))
    if not jobs:
        notices.append(notice("nothing_to_repair"))
    return _paying(roster, Deed(order, tuple(jobs), tuple(payments), tuple(notices)))


def _paying(roster: Roster, deed: Deed) -> Deed:
    """A side may go into debt, but is told."""
    funds = Roster(ledger=[*roster.ledger, *deed.payments]).funds
    spenders = dict.fromkeys(payment.side for payment in deed.payments if payment.amount < 0)
    debts = tuple(notice("in_debt", name=side, amount=-funds[side]) for side in spenders if funds[side] < 0)
    return replace(deed, notices=deed.notices + debts)
