"""What a line would do, in a few words."""

from referee.battle import commands as c
from referee.battle import events as ev
from referee.campaign.campaign import Campaign
from referee.campaign.outcome import Outcome
from referee.notation.parse import Request
from referee.reports.listings import outcome_text
from referee.rules.heat import heat_after, heat_cost
from referee.rules.tohit import movement_modifiers
from referee.words.explain import say
from referee.words.language import _
from referee.words.needs import heat_forecast
from referee.words.story import tell


def foretell(campaign: Campaign, request: Request | None, whole: bool = False) -> tuple[str, Outcome | None]:
    """Raises Refusal. Unless it is `whole`, an attack's numbers are left to the attack pane."""
    if request is None:
        return "", None
    if isinstance(request, c.Roll | c.Initiative) and not request.dice:
        return _("The program rolls, and the log says so."), None
    if isinstance(request, c.Correction):  # Too slow to work out at each key.
        return _("Enter shows what would change, before anything is written."), None
    outcome = campaign.preview(request)
    if outcome.answer or (isinstance(request, c.Fire | c.Blow) and not whole):
        notices = (
            [say(e.notice) for e in outcome.line.events if isinstance(e, ev.Noticed)] if outcome.line else []
        )
        return " · ".join([outcome.said, *notices]), outcome
    said = [*outcome_text(outcome), *map(say, outcome.notices)]
    if isinstance(request, c.Roll) and outcome.line:
        told = tell(outcome.line, outcome.before, outcome.after)
        said = [text for text, tone in told if tone != "plain"] or said
    elif isinstance(request, c.MoveUnit):
        unit = outcome.after.unit(request.tag)
        own, *target = movement_modifiers(unit, unit).values()
        said.insert(1, _("Fires at +{own}, is hit at +{target}.").format(own=own, target=sum(target)))
    elif isinstance(request, c.Fire) and outcome.after.rules.heat:
        unit = outcome.after.unit(request.tag)
        said.insert(
            0, heat_forecast(heat_cost(unit.mech, heat_after(unit, outcome.after.ground(unit)))) + "."
        )
    return " ".join(said) or outcome.said, outcome
