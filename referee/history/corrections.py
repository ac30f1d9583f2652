"""Putting a past line right: every later one is decided again, and each die stays with its roll."""

from collections.abc import Collection, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace

from referee.battle import commands as c
from referee.battle import events as ev
from referee.battle.apply import after
from referee.battle.decide import Line, decide
from referee.battle.dice import Dice, Roller
from referee.battle.open_rolls import shots_named, waiting_rolls
from referee.battle.outcomes import check_dice
from referee.battle.pending import PendingRoll, RollId, need_of
from referee.battle.program_rolls import last_entered
from referee.battle.state import Battle
from referee.errors import Notice, Refusal, RuleError
from referee.frozen import frozen
from referee.history.dice_pool import DicePool, NeedsDice
from referee.history.drift import Drift, find_drift
from referee.history.history import Corrected, History
from referee.history.renames import renamed_lines
from referee.history.replayer import Replayer


@frozen
class Conflict:
    """A later line that the change makes illegal."""

    line: Line
    reason: Notice
    keepable: bool  # As a ruling. A line that cannot be carried out at all can only be struck.
    answer: str | None  # "keep" or "strike"; None while the referee has not said.


@dataclass
class Revision:
    """What a correction would do. It may be written once it is `complete`."""

    before: Battle
    after: Battle
    body: Corrected
    needed: PendingRoll | None = None  # The next roll that the change makes owed; `after` stops there.
    conflicts: list[Conflict] = field(default_factory=list)
    unused: list[ev.Rolled] = field(default_factory=list)
    fresh: list[ev.Rolled] = field(default_factory=list)  # The dice of `then`, with what they went to.
    # Results given in place of dice: those kept though their target number changed, as each was and is;
    # and those among `unused` that their rolls can no longer have.
    kept_results: list[tuple[ev.Rolled, ev.Rolled]] = field(default_factory=list)
    impossible: list[ev.Rolled] = field(default_factory=list)
    changed: list[tuple[Line, Line]] = field(default_factory=list)  # Each line decided anew: was, and is.
    drift: Drift | None = None  # `changed` leaves out what this accounts for.
    drift_accepted: bool = False

    @property
    def open(self) -> list[Conflict]:
        return [conflict for conflict in self.conflicts if conflict.answer is None]

    @property
    def complete(self) -> bool:
        """No roll is needed, no conflict is open, and any drift is accepted."""
        return self.needed is None and not self.open and (self.drift is None or self.drift_accepted)


def revise(history: History, correction: c.Correction, roll_dice: Roller) -> Revision:
    """Work out what a correction would do to the battle. Nothing is written.

    A change of a name or a note only rewrites words. After any other, each later line is decided again,
    with the dice that were rolled for it. What the referee has yet to settle (a roll newly owed, a line
    now illegal, drift) is in the result. Raises RuleError if the correction itself cannot be made.
    """
    assert correction.number is not None
    start = history.index(correction.number)
    lines = renamed_lines(history, start, correction)
    if lines is None:
        return _replayed(history, correction, start, roll_dice)
    if correction.then:
        raise RuleError("then_unused", count=len(correction.then))
    battle = after(history.states[start], (event for line in lines for event in line.events))
    return Revision(history.battle, battle, _body(history, correction, start, lines))


