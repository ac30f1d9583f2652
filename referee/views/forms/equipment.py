"""The forms for switching equipment, and for setting off a pod."""

from referee.battle.state import Battle
from referee.errors import IncompleteLine
from referee.i18n.language import _
from referee.views.choices.infantry_pods import PodChoices
from referee.views.choices.options import unit_label
from referee.views.choices.switches import switch_choices
from referee.views.forms.fields import (
    Field,
    FormView,
    Values,
    line,
    yes_no,
)


def switch_form(battle: Battle, tag: str) -> FormView:
    """It writes a line for each setting that is changed."""
    switches = switch_choices(battle, battle.units[tag])
    fields = [Field(each.words, each.label, each.settings, each.now) for each in switches]

    def write(values: Values) -> str:
        changed = [each for each in switches if values[each.words] != each.now]
        if not changed:
            raise IncompleteLine("missing", what="other_setting")
        return "\n".join(f"switch {tag} {each.words} {values[each.words]}" for each in changed)

    return FormView(unit_label(battle, battle.units[tag]), fields, write)


def pod_form(view: PodChoices) -> FormView:
    def is_b_pod(values: Values) -> bool:
        return bool(values["pod"].kind == "bpod")

    def write(values: Values) -> str:
        pod, armored = values["pod"], is_b_pod(values) and values.get("armored")
        return line("detonate", view.tag, values["target"], pod.kind, battlearmor=armored, with_=pod.location)

    fields = [
        Field("pod", _("Pod"), [(pod, pod.label) for pod in view.pods], view.pods[0]),
        Field("target", _("Infantry"), view.targets, view.targets[0][0]),
        Field("armored", _("Battle armor"), yes_no(), False, shown=is_b_pod),
    ]
    return FormView(view.label, fields, write)
