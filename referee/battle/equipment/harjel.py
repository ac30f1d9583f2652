"""HarJel: what a critical hit on it does, and the armor that the self-repairing kinds restore."""

from referee.battle import events as ev
from referee.battle import hooks
from referee.battle.damage import critical_check_on
from referee.battle.draft import Draft
from referee.battle.flooding import can_flood, flood
from referee.battle.pending import Pending
from referee.rules.equipment.traits import traits_in_slot
from referee.rules.equipment.traits.water import HARJEL, HARJEL_II, HARJEL_III
from referee.rules.locations import Location
from referee.rules.mech import Layer, Mech
from referee.rules.ruleset import Rules

_RESTORED = ((HARJEL_III, 4), (HARJEL_II, 2))
_DAMAGED = "harjel_damaged"  # A mark on each location that has lost armor this turn.


@hooks.SLOT_HIT.add
def _hit(draft: Draft, source: Pending, location: Location, index: int) -> list[Pending]:
    unit = draft[source.target]
    traits = traits_in_slot(unit.design, unit.design.slots[location][index], draft.rules)
    if HARJEL in traits and can_flood(draft.battle, unit, location):
        flood(draft, unit.tag, location, source.credited_to)
    if HARJEL_II in traits or HARJEL_III in traits:
        draft.notice("harjel_hit", tag=unit.tag, location=location)
        return [critical_check_on(draft, source, location)]
    return []


@hooks.LOCATION_DAMAGED.add
def _note_damage(draft: Draft, source: Pending, location: Location, _points: int) -> list[Pending]:
    tag = source.target
    if _points_restored(draft[tag].mech, location, draft.rules) and any(
        isinstance(event, ev.Damaged)
        and (event.tag, event.location) == (tag, location)
        and event.layer != "structure"
        for event in draft.events
    ):
        draft.mark(tag, _DAMAGED, place=location, until=draft.battle.turn)
    return []


@hooks.END_PHASE_BEGINS.add
def _repair(draft: Draft, tag: str) -> list[Pending]:
    unit = draft[tag]
    for location in unit.layout.locations if unit.marks else ():
        if unit.marked(_DAMAGED, location) and (unit.mech.armor[location] or unit.mech.rear.get(location)):
            points = _points_restored(unit.mech, location, draft.rules)
            for layer, left in _shared_out(unit.mech, location, points).items():
                if added := left - unit.mech.points(layer)[location]:
                    draft.emit(ev.PointsSet(tag, layer, location, left))
                    code = "harjel_repairs_rear" if layer == "rear" else "harjel_repairs"
                    draft.notice(code, tag=tag, location=location, points=added, left=left)
    return []


def _points_restored(mech: Mech, location: Location, rules: Rules) -> int:
    return next((points for trait, points in _RESTORED if trait.works_in(mech, location, rules)), 0)


def _shared_out(mech: Mech, location: Location, points: int) -> dict[Layer, int]:
    """The armor after the repair. In a torso, each point goes to the damaged side that has less."""
    layers: tuple[Layer, ...] = ("armor", "rear") if location in mech.rear else ("armor",)
    left = {layer: mech.points(layer)[location] for layer in layers}
    for _point in range(points):
        if damaged := [layer for layer in layers if left[layer] < mech.full_points(layer)[location]]:
            left[min(damaged, key=left.__getitem__)] += 1
    return left
