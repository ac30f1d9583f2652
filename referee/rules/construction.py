"""What each location of a 'Mech is made of, and what that does to its critical checks."""

from referee.rules.design import Design
from referee.rules.equipment.traits import TRAITS
from referee.rules.equipment.traits.trait import Trait
from referee.rules.locations import Location
from referee.rules.materials import STANDARD_MATERIAL, Material
from referee.rules.mech import Layer, Mech
from referee.rules.ruleset import Rules
from referee.rules.unit import Modifiers


def traits_at(design: Design, location: Location, rules: Rules) -> list[Trait]:
    """The traits of what is in this location or is part of the whole 'Mech, whether or not it works."""
    if not rules.equipment:
        return []
    fitted = (item for item in design.equipment if location in item.locations or not item.locations)
    return [TRAITS[name] for item in fitted for name in item.traits]


def material_of(design: Design, layer: Layer, location: Location, rules: Rules) -> Material:
    kinds = (t.structure if layer == "structure" else t.armor for t in traits_at(design, location, rules))
    return next(filter(None, kinds), STANDARD_MATERIAL)


def check_modifiers(mech: Mech, location: Location, rules: Rules, face: Layer = "armor") -> Modifiers:
    """What the location's armor, on this face, and its structure add to a critical check there."""
    layers: list[Layer] = [face, "structure"] if mech.points(face)[location] else ["structure"]
    materials = (material_of(mech.design, layer, location, rules) for layer in layers)
    return {material.name: material.check_modifier for material in materials if material.check_modifier}
