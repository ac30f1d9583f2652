"""An IndustrialMech's combustion engine drowns under water, unless the 'Mech is sealed."""

from referee.battle import hooks
from referee.battle.draft import Draft
from referee.battle.flooding import flood
from referee.battle.pending import Pending
from referee.rules.equipment.traits.structure import INDUSTRIAL
from referee.rules.equipment.traits.water import SEALING
from referee.rules.geometry import submerged

_DROWNING = "drowning"  # The mark. Its value is the turn in whose End Phase the engine floods.


@hooks.MOVEMENT_ENDS.add
def _take_in_water(draft: Draft, tag: str) -> list[Pending]:
    unit, rules, turn = draft[tag], draft.rules, draft.battle.turn
    if not (rules.underwater and unit.design.engine == "combustion") or unit.marked(_DROWNING):
        return []
    unsealed = INDUSTRIAL.is_active(unit, rules) and not SEALING.is_active(unit, rules)
    if unsealed and not unit.diving and submerged(unit, draft.battle.ground(unit)):
        draft.mark(tag, _DROWNING, turn + 1, until=turn + 1)
    return []


@hooks.END_PHASE_BEGINS.add
def _drown(draft: Draft, tag: str) -> list[Pending]:
    if draft.rules.underwater and draft[tag].marked(_DROWNING) == draft.battle.turn:
        draft.unmark(tag, _DROWNING)
        flood(draft, tag, draft[tag].layout.center)
    return []
