"""What an order does to one 'Mech by today's rules, and how to tell whether a stored job still counts."""

import hashlib
import json
from dataclasses import replace

from referee.battle.weapons import weapons_on
from referee.errors import Notice, RuleError
from referee.roster import orders as o
from referee.roster import repairs
from referee.roster.economy import bills, trade
from referee.roster.pilots import after_order, death_notice, with_pilot
from referee.roster.state import Condition, Job, Member, Payment, Roster
from referee.rules.design import Bin, Design
from referee.rules.equipment.loading import loaded_bins
from referee.rules.equipment.refit import same_sheet, with_current_rules, with_design
from referee.rules.mech import Mech, Pilot
from referee.rules.ruleset import RULE_SETS, TOTAL
from referee.text import fold

# The orders whose result depends on a rule.
JobOrder = o.Repair | o.LoadBins | o.Assign | o.Improve | o.Salvage | o.Dispose


def do_job(roster: Roster, member: Member, order: JobOrder) -> Job:
    """What the order does to the 'Mech. For a dead pilot it does nothing, unless it is a ruling."""
    rules = RULE_SETS[member.rules]
    job = Job(member.serial, member.tag, basis=basis_of(roster, member, order))
    if isinstance(order, o.Salvage | o.Dispose):
        return replace(job, payments=trade.proceeds(roster, member, order)) if roster.has_economy else job
    if isinstance(order, o.Repair):
        mech, done = repairs.repair(member.mech, order, rules)
        job = replace(job, done=done, condition=Condition.of(mech))
        if not roster.has_economy:
            job = replace(job, cost=repairs.cost_of(done, roster.prices))
        elif order.tag or roster.is_billed(member.side):
            job = bills.priced_repair(roster, member, job, mech)
    elif isinstance(order, o.LoadBins):
        return _load(roster, member, order, job)
    elif death_in_order(roster, member, order) and not order.ruling:
        return job
    elif isinstance(order, o.Assign) and is_hiring(roster, order):
        mech = replace(member.mech, pilot=Pilot(order.pilot or ""), wounds=0)
        job = replace(job, pilot=mech.pilot, condition=Condition.of(mech))
        job = bills.priced_hire(roster, member, job, order.pilot)
    else:
        mech = after_order(roster, member.mech, order)
        job = replace(job, pilot=mech.pilot, condition=Condition.of(mech))
        if isinstance(order, o.Improve) and roster.has_economy:
            job = bills.priced_improvement(roster, member, job, order)
    return replace(job, rebuilt=member.fate == "destroyed" and not mech.wrecked(rules))


def is_hiring(roster: Roster, order: o.Assign) -> bool:
    """Whether it is a `hire` of a pilot whom the roster does not know. A correction may have named one so."""
    return order.hired and fold(order.pilot or "") not in roster.careers


def bins_to_load(member: Member, order: o.LoadBins) -> dict[int, Bin]:
    """The bins that the order fills, by index, whatever rules the next battle has. Raises RuleError."""
    mech = with_current_rules(member.mech)
    index = weapons_on(mech.design, member.tag, order.weapon, TOTAL)[0]
    return loaded_bins(mech, TOTAL, index, order.ammunition, order.bins)


def _load(roster: Roster, member: Member, order: o.LoadBins, job: Job) -> Job:
    """It does nothing if a correction has since taken those bins away."""
    try:
        bins = bins_to_load(member, order)
    except RuleError:
        return job
    mech = with_current_rules(member.mech)
    kept = sum(mech.shots[number] for number, bin in bins.items() if bin == mech.design.bins[number])
    done: dict[o.Work, int] = {"ammo": sum(bin.shots for bin in bins.values()) - kept}
    job = replace(job, done=done, bins=bins)
    if not roster.has_economy:
        return replace(job, cost=repairs.cost_of(done, roster.prices))
    return bills.priced_load(roster, member, job, mech)


def death_in_order(roster: Roster, member: Member, order: o.Assign | o.Improve) -> Notice | None:
    """The breach that the order makes, if the pilot whom it concerns is dead."""
    if isinstance(order, o.Assign) and is_hiring(roster, order):
        return None
    name = order.pilot if isinstance(order, o.Assign) else None
    return death_notice(roster, member.tag, member.mech, name)


def fits_design(mech: Mech, design: Design) -> bool:
    """Whether `design` is the 'Mech's own record sheet, whatever ids, year or item rules it has."""
    return design.name == mech.design.name and same_sheet(mech.design, with_design(mech, design).design)


def basis_of(roster: Roster, member: Member, order: JobOrder) -> str:
    """A digest of all that the order works on. It is stored, so what goes into it must never change."""
    mech = member.mech
    facts: list[object] = [
        [mech.design.name, member.rules, member.fate == "destroyed"],
        [mech.armor, mech.rear, mech.structure, mech.shots, mech.wounds, mech.pilot.killed],
        [[hit.location, hit.slot, hit.turn] for hit in mech.criticals],
    ]
    if mech.flooded:
        facts.append(sorted(mech.flooded))
    if isinstance(order, o.LoadBins):
        facts.append([[bin.kind, bin.guidance] for bin in mech.design.bins])
    if isinstance(order, o.Assign | o.Improve):
        facts.append([mech.pilot.name, mech.pilot.gunnery, mech.pilot.piloting])
    if isinstance(order, o.Assign) and (known := roster.careers.get(fold(order.pilot or ""))):
        facts.append([known.pilot.gunnery, known.pilot.piloting, known.dead])
    if roster.has_economy:
        paid = member.prepaid
        facts.append([member.side, member.tag, member.damaged_under, roster.points_of(member)])
        facts.append([vars(paid.damage) if paid.damage else None, paid.shots])
    return hashlib.sha256(json.dumps(facts, sort_keys=True).encode()).hexdigest()[:16]


def after_job(member: Member, job: Job) -> Member:
    mech = member.mech
    if job.condition:
        mech = job.condition.applied_to(mech)
    for number, bin in job.bins.items():
        mech = with_current_rules(mech).with_bin(number, bin)
    if job.pilot:
        mech = with_pilot(mech, job.pilot)
    if job.done:
        member = replace(member, prepaid=job.prepaid)
    return replace(member, mech=mech, fate="rebuilt" if job.rebuilt else member.fate)


def payments_for(member: Member, job: Job) -> list[Payment]:
    return [Payment(member.side, -job.cost, "", member.tag)] if job.cost else list(job.payments)
