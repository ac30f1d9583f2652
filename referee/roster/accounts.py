"""What the roster keeps of each side's contract, and of each battle's pay."""

from typing import Literal

from referee.battle.objectives import Success
from referee.frozen import frozen
from referee.text import fold

CommandRights = Literal["integrated", "house", "liaison", "independent"]


@frozen
class Contract:
    """A side's contract. Its terms are percentages."""

    pay: int = 100
    command: CommandRights | None = None
    salvage: int | Literal["exchange"] = 0
    support: int = 0
    battle_support: bool = False  # The employer pays all repairs, and `support` of a 'Mech that is lost.
    transport: int = 0
    months: int | None = None
    battles: int | None = None
    month: int = 0  # How many have been paid.

    @property
    def has_run_out(self) -> bool:
        return self.months is not None and self.month >= self.months


@frozen
class Account:
    """A side that keeps funds: it has a contract, or has had an `earn` or a `spend`."""

    scale: int = 1
    reputation: int = 1
    contract: Contract | None = None
    signed: int = 0  # How many contracts it has signed, which is also the number of the one in force.


@frozen
class Standings:
    """How each side came out of a finished battle."""

    winner: str | None
    success: dict[str, Success]  # By side.

    def success_of(self, side: str) -> Success | None:
        """How well the side did; None if it was not in the battle."""
        return next((level for name, level in self.success.items() if fold(name) == fold(side)), None)

    def is_winner(self, side: str) -> bool:
        return fold(self.winner or "") == fold(side)
