"""The rolls that are owed."""

from typing import NamedTuple

from referee.battle import commands as c
from referee.battle.dice import Dice
from referee.battle.outcomes import results_for
from referee.battle.pending import Check, HalfRoll, LocationRoll, PendingRoll, SlotRoll, need_of, reason_of
from referee.battle.state import Battle
from referee.campaign.campaign import Campaign
from referee.i18n import terms
from referee.i18n.language import _
from referee.rules.tables import chance
from referee.views.modifiers import Modifier, modifier_views
from referee.views.narration.next_action import roll_needed
from referee.views.narration.roll_text import roll_name
from referee.views.narration.story import narrate
from referee.views.tables import totals


class RollView(NamedTuple):
    id: str  # What dice are addressed to.
    kind: str
    unit: str  # Whose roll it is.
    target: str
    weapon: str  # The label of the shot that it follows from; "" outside an attack.
    why: str  # The code of what called for it, where its kind does not say.
    dice: int  # How many D6.
    need: int | None
    chance: float | None
    modifiers: tuple[Modifier, ...]  # They add up to `need`, where that is a sum.
    name: str  # "piloting roll (kicked)".
    sentence: str  # What to roll, and what for.


class RollResult(NamedTuple):
    total: int
    sentence: str


def owed_rolls(battle: Battle) -> tuple[RollView, ...]:
    """In the order that they are taken."""
    return tuple(roll_view(battle, roll) for roll in battle.owed)


def roll_view(battle: Battle, roll: PendingRoll) -> RollView:
    need = need_of(roll)
    return RollView(
        id=str(roll.id),
        kind=roll.kind,
        unit=roll.unit,
        target=roll.target,
        weapon=roll.weapon,
        why=reason_of(roll),
        dice=roll.dice,
        need=need,
        chance=None if need is None else chance(need, roll.dice),
        modifiers=modifier_views(roll.modifiers) if isinstance(roll, Check) else (),
        name=roll_name(roll),
        sentence=roll_needed(battle, roll),
    )


def result_choices(campaign: Campaign) -> list[tuple[str, str]]:
    """Each result that the first roll may have in place of dice, with what it would do."""
    battle, choices = campaign.battle_at_prompt, []
    roll = battle.first_roll
    for result, meant in results_for(battle, roll).items():
        if isinstance(roll, HalfRoll | SlotRoll) and meant.slot is not None:
            text = terms.placed_slot_name(battle.units[roll.target].design, roll.location, meant.slot)
        else:
            outcome = campaign.preview(c.RollFor(str(roll.id), (Dice(None, result=result),)))
            text = narrate(outcome.line, battle, outcome.after)[0].text if outcome.line else ""
        choices.append((result, text))
    return choices


def possible_results(campaign: Campaign) -> tuple[RollResult, ...]:
    """What each total would do on the first roll. Only ask while one is owed."""
    battle, results = campaign.battle_at_prompt, []
    for total in totals(battle.first_roll.dice):
        outcome = campaign.preview(c.RollFor(str(battle.first_roll.id), (Dice(total),)))
        sentence = narrate(outcome.line, battle, outcome.after)[0].text if outcome.line else ""
        results.append(RollResult(total, sentence))
    return tuple(results)


def result_warning(battle: Battle, roll: PendingRoll) -> str:
    """What would be lost by giving this roll's result in place of its dice; "" if nothing."""
    if isinstance(roll, LocationRoll) and roll.table == "weapon" and battle.rules.criticals:
        return _("For a roll of 2, give the dice: it owes a critical check.")
    return ""