def _replayed(history: History, correction: c.Correction, start: int, roll_dice: Roller) -> Revision:
    recorded = history.lines[start:]
    old_dice = [rolled for line in recorded for rolled in line.rolled]
    pool = DicePool(old_dice, correction.then, roll_dice if correction.roll_rest else None)
    # The correction itself has the next number, which a line that it inserts shares.
    replayer = Replayer(history.states[start], pool, roll_dice, history.next_number + 1)
    later = start if correction.action == "insert" else start + 1
    kept_later = (kept for line in history.lines[later:] for kept in line.kept)
    pool.waiting = {k.roll.id: k.dice for k in kept_later if k.roll.id in history.battle.waiting_dice}
    conflicts: list[Conflict] = []

    def conflict(line: Line, reason: Notice) -> None:
        conflicts.append(_conflict(replayer, correction, line, reason))

    needed = None
    try:
        _change(replayer, history, correction, start)
        replayer.play_rest(history, later, conflict)
        # With its last line struck, the battle is simply back where it was.
        taken_back = correction.action == "strike" and start >= last_entered(history.lines, history.states)
        replayer.close(replayer.battle if taken_back else history.battle)
    except NeedsDice as stop:
        needed, pool.old = stop.roll, {}
    body = _body(history, correction, start, replayer.lines)
    waiting = {(pool.old_id(kept.roll), kept.dice) for kept in waiting_rolls(replayer.battle)}
    unused = [*pool.dropped, *(old for id, old in pool.old.items() if (id, old.dice) not in waiting)]
    if needed is None:
        unused += _waiting_dice_lost(history, replayer)
    revision = Revision(history.battle, replayer.battle, body, needed, conflicts, unused, pool.fresh)
    revision.kept_results = _kept_results(recorded, replayer)
    revision.impossible = pool.impossible
    if pool.new and needed is None and not revision.open:
        raise RuleError("then_unused", count=len(pool.new))

    # A line that came out as recorded has not drifted, so only the others are decided a second time.
    kept = set(body.order) - {line.number for line in body.lines}
    suspects = [
        index for index in range(start, len(history.lines)) if history.lines[index].number not in kept
    ]
    if correction.action == "strike":
        suspects.remove(start)
    revision.drift = find_drift(history, suspects, pool.fresh)
    revision.drift_accepted = correction.accept_changes
    was = {line.number: line for line in (*recorded, *(revision.drift.lines if revision.drift else ()))}
    revision.changed = [
        (was[line.number], line) for line in replayer.lines if was.get(line.number, line) != line
    ]
    return revision


def _kept_results(recorded: Sequence[Line], replayer: Replayer) -> list[tuple[ev.Rolled, ev.Rolled]]:
    """The results that stand under another target number: there are no dice to judge again."""
    results = _results(recorded)
    kept = []
    for new in _results(replayer.lines).values() if results else ():
        old = results.get(replayer.pool.old_id(new.roll))
        if old and old.dice == new.dice and need_of(old.roll) != need_of(new.roll):
            kept.append((old, new))
    return kept


def _results(lines: Sequence[Line]) -> dict[RollId, ev.Rolled]:
    """The results given in place of dice, whether used or still waiting."""
    return {
        event.roll.id: event if isinstance(event, ev.Rolled) else ev.Rolled(event.roll, event.dice, "")
        for line in lines
        for event in line.events
        if isinstance(event, ev.Rolled | ev.DiceWaiting) and event.dice.result
    }


def _body(history: History, correction: c.Correction, start: int, lines: Sequence[Line]) -> Corrected:
    """The log entry, which stores only the lines that differ from the record, and the one amended."""
    assert correction.number is not None
    old = {line.number: line for line in history.lines[start:]}
    if correction.action == "amend":
        del old[correction.number]
    changed = tuple(line for line in lines if old.get(line.number) != line)
    return Corrected(
        correction.action, correction.number, start, tuple(line.number for line in lines), changed
    )


def _waiting_dice_lost(history: History, replayer: Replayer) -> list[ev.Rolled]:
    """The dice that were still waiting, and now neither wait nor are used."""
    waited = waiting_rolls(history.battle)
    if not waited:
        return []
    now: list[ev.DiceWaiting | ev.Rolled] = [
        *waiting_rolls(replayer.battle),
        *(rolled for line in replayer.lines for rolled in line.rolled),
    ]
    placed = {(replayer.pool.old_id(given.roll), given.dice) for given in now}
    return [ev.Rolled(kept.roll, kept.dice, "") for kept in waited if (kept.roll.id, kept.dice) not in placed]


