"""Artillery fired directly, artillery cannons, and homing missiles."""

from math import ceil

from referee.rules.equipment.traits.trait import Firing, Trait

_FALLOFF = 10  # The damage lost for each hex from the impact.


def blast_damage(points: int, hexes: int) -> int:
    """What a blast of so many points does at this distance from its impact."""
    return max(0, points - _FALLOFF * hexes)


def _too_close(firing: Firing) -> str | None:
    return "too_close" if firing.within_minimum else None


ARTILLERY = Trait("artillery", why_not=_too_close)
BLAST = Trait(
    "blast", aims_at_hex=True, attack_modifiers=lambda firing: {"artillery": 4}, scatter=lambda margin: margin
)
FROM_ABOVE = Trait("from_above")  # In the hex of impact, it strikes on the punch table.
HOMING = Trait(
    "homing",
    fixed_need=4,
    why_not=lambda firing: None if firing.geometry.electronics.designated else "not_designated",
)
CANNON = Trait(
    "cannon", attack_modifiers=lambda firing: {"target_immobile": 0}, scatter=lambda margin: ceil(margin / 2)
)
