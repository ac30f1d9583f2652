"""Putting a past line right: every later one is decided again, and each die stays with its purpose."""

from contextlib import suppress
from dataclasses import dataclass, field, replace

from referee.battle import commands as c
from referee.battle import events as ev
from referee.battle import rolls
from referee.battle.decide import Line, Roller, decide
from referee.battle.dice import Dice, PendingRoll
from referee.battle.state import Battle
from referee.errors import Notice, Refusal, RuleError
from referee.history.dice_pool import DicePool, NeedsDice
from referee.history.history import Corrected, History
from referee.history.replayer import Illegal, Replayer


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
    needed: PendingRoll | None = None  # The next roll that the change makes owed; `after` stops there.
    conflicts: list[Conflict] = field(default_factory=list)
    unused: list[ev.Rolled] = field(default_factory=list)
    fresh: list[ev.Rolled] = field(default_factory=list)  # The dice of `then`, with what they went to.
    changed: list[tuple[Line, Line]] = field(default_factory=list)  # Each line decided anew: was, and is.

    @property
    def open(self) -> list[Conflict]:
        return [conflict for conflict in self.conflicts if conflict.answer is None]

    @property
    def complete(self) -> bool:
        return self.needed is None and not self.open


def revise(history: History, correction: c.Correction, roll_dice: Roller) -> Revision:
    assert correction.number is not None
    start = history.index(correction.number)
    pool = DicePool(history.lines[start:], correction, roll_dice)
    # The correction itself has the next number, which a line that it inserts shares.
    replayer = Replayer(history.states[start], pool, roll_dice, history.next_number + 1)
    later = start + (correction.action != "insert")
    conflicts: list[Conflict] = []
    needed = None
    try:
        _change(replayer, history, correction, start)
        replayer.align(history.states[later])
        for index in range(later, len(history.lines)):
            line = history.lines[index]
            try:
                replayer.again(line, history.states[index])
            except Illegal as illegal:
                conflicts.append(_conflict(replayer, correction, line, illegal.reason))
            if isinstance(line.command, c.Initiative):
                replayer.align(history.states[index + 1])
        # With its last line struck, the table is simply back where it was.
        taken_back = correction.action == "strike" and later == len(history.lines)
        replayer.close(replayer.battle if taken_back else history.battle)
    except NeedsDice as stop:
        needed, pool.old = stop.roll, {}
    old = {line.number: line for line in history.lines[start:]}
    if correction.action == "amend":
        del old[correction.number]
    order = tuple(line.number for line in replayer.lines)
    changed = tuple(line for line in replayer.lines if old.get(line.number) != line)
    body = Corrected(correction.action, correction.number, start, order, changed)
    unused = [*pool.dropped, *pool.old.values()]
    revision = Revision(history.battle, replayer.battle, body, needed, conflicts, unused, pool.fresh)
    was = {line.number: line for line in history.lines[start:]}
    revision.changed = [(was[line.number], line) for line in changed if line.number in was]
    if pool.then and revision.complete:
        raise RuleError("then_unused", count=len(pool.then))
    return revision


def _change(replayer: Replayer, history: History, correction: c.Correction, start: int) -> None:
    """The line that the referee puts in, or leaves out."""
    old, command, pool = history.lines[start], correction.command, replayer.pool
    amending = correction.action == "amend"
    if start == 0 and not (amending and isinstance(command, c.Begin)):
        raise RuleError("first_entry")
    if amending and isinstance(command, c.Roll | c.Initiative) and type(command) is type(old.command):
        command = _in_place_of(command, old)
        if isinstance(command, c.Roll) and _keeps_purposes(replayer, command, old):
            for rolled, dice in zip(old.rolled, command.dice, strict=True):
                rolls.check_dice(rolled.roll, dice)
                pool.old[rolled.roll.id] = replace(rolled, dice=dice)
            replayer.use_dice(replace(old, command=command))
            return
    own = [] if correction.action == "insert" else pool.remove(old)
    if command:
        source = old.source if amending and command == old.command else "table"
        line = replayer.play(command, old.number if amending else history.next_number, source)
        taken = {rolled.roll.id for rolled in line.rolled}
        own = [rolled for rolled in own if rolled.roll.id not in taken]
        if isinstance(command, c.Roll):  # It takes the place of any later dice for the same rolls.
            own += pool.remove(line)
    pool.dropped += own


def _in_place_of(command: c.Roll | c.Initiative, old: Line) -> c.Roll | c.Initiative:
    """What is typed again unchanged is still the roll first made, for the unit that it was made for."""
    if len(command.dice) == len(old.rolled):
        pairs = zip(command.dice, old.rolled, strict=True)
        command = replace(
            command, dice=tuple(was.dice if _same(new, was.dice) else new for new, was in pairs)
        )
    if isinstance(command, c.Roll) and isinstance(old.command, c.Roll):
        return replace(
            command, tag=command.tag or old.command.tag, ruling=command.ruling or old.command.ruling
        )
    return command


def _same(new: Dice, old: Dice) -> bool:
    return new.total == old.total and new.faces in ((), old.faces)


def _keeps_purposes(replayer: Replayer, command: c.Roll, old: Line) -> bool:
    """Whether to tie each die to the one it replaces, as reading the line afresh would slide them."""
    own = old.rolled
    if len(command.dice) != len(own):
        return False
    if command.tag and replayer.battle.unit(command.tag).tag != own[0].roll.unit:
        return False
    with suppress(Refusal):
        afresh = decide(replayer.battle, command, old.number, replayer.roll_dice)[0].rolled
        pairs = zip(afresh, own, strict=True)
        return any(new.dice == was.dice and new.roll.id != was.roll.id for new, was in pairs)
    return True


def _conflict(replayer: Replayer, correction: c.Correction, line: Line, reason: Notice) -> Conflict:
    """Keep or strike the line, if the referee has said which. A number beats `all`."""
    ruled = replace(line, command=replace(line.command, ruling=True))
    keepable = replayer.allows(ruled)
    keep, strike = correction.keep, correction.strike
    answer = None
    if strike != "all" and line.number in strike:
        answer = "strike"
    elif keep != "all" and line.number in keep:
        if not keepable:
            raise RuleError("cannot_keep", number=line.number)
        answer = "keep"
    elif keep == "all" and keepable:
        answer = "keep"
    elif strike == "all":
        answer = "strike"
    if answer == "keep":
        replayer.repeat(ruled)
    return Conflict(line, reason, keepable, answer)
