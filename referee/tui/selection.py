"""What the home screen points at, which decides what its menu offers."""

from typing import NamedTuple

from referee.roster.state import Member, Summary


class HomeSelection(NamedTuple):
    tab: str
    summary: Summary | None = None  # The battle under the cursor.
    member: Member | None = None  # The 'Mech under the cursor.
