"""All that one 'Mech may do now besides moving and attacking, each with its form."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from referee.battle.state import Battle
from referee.i18n.language import _
from referee.views.choices.actions import club_options, may_eject
from referee.views.choices.electronics import brush_options
from referee.views.choices.infantry_pods import pod_choices
from referee.views.choices.switches import switch_choices
from referee.views.choices.turn import units_to_act
from referee.views.forms.equipment import pod_form, switch_form
from referee.views.forms.fields import FormView
from referee.views.forms.moves import eject_form, rise_form


class UnitAction(NamedTuple):
    code: str
    label: str
    form: Callable[[], FormView]


def unit_actions(battle: Battle, tag: str) -> list[UnitAction]:
    """The likeliest first."""
    unit, actions = battle.units[tag], []
    if unit.prone and any(each.tag == tag and each.may_rise for each in units_to_act(battle)):
        actions.append(UnitAction("rise", _("Try to stand up"), partial(rise_form, battle, tag)))
    if switch_choices(battle, unit):
        actions.append(
            UnitAction("switch", _("Switch equipment on or off"), partial(switch_form, battle, tag))
        )
    lines = [
        *brush_options(battle, unit),
        *((f"pickup {tag} {club}", label) for club, label in club_options(battle, tag)),
    ]
    actions += [UnitAction(line, label, partial(_only_line, label, line)) for line, label in lines]
    for pods in (each for each in pod_choices(battle) if each.tag == tag):
        actions.append(
            UnitAction("pod", _("Set off a pod of {unit}").format(unit=tag), partial(pod_form, pods))
        )
    if own := [option for option in may_eject(battle) if option.code == tag]:
        actions.append(UnitAction("eject", _("Eject"), partial(eject_form, battle, own, tag)))
    return actions


def _only_line(title: str, line: str) -> FormView:
    return FormView(title, (), lambda _values: line)
