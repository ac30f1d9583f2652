"""Repairs and changes of pilot as release 0.1.0 made them. Never change this, nor let it call a rule.

An order of format 1 does not hold its result, and was not written again when a correction changed it.
So it is worked out here each time, and `repairs.py` and `pilots.py` are free to change.
"""

from dataclasses import replace

from referee.roster.orders import Assign, Improve, Repair, Work
from referee.roster.state import Condition, Job, Member, Roster
from referee.rules.design import Location
from referee.rules.mech import Mech, Pilot
from referee.text import fold

_WORKS: tuple[Work, ...] = ("structure", "armor", "criticals", "ammo", "wounds")
_LOCATIONS: tuple[Location, ...] = ("HD", "CT", "LT", "RT", "LA", "RA", "LL", "RL")
_TORSO_OF: dict[Location, Location] = {"LA": "LT", "RA": "RT"}
_FATAL_WOUNDS = 6


def repair_job(member: Member, order: Repair, prices: dict[Work, int]) -> Job:
    works = _WORKS
    if order.work:
        works = (order.work,)
    elif order.points is not None:
        works = ("armor",)
    sheet = _Sheet(member, order)
    done = {work: count for work in works if (count := sheet.repair(work))}
    return Job(
        member.serial,
        member.tag,
        done,
        condition=sheet.condition(),
        rebuilt=member.fate == "destroyed" and not sheet.is_wrecked(),
        cost=sum(count * prices.get(work, 0) for work, count in done.items()),
    )


def pilot_job(roster: Roster, member: Member, order: Assign | Improve) -> Job:
    old = member.mech.pilot
    if isinstance(order, Assign):
        mech = with_crew(roster, member.mech, order.pilot, order.gunnery, order.piloting)
    elif order.skill == "gunnery":
        mech = replace(member.mech, pilot=replace(old, gunnery=max(0, old.gunnery - 1)))
    else:
        mech = replace(member.mech, pilot=replace(old, piloting=max(0, old.piloting - 1)))
    sheet = _Sheet(replace(member, mech=mech), Repair(member.tag))
    rebuilt = member.fate == "destroyed" and not sheet.is_wrecked()
    return Job(member.serial, member.tag, pilot=mech.pilot, rebuilt=rebuilt)


def with_crew(
    roster: Roster, mech: Mech, name: str | None, gunnery: int | None, piloting: int | None
) -> Mech:
    """That release seated anyone, dead or not."""
    pilot, wounds = mech.pilot, mech.wounds
    if name and fold(name) != fold(pilot.name):
        if known := roster.careers.get(fold(name)):
            pilot = known.pilot
        elif pilot.name:
            pilot = Pilot()
        pilot, wounds = replace(pilot, name=name, killed=False), 0
    if gunnery is not None:
        pilot = replace(pilot, gunnery=gunnery)
    if piloting is not None:
        pilot = replace(pilot, piloting=piloting)
    return replace(mech, pilot=pilot, wounds=wounds)


class _Sheet:
    """A 'Mech's damage, which one order repairs in place."""

    def __init__(self, member: Member, order: Repair) -> None:
        mech = member.mech
        self.order = order
        self.places = (order.location,) if order.location else _LOCATIONS
        self.standard = member.rules == "standard"
        self.design = mech.design
        self.armor, self.rear, self.structure = dict(mech.armor), dict(mech.rear), dict(mech.structure)
        self.shots, self.criticals, self.wounds = list(mech.shots), list(mech.criticals), mech.wounds
        self.count = 0  # Of the kind of work under way.

    def condition(self) -> Condition:
        shots, criticals = tuple(self.shots), tuple(self.criticals)
        return Condition(self.armor, self.rear, self.structure, shots, criticals, self.wounds)

    def is_wrecked(self) -> bool:
        if not self.structure["HD"] or not self.structure["CT"]:
            return True
        if not self.standard:
            return False
        return (
            self.wounds >= _FATAL_WOUNDS or len(self._broken("engine")) >= 3 or bool(self._broken("cockpit"))
        )

    def repair(self, work: Work) -> int:
        """Do one kind of work, and return how much of it there was."""
        self.count = 0
        if work == "structure":
            self._repair_structure()
        elif work == "armor" and self.standard:
            self._repair_standard_armor()
        elif work == "armor":
            self._repair_quickstart_armor()
        elif work == "criticals":
            fixed = [hit for hit in self.criticals if hit.location in self.places][: self.order.points]
            self.criticals = [hit for hit in self.criticals if hit not in fixed]
            self.count = len(fixed)
        elif work == "ammo":
            self._reload()
        elif not self.order.location and self.wounds < _FATAL_WOUNDS:
            self.wounds -= self._take(self.wounds)
        return self.count

    def _take(self, missing: int) -> int:
        added = max(0, missing)
        if self.order.points is not None:
            added = min(added, self.order.points - self.count)
        self.count += added
        return added

    def _repair_structure(self) -> None:
        for place in self.places:
            torso_lost = place in _TORSO_OF and not self.structure[_TORSO_OF[place]]
            if (self.standard or self.structure[place]) and not torso_lost:
                self.structure[place] += self._take(self.design.structure[place] - self.structure[place])

    def _repair_standard_armor(self) -> None:
        for place in self.places:
            if self.structure[place]:
                self.armor[place] += self._take(self.design.armor[place] - self.armor[place])
                self._repair_rear(place)

    def _repair_quickstart_armor(self) -> None:
        for place in self.places:
            missing = self.design.armor[place] - self.armor[place]
            added = self._take(missing)
            if not self.structure[place] and (added or missing <= 0):
                self.structure[place] = self.design.structure[place]
                if place in self.rear:
                    self.rear[place] = self.design.rear[place]
            self.armor[place] += added
        for place in self.places:
            if self.structure[place]:
                self._repair_rear(place)

    def _repair_rear(self, place: Location) -> None:
        if place in self.rear:
            self.rear[place] += self._take(self.design.rear[place] - self.rear[place])

    def _reload(self) -> None:
        for number, bin in enumerate(self.design.bins):
            lost = not self.structure[bin.location] or (bin.location, number) in self._broken("ammo")
            if bin.location in self.places and not (self.standard and lost):
                self.shots[number] += self._take(bin.shots - self.shots[number])

    def _broken(self, part: str) -> list[tuple[Location, int]]:
        """The location and item of each slot of this part that was hit, or went with its location."""
        hits = {(hit.location, hit.slot) for hit in self.criticals}
        return [
            (place, slot.item)
            for place in _LOCATIONS
            for index, slot in enumerate(self.design.slots[place])
            if slot.part == part and (not self.structure[place] or (place, index) in hits)
        ]
