"""What one seat's page shows besides the battle. The server holds it, so a reload loses nothing."""

import asyncio
from collections.abc import Mapping
from dataclasses import dataclass, field

from referee.errors import Notice, Refusal

_MAX_CHOICES = 500


@dataclass
class PageState:
    chosen: dict[str, str] = field(default_factory=dict)  # The tab, the 'Mech, and what its forms hold.
    messages: tuple[Notice | Refusal, ...] = ()  # Until the next tap.
    html: str = ""
    serial: int = 0  # It grows with each change of `html`, so that a late view is not shown.
    outdated: bool = True
    stream: asyncio.Event | None = None  # Wakes its open stream. A seat has one at most.

    def choose(self, choices: Mapping[str, str]) -> None:
        """Note these. An empty value takes a choice back, and the oldest go once there are too many."""
        kept = {key: value for key, value in self.chosen.items() if key not in choices}
        kept |= {key: value for key, value in choices.items() if value}
        self.chosen = dict(list(kept.items())[-_MAX_CHOICES:])

    def redraw(self) -> None:
        self.outdated = True
        if self.stream:
            self.stream.set()

    def replace_stream(self, stream: asyncio.Event | None) -> None:
        """The earlier stream wakes, and ends on finding that it is no longer the page's."""
        if self.stream:
            self.stream.set()
        self.stream = stream
