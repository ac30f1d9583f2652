"""The tables of a campaign file. `entry` is the record; the others can be worked out from it."""

from sqlmodel import Field, SQLModel


class EntryRow(SQLModel, table=True):
    __tablename__ = "entry"

    id: int = Field(primary_key=True)
    log: int = Field(index=True)  # The id of its battle's first entry; 0 for the campaign's own log.
    number: int
    kind: str
    time: str
    said: str
    body: str
    checksum: int  # Of the other columns: SQLite itself does not notice a changed byte in a value.


class BattleRow(SQLModel, table=True):
    __tablename__ = "battle"

    log: int = Field(primary_key=True)
    number: int = Field(unique=True)
    summary: str
    tours: str


class CacheRow(SQLModel, table=True):
    __tablename__ = "cache"

    key: str = Field(primary_key=True)
    value: str


APPEND_ONLY = [
    f"CREATE TRIGGER entry_no_{action} BEFORE {action} ON entry BEGIN SELECT RAISE(ABORT, 'append only'); END"
    for action in ("update", "delete")
]
