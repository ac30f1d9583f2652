"""A Gauss rifle explodes when it is hit."""

from referee.rules.equipment.traits.trait import Trait

GAUSS = Trait("gauss", equipment_only=False, explosion=20)
