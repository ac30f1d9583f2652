"""A line while it is being decided, and the register of the rule that decides each command."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from itertools import groupby
from typing import Any, TypeVar

from referee.battle import events as ev
from referee.battle.apply import apply
from referee.battle.dice import Dice, Roller
from referee.battle.pending import Pending
from referee.battle.state import Battle
from referee.errors import Breach, Notice, RuleError, TooLate, Value
from referee.rules.board import Terrain
from referee.rules.hexes import Facing, Hex
from referee.rules.ruleset import Rules
from referee.rules.unit import Mark, Unit

AnyCommand = TypeVar("AnyCommand")
Rule = Callable[["Draft", AnyCommand], None]

RULE_FOR: dict[type, Rule[Any]] = {}


def decides(command: type[AnyCommand]) -> Callable[[Rule[AnyCommand]], Rule[AnyCommand]]:
    """Mark a function as the rule for a kind of command."""

    def register(rule: Rule[AnyCommand]) -> Rule[AnyCommand]:
        RULE_FOR[command] = rule
        return rule

    return register


class Draft:
    """Events take effect on a copy of the battle as they are decided. A refusal throws the draft away."""

    def __init__(self, battle: Battle, number: int, ruling: bool = False, roll_dice: Roller = Dice) -> None:
        self.before = battle
        self.battle = battle.copy()
        self.number = number
        self.ruling = ruling
        self.roll_dice = roll_dice
        self.events: list[ev.Event] = []

    @property
    def rules(self) -> Rules:
        return self.battle.rules

    def __getitem__(self, tag: str) -> Unit:
        return self.battle.unit(tag)

    def emit(self, event: ev.Event) -> None:
        apply(self.battle, event)
        self.events.append(event)

    def notice(self, code: str, /, **values: Value) -> None:
        self.emit(ev.Noticed(Notice(code, values)))

    def breach(self, code: str, /, *remarks: Notice, **values: Value) -> None:
        """Raises Breach, unless the line is a ruling: then it is only recorded, without the remarks."""
        if not self.ruling:
            raise Breach(code, **values).remarking(*remarks)
        self.emit(ev.Noticed(Notice(code, values), ruling=True))

    def too_late(self, code: str, /, **values: Value) -> None:
        """As `breach`, for a line whose moment has passed: it raises TooLate."""
        if not self.ruling:
            raise TooLate(code, **values)
        self.breach(code, **values)

    def require(self, allowed: bool, word: str) -> None:
        """Raises RuleError for a word of the notation that means nothing under this battle's rules."""
        if not allowed:
            raise RuleError("not_in_rules", word=word)

    def change(self, tag: str, flag: ev.Flag, value: bool | int | None) -> None:
        if getattr(self[tag], flag) != value:
            self.emit(ev.Changed(tag, flag, value))

    def mark(
        self, tag: str, name: str, value: int = 1, place: str = "", until: int | None = None, by: str = ""
    ) -> None:
        """Note something on a 'Mech's sheet: see `Mark`."""
        if (mark := Mark(name, value, place, until, by)) not in self[tag].marks:
            self.emit(ev.Marked(tag, mark))

    def unmark(self, tag: str, name: str, place: str | None = None) -> None:
        """Rub out the marks of this name: in one place, or else in all."""
        for mark in self[tag].marks:
            if mark.name == name and place in (None, mark.place):
                self.emit(ev.Marked(tag, mark, present=False))

    def place(
        self, tag: str, place: Hex | None, facing: Facing | None, terrain: Terrain | None = None
    ) -> None:
        """Terrain is remembered until the 'Mech leaves the hex. Giving an unknown position is not leaving."""
        unit = self[tag]
        terrain = terrain or (unit.terrain if unit.hex in (None, place) else None)
        if (place, facing, terrain) != (unit.hex, unit.facing, unit.terrain):
            self.emit(ev.Placed(tag, place, facing, terrain))

    def owe(self, pending: Iterable[Pending], at: int = 0) -> None:
        """Add to what is pending, by default ahead of the rest."""
        if numbered := self._numbered(pending):
            self.emit(ev.Owed(numbered, at))

    def owe_last(self, pending: Iterable[Pending]) -> None:
        self.owe(pending, len(self.battle.pending))

    def defer(self, pending: Iterable[Pending]) -> None:
        """Keep rolls back until `release`."""
        if numbered := self._numbered(pending):
            self.emit(ev.Deferred(numbered))

    def release(self) -> None:
        """Owe the deferred rolls."""
        if self.battle.deferred:
            self.emit(ev.Released())
            self.group_by_attacker()

    def group_by_attacker(self) -> None:
        """Rolls go attacker by attacker, even if one came back to add a target."""
        runs = [tag for tag, _ in groupby(roll.unit for roll in self.battle.pending if roll.weapon)]
        if len(runs) > len(set(runs)):
            for tag in reversed(dict.fromkeys(roll.unit for roll in self.battle.pending)):
                self.emit(ev.Promoted(tag))

    def _numbered(self, pending: Iterable[Pending]) -> tuple[Pending, ...]:
        """Each with the turn and the count that make its id its own."""
        counts: dict[tuple[str, ...], int] = {}
        numbered = []
        for roll in pending:
            nth = counts.get(roll.group, self.battle.roll_counts.get(roll.group, 0))
            counts[roll.group] = nth + 1
            numbered.append(replace(roll, turn=self.battle.turn, nth=nth))
        return tuple(numbered)
