"""The terms of the sum behind a target number."""

from typing import NamedTuple

from referee.i18n import terms
from referee.rules.unit import Modifiers


class Modifier(NamedTuple):
    code: str  # Or the referee's own word.
    value: int
    text: str  # "+2 own move".


def modifier_views(modifiers: Modifiers) -> tuple[Modifier, ...]:
    return tuple(Modifier(code, value, terms.modifier_text(code, value)) for code, value in modifiers.items())


def sum_text(modifiers: tuple[Modifier, ...]) -> str:
    """`4 base +2 own move +1 in woods`."""
    return " ".join(modifier.text for modifier in modifiers)
