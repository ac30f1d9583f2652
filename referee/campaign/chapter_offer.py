"""Offering the equipment chapter to a table that fields a 'Mech which needs it."""

from dataclasses import replace

from referee.battle.commands import SetRules
from referee.battle.events import Fielded
from referee.campaign.outcome import Outcome
from referee.errors import notice
from referee.notation.write import write


def with_chapter_offer(outcome: Outcome) -> Outcome:
    """The outcome with the offer, if its line fields such a 'Mech and the rules have that chapter off."""
    if outcome.line is None or outcome.after.rules.switches.get("equipment", True):
        return outcome
    events = outcome.line.events
    if not any(isinstance(event, Fielded) and event.mech.design.needs_chapter for event in events):
        return outcome
    offered = notice("equipment_offered")
    return replace(outcome, notices=(*outcome.notices, offered), offer=write(SetRules({"equipment": True})))
