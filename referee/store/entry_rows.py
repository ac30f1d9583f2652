"""An entry as it is stored, and as the program uses it."""

import zlib
from datetime import datetime
from typing import NamedTuple

from referee.frozen import frozen
from referee.history.history import Corrected, Entry, Played, Undone
from referee.records.codec import Body, encode


class Head(NamedTuple):
    """The last entry of a file. Its time tells a replaced file from the one that was read."""

    id: int = 0
    time: str = ""


class Row(NamedTuple):
    """The columns of `EntryRow`, in its order."""

    id: int
    log: int
    number: int
    kind: str
    time: str
    said: str
    body: str
    checksum: int
    actor: str | None = None

    @property
    def expected_checksum(self) -> int:
        if self.actor is None:  # A row of format 1 keeps the checksum that it was written with.
            return checksum(*self[:7])
        return checksum(*self[:7], self.actor)

    @property
    def is_whole(self) -> bool:
        return self.checksum == self.expected_checksum


@frozen
class Record:
    """An entry of any log of the campaign."""

    id: int
    log: int
    number: int  # In its battle.
    time: datetime
    text: str  # In the long form of the notation.
    body: Body
    actor: str  # Who entered it; "" in format 1.

    @property
    def head(self) -> Head:
        return Head(self.id, self.time.isoformat())

    def as_entry(self) -> Entry:
        assert isinstance(self.body, Played | Corrected | Undone)
        return Entry(self.id, self.number, self.time, self.text, self.body, self.actor)

    def as_row(self) -> Row:
        time, body = self.time.isoformat(), encode(self.body)
        row = Row(self.id, self.log, self.number, self.body.kind, time, self.text, body, 0, self.actor)
        return row._replace(checksum=row.expected_checksum)


def checksum(*values: object) -> int:
    return zlib.crc32("\n".join(map(str, values)).encode())
