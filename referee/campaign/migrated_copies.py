"""Reading a large campaign of an older format again and again, without writing to it.

Each reading would migrate it and replay every battle. So the result is kept in the user's cache folder, under
a digest of the file that it was made from.
"""

import hashlib
from contextlib import suppress
from pathlib import Path

from platformdirs import user_cache_path

from referee.campaign.campaign import Campaign
from referee.errors import StorageError
from referee.store.backups import back_up
from referee.store.event_store import EventStore

KEPT = 3
MIN_BYTES = 500_000  # A smaller file is migrated in no time.


def open_as_it_stands(path: Path) -> Campaign:
    """The campaign, read-only, for a reader that does not follow later changes. Raises StorageError."""
    file = EventStore(path, read_only=True).file
    if file.version() == file.schema.version or (copy := _copy_path(path)) is None:
        return Campaign(path, read_only=True)
    with suppress(StorageError):
        return Campaign(copy, read_only=True)
    campaign = Campaign(path, read_only=True)
    with suppress(OSError, StorageError):  # Without a copy, the next reading is only slower.
        if _copy_path(path) == copy:  # Nobody has written meanwhile.
            _keep(campaign, copy)
    return campaign


def _copy_path(path: Path) -> Path | None:
    """Where the copy of the file as it now is belongs. None if it is small, or cannot be read."""
    try:
        if path.stat().st_size < MIN_BYTES:
            return None
        with path.open("rb") as file:
            digest = hashlib.file_digest(file, "sha256").hexdigest()
    except OSError:
        return None
    return user_cache_path("referee") / "migrated" / f"{digest}.db"


def _keep(campaign: Campaign, copy: Path) -> None:
    copy.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    copy.unlink(missing_ok=True)  # One that could not be opened.
    back_up(campaign.store.database, copy)
    for old in sorted(copy.parent.glob("*.db"), key=lambda kept: kept.stat().st_mtime)[:-KEPT]:
        old.unlink()
