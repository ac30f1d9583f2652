"""Proposing a force of a given Battle Value, from the catalogue or the roster. Nothing here writes."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from referee.battle import commands as c
from referee.battle.state import Battle
from referee.campaign.campaign import Campaign
from referee.campaign.lookup import suggest_tag
from referee.errors import RuleError
from referee.formats.design_filter import ANY_DESIGN, DesignFilter
from referee.frozen import frozen
from referee.roster.state import Member
from referee.rules.battle_value import with_skills
from referee.rules.design import Design
from referee.rules.equipment.traits.structure import INDUSTRIAL
from referee.rules.force_value import Force, guided_bonus, mech_value, value_force
from referee.rules.mech import Mech, Pilot
from referee.rules.opponent import Candidate, Chance, choose_force, near, nearest_total, replacements
from referee.rules.ruleset import RULE_SETS
from referee.rules.unit import Unit
from referee.store.listings import DesignListing, design_listing
from referee.text import fold

LANCE = 4
_TRIES = 20  # A listing does not show all that counts, such as ammunition that TAG guides.


@frozen
class Wanted:
    """The force that the referee asks for."""

    side: str
    value: int  # Of the whole side, with what it has fielded already.
    count: int = LANCE  # Of the 'Mechs to add.
    roster: str | None = None  # The side whose 'Mechs may be taken, or "" for any. None: from the catalogue.
    designs: DesignFilter = ANY_DESIGN
    pilot: Pilot = Pilot()


class Proposed(NamedTuple):
    candidate: Candidate
    tag: str
    mech: Mech
    member: Member | None  # If it is of the roster.


class Proposal(NamedTuple):
    wanted: Wanted
    mechs: list[Proposed]
    force: Force  # The whole side's, once they are fielded.

    def request(self) -> c.FieldSide:
        """What fields them all, as ordinary lines."""
        return c.FieldSide(self.wanted.side, tuple(map(_unit_line, self.mechs)))


def side_to_fill(battle: Battle) -> str | None:
    """A side with no unit yet, or else the weakest. None if it takes a new side to make a battle."""
    if len(battle.sides) < 2 and (battle.units or not battle.sides):
        return None

    def size(side: str) -> tuple[bool, int, bool]:
        units = battle.units_of(side)
        return bool(units), value_force(units).total.bv, side != battle.current_side

    return min(battle.sides, key=size)


def to_match(battle: Battle, side: str) -> tuple[int, int]:
    """The value and the number of 'Mechs to propose by default. The value is 0 if nothing gives one.

    They are those of the strongest other side, but the value is at most the side's limit.
    """
    side = battle.side(side) or side
    others = [battle.units_of(other) for other in battle.sides if other != side]
    value, count = max(((value_force(units).total.bv, len(units)) for units in others), default=(0, 0))
    values = [each for each in (value, battle.limit_of(side).bv) if each]
    return min(values, default=0), max(1, (count or LANCE) - len(battle.units_of(side)))


class OpponentFinder:
    """Finds the candidates once, and proposes as often as it is asked. Raises RuleError for an unknown side.

    `battle` is the one that the force would join.
    """

    def __init__(self, campaign: Campaign, battle: Battle, wanted: Wanted, chance: Chance) -> None:
        self._campaign, self._battle, self._chance = campaign, battle, chance
        self._wanted = replace(wanted, side=battle.side(wanted.side) or wanted.side)
        self._fielded = battle.units_of(self._wanted.side)
        self._repeats = wanted.roster is None
        self._designs_read: dict[Candidate, Design] = {}
        self._sources: dict[Candidate, DesignListing | Member] = dict(
            self._listings() if wanted.roster is None else self._members(wanted.roster)
        )

    def propose(self, keep: Sequence[str] = (), without: Candidate | None = None) -> Proposal:
        """A force within the tolerance, and within the side's limit if it finds one. Raises Refusal.

        `keep` names designs, or 'Mechs of the roster, that it must have. It will not have `without`.
        """
        kept = self._named(keep)
        pool = [candidate for candidate in self._sources if candidate != without and candidate not in kept]
        count, start = self._wanted.count - len(kept), self._proposal(kept).force
        self._check(pool, count, start.total.bv)
        tons = self._battle.limit_of(self._wanted.side).tons
        reached = []
        for totals in self._totals():
            bonus = 0
            for _ in range(_TRIES):
                rest = _less(totals, start.total.bv + bonus)
                chosen = self._choose(pool, count, rest, tons - start.tons if tons else None)
                if chosen is None:
                    break
                proposal = self._proposal([*kept, *sorted(chosen, key=lambda each: -each.value)])
                if proposal.force.total.bv in totals:
                    return proposal
                reached.append(proposal.force.total.bv)
                bonus = reached[-1] - start.total.bv - sum(each.value for each in chosen)
        value = self._wanted.value
        if not reached:
            reached = [start.total.bv + nearest_total(pool, count, value - start.total.bv, self._repeats)]
        closest = min(reached, key=lambda total: abs(total - value))
        least, most = near(value)[0], near(value)[-1]
        raise RuleError("no_force", count=self._wanted.count, least=least, most=most, nearest=closest)

    def another(self, proposal: Proposal) -> Proposal | None:
        """A force that differs from this one; None if there is no other."""
        force = [mech.candidate for mech in proposal.mechs]
        for without in (None, *force):
            with suppress(RuleError):
                other = self.propose(without=without)
                if sorted(mech.candidate for mech in other.mechs) != sorted(force):
                    return other
        return None

    def replacements(self, proposal: Proposal, index: int) -> list[Candidate]:
        """Those that could take the place of one 'Mech. Those that keep to the limit come first."""
        force = [mech.candidate for mech in proposal.mechs]
        totals = _less(near(self._wanted.value), proposal.force.total.bv - sum(each.value for each in force))
        found = replacements(list(self._sources), force, index, totals, self._chance, self._repeats)
        limit, old = self._battle.limit_of(self._wanted.side), force[index]

        def goes_over(new: Candidate) -> bool:
            value = proposal.force.total.bv + new.value - old.value
            return 0 < limit.bv < value or 0 < limit.tons < proposal.force.tons + new.tons - old.tons

        return sorted(found, key=goes_over)

    def swapped(self, proposal: Proposal, index: int, new: Candidate) -> Proposal:
        """With one of its `replacements`. Raises RuleError if TAG then takes the total too far."""
        force = [mech.candidate for mech in proposal.mechs]
        force[index] = new
        changed = self._proposal(force)
        if changed.force.total.bv not in near(self._wanted.value):
            raise RuleError("swap_too_far", name=new.name, total=changed.force.total.bv)
        return changed

    def source(self, candidate: Candidate) -> DesignListing | Member:
        return self._sources[candidate]

    def _choose(
        self, pool: list[Candidate], count: int, totals: range, tons: int | None
    ) -> list[Candidate] | None:
        """From the catalogue, without IndustrialMechs if others fit. Only a whole design shows what it is."""
        chosen = choose_force(pool, count, totals, self._chance, self._repeats, tons)
        for _ in range(_TRIES if chosen and self._repeats else 0):
            unfit = {each.chassis for each in chosen or () if self._design(each).items_with(INDUSTRIAL.name)}
            pool = [candidate for candidate in pool if candidate.chassis not in unfit]
            if not unfit or not (other := choose_force(pool, count, totals, self._chance, True, tons)):
                break
            chosen = other
        return chosen

    def _design(self, candidate: Candidate) -> Design:
        if candidate not in self._designs_read:
            source = self._sources[candidate]
            assert isinstance(source, DesignListing)
            [self._designs_read[candidate]] = self._campaign.catalogue.designs([source])
        return self._designs_read[candidate]

    def _check(self, pool: Sequence[Candidate], count: int, start: int) -> None:
        wanted = self._wanted
        if not wanted.value:
            raise RuleError("no_value_to_match")
        if count < 1:
            raise RuleError("all_kept", count=wanted.count, most=wanted.count - count)
        if start >= wanted.value:
            raise RuleError("value_reached", name=wanted.side, total=start)
        if not pool:
            raise RuleError("no_candidates")
        if len(pool) < count and not self._repeats:
            raise RuleError("too_few_candidates", count=wanted.count, most=len(self._sources))

    def _totals(self) -> list[range]:
        """Those that will do: first without any that are over the limit."""
        totals, limit = near(self._wanted.value), self._battle.limit_of(self._wanted.side).bv
        return [range(totals.start, limit + 1), totals] if limit in totals[:-1] else [totals]

    def _listings(self) -> Iterator[tuple[Candidate, DesignListing]]:
        """The newest version of each design whose value is certain."""
        catalogue = self._campaign.catalogue
        if error := catalogue.error():
            raise error
        for listing in catalogue.newest():
            if listing.bv and not listing.bv_uncertain and self._wanted.designs.allows(listing):
                yield self._design_candidate(listing), listing

    def _design_candidate(self, listing: DesignListing) -> Candidate:
        pilot = self._wanted.pilot
        value = with_skills(listing.bv or 0, pilot.gunnery, pilot.piloting)
        return Candidate(listing.name, listing.chassis, value, listing.tons)

    def _members(self, side: str) -> Iterator[tuple[Candidate, Member]]:
        """Those that can be fielded with no ruling, and whose value is certain."""
        roster, designs = self._campaign.roster, self._wanted.designs
        side = side and roster.known_side(side)
        present = {unit.serial for unit in self._battle.units.values()}
        for member in roster.members.values():
            mech, design = member.mech, member.mech.design
            if (side and fold(member.side) != fold(side)) or member.away or member.serial in present:
                continue
            if member.fate == "destroyed" or mech.pilot_dead or mech.wrecked(RULE_SETS[member.rules]):
                continue
            value = mech_value(mech, guided_bonus(self._fielded, design))
            if not value.unknown and (designs == ANY_DESIGN or designs.allows(design_listing(design, ""))):
                chassis = design.name.removesuffix(design.model)
                yield Candidate(member.tag, chassis, value.bv, design.tons), member

    def _named(self, names: Sequence[str]) -> list[Candidate]:
        """Raises Refusal for a name that is not among the candidates."""
        candidates, kept = {fold(candidate.name): candidate for candidate in self._sources}, []
        for name in names:
            if self._repeats:
                name = self._campaign.catalogue.design(name, Path()).name
            else:
                name = self._campaign.roster.member(name).tag
            if fold(name) not in candidates:
                raise RuleError("not_a_candidate", name=name)
            kept.append(candidates[fold(name)])
        return kept if self._repeats else list(dict.fromkeys(kept))

    def _proposal(self, force: Sequence[Candidate]) -> Proposal:
        mechs: list[Proposed] = []
        taken = list(self._campaign.roster_tags)
        for candidate in force:
            source = self._sources[candidate]
            if isinstance(source, Member):
                mechs.append(Proposed(candidate, source.tag, source.mech, source))
            else:
                design = self._design(candidate)
                taken.append(suggest_tag(design.name, self._battle, taken))
                mechs.append(Proposed(candidate, taken[-1], Mech.fresh(design, self._wanted.pilot), None))
        added = [replace(Unit.of(each.mech), tag=each.tag) for each in mechs]
        return Proposal(self._wanted, mechs, value_force([*self._fielded, *added]))


def _less(totals: range, value: int) -> range:
    return range(max(0, totals.start - value), totals.stop - value)


def _unit_line(proposed: Proposed) -> c.FieldUnit:
    if proposed.member:
        return c.FieldUnit(proposed.tag)
    pilot = proposed.mech.pilot
    return c.FieldUnit(
        proposed.tag,
        proposed.mech.design.name,
        gunnery=None if pilot.gunnery == Pilot.gunnery else pilot.gunnery,
        piloting=None if pilot.piloting == Pilot.piloting else pilot.piloting,
    )
