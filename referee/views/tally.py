"""A battle in numbers: damage, kills, shots, dice and armor."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from referee.battle import events as ev
from referee.battle.pending import InitiativeRoll, ToHitRoll
from referee.battle.state import Battle
from referee.history.history import History
from referee.rules.mech import layers_of
from referee.rules.tables import chance, chance_of_total


class Score(NamedTuple):
    """Damage is in points marked: what a destroyed 'Mech had no room for is not counted."""

    dealt: int
    taken: int
    kills: tuple[str, ...]  # Their tags.
    attacks: int
    hits: int
    expected: float  # The hits that fair dice would give.


def scores(history: History) -> dict[str, Score]:
    """By tag."""
    units = history.battle.units
    dealt: Counter[str] = Counter()
    taken: Counter[str] = Counter()
    hits: Counter[str] = Counter()
    chances: dict[str, list[float]] = {tag: [] for tag in units}
    for event in (event for line in history.lines for event in line.events):
        if isinstance(event, ev.Damaged):
            taken[event.tag] += event.points
            dealt[event.by] += event.points
        elif isinstance(event, ev.TokenHit):
            taken[event.tag] += sum(event.groups)
            dealt[event.by] += sum(event.groups)
        elif isinstance(event, ev.Rolled) and isinstance(event.roll, ToHitRoll):
            chances[event.roll.unit].append(chance(event.roll.need))
            if event.result == ev.SUCCESS:
                hits[event.roll.unit] += 1
    found = {}
    for tag, unit in units.items():
        kills = tuple(
            other.tag for other in units.values() if other.destroyed_by == tag and other.side != unit.side
        )
        found[tag] = Score(
            dealt[tag], taken[tag], kills, len(chances[tag]), hits[tag], sum(chances[tag], 0.0)
        )
    return found


def total_score(parts: Sequence[Score]) -> Score:
    return Score(
        dealt=sum(score.dealt for score in parts),
        taken=sum(score.taken for score in parts),
        kills=tuple(tag for score in parts for tag in score.kills),
        attacks=sum(score.attacks for score in parts),
        hits=sum(score.hits for score in parts),
        expected=sum((score.expected for score in parts), 0.0),
    )


def dice_totals(history: History) -> dict[str, Counter[int]]:
    """How often each side rolled each total on 2D6. Results that came with no dice are left out."""
    battle = history.battle
    totals: dict[str, Counter[int]] = {side: Counter() for side in battle.sides}
    for rolled in (rolled for line in history.lines for rolled in line.rolled):
        roll = rolled.roll
        if roll.dice == 2 and rolled.dice.total is not None:
            side = roll.unit if isinstance(roll, InitiativeRoll) else battle.units[roll.unit].side
            totals[side][rolled.dice.total] += 1
    return totals


def fair_totals(rolls: int) -> dict[int, float]:
    """How often fair dice give each total, in so many rolls of 2D6."""
    return {total: rolls * chance_of_total(total) for total in range(2, 13)}


def turn_ends(history: History) -> list[Battle]:
    """The set-up, then the battle as each turn ended."""
    return list({state.turn: state for state in history.states}.values())


def armor_by_turn(history: History) -> dict[str, list[int]]:
    """For each side. A wreck counts for nothing."""

    def armor(battle: Battle, side: str) -> int:
        mechs = (u.mech for u in battle.units_of(side) if u.status != "destroyed")
        layers = [layer for layer in layers_of(battle.rules) if layer != "structure"]
        return sum(sum(mech.points(layer).values()) for mech in mechs for layer in layers)

    ends = turn_ends(history)
    return {side: [armor(battle, side) for battle in ends] for side in history.battle.sides}
