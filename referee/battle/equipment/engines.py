"""An engine that burns fuel may explode when it is hit, and a combustion engine may stall in a fall."""

from referee.battle import events as ev
from referee.battle import hooks, piloting
from referee.battle.damage import lose_location
from referee.battle.draft import Draft
from referee.battle.outcomes import Outcome
from referee.battle.pending import FallRoll, Pending, SpecialCheck
from referee.rules.equipment.traits.engines import EXPLOSION_ROLLS, FUELED, STALLED, STALLS
from referee.rules.locations import Location
from referee.rules.unit import Unit


@hooks.SLOT_HIT.add
def _after_hit(draft: Draft, source: Pending, location: Location, index: int) -> list[Pending]:
    unit = draft[source.target]
    if unit.design.slots[location][index].part != "engine" or not FUELED.is_active(unit, draft.rules):
        return []
    hits = len(unit.mech.broken("engine"))
    if hits > len(EXPLOSION_ROLLS):
        return []
    return [SpecialCheck(*source.origin(), why="engine_explosion", need=EXPLOSION_ROLLS[hits - 1])]


@hooks.resolves("engine_explosion", after_hit=True)
def _explode(draft: Draft, roll: SpecialCheck, outcome: Outcome) -> None:
    unit = draft[roll.target]
    if outcome.result == ev.SUCCESS:
        if not unit.mech.lost(unit.layout.center):
            lose_location(draft, unit.tag, unit.layout.center)
        piloting.kill_pilot(draft, unit.tag)


@hooks.FELL.add
def _after_fall(draft: Draft, roll: FallRoll) -> list[Pending]:
    unit = draft[roll.unit]
    if unit.shutdown or not STALLS.is_active(unit, draft.rules):
        return []
    return [_skill_roll(unit, "stall", roll.origin()[-1])]


@hooks.resolves("stall")
def _stall(draft: Draft, roll: SpecialCheck, outcome: Outcome) -> None:
    if outcome.result == ev.FAILURE:
        draft.mark(roll.unit, STALLED, max(1, draft.battle.turn))
        draft.change(roll.unit, "shutdown", True)


@hooks.END_PHASE_BEGINS.add
def _try_to_start(draft: Draft, tag: str) -> list[Pending]:
    unit = draft[tag]
    if not (stalled := unit.marked(STALLED)):
        return []
    if not unit.shutdown:  # The referee has started it.
        draft.unmark(tag, STALLED)
    elif stalled < draft.battle.turn and unit.blackout is None:
        return [_skill_roll(unit, "engine_start")]
    return []


@hooks.resolves("engine_start")
def _start(draft: Draft, roll: SpecialCheck, outcome: Outcome) -> None:
    if outcome.result == ev.SUCCESS:
        draft.unmark(roll.unit, STALLED)
        draft.change(roll.unit, "shutdown", False)


def _skill_roll(unit: Unit, why: str, cause: str = "") -> SpecialCheck:
    skill = unit.mech.pilot.piloting
    return SpecialCheck(unit.tag, unit.tag, cause=cause, why=why, need=skill, modifiers={"base": skill})
