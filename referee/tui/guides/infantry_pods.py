"""Setting off an A-pod or a B-pod by choosing."""

from functools import partial

from referee.i18n.language import _
from referee.tui.guides.asking import Choice, fill
from referee.tui.guides.host import Host
from referee.views.choices.infantry_pods import PodChoices, pod_choices
from referee.views.forms.equipment import pod_form


def pod_menu(host: Host) -> list[Choice]:
    text = _("Set off a pod of {unit}")
    return [
        (partial(_detonate, view), text.format(unit=view.label)) for view in pod_choices(host.campaign.battle)
    ]


async def _detonate(view: PodChoices, host: Host) -> bool:
    return await fill(host, *pod_form(view))
