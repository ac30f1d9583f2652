"""A decision in the making."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import groupby

from referee.battle import events as ev
from referee.battle.apply import apply
from referee.battle.dice import PendingRoll
from referee.battle.state import Battle
from referee.errors import Breach, Notice, RuleError, Value
from referee.rules.board import Terrain
from referee.rules.hexes import Facing, Hex
from referee.rules.ruleset import Rules
from referee.rules.unit import Unit


class Draft:
    """Events take effect on a copy of the battle as they are decided. A refusal throws the draft away."""

    def __init__(self, battle: Battle, number: int, ruling: bool = False) -> None:
        self.battle = battle.copy()
        self.number = number
        self.ruling = ruling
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

    def breach(self, code: str, /, **values: Value) -> None:
        if not self.ruling:
            raise Breach(code, **values)
        self.emit(ev.Noticed(Notice(code, values), ruling=True))

    def require(self, in_force: bool, word: str) -> None:
        """Refuse a word of the notation that means nothing under this battle's rules."""
        if not in_force:
            raise RuleError("not_in_rules", word=word)

    def change(self, tag: str, flag: ev.Flag, value: bool | int | None) -> None:
        if getattr(self[tag], flag) != value:
            self.emit(ev.Changed(tag, flag, value))

    def place(
        self, tag: str, place: Hex | None, facing: Facing | None, terrain: Terrain | None = None
    ) -> None:
        """Terrain is remembered until the 'Mech leaves the hex. Giving an unknown position is not leaving."""
        unit = self[tag]
        terrain = terrain or (unit.terrain if unit.hex in (None, place) else None)
        if (place, facing, terrain) != (unit.hex, unit.facing, unit.terrain):
            self.emit(ev.Placed(tag, place, facing, terrain))

    def owe(self, steps: Iterable[PendingRoll], at: int | None = 0) -> None:
        """Put steps on the agenda, by default at its head, giving each a purpose of its own."""
        counts: dict[tuple[str, ...], int] = {}
        stamped = []
        for step in steps:
            nth = counts.get(step.family, self.battle.roll_counts.get(step.family, 0))
            counts[step.family] = nth + 1
            stamped.append(replace(step, turn=self.battle.turn, nth=nth))
        if stamped:
            self.emit(ev.Owed(tuple(stamped), at))

    def owe_last(self, steps: Iterable[PendingRoll]) -> None:
        self.owe(steps, len(self.battle.pending))

    def release(self) -> None:
        """Owe the rolls held back."""
        if self.battle.deferred:
            self.emit(ev.Released())
            self.gather()

    def gather(self) -> None:
        """Rolls go attacker by attacker, even if one came back to add a target."""
        runs = [tag for tag, _ in groupby(step.unit for step in self.battle.pending if step.weapon)]
        if len(runs) > len(set(runs)):
            for tag in reversed(dict.fromkeys(step.unit for step in self.battle.pending)):
                self.emit(ev.Promoted(tag))
