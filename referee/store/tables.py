"""The tables of a campaign file.

Each row carries a checksum of its other columns, since SQLite does not notice a changed byte in a value.
"""

from sqlmodel import Field, SQLModel


class EntryRow(SQLModel, table=True):
    """The log: all that was ever entered."""

    __tablename__ = "entry"

    id: int = Field(primary_key=True)
    log: int  # The id of its battle's first entry; 0 if it belongs to no battle.
    number: int
    kind: str
    time: str
    said: str  # The line, in the long form of the notation.
    body: str
    checksum: int
    actor: str | None = None  # None in a row of format 1.


class LogRow(SQLModel, table=True):
    """Which entries a log has. See `log_index`."""

    __tablename__ = "log"

    id: int = Field(primary_key=True)
    ranges: str
    checksum: int


class RequestRow(SQLModel, table=True):
    """The answer given to a command that came with a request id."""

    __tablename__ = "request"

    actor: str = Field(primary_key=True)
    id: str = Field(primary_key=True)
    answer: str
    checksum: int


class CacheRow(SQLModel, table=True):
    """A value that can be worked out again from the log. New keys need no new format."""

    __tablename__ = "cache"

    key: str = Field(primary_key=True)
    version: str
    value: bytes
    checksum: int
