"""The message above the prompt: what a line would do, what it did, or why it is refused."""

from referee.battle import commands as c
from referee.battle import events as ev
from referee.campaign.campaign import Campaign
from referee.campaign.outcome import Outcome
from referee.errors import Refusal, RuleError, notice
from referee.history.history import History
from referee.i18n.explain import explain, message_for, offers_correction
from referee.i18n.keywords import translate_line
from referee.i18n.language import _
from referee.notation.parse import Request
from referee.notation.write import write
from referee.reports.listings import outcome_text
from referee.roster.orders import Settle
from referee.tui.styles import fit
from referee.views.narration.changes import revision_report, revision_summary
from referee.views.narration.dice_purposes import dice_purposes
from referee.views.narration.forecasts import fire_forecast, move_forecast, stays_down
from referee.views.narration.reminders import reminders
from referee.views.narration.story import narrate, narrate_in_play

_QUOTED = 140  # Characters of an old line: two rows of the message.


def preview(campaign: Campaign, request: Request | None, whole: bool = False) -> tuple[str, Outcome | None]:
    """What a request would do, in words, and its outcome if that was worked out. Raises Refusal.

    Unless `whole` is set, an attack's numbers are left to the attack pane.
    """
    if request is None:
        return "", None
    names_winner = isinstance(request, c.Initiative) and request.winner
    if isinstance(request, c.Roll | c.Initiative) and not (request.dice or names_winner):
        return _("The program rolls, and the log says so."), None
    if isinstance(request, c.RollAll):
        return _("The program rolls all that is left of the phase, and the log says so."), None
    if isinstance(request, c.Correction):  # Too slow to work out at each key.
        text = _("Enter shows what would change, before anything is written.")
        return "\n".join([*_line_to_amend(campaign.history, request), text]), None
    if isinstance(request, Settle):
        campaign.plan(request)  # For its refusal.
        return _("Enter shows the settlement, before anything is written."), None
    outcome = campaign.preview(request)
    if outcome.answer or (isinstance(request, c.Fire | c.PhysicalAttack) and not whole):
        events = outcome.line.events if outcome.line else ()
        notices = [message_for(event.notice) for event in events if isinstance(event, ev.Noticed)]
        notices += reminder_texts(outcome)  # Before Enter, while a `mod` or a `cluster` can still be added.
        return " · ".join([translate_line(outcome.text), *notices]), outcome
    return " ".join(_consequences(request, outcome)) or translate_line(outcome.text), outcome


def _line_to_amend(history: History, correction: c.Correction) -> list[str]:
    """What the line says now, which may be far up the log; and, until it is edited, what to do."""
    if correction.action != "amend" or correction.command is None:
        return []
    try:
        index = history.index(correction.number or 0)
    except RuleError:  # Enter says why.
        return []
    line = history.lines[index]
    sentence = narrate(line, *history.states[index : index + 2])[0].text
    texts = [fit(_("Line {number}: {text}").format(number=line.number, text=sentence), _QUOTED).rstrip()]
    if write(correction.command) == write(line.command):
        is_roll = isinstance(line.command, c.Roll | c.RollFor | c.Initiative)
        texts.append(
            _("Below, type the right dice in place of the old.") if is_roll else _("Edit the line below.")
        )
    return texts


def reminder_texts(outcome: Outcome | None) -> list[str]:
    """What the line leaves to the referee."""
    if outcome is None or outcome.line is None:
        return []
    return list(map(message_for, reminders(outcome.line, outcome.before, outcome.after)))


def _consequences(request: Request, outcome: Outcome) -> list[str]:
    notices = list(map(message_for, outcome.notices))
    if outcome.line is None:
        return outcome_text(outcome) + notices
    battle, sentences = outcome.after, narrate_in_play(outcome.line, outcome.before, outcome.after)
    texts = [text for text, _tone in sentences] + notices
    notable = [text for text, tone in sentences if tone != "plain"]
    if isinstance(request, c.Roll | c.RollFor):
        if len(request.dice) == 1 and outcome.line.rolled and not notable:
            return texts
        return [f"{dice_purposes(_typed_dice(outcome))}.", *notable]
    if isinstance(request, c.Fire):
        return fire_forecast(battle, battle.unit(request.tag)) + notable
    if isinstance(request, c.MoveUnit):
        if battle.unit(request.tag).move:
            texts.insert(1, move_forecast(battle, battle.unit(request.tag)))
        if stays_down(outcome.before, request):
            texts.insert(1, _("To stand up: “{tag} up”.").format(tag=request.tag))
    return texts


def _typed_dice(outcome: Outcome) -> list[ev.Rolled]:
    """The dice of the line, with their rolls. The program's own rolls may have split it into several."""
    return [
        given
        for each in (outcome, *outcome.due)
        for given in (each.line.given if each.line else ())
        if given.dice.by == "table" and (each is outcome or given.roll.id not in each.before.waiting_dice)
    ]


def aftermath(outcome: Outcome, in_log: bool) -> str:
    """What the log pane, if there is one, does not already say."""
    texts = [message_for(notice) for notice in outcome.notices]
    if outcome.order_result or (outcome.line and not in_log):
        texts += outcome_text(outcome)
    elif outcome.revision:
        texts.append(revision_summary(outcome.revision))
    command = outcome.line.command if outcome.line else None
    if isinstance(command, c.MoveUnit) and stays_down(outcome.before, command):
        texts.append(
            _("{tag} stays down. To stand up instead: Ctrl+Z, then “{tag} up”.").format(tag=command.tag)
        )
    if outcome.offer and isinstance(command, c.Begin):
        texts.append(
            _("F5 takes up the last battle's house rules: {line}").format(line=translate_line(outcome.offer))
        )
    elif outcome.offer and isinstance(command, c.NameTerrain):
        texts.append(_("This turn's attacks were declared without it. F5 applies it to them too."))
    elif notice("more_to_settle") in outcome.notices:
        texts.append(_("F5 opens the settlement."))
    elif notice("equipment_offered") in outcome.notices:
        texts.append(_("F5 enters it."))
    return " ".join(texts)


def refused(campaign: Campaign, refusal: Refusal) -> str:
    """The refusal in words, with what the correction that it offers would change."""
    text = explain(refusal, offer=False)
    if not refusal.offer:
        return text
    if not offers_correction(refusal):
        return f"{text} " + _("F5 enters: {line}").format(line=translate_line(refusal.offer))
    text += " " + _("F5 changes the record: {line}").format(line=translate_line(refusal.offer))
    try:
        revision = campaign.preview(campaign.read(refusal.offer)).revision
    except Refusal as error:
        return f"{text} ({message_for(error)})"
    if revision and revision.complete:
        return f"{text} ({'; '.join(revision_report(revision))})"
    return text
