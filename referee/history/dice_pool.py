"""The dice that a correction has to hand: those already rolled, each for its purpose, and new ones."""

from collections.abc import Collection, Iterable

from referee.battle import commands as c
from referee.battle.decide import Line, Roller
from referee.battle.dice import Dice, PendingRoll, RollId
from referee.battle.events import Rolled
from referee.battle.rolls import check_dice, fits


class NeedsDice(Exception):
    def __init__(self, step: PendingRoll) -> None:
        self.roll = step


class DicePool:
    def __init__(self, lines: Iterable[Line], correction: c.Correction, roll_dice: Roller) -> None:
        self.old = {rolled.roll.id: rolled for line in lines for rolled in line.rolled}
        self.then = list(correction.then)
        self.roll_dice = roll_dice if correction.roll_rest else None
        self.shift = 0  # Turns gained or lost by adding or striking an initiative.
        self.fresh: list[Rolled] = []
        self.dropped: list[Rolled] = []

    def purpose(self, step: PendingRoll) -> RollId:
        """As the turns were numbered before the correction."""
        return step.id._replace(turn=step.turn - self.shift) if self.shift else step.id

    def first(self, steps: Iterable[PendingRoll], among: Collection[RollId]) -> PendingRoll | None:
        """The first of the steps whose die is one of these, and still in the tray."""
        return next(
            (step for step in steps if (key := self.purpose(step)) in among and key in self.old), None
        )

    def take(self, step: PendingRoll) -> Dice:
        """The die that was rolled for this, or else a new one."""
        old = self.old.pop(self.purpose(step), None)
        if old and fits(step, old.dice):
            return old.dice
        self.dropped += [old] if old else []
        if self.then:
            dice = self.then.pop(0)
        elif self.roll_dice:
            dice = self.roll_dice(step.dice)
        else:
            raise NeedsDice(step)
        check_dice(step, dice)
        self.fresh.append(Rolled(step, dice, ""))
        return dice

    def remove(self, line: Line) -> list[Rolled]:
        return [self.old.pop(key) for rolled in line.rolled if (key := rolled.roll.id) in self.old]
