"""The kinds of structure that change a hit, and CASE II."""

from referee.rules.equipment.traits.trait import Trait
from referee.rules.materials import Material

REINFORCED = Trait(
    "reinforced",
    rolled_again=True,
    outlasts_damage=True,
    structure=Material("reinforced", tough=True, check_modifier=-1),
)
COMPOSITE = Trait(
    "composite",
    rolled_again=True,
    outlasts_damage=True,
    structure=Material("composite", brittle=lambda _types: True),
)
INDUSTRIAL = Trait(
    "industrial",
    rolled_again=True,
    outlasts_damage=True,
    structure=Material("industrial", check_modifier=2, criticals=((8, 1), (10, 2), (12, 3), (14, 4))),
    sensor_modifiers=(),
)
CASE_II = Trait("case_ii", outlasts_damage=True, vents_explosions=True)
