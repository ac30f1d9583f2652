"""Building a new campaign file from all that is whole in a damaged one and in its backups."""

import glob
import os
import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass, field
from datetime import UTC, datetime
from pathlib import Path

from referee.campaign import places
from referee.campaign.caches import Caches, Progress
from referee.errors import Notice, StorageError, notice
from referee.frozen import frozen
from referee.history.history import History
from referee.records.lost import Lost
from referee.store import migrations
from referee.store.atomic import new_file
from referee.store.backup_worker import wait_for_backups
from referee.store.backups import automatic_backups, damaged_copies, new_campaign_file
from referee.store.damaged_file import read_damaged_file
from referee.store.database import Database
from referee.store.entry_rows import Row
from referee.store.event_store import CAMPAIGN_LOG, EventStore, Record, decode_row
from referee.store.found_rows import FoundRows
from referee.store.page_reader import PageReader
from referee.store.sqlite_errors import code_for, error_for

__all__ = ["Progress", "Recoverer", "Recovery", "earlier_recovery", "recover_campaign", "recovering"]

ROWS_AT_ONCE = 200


@frozen
class Recovery:
    """A new campaign file, and an account of it."""

    path: Path
    notices: tuple[Notice, ...]


def recover_campaign(
    path: Path, target: Path | None = None, progress: Progress = lambda done, total: None
) -> Recovery:
    """Recover the campaign at `path`, which is left as it is, into `target` or else a new file beside it.

    Raises StorageError, as when there is nothing to recover from.
    """
    with recovering(path, target, progress) as recoverer:
        recoverer.last_id = read_damaged_file(path, recoverer.found, progress)
        return recoverer.finish()


def earlier_recovery(path: Path) -> Path | None:
    """Of the files beside this campaign that a recovery of it has named, the one last written to."""
    found = path.parent.glob(f"{places.plain_name(f'{path.stem} recovered')}*{glob.escape(path.suffix)}")
    try:
        return max(filter(Path.is_file, found), key=lambda file: file.stat().st_mtime, default=None)
    except OSError:
        return None


@contextmanager
def recovering(path: Path, target: Path | None, progress: Progress) -> Iterator["Recoverer"]:
    """Gives a recoverer with nothing found yet. Raises StorageError."""
    wait_for_backups()
    target = target or _free_target(path)
    if os.path.lexists(target):
        raise StorageError("exists").at(str(target))
    try:
        with closing(FoundRows()) as found:
            yield Recoverer(path, target, found, progress)
    except sqlite3.Error as error:
        raise error_for(code_for(error) or "sqlite_failed", why=str(error)).at(str(target)) from None


