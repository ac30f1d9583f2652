"""Commands that open a screen."""

import gc
import sys
from typing import TYPE_CHECKING, Literal

import click

from referee.cli.options import battle_option, campaign_file, chosen_file, common_options, open_to_read
from referee.cli.safety import offer_recovery, offer_to_save, print_reopening_command, report_backup
from referee.cli.usage import Command
from referee.errors import DamagedFile, InputError
from referee.i18n.language import N_

if TYPE_CHECKING:
    from referee.campaign.campaign import Campaign
    from referee.campaign.recovery import Recovery


def play() -> None:
    """Open the campaign on the table screen, making its file if there is none."""
    from referee.campaign import places
    from referee.campaign.campaign import Campaign

    path, recovery = campaign_file(), None
    if path.exists():
        try:
            campaign = Campaign(path)
        except DamagedFile as damage:
            recovery = offer_recovery(path, damage)
            path = recovery.path
            campaign = Campaign(path)
    else:
        _need_terminal()
        if not chosen_file():
            places.make_data_folder()
        campaign = Campaign(path, create=True)
    _need_terminal()
    places.remember_campaign(path)
    _open(campaign, "table", recovery=recovery)


@click.command(cls=Command, help=N_("Open a throwaway copy of the example campaign."))
@common_options
def demo() -> None:
    from referee.campaign.demo import demo_campaign

    _need_terminal()
    _open(demo_campaign(), "table")


@click.command(cls=Command, help=N_("Step through a battle. It never writes."))
@battle_option
@common_options
def replay(battle: str | None) -> None:
    campaign = open_to_read()
    campaign.history_of(battle)
    _need_terminal()
    _open(campaign, "replay", battle)


@click.command(cls=Command, help=N_("Follow a live campaign, for a second display. It never writes."))
@common_options
def watch() -> None:
    campaign = open_to_read()
    _need_terminal()
    _open(campaign, "watch")


def _need_terminal() -> None:
    if not (sys.stdin.isatty() and sys.stdout.isatty()):
        raise InputError("no_terminal")


def _open(
    campaign: "Campaign",
    start: Literal["table", "replay", "watch"],
    battle: str | None = None,
    recovery: "Recovery | None" = None,
) -> None:
    from referee.tui.app import RefereeApp

    app = RefereeApp(campaign, start, battle, recovery)
    gc.freeze()  # What start-up made is never freed, so later collections need not pause a key for it.
    gc.set_threshold(20_000)
    app.run()
    if (recovered := app.file_watch.recovered) and recovered.exists():
        print_reopening_command(recovered)
    for copy in app.file_watch.unsaved():
        offer_to_save(copy.path, copy.save)
    report_backup(app.campaign)
    if app.crash:
        raise app.crash
