"""Playing again with the same 'Mechs."""

from functools import partial

from referee.errors import StaleError
from referee.i18n.language import _
from referee.tui.dialogs.form import Form
from referee.tui.guides import setup
from referee.tui.guides.asking import Choice
from referee.tui.guides.host import Host
from referee.views.rematch import may_play_again, rematch_form


def rematch_choices(host: Host, number: int) -> list[Choice]:
    """The way to play the battle with this number again, if there is one."""
    if not may_play_again(host.campaign.roster, host.campaign.history_of(number).battle):
        return []
    return [(partial(_play_again, number), _("Play again with the same 'Mechs, repaired"))]


async def _play_again(number: int, host: Host) -> None:
    campaign = host.campaign
    if not rematch_choices(host, number):
        raise StaleError("play_moved_on")
    form = rematch_form(campaign.roster, campaign.history_of(number).battle, setup.next_battle_name(host))
    lines = await host.ask(Form(None, *form))
    if lines and await host.enter(lines):
        await setup.set_up(host)
