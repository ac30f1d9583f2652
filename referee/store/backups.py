"""Copies of a campaign: one that is asked for, and the few that are kept automatically."""

from datetime import UTC, datetime
from pathlib import Path

from referee.errors import StorageError, WriteFailed
from referee.store.atomic import new_file
from referee.store.database import Database, cannot_create

KEPT = 5


def back_up(database: Database, target: Path) -> None:
    """Copy the database to a new file. Raises StorageError if that fails, or if the name is taken."""
    try:
        with new_file(target) as draft:
            database.copy_to(draft)
    except FileExistsError:
        raise StorageError("exists").at(str(target)) from None
    except (OSError, ValueError) as error:
        raise cannot_create(target, error) from None
    except WriteFailed as error:
        error.file = str(target)  # Only the copy is written to.
        raise


def automatic_backups(path: Path) -> list[Path]:
    """The backups that were kept of this campaign, newest first."""
    try:
        return sorted(_backup_folder(path).glob("2*Z.db"), reverse=True)
    except OSError:
        return []


def keep_backup(database: Database) -> None:
    """Add an automatic backup, and delete all but the newest few. Raises StorageError."""
    if database.path is None:
        return
    folder = _backup_folder(database.path)
    try:
        folder.mkdir(exist_ok=True)
        back_up(database, folder / f"{datetime.now(UTC):%Y-%m-%dT%H%M%S.%f}Z.db")
        for old in automatic_backups(database.path)[KEPT:]:
            old.unlink()
    except OSError as error:
        raise cannot_create(folder, error) from None


def _backup_folder(path: Path) -> Path:
    return path.with_name(path.name + ".backups")
