"""What a TAG's hit does."""

from referee.battle import hooks
from referee.battle.draft import Draft
from referee.battle.events import SUCCESS
from referee.battle.outcomes import Outcome
from referee.battle.pending import Pending, ToHitRoll
from referee.battle.phases.spotting import update_shots
from referee.rules.electronics.spotting import DESIGNATED, SPOTTING
from referee.rules.unit import Attack, Shot


@hooks.TO_HIT_ROLLED.add
def _designate(draft: Draft, roll: ToHitRoll, attack: Attack, shot: Shot, outcome: Outcome) -> list[Pending]:
    if shot.designates and outcome.result == SUCCESS:
        draft.mark(roll.target, DESIGNATED, place=roll.unit, until=draft.battle.turn)
        draft.unmark(roll.unit, SPOTTING, roll.target)
        update_shots(draft)
    return []
