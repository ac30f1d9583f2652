"""A targeting computer helps direct fire, and aims it at a target that can move."""

from referee.rules.equipment.traits.trait import Firing, Trait
from referee.rules.unit import Modifiers


def _guides(firing: Firing) -> bool:
    """Cluster ammunition scatters, but the shells of a burst and a HAG's slugs do not."""
    scatters = firing.mode.missiles > 1 and firing.mode.group == 1
    return "direct" in firing.types and not scatters


def can_aim(firing: Firing) -> bool:
    """Whether the computer can aim this weapon at a target that is not immobile."""
    return _guides(firing) and not firing.mode.missiles and "pulse" not in firing.types


def _modifiers(firing: Firing) -> Modifiers:
    if firing.options.aim and can_aim(firing) and not firing.target.immobile(firing.rules):
        return {"aimed_shot": 3}
    return {"targeting_computer": -1} if _guides(firing) else {}


TARGETING_COMPUTER = Trait("targeting_computer", needs_power=True, attack_modifiers=_modifiers)
