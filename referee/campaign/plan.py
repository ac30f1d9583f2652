"""A request that has been worked out, and not yet written."""

from pathlib import Path

from referee.campaign.outcome import Outcome
from referee.errors import Notice
from referee.frozen import frozen
from referee.notation.parse import Request
from referee.records.codec import Body
from referee.store.event_store import Head

REFEREE = "referee"  # The actor of an entry, unless another is named.


@frozen
class NewEntry:
    """An entry that a plan would append to a log."""

    log: int
    text: str  # In the long form of the notation.
    body: Body
    actor: str = ""  # If none is given, whoever commits the plan.
    more: bool = False  # It undoes one order of several, so the roster is built only after the last.


@frozen
class Plan:
    """What a request would do to the campaign as it stood at `head`."""

    request: Request | None  # A correction has its number filled in.
    base: Path  # The folder that file names start from.
    head: Head
    log: int | None  # Of the battle that was current.
    outcome: Outcome
    entries: tuple[NewEntry, ...] = ()  # Empty if it changes nothing.
    once_written: tuple[Notice, ...] = ()  # Notices that would be untrue of a preview.
