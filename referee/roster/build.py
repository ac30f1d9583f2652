"""Working out the roster from the battles' tours and the deeds between them."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from referee.roster import orders as o
from referee.roster.decide import crewed, mech_with, pilot_after
from referee.roster.repairs import bill, repaired
from referee.roster.state import BattleResult, Career, Member, OrderResult, Roster, career_key
from referee.rules.mech import Pilot
from referee.rules.ruleset import RULE_SETS
from referee.text import fold

Tours = Iterable[tuple[int, BattleResult]]  # Each with its battle's number.
Deeds = Iterable[tuple[int, OrderResult]]  # Each with its entry's id.


def build_roster(tours: Tours, deeds: Deeds) -> Roster:
    roster = Roster()
    for _ in mustering(roster, tours, deeds):
        pass
    return roster


def mustering(roster: Roster, tours: Tours, deeds: Deeds) -> Iterator[tuple[int, BattleResult | OrderResult]]:
    """Build up the roster in the order of play, giving each item and its entry's id before it counts."""
    timeline: list[tuple[int, int, BattleResult | OrderResult]] = [
        (tour.entry, number, tour) for number, tour in tours
    ]
    timeline += [(entry, 0, order_result) for entry, order_result in deeds]
    fielded: dict[int, set[str]] = {}
    for entry, number, item in sorted(timeline, key=lambda item: item[0]):
        yield entry, item
        if isinstance(item, BattleResult):
            _serve(roster, item, number, fielded.setdefault(number, set()))
        else:
            _carry_out(roster, item)


def has_drifted(roster: Roster, tour: BattleResult) -> bool:
    """Whether a 'Mech was fielded other than as the roster, since corrected, has it."""
    known, start = roster.members.get(tour.member.serial), tour.start
    if known is None or start is None:
        return start is not None
    return start != crewed(roster, known.mech, tour.crew)


def concerned(roster: Roster, order_result: OrderResult) -> list[Member]:
    """The 'Mechs that a deed works on. A correction may have struck one, or sent it back into its battle."""
    if isinstance(order_result.order, o.Repair) and order_result.order.tag is None:
        return roster.serviceable
    members = (roster.members.get(job.serial) for job in order_result.jobs)
    return [member for member in members if member and not member.away]


def _serve(roster: Roster, tour: BattleResult, number: int, comrades: set[str]) -> None:
    member, known = tour.member, roster.members.get(tour.member.serial)
    if has_drifted(roster, tour):
        roster.drift.append((number, member.tag))
    _join(roster, replace(member, tag=(known or member).tag, side=roster.side(member.side)), comrades)
    comrades.add(member.serial)
    if not member.away:
        key = career_key(member.mech.pilot, member.serial)
        career = roster.careers[key]
        roster.careers[key] = replace(career, battles=career.battles + 1, kills=career.kills + tour.kills)


def _join(roster: Roster, member: Member, comrades: set[str] | None = None) -> None:
    """Its pilot leaves any other 'Mech, except a comrade in the same battle: that is a namesake's."""
    older = None if member.serial in roster.members else roster.tagged(member.tag)
    if older:
        roster.members[older.serial] = replace(older, tag=roster.free_tag(older.tag))
    roster.members[member.serial] = member
    pilot = member.mech.pilot
    key = career_key(pilot, member.serial)
    # A pilot who is given a name keeps what they did without one.
    career = roster.careers.get(key) or roster.careers.pop(career_key(Pilot(), member.serial), Career(pilot))
    roster.careers[key] = replace(career, pilot=pilot)
    for other in roster.members.values() if pilot.name else ():
        if (
            other is not member
            and fold(other.mech.pilot.name) == key
            and other.serial not in (comrades or ())
        ):
            roster.members[other.serial] = replace(other, mech=mech_with(other.mech, Pilot()))


def _carry_out(roster: Roster, order_result: OrderResult) -> None:
    order = order_result.order
    match order:
        case o.Pay(side):
            roster.ledger += [replace(payment, side=roster.side(side)) for payment in order_result.payments]
        case o.Price(work, amount):
            roster.prices[work] = amount
        case o.NameCampaign(name):
            roster.name = name
        case o.KeepMap(name, board) if board:
            roster.maps = {old: kept for old, kept in roster.maps.items() if fold(old) != fold(name)}
            roster.maps[name] = board
        case o.Add() if order.copy:
            _join(roster, Member(order_result.jobs[0].serial, order.tag, roster.side(order.side), order.copy))
        case _:
            for member in concerned(roster, order_result):
                _do(roster, order, member)


def _do(roster: Roster, order: o.Order, member: Member) -> None:
    if isinstance(order, o.Repair):
        roster.members[member.serial], done = repaired(member, order)
        roster.ledger += bill(roster, member, done)
    elif isinstance(order, o.Retire):
        del roster.members[member.serial]
    elif isinstance(order, o.Salvage):
        roster.careers.pop(career_key(Pilot(), member.serial), None)
        mech = replace(member.mech, pilot=Pilot(), wounds=0)
        _join(roster, replace(member, side=roster.side(order.side), mech=mech))
    elif isinstance(order, o.Assign | o.Improve):
        pilot = pilot_after(roster, member.mech.pilot, order)
        member = replace(member, mech=mech_with(member.mech, pilot))
        rebuilt = member.fate == "destroyed" and not member.mech.wrecked(RULE_SETS[member.rules])
        _join(roster, replace(member, fate="rebuilt") if rebuilt else member)
