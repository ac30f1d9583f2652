"""An IndustrialMech that falls or takes a physical hit makes a critical check in the end phase."""

from referee.battle import hooks
from referee.battle.damage_kinds import damage_kind
from referee.battle.draft import Draft
from referee.battle.pending import FallRoll, LocationRoll, Pending
from referee.rules.equipment.traits.structure import INDUSTRIAL
from referee.rules.locations import Location

_CHECK_DUE = "check_due"  # The mark. Its value is what a fall adds to the check.


@hooks.LOCATION_DAMAGED.add
def _after_hit(draft: Draft, source: Pending, _location: Location, _points: int) -> list[Pending]:
    if _is_checked(draft, source.target) and "physical" in damage_kind(draft.battle, source).types:
        _call_for_check(draft, source.target, 0)
    return []


@hooks.FELL.add
def _after_fall(draft: Draft, roll: FallRoll) -> list[Pending]:
    if _is_checked(draft, roll.unit):
        _call_for_check(draft, roll.unit, roll.levels + draft.battle.ground(draft[roll.unit]).depth + 1)
    return []


@hooks.END_PHASE_BEGINS.add
def _locate_check(draft: Draft, tag: str) -> list[Pending]:
    if not draft[tag].marked_places(_CHECK_DUE):
        return []
    fall = draft[tag].marked(_CHECK_DUE)
    draft.unmark(tag, _CHECK_DUE)
    if not _is_checked(draft, tag):
        return []
    return [LocationRoll(tag, tag, cause="industrial", points=0, check_only={"fall": fall})]


def _is_checked(draft: Draft, tag: str) -> bool:
    unit, rules = draft[tag], draft.rules
    return rules.criticals and INDUSTRIAL.is_active(unit, rules) and not unit.mech.wrecked(rules)


def _call_for_check(draft: Draft, tag: str, fall: int) -> None:
    """There is one check in a turn, and its worst fall counts."""
    draft.mark(tag, _CHECK_DUE, max(fall, draft[tag].marked(_CHECK_DUE)))
