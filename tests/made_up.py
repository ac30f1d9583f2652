"""Rows that a later release might add to the equipment tables."""

from contextlib import contextmanager

from referee.formats.equipment import in_slot
from referee.rules.equipment.rows import rows_of
from referee.rules.equipment.table import by_spelling


@contextmanager
def later_equipment(weapons, modes=()):
    """A row with the name and technology of an existing one takes its place."""
    for file, rows in (("weapons.txt", weapons), ("modes.txt", modes)):
        rows_of(file).extend([cell.strip() for cell in row.split("|")] for row in rows)
    forget_tables()
    try:
        yield
    finally:
        rows_of.cache_clear()
        forget_tables()


def forget_tables():
    by_spelling.cache_clear()
    in_slot.cache_clear()
