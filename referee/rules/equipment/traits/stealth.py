"""Stealth armor: harder to hit from afar, for heat."""

from referee.rules.equipment.traits.trait import Firing, Switch, Trait
from referee.rules.unit import Modifiers

_BY_BRACKET = {"short": 0, "medium": 1, "long": 2}
_HEAT = 10


def _harder_to_hit(firing: Firing) -> Modifiers:
    return {"stealth": _BY_BRACKET[firing.bracket]}


STEALTH = Trait(
    "stealth",
    needs_power=True,
    switch=Switch("stealth", phases=("end", "initiative")),
    rolled_again=True,
    defense_modifiers=_harder_to_hit,
    heat_parts=lambda unit, rules: {"stealth": _HEAT},
)
