"""Spikes: they blunt a physical hit, hurt whoever strikes them, and add to a charge."""

from referee.rules.equipment.traits.trait import Striking, Trait
from referee.rules.locations import Location
from referee.rules.ruleset import Rules
from referee.rules.unit import Unit

BROKEN = "spikes_broken"  # The mark of a location whose spikes have been knocked off.
_CHARGE_BONUS = 2


def spiked_locations(unit: Unit, rules: Rules) -> list[Location]:
    """Those whose spikes are neither hit nor broken."""
    items = (unit.design.equipment[number] for number in SPIKES.working(unit.effective, rules))
    return [place for item in items for place in item.locations if not unit.marked(BROKEN, place)]


def _with_spikes(striking: Striking, points: int) -> int:
    if striking.kind != "charge":
        return points
    torsos = set(spiked_locations(striking.attacker, striking.rules)) & set(striking.attacker.layout.torsos)
    return points + _CHARGE_BONUS * len(torsos)


SPIKES = Trait("spikes", physical_damage=_with_spikes)
