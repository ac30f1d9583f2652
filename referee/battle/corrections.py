"""Putting a past line right: every later one is decided again, and each die stays with its purpose."""

from contextlib import suppress
from dataclasses import dataclass, field, replace

from referee.battle import commands as c
from referee.battle import events as ev
from referee.battle import rolls
from referee.battle.decide import Line, Throw, decide
from referee.battle.dice import Dice, Step
from referee.battle.history import Corrected, History
from referee.battle.retake import Illegal, Retake
from referee.battle.state import Battle
from referee.battle.tray import NeedsDice, Tray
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
    changed: list[tuple[Line, Line]] = field(default_factory=list)  # Each line decided anew: was, and is.

    @property
    def open(self) -> list[Conflict]:
        return [conflict for conflict in self.conflicts if conflict.answer is None]

    @property
    def complete(self) -> bool:
        return self.needed is None and not self.open


def revise(history: History, correction: c.Correction, throw: Throw) -> Revision:
    assert correction.number is not None
    start = history.index(correction.number)
    tray = Tray(history.lines[start:], correction, throw)
    # The correction itself has the next number, which a line that it inserts shares.
    retake = Retake(history.states[start], tray, throw, history.next_number + 1)
    later = start + (correction.action != "insert")
    conflicts: list[Conflict] = []
    needed = None
    try:
        _change(retake, history, correction, start)
        retake.align(history.states[later])
        for index in range(later, len(history.lines)):
            line = history.lines[index]
            try:
                retake.again(line, history.states[index])
            except Illegal as illegal:
                conflicts.append(_conflict(retake, correction, line, illegal.reason))
            if isinstance(line.command, c.Initiative):
                retake.align(history.states[index + 1])
        # With its last line struck, the table is simply back where it was.
        taken_back = correction.action == "strike" and later == len(history.lines)
        retake.close(retake.battle if taken_back else history.battle)
    except NeedsDice as stop:
        needed, tray.old = stop.step, {}
    old = {line.number: line for line in history.lines[start:]}
    if correction.action == "amend":
        del old[correction.number]
    order = tuple(line.number for line in retake.lines)
    changed = tuple(line for line in retake.lines if old.get(line.number) != line)
    body = Corrected(correction.action, correction.number, start, order, changed)
    unused = [*tray.dropped, *tray.old.values()]
    revision = Revision(history.battle, retake.battle, body, needed, conflicts, unused, tray.fresh)
    was = {line.number: line for line in history.lines[start:]}
    revision.changed = [(was[line.number], line) for line in changed if line.number in was]
    if tray.then and revision.complete:
        raise Refusal("then_unused", count=len(tray.then))
    return revision


def _change(retake: Retake, history: History, correction: c.Correction, start: int) -> None:
    """The line that the referee puts in, or leaves out."""
    old, command, tray = history.lines[start], correction.command, retake.tray
    amending = correction.action == "amend"
    if start == 0 and not (amending and isinstance(command, c.Begin)):
        raise Refusal("first_entry")
    if amending and isinstance(command, c.Roll | c.Initiative) and type(command) is type(old.command):
        command = _in_place_of(command, old)
        if isinstance(command, c.Roll) and _keeps_purposes(retake, command, old):
            for rolled, dice in zip(old.rolled, command.dice, strict=True):
                rolls.check_dice(rolled.step, dice)
                tray.old[rolled.step.purpose] = replace(rolled, dice=dice)
            retake.use_dice(replace(old, command=command))
            return
    own = [] if correction.action == "insert" else tray.remove(old)
    if command:
        source = old.source if amending and command == old.command else "table"
        line = retake.play(command, old.number if amending else history.next_number, source)
        taken = {rolled.step.purpose for rolled in line.rolled}
        own = [rolled for rolled in own if rolled.step.purpose not in taken]
        if isinstance(command, c.Roll):  # It takes the place of any later dice for the same rolls.
            own += tray.remove(line)
    tray.dropped += own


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


def _keeps_purposes(retake: Retake, command: c.Roll, old: Line) -> bool:
    """Whether to tie each die to the one it replaces, as reading the line afresh would slide them."""
    own = old.rolled
    if len(command.dice) != len(own):
        return False
    if command.tag and retake.battle.unit(command.tag).tag != own[0].step.unit:
        return False
    with suppress(Refusal):
        afresh = decide(retake.battle, command, old.number, retake.throw)[0].rolled
        pairs = zip(afresh, own, strict=True)
        return any(new.dice == was.dice and new.step.purpose != was.step.purpose for new, was in pairs)
    return True


def _conflict(retake: Retake, correction: c.Correction, line: Line, reason: Notice) -> Conflict:
    """Keep or strike the line, if the referee has said which. A number beats `all`."""
    ruled = replace(line, command=replace(line.command, ruling=True))
    keepable = retake.allows(ruled)
    keep, strike = correction.keep, correction.strike
    answer = None
    if strike != "all" and line.number in strike:
        answer = "strike"
    elif keep != "all" and line.number in keep:
        if not keepable:
            raise Refusal("cannot_keep", number=line.number)
        answer = "keep"
    elif keep == "all" and keepable:
        answer = "keep"
    elif strike == "all":
        answer = "strike"
    if answer == "keep":
        retake.repeat(ruled)
    return Conflict(line, reason, keepable, answer)
