"""A drone is shut down while it is inside enemy ECM, and for good once its operating system is lost."""

from referee.battle import hooks
from referee.battle.draft import Draft
from referee.battle.pending import Pending
from referee.rules.electronics.ecm import enemy_bubbles, kinds_over
from referee.rules.equipment.traits.cockpits import DRONE_SYSTEM, JAMMED_DRONE, drone_system_lost
from referee.rules.heat import RESTARTS_BELOW
from referee.rules.locations import Location


@hooks.SLOT_HIT.add
@hooks.LOCATION_DAMAGED.add
def _after_damage(draft: Draft, source: Pending, _location: Location, _number: int) -> list[Pending]:
    unit = draft[source.target]
    if DRONE_SYSTEM.is_active(unit, draft.rules) and drone_system_lost(unit.mech):
        draft.change(unit.tag, "shutdown", True)
    return []


@hooks.MOVEMENT_ENDS.add
@hooks.END_PHASE_BEGINS.add
def _check_signal(draft: Draft, tag: str) -> list[Pending]:
    unit = draft[tag]
    if not DRONE_SYSTEM.is_active(unit, draft.rules):
        return []
    if drone_system_lost(unit.mech):
        draft.change(tag, "shutdown", True)
    elif kinds_over(enemy_bubbles(draft.rules, draft.battle.active, unit.side), unit):
        draft.mark(tag, JAMMED_DRONE)
        draft.change(tag, "shutdown", True)
    elif unit.marked(JAMMED_DRONE):
        draft.unmark(tag, JAMMED_DRONE)
        if unit.heat < RESTARTS_BELOW:  # A hotter one must roll in the heat phase.
            draft.change(tag, "shutdown", False)
    return []
