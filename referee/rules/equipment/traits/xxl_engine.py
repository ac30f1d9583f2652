"""An XXL engine runs hot."""

from referee.rules.equipment.traits.trait import Trait
from referee.rules.ruleset import Rules
from referee.rules.unit import Unit

_MORE_HEAT = {"stand": 2, "walk": 3, "tracks": 3, "run": 4}


def _movement_heat(unit: Unit, rules: Rules, heat: int) -> int:
    if unit.shutdown and unit.moved.mode == "stand":
        return heat
    return 2 * heat if unit.moved.mode == "jump" else heat + _MORE_HEAT.get(unit.moved.mode, 0)


XXL_ENGINE = Trait("xxl_engine", movement_heat=_movement_heat)