def _change(replayer: Replayer, history: History, correction: c.Correction, start: int) -> None:
    """Play the line that the referee puts in, and take the dice of the one left out from the pool."""
    old, command, pool = history.lines[start], correction.command, replayer.pool
    amending = correction.action == "amend"
    if start == 0 and not (amending and isinstance(command, c.Begin)):
        raise RuleError("first_entry")
    if amending and isinstance(command, c.Roll) and isinstance(old.command, c.RollFor) and _is_bare(command):
        command = replace(old.command, dice=command.dice)
    if amending and isinstance(command, c.Roll | c.Initiative) and type(command) is type(old.command):
        command = _in_place_of(command, old)
        if isinstance(command, c.Roll) and _keeps_rolls(replayer, command, old):
            for given, dice in zip(old.given, command.dice, strict=True):
                check_dice(replayer.battle, given.roll, dice)
                if dice != given.dice:
                    pool.put([replace(given, dice=dice)])
            replayer.use_dice(replace(old, command=command))
            return
    line = None
    if command:
        source = old.source if amending and command == old.command else "table"
        line = replayer.play(command, old.number if amending else history.next_number, source)
    taken = {given.roll.id for given in line.given} if line else set()
    if correction.action != "insert":
        _check_not_waiting(history, start, taken)
        pool.dropped += [rolled for rolled in pool.remove(old.rolled) if rolled.roll.id not in taken]
        pool.dropped += pool.remove(kept for kept in old.kept if kept.roll.id not in taken)
    if line and isinstance(command, c.Roll | c.RollFor):  # It replaces any later dice for the same rolls.
        pool.dropped += pool.remove(line.rolled)
        as_before = old.kept if amending else []
        pool.dropped += pool.put(kept for kept in line.kept if kept not in as_before)


def _check_not_waiting(history: History, start: int, taken: Collection[RollId]) -> None:
    """Raises RuleError if leaving this line out would only let the same waiting dice through again."""
    for rolled in history.lines[start].rolled:
        id = rolled.roll.id
        if id in history.states[start].waiting_dice and id not in taken:
            earlier = reversed(history.lines[:start])
            given = next(line for line in earlier if any(kept.roll.id == id for kept in line.kept))
            raise RuleError("dice_waited", number=given.number)


def _is_bare(command: c.Roll) -> bool:
    """Whether the line has only dice, and does not say what they are for."""
    return not (command.tag or command.locations)


def _in_place_of(command: c.Roll | c.Initiative, old: Line) -> c.Roll | c.Initiative:
    """The new line of dice. Those typed again unchanged keep their faces, their roller and their purpose."""
    if len(command.dice) == len(old.given):
        pairs = zip(command.dice, old.given, strict=True)
        command = replace(
            command, dice=tuple(was.dice if _same(new, was.dice) else new for new, was in pairs)
        )
    was = old.command
    if isinstance(command, c.Roll) and isinstance(was, c.Roll):
        if _is_bare(command):
            command = replace(command, weapon=was.weapon, locations=was.locations)
        return replace(command, tag=command.tag or was.tag, ruling=command.ruling or was.ruling)
    if isinstance(command, c.Initiative) and isinstance(was, c.Initiative) and len(command.dice) == 1:
        return replace(command, side=command.side or was.side)
    return command


def _same(new: Dice, old: Dice) -> bool:
    return (new.total, new.result) == (old.total, old.result) and new.faces in ((), old.faces)


def _keeps_rolls(replayer: Replayer, command: c.Roll, old: Line) -> bool:
    """Whether to tie each die to the one it replaces, as reading the line afresh would slide them."""
    assert isinstance(old.command, c.Roll)
    own, was = old.given, old.command
    if (len(command.dice), command.locations, bool(command.weapon)) != (
        len(own),
        was.locations,
        bool(was.weapon),
    ):
        return False
    if command.tag and replayer.battle.unit(command.tag).tag != own[0].roll.unit:
        return False
    if command.weapon:
        shots = shots_named(replayer.battle.units[own[0].roll.unit], command.weapon, replayer.battle.rules)
        if own[0].roll.weapon not in [shot.label for shot in shots]:
            return False
    with suppress(Refusal):
        afresh = decide(replayer.battle, command, old.number, replayer.roll_dice)[0].given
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
