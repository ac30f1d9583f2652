"""What some melee weapons do besides their damage."""

from referee.battle import events as ev
from referee.battle import hooks, piloting
from referee.battle.draft import Draft
from referee.battle.outcomes import Outcome
from referee.battle.pending import Pending, ToHitRoll
from referee.rules.melee import swung_weapons
from referee.rules.unit import Attack, Shot


@hooks.TO_HIT_ROLLED.add
def _swung(draft: Draft, roll: ToHitRoll, attack: Attack, shot: Shot, outcome: Outcome) -> list[Pending]:
    if (
        attack.physical_kind == "swing"
        and outcome.result == ev.FAILURE
        and _has_rule(draft, roll, "unsteady")
    ):
        piloting.call_for_psr(draft, roll.unit, "missed_mace")
    return []


def _has_rule(draft: Draft, roll: Pending, word: str) -> bool:
    """Whether the roll follows from the swing of a weapon with this word among its rules."""
    weapons = swung_weapons(draft[roll.unit], draft.rules)
    return any(weapon.label == roll.weapon and word in weapon.rules for weapon in weapons)
