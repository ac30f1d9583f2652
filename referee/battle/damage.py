"""Damage: armor, structure, transfer and explosions."""

from dataclasses import replace

from referee.battle import events as ev
from referee.battle import piloting
from referee.battle.dice import PendingRoll
from referee.battle.draft import Draft
from referee.rules.design import ARM_OF, INWARD, LEGS, TORSOS, Location
from referee.rules.mech import Layer
from referee.rules.mobility import HEAVY_DAMAGE

EXPLOSION_WOUNDS = 2


def location_rolls(like: PendingRoll, groups: list[int]) -> list[PendingRoll]:
    return [replace(like, points=points) for points in groups]


def land_hit(draft: Draft, step: PendingRoll, through_armor: bool = False) -> None:
    """A hit of `step.points` lands on `step.location`."""
    assert step.location
    rear = step.side == "rear" and draft.rules.structure
    draft.emit(ev.HitLanded(step.target, step.location, step.points, step.by, "rear" if rear else "hit"))
    apply_damage(draft, step, through_armor)


def explode(draft: Draft, step: PendingRoll, location: Location, points: int) -> None:
    draft.emit(ev.HitLanded(step.target, location, points, step.by, "explosion"))
    piloting.wound(draft, step.target, EXPLOSION_WOUNDS)
    apply_damage(draft, replace(step.then("transfer"), location=location, points=points, why="explosion"))


def apply_damage(draft: Draft, step: PendingRoll, through_armor: bool = False) -> None:
    """Take the points inward until they are spent, or must wait for a critical check."""
    tag, location, points = step.target, step.location, step.points
    blast = step.why == "explosion"
    while location and points:
        mech = draft[tag].mech
        checks = 0
        if not mech.lost(location):
            if not blast:
                rear = step.side == "rear" and draft.rules.structure and location in TORSOS
                points -= _take(draft, step, "rear" if rear else "armor", location, points)
            if draft.rules.structure:
                inside = _take(draft, step, "structure", location, points)
                points, checks, through_armor = points - inside, bool(inside) + through_armor, False
            if location == "HD":
                piloting.wound(draft, tag, 1)
            marked = draft[tag].mech
            if not (marked.structure if draft.rules.structure else marked.armor)[location]:
                lose(draft, tag, location)
        struck = location
        location = None if blast and struck in mech.design.case else INWARD.get(struck)
        mech = draft[tag].mech
        if checks and draft.rules.criticals and (not mech.lost(struck) or mech.holds_explosives(struck)):
            check = replace(step.then("critical", struck), location=struck)
            onward = replace(
                step.then("transfer"), location=location, points=points, side=step.side, why=step.why
            )
            draft.owe([check] * checks + [onward] * bool(location and points))
            break
    unit = draft[tag]
    if unit.damage_taken >= HEAVY_DAMAGE and "heavy_damage" not in unit.psr_causes:
        piloting.call_for_psr(draft, tag, "heavy_damage")


def lose(draft: Draft, tag: str, location: Location) -> None:
    draft.emit(ev.LocationLost(tag, location))
    arm = ARM_OF.get(location)
    if arm and not draft[tag].mech.lost(arm):
        if draft.rules.arm_falls_off:
            draft.emit(ev.LocationLost(tag, arm))
        else:
            draft.notice("arm_unusable", tag=tag, location=arm)
    if location in LEGS:
        piloting.call_for_psr(draft, tag, "leg_lost")


def _take(draft: Draft, step: PendingRoll, layer: Layer, location: Location, points: int) -> int:
    left = draft[step.target].mech.points(layer)[location]
    taken = min(left, points)
    if taken:
        draft.emit(ev.Damaged(step.target, layer, location, taken, left - taken, step.by))
    return taken
