"""A-pods and B-pods, which a 'Mech sets off against infantry."""

from referee.rules.design import Slot
from referee.rules.equipment.traits.trait import Trait
from referee.rules.ruleset import Rules
from referee.rules.unit import InfantryPodKind, Unit

FIRED = "pod_fired"  # The mark. Its place is the pod's index in the design's equipment.


def _explodes_for(unit: Unit, rules: Rules, slot: Slot) -> int:
    return 2 if slot.part == "other" and not unit.marked(FIRED, str(slot.item)) else 0


A_POD = Trait("a_pod")
B_POD = Trait("b_pod", explodes_for=_explodes_for)


def pods_left(unit: Unit, rules: Rules, kind: InfantryPodKind) -> list[int]:
    """The indexes, in the design's equipment, of the pods of this kind that can still be set off."""
    working = (A_POD if kind == "apod" else B_POD).working(unit.effective, rules)
    return [number for number in working if not unit.marked(FIRED, str(number))]
