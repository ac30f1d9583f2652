"""What a 'Mech may do in a phase besides moving and attacking, such as standing up."""

from typing import NamedTuple

from referee.i18n.language import _
from referee.phones.moments import moment_for, phase_moment, turn_moment
from referee.phones.pages.filled import Control, FilledForm, Sending, sending, try_out
from referee.phones.pages.keys import Key, choosing
from referee.phones.pages.player import Player
from referee.views.forms.actions import unit_actions
from referee.views.narration.story import narrate


class FormPanel(NamedTuple):
    """Any form, field by field."""

    title: str
    units: list[Key]
    controls: list[Control]
    back: Key
    sending: Sending
    template: str = "form"


def other_actions(player: Player, tag: str) -> list[Key]:
    """A key for each, which opens its form."""
    name = _choice_name(player, tag)
    return [choosing(action.label, {name: action.code}) for action in unit_actions(player.battle, tag)]


def other_form(player: Player, tag: str, units: list[Key]) -> FormPanel | None:
    """The form that one of those keys has opened, if any."""
    battle, name = player.battle, _choice_name(player, tag)
    action = next((each for each in unit_actions(battle, tag) if each.code == player.chosen.get(name)), None)
    if action is None:
        return None
    form = FilledForm(action.form(), f"{name}.{action.code}", player.chosen)
    trial, story, moment = try_out(battle, form), "", turn_moment(player.campaign)
    if trial.line:
        story = narrate(trial.line, battle, trial.after)[0].text
        moment = moment_for(player.campaign, trial.line.command)
    back = choosing(_("Back"), {name: ""})
    return FormPanel(
        action.label, units, form.controls(form.fields), back, sending(trial, _("OK"), story, moment)
    )


def _choice_name(player: Player, tag: str) -> str:
    """It changes with each entry of the seat, so that a form closes once it is sent."""
    entries = reversed(player.campaign.history.entries)
    last = next((entry.id for entry in entries if entry.actor == player.name), 0)
    return f"{phase_moment(player.campaign)}.{last}.{tag}.action"
