"""Format versions. An older file is backed up, then taken through each later step in one transaction."""

from collections.abc import Callable

from sqlalchemy import Connection

APPLICATION_ID = 0x52454652  # "REFR"

# STEPS[0] takes a file from version 1 to version 2, and so on. Never change a step that was released.
STEPS: list[Callable[[Connection], None]] = []


def latest_version() -> int:
    return len(STEPS) + 1


def migrate(connection: Connection) -> None:
    version = connection.exec_driver_sql("PRAGMA user_version").scalar_one()
    for step in STEPS[version - 1 :]:
        step(connection)
    connection.exec_driver_sql(f"PRAGMA user_version = {latest_version()}")
