"""MASC and the supercharger: more running MP, for a roll that gets harder with each turn of use."""

from referee.rules.equipment.traits.trait import Trait
from referee.rules.ruleset import Rules
from referee.rules.unit import Unit

MASC = Trait("masc")
SUPERCHARGER = Trait("supercharger")
BOOSTERS = {trait.name: trait for trait in (MASC, SUPERCHARGER)}  # The names are options of `move`.


def usable_boosters(unit: Unit, rules: Rules) -> list[str]:
    """The names of those that work, and have not failed in this battle."""
    return [
        name
        for name, trait in BOOSTERS.items()
        if trait.working(unit.effective, rules) and not unit.marked(f"{name}_failed")
    ]


def engaged_boosters(unit: Unit, rules: Rules) -> list[str]:
    """Those that it is using this turn."""
    if not unit.marks:
        return []
    return [name for name in usable_boosters(unit, rules) if unit.marked(f"{name}_engaged")]
