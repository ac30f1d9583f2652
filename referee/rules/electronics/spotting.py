"""Spotting for indirect fire, and designating a target with TAG. Both are marks that last one turn."""

from collections.abc import Mapping

from referee.rules.equipment.traits import active_traits
from referee.rules.ruleset import Rules
from referee.rules.unit import Modifiers, Unit

SPOTTING = "spotting"  # On the spotter. Its place is the target's tag.
DESIGNATED = "designated"  # On the target. Its place is the designator's tag.


def designators(target: Unit) -> list[str]:
    """The tags of the units whose TAG has hit it this turn."""
    return target.marked_places(DESIGNATED)


def is_designated(units: Mapping[str, Unit], target: Unit, side: str) -> bool:
    """Whether a TAG of this side has hit the target this turn."""
    return any(units[tag].side == side for tag in designators(target))


def spotted_by(unit: Unit) -> str:
    """The tag of the target that it spots this turn; "" if there is none."""
    return next(iter(unit.marked_places(SPOTTING)), "")


def spots_freely(rules: Rules, spotter: Unit) -> bool:
    """Whether its equipment lets it both spot and attack with no penalty."""
    return any(trait.spots_freely for trait in active_traits(spotter, rules))


def spotters_own_modifiers(rules: Rules, unit: Unit) -> Modifiers:
    """What spotting adds to the unit's own attacks. Spotting through its TAG leaves no mark on it."""
    return {"is_spotting": 1} if spotted_by(unit) and not spots_freely(rules, unit) else {}


def spotter_modifiers(rules: Rules, spotter: Unit, target: Unit) -> Modifiers:
    """What the spotter adds to the indirect fire."""
    busy = spotter.volleys and spotter.tag not in designators(target) and not spots_freely(rules, spotter)
    return {
        "spotter_moved": rules.edition.attacker_movement[spotter.moved.mode],
        "spotter_attacked": 1 if busy else 0,
    }
