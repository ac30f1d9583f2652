"""Linking C3 networks by choosing."""

from functools import partial

from referee.errors import IncompleteLine
from referee.i18n.language import _
from referee.rules.unit import Unit
from referee.tui.guides.asking import Choice, fill
from referee.tui.guides.host import Host
from referee.views.choices.electronics import has_unlinked, link_groups, starts_linked
from referee.views.choices.options import unit_label
from referee.views.forms.fields import Field, Values, line, yes_no


def link_menu(host: Host, unlinked_only: bool = False) -> list[Choice]:
    """Nothing, unless some units could be linked."""
    text = _("Link a C3 network: {tags}")
    return [
        (partial(_link, group), text.format(tags=", ".join(unit.tag for unit in group)))
        for group in link_groups(host.campaign.battle)
        if not unlinked_only or has_unlinked(group)
    ]


async def _link(group: list[Unit], host: Host) -> bool:
    battle, linked = host.campaign.battle, starts_linked(group)
    fields = [Field(unit.tag, unit_label(battle, unit), yes_no(), unit.tag in linked) for unit in group]

    def write(values: Values) -> str:
        if not (tags := [unit.tag for unit in group if values[unit.tag]]):
            raise IncompleteLine("missing", what="tag")
        return line("link", *tags)

    return await fill(host, _("C3 network"), fields, write)
