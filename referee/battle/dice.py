"""Dice, and the rolls that they are owed for."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from referee.rules.design import Location
from referee.rules.hexes import Facing, Hex
from referee.rules.tables import HitSide, HitTable
from referee.rules.unit import Modifiers, Move

# fmt: off
RollKind = Literal[
    "initiative", "to_hit", "cluster", "aim", "location", "critical", "half", "slot",
    "piloting", "fall", "warrior", "consciousness", "waking", "shutdown", "restart", "explosion",
    # These need no dice, but must wait their turn behind rolls.
    "transfer", "displace", "life_support", "lie_down",
]
# fmt: on
_NO_DICE = ("transfer", "displace", "life_support", "lie_down")


@dataclass(frozen=True)
class Dice:
    """One roll as the table gave it: a total, with the faces if they were said."""

    total: int
    faces: tuple[int, ...] = ()
    by: Literal["table", "program"] = "table"


class RollId(NamedTuple):
    """What a die was rolled for. It names the same roll however the battle around it is corrected."""

    turn: int
    unit: str
    kind: RollKind
    weapon: str
    cause: str
    nth: int


@dataclass(frozen=True)
class StopPoint:
    """Where a move ends if a roll on the way fails."""

    hex: Hex | None
    facing: Facing | None
    move: Move


@dataclass(frozen=True)
class PendingRoll:
    """A roll owed, or work that waits behind one. It holds all that is needed to go on after a restart."""

    kind: RollKind
    unit: str  # Whose roll it is: the attacker, or the 'Mech concerned.
    target: str  # The 'Mech that it bears on.
    weapon: str = ""  # The label of the shot that it follows from; "" outside an attack.
    cause: str = ""
    turn: int = 0
    nth: int = 0  # Among the turn's steps that are otherwise alike.
    why: str = ""
    need: int | None = None
    modifiers: Modifiers = field(default_factory=dict)
    points: int = 0  # Damage; for a fall, levels; for a slot, the first slot of the half.
    location: Location | None = None
    side: HitSide = "front"
    table: HitTable = "weapon"
    cover: bool = False
    stop_point: StopPoint | None = None

    @property
    def dice(self) -> int:
        """How many D6 it takes."""
        if self.kind in _NO_DICE:
            return 0
        return 1 if self.kind in ("half", "slot", "fall") or self.table != "weapon" else 2

    @property
    def id(self) -> RollId:
        return RollId(self.turn, self.unit, self.kind, self.weapon, self.cause, self.nth)

    @property
    def family(self) -> tuple[str, ...]:
        return (self.unit, self.kind, self.weapon, self.cause)

    @property
    def by(self) -> str:
        """Who gets the credit for the damage."""
        return self.unit if self.weapon and self.unit != self.target else ""

    def then(self, kind: RollKind, detail: str = "") -> "PendingRoll":
        """A step that follows from this one."""
        return PendingRoll(
            kind, self.unit, self.target, self.weapon, f"{self.cause}/{self.kind}{self.nth}{detail}"
        )
