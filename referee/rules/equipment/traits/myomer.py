"""Triple-strength myomer: speed and strength when hot. The industrial kind is always strong, but clumsy."""

from referee.rules.equipment.traits.trait import Trait
from referee.rules.ruleset import Rules
from referee.rules.unit import Modifiers, Unit

_ACTIVE_FROM = 9  # The heat on which the turn began.


def _is_hot(unit: Unit) -> bool:
    return unit.heat >= _ACTIVE_FROM


def _speed(unit: Unit, rules: Rules) -> Modifiers:
    legs = unit.layout.legs
    limping = 2 * sum(map(unit.effective.out_of_use, legs)) >= len(legs)
    return {"walk": 2} if _is_hot(unit) and not limping else {}


TSM = Trait("tsm", rolled_again=True, outlasts_damage=True, doubles_strength=_is_hot, mp_changes=_speed)
INDUSTRIAL_TSM = Trait(
    "industrial_tsm",
    rolled_again=True,
    outlasts_damage=True,
    doubles_strength=lambda unit: True,
    physical_modifiers=lambda striking: {"industrial_tsm": 2},
    piloting_modifiers=lambda unit, rules: {"industrial_tsm": 1},
)
