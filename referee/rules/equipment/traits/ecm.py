"""ECM suites. `rules.electronics.ecm` works out what their bubbles cover."""

from referee.rules.equipment.traits.trait import Switch, Trait
from referee.rules.ruleset import Rules
from referee.rules.unit import Unit

_SWITCH = Switch("ecm", settings=("on", "off"))
_NOVA_HEAT = 2

ECM = Trait("ecm", needs_power=True, switch=_SWITCH)
ANGEL = Trait("angel_ecm", needs_power=True, switch=_SWITCH)
WATCHDOG = Trait("watchdog", needs_power=True, switch=_SWITCH)
ELECTRONIC_WARFARE = Trait("electronic_warfare", needs_power=True, switch=_SWITCH)
NOVA = Trait("nova", needs_power=True, switch=_SWITCH, heat_parts=lambda unit, rules: {"nova": _NOVA_HEAT})

_RADIUS = ((ECM, 6), (ANGEL, 6), (WATCHDOG, 3), (ELECTRONIC_WARFARE, 3), (NOVA, 3))


def suites(unit: Unit, rules: Rules) -> dict[str, int]:
    """By its trait's name, the radius of each kind of suite that the 'Mech has working and switched on."""
    return {trait.name: radius for trait, radius in _RADIUS if trait.is_active(unit, rules)}


def serves_stealth(unit: Unit, rules: Rules) -> bool:
    """Whether it has the ECM that stealth armor and a void signature system need."""
    return any(name != ELECTRONIC_WARFARE.name for name in suites(unit, rules))
