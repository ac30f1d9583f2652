"""Working out the roster from the battles' tours and the deeds between them."""

from collections.abc import Iterable
from dataclasses import replace

from referee.roster import orders as o
from referee.roster.repairs import repaired
from referee.roster.state import Career, Deed, Job, Member, Roster, Tour, career_key
from referee.rules.mech import Pilot
from referee.rules.ruleset import RULE_SETS
from referee.text import fold


def muster(tours: Iterable[tuple[int, Tour]], deeds: Iterable[tuple[int, Deed]]) -> Roster:
    """Tours come with their battle's number, deeds with their entry's id."""
    roster = Roster()
    timeline: list[tuple[int, int, Tour | Deed]] = [(tour.entry, number, tour) for number, tour in tours]
    timeline += [(entry, 0, deed) for entry, deed in deeds]
    for _, number, item in sorted(timeline, key=lambda item: item[0]):
        if isinstance(item, Tour):
            _serve(roster, item, number)
        else:
            _carry_out(roster, item)
    return roster


def _serve(roster: Roster, tour: Tour, number: int) -> None:
    member, known = tour.member, roster.members.get(tour.member.serial)
    if known and tour.start and replace(known.mech, pilot=tour.start.pilot) != tour.start:
        roster.drift.append((number, member.tag))
    _join(roster, replace(member, tag=known.tag) if known else member)
    if not member.away:
        key = career_key(member.mech.pilot, member.serial)
        career = roster.careers[key]
        roster.careers[key] = replace(career, battles=career.battles + 1, kills=career.kills + tour.kills)


def _join(roster: Roster, member: Member) -> None:
    older = None if member.serial in roster.members else roster.tagged(member.tag)
    if older:
        roster.members[older.serial] = replace(older, tag=roster.free_tag(older.tag))
    roster.members[member.serial] = member
    pilot = member.mech.pilot
    key = career_key(pilot, member.serial)
    # A pilot who is given a name keeps what they did without one.
    career = roster.careers.get(key) or roster.careers.pop(career_key(Pilot(), member.serial), Career(pilot))
    roster.careers[key] = replace(career, pilot=pilot)


def _carry_out(roster: Roster, deed: Deed) -> None:
    order = deed.order
    roster.ledger += deed.payments
    match order:
        case o.Price(work, amount):
            roster.prices[work] = amount
        case o.NameCampaign(name):
            roster.name = name
        case o.KeepMap(name, board) if board:
            roster.maps = {old: kept for old, kept in roster.maps.items() if fold(old) != fold(name)}
            roster.maps[name] = board
        case o.Add() if order.copy:
            _join(roster, Member(deed.jobs[0].serial, order.tag, order.side, order.copy))
        case _:
            for job in deed.jobs:
                if job.serial in roster.members:  # A correction may have struck it from its battle.
                    _do(roster, order, job, roster.members[job.serial])


def _do(roster: Roster, order: o.Order, job: Job, member: Member) -> None:
    if isinstance(order, o.Repair):
        roster.members[job.serial] = repaired(member, order)[0]
    elif isinstance(order, o.Retire):
        del roster.members[job.serial]
    elif isinstance(order, o.Salvage):
        roster.careers.pop(career_key(Pilot(), member.serial), None)
        _join(roster, replace(member, side=order.side, mech=replace(member.mech, pilot=Pilot(), wounds=0)))
    elif job.pilot:
        same = fold(job.pilot.name) == fold(member.mech.pilot.name)
        mech = replace(member.mech, pilot=job.pilot, wounds=member.mech.wounds if same else 0)
        rebuilt = member.fate == "destroyed" and not mech.wrecked(RULE_SETS[member.rules])
        _join(roster, replace(member, mech=mech, fate="rebuilt" if rebuilt else member.fate))
