"""Saving a document: it appears whole or not at all, and never in place of a campaign."""

import errno
import os
from collections.abc import Iterable
from pathlib import Path

from referee.errors import FileError, Refusal
from referee.store.atomic import replace_file

_SQLITE = b"SQLite format 3\0"
# A damaged campaign has no header to know it by, and its journal is needed to mend it.
_DATABASE_ENDINGS = (".db", ".sqlite", "-journal")
_ERROR_CODES: dict[int | None, str] = {
    **dict.fromkeys((errno.ENOENT, errno.ENOTDIR), "export_no_folder"),
    **dict.fromkeys((errno.EACCES, errno.EPERM, errno.EROFS), "export_no_permission"),
    **dict.fromkeys((errno.ENOSPC, errno.EDQUOT, errno.EFBIG), "export_disk_full"),
}


def save_file(path: Path, data: bytes) -> None:
    """Write a document, replacing an earlier one. Raises FileError, and then nothing is changed."""
    save_parts(path, [data])


def save_parts(path: Path, parts: Iterable[bytes]) -> None:
    """As `save_file`, for a document that is made piece by piece."""
    try:
        named = Path(os.path.expanduser(path))  # noqa: PTH111 (pathlib's raises on an unknown ~user)
        # A link stays a link: the file that it points to is the one replaced.
        target = Path(os.path.realpath(named))
        if target.name.lower().endswith(_DATABASE_ENDINGS):
            raise FileError("export_over_campaign")
        if named.exists():
            _check_replaceable(named)
        with replace_file(target) as draft, draft.open("wb") as file:
            file.writelines(parts)
    except Refusal as refusal:
        raise refusal.at(str(path)) from None
    except OSError as error:
        code = _ERROR_CODES.get(error.errno, "export_failed")
        raise FileError(code, why=error.strerror or "").at(str(path)) from None


def _check_replaceable(target: Path) -> None:
    if not target.is_file():
        raise FileError("export_not_a_file")
    with target.open("rb") as file:
        if file.read(len(_SQLITE)) == _SQLITE:
            raise FileError("export_over_campaign")
    if not os.access(target, os.W_OK):  # A rename would not ask.
        raise FileError("export_no_permission")
