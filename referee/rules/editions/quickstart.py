"""The quick-start rules: the standard tables, with every switch off."""

from dataclasses import replace

from referee.rules.editions.standard import STANDARD


def _one_at_a_time(_left: int, _fewest: int) -> int:
    return 1


QUICKSTART = replace(
    STANDARD, name="quickstart", switches=frozenset(), offered=True, activations=_one_at_a_time
)
