"""What the failure of MASC or of a supercharger breaks. `phases.boosters` engages them."""

from referee.battle import events as ev
from referee.battle import hooks
from referee.battle.draft import Draft
from referee.battle.outcomes import Outcome
from referee.battle.pending import CriticalCheck, SlotRoll, SpecialCheck, SpecialWork


@hooks.resolves("masc")
@hooks.resolves("supercharger")
def _take_roll(draft: Draft, roll: SpecialCheck, outcome: Outcome) -> None:
    if outcome.result == ev.FAILURE:
        _fail(draft, roll)


@hooks.does("masc")
@hooks.does("supercharger")
def _overused(draft: Draft, work: SpecialWork) -> None:
    _fail(draft, work)


def _fail(draft: Draft, cause: SpecialCheck | SpecialWork) -> None:
    """MASC strikes each leg, and a supercharger the engine. Neither serves again in this battle."""
    unit = draft[cause.unit]
    draft.mark(unit.tag, f"{cause.why}_failed")
    if not draft.rules.criticals:
        return
    if cause.why == "masc":
        legs = (leg for leg in unit.layout.legs if not unit.mech.lost(leg))
        draft.owe(SlotRoll(*cause.origin(leg), location=leg) for leg in legs)
    else:
        draft.owe([CriticalCheck(*cause.origin(), location=unit.layout.center, on_engine=True)])
