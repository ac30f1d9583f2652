"""Making a file that appears whole or not at all, and never over another."""

import os
import secrets
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from referee.errors import StorageError


@contextmanager
def new_file(path: Path) -> Iterator[Path]:
    """Gives an empty draft to fill. Raises FileExistsError if the name is taken by then."""
    draft = path.parent / f".referee-{secrets.token_hex(6)}.new"
    try:
        draft.write_bytes(b"")
        yield draft
        with draft.open("rb+") as file:
            os.fsync(file.fileno())
        _publish(draft, path)
    except FileExistsError:
        raise
    except (OSError, ValueError) as error:
        raise StorageError("cannot_create", why=getattr(error, "strerror", None) or str(error)).at(
            str(path)
        ) from None
    finally:
        with suppress(OSError, ValueError):
            draft.unlink()


def _publish(draft: Path, path: Path) -> None:
    try:
        os.link(draft, path)  # Unlike a rename, this fails if the name is taken.
    except OSError:
        if os.path.lexists(path):
            raise FileExistsError(path) from None
        draft.replace(path)  # A memory stick may have no links.
