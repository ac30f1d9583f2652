"""Dice, as the players or the program rolled them, or the result that the players gave in their place."""

from collections.abc import Callable
from typing import Literal

from referee.frozen import frozen


@frozen
class Dice:
    """One roll: a total, with the faces if they were given; or else only its `result`, with no total."""

    total: int | None
    faces: tuple[int, ...] = ()
    by: Literal["table", "program"] = "table"
    result: str = ""  # As the notation has it in English: `hit`, `LT`, `x6`, `slot 9`.

    def __str__(self) -> str:
        """`8`, `3+5` or `hit`."""
        return self.result or "+".join(map(str, self.faces)) or str(self.total)


Roller = Callable[[int], Dice]  # Rolls so many D6 when the players ask the program to.
