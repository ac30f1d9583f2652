"""Setting off an A-pod or a B-pod by choosing."""

from functools import partial

from referee.i18n.language import _
from referee.tui.dialogs.form import Field, Values, yes_no
from referee.tui.guides.asking import Choice, fill, line
from referee.tui.guides.host import Host
from referee.views.choices.infantry_pods import PodChoices, pod_choices


def pod_menu(host: Host) -> list[Choice]:
    text = _("Set off a pod of {unit}")
    return [
        (partial(_detonate, view), text.format(unit=view.label)) for view in pod_choices(host.campaign.battle)
    ]


async def _detonate(view: PodChoices, host: Host) -> bool:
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
    return await fill(host, view.label, fields, write)
