"""Narc and iNarc pods in a battle: sticking to a target, drawing missiles, and going with a location."""

from dataclasses import replace

from referee.battle import hooks
from referee.battle.draft import Draft
from referee.battle.pending import Hit, LocationRoll, Pending
from referee.battle.phases.attacks import shot_of
from referee.battle.weapons import traits_of
from referee.rules import narc
from referee.rules.equipment.traits.fire_control import BUILT_IN_ARTEMIS
from referee.rules.geometry import AttackOptions, attack_geometry
from referee.rules.locations import Location
from referee.rules.tohit import weapon_shot
from referee.rules.unit import Attack, Shot, Unit


@hooks.SHOT_STRIKES.add
def _strike(draft: Draft, source: Pending, attack: Attack, shot: Shot) -> list[Pending]:
    """A pod's location is rolled though it does no damage, unless its target is a token."""
    if not (kind := _pod_of(draft, source.unit, shot)):
        return []
    if draft[source.target].token:
        _attach(draft, source, kind, None)
        return []
    names = source.unit, source.target, source.weapon
    return [LocationRoll(*names, points=0, hit_side=attack.side, cover=attack.cover)]


@hooks.HIT_LOCATED.add
def _land(draft: Draft, hit: Hit, location: Location) -> list[Pending]:
    if isinstance(hit, LocationRoll) and hit.weapon and not hit.points:
        _attack, shot = shot_of(draft.battle, hit)
        if kind := _pod_of(draft, hit.unit, shot):
            _attach(draft, hit, kind, location)
    return []


def _pod_of(draft: Draft, tag: str, shot: Shot) -> str:
    """The kind of pod that the 'Mech's shot leaves; "" for any other shot."""
    return next((trait.name for trait in traits_of(draft[tag], shot, draft.rules) if trait.attaches), "")


def _attach(draft: Draft, source: Pending, kind: str, location: Location | None) -> None:
    """Stick a pod to the target of `source`. From a destroyed location it moves inward. A token has none."""
    target = draft[source.target]
    if location:
        location = target.mech.struck_in_place_of(location)
        if target.mech.lost(location):
            return
    count = target.marked(kind, location or "")
    if not count:
        draft.mark(target.tag, narc.new_pod(kind), place=location or "", until=draft.battle.turn)
    draft.mark(target.tag, kind, count + 1, location or "", by=source.unit)


@hooks.END_PHASE_BEGINS.add
def _drop_lost_pods(draft: Draft, tag: str) -> list[Pending]:
    left = narc.pods_on(draft[tag])
    for mark in draft[tag].marks:
        if mark.name in narc.PODS and mark not in left:
            draft.unmark(tag, mark.name, mark.place)
    return []


@hooks.DIVERSIONS.add
def _draw_to_nemesis(draft: Draft, attacker: Unit, attack: Attack) -> list[Attack]:
    """The attack; or, if a friend on its line carries a Nemesis pod, what is left of it and what is drawn."""
    battle, rules = draft.battle, draft.rules
    if not rules.equipment or attack.shots[0].indirect:
        return [attack]
    guided = [
        shot for shot in attack.shots if shot.guidance or BUILT_IN_ARTEMIS in traits_of(attacker, shot, rules)
    ]
    on_line = (battle.occupant(place, besides=attacker.tag) for place in (attack.between if guided else ()))
    carrier = next(
        (u for u in on_line if u and u.side == attacker.side and narc.carries(u, narc.NEMESIS)), None
    )
    if not carrier:
        return [attack]
    options = AttackOptions()
    geometry = attack_geometry(battle.board, rules, draft[attacker.tag], carrier, options)

    def at_carrier(shot: Shot) -> Shot:
        assert shot.weapon is not None
        aimed = weapon_shot(rules, attacker, carrier, geometry, options, shot.weapon, shot.mode)
        return replace(shot, modifiers=aimed.modifiers, bracket=aimed.bracket)

    draft.notice("nemesis_draws", tag=carrier.tag)
    shots = tuple(map(at_carrier, guided))
    drawn = Attack(
        carrier.tag,
        shots,
        geometry.range or 0,
        None,
        geometry.side,
        geometry.cover,
        attack.forward,
        geometry.sight.path,
    )
    others = tuple(shot for shot in attack.shots if shot not in guided)
    return [replace(attack, shots=others), drawn] if others else [drawn]
