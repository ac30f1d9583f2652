"""What the mace, the lance, the whip, the flail and the wrecking ball do besides their damage."""

from dataclasses import replace
from math import ceil
from typing import cast

from referee.battle import events as ev
from referee.battle import hooks, piloting
from referee.battle.damage import pierce_armor
from referee.battle.draft import Draft
from referee.battle.outcomes import Outcome
from referee.battle.pending import LocationRoll, Pending, SpecialCheck, ToHitRoll
from referee.battle.phases.attacks import shot_of
from referee.rules.locations import Location
from referee.rules.melee import weapon_labelled
from referee.rules.physical import has_double_strength
from referee.rules.unit import Attack, Shot

_LANCE_NEED = 10
_LANCE_CHECK_MODIFIER = -2
_WHIP_MYOMER_MODIFIER = -2


@hooks.TO_HIT_ROLLED.add
def _swung(draft: Draft, roll: ToHitRoll, attack: Attack, shot: Shot, outcome: Outcome) -> list[Pending]:
    rules = _weapon_rules(draft, roll) if attack.physical_kind == "swing" else ()
    if "unsteady" in rules and outcome.result == ev.FAILURE:
        piloting.call_for_psr(draft, roll.unit, "missed_mace")
    if "rebounds" in rules and outcome.natural == shot.misses_on:
        draft.notice("weapon_rebounds", tag=roll.unit, weapon=shot.label)
        piloting.call_for_psr(draft, roll.unit, "rebounded")
        return [replace(LocationRoll(*roll.origin("recoil"), points=ceil(shot.damage / 2)), target=roll.unit)]
    return []


@hooks.LOCATION_DAMAGED.add
def _struck(draft: Draft, source: Pending, location: Location, points: int) -> list[Pending]:
    if not (draft.rules.equipment and draft.battle.phase in ("physical", "blows")):
        return []
    if not isinstance(source, LocationRoll) or not source.weapon:
        return []
    rules, target = _weapon_rules(draft, source), draft[source.target]
    face = target.mech.armor_layer(location, source.hit_side == "rear")
    if "pierces" in rules and target.mech.points(face)[location]:
        return [SpecialCheck(*source.origin(), why="lance", place=location, need=_LANCE_NEED)]
    if "entangles" in rules and location in target.layout.arms:
        draft.notice("whip_may_grapple", tag=source.unit, target=target.tag)
    elif "entangles" in rules and location in target.layout.legs and not target.prone:
        modifiers = dict(shot_of(draft.battle, source)[1].modifiers)
        if has_double_strength(draft[source.unit], draft.rules):
            modifiers["double_strength"] = _WHIP_MYOMER_MODIFIER
        need = sum(modifiers.values())
        return [SpecialCheck(*source.origin(), why="whip", need=need, modifiers=modifiers)]
    return []


@hooks.resolves("lance", after_hit=True)
def _lance(draft: Draft, roll: SpecialCheck, outcome: Outcome) -> None:
    if outcome.result == ev.SUCCESS:
        side = shot_of(draft.battle, roll)[0].side
        pierce_armor(draft, roll, cast(Location, roll.place), side, {"lance": _LANCE_CHECK_MODIFIER})


@hooks.resolves("whip")
def _whip(draft: Draft, roll: SpecialCheck, outcome: Outcome) -> None:
    if outcome.result == ev.SUCCESS:
        piloting.call_for_psr(draft, roll.target, "entangled")


def _weapon_rules(draft: Draft, roll: Pending) -> tuple[str, ...]:
    """Those of the melee weapon whose swing the roll follows from, if it does."""
    weapon = weapon_labelled(draft[roll.unit], draft.rules, roll.weapon)
    return weapon.rules if weapon else ()
