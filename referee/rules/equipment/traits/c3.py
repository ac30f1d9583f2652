"""The kinds of C3 computer. `rules.electronics.c3` has the networks that they form."""

from referee.rules.equipment.traits.trait import Trait

SLAVE = Trait("c3_slave")
MASTER = Trait("c3_master")  # A weapon's trait, as a master is also a TAG.
BOOSTED = Trait("c3_boosted")  # Beside one of those two.
EMERGENCY_MASTER = Trait("c3_emergency")  # Beside `SLAVE`.
C3I = Trait("c3i")
