"""What commands have in common."""

from dataclasses import dataclass, field

from referee.rules.hexes import Facing


@dataclass(frozen=True)
class BaseCommand:
    """What every command, order and question has."""

    ruling: bool = field(default=False, kw_only=True)  # The line ends in `!`.


@dataclass(frozen=True)
class Position:
    """A hex as it was typed, perhaps with a facing."""

    hex: str
    facing: Facing | None = None
