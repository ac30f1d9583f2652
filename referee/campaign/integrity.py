"""Checking a campaign file, copying it, and finding a backup to go back to."""

from pathlib import Path

from referee.campaign.caches import Caches
from referee.campaign.campaign import Campaign
from referee.campaign.places import free_path
from referee.errors import StorageError
from referee.store.backups import automatic_backups, back_up


def check(campaign: Campaign) -> tuple[int, int]:
    """The number of battles and of entries. Raises DamagedFile unless the caches agree with a whole log."""
    store = campaign.store.snapshot()  # So that a writer need not wait for the check.
    if not store.database.intact():
        raise store.database.fault("damaged")
    return Caches(store).verify(), store.head().id


def copy_campaign(campaign: Campaign, target: Path) -> None:
    """Copy it to a new file. Raises StorageError if that fails, or if the name is taken."""
    back_up(campaign.store.file, target)


def newest_good_backup(path: Path) -> Path | None:
    """Of the automatic backups of the campaign at `path`, the newest that passes `check`."""
    for backup in automatic_backups(path):
        try:
            check(Campaign(backup, read_only=True))
        except StorageError:
            continue
        return backup
    return None


def recover(path: Path, backup: Path) -> Path:
    """Make a copy of the backup to play on, beside the damaged file, which is left alone."""
    target = free_path(path.parent, f"{path.stem} recovered", path.suffix)
    copy_campaign(Campaign(backup, read_only=True), target)
    return target
