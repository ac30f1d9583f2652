"""What can be entered that is no line of the log itself: corrections, questions and checks."""

from typing import Literal

from referee.battle.commands.base import BaseCommand
from referee.battle.commands.setup import FieldUnit
from referee.battle.commands.stored import Command
from referee.battle.commands.turn import Fire
from referee.battle.dice import Dice
from referee.frozen import frozen


@frozen
class Correction(BaseCommand):
    """`amend`, `insert` or `strike`, with the answers to what the change brings up."""

    action: Literal["amend", "insert", "strike"]
    number: int | None  # None: the line of this turn that `command` would replace.
    command: Command | None = None
    then: tuple[Dice, ...] = ()
    roll_rest: bool = False  # The program rolls what `then` lacks.
    keep: tuple[int, ...] | Literal["all"] = ()
    strike: tuple[int, ...] | Literal["all"] = ()
    accept_changes: bool = False  # Also write what this release's rules would do differently.


@frozen
class CheckTurn(BaseCommand):
    """In an export: stop unless the turn came out as it was played."""

    turn: int
    digest: str


@frozen
class CheckRoster(BaseCommand):
    """In an export: stop unless the roster and the funds came out as they were."""

    digest: str


@frozen
class FieldSide(BaseCommand):
    """`field`: field a side's whole roster. It is stored as the `side` and `unit` lines that it comes to."""

    side: str | None = None  # None: the one that the next 'Mechs join.
    units: tuple[FieldUnit, ...] = ()  # A proposed force, in place of the roster. No line says this.


@frozen
class RollAll(BaseCommand):
    """`roll all`: the program rolls all that is left of the phase. The log gets ordinary lines of dice."""


@frozen
class Odds(BaseCommand):
    """`odds`: ask for an attack's target numbers."""

    attack: Fire


@frozen
class Show(BaseCommand):
    """`show`: ask for the battle as it stands, or as a turn ended."""

    turn: int | None = None


@frozen
class ShowValue(BaseCommand):
    """`value`: ask how a Battle Value is worked out."""

    design: str  # Or the tag of a 'Mech, in the battle or the roster.


@frozen
class Undo(BaseCommand):
    """`undo` or `redo`."""

    redo: bool = False
