"""What a program keeps of an open campaign, so as to save it again if its file is taken away."""

import os
from collections import deque
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO

from referee.campaign.campaign import Campaign
from referee.campaign.recovery import Progress, Recovery, recovering
from referee.errors import StorageError
from referee.store.entry_rows import Record, Row
from referee.store.page_reader import PageReader

LATEST_KEPT = 3000  # Entries. The backups have the earlier ones.


class OpenCopy:
    """The file, held open, and the latest entries, in memory.

    A file that is deleted, moved, or replaced by a rename can still be read whole through the open handle.
    One that is written over cannot: then the backups and the latest entries make up the campaign.
    """

    def __init__(self, campaign: Campaign, path: Path) -> None:
        self._campaign, self.path = campaign, path
        self._head, self._history, self._log = campaign.records.head, campaign.history, campaign.log
        self._file: BinaryIO | None = None
        self._first: list[Row] = []  # It tells this campaign from any other.
        self._latest: deque[Row | Record] = deque(maxlen=LATEST_KEPT)
        self._hold_file()
        with suppress(StorageError):
            self._first = campaign.store.rows(up_to=1)
            self._latest.extend(campaign.store.rows(after=self._head.id - LATEST_KEPT, up_to=self._head.id))

    def close(self) -> None:
        if self._file:
            self._file.close()

    def catch_up(self) -> bool:
        """Keep the entries that the campaign has gained. False if it has become another campaign."""
        campaign = self._campaign
        with suppress(StorageError):
            records = campaign.records.entries_since(self._head)
            if records is None:
                return False
            self._latest.extend(records)
            self._first += [record.as_row() for record in records if record.id == 1]
        self._head, self._history, self._log = campaign.records.head, campaign.history, campaign.log
        self._hold_file()
        return True

    def save(self, progress: Progress = lambda done, total: None) -> Recovery:
        """Write the campaign as it was last read to a new file. Raises StorageError."""
        with recovering(self.path, None, progress) as recoverer:
            recoverer.last_id = self._head.id
            recoverer.found.add(self._rows_in_memory())
            if self._file and not recoverer.has_everything:
                with suppress(OSError):
                    recoverer.found.add(PageReader(self._file).rows(progress), self._head.id)
            return recoverer.finish()

    def _rows_in_memory(self) -> list[Row]:
        rows = {row.id: row for row in self._first}
        for kept in self._latest:
            rows[kept.id] = kept if isinstance(kept, Row) else kept.as_row()
        for entry in self._history.entries:
            if entry.id not in rows and self._log:
                record = Record(
                    entry.id, self._log, entry.number, entry.time, entry.said, entry.body, entry.actor
                )
                rows[entry.id] = record.as_row()
        return list(rows.values())

    def _hold_file(self) -> None:
        """A program that syncs the folder may have put an equal file in place of the one that is held."""
        with suppress(OSError):
            if self._file is None or not os.path.samestat(os.fstat(self._file.fileno()), self.path.stat()):
                file = self.path.open("rb", buffering=0)
                self.close()
                self._file = file
