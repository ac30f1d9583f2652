"""Checking a campaign file, copying it, and finding its newest good backup."""

from contextlib import suppress
from pathlib import Path

from referee.campaign.caches import Caches, Progress
from referee.campaign.campaign import Campaign
from referee.errors import DamagedFile, StorageError
from referee.store.backups import automatic_backups, back_up
from referee.store.checksums import verify_checksums
from referee.store.event_store import EventStore


def check(campaign: Campaign) -> tuple[int, int]:
    """The number of battles and of entries. Raises DamagedFile unless the caches agree with a whole log."""
    return _check(campaign.store, None)


def check_file(path: Path, progress: Progress | None = None) -> tuple[int, int]:
    """As `check`, for a campaign that is not open. Raises StorageError."""
    return _check(EventStore(path, read_only=True), progress)


def copy_campaign(campaign: Campaign, target: Path) -> DamagedFile | None:
    """Copy it to a new file, and return the damage that the copy shows, if any.

    Raises StorageError if the copy cannot be made, or if the name is taken.
    """
    return back_up(campaign.store.file, target)


def newest_good_backup(path: Path) -> Path | None:
    """Of the automatic backups of the campaign at `path`, the newest whose every entry is whole."""
    for backup in automatic_backups(path):
        with suppress(StorageError):
            verify_checksums(EventStore(backup, read_only=True).file)
            return backup
    return None


def _check(original: EventStore, progress: Progress | None) -> tuple[int, int]:
    store = original.snapshot()  # So that a writer need not wait for the check.
    with store.database.transaction(write=True):  # A damaged header can forbid writing.
        verify_checksums(store.database)
    return Caches(store).verify(progress), store.head().id
