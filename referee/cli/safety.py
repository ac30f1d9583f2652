"""Commands that check, copy and recover a campaign file, and the offers of a recovery."""

import os
import sys
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

import click

from referee.cli.options import PATH, campaign_file, common_options, open_to_read, print_lines
from referee.cli.progress import progress_bar
from referee.cli.usage import Command
from referee.errors import DamagedFile, MissingFile, Refusal
from referee.i18n.language import N_, _

if TYPE_CHECKING:
    from referee.campaign.campaign import Campaign
    from referee.campaign.recovery import Progress, Recovery


@click.command(cls=Command, help=N_("Verify a campaign file."))
@common_options
def check() -> None:
    _check(campaign_file())


@click.command(cls=Command, help=N_("Copy a campaign safely, even during play."))
@click.argument("file", metavar=N_("FILE"), type=PATH)
@common_options
def backup(file: Path) -> None:
    from referee.campaign.integrity import copy_campaign
    from referee.i18n.explain import explain

    damage = copy_campaign(open_to_read(), file)
    click.echo(_("Copied to {file}").format(file=file), err=True)
    if damage:
        click.echo(explain(damage), err=True)
        print_ways_to_recover(damage)


@click.command(
    cls=Command,
    help=N_(
        "Save what is sound in a damaged campaign.\n\n"
        "It goes to a new file, with what the backups can add. The damaged file is left as it is."
    ),
)
@click.option("-o", "--output", type=PATH, metavar=N_("FILE"), help=N_("The new campaign file."))
@common_options
def recover(output: Path | None) -> None:
    from referee.campaign.recovery import recover_campaign

    path = campaign_file()
    try:
        _check(path)
    except (DamagedFile, MissingFile):
        _print_account(_with_progress(lambda progress: recover_campaign(path, output, progress)))
    else:
        click.echo(_("There is nothing to recover."))


def print_ways_to_recover(refusal: Refusal) -> None:
    """After a refusal: name the command that recovers the campaign, if one would help."""
    if not isinstance(refusal, DamagedFile | MissingFile) or not refusal.file:
        return
    from referee.campaign.integrity import newest_good_backup
    from referee.i18n.recovery import recovery_hint

    good = newest_good_backup(Path(refusal.file))
    if good:
        click.echo(_("The newest good backup is {backup}.").format(backup=good), err=True)
    if good or (isinstance(refusal, DamagedFile) and _may_have_entries(Path(refusal.file))):
        click.echo(recovery_hint(refusal.file), err=True)
        _mention_earlier_recovery(Path(refusal.file))


def offer_recovery(path: Path, damage: DamagedFile) -> "Recovery":
    """Ask whether to recover a campaign that does not open, and do so. Raises `damage` if it cannot ask."""
    from referee.campaign.recovery import recover_campaign
    from referee.i18n.explain import explain
    from referee.store.backups import automatic_backups

    if not sys.stdin.isatty() or not (_may_have_entries(path) or automatic_backups(path)):
        raise damage
    click.echo(explain(damage), err=True)
    _mention_earlier_recovery(path)
    if not _agrees(_("Recover all that is sound into a new file, and play on there?")):
        raise click.exceptions.Exit(1)
    return _with_progress(lambda progress: recover_campaign(path, None, progress))


def offer_to_save(path: Path, save: Callable[["Progress"], "Recovery"]) -> None:
    """The last chance for a campaign whose file was taken away while the screen was open."""
    click.echo(_("{file} no longer holds the campaign that was open.").format(file=path), err=True)
    if _agrees(_("Save it to a new file?")):
        _print_account(_with_progress(save))


def report_backup(campaign: "Campaign") -> None:
    """Wait for a backup that is under way, and say what went wrong with it."""
    from referee.i18n.explain import message_for
    from referee.i18n.recovery import recovery_hint

    backups = campaign.records.backups
    backups.wait()
    for notice in backups.take_notices():
        click.echo(message_for(notice), err=True)
    if backups.found_damage:
        click.echo(recovery_hint(str(campaign.path)), err=True)


def print_reopening_command(path: Path) -> None:
    from referee.i18n.recovery import reopening_hint

    click.echo(reopening_hint(str(path)))


def _check(path: Path) -> None:
    from referee.campaign.integrity import check_file

    with progress_bar(_("Checking")) as progress:
        battles, entries = check_file(path, progress)
    text = _("The campaign is sound. Battles: {battles}. Entries: {entries}.")
    click.echo(text.format(battles=battles, entries=entries))


def _mention_earlier_recovery(path: Path) -> None:
    """Play may have gone on there, and a second recovery would lack it."""
    from referee.campaign.recovery import earlier_recovery

    if earlier := earlier_recovery(path):
        text = _("It was recovered before, to {file}. If you have played on there, open that instead.")
        click.echo(text.format(file=earlier), err=True)


def _with_progress(recover: Callable[["Progress"], "Recovery"]) -> "Recovery":
    with progress_bar(_("Recovering")) as progress:
        return recover(progress)


def _print_account(recovery: "Recovery") -> None:
    from referee.i18n.explain import message_for

    print_lines(map(message_for, recovery.notices))
    print_reopening_command(recovery.path)


def _may_have_entries(path: Path) -> bool:
    """Whether it is large enough to have been a campaign. Its header may be the damaged part."""
    from referee.store.page_reader import DEFAULT_PAGE_SIZE

    return os.path.isfile(path) and path.stat().st_size > DEFAULT_PAGE_SIZE  # noqa: PTH113


def _agrees(question: str) -> bool:
    """Ask a question of yes or no. `click.confirm` would refuse “oui”."""
    answer = click.prompt(f"{question} {_('[Y/n]')}", "y", show_default=False, prompt_suffix=" ", err=True)
    return answer.strip().lower() in ("y", "yes", "o", "oui")
