"""The dice that a correction can use: those already rolled, each for its own roll, and new ones."""

from collections.abc import Collection, Iterable
from dataclasses import replace

from referee.battle.dice import Dice, Roller
from referee.battle.events import Rolled
from referee.battle.outcomes import check_dice, fits
from referee.battle.pending import Pending, PendingRoll, RollId
from referee.battle.state import Battle


class NeedsDice(Exception):
    """The replay has come to a roll that it has no dice for."""

    def __init__(self, roll: PendingRoll) -> None:
        self.roll = roll


class DicePool:
    """The recorded dice by roll id, and the new ones that a correction was given."""

    def __init__(
        self, old: Iterable[Rolled], new: Iterable[Dice] = (), roll_dice: Roller | None = None
    ) -> None:
        """New rolls take the `new` dice in order, and then those of `roll_dice`, if it is given."""
        self.old = {rolled.roll.id: rolled for rolled in old}
        self.waiting: dict[RollId, Dice] = {}  # Given by later lines, and not yet used.
        self.new = list(new)
        self.roll_dice = roll_dice
        self.shift = 0  # Turns gained or lost by adding or striking an initiative.
        self.fresh: list[Rolled] = []  # The new dice used, with the rolls that they went to.
        self.dropped: list[Rolled] = []
        self.impossible: list[Rolled] = []  # Those dropped that are results which their rolls cannot have.

    def old_id(self, roll: Pending) -> RollId:
        """The roll's id as the turns were numbered before the correction."""
        return roll.id._replace(turn=roll.turn - self.shift) if self.shift else roll.id

    def first(self, pending: Iterable[Pending], among: Collection[RollId]) -> Pending | None:
        """The first of the rolls whose id is among these, and whose dice are still in the pool."""
        return next((roll for roll in pending if (id := self.old_id(roll)) in among and id in self.old), None)

    def take(self, battle: Battle, roll: PendingRoll) -> Dice:
        """The dice that were rolled for this or wait for it, or else new ones.

        Raises NeedsDice if there are none, and RuleError if the new ones do not fit.
        """
        if old := self.old.pop(self.old_id(roll), None):
            if fits(battle, roll, old.dice):
                return old.dice
            self.dropped.append(old)
            if old.dice.result:
                self.impossible.append(old)
        waiting = battle.waiting_dice.get(roll.id) or self.waiting.get(self.old_id(roll))
        if waiting and fits(battle, roll, waiting):
            return waiting
        if self.new:
            dice = self.new.pop(0)
        elif self.roll_dice:
            dice = self.roll_dice(roll.dice)
        else:
            raise NeedsDice(roll)
        check_dice(battle, roll, dice)
        self.fresh.append(Rolled(roll, dice, ""))
        return dice

    def put(self, rolls: Iterable[Rolled]) -> list[Rolled]:
        """Give these dice to those of their rolls that are in the pool, and return the dice put out."""
        others = []
        for rolled in rolls:
            old = self.old.get(rolled.roll.id)
            if old and old.dice != rolled.dice:
                others.append(old)
                self.old[rolled.roll.id] = replace(old, dice=rolled.dice)
        return others

    def remove(self, rolls: Iterable[Rolled]) -> list[Rolled]:
        """Take the dice for these rolls out of the pool, and return those that were in it."""
        return [self.old.pop(id) for rolled in rolls if (id := rolled.roll.id) in self.old]
