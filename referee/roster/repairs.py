"""Mending a 'Mech between battles."""

from dataclasses import replace

from referee.roster.orders import WORKS, Repair, Work
from referee.roster.state import Member, Payment, Roster
from referee.rules.design import ARMS, INWARD, LOCATIONS, Location
from referee.rules.mech import FATAL_WOUNDS, Layer, Mech
from referee.rules.ruleset import RULE_SETS


def repaired(member: Member, order: Repair) -> tuple[Member, dict[Work, int]]:
    """The 'Mech after the work, and how many points, slots, shots or wounds of each kind it took."""
    mech, rules = member.mech, RULE_SETS[member.rules]
    places = (order.location,) if order.location else LOCATIONS
    only = order.work or ("armor" if order.points is not None else None)
    done: dict[Work, int] = {}
    for work in [only] if only else WORKS:
        if work == "wounds":
            mech, count = (mech, 0) if order.location else _heal(mech, order.points)
        elif work == "criticals":
            fixed = [hit for hit in mech.criticals if hit.location in places][: order.points]
            left = tuple(hit for hit in mech.criticals if hit not in fixed)
            mech, count = replace(mech, criticals=left), len(fixed)
        elif work == "ammo":
            mech, count = _reload(mech, places, order.points, rules.structure)
        elif rules.structure:
            layers: tuple[Layer, ...] = ("armor", "rear") if work == "armor" else ("structure",)
            mech, count = _fill(mech, layers, places, order.points)
        elif work == "armor":
            mech, count = _patch(mech, places, order.points)
            mech, rear = _fill(
                mech, ("rear",), places, None if order.points is None else order.points - count
            )
            count += rear
        else:  # What an earlier battle under fuller rules left. A lost location comes back with its armor.
            standing = tuple(place for place in places if not mech.lost(place))
            mech, count = _fill(mech, ("structure",), standing, order.points)
        if count:
            done[work] = count
    rebuilt = member.fate == "destroyed" and not mech.wrecked(rules)
    return replace(member, mech=mech, fate="rebuilt" if rebuilt else member.fate), done


def bill(roster: Roster, member: Member, done: dict[Work, int]) -> list[Payment]:
    cost = sum(count * roster.prices.get(work, 0) for work, count in done.items())
    return [Payment(member.side, -cost, "", member.tag)] if cost else []


def _fill(
    mech: Mech, layers: tuple[Layer, ...], places: tuple[Location, ...], most: int | None
) -> tuple[Mech, int]:
    """Armor needs structure under it, and an arm's structure needs its torso."""
    count = 0
    for place in places:
        for layer in layers:
            bare = mech.lost(place) if layer != "structure" else place in ARMS and mech.lost(INWARD[place])
            if place in mech.points(layer) and not bare:
                missing = max(0, mech.full_points(layer)[place] - mech.points(layer)[place])
                added = missing if most is None else min(missing, most - count)
                mech, count = mech.with_points(layer, place, mech.points(layer)[place] + added), count + added
    return mech, count


def _patch(mech: Mech, places: tuple[Location, ...], most: int | None) -> tuple[Mech, int]:
    """Where the rules know only armor, a location is back with its first point."""
    count, design = 0, mech.design
    for place in places:
        missing = max(0, design.armor[place] - mech.armor[place])
        added = missing if most is None else min(missing, most - count)
        if mech.lost(place) and (added or not missing):
            mech = mech.with_points("structure", place, design.structure[place])
            mech = mech.with_points("rear", place, design.rear[place]) if place in design.rear else mech
        mech, count = mech.with_points("armor", place, mech.armor[place] + added), count + added
    return mech, count


def _reload(mech: Mech, places: tuple[Location, ...], most: int | None, located: bool) -> tuple[Mech, int]:
    count = 0
    for number, bin in enumerate(mech.design.bins):
        if bin.location in places and not (located and mech.bin_lost(number)):
            missing = max(0, bin.shots - mech.shots[number])
            added = missing if most is None else min(missing, most - count)
            mech, count = mech.with_shots(number, mech.shots[number] + added), count + added
    return mech, count


def _heal(mech: Mech, most: int | None) -> tuple[Mech, int]:
    healed = 0 if mech.wounds >= FATAL_WOUNDS else mech.wounds if most is None else min(most, mech.wounds)
    return replace(mech, wounds=mech.wounds - healed), healed
