"""The state of a battle: the fold of its events."""

from dataclasses import dataclass, field
from typing import Literal

from referee.battle.dice import Dice
from referee.battle.pending import DeclaredMove, Pending, PendingRoll, RollId
from referee.errors import RuleError
from referee.frozen import frozen
from referee.rules.board import Board, Ground, Terrain
from referee.rules.hexes import Hex
from referee.rules.limits import Limit
from referee.rules.ruleset import QUICKSTART, Rules
from referee.rules.unit import Unit
from referee.text import fold, nearest

# Physical attacks are declared in `physical` and rolled in `blows`. A turn ends when `initiative` returns.
Phase = Literal["movement", "declaration", "fire", "physical", "blows", "heat", "end", "initiative", "over"]
PHASES: tuple[Phase, ...] = (
    "movement",
    "declaration",
    "fire",
    "physical",
    "blows",
    "heat",
    "end",
    "initiative",
)
ATTACK_PHASES = ("declaration", "fire", "physical", "blows")
ROLLING_PHASES = ("fire", "blows")  # Each goes on from the declarations before it.
Ending = Literal["victory", "draw", "called", "points"]


@frozen
class Objective:
    """Something to play for. With no `side`, it is for every side."""

    name: str
    points: int | None = None
    side: str | None = None

    def is_for(self, side: str) -> bool:
        return self.side in (None, side)

    def replaces(self, other: "Objective") -> bool:
        """No side has two objectives of one name."""
        return self.name == other.name and (self.side is None or other.is_for(self.side))


@frozen
class Award:
    """Points that a side was given in a turn: for the objective of this name, or for another reason."""

    side: str
    points: int
    turn: int
    objective: str = ""
    reason: str = ""


@dataclass
class Battle:
    """Only `apply` changes a battle, and only a fresh `copy`: one that was handed out stays as it is."""

    name: str = ""
    rules: Rules = QUICKSTART
    board: Board = field(default_factory=Board)
    named_terrain: dict[Hex, Terrain] = field(default_factory=dict)  # Named in a move or an attack.
    sides: tuple[str, ...] = ()
    current_side: str = ""  # The side that the next unit joins.
    limits: dict[str, Limit] = field(default_factory=dict)  # By side. That of "" is for all the others.
    units: dict[str, Unit] = field(default_factory=dict)
    turn: int = 0
    phase: Phase = "initiative"
    initiative: dict[str, tuple[int, ...]] = field(default_factory=dict)  # Until it is settled.
    initiative_bonuses: dict[str, int] = field(default_factory=dict)  # Of the house rule `initiative_die`.
    order: tuple[str, ...] = ()
    pending: tuple[Pending, ...] = ()
    deferred: tuple[Pending, ...] = ()  # To-hit rolls that wait for the last declaration.
    roll_counts: dict[tuple[str, ...], int] = field(default_factory=dict)  # Of this turn, by group.
    waiting_dice: dict[RollId, Dice] = field(default_factory=dict)  # Given before their rolls came first.
    dice_rolled: bool = False  # In this phase.
    played_on: bool = False  # The referee began this turn although the battle was decided.
    winner: str | None = None
    ending: Ending | None = None
    objectives: tuple[Objective, ...] = ()
    awards: tuple[Award, ...] = ()
    turn_limit: int | None = None

    def copy(self) -> "Battle":
        battle = object.__new__(Battle)  # `dataclasses.replace` is several times slower.
        battle.__dict__.update(self.__dict__, units=dict(self.units))
        return battle

    @property
    def over(self) -> bool:
        return self.phase == "over"

    @property
    def uses_board(self) -> bool:
        """Whether any terrain or position is known, so that there is a board to draw."""
        return bool(self.board.ground) or any(unit.hex for unit in self.units.values())

    @property
    def in_progress(self) -> bool:
        """Whether it has begun and is not over. Before a campaign's first battle, the state has no name."""
        return bool(self.name) and not self.over

    @property
    def owed(self) -> list[PendingRoll]:
        """The rolls that are owed now, in order."""
        return [roll for roll in self.pending if isinstance(roll, PendingRoll)]

    @property
    def first_roll(self) -> PendingRoll:
        """The roll that the next die goes to. Only ask while one is owed."""
        return next(roll for roll in self.pending if isinstance(roll, PendingRoll))

    @property
    def active(self) -> list[Unit]:
        return [unit for unit in self.units.values() if unit.status == "active"]

    @property
    def active_mechs(self) -> list[Unit]:
        """The active units that are not tokens."""
        return [unit for unit in self.active if not unit.token]

    @property
    def active_sides(self) -> list[str]:
        """The sides that still have an active 'Mech."""
        names = {unit.side for unit in self.active}
        return [side for side in self.sides if side in names]

    def has_moved(self, unit: Unit) -> bool:
        """Whether its move is over, or is declared and only waits for rolls."""
        if unit.move and unit.move.done:
            return True
        return any(isinstance(work, DeclaredMove) and work.unit == unit.tag for work in self.pending)

    def unit(self, tag: str) -> Unit:
        """The 'Mech with this tag, in any letter case. Raises RuleError if there is none."""
        found = self.units.get(tag) or next(
            (u for u in self.units.values() if fold(u.tag) == fold(tag)), None
        )
        if found is None:
            raise RuleError("unknown_tag", tag=tag, guess=nearest(tag, self.units))
        return found

    def side(self, name: str) -> str | None:
        """A side's name as first spelled, if there is such a side."""
        return next((side for side in self.sides if fold(side) == fold(name)), None)

    def units_of(self, side: str) -> list[Unit]:
        """All that the side has fielded, whatever has become of them."""
        return [unit for unit in self.units.values() if unit.side == side]

    def limit_of(self, side: str) -> Limit:
        return self.limits.get(side, self.limits.get("", Limit()))

    def enemies(self, unit: Unit) -> list[Unit]:
        return [other for other in self.active if other.side != unit.side]

    def occupant(self, place: Hex, besides: str) -> Unit | None:
        """The active 'Mech in a hex, other than the one tagged `besides`."""
        return next(
            (u for u in self.units.values() if u.hex == place and u.active and u.tag != besides), None
        )

    def ground(self, unit: Unit) -> Ground:
        return unit.ground(self.board, self.rules)
