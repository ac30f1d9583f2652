"""Dice, as the players or the program rolled them."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True)
class Dice:
    """One roll: a total, with the faces if they were given."""

    total: int
    faces: tuple[int, ...] = ()
    by: Literal["table", "program"] = "table"


Roller = Callable[[int], Dice]  # Rolls so many D6 when the players ask the program to.
