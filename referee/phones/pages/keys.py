"""The keys of a page. Each holds the request that tapping it sends."""

import json
from collections.abc import Mapping, Sequence
from typing import NamedTuple


class Key(NamedTuple):
    label: str
    path: str  # "" if it cannot be tapped yet.
    body: str = "{}"
    note: str = ""  # In smaller type.
    on: bool | None = None  # None for a key that is not one of several to choose from.
    spoken: str = ""  # For a screen reader, where the label does not say enough.

    @property
    def writes(self) -> bool:
        """Whether it changes the battle, so that the page must guard it against a double tap."""
        return self.path in ("/enter", "/take-back")


def choosing(
    label: str, choices: Mapping[str, str], on: bool | None = None, note: str = "", spoken: str = ""
) -> Key:
    """A key that only changes what this page shows."""
    return Key(label, "/choose", _json(choices=choices), note, on, spoken)


def entering(label: str, lines: Sequence[str], moment: str, note: str = "", spoken: str = "") -> Key:
    """A key that sends lines of the notation."""
    return Key(label, "/enter", _json(lines=lines, moment=moment), note, spoken=spoken)


def posting(label: str, path: str, body: Mapping[str, object], on: bool | None = None, note: str = "") -> Key:
    return Key(label, path, _json(**body), note, on)


def _json(**body: object) -> str:
    return json.dumps(body, separators=(",", ":"))
