"""Putting a past line right: every later one is decided again, and each die stays with its purpose."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from itertools import count

from referee.battle import commands as c
from referee.battle import events as ev
from referee.battle import rolls
from referee.battle.decide import Line, Throw, decide, finish
from referee.battle.dice import Dice, Purpose, Step
from referee.battle.draft import Draft
from referee.battle.history import Corrected, History
from referee.battle.state import PHASES, Battle
from referee.battle.turns import waiting
from referee.trouble import Notice, Refusal


@dataclass(frozen=True)
class Conflict:
    """A later line that the change makes illegal."""

    line: Line
    reason: Notice
    keepable: bool  # As a ruling. Nonsense can only be struck.
    answer: str | None  # "keep" or "strike"; None while the referee has not said.


@dataclass
class Revision:
    """What a correction would do. It may be written once nothing is `needed` and no conflict is open."""

    before: Battle
    after: Battle
    body: Corrected
    needed: Step | None = None  # The next roll that the change makes owed; `after` stops there.
    conflicts: list[Conflict] = field(default_factory=list)
    unused: list[ev.Rolled] = field(default_factory=list)
    fresh: list[ev.Rolled] = field(default_factory=list)  # The dice of `then`, with what they went to.

    @property
    def open(self) -> list[Conflict]:
        return [conflict for conflict in self.conflicts if conflict.answer is None]

    @property
    def complete(self) -> bool:
        return self.needed is None and not self.open


class _NeedsDice(Exception):
    def __init__(self, step: Step, battle: Battle) -> None:
        self.step, self.battle = step, battle


def revise(history: History, correction: c.Correction, throw: Throw) -> Revision:
    assert correction.number is not None
    return _Reviser(history, correction, history.index(correction.number), throw).run()


class _Reviser:
    def __init__(self, history: History, correction: c.Correction, start: int, throw: Throw) -> None:
        self.history, self.correction, self.start, self.throw = history, correction, start, throw
        self.battle = history.states[start]
        self.lines: list[Line] = []
        self.then = list(correction.then)
        self.numbers = count(history.next_number + 1)  # The correction itself has the next one.
        self.shift = 0  # Turns gained or lost by adding or striking an initiative.
        self.conflicts: list[Conflict] = []
        self.fresh: list[ev.Rolled] = []
        self.unused: list[ev.Rolled] = []
        self.pool: dict[Purpose, ev.Rolled] = {
            rolled.step.purpose: rolled
            for line in history.lines[start:]
            if isinstance(line.command, c.Roll)
            for rolled in line.rolled
        }

    def run(self) -> Revision:
        history, correction, needed = self.history, self.correction, None
        try:
            self._change(history.lines[self.start])
            for index in range(self.start + (correction.action != "insert"), len(history.lines)):
                self._redo(index)
            self._finish_rolls()
            if self.then:
                raise Refusal("then_unused", count=len(self.then))
        except _NeedsDice as stop:
            needed, self.battle, self.pool = stop.step, stop.battle, {}
        old = {line.number: line for line in history.lines[self.start :]}
        order = tuple(line.number for line in self.lines)
        changed = tuple(line for line in self.lines if old.get(line.number) != line or self._is_target(line))
        body = Corrected(correction.action, history.lines[self.start].number, self.start, order, changed)
        unused = self.unused + list(self.pool.values())
        return Revision(history.battle, self.battle, body, needed, self.conflicts, unused, self.fresh)

    def _is_target(self, line: Line) -> bool:
        return line.number == self.correction.number and self.correction.action == "amend"

    def _change(self, old: Line) -> None:
        action, command = self.correction.action, self.correction.command
        if self.start == 0 and (action != "amend" or not isinstance(command, c.Begin)):
            raise Refusal("first_entry")
        was_roll = action != "insert" and isinstance(old.command, c.Roll)
        own = [self.pool.pop(rolled.step.purpose) for rolled in old.rolled] if was_roll else []
        if isinstance(command, c.Roll) and _same_rolls(self.battle, command, own):
            for rolled, dice in zip(own, _keeping_roller(command.dice, own), strict=True):
                rolls.check_dice(rolled.step, dice)
                self.pool[rolled.step.purpose] = replace(rolled, dice=dice)
            self._reroll(replace(old, command=replace(command, tag=command.tag or _tag_of(old))))
            return
        if isinstance(command, c.Initiative) and isinstance(old.command, c.Initiative) and action == "amend":
            command = replace(command, dice=_keeping_roller(command.dice, old.rolled))
        if command:
            line = self._play(command, old.number if action == "amend" else self.history.next_number)
            taken = [rolled.step.purpose for rolled in line.rolled]
            self.unused += [self.pool.pop(purpose) for purpose in taken if purpose in self.pool]
            own = [rolled for rolled in own if rolled.step.purpose not in taken]
            if action == "amend" and command == old.command:
                self.lines[-1] = replace(line, source=old.source)
        self.unused += own
        self.shift = self.battle.turn - self.history.states[self.start + (action != "insert")].turn

    def _redo(self, index: int) -> None:
        line, was = self.history.lines[index], self.history.states[index]
        if isinstance(line.command, c.Roll):
            if any(rolled.step.purpose in self.pool for rolled in line.rolled):
                self._catch_up(was, line)
                self._reroll(line)
            return
        self._catch_up(was, line)
        passed = self.battle.over or _moment(self.battle) > _moment(was, self.shift)
        if passed and isinstance(line.command, c.Hold | c.RestStand):
            return  # Nobody is left to hold or to stand.
        try:
            self._play(line.command, line.number, line)
        except Refusal as refusal:
            if line.source == "table" and not isinstance(line.command, c.Hold):
                self._conflict(line, refusal)
        if isinstance(line.command, c.Initiative):
            self.shift = self.battle.turn - self.history.states[index + 1].turn

    def _play(self, command: c.Command, number: int, old: Line | None = None) -> Line:
        line, self.battle = decide(self.battle, command, number, self.throw)
        self.lines.append(replace(line, source=old.source) if old and old.source != "table" else line)
        return line

    def _conflict(self, line: Line, refusal: Refusal) -> None:
        ruled = replace(line.command, ruling=True)
        try:
            decide(self.battle, ruled, line.number, self.throw)
            keepable = True
        except Refusal:
            keepable = False
        keep, strike = self.correction.keep, self.correction.strike
        answer = None
        if keep != "all" and line.number in keep and not keepable:
            raise Refusal("cannot_keep", number=line.number)
        if strike != "all" and line.number in strike:
            answer = "strike"
        elif keepable and (keep == "all" or line.number in keep):
            answer = "keep"
            self._play(ruled, line.number)
        elif strike == "all":
            answer = "strike"
        self.conflicts.append(Conflict(line, Notice(refusal.code, refusal.values), keepable, answer))

    def _catch_up(self, was: Battle, line: Line) -> None:
        """Reach the moment at which a line was said. Who has no recorded action stood and held."""
        is_roll = isinstance(line.command, c.Roll)
        while True:
            behind = not (was.over or self.battle.over or was.initiative) and (
                _moment(self.battle) < _moment(was, self.shift)
            )
            if self.battle.agenda and (behind or not (is_roll or was.agenda)):
                self._settle()
            elif behind and waiting(self.battle):
                filler = c.RestStand() if self.battle.phase == "movement" else c.Hold(None)
                filled = self._play(filler, next(self.numbers))
                self.lines[-1] = replace(filled, source="assumed")
            else:
                return

    def _reroll(self, line: Line) -> None:
        """Use a line's dice for what they were rolled for, and ask for new rolls that come between them."""
        assert isinstance(line.command, c.Roll)
        own = [rolled.step.purpose for rolled in line.rolled]
        tag = line.rolled[0].step.unit
        if line.command.ruling and self.battle.held_back and not self.battle.agenda:
            draft = Draft(self.battle, line.number, ruling=True)
            draft.breach("declarations_first", tags=", ".join(unit.tag for unit in waiting(self.battle)))
            draft.emit(ev.Released())
        else:
            # Rolls newly owed ahead of these come first, unless the table had chosen this attacker first.
            while not line.command.tag and self._owed(self.battle, own) and self.battle.agenda[0].unit != tag:
                if any(self._purpose(step) in own for step in self.battle.agenda[:1]):
                    break
                self._settle()
            draft = Draft(self.battle, line.number)
        if not self._owed(draft.battle, own):
            return
        command = line.command
        if command.tag and any(step.unit == tag for step in draft.battle.owed):
            rolls.bring_first(draft, tag)
        else:
            command = replace(command, tag=None)
        self._roll_on(draft, lambda: self._owed(draft.battle, own))
        self._keep(draft, command)
        if self._owed(self.battle, own):  # Another attacker now stands between this line's dice.
            self._settle()

    def _settle(self) -> None:
        """A new line for the rolls of the unit at the head of the agenda."""
        draft = Draft(self.battle, next(self.numbers))
        agenda, phase = self.battle.agenda, self.battle.phase
        self._roll_on(
            draft, lambda: (draft.battle.agenda[0].unit, draft.battle.phase) == (agenda[0].unit, phase)
        )
        self._keep(draft, c.Roll())

    def _roll_on(self, draft: Draft, wanted: Callable[[], bool]) -> None:
        battle = draft.battle
        first = battle.agenda[0].unit
        while battle.agenda and not (battle.agenda[0].weapon and battle.agenda[0].unit != first) and wanted():
            rolls.resolve(draft, self._dice_for(battle.agenda[0], battle))

    def _keep(self, draft: Draft, command: c.Roll) -> None:
        line, self.battle = finish(draft, command)
        self.lines.append(line)

    def _finish_rolls(self) -> None:
        """At the end of the log, use the dice already rolled and ask for rolls that the table has passed."""
        still_rolling = {step.unit for step in self.history.battle.agenda + self.history.battle.held_back}
        while self.battle.agenda:
            head = self.battle.agenda[0]
            draft = Draft(self.battle, next(self.numbers))
            if head.unit not in still_rolling:
                self._settle()
            elif self.then or self._purpose(head) in self.pool:
                self._roll_on(draft, lambda: bool(self.then) or self._owed(draft.battle, list(self.pool)))  # noqa: B023
                self._keep(draft, c.Roll())
            else:
                return

    def _purpose(self, step: Step) -> Purpose:
        return step.purpose._replace(turn=step.turn - self.shift) if self.shift else step.purpose

    def _owed(self, battle: Battle, purposes: list[Purpose]) -> bool:
        left = {purpose for purpose in purposes if purpose in self.pool}
        return bool(left) and any(self._purpose(step) in left for step in battle.agenda)

    def _dice_for(self, step: Step, battle: Battle) -> Dice:
        old = self.pool.get(self._purpose(step))
        if old and rolls.fits(step, old.dice):
            return self.pool.pop(self._purpose(step)).dice
        if old:
            self.unused.append(self.pool.pop(self._purpose(step)))
        if not self.then and not self.correction.roll_rest:
            raise _NeedsDice(step, battle)
        dice = self.then.pop(0) if self.then else self.throw(step.dice)
        self.fresh.append(ev.Rolled(step, dice, ""))
        return dice


def _moment(battle: Battle, shift: int = 0) -> tuple[int, int]:
    return battle.turn + shift, len(PHASES) if battle.over else PHASES.index(battle.phase)


def _tag_of(line: Line) -> str | None:
    return line.command.tag if isinstance(line.command, c.Roll) else None


def _same_rolls(battle: Battle, command: c.Roll, own: list[ev.Rolled]) -> bool:
    """As many dice as before, for the same unit: each takes the purpose of the one it replaces."""
    if not own or len(command.dice) != len(own):
        return False
    return command.tag is None or battle.unit(command.tag).tag == own[0].step.unit


def _keeping_roller(dice: tuple[Dice, ...], old: list[ev.Rolled]) -> tuple[Dice, ...]:
    """A roll that is typed again unchanged is still the one that was first made."""
    if len(dice) != len(old):
        return dice
    pairs = zip(dice, (rolled.dice for rolled in old), strict=True)
    return tuple(
        was if new.total == was.total and new.faces in ((), was.faces) else new for new, was in pairs
    )
