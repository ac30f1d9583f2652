"""Format versions. An older file is backed up, then taken through each later step in one transaction."""

from collections.abc import Callable

from sqlalchemy import Connection
from sqlmodel import SQLModel

from referee.store import tables
from referee.store.database import Schema

APPLICATION_ID = 0x52454652  # "REFR"

# STEPS[0] takes a file from version 1 to version 2, and so on. Never change a step that was released.
STEPS: list[Callable[[Connection], None]] = []


def schema() -> Schema:
    return Schema(APPLICATION_ID, SQLModel.metadata, STEPS, tables.APPEND_ONLY)
