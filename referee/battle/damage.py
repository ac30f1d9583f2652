"""Damage: armor, structure, transfer, explosions, and when it all takes effect."""

from referee.battle import events as ev
from referee.battle import hooks, piloting
from referee.battle.draft import Draft
from referee.battle.pending import CriticalCheck, Pending, Transfer
from referee.rules.explosions import can_explode
from referee.rules.locations import Location
from referee.rules.mech import Layer
from referee.rules.mobility import HEAVY_DAMAGE
from referee.rules.tables import HitSide


def land_hit(
    draft: Draft, source: Pending, location: Location, points: int, side: HitSide, through_armor: bool = False
) -> None:
    """A hit lands on the target of `source`. `through_armor` adds a critical check."""
    rear = side == "rear" and draft.rules.structure
    draft.emit(ev.HitLanded(source.target, location, points, source.credited_to, "rear" if rear else "hit"))
    _apply_damage(draft, source, location, points, side, through_armor=through_armor)


def explode(draft: Draft, source: Pending, location: Location, points: int) -> None:
    """Something explodes inside the target of `source`."""
    draft.emit(ev.HitLanded(source.target, location, points, source.credited_to, "explosion"))
    piloting.wound(draft, source.target, draft.rules.edition.explosion_wounds)
    transfer(draft, Transfer(*source.origin(), location=location, points=points, explosion=True))


def transfer(draft: Draft, damage: Transfer) -> None:
    _apply_damage(draft, damage, damage.location, damage.points, damage.hit_side, damage.explosion)


def lose_location(draft: Draft, tag: str, location: Location) -> None:
    draft.emit(ev.LocationLost(tag, location))
    layout = draft[tag].layout
    arm = layout.attached.get(location)
    if arm and not draft[tag].mech.lost(arm):
        if draft.rules.arm_falls_off:
            draft.emit(ev.LocationLost(tag, arm))
        else:
            draft.notice("arm_unusable", tag=tag, location=arm)
    if location == layout.head:
        piloting.kill_pilot(draft, tag)
    if location in layout.legs:
        piloting.call_for_psr(draft, tag, "leg_lost")


def mark_doom(draft: Draft, tag: str, by: str = "") -> None:
    """If the 'Mech is newly wrecked, record that, and who did it."""
    unit = draft[tag]
    if not unit.doomed and unit.mech.wrecked(draft.rules):
        draft.emit(ev.Doomed(tag, by))


def take_effect(draft: Draft) -> None:
    """Let the damage marked so far count, and destroy the 'Mechs that it has wrecked."""
    changed = [unit.tag for unit in draft.battle.units.values() if unit.effective is not unit.mech]
    for tag in changed:
        mark_doom(draft, tag)
    if changed:
        draft.emit(ev.TookEffect())
    for unit in list(draft.battle.units.values()):
        if unit.doomed and unit.status != "destroyed":  # Withdrawing is no escape from damage already done.
            draft.emit(ev.StatusChanged(unit.tag, "destroyed"))


def _apply_damage(
    draft: Draft,
    source: Pending,
    start: Location,
    points: int,
    side: HitSide,
    explosion: bool = False,
    through_armor: bool = False,
) -> None:
    """Take the points inward until they are spent, or must wait for a critical check."""
    tag, rules = source.target, draft.rules
    design = draft[tag].design
    location: Location | None = start
    while location and points:
        here = location
        location = None if explosion and here in design.case else design.layout.inward.get(here)
        if draft[tag].mech.lost(here):
            continue
        checks: list[Pending] = []
        arrived = points
        check = CriticalCheck(*source.origin(here), location=here)
        if not explosion:
            rear = side == "rear" and rules.structure and here in design.layout.torsos
            points -= _mark(draft, source, "rear" if rear else "armor", here, points)
        if rules.structure and (inside := _mark(draft, source, "structure", here, points)):
            points -= inside
            checks.append(check)
        if through_armor:
            through_armor = False
            checks.append(check)
        if here == design.layout.head:
            piloting.wound(draft, tag, 1)
        if not draft[tag].mech.points("structure" if rules.structure else "armor")[here]:
            lose_location(draft, tag, here)
            if explosion and here == design.layout.center:
                piloting.kill_pilot(draft, tag)
        mech = draft[tag].mech
        if not rules.criticals or (mech.lost(here) and not can_explode(mech, here, rules)):
            checks = []
        if checks := hooks.LOCATION_DAMAGED(draft, source, here, arrived - points) + checks:
            if location and points:
                origin = source.origin()
                checks.append(
                    Transfer(*origin, location=location, points=points, hit_side=side, explosion=explosion)
                )
            draft.owe(checks)
            break
    unit = draft[tag]
    if unit.damage_taken >= HEAVY_DAMAGE and "heavy_damage" not in unit.psr_causes:
        piloting.call_for_psr(draft, tag, "heavy_damage")


def _mark(draft: Draft, source: Pending, layer: Layer, location: Location, points: int) -> int:
    """Mark as many of the points as the layer has left, and return how many that was."""
    left = draft[source.target].mech.points(layer)[location]
    taken = min(left, points)
    if taken:
        draft.emit(ev.Damaged(source.target, layer, location, taken, left - taken, source.credited_to))
    return taken
