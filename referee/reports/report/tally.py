"""A battle in numbers: damage, kills, shots, dice and armor."""

from collections import Counter
from dataclasses import dataclass, field

from referee.battle import events as ev
from referee.battle.state import Battle
from referee.history.history import History
from referee.rules.tables import chance


@dataclass
class Score:
    """Damage is in points marked: what was left over from a killing blow is not counted."""

    dealt: int = 0
    taken: int = 0
    kills: list[str] = field(default_factory=list)  # Their tags.
    attacks: int = 0
    hits: int = 0
    expected: float = 0.0

    def __add__(self, other: "Score") -> "Score":
        return Score(**{name: value + getattr(other, name) for name, value in vars(self).items()})


def scores(history: History) -> dict[str, Score]:
    """By tag."""
    units = history.battle.units
    found = {tag: Score() for tag in units}
    for event in (event for line in history.lines for event in line.events):
        if isinstance(event, ev.Damaged):
            found[event.tag].taken += event.points
            if event.by:
                found[event.by].dealt += event.points
        elif isinstance(event, ev.Rolled) and event.roll.kind == "to_hit":
            score = found[event.roll.unit]
            score.attacks += 1
            score.hits += int(event.result)
            score.expected += chance(event.roll.need)
    for unit in units.values():
        if unit.destroyed_by and units[unit.destroyed_by].side != unit.side:
            found[unit.destroyed_by].kills.append(unit.tag)
    return found


def dice_totals(history: History) -> dict[str, Counter[int]]:
    """How often each side rolled each total on 2D6."""
    battle = history.battle
    totals: dict[str, Counter[int]] = {side: Counter() for side in battle.sides}
    for rolled in (rolled for line in history.lines for rolled in line.rolled):
        step = rolled.roll
        if step.dice == 2:
            side = step.unit if step.kind == "initiative" else battle.units[step.unit].side
            totals[side][rolled.dice.total] += 1
    return totals


def turn_ends(history: History) -> list[Battle]:
    """The set-up, then the battle as each turn ended."""
    return list({state.turn: state for state in history.states}.values())


def armor_by_turn(history: History) -> dict[str, list[int]]:
    """For each side. A wreck counts for nothing."""

    def armor(battle: Battle, side: str) -> int:
        mechs = (u.mech for u in battle.units.values() if u.side == side and u.status != "destroyed")
        return sum(sum(m.armor.values()) + sum(m.rear.values()) * battle.rules.structure for m in mechs)

    ends = turn_ends(history)
    return {side: [armor(battle, side) for battle in ends] for side in history.battle.sides}
