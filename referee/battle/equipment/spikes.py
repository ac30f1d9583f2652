"""What spikes do to a physical attack and to its attacker, and their breaking."""

from dataclasses import replace
from typing import cast

from referee.battle import events as ev
from referee.battle import hooks
from referee.battle.damage import land_hit
from referee.battle.draft import Draft
from referee.battle.outcomes import Outcome
from referee.battle.pending import Pending, SpecialCheck, SpecialRoll, SpecialWork, ToHitRoll
from referee.battle.phases.attacks import shot_of
from referee.rules.equipment.traits.spikes import BROKEN, spiked_locations
from referee.rules.locations import Location
from referee.rules.materials import DamageTypes
from referee.rules.physical import weapon_for
from referee.rules.tables import HitSide
from referee.rules.unit import Attack, Shot

_BLUNTED_BY = 4
_TO_ATTACKER = 2  # Shared among the limbs that strike.
_BREAK_ON = 9


@hooks.BEFORE_ARMOR.add
def _blunt(
    draft: Draft, source: Pending, location: Location, side: HitSide, types: DamageTypes, points: int
) -> int:
    struck = "physical" in types and source.weapon and source.unit != source.target
    if not struck or location not in spiked_locations(draft[source.target], draft.rules):
        return points
    through = max(1, points - _BLUNTED_BY)
    draft.emit(ev.HitChanged(source.target, location, "spikes", points, through))
    draft.owe(_attackers_damage(draft, source))
    return through


def _attackers_damage(draft: Draft, source: Pending) -> list[Pending]:
    """None for a limb that has spikes of its own, or that strikes with a weapon."""
    attack, shot = shot_of(draft.battle, source)
    attacker, kind = draft[source.unit], attack.physical_kind
    if kind in (None, "club") or (kind and weapon_for(kind, shot.location, attacker, draft.rules)):
        return []
    limbs = {"push": attacker.layout.arms, "dfa": attacker.layout.rear_legs}.get(kind or "", (shot.location,))
    work = SpecialWork(*source.origin(), why="spikes", value=_TO_ATTACKER // len(limbs))
    guarded = spiked_locations(attacker, draft.rules)
    return [replace(work, target=attacker.tag, place=limb) for limb in limbs if limb not in guarded]


@hooks.does("spikes")
def _hurt_attacker(draft: Draft, work: SpecialWork) -> None:
    draft.notice("struck_spikes", tag=work.target, location=work.place, points=work.value)
    land_hit(draft, work, cast(Location, work.place), work.value, "front")


@hooks.TO_HIT_ROLLED.add
def _pushed(draft: Draft, roll: ToHitRoll, attack: Attack, shot: Shot, outcome: Outcome) -> list[Pending]:
    """A push has no hit location, so one is rolled only to see whether the hands meet spikes."""
    pushed = attack.physical_kind == "push" and outcome.result == ev.SUCCESS
    if pushed and spiked_locations(draft[roll.target], draft.rules):
        return [SpecialRoll(*roll.origin(), why="push_location", dice_count=1)]
    return []


@hooks.resolves("push_location", after_hit=True)
def _push_located(draft: Draft, roll: SpecialRoll, outcome: Outcome) -> None:
    target, side = draft[roll.target], shot_of(draft.battle, roll)[0].side
    location = draft.rules.edition.hit_location(target.layout, int(outcome.result), side, "punch")
    if location in spiked_locations(target, draft.rules):
        draft.owe(_attackers_damage(draft, roll))
    else:
        draft.notice("no_spikes_there", tag=target.tag, location=location)


@hooks.LOCATION_DAMAGED.add
def _damaged(draft: Draft, source: Pending, location: Location, points: int) -> list[Pending]:
    unit = draft[source.target]
    if points and location in spiked_locations(unit, draft.rules) and not unit.mech.lost(location):
        return [SpecialCheck(*source.origin(), why="spikes_break", place=location, need=_BREAK_ON)]
    return []


@hooks.resolves("spikes_break", after_hit=True)
def _break(draft: Draft, roll: SpecialCheck, outcome: Outcome) -> None:
    if outcome.result == ev.SUCCESS:
        draft.mark(roll.target, BROKEN, place=roll.place)
