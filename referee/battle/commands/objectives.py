"""The commands for a battle that is played for points, or to a last turn."""

from typing import Literal

from referee.battle.commands.base import BaseCommand
from referee.frozen import frozen


@frozen
class SetObjective(BaseCommand):
    """`objective`: name an objective, or change one. With no `side`, it is for every side."""

    name: str
    points: int | None = None
    side: str | None = None
    kind: Literal["objective"] = "objective"


@frozen
class DropObjective(BaseCommand):
    """`drop_objective`: take an objective away from every side that has it. Points awarded for it stay."""

    name: str
    kind: Literal["drop_objective"] = "drop_objective"


@frozen
class SetTurnLimit(BaseCommand):
    """`turn_limit`: name the last turn. None takes the limit away."""

    turns: int | None
    kind: Literal["turn_limit"] = "turn_limit"


@frozen
class AwardPoints(BaseCommand):
    """`award`: give a side points, for an objective or for another reason. Below 0, they are taken away."""

    side: str
    points: int | None = None  # None for what the objective is worth.
    objective: str | None = None
    reason: str = ""
    kind: Literal["award"] = "award"


ObjectiveCommand = SetObjective | DropObjective | SetTurnLimit | AwardPoints
