"""The hooks through which an item with a rule of its own takes part in play."""

from collections.abc import Callable
from dataclasses import dataclass

from referee.rules.design import Mount
from referee.rules.geometry import AttackGeometry
from referee.rules.unit import Modifiers

ModifierHook = Callable[[Mount, AttackGeometry], Modifiers]  # Given the attacker's weapon.


def _no_modifiers(_mount: Mount, _geometry: AttackGeometry) -> Modifiers:
    return {}


@dataclass(frozen=True)
class Trait:
    """A weapon's traits count when it is fired; other equipment's, as long as the item is intact."""

    name: str  # As the equipment table spells it. Designs store it, so it never changes.
    attack_modifiers: ModifierHook = _no_modifiers  # To the target numbers of its own 'Mech's shots.
    defense_modifiers: ModifierHook = _no_modifiers  # To those of shots at its 'Mech.
    spends_on_hit: bool = False  # A miss costs neither heat nor ammunition.
    all_missiles_hit: bool = False  # There is no cluster roll.
    explosion: int = 0  # The damage that the first critical hit on it sets off.
