"""Switching equipment by choosing."""

from functools import partial

from referee.i18n.language import _
from referee.tui.guides.asking import Choice, fill, offer
from referee.tui.guides.host import Host
from referee.views.choices.options import unit_label
from referee.views.choices.switches import switch_choices
from referee.views.forms.equipment import switch_form


def switch_menu(host: Host) -> list[Choice]:
    """Nothing, unless a 'Mech has something to switch."""
    battle = host.campaign.battle
    if any(switch_choices(battle, unit) for unit in battle.active):
        return [(_pick_unit, _("Switch equipment on or off"))]
    return []


async def _pick_unit(host: Host) -> bool:
    battle = host.campaign.battle
    units = [unit for unit in battle.active if switch_choices(battle, unit)]
    if len(units) == 1:
        return await _switch(units[0].tag, host)
    choices: list[Choice] = [(partial(_switch, unit.tag), unit_label(battle, unit)) for unit in units]
    return bool(await offer(host, _("Switch equipment on or off"), choices))


async def _switch(tag: str, host: Host) -> bool:
    return await fill(host, *switch_form(host.campaign.battle, tag))
