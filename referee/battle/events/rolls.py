"""The events that owe rolls, and settle them."""

from typing import Literal

from referee.battle.dice import Dice
from referee.battle.pending import Pending, PendingRoll, RollId
from referee.frozen import frozen

FAILURE, SUCCESS = 0, 1  # The results of a roll that passes or fails.


@frozen
class Rolled:
    """Dice were given for a roll."""

    roll: PendingRoll
    dice: Dice
    # SUCCESS or FAILURE; or else the missiles, the criticals, the location or the side.
    result: int | str
    kind: Literal["rolled"] = "rolled"


@frozen
class Owed:
    """Rolls or work are added to what is pending."""

    pending: tuple[Pending, ...]
    at: int  # The index in `Battle.pending`.
    kind: Literal["owed"] = "owed"


@frozen
class Deferred:
    """These rolls will be owed when all have declared."""

    pending: tuple[Pending, ...]
    kind: Literal["deferred"] = "deferred"


@frozen
class Released:
    """The deferred rolls are now owed."""

    kind: Literal["released"] = "released"


@frozen
class Promoted:
    """One unit's rolls come first, and among them those of the shot with the label `weapon`."""

    tag: str
    weapon: str = ""
    kind: Literal["promoted"] = "promoted"


@frozen
class Done:
    """One pending roll or piece of work is taken up, or is no longer needed."""

    at: int = 0  # The index in `Battle.pending`.
    kind: Literal["done"] = "done"


@frozen
class RollsDropped:
    """Nothing is pending or deferred any more."""

    kind: Literal["rolls_dropped"] = "rolls_dropped"


@frozen
class DiceWaiting:
    """Dice were given for a roll that is not yet first."""

    roll: PendingRoll
    dice: Dice
    kind: Literal["dice_waiting"] = "dice_waiting"


@frozen
class DiceUnused:
    """Dice that waited will not be used, as their roll is gone or was made with others."""

    roll_id: RollId
    dice: Dice
    kind: Literal["dice_unused"] = "dice_unused"


RollEvent = Rolled | Owed | Deferred | Released | Promoted | Done | RollsDropped | DiceWaiting | DiceUnused
