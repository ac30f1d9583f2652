"""Special ammunition. These are traits of fire modes: see `modes.txt`."""

from dataclasses import replace

from referee.rules.equipment.traits.trait import Firing, Trait
from referee.rules.tables import look_up
from referee.rules.unit import Modifiers

_PRECISION = 2
# Added to the critical check that an armor-piercing shell earns, by the gun's damage.
PIERCING_MODIFIERS = ((0, -4), (5, -3), (10, -2), (20, -1))


def _follows_target(firing: Firing) -> Modifiers:
    moved = firing.target.moved
    modifier = look_up(firing.rules.edition.target_movement, moved.hexes) + (moved.mode == "jump")
    return {"precision": -min(_PRECISION, modifier)}


PRECISION = Trait("precision", attack_modifiers=_follows_target)
ARMOR_PIERCING = Trait(
    "armor_piercing",
    ignores_armor=("hardened", "ferro_lamellor"),
    piercing_modifier=lambda damage: look_up(PIERCING_MODIFIERS, damage),
)
FLECHETTE = Trait(
    "flechette", changes_mode=lambda firing: replace(firing.mode, damage=firing.mode.damage // 2)
)
FRAGMENTATION = Trait("fragmentation", changes_mode=lambda firing: replace(firing.mode, damage=0, missiles=0))
