"""Playing a battle's later lines again, after an earlier one has changed."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from itertools import count
from typing import Literal

from referee.battle import commands as c
from referee.battle import rolls
from referee.battle.decide import Line, Roller, decide, finish
from referee.battle.dice import Dice, PendingRoll
from referee.battle.draft import Draft
from referee.battle.phases.initiative import rolling_sides
from referee.battle.state import PHASES, Battle
from referee.battle.turns import waiting
from referee.errors import Notice, Refusal
from referee.history.dice_pool import DicePool, NeedsDice


class Illegal(Exception):
    """The line can no longer be played as it was said."""

    def __init__(self, refusal: Refusal) -> None:
        self.reason = Notice(refusal.code, refusal.values)


class _Enough(Exception):
    """A line of rolls ends here."""


class Replayer:
    """Throughout, `was` is the battle as it stood at the same point before the correction."""

    def __init__(self, battle: Battle, pool: DicePool, roll_dice: Roller, next_number: int) -> None:
        self.battle, self.pool, self.roll_dice = battle, pool, roll_dice
        self.lines: list[Line] = []
        self._numbers = count(next_number)

    def play(self, command: c.Command, number: int, source: Literal["table", "assumed"] = "table") -> Line:
        line, battle = decide(self.battle, command, number, self.roll_dice)
        self._keep(line if source == "table" else replace(line, source=source), battle)
        return line

    def align(self, was: Battle) -> None:
        self.pool.shift = _moment(self.battle)[0] - _moment(was)[0]

    def again(self, line: Line, was: Battle) -> None:
        """Play a later line at its own moment, or drop it if there is no more call for it."""
        command = line.command
        if isinstance(command, c.Roll):
            if any(rolled.roll.id in self.pool.old for rolled in line.rolled):
                self._catch_up(was, rolling=True)
                self.use_dice(line)
            return
        self._catch_up(was, rolling=bool(was.pending))
        if isinstance(command, c.Initiative) and was.initiative and not self.battle.initiative:
            return  # There is no longer a tie to break.
        if isinstance(command, c.Hold | c.RestStand):
            if self._lead(was) <= 0:
                with suppress(Refusal):  # Doing nothing is never worth a question.
                    self.play(command, line.number, line.source)
        else:
            self.repeat(line)

    def repeat(self, line: Line) -> None:
        try:
            played = self._as_said(line)
        except Refusal as refusal:
            raise Illegal(refusal) from None
        if played:
            self.pool.remove(line)
            self._keep(*played)
        else:
            self._roll_initiative(line.number, line.command.ruling)

    def allows(self, line: Line) -> bool:
        with suppress(Refusal):
            self._as_said(line)
            return True
        return False

    def use_dice(self, line: Line) -> None:
        """Use a line's dice for what they were rolled for, and ask for new rolls that come between them."""
        assert isinstance(line.command, c.Roll)
        own = [rolled.roll.id for rolled in line.rolled]
        with suppress(Refusal):  # Most lines mean just what they did.
            same, battle = decide(self.battle, line.command, line.number, self.roll_dice)
            purposes = [self.pool.purpose(rolled.roll) for rolled in same.rolled]
            if purposes == own and all(purpose in self.pool.old for purpose in own):
                self.pool.remove(line)
                self._keep(same, battle)
                return
        ruling, numbers = line.command.ruling, [line.number]
        while step := self.pool.first(self.battle.pending + self.battle.deferred * ruling, own):
            early = step not in self.battle.pending
            if line.command.tag or early or self.battle.pending[0].unit == step.unit:
                command = c.Roll(tag=step.unit if line.command.tag or early else None, ruling=early)
                number = numbers.pop() if numbers else next(self._numbers)
                self._roll(command, number, lambda battle: bool(self.pool.first(battle.pending, own)))
            else:  # Rolls newly owed ahead of these come first, as the table did not choose an order.
                self._settle()

    def close(self, was: Battle) -> None:
        """At the end of the log: make up what the table has gone past, and leave the rest owed."""
        pool = self.pool
        while True:
            battle = self.battle
            if battle.initiative and (pool.then or not was.initiative):
                self._roll_initiative(next(self._numbers))
            elif battle.pending and self._passed(battle.pending[0], was):
                self._settle()
            elif battle.pending and (pool.then or pool.first(battle.pending[:1], pool.old)):
                self._settle(lambda battle: bool(pool.then or pool.first(battle.pending[:1], pool.old)))
            elif not battle.pending and self._lead(was) < 0 and not was.over and _only_survivors(battle, was):
                self._assume()
            else:
                return

    def _keep(self, line: Line, battle: Battle) -> None:
        if line.events or not isinstance(line.command, c.Hold):
            self.lines.append(line)
        self.battle = battle

    def _as_said(self, line: Line) -> tuple[Line, Battle] | None:
        """None for an initiative whose dice no longer line up with the sides that roll."""
        try:
            played, battle = decide(self.battle, line.command, line.number, self.roll_dice)
        except Refusal as refusal:
            if refusal.code == "initiative_count":
                return None
            raise
        for new, old in zip(played.rolled, line.rolled, strict=True):
            renamed = old.roll.unit not in battle.sides
            if new.roll.nth != old.roll.nth or not (renamed or new.roll.unit == old.roll.unit):
                return None
        return played, battle

    def _catch_up(self, was: Battle, rolling: bool) -> None:
        """Reach the moment at which a line was said. Who has no recorded action stood and held."""
        while True:
            battle, lead = self.battle, self._lead(was)
            early = lead > 0 and battle.phase not in ("initiative", "over")
            if battle.initiative and not was.initiative:
                self._roll_initiative(next(self._numbers))
            elif battle.pending and (lead < 0 or not (rolling or early)):
                self._settle()
            elif lead < 0 and not was.over and waiting(battle):
                self._assume()
            else:
                return

    def _assume(self) -> None:
        self.play(
            c.RestStand() if self.battle.phase == "movement" else c.Hold(None), next(self._numbers), "assumed"
        )

    def _roll_initiative(self, number: int, ruling: bool = False) -> None:
        """One round of it."""
        battle = self.battle
        sides = battle.sides if battle.over and not battle.initiative else rolling_sides(battle)
        dice = tuple(
            self.pool.take(
                PendingRoll("initiative", s, s, turn=battle.turn + 1, nth=len(battle.initiative.get(s, ())))
            )
            for s in sides
        )
        # A tie can only stand outside its phase if the referee forced the roll that led to it.
        self.play(c.Initiative(dice, ruling=ruling or battle.phase != "initiative"), number)

    def _settle(self, more: Callable[[Battle], bool] = lambda battle: True) -> None:
        """A new line for the rolls of the unit at the head of the agenda."""
        self._roll(c.Roll(), next(self._numbers), more)

    def _roll(self, command: c.Roll, number: int, more: Callable[[Battle], bool]) -> None:
        """As when the program rolls for one unit, but with dice from the tray: one, then while `more`."""
        draft, taken = Draft(self.battle, number, command.ruling), count()

        def take(_count: int) -> Dice:
            if next(taken) and not more(draft.battle):
                raise _Enough
            return self.pool.take(draft.battle.pending[0])

        try:
            with suppress(_Enough):
                rolls.roll(draft, command, take)
        except NeedsDice:
            self.battle = draft.battle  # So that the roll can be asked for in its setting.
            raise
        self._keep(*finish(draft, command))

    def _lead(self, was: Battle) -> int:
        """Positive if the battle is now past the phase that it was in, negative if short of it."""
        turn, phase = _moment(was)
        now, then = _moment(self.battle), (turn + self.pool.shift, phase)
        return (now > then) - (now < then)

    def _passed(self, step: PendingRoll, was: Battle) -> bool:
        """Whether the table has gone beyond the moment for this roll."""
        rolling = {owed.unit for owed in was.pending + was.deferred}
        if lead := self._lead(was):
            return lead < 0
        return not rolling or (was.dice_rolled and bool(step.weapon) and step.unit not in rolling)


def _moment(battle: Battle) -> tuple[int, int]:
    if battle.initiative:  # A tie belongs to the turn about to begin.
        return battle.turn + 1, -1
    return battle.turn, len(PHASES) if battle.over else PHASES.index(battle.phase)


def _only_survivors(battle: Battle, was: Battle) -> bool:
    """Whether the phase waits for nobody but 'Mechs that were not on the board before the correction."""
    left, known = waiting(battle), {unit.tag for unit in was.active}
    return bool(left) and not any(unit.tag in known for unit in left)
