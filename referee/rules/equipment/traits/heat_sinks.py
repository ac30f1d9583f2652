"""Laser, compact and prototype heat sinks."""

from referee.rules.equipment.traits.trait import Sink, Trait
from referee.rules.mech import Mech
from referee.rules.ruleset import Rules


def _second_in_each_slot(mech: Mech, rules: Rules) -> list[Sink]:
    design = mech.design
    names = {design.equipment[number].name for number in COMPACT_SINKS.working(mech, rules)}
    return [
        Sink(place, 1, works=(slot not in mech.broken("heat_sink", place)))
        for place, slots in design.slots.items()
        for slot in slots
        if slot.part == "heat_sink" and slot.name in names
    ]


def _prototypes(mech: Mech, rules: Rules) -> list[Sink]:
    return [
        Sink(mech.design.equipment[number].locations[0], 2, mech.item_works(number))
        for number in PROTOTYPE_SINKS.working(mech, rules)
        if mech.design.equipment[number].locations
    ]


LASER_SINKS = Trait("laser_sinks", outlasts_damage=True, cools_in_water=False, heat_explosion_modifier=-1)
COMPACT_SINKS: Trait = Trait("compact_sinks", outlasts_damage=True, sinks=_second_in_each_slot)
PROTOTYPE_SINKS: Trait = Trait("prototype_sinks", outlasts_damage=True, sinks=_prototypes)
