"""Heat: the one calculation behind both the forecast and the heat phase."""

from dataclasses import replace

from referee.frozen import frozen
from referee.rules.board import Ground
from referee.rules.equipment.traits import active_traits, working_traits
from referee.rules.equipment.traits.trait import Sink
from referee.rules.explosions import INFERNO, worst_bin
from referee.rules.geometry import submerged
from referee.rules.mech import Mech
from referee.rules.mobility import gliding_mp
from referee.rules.ruleset import Rules
from referee.rules.tables import Thresholds, look_up
from referee.rules.unit import Unit

MAX_OUTSIDE_HEAT = 15
MAX_WATER_COOLING = 6
RESTARTS_BELOW = 14


@frozen
class HeatEffects:
    """What a level of heat does. A roll of 0 is not called for; one of 13 cannot be made."""

    heat: int
    mp: int
    to_hit: int
    shutdown: int
    explosion: int
    inferno: int = 0


def heat_parts(rules: Rules, unit: Unit, ground: Ground, more_weapons: int = 0) -> dict[str, int]:
    """What the turn adds to the 'Mech's heat, and takes from it. `more_weapons` is heat not yet declared."""
    mech, traits = unit.mech, active_traits(unit, rules)
    engine_leaks = not unit.shutdown and all(trait.engine_hits_heat for trait in traits)
    parts = {
        "movement": movement_heat(rules, unit),
        "weapons": unit.weapon_heat + more_weapons,
        "engine": 5 * min(2, len(mech.broken("engine"))) if engine_leaks else 0,
        "outside": min(unit.outside_heat, MAX_OUTSIDE_HEAT),
        "sinks": -cooling(mech, rules),
        "water": -_water_cooling(rules, unit, ground),
    }
    if traits and more_weapons:
        unit = replace(unit, weapon_heat=parts["weapons"])
    for trait in traits:
        parts |= trait.heat_parts(unit, rules)
        if trait.flushes_sinks:
            parts[trait.name] = -working_sinks(mech, rules)
    return {name: value for name, value in parts.items() if value}


def movement_heat(rules: Rules, unit: Unit) -> int:
    """The heat of this turn's move, and of its tries to stand up."""
    move, edition, traits = unit.moved, rules.edition, active_traits(unit, rules)
    heat = edition.movement_heat[move.mode]
    if move.mode == "jump":
        hexes = move.mp - gliding_mp(unit, rules)
        heat = max(heat, next((trait.jump_heat(hexes) for trait in traits if trait.jump_heat), hexes))
    heat += move.tries * edition.rising_heat
    for trait in traits:
        if trait.movement_heat:
            heat = trait.movement_heat(unit, rules, heat)
    return heat


def heat_after(rules: Rules, unit: Unit, ground: Ground, more_weapons: int = 0) -> int:
    """The heat on which the 'Mech will end the turn."""
    return max(0, unit.heat + sum(heat_parts(rules, unit, ground, more_weapons).values()))


def heat_effects(rules: Rules, mech: Mech, heat: int) -> HeatEffects:
    edition = rules.edition
    explosion = 0 if worst_bin(mech, rules) is None else look_up(explosion_rolls(mech, rules), heat)
    return HeatEffects(
        heat,
        mp=look_up(edition.heat_movement, heat),
        to_hit=look_up(edition.heat_fire, heat),
        shutdown=look_up(edition.heat_shutdown, heat),
        explosion=explosion,
        inferno=0 if worst_bin(mech, rules, INFERNO) is None else look_up(edition.heat_inferno, heat),
    )


def life_support_wounds(rules: Rules, unit: Unit) -> Thresholds:
    """By heat, the wounds that the pilot takes in a turn if life support is hit."""
    own = (trait.life_support_wounds for trait in active_traits(unit, rules))
    return next(filter(None, own), rules.edition.heat_life_support)


def explosion_rolls(mech: Mech, rules: Rules) -> Thresholds:
    """By heat, the roll that keeps its ammunition from exploding."""
    modifier = sum(trait.heat_explosion_modifier for trait in working_traits(mech, rules))
    return tuple((heat, need + modifier) for heat, need in rules.edition.heat_explosion)


def working_sinks(mech: Mech, rules: Rules) -> int:
    lost = len({slot.item for slot in mech.broken("heat_sink")})
    return max(0, mech.design.heat_sinks - lost - sum(not sink.works for sink in _special_sinks(mech, rules)))


def cooling(mech: Mech, rules: Rules) -> int:
    """The heat that its sinks take away each turn, out of water."""
    special = [sink.sheds for sink in _special_sinks(mech, rules) if sink.works]
    return max(0, working_sinks(mech, rules) - len(special)) * _per_sink(mech) + sum(special)


def _special_sinks(mech: Mech, rules: Rules) -> list[Sink]:
    return [sink for trait in working_traits(mech, rules) for sink in trait.sinks(mech, rules)]


def _per_sink(mech: Mech) -> int:
    return 2 if mech.design.double_sinks else 1


def _water_cooling(rules: Rules, unit: Unit, ground: Ground) -> int:
    mech, legs = unit.mech, unit.layout.legs
    if not ground.depth or not all(trait.cools_in_water for trait in working_traits(mech, rules)):
        return 0
    if submerged(unit, ground):
        return min(cooling(mech, rules), MAX_WATER_COOLING)
    wet = {slot.item for leg in legs for slot in mech.design.slots[leg] if slot.part == "heat_sink"}
    wet -= {slot.item for slot in mech.broken("heat_sink")}
    special = sum(sink.sheds for sink in _special_sinks(mech, rules) if sink.works and sink.location in legs)
    return min(len(wet) * _per_sink(mech) + special, MAX_WATER_COOLING)
