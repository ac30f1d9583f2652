"""Finding the id of an item that was stored by its name alone. Nothing is guessed."""

from dataclasses import replace

from referee.rules.design import Weapon
from referee.rules.equipment.table import items_named


def equipment_id(name: str) -> str:
    """The id of the one item of this name; "" if the table has none, or several."""
    items = items_named(name)
    return (items[0].id or name) if len(items) == 1 else ""


def weapon_id(weapon: Weapon, unrefereed: bool) -> str:
    """The id of the one weapon with this name and these figures; "" if the table has none, or several.

    A weapon that was listed as `unrefereed` may have gained modes or traits since.
    """
    found = [item.weapon for item in items_named(weapon.name) if item.weapon]
    if unrefereed:
        found = [replace(listed, modes=weapon.modes, traits=weapon.traits) for listed in found]
    same = [listed for listed in found if replace(listed, ammo=weapon.ammo, id=weapon.id) == weapon]
    return same[0].id if len(same) == 1 else ""
