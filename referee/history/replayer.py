"""Playing a battle's later lines again, after an earlier one has changed."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from itertools import count
from typing import Literal

from referee.battle import commands as c
from referee.battle import rolls
from referee.battle.decide import Line, decide, finish
from referee.battle.dice import Dice, Roller
from referee.battle.draft import Draft
from referee.battle.open_rolls import known_rolls, word_for
from referee.battle.pending import InitiativeRoll, Pending
from referee.battle.phases.initiative import breaks_tie, rolling_sides
from referee.battle.state import PHASES, Battle
from referee.battle.turns import waiting
from referee.errors import Notice, Refusal, WrongDiceCount
from referee.history.dice_pool import DicePool, NeedsDice
from referee.history.history import History


class Illegal(Exception):
    """The line can no longer be played as it was entered."""

    def __init__(self, refusal: Refusal) -> None:
        self.reason = Notice(refusal.code, refusal.values)


class _EndOfLine(Exception):
    """A line of rolls ends here."""


class Replayer:
    """Decides lines again on a changed battle, and collects them in `lines`.

    Throughout, `was` is the battle as it stood at the same point before the correction.
    """

    def __init__(self, battle: Battle, pool: DicePool, roll_dice: Roller, next_number: int) -> None:
        self.battle, self.pool, self.roll_dice = battle, pool, roll_dice
        self.lines: list[Line] = []
        self._numbers = count(next_number)

    def play(self, command: c.Command, number: int, source: Literal["table", "assumed"] = "table") -> Line:
        """Decide a command and keep its line. Raises RuleError."""
        line, battle = decide(self.battle, command, number, self.roll_dice)
        self._keep(line if source == "table" else replace(line, source=source), battle)
        return line

    def play_rest(self, history: History, start: int, on_illegal: Callable[[Line, Notice], None]) -> None:
        """Play the lines of the record from this index on. Raises NeedsDice."""
        self.align(history.states[start])
        for index in range(start, len(history.lines)):
            line = history.lines[index]
            try:
                self.again(line, history.states[index])
            except Illegal as illegal:
                on_illegal(line, illegal.reason)
            if isinstance(line.command, c.Initiative):
                self.align(history.states[index + 1])

    def align(self, was: Battle) -> None:
        """Note by how many turns the battle is now ahead, so that dice still find their rolls."""
        self.pool.shift = _moment(self.battle)[0] - _moment(was)[0]

    def again(self, line: Line, was: Battle) -> None:
        """Play a later line at its own moment, or drop it if there is no more call for it."""
        command = line.command
        if isinstance(command, c.Roll):
            if line.kept or any(rolled.roll.id in self.pool.old for rolled in line.rolled):
                self._catch_up(was, rolling=True)
                self.use_dice(line)
            return
        if isinstance(command, c.RollFor):
            self._keep_waiting(line.kept[0].roll, command, line.number)
            return
        if isinstance(command, c.Fire | c.TokenAttack) and was.phase == "fire" and not was.dice_rolled:
            was = replace(was, phase="declaration")  # The attack that closed that phase may be gone.
        self._catch_up(was, rolling=bool(was.pending))
        if isinstance(command, c.Initiative) and was.initiative:
            if not self.battle.initiative:
                if (breaks_tie(was) and line.rolled) or self.battle.phase != "initiative":
                    return  # There is no longer a tie to break, or a roll to wait for.
                self.pool.shift = self.battle.turn - was.turn  # It now opens the initiative.
            if line.rolled and not any(rolled.roll.id in self.pool.old for rolled in line.rolled):
                return  # Its dice were needed earlier.
        if isinstance(command, c.Hold | c.RestStand):
            if self._lead(was) <= 0:
                with suppress(Refusal):  # Doing nothing is never worth a question.
                    self.play(command, line.number, line.source)
        else:
            self.repeat(line)

    def repeat(self, line: Line) -> None:
        """Play the line as it was entered. Raises Illegal if the rules now refuse it."""
        try:
            played = self._as_entered(line)
        except Refusal as refusal:
            raise Illegal(refusal) from None
        if played:
            self.pool.remove(line.rolled)
            self._keep(*played)
        else:
            self._roll_initiative(line.number, line.command.ruling)

    def allows(self, line: Line) -> bool:
        """Whether `repeat` would take the line."""
        with suppress(Refusal):
            self._as_entered(line)
            return True
        return False

    def use_dice(self, line: Line) -> None:
        """Use a line's dice for what they were rolled for, and ask for new rolls that come between them.

        Those that it kept waiting wait again, for the same rolls.
        """
        assert isinstance(line.command, c.Roll)
        own = [rolled.roll.id for rolled in line.rolled]
        with suppress(Refusal):  # Most lines mean just what they did.
            same, battle = decide(self.battle, line.command, line.number, self.roll_dice)
            if self._means_the_same(same, line):
                self.pool.remove(line.rolled)
                self._keep(same, battle)
                return
        ruling, numbers = line.command.ruling, [line.number]
        while roll := self.pool.first(self._rollable(ruling), own):
            early = roll not in self.battle.pending
            if line.command.tag or early or self.battle.pending[0].unit == roll.unit:
                weapon = word_for(self.battle, roll) if line.command.weapon else None
                command = c.Roll((), roll.unit if line.command.tag or early else None, weapon, ruling=early)
                number = numbers.pop() if numbers else next(self._numbers)
                self._roll(command, number, lambda battle: bool(self.pool.first(battle.pending, own)))
            else:  # Rolls newly owed ahead of these come first, as the players did not choose an order.
                self._add_roll_line()
        for kept, dice in zip(line.kept, line.command.dice[len(own) :], strict=True):
            number = numbers.pop() if numbers else next(self._numbers)
            self._keep_waiting(kept.roll, c.RollFor("", (dice,)), number)

    def close(self, was: Battle) -> None:
        """At the end of the log: make up what play has gone past, and leave the rest owed."""
        pool = self.pool
        while True:
            battle = self.battle
            if battle.initiative and (pool.new or not was.initiative):
                self._roll_initiative(next(self._numbers))
            elif battle.pending and self._passed(battle.pending[0], was):
                self._add_roll_line()
            elif battle.pending and (pool.new or pool.first(battle.pending[:1], pool.old)):
                self._add_roll_line(lambda battle: bool(pool.new or pool.first(battle.pending[:1], pool.old)))
            elif not battle.pending and self._lead(was) < 0 and not was.over and _only_survivors(battle, was):
                self._assume()
            else:
                return

    def _means_the_same(self, new: Line, old: Line) -> bool:
        """Whether a line, decided again, is for the same rolls, and makes them with the pool's dice."""
        pool = self.pool
        if [pool.old_id(given.roll) for given in new.given] != [given.roll.id for given in old.given]:
            return False
        recorded = [pool.old.get(rolled.roll.id) for rolled in old.rolled]
        return [rolled.dice for rolled in new.rolled] == [rolled and rolled.dice for rolled in recorded]

    def _keep_waiting(self, was_for: Pending, command: c.RollFor, number: int) -> None:
        """Let dice wait for the roll that they were given for. If it is gone, they are listed as unused."""
        for roll in known_rolls(self.battle):
            if self.pool.old_id(roll) == was_for.id:
                with suppress(Refusal):
                    self.play(replace(command, roll_id=str(roll.id)), number)

    def _rollable(self, ruling: bool) -> tuple[Pending, ...]:
        """A ruling may roll before all have declared."""
        return self.battle.pending + self.battle.deferred if ruling else self.battle.pending

    def _keep(self, line: Line, battle: Battle) -> None:
        if line.events or not isinstance(line.command, c.Hold):
            self.lines.append(line)
        self.battle = battle

    def _as_entered(self, line: Line) -> tuple[Line, Battle] | None:
        """None for an initiative whose dice no longer line up with the sides that roll."""
        try:
            played, battle = decide(self.battle, line.command, line.number, self.roll_dice)
        except WrongDiceCount:
            return None
        for new, old in zip(played.rolled, line.rolled, strict=True):
            renamed = old.roll.unit not in battle.sides
            if new.roll.nth != old.roll.nth or not (renamed or new.roll.unit == old.roll.unit):
                return None
        return played, battle

    def _catch_up(self, was: Battle, rolling: bool) -> None:
        """Reach the moment at which a line was entered. Who has no recorded action stood and held."""
        while True:
            battle, lead = self.battle, self._lead(was)
            early = lead > 0 and battle.phase not in ("initiative", "over")
            if battle.initiative and not was.initiative:
                self._roll_initiative(next(self._numbers))
            elif battle.pending and (lead < 0 or not (rolling or early)):
                self._add_roll_line()
            elif lead < 0 and not was.over and waiting(battle):
                self._assume()
            else:
                return

    def _assume(self) -> None:
        """Let all who have yet to act stand still or hold."""
        self.play(
            c.RestStand() if self.battle.phase == "movement" else c.Hold(None), next(self._numbers), "assumed"
        )

    def _roll_initiative(self, number: int, ruling: bool = False) -> None:
        """Add a line for one round of initiative rolls."""
        battle = self.battle
        sides = battle.sides if battle.over and not battle.initiative else rolling_sides(battle)
        dice = tuple(
            self.pool.take(
                battle,
                InitiativeRoll(side, side, turn=battle.turn + 1, nth=len(battle.initiative.get(side, ()))),
            )
            for side in sides
        )
        # A tie can only stand outside its phase if the referee forced the roll that led to it.
        self.play(c.Initiative(dice, ruling=ruling or battle.phase != "initiative"), number)

    def _add_roll_line(self, more: Callable[[Battle], bool] = lambda battle: True) -> None:
        """A new line for the rolls of the unit whose roll is first."""
        self._roll(c.Roll(), next(self._numbers), more)

    def _roll(self, command: c.Roll, number: int, more: Callable[[Battle], bool]) -> None:
        """As when the program rolls for one unit, but with dice from the pool: one, then while `more`."""
        taken = count()

        def is_meant(roll: Pending) -> bool:
            if not command.weapon:
                return True
            return (
                roll.unit == command.tag
                and bool(roll.weapon)
                and word_for(draft.battle, roll) == command.weapon
            )

        def take(_count: int) -> Dice:
            if next(taken) and not more(draft.battle):
                raise _EndOfLine
            return self.pool.take(draft.battle, next(filter(is_meant, draft.battle.owed)))

        draft = Draft(self.battle, number, command.ruling, take)
        try:
            with suppress(_EndOfLine):
                rolls.roll(draft, command)
        except NeedsDice:
            self.battle = draft.battle  # So that the roll can be asked for in its setting.
            raise
        self._keep(*finish(draft, command))

    def _lead(self, was: Battle) -> int:
        """Positive if the battle is now past the phase that it was in, negative if short of it."""
        turn, phase = _moment(was)
        now, then = _moment(self.battle), (turn + self.pool.shift, phase)
        if now == then:
            return 0
        return 1 if now > then else -1

    def _passed(self, roll: Pending, was: Battle) -> bool:
        """Whether play has gone beyond the moment for this roll."""
        rolling = {owed.unit for owed in was.pending + was.deferred}
        if lead := self._lead(was):
            return lead < 0
        return not rolling or (was.dice_rolled and bool(roll.weapon) and roll.unit not in rolling)


def _moment(battle: Battle) -> tuple[int, int]:
    if battle.initiative:  # A tie belongs to the turn about to begin.
        return battle.turn + 1, -1
    return battle.turn, len(PHASES) if battle.over else PHASES.index(battle.phase)


def _only_survivors(battle: Battle, was: Battle) -> bool:
    """Whether the phase waits for nobody but 'Mechs that were not on the board before the correction."""
    left, known = waiting(battle), {unit.tag for unit in was.active}
    return bool(left) and not any(unit.tag in known for unit in left)
