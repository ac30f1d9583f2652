"""Reading an older record as the newest kind. The stored text is never rewritten."""

from collections.abc import Callable
from typing import Any

from referee.records import version_1

Data = dict[str, Any]

# STEPS[0] takes a record from version 1 to version 2, and so on. Never change a step that was released.
STEPS: list[Callable[[Data], Data]] = [version_1.upgrade]


class NewerRecord(ValueError):
    """The record was written by a later release."""


def latest_version() -> int:
    return len(STEPS) + 1


def upgrade(data: Data) -> Data:
    """The record as this release would have stored it. One with no `v` is of version 1.

    Raises NewerRecord if it is too new, and ValueError if its version is no version.
    """
    version = int(data.pop("v", 1))
    if version > latest_version():
        raise NewerRecord(version)
    if version < 1:
        raise ValueError(version)
    for step in STEPS[version - 1 :]:
        data = step(data)
    return data
