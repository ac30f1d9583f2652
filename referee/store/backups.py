"""Copies of a campaign: one that is asked for, and the few that are kept automatically."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from pathlib import Path

from referee.errors import DamagedFile, StorageError, WriteFailed
from referee.store.atomic import new_file
from referee.store.checksums import verify_checksums
from referee.store.database import Database, cannot_create

KEPT = 5
DAMAGED_KEPT = 2


@contextmanager
def new_campaign_file(target: Path) -> Iterator[Path]:
    """As `new_file`, but it raises StorageError."""
    try:
        with new_file(target) as draft:
            yield draft
    except FileExistsError:
        raise StorageError("exists").at(str(target)) from None
    except (OSError, ValueError) as error:
        raise cannot_create(target, error) from None
    except WriteFailed as error:
        error.file = str(target)  # Only the new file is written to.
        raise


def back_up(
    database: Database, target: Path, pause: Callable[[], object] = lambda: None
) -> DamagedFile | None:
    """Copy the database to a new file. Returns the damage that the copy shows, if it shows any.

    Raises StorageError if the copy cannot be made, or if the name is taken.
    """
    with new_campaign_file(target) as draft:
        return _copy_and_verify(database, draft, pause)


def backup_folder(path: Path) -> Path:
    return path.with_name(path.name + ".backups")


def automatic_backups(path: Path) -> list[Path]:
    """The backups of this campaign that passed the check when they were made, newest first."""
    return _newest_first(path, "2*Z.db")


def damaged_copies(path: Path) -> list[Path]:
    """The copies that were kept although the campaign failed the check, newest first."""
    return _newest_first(path, "2*Z.damaged")


def keep_backup(
    database: Database, pause: Callable[[], object] = lambda: None, even_damaged: bool = False
) -> None:
    """Add an automatic backup. Older ones are deleted only once it has passed the check.

    Raises DamagedFile if it does not pass, and StorageError. With `even_damaged`, such a copy is kept apart:
    it may be the only one of the latest battles. `pause` is called between the steps of the work.
    """
    assert database.path is not None
    folder = backup_folder(database.path)
    target = folder / f"{datetime.now(UTC):%Y-%m-%dT%H%M%S.%f}Z.db"
    try:
        folder.mkdir(exist_ok=True)
        with new_campaign_file(target) as draft:
            if damage := _copy_and_verify(database, draft, pause):
                if even_damaged:
                    draft.replace(target.with_suffix(".damaged"))
                    _delete(damaged_copies(database.path)[DAMAGED_KEPT:])
                raise damage
        older = [backup for backup in automatic_backups(database.path) if backup != target]
        if older and _supersedes(Database(target, database.schema), Database(older[0], database.schema)):
            _delete([older.pop(0)])
        _delete(older[KEPT - 1 :])
    except OSError as error:
        raise cannot_create(folder, error) from None


def _copy_and_verify(database: Database, draft: Path, pause: Callable[[], object]) -> DamagedFile | None:
    database.copy_to(draft, pause)
    copy = Database(draft, database.schema, read_only=True)
    copy.name = database.name  # It is a copy page for page, so its damage is the campaign's.
    try:
        verify_checksums(copy, pause)
    except DamagedFile as damage:
        return damage
    return None


def _supersedes(new: Database, old: Database) -> bool:
    """Whether `new` has all of `old` and no further battle, as when `end` is undone and entered again."""
    try:
        if old.version() != new.version() or old.version() == 1:
            return False
        rows = old.select("SELECT id, time FROM entry ORDER BY id DESC LIMIT 1")
        if not rows:
            return True
        last, time = rows[0]
        same = new.select("SELECT 1 FROM entry WHERE id = ? AND time = ?", [last, time])
        begun = new.select("SELECT 1 FROM log WHERE id > ? LIMIT 1", [last])
        return bool(same) and not begun
    except StorageError:
        return False


def _newest_first(path: Path, pattern: str) -> list[Path]:
    try:
        return sorted(backup_folder(path).glob(pattern), reverse=True)
    except (OSError, ValueError):
        return []


def _delete(files: list[Path]) -> None:
    for file in files:
        file.unlink(missing_ok=True)
