"""What commands have in common."""

from dataclasses import field

from referee.frozen import frozen
from referee.rules.hexes import Facing


@frozen
class BaseCommand:
    """What every command, order and question has."""

    ruling: bool = field(default=False, kw_only=True)  # The line ends in `!`.


@frozen
class Position:
    """A hex as it was typed, perhaps with a facing."""

    hex: str
    facing: Facing | None = None
