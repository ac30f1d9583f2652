"""Engines that burn fuel, and its tanks."""

from referee.rules.equipment.traits.structure import INDUSTRIAL
from referee.rules.equipment.traits.trait import Trait
from referee.rules.ruleset import Rules
from referee.rules.unit import Unit

STALLED = "stalled"  # The mark. Its value is the turn in which the engine stalled.
EXPLOSION_ROLLS = (10, 7, 4)  # What explodes the engine at its first, second and third hit.


def _movement_heat(unit: Unit, rules: Rules, heat: int) -> int:
    """An IndustrialMech makes none on foot."""
    return 0 if unit.moved.mode != "jump" and INDUSTRIAL.is_active(unit, rules) else heat


FUELED = Trait("fueled", outlasts_damage=True, movement_heat=_movement_heat, engine_hits_heat=False)
STALLS = Trait("stalls", outlasts_damage=True, stays_shut_down=lambda unit: bool(unit.marked(STALLED)))
FUEL_TANK = Trait("fuel_tank", explosion=20)
