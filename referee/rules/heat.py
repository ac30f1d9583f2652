"""Heat: the one calculation behind both the forecast and the heat phase."""

from dataclasses import dataclass

from referee.rules.board import Ground
from referee.rules.equipment.traits import active_traits
from referee.rules.explosions import worst_bin
from referee.rules.geometry import submerged
from referee.rules.mech import Mech
from referee.rules.ruleset import Rules
from referee.rules.tables import Thresholds, look_up
from referee.rules.unit import Unit

MAX_OUTSIDE_HEAT = 15
MAX_WATER_COOLING = 6
RESTARTS_BELOW = 14


@dataclass(frozen=True)
class HeatEffects:
    """What a level of heat does. A roll of 0 is not called for; one of 13 cannot be made."""

    heat: int
    mp: int
    to_hit: int
    shutdown: int
    explosion: int


def heat_parts(rules: Rules, unit: Unit, ground: Ground, more_weapons: int = 0) -> dict[str, int]:
    """What the turn adds to the 'Mech's heat, and takes from it. `more_weapons` is heat not yet declared."""
    mech, traits = unit.mech, active_traits(unit, rules)
    engine_leaks = not unit.shutdown and all(trait.engine_hits_heat for trait in traits)
    parts = {
        "movement": movement_heat(rules, unit),
        "weapons": unit.weapon_heat + more_weapons,
        "engine": 5 * min(2, len(mech.broken("engine"))) if engine_leaks else 0,
        "outside": min(unit.outside_heat, MAX_OUTSIDE_HEAT),
        "sinks": -cooling(mech),
        "water": -_water_cooling(unit, ground),
    }
    for trait in traits:
        parts |= trait.heat_parts(unit, rules)
    return {name: value for name, value in parts.items() if value}


def movement_heat(rules: Rules, unit: Unit) -> int:
    """The heat of this turn's move, and of its tries to stand up."""
    move, edition = unit.moved, rules.edition
    heat = edition.movement_heat[move.mode]
    if move.mode == "jump":
        heat = max(heat, move.mp)
    heat += move.tries * edition.rising_heat
    for trait in active_traits(unit, rules):
        if trait.movement_heat:
            heat = trait.movement_heat(unit, rules, heat)
    return heat


def heat_after(rules: Rules, unit: Unit, ground: Ground, more_weapons: int = 0) -> int:
    """The heat on which the 'Mech will end the turn."""
    return max(0, unit.heat + sum(heat_parts(rules, unit, ground, more_weapons).values()))


def heat_effects(rules: Rules, mech: Mech, heat: int) -> HeatEffects:
    edition = rules.edition
    return HeatEffects(
        heat,
        mp=look_up(edition.heat_movement, heat),
        to_hit=look_up(edition.heat_fire, heat),
        shutdown=look_up(edition.heat_shutdown, heat),
        explosion=0 if worst_bin(mech, rules) is None else look_up(edition.heat_explosion, heat),
    )


def life_support_wounds(rules: Rules, unit: Unit) -> Thresholds:
    """By heat, the wounds that the pilot takes in a turn if life support is hit."""
    own = (trait.life_support_wounds for trait in active_traits(unit, rules))
    return next(filter(None, own), rules.edition.heat_life_support)


def working_sinks(mech: Mech) -> int:
    return max(0, mech.design.heat_sinks - len({slot.item for slot in mech.broken("heat_sink")}))


def cooling(mech: Mech) -> int:
    """The heat that its sinks take away each turn, out of water."""
    return working_sinks(mech) * _per_sink(mech)


def _per_sink(mech: Mech) -> int:
    return 2 if mech.design.double_sinks else 1


def _water_cooling(unit: Unit, ground: Ground) -> int:
    mech = unit.mech
    if not ground.depth:
        return 0
    if submerged(unit, ground):
        return min(cooling(mech), MAX_WATER_COOLING)
    wet = {
        slot.item for leg in unit.layout.legs for slot in mech.design.slots[leg] if slot.part == "heat_sink"
    }
    wet -= {slot.item for slot in mech.broken("heat_sink")}
    return min(len(wet) * _per_sink(mech), MAX_WATER_COOLING)
