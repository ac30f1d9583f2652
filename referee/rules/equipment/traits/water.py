"""Equipment for the water: torpedoes, HarJel and sealing."""

from referee.rules.equipment.traits.trait import Trait

TORPEDO = Trait("torpedo", under_water_only=True)
HARJEL = Trait("harjel")
HARJEL_II = Trait("harjel_ii")
HARJEL_III = Trait("harjel_iii")
SEALING = Trait("sealing", outlasts_damage=True)
