"""Equipment for the water: torpedoes, HarJel and sealing."""

from referee.rules.equipment.traits.trait import Trait

TORPEDO = Trait("torpedo", under_water_only=True)
HARJEL = Trait("harjel", seals_location=True)
HARJEL_II = Trait("harjel_ii", breach_bonus=2)
HARJEL_III = Trait("harjel_iii", breach_bonus=2)
SEALING = Trait("sealing", outlasts_damage=True)
