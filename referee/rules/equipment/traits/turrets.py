"""Head, shoulder and quad turrets. `rules.turrets` works out where they can point."""

from referee.rules.equipment.traits.trait import Trait

# A critical hit only locks a turret: its weapons still fire.
HEAD_TURRET = Trait("head_turret", outlasts_damage=True)
SHOULDER_TURRET = Trait("shoulder_turret", outlasts_damage=True)
QUAD_TURRET = Trait("quad_turret", outlasts_damage=True)
