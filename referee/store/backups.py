"""Copies of a campaign: one that is asked for, and the few that are kept automatically."""

from datetime import UTC, datetime
from pathlib import Path

from referee.errors import Refusal, StorageError
from referee.store.database import Database
from referee.store.drafts import new_file

KEPT = 5


def back_up(database: Database, target: Path) -> None:
    """Never over another file: that could be the only copy of something."""
    try:
        with new_file(target) as draft:
            database.copy_to(draft)
    except FileExistsError:
        raise StorageError("exists").at(str(target)) from None
    except Refusal as refusal:
        if refusal.code in ("disk_full", "cannot_write"):  # Only the copy is written to.
            refusal.file = str(target)
        raise


def folder_of(path: Path) -> Path:
    return path.with_name(path.name + ".backups")


def automatic_backups(path: Path) -> list[Path]:
    """Newest first."""
    try:
        return sorted(folder_of(path).glob("2*Z.db"), reverse=True)
    except OSError:
        return []


def keep_backup(database: Database) -> None:
    if database.path is None:
        return
    folder = folder_of(database.path)
    try:
        folder.mkdir(exist_ok=True)
        back_up(database, folder / f"{datetime.now(UTC):%Y-%m-%dT%H%M%S.%f}Z.db")
        for old in automatic_backups(database.path)[KEPT:]:
            old.unlink()
    except OSError as error:
        raise StorageError("cannot_create", why=error.strerror or "").at(str(folder)) from None
