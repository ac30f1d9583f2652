"""The hexes that a move on foot may reach, so that the board can gray the others.

Deciding a move to every hex is too slow for a page. This only shades: the rules judge what is tapped.
"""

from referee.battle.phases.step_costs import StepCosts
from referee.battle.state import Battle
from referee.rules.board import Ground
from referee.rules.hexes import Facing, Hex, ahead, turned
from referee.rules.mobility import on_four_legs
from referee.rules.routes import DIRECTIONS
from referee.rules.unit import Unit
from referee.views.choices.moves import ModeOption


def within_reach(battle: Battle, unit: Unit, mode: ModeOption, mp: int) -> set[Hex]:
    """For a 'Mech with a hex and a facing. An enemy's hex counts, since it may be charged."""
    assert unit.hex and unit.facing
    rules, shifts = battle.rules, on_four_legs(unit.effective)
    costs = StepCosts(battle, unit, mode.code, running=mode.code == "run", goal=None)
    steps = [
        step
        for step in DIRECTIONS
        if (mode.may_go_backward or "B" not in step) and (shifts or "S" not in step)
    ]
    reached = {unit.hex, ahead(unit.hex, unit.facing)}  # One hex ahead may be entered whatever it costs.
    # Where the 'Mech can stand, by the MP spent to get there.
    stops: dict[int, list[tuple[Hex, Ground, Facing]]] = {
        unit.moved.mp: [(unit.hex, battle.ground(unit), unit.facing)]
    }
    seen = set()
    for spent in range(mp + 1):
        for place, here, facing in stops.get(spent, ()):
            reached.add(place)
            ended = place != unit.hex and costs.ends_move(place, here)
            if spent == mp or ended or (place, here.floor, facing) in seen:
                continue
            seen.add((place, here.floor, facing))
            turns = stops.setdefault(spent + rules.edition.turning_mp, [])
            turns += [(place, here, turned(facing, side)) for side in (-1, 1)]
            for step in steps:
                way = turned(facing, DIRECTIONS[step])
                onto = ahead(place, way)
                if entry := costs.cost(here, onto, way, "B" in step):
                    cost, there = entry
                    cost += rules.edition.shifting_mp * ("S" in step)
                    stops.setdefault(spent + cost, []).append((onto, there, facing))
    return reached
