"""What SQLite's errors mean for the user, as the codes and classes of our own."""

from referee.errors import (
    DamagedFile,
    LockedFile,
    MissingFile,
    NewerFormat,
    SQLiteFailed,
    StorageError,
    WriteFailed,
)

_CODES = {
    "SQLITE_CORRUPT": "damaged",
    "SQLITE_NOTADB": "not_a_campaign",
    "SQLITE_FULL": "disk_full",
    "SQLITE_IOERR_WRITE": "cannot_write",
    "SQLITE_IOERR_FSYNC": "cannot_write",
    "SQLITE_IOERR_DIR_FSYNC": "cannot_write",
    "SQLITE_IOERR_TRUNCATE": "cannot_write",
    "SQLITE_READONLY": "read_only",
    "SQLITE_READONLY_DBMOVED": "no_campaign",
    "SQLITE_BUSY": "locked",
    "SQLITE_LOCKED": "locked",
    "SQLITE_CANTOPEN": "cannot_open",
    "SQLITE_PERM": "cannot_open",
}
_CLASSES: dict[str, type[StorageError]] = {
    "damaged": DamagedFile,
    "not_a_campaign": DamagedFile,
    "entries_missing": DamagedFile,
    "battles_differ": DamagedFile,
    "roster_differs": DamagedFile,
    "newer_format": NewerFormat,
    "no_campaign": MissingFile,
    "locked": LockedFile,
    "disk_full": WriteFailed,
    "cannot_write": WriteFailed,
    "sqlite_failed": SQLiteFailed,
}


def error_for(code: str, **values: str | int) -> StorageError:
    """An error of the class that goes with `code`."""
    return _CLASSES.get(code, StorageError)(code, **values)


def code_for(error: BaseException) -> str | None:
    """The code of a driver's error; None if it has no sentence of its own."""
    # The first two are stored text that is no longer UTF-8, the last is a header that no SQLite wrote.
    if isinstance(error, UnicodeDecodeError):
        return "damaged"
    if str(error).startswith(("Could not decode to UTF-8", "unsupported file format")):
        return "damaged"
    name = getattr(error, "sqlite_errorname", "")
    family = "_".join(name.split("_")[:2])  # SQLITE_CORRUPT_INDEX is a kind of SQLITE_CORRUPT.
    return _CODES.get(name) or _CODES.get(family)
