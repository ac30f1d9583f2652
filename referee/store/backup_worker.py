"""The backup that follows a battle, made while the referee is not waiting for it."""

import os
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from referee.errors import DamagedFile, Notice, StorageError, notice
from referee.store import migrations
from referee.store.backups import backup_folder, keep_backup
from referee.store.database import Database
from referee.store.drafts import remove_abandoned_drafts

AT_ONCE_BYTES = 1_000_000  # A smaller file is copied and checked too quickly to need a thread.
QUIET_S = 0.3  # The thread works only once nothing has been written for this long,
PATIENCE_S = 20.0  # or once it has been waiting for this long.
THREAD_NAME = "referee backup"


class BackupWorker:
    """Makes the automatic backups of the campaign at `path`; with no path, it does nothing.

    Python waits for its thread before it exits. If the program is killed first, a marker in the folder of
    backups has the next writer make the backup.
    """

    def __init__(self, path: Path | None) -> None:
        self._path = path.absolute() if path else None
        self.found_damage = False  # Whether the campaign failed the check at its latest backup.
        self._lock = threading.Lock()
        self._thread: threading.Thread | None = None
        self._requested = False
        self._battle_ended = False
        self._notices: tuple[Notice, ...] = ()
        self._writing = False
        self._last_write = self._started = 0.0

    def catch_up(self) -> None:
        """Clear away the drafts of a killed program, and make the backup that it owed."""
        if self._path is None:
            return
        for folder in (self._path.parent, backup_folder(self._path)):
            remove_abandoned_drafts(folder)
        if os.path.lexists(_marker(self._path)):
            self._request(self._path)

    def battle_ended(self) -> None:
        """Have a backup made of the campaign as it now is, or as it is a moment later."""
        if self._path is not None:
            self._battle_ended = True
            self._request(self._path)

    @contextmanager
    def giving_way(self) -> Iterator[None]:
        """Keep the thread from the file and the processor while the campaign is being written."""
        self._writing = True
        try:
            yield
        finally:
            self._writing, self._last_write = False, time.monotonic()

    def wait(self) -> None:
        """Return once no backup is under way."""
        if thread := self._thread:
            self._last_write = 0.0
            thread.join()

    def take_notices(self) -> tuple[Notice, ...]:
        """What went wrong with the latest backup. It is given once."""
        with self._lock:
            notices, self._notices = self._notices, ()
        return notices

    def _request(self, path: Path) -> None:
        with self._lock:
            try:
                backup_folder(path).mkdir(exist_ok=True)
                _marker(path).touch()
                small = path.stat().st_size < AT_ONCE_BYTES
            except OSError:
                self._notices = (notice("no_backup"),)
                return
            self._requested = True
            if self._thread and self._thread.is_alive():
                return
            if not small:
                self._thread = threading.Thread(
                    target=self._work, args=[path], name=THREAD_NAME, daemon=False
                )
                self._thread.start()
                return
        self._work(path)

    def _work(self, path: Path) -> None:
        """Make backups until none is requested. Battles that end in quick succession share one."""
        while True:
            self._started = time.monotonic()
            self._pause()
            with self._lock:
                battle_ended, self._battle_ended, self._requested = self._battle_ended, False, False
            notices = self._back_up(path, battle_ended)
            with self._lock:
                self._notices = notices
                if not self._requested:
                    if not notices:
                        with suppress(OSError):
                            _marker(path).unlink()
                    self._thread = None
                    return

    def _back_up(self, path: Path, battle_ended: bool) -> tuple[Notice, ...]:
        try:
            keep_backup(Database(path, migrations.schema(), read_only=True), self._pause, battle_ended)
        except DamagedFile:
            self.found_damage = True
            return (notice("failed_check"),)
        except StorageError:
            return (notice("no_backup"),)
        self.found_damage = False
        return ()

    def _pause(self) -> None:
        while threading.current_thread() is self._thread and time.monotonic() < self._started + PATIENCE_S:
            if not self._writing and time.monotonic() > self._last_write + QUIET_S:
                return
            time.sleep(0.05)


def wait_for_backups() -> None:
    """Return once this program is making no backup of any campaign."""
    for thread in threading.enumerate():
        if thread.name == THREAD_NAME:
            thread.join()


def _marker(path: Path) -> Path:
    """It exists from the end of a battle until a backup has passed the check."""
    return backup_folder(path) / ".due"
