"""A token stands in for a unit that is kept on paper, such as a tank or a platoon.

It is a `Unit` with a blank sheet, so the rules find nothing on it to fire, break or explode.
"""

from referee.rules.design import Design
from referee.rules.layouts.biped import BIPED
from referee.rules.mech import Mech, Pilot
from referee.rules.unit import Shot, Unit

UNNAMED_ATTACK = "attack"
_ANY_MP = 99
_MISSILE_GROUP = 5  # For missiles of 1 point each. Heavier ones land singly.


def blank_sheet(name: str, pilot: Pilot) -> Mech:
    """A token's sheet. Each location has a point of structure, so that none counts as lost."""
    design = Design(
        name,
        model="",
        tons=0,
        walk=_ANY_MP,
        jump=_ANY_MP,
        armor=dict.fromkeys(BIPED.locations, 0),
        rear=dict.fromkeys(BIPED.torsos, 0),
        structure=dict.fromkeys(BIPED.locations, 1),
        heat_sinks=0,
        weapons=(),
        bins=(),
        slots=dict.fromkeys(BIPED.locations, ()),
    )
    return Mech.fresh(design, pilot)


def stated_shot(token: Unit, label: str, need: int, damage: int, cluster: int = 0, group: int = 0) -> Shot:
    """The shot that a token's player states. With a `cluster`, `damage` is that of each missile."""
    if cluster and not group:
        group = _MISSILE_GROUP if damage == 1 else damage
    return Shot(label, token.layout.center, {"stated": need}, damage, missiles=cluster, group=group)


def free_label(name: str, taken: set[str]) -> str:
    """The name or, if that is taken, `name (2)` and so on."""
    labels = (f"{name} ({number})" if number > 1 else name for number in range(1, len(taken) + 2))
    return next(label for label in labels if label not in taken)