@dataclass
class Recoverer:
    """Put the best sources into `found`, set `last_id` if they tell it, and call `finish`."""

    path: Path
    target: Path
    found: FoundRows
    progress: Progress
    last_id: int | None = None  # Of the campaign's last entry.
    _losses: list[Notice] = field(default_factory=list)
    _left_out: list[str] = field(default_factory=list)  # Lines that were read, and could not be kept.

    @property
    def has_everything(self) -> bool:
        """Whether no entry is missing, as far as is known."""
        last = self.last_id or self.found.last_id()
        return last > 0 and self.found.count(1, last) == last

    def finish(self) -> Recovery:
        """Fill the gaps from the backups, leave out what cannot stand without them, and write the file."""
        mended = self._read_backups()
        if not self.found.last_id():
            raise StorageError("nothing_to_recover").at(str(self.path))
        last = max(self.last_id or 0, self.found.last_id())
        if self.found.count(1, last) < last:
            self._note_gaps(last)
            for log in self.found.logs():
                if log != CAMPAIGN_LOG:
                    self._cut_at_first_gap(self.found.of_log(log))
        if self.last_id is None and (rows := self.found.between(self.found.last_id(), last)):
            self._losses.append(notice("end_unknown", said=rows[0].said, date=rows[0].time[:10]))
        battles = self._write(last)
        self._write_left_out()
        notices = [notice("recovered", file=str(self.target), battles=battles), *mended, *self._losses]
        if not self._losses:
            notices.append(notice("nothing_lost"))
        return Recovery(self.target, tuple(notices))

    def _read_backups(self) -> list[Notice]:
        notices = []
        copies = [*automatic_backups(self.path), *damaged_copies(self.path)]
        for index, backup in enumerate(sorted(copies, reverse=True)):
            if self.has_everything and (self.last_id or index):  # Else the newest may go on further.
                break
            with suppress(OSError), backup.open("rb") as file:
                if logs := self.found.add(PageReader(file).rows(self.progress), self.last_id):
                    notices.append(self._taken_from(backup, logs))
        return notices

    def _taken_from(self, backup: Path, logs: set[int]) -> Notice:
        if len(logs) == 1 and (name := self._battle_name(min(logs))):
            return notice("battle_from_backup", name=name, backup=backup.name)
        return notice("entries_from_backup", backup=backup.name)

    def _battle_name(self, log: int) -> str:
        """As it was begun; "" if its first entry is lost."""
        return _history(self.found.between(log, log)).battle.name

    def _note_gaps(self, last: int) -> None:
        """Say where each run of unreadable entries was, by the entry before it."""
        before: Row | None = None
        expected = 1
        for first in range(1, last + 1, ROWS_AT_ONCE):
            for row in self.found.between(first, first + ROWS_AT_ONCE - 1):
                if row.id > expected:
                    self._note_gap(before, row.id - expected)
                expected = row.id + 1
                if row.said:
                    before = row
        if expected <= last:
            self._note_gap(before, last - expected + 1)

    def _note_gap(self, before: Row | None, count: int) -> None:
        if before is None:
            loss = notice("lost_at_start", count=count)
        elif name := self._battle_name(before.log):
            loss = notice("lost_in_battle", count=count, said=before.said, number=before.number, name=name)
        else:
            loss = notice("lost_after", count=count, said=before.said, date=before.time[:10])
        self._losses.append(loss)

    def _cut_at_first_gap(self, rows: list[Row]) -> None:
        """Leave out a battle's entries after one that is lost: their outcomes were built on it."""
        first, last = rows[0].log, rows[-1].id
        if self.found.count(first, last) == last - first + 1:
            return
        history = _history(rows)
        left_out = rows[len(history.entries) :]
        if not left_out:
            return
        self.found.remove(left_out)
        if history.lines:
            name, number = history.battle.name, history.entries[-1].number
            self._losses.append(notice("battle_cut", name=name, number=number, count=len(left_out)))
            self._left_out.append(f"# {name}")
        else:
            self._losses.append(notice("battle_lost", date=rows[0].time[:10], count=len(left_out)))
            self._left_out.append(f"# {rows[0].time[:10]}")
        self._left_out += [f"{row.said}  # {row.number}" for row in left_out]

    def _write(self, last: int) -> int:
        """Make the new file, with its caches. Returns its number of battles."""
        with new_campaign_file(self.target) as draft:
            Database(draft, migrations.schema()).create_tables()
            store = EventStore(draft)
            store.file.name = str(self.target)
            with store.file.transaction(write=True):
                for first in range(1, last + 1, ROWS_AT_ONCE):
                    ids = range(first, min(first + ROWS_AT_ONCE, last + 1))
                    rows = {row.id: row for row in self.found.between(ids[0], ids[-1])}
                    store.append_rows([rows.get(entry) or _lost_row(entry) for entry in ids])
            caches = Caches(store)
            caches.rebuild(self.progress)
            return len(caches.index().logs)

    def _write_left_out(self) -> None:
        if not self._left_out:
            return
        path = places.free_path(self.target.parent, f"{self.target.stem} left out", ".txt")
        with suppress(OSError):  # They are still in the damaged file.
            with new_file(path) as draft:
                draft.write_text("".join(f"{line}\n" for line in self._left_out), encoding="utf-8")
            self._losses.append(notice("left_out_listed", file=str(path)))


def _history(rows: Iterable[Row]) -> History:
    """The battle that these entries make, up to the first that does not follow from the one before."""
    history = History()
    for row in rows:
        if row.log == CAMPAIGN_LOG or row.number != history.next_number:
            break
        history = history.plus(decode_row(row).as_entry())
    return history


def _lost_row(entry: int) -> Row:
    return Record(entry, CAMPAIGN_LOG, 0, datetime.now(UTC), "", Lost(), "").as_row()


def _free_target(path: Path) -> Path:
    """Beside the campaign, or in the data folder if its own folder is gone or read-only."""
    folder = path.parent
    if not os.access(folder, os.W_OK):
        places.make_data_folder()
        folder = places.data_folder()
    return places.free_path(folder, f"{path.stem} recovered", path.suffix)
