"""The message above the prompt: what a line would do, what it did, or why it is refused."""

from referee.battle import commands as c
from referee.battle import events as ev
from referee.battle.state import Battle
from referee.campaign.campaign import Campaign
from referee.campaign.outcome import Outcome
from referee.errors import Refusal
from referee.i18n.explain import explain, message_for
from referee.i18n.keywords import translate_line
from referee.i18n.language import _
from referee.i18n.terms import labelled, sum_of
from referee.notation.parse import Request
from referee.reports.listings import outcome_text
from referee.rules.heat import heat_after, heat_effects
from referee.rules.tohit import movement_modifiers
from referee.rules.unit import Unit
from referee.views.narration.changes import revision_report
from referee.views.narration.next_action import heat_forecast
from referee.views.narration.story import narrate


def preview(campaign: Campaign, request: Request | None, whole: bool = False) -> tuple[str, Outcome | None]:
    """Raises Refusal. Unless it is `whole`, an attack's numbers are left to the attack pane."""
    if request is None:
        return "", None
    if isinstance(request, c.Roll | c.Initiative) and not request.dice:
        return _("The program rolls, and the log says so."), None
    if isinstance(request, c.Correction):  # Too slow to work out at each key.
        return _("Enter shows what would change, before anything is written."), None
    outcome = campaign.preview(request)
    if outcome.answer or (isinstance(request, c.Fire | c.PhysicalAttack) and not whole):
        notices = (
            [message_for(e.notice) for e in outcome.line.events if isinstance(e, ev.Noticed)]
            if outcome.line
            else []
        )
        return " · ".join([translate_line(outcome.text), *notices]), outcome
    return " ".join(_foreseen(request, outcome)) or translate_line(outcome.text), outcome


def _foreseen(request: Request, outcome: Outcome) -> list[str]:
    notices = list(map(message_for, outcome.notices))
    if outcome.line is None:
        return outcome_text(outcome) + notices
    battle, told = outcome.after, narrate(outcome.line, outcome.before, outcome.after)
    said = [text for text, _tone in told] + notices
    striking = [text for text, tone in told if tone != "plain"]
    if isinstance(request, c.Roll):
        return striking or said
    if isinstance(request, c.Fire):
        return _volley(battle, battle.unit(request.tag)) + striking
    if isinstance(request, c.MoveUnit):
        unit = battle.unit(request.tag)
        own, *target = movement_modifiers(battle.rules, unit, unit).values()
        said.insert(1, _("Fires at +{own}, is hit at +{target}.").format(own=own, target=sum(target)))
    return said


def _volley(battle: Battle, unit: Unit) -> list[str]:
    """The form lists each weapon's number; this says how they come about, and the heat."""
    shot = unit.attacks[-1].shots[0]
    said = [labelled(shot.label, sum_of(shot.modifiers)) + "."]
    if battle.rules.heat:
        said.insert(
            0,
            heat_forecast(
                heat_effects(battle.rules, unit.mech, heat_after(battle.rules, unit, battle.ground(unit)))
            )
            + ".",
        )
    return said


def aftermath(outcome: Outcome, in_log: bool) -> str:
    """What the log pane, if there is one, does not already say."""
    said = outcome_text(outcome) if outcome.order_result or (outcome.line and not in_log) else []
    if outcome.revision:
        changes = "; ".join(line.rstrip(".") for line in revision_report(outcome.revision))
        said = [_("Corrected: {changes}").format(changes=changes) + "."]
    said[:0] = map(message_for, outcome.notices)
    if outcome.offer and outcome.line and isinstance(outcome.line.command, c.Begin):
        said.append(
            _("F5 takes up the last battle's house rules: {line}").format(line=translate_line(outcome.offer))
        )
    elif outcome.offer:
        said.append(_("This turn's attacks were declared without it. F5 applies it to them too."))
    return " ".join(said)


def refused(campaign: Campaign, refusal: Refusal) -> str:
    """With what the correction that it offers would change."""
    text = explain(refusal, offer=False)
    if not refusal.offer:
        return text
    text += " " + _("F5 changes the record: {line}").format(line=translate_line(refusal.offer))
    try:
        revision = campaign.preview(campaign.read(refusal.offer)).revision
    except Refusal as trouble:
        return f"{text} ({message_for(trouble)})"
    return f"{text} ({'; '.join(revision_report(revision))})" if revision and revision.complete else text
