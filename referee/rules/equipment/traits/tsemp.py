"""TSEMP weapons, whose pulse does no damage but hampers a 'Mech or shuts it down."""

from referee.rules.equipment.traits.trait import Firing, Trait

_MODIFIER = 2  # For interference.
# Marks.
INTERFERENCE = "interference"
KNOCKED_OUT = "tsemp_shutdown"  # It cannot restart in this turn.
RECHARGING = "tsemp_recharging"  # Its place is the weapon's number.


def _recharging(firing: Firing) -> str | None:
    return "recharging" if firing.attacker.marked(RECHARGING, str(firing.index + 1)) else None


TSEMP = Trait("tsemp")
RECHARGES = Trait("recharges", why_not=_recharging)  # It fires every other turn.
INTERFERED_WITH = Trait(
    INTERFERENCE,
    from_mark=True,
    attack_modifiers=lambda firing: {INTERFERENCE: _MODIFIER},
    piloting_modifiers=lambda unit, rules: {INTERFERENCE: _MODIFIER},
)
SHUT_DOWN = Trait(KNOCKED_OUT, from_mark=True, stays_shut_down=lambda unit: True)
