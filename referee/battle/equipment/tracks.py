"""Working out a move on tracks: a walk over easier ground, with dearer slopes."""

from referee.battle import commands as c
from referee.battle.draft import Draft
from referee.battle.phases.movement import PLANNERS
from referee.battle.phases.paths import MovePath, plan_path
from referee.rules.equipment.traits.tracks import BARRED_TERRAINS, MOST_LEVELS, MP_PER_LEVEL
from referee.rules.unit import Unit


def plan_drive(draft: Draft, unit: Unit, command: c.MoveUnit, mp: int) -> MovePath:
    """As `plan_path`. Raises Breach too for ground that tracks cannot cross."""
    move_path = plan_path(draft, unit, command, mp)
    route = move_path.crossings
    crossed = {name for crossing in route if not crossing.paved for name in crossing.there.terrains}
    for name in BARRED_TERRAINS:
        count = getattr(command, name)
        if count or (count is None and name in crossed):
            draft.breach("tracks_barred", features=name)
    climbs = [abs(crossing.there.floor - crossing.here.floor) for crossing in route if crossing.step.hex]
    levels = sum(climbs) if command.levels is None else command.levels
    if levels > MOST_LEVELS * len(route) or (command.levels is None and max(climbs, default=0) > MOST_LEVELS):
        draft.breach("tracks_too_steep")
    if move_path.shifts:
        draft.breach("tracks_shift")
    move_path.mp += levels * MP_PER_LEVEL
    return move_path


PLANNERS["tracks"] = plan_drive
