"""Commands that open a screen."""

import gc
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Literal

import click

from referee.cli.options import battle_option, campaign_file, chosen_file, common_options, open_to_read
from referee.cli.usage import Command
from referee.errors import DamagedFile, InputError
from referee.i18n.language import N_, _

if TYPE_CHECKING:
    from referee.campaign.campaign import Campaign


def play() -> None:
    """Open the campaign on the table screen, making its file if there is none."""
    from referee.campaign import places
    from referee.campaign.campaign import Campaign

    path = campaign_file()
    if path.exists():
        try:
            campaign = Campaign(path)
        except DamagedFile as damage:
            path = _recover(path, damage)
            campaign = Campaign(path)
    else:
        _need_terminal()
        if not chosen_file():
            places.make_data_folder()
        campaign = Campaign(path, create=True)
    _need_terminal()
    places.remember_campaign(path)
    _open(campaign, "table")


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


def _recover(path: Path, damage: DamagedFile) -> Path:
    """Offer a copy of the newest good backup, and give its path. Raises `damage` if none can be offered."""
    from referee.campaign import integrity
    from referee.i18n.explain import explain

    backup = integrity.newest_good_backup(path) if sys.stdin.isatty() else None
    if backup is None:
        raise damage
    click.echo(explain(damage), err=True)
    if not _agrees(_("Play on from a copy of the backup {backup}?").format(backup=backup)):
        raise click.exceptions.Exit(1)
    return integrity.recover(path, backup)


def _agrees(question: str) -> bool:
    """Ask a question of yes or no. `click.confirm` would refuse “oui”."""
    answer = click.prompt(f"{question} {_('[Y/n]')}", "y", show_default=False, prompt_suffix=" ", err=True)
    return answer.strip().lower() in ("y", "yes", "o", "oui")


def _need_terminal() -> None:
    if not (sys.stdin.isatty() and sys.stdout.isatty()):
        raise InputError("no_terminal")


def _open(
    campaign: "Campaign", start: Literal["table", "replay", "watch"], battle: str | None = None
) -> None:
    from referee.tui.app import RefereeApp

    app = RefereeApp(campaign, start, battle)
    gc.freeze()  # What start-up made is never freed, so later collections need not pause a key for it.
    gc.set_threshold(20_000)
    app.run()
    if app.crash:
        raise app.crash
