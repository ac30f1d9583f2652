"""What a TSEMP's pulse does to its target and to the 'Mech that fires it."""

from referee.battle import events as ev
from referee.battle import hooks, piloting
from referee.battle.draft import Draft
from referee.battle.outcomes import Outcome
from referee.battle.pending import Pending, SpecialRoll, ToHitRoll
from referee.battle.weapons import traits_of
from referee.rules.equipment.traits.engines import STALLS
from referee.rules.equipment.traits.structure import INDUSTRIAL
from referee.rules.equipment.traits.tsemp import INTERFERENCE, KNOCKED_OUT, RECHARGES, RECHARGING, TSEMP
from referee.rules.ruleset import Rules
from referee.rules.unit import Attack, Shot, Unit

_HITS = "tsemp_hits"  # The mark that counts those of this turn.
_MOST_EARLIER_HITS = 4
_INTERFERES_ON, _SHUTS_DOWN_ON = 7, 9


@hooks.TO_HIT_ROLLED.add
def _fired(draft: Draft, roll: ToHitRoll, attack: Attack, shot: Shot, outcome: Outcome) -> list[Pending]:
    traits = traits_of(draft[roll.unit], shot, draft.rules)
    if shot.weapon is None or TSEMP not in traits:
        return []
    turn, target = draft.battle.turn, draft[roll.target]
    _interfere(draft, roll.unit)
    if RECHARGES in traits:
        draft.mark(roll.unit, RECHARGING, place=str(shot.weapon + 1), until=turn + 1)
    if outcome.result == ev.FAILURE:
        return []
    if target.token:
        draft.notice("tsemp_on_paper", target=target.tag)
        return []
    draft.mark(target.tag, _HITS, target.marked(_HITS) + 1, until=turn)
    return [SpecialRoll(*roll.origin(), why="tsemp", value=_modifier(target, draft.rules))]


def _modifier(target: Unit, rules: Rules) -> int:
    """An IndustrialMech's table is one point lower, which comes to a modifier."""
    modifier = min(target.marked(_HITS), _MOST_EARLIER_HITS)
    if target.design.tons >= 100:
        modifier -= 2
    if STALLS.is_active(target, rules):  # A combustion engine.
        modifier -= 1
    if INDUSTRIAL.is_active(target, rules):
        modifier += 1
    return modifier


@hooks.resolves("tsemp", after_hit=True)
def _pulse(draft: Draft, roll: SpecialRoll, outcome: Outcome) -> None:
    total, target = int(outcome.result) + roll.value, draft[roll.target]
    if total >= _SHUTS_DOWN_ON:
        draft.mark(target.tag, KNOCKED_OUT, until=draft.battle.turn)
        if not target.shutdown:
            draft.change(target.tag, "shutdown", True)
            piloting.call_for_psr(draft, target.tag, "shutdown")
    elif total >= _INTERFERES_ON:
        _interfere(draft, target.tag)
    else:
        draft.notice("tsemp_no_effect", target=target.tag)


def _interfere(draft: Draft, tag: str) -> None:
    last_turn = draft.battle.turn + 1
    draft.mark(tag, INTERFERENCE, last_turn, until=last_turn)
