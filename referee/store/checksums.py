"""The quick check of a campaign file: its structure and every checksum, with nothing decoded."""

from collections.abc import Callable
from contextlib import closing

from referee.store.database import Database
from referee.store.entry_rows import Row, checksum
from referee.store.log_index import CAMPAIGN_LOG, EVERY_LOG, LogIndex, Ranges, extend

ROWS_AT_ONCE = 200


def verify_checksums(copy: Database, pause: Callable[[], object] = lambda: None) -> None:
    """Raises DamagedFile unless every entry is there and whole, in a file of any format.

    It keeps the file locked, so give it a copy. `pause` is called between batches of rows.
    """
    with copy.transaction() as connection:
        version = copy.version()
        copy.require_columns()
        if not copy.intact():
            raise copy.fault("damaged")
        last, found = 0, dict[int, Ranges]()
        with closing(connection.execute("SELECT * FROM entry")) as rows:  # An open cursor keeps its lock.
            for columns in rows:
                if last % ROWS_AT_ONCE == 0:
                    pause()
                if len(columns) not in (8, 9) or not (row := Row(*columns)).is_whole:
                    raise copy.fault("damaged")
                if row.id != last + 1:
                    raise copy.fault("entries_missing")
                extend(found.setdefault(row.log, []), row.id)
                last = row.id
        if version == 1:  # It has SQLite's index in place of the `log` table, and that was compared above.
            return
        if last:
            found = {EVERY_LOG: [[1, last]], CAMPAIGN_LOG: [], **found}
        if LogIndex(copy).all_ranges() != found:
            raise copy.fault("entries_missing")
        with closing(connection.execute("SELECT actor, id, answer, checksum FROM request")) as rows:
            if any(stored != checksum(*values) for *values, stored in rows):
                raise copy.fault("damaged")
