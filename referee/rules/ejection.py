"""Who can eject, and what the landing needs and costs."""

from referee.rules.board import Ground
from referee.rules.design import Design
from referee.rules.equipment.traits.cockpits import DRONE_SYSTEM, TORSO
from referee.rules.equipment.traits.ejection import FULL_HEAD, SEAT
from referee.rules.equipment.traits.structure import INDUSTRIAL
from referee.rules.equipment.traits.trait import Trait
from referee.rules.ruleset import TOTAL
from referee.rules.unit import Modifiers, Unit

EJECTED = "ejected"  # The mark.
_PRONE = 5
_OPEN_GROUND = -2
_LANDINGS = {
    **{"water": -1, "deep": -1, "rough": 0, "ultra_rough": 0, "rubble": 0},
    **{"light": 2, "heavy": 3, "ultra_woods": 4, "jungle": 3, "heavy_jungle": 5},
}
_ULTRA_JUNGLE = 7


def why_not_eject(unit: Unit) -> str | None:
    """The code of what keeps the pilot in. Its build counts even without the equipment chapter."""
    if _is_fitted(unit.design, DRONE_SYSTEM):
        return "nobody_aboard"
    if _is_fitted(unit.design, TORSO):
        return "torso_cockpit_no_ejection"
    if _is_fitted(unit.design, INDUSTRIAL) and not (
        SEAT.working(unit.effective, TOTAL) or takes_head(unit.design)
    ):
        return "no_ejection_seat"
    return "unconscious_no_ejection" if unit.blackout is not None else None


def takes_head(design: Design) -> bool:
    """Whether the whole head leaves with the pilot."""
    return _is_fitted(design, FULL_HEAD)


def ejection_modifiers(unit: Unit, landing: Ground) -> Modifiers:
    """What the pilot's roll needs, for a landing on this ground."""
    head = unit.layout.head
    modifiers = {
        "attacker_prone": _PRONE if unit.prone else 0,
        "head_damage": max(0, unit.design.structure[head] - unit.mech.structure[head]),
        "landing": _landing_modifier(landing),
    }
    return {"base": unit.mech.pilot.piloting} | {name: value for name, value in modifiers.items() if value}


def landing_wounds(need: int, total: int) -> int:
    """One for every full 2 points by which the roll fails."""
    return max(0, need - total) // 2


def _landing_modifier(ground: Ground) -> int:
    if ground.building:
        return ground.building
    if ground.terrain == "ultra_woods" and "jungle" in ground.other:
        return _ULTRA_JUNGLE
    return _LANDINGS.get(ground.terrain, _OPEN_GROUND)


def _is_fitted(design: Design, trait: Trait) -> bool:
    return bool(design.items_with(trait.name))
