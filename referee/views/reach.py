"""The hexes that a move on foot may reach, so that the board can gray the others.

Deciding a move to every hex is too slow for a page. This only shades: the rules judge what is tapped.
"""

from functools import cache

from referee.battle.state import Battle
from referee.rules.board import Ground
from referee.rules.hexes import Facing, Hex, ahead, turned
from referee.rules.mobility import on_four_legs, step_limits
from referee.rules.routes import DIRECTIONS, entry_cost, ground_entered, ground_fault
from referee.rules.unit import Unit, hex_contents
from referee.views.choices.moves import ModeOption


def within_reach(battle: Battle, unit: Unit, mode: ModeOption, mp: int) -> set[Hex]:
    """For a 'Mech with a hex and a facing. An enemy's hex counts, since it may be charged."""
    assert unit.hex and unit.facing
    rules, limits = battle.rules, step_limits(unit.effective, battle.rules)
    enemies, shifts = {enemy.hex for enemy in battle.enemies(unit)}, on_four_legs(unit.effective)
    steps = [
        step
        for step in DIRECTIONS
        if (mode.may_go_backward or "B" not in step) and (shifts or "S" not in step)
    ]
    contents = cache(lambda place: hex_contents(battle.board, rules, place))
    reached = {unit.hex, ahead(unit.hex, unit.facing)}  # One hex ahead may be entered whatever it costs.
    # Where the 'Mech can stand, by the MP spent to get there.
    stops: dict[int, list[tuple[Hex, Ground, Facing]]] = {
        unit.moved.mp: [(unit.hex, battle.ground(unit), unit.facing)]
    }
    seen = set()
    for spent in range(mp + 1):
        for place, here, facing in stops.get(spent, ()):
            reached.add(place)
            if spent == mp or place in enemies or (place, here.floor, facing) in seen:
                continue
            seen.add((place, here.floor, facing))
            turns = stops.setdefault(spent + rules.edition.turning_mp, [])
            turns += [(place, here, turned(facing, side)) for side in (-1, 1)]
            for step in steps:
                way = turned(facing, DIRECTIONS[step])
                onto = ahead(place, way)
                there = ground_entered(here, contents(onto), way) if battle.board.contains(onto) else None
                if there and not ground_fault(limits, here, there, "B" in step, mode.code == "run", way):
                    cost = entry_cost(rules, here, there, way) + rules.edition.shifting_mp * ("S" in step)
                    stops.setdefault(spent + cost, []).append((onto, there, facing))
    return reached
