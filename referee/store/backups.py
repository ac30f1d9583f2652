"""Copies of a campaign: one that is asked for, and the few that are kept automatically."""

import os
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path

from referee.store.database import Database
from referee.trouble import Refusal

KEPT = 5


def back_up(database: Database, target: Path) -> None:
    """The copy appears whole or not at all."""
    draft = target.with_name(f".{target.name}.{os.getpid()}.new")
    try:
        draft.write_bytes(b"")
        database.copy_to(draft)
        with draft.open("rb+") as file:
            os.fsync(file.fileno())
        draft.replace(target)
    except OSError as error:
        raise Refusal("cannot_create", why=error.strerror or "").at(str(target)) from None
    finally:
        with suppress(OSError):
            draft.unlink()


def folder_of(path: Path) -> Path:
    return path.with_name(path.name + ".backups")


def automatic_backups(path: Path) -> list[Path]:
    """Newest first."""
    return sorted(folder_of(path).glob("2*Z.db"), reverse=True)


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
        raise Refusal("cannot_create", why=error.strerror or "").at(str(folder)) from None
