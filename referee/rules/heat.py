"""Heat: the one calculation behind both the forecast and the heat phase."""

from dataclasses import dataclass

from referee.rules import tables
from referee.rules.board import Ground
from referee.rules.design import LEGS
from referee.rules.geometry import submerged
from referee.rules.mech import Mech
from referee.rules.unit import Unit

MAX_OUTSIDE_HEAT = 15
MAX_WATER_COOLING = 6
RESTARTS_BELOW = 14


@dataclass(frozen=True)
class HeatCost:
    """What a level of heat does. A roll of 0 is not called for; one of 13 cannot be made."""

    heat: int
    mp: int
    to_hit: int
    shutdown: int
    explosion: int


def heat_parts(unit: Unit, ground: Ground, more_weapons: int = 0) -> dict[str, int]:
    """What the turn adds to the 'Mech's heat, and takes from it."""
    move, mech = unit.moved, unit.mech
    moving = {"stand": 0, "walk": 1, "run": 2, "jump": max(3, move.mp)}[move.mode]
    parts = {
        "movement": moving + move.tries,
        "weapons": unit.weapon_heat + more_weapons,
        "engine": 0 if unit.shutdown else 5 * min(2, len(mech.broken("engine"))),
        "outside": min(unit.outside_heat, MAX_OUTSIDE_HEAT),
        "sinks": -cooling(mech),
        "water": -_water_cooling(unit, ground),
    }
    return {name: value for name, value in parts.items() if value}


def heat_after(unit: Unit, ground: Ground, more_weapons: int = 0) -> int:
    return max(0, unit.heat + sum(heat_parts(unit, ground, more_weapons).values()))


def heat_cost(mech: Mech, heat: int) -> HeatCost:
    explosive = worst_bin(mech) is not None
    return HeatCost(
        heat,
        mp=tables.look_up(tables.HEAT_MOVEMENT, heat),
        to_hit=tables.look_up(tables.HEAT_FIRE, heat),
        shutdown=tables.look_up(tables.HEAT_SHUTDOWN, heat),
        explosion=tables.look_up(tables.HEAT_EXPLOSION, heat) if explosive else 0,
    )


def working_sinks(mech: Mech) -> int:
    return max(0, mech.design.heat_sinks - len({slot.item for slot in mech.broken("heat_sink")}))


def cooling(mech: Mech) -> int:
    return working_sinks(mech) * (1 + mech.design.double_sinks)


def worst_bin(mech: Mech) -> int | None:
    """The bin that heat would set off: most damage per shot, then most shots."""
    bins = mech.design.bins
    live = [n for n, bin in enumerate(bins) if bin.damage and mech.shots[n] and not mech.bin_lost(n)]
    return max(live, key=lambda n: (bins[n].damage, mech.shots[n]), default=None)


def _water_cooling(unit: Unit, ground: Ground) -> int:
    mech = unit.mech
    if not ground.depth:
        return 0
    if submerged(unit, ground):
        return min(cooling(mech), MAX_WATER_COOLING)
    wet = {slot.item for leg in LEGS for slot in mech.design.slots[leg] if slot.part == "heat_sink"}
    wet -= {slot.item for slot in mech.broken("heat_sink")}
    return min(len(wet) * (1 + mech.design.double_sinks), MAX_WATER_COOLING)
