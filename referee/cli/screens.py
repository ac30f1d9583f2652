"""Commands that open a screen."""

import gc
import sys
from typing import TYPE_CHECKING, Literal

import click

from referee.cli.group import battle_option, campaign_file, chosen_file, common, open_to_read, referee
from referee.errors import DamagedFile, Refusal
from referee.i18n.language import N_, _

if TYPE_CHECKING:
    from referee.campaign.campaign import Campaign


def table() -> None:
    from referee.campaign import integrity, places
    from referee.campaign.campaign import Campaign
    from referee.i18n.explain import explain

    path = campaign_file()
    if path.exists():
        try:
            campaign = Campaign(path)
        except DamagedFile as refusal:
            backup = integrity.newest_good_backup(path) if sys.stdin.isatty() else None
            if backup is None:
                raise
            click.echo(explain(refusal), err=True)
            if not _agrees(_("Play on from a copy of the backup {backup}?").format(backup=backup)):
                raise click.exceptions.Exit(1) from None
            path = integrity.recover(path, backup)
            campaign = Campaign(path)
    else:
        _need_terminal()
        if not chosen_file():
            places.make_data_folder()
        campaign = Campaign(path, create=True)
    _need_terminal()
    places.remember_campaign(path)
    _open(campaign, "table")


@referee.command(help=N_("Open a throwaway copy of the example campaign."))
@common
def demo() -> None:
    from referee.campaign.demo import demo_campaign

    _need_terminal()
    _open(demo_campaign(), "table")


@referee.command(help=N_("Step through a battle. It never writes."))
@battle_option
@common
def replay(battle: str | None) -> None:
    campaign = open_to_read()
    campaign.history_of(battle)
    _need_terminal()
    _open(campaign, "replay", battle)


@referee.command(help=N_("Follow a live campaign, for a second display. It never writes."))
@common
def watch() -> None:
    campaign = open_to_read()
    _need_terminal()
    _open(campaign, "watch")


def _agrees(question: str) -> bool:
    """Click's own question would refuse “oui”."""
    answer = click.prompt(f"{question} {_('[Y/n]')}", "y", show_default=False, prompt_suffix=" ", err=True)
    return answer.strip().lower() in ("y", "yes", "o", "oui")


def _need_terminal() -> None:
    if not (sys.stdin.isatty() and sys.stdout.isatty()):
        raise Refusal("no_terminal")


def _open(
    campaign: "Campaign", start: Literal["table", "replay", "watch"], battle: str | None = None
) -> None:
    from referee.tui.app import RefereeApp

    app = RefereeApp(campaign, start, battle)
    gc.freeze()  # What start-up made is there for good: no later collection need pause a key for it.
    gc.set_threshold(20_000)
    app.run()
    if app.crash:
        raise app.crash
