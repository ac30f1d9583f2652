"""Writing a file so that it appears whole or not at all.

Both ways give an empty draft beside the file, to be filled inside the `with` block. They raise OSError, and
leave no draft behind.
"""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from referee.store.drafts import draft_for


@contextmanager
def new_file(path: Path) -> Iterator[Path]:
    """Never over another file: raises FileExistsError if the name is taken when the draft is done."""
    with draft_for(path) as draft:
        yield draft
        _flush(draft)
        try:
            os.link(draft, path)  # Unlike a rename, this fails if the name is taken.
        except OSError:
            if os.path.lexists(path):
                raise FileExistsError(path) from None
            draft.replace(path)  # A memory stick may have no links.


@contextmanager
def replace_file(path: Path) -> Iterator[Path]:
    """In place of the file of that name, if there is one, and with its permissions."""
    with draft_for(path) as draft:
        yield draft
        _flush(draft)
        with suppress(OSError):
            shutil.copymode(path, draft)
        draft.replace(path)


def _flush(draft: Path) -> None:
    with draft.open("rb+") as file:
        os.fsync(file.fileno())
