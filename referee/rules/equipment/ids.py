"""Finding the id of an item that was stored by its name alone. Nothing is guessed."""

from referee.rules.design import FireMode, Weapon
from referee.rules.equipment.table import items_named
from referee.rules.equipment.traits import weapon_traits
from referee.rules.equipment.traits.trait import Trait
from referee.rules.ruleset import STANDARD


def equipment_id(name: str) -> str:
    """The id of the one item of this name; "" if the table has none, or several."""
    items = items_named(name)
    return (items[0].id or name) if len(items) == 1 else ""


def weapon_id(weapon: Weapon, unrefereed: bool) -> str:
    """The id of the one weapon with this name and these figures; "" if the table has none, or several.

    A weapon that was listed as `unrefereed` may have gained modes or traits since.
    """
    same = [
        listed
        for item in items_named(weapon.name)
        if (listed := item.weapon)
        and not listed.equipment_only
        and (listed.name, listed.ordinary_mode) == (weapon.name, weapon.ordinary_mode)
        and (unrefereed or _standard_rules(listed) == _standard_rules(weapon))
    ]
    return same[0].id if len(same) == 1 else ""


def _standard_rules(weapon: Weapon) -> tuple[list[FireMode], list[Trait]]:
    return weapon.modes_under(STANDARD), weapon_traits(weapon, STANDARD)
