"""How large a side's force may be, and the figures that the referee states for a unit."""

from collections.abc import Iterable

from referee.frozen import frozen
from referee.rules.unit import Unit

MAX_VALUE = 999_999
MAX_TONS = 99_999
STATED_VALUE, STATED_TONS = "stated_value", "stated_tons"  # Marks.


@frozen
class Limit:
    """In Battle Value and in tons. Where it is 0, there is none."""

    bv: int = 0
    tons: int = 0

    def __bool__(self) -> bool:
        return bool(self.bv or self.tons)


def tons_of(units: Iterable[Unit]) -> int:
    """A token weighs what the referee has stated, or nothing."""
    return sum(unit.design.tons or unit.marked(STATED_TONS) for unit in units)
