"""Taking what is whole from a campaign file that may be damaged, or gone."""

from collections.abc import Callable
from contextlib import ExitStack, suppress
from pathlib import Path

from referee.errors import DamagedFile, MissingFile
from referee.store import migrations
from referee.store.database import Database
from referee.store.found_rows import FoundRows
from referee.store.log_index import LogIndex
from referee.store.page_reader import PageReader


def read_damaged_file(path: Path, found: FoundRows, progress: Callable[[int, int], object]) -> int | None:
    """Add the file's whole entries to `found`. Returns the id of its last entry, if the file still tells.

    Raises LockedFile, NewerFormat, and StorageError if the file is there and may not be read.
    """
    database, last_id = Database(path, migrations.schema(), read_only=True), None
    with ExitStack() as stack:
        with suppress(DamagedFile, MissingFile):
            database.recognize()
            last_id = _last_id(database)  # This also rolls back what a killed writer left.
            stack.enter_context(database.transaction())  # The pages must keep still while they are read.
        try:
            with path.open("rb") as file:
                pages = PageReader(file)
                found.add(pages.rows(progress), last_id)
        except FileNotFoundError:
            return None
        except OSError:
            raise database.fault("cannot_open") from None
    return pages.last_id if last_id is None else last_id


def _last_id(database: Database) -> int | None:
    with suppress(DamagedFile), database.transaction():
        if database.version() > 1:
            return LogIndex(database).last_id() or None
        if database.intact():
            return int(database.select("SELECT count(*) FROM entry")[0][0])
    return None
