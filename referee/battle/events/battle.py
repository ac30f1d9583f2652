"""The events of the battle as a whole."""

from dataclasses import field
from typing import Literal

from referee.battle.state import Award, Ending, Objective, Phase
from referee.errors import Notice
from referee.frozen import frozen
from referee.rules.board import Board, Ground
from referee.rules.limits import Limit
from referee.rules.mech import Mech
from referee.rules.ruleset import Rules


@frozen
class Begun:
    """The battle begins."""

    name: str
    rules: Rules
    kind: Literal["begun"] = "begun"


@frozen
class RulesChanged:
    """The battle goes on under other switches."""

    rules: Rules
    kind: Literal["rules_changed"] = "rules_changed"


@frozen
class MapLaid:
    """A new board replaces the old one."""

    board: Board
    kind: Literal["map_laid"] = "map_laid"


@frozen
class GroundChanged:
    """These hexes, by their printed numbers, have other ground."""

    ground: dict[str, Ground]
    kind: Literal["ground_changed"] = "ground_changed"


@frozen
class SideChosen:
    """The next 'Mechs join this side, which may be new."""

    name: str
    kind: Literal["side_chosen"] = "side_chosen"


@frozen
class LimitSet:
    """The limit of a side's force; with no `side`, that of every side which has none of its own."""

    side: str
    limit: Limit
    kind: Literal["limit_set"] = "limit_set"


@frozen
class Fielded:
    """A 'Mech joins the battle, with a copy of its whole sheet."""

    tag: str
    side: str
    serial: str
    mech: Mech
    veteran: bool  # It came from the roster.
    token: bool = False
    kind: Literal["fielded"] = "fielded"


@frozen
class Tied:
    """Initiative is tied. `rolls` has each side's totals so far."""

    rolls: dict[str, tuple[int, ...]]
    kind: Literal["tied"] = "tied"


@frozen
class SideRolled:
    """A side has rolled for initiative, and others have yet to. `rolls` is as in `Tied`."""

    rolls: dict[str, tuple[int, ...]]
    kind: Literal["side_rolled"] = "side_rolled"


@frozen
class TurnBegun:
    """Initiative is settled. `order` lists the sides from the first to act."""

    turn: int
    order: tuple[str, ...]
    played_on: bool = False
    bonuses: dict[str, int] = field(default_factory=dict)  # By side, to the next initiative roll.
    kind: Literal["turn_begun"] = "turn_begun"


@frozen
class PhaseBegun:
    """The battle passes to another phase."""

    phase: Phase
    kind: Literal["phase_begun"] = "phase_begun"


@frozen
class TookEffect:
    """The damage marked so far now counts."""

    kind: Literal["took_effect"] = "took_effect"


@frozen
class ObjectiveSet:
    """The battle has this objective, in place of any that it `replaces`."""

    objective: Objective
    kind: Literal["objective_set"] = "objective_set"


@frozen
class ObjectiveDropped:
    """No side has an objective of this name any more."""

    name: str
    kind: Literal["objective_dropped"] = "objective_dropped"


@frozen
class TurnLimitSet:
    """The battle has this last turn, or none."""

    turns: int | None
    kind: Literal["turn_limit_set"] = "turn_limit_set"


@frozen
class PointsAwarded:
    """A side's score changes."""

    award: Award
    kind: Literal["points_awarded"] = "points_awarded"


@frozen
class Ended:
    """The battle is over."""

    winner: str | None
    ending: Ending
    kind: Literal["ended"] = "ended"


@frozen
class Noted:
    """The referee's remark."""

    text: str
    kind: Literal["noted"] = "noted"


@frozen
class Noticed:
    """Something that the rules point out."""

    notice: Notice
    ruling: bool = False  # A breach that the referee overruled.
    kind: Literal["noticed"] = "noticed"


# fmt: off
BattleEvent = (
    Begun | RulesChanged | MapLaid | GroundChanged | SideChosen | LimitSet | Fielded
    | Tied | SideRolled | TurnBegun | PhaseBegun | TookEffect | Ended | Noted | Noticed
    | ObjectiveSet | ObjectiveDropped | TurnLimitSet | PointsAwarded
)
# fmt: on
