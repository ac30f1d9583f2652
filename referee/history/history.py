"""A battle's log. Entries are only ever added; the current lines, and the states, follow from them."""

from collections.abc import Iterable
from dataclasses import field
from datetime import datetime
from itertools import accumulate
from typing import Literal

from referee.battle.apply import after
from referee.battle.decide import Line
from referee.battle.state import Battle
from referee.errors import RuleError
from referee.frozen import frozen


@frozen
class Played:
    """The body of an entry that adds a line."""

    line: Line
    follows: bool = False  # It came of the entry before, and is undone and redone with that.
    kind: Literal["played"] = "played"


@frozen
class Corrected:
    """From line `start` (an index) on, the current lines are those of `order`, with `lines` written anew."""

    action: Literal["amend", "insert", "strike"]
    target: int
    start: int
    order: tuple[int, ...]
    lines: tuple[Line, ...]
    kind: Literal["corrected"] = "corrected"


@frozen
class Undone:
    """The body of an `undo` or a `redo`."""

    target: int  # The id of the entry taken back or, with `redo`, put back.
    redo: bool = False
    kind: Literal["undone"] = "undone"


@frozen
class Entry:
    """One record of a battle's log."""

    id: int  # Its place in the whole campaign.
    number: int
    time: datetime
    said: str  # In the long form of the notation.
    body: Played | Corrected | Undone
    actor: str = ""  # Who entered it. Format 1 did not say.


@frozen
class History:
    """A battle's entries, with the current lines and the state before each."""

    entries: tuple[Entry, ...] = ()
    not_undone: tuple[Entry, ...] = ()  # Oldest first.
    lines: tuple[Line, ...] = ()
    states: tuple[Battle, ...] = field(default_factory=lambda: (Battle(),))  # Before each line, and now.
    next_number: int = 1

    @staticmethod
    def of(entries: Iterable[Entry]) -> "History":
        """Fold a battle's entries. No rule is applied, so an old battle comes out as it was played."""
        entries = tuple(entries)
        not_undone: list[Entry] = []
        by_id = {entry.id: entry for entry in entries}
        for entry in entries:
            if not isinstance(entry.body, Undone):
                not_undone.append(entry)
            elif entry.body.redo:
                not_undone.append(by_id[entry.body.target])
            else:
                not_undone.pop()
        lines: list[Line] = []
        for entry in not_undone:
            if isinstance(entry.body, Played):
                lines.append(entry.body.line)
            elif isinstance(entry.body, Corrected):
                lines[entry.body.start :] = _revised(lines, entry.body)
        states = [Battle()]
        for line in lines:
            states.append(after(states[-1], line.events))
        last = max(map(_last_number, entries), default=0)
        return History(entries, tuple(not_undone), tuple(lines), tuple(states), last + 1)

    @property
    def battle(self) -> Battle:
        return self.states[-1]

    def plus(self, entry: Entry) -> "History":
        """The same as `of` with one more entry, without going over the whole battle for an ordinary line."""
        entries, body, number = (*self.entries, entry), entry.body, _last_number(entry) + 1
        if isinstance(body, Played):
            states = (*self.states, after(self.battle, body.line.events))
            return History(entries, (*self.not_undone, entry), (*self.lines, body.line), states, number)
        if isinstance(body, Undone) and not body.redo and isinstance(self.not_undone[-1].body, Played):
            return History(entries, self.not_undone[:-1], self.lines[:-1], self.states[:-1], number)
        return History.of(entries)

    def index(self, number: int) -> int:
        """Where the line with this number is in `lines`. Raises RuleError if it is not there."""
        for index in reversed(range(len(self.lines))):
            if self.lines[index].number == number:
                return index
        raise RuleError(
            "entry_not_in_force" if 0 < number < self.next_number else "no_such_entry", number=number
        )

    def turn_end(self, turn: int) -> int:
        """The index of the state in which a turn ended. Turn 0 is the set-up."""
        if not 0 <= turn <= self.battle.turn:
            raise RuleError("no_such_turn", turn=turn, last=self.battle.turn)
        return max(index for index, state in enumerate(self.states) if state.turn <= turn)

    def as_turn_ended(self, turn: int | None) -> Battle:
        """The battle at the end of a turn; with None, as it stands. Raises RuleError for a turn not begun."""
        return self.battle if turn is None else self.states[self.turn_end(turn)]

    def entry_ids(self) -> list[int]:
        """The id of the entry that recorded each line. One added later goes with the line before."""
        played = {e.body.line.number: e.id for e in self.not_undone if isinstance(e.body, Played)}
        return list(accumulate((played.get(line.number, 0) for line in self.lines), max))

    def versions(self) -> dict[int, list[tuple[Entry, Line]]]:
        """For each line number, what was first recorded and each rewriting of what it says."""
        versions: dict[int, list[tuple[Entry, Line]]] = {}
        for entry in self.not_undone:
            for line in lines_of(entry):
                known = versions.setdefault(line.number, [])
                if not known or known[-1][1].command != line.command:
                    known.append((entry, line))
        return versions


def lines_of(entry: Entry) -> tuple[Line, ...]:
    """The lines that an entry wrote."""
    body = entry.body
    if isinstance(body, Played):
        return (body.line,)
    return body.lines if isinstance(body, Corrected) else ()


def _revised(lines: list[Line], correction: Corrected) -> list[Line]:
    by_number = {line.number: line for line in (*lines[correction.start :], *correction.lines)}
    return [by_number[number] for number in correction.order]


def _last_number(entry: Entry) -> int:
    return max([entry.number, *(line.number for line in lines_of(entry))])
