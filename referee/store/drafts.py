"""Drafts: the hidden files that are filled before they take their real name.

A draft's writer keeps a lock on a second file beside it. The system lifts that lock if the writer is killed,
which is how an abandoned draft is told from one in use. The lock is SQLite's, as that works on every system.
"""

import os
import sqlite3
import time
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path

GRACE_S = 60  # A draft with no lock file, or a lock file with no draft, may be in use for this long.


@contextmanager
def draft_for(path: Path) -> Iterator[Path]:
    """An empty draft in the folder of `path`, which is removed as the block ends. Raises OSError."""
    remove_abandoned_drafts(path.parent)
    draft = path.parent.absolute() / f".referee-{os.urandom(6).hex()}.new"
    draft.with_suffix(".lock").touch(exist_ok=False)
    try:
        with ExitStack() as stack:
            with suppress(sqlite3.Error):  # Where nobody can take the lock, nobody will remove the draft.
                stack.enter_context(_lock(draft))
            draft.touch(exist_ok=False)
            yield draft
    finally:
        _remove(draft)


def remove_abandoned_drafts(folder: Path) -> None:
    """Remove what killed programs left in this folder, as far as the system allows."""
    with suppress(OSError, ValueError):
        for file in list(folder.absolute().glob(".referee-" + "[0-9a-f]" * 12 + ".*")):
            if _is_abandoned(file):
                _remove(file.with_suffix(".new"))


def _is_abandoned(file: Path) -> bool:
    draft = file.with_suffix(".new")
    try:
        if draft.exists() and draft.with_suffix(".lock").exists():
            with _lock(draft):
                return True
        return time.time() - file.stat().st_mtime > GRACE_S
    except (OSError, sqlite3.Error):
        return False


@contextmanager
def _lock(draft: Path) -> Iterator[None]:
    """Raises sqlite3.Error if another has it."""
    with closing(sqlite3.connect(draft.with_suffix(".lock"), timeout=0, isolation_level=None)) as connection:
        connection.execute("PRAGMA journal_mode = MEMORY")
        connection.execute("BEGIN EXCLUSIVE")
        yield


def _remove(draft: Path) -> None:
    for suffix in (".new-journal", ".new", ".lock"):
        with suppress(OSError):
            draft.with_suffix(suffix).unlink()
