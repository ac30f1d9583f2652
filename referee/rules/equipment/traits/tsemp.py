"""TSEMP weapons, whose pulse does no damage but hampers a 'Mech or shuts it down."""

from referee.rules.equipment.traits.trait import Firing, Trait
from referee.rules.ruleset import Rules
from referee.rules.unit import Modifiers, Unit

# Marks.
INTERFERENCE = "interference"
KNOCKED_OUT = "tsemp_shutdown"  # It cannot restart in this turn.
RECHARGING = "tsemp_recharging"  # Its place is the weapon's number.


def interference_modifiers(unit: Unit, rules: Rules) -> Modifiers:
    """What a pulse adds to the 'Mech's weapon attacks and piloting rolls."""
    return {INTERFERENCE: 2} if rules.equipment and unit.marks and unit.marked(INTERFERENCE) else {}


def _recharging(firing: Firing) -> str | None:
    return "recharging" if firing.attacker.marked(RECHARGING, str(firing.index + 1)) else None


TSEMP = Trait("tsemp")
RECHARGES = Trait("recharges", why_not=_recharging)  # It fires every other turn.
