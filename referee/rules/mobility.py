"""The MP that a 'Mech has left after damage and heat, and what its piloting rolls need."""

from math import ceil

from referee.rules.board import Ground
from referee.rules.design import running
from referee.rules.equipment.traits import active_traits
from referee.rules.locations import Location
from referee.rules.mech import Mech
from referee.rules.ruleset import Rules
from referee.rules.tables import look_up
from referee.rules.unit import Modifiers, MoveMode, Unit

LEG_ACTUATORS = ("upper_leg", "lower_leg", "foot")
HEAVY_DAMAGE = 20  # In one phase, it calls for a piloting roll.
HAZARDS = ("water", "deep", "very_deep", "rubble")
CERTAIN_FALLS = ("leg_lost", "gyro_lost")


def walking_mp(unit: Unit, rules: Rules) -> int:
    mech = unit.effective
    if not rules.full_movement:
        return 0 if missing_leg(mech) else mech.design.walk
    legs, hips = _legs_left(mech), _hip_hits(mech)
    if not legs or hips == 2 or unit.helpless:
        return 0
    mp = 1 if missing_leg(mech) else mech.design.walk
    if hips:
        mp = ceil(mp / 2)
    mp -= sum(_actuator_hits(mech, leg) for leg in legs)
    if rules.heat:
        mp -= look_up(rules.edition.heat_movement, unit.heat)
    if gyro_destroyed(mech):
        mp = min(mp, 1)
    return max(0, mp)


def jumping_mp(unit: Unit, rules: Rules, ground: Ground) -> int:
    mech = unit.effective
    if not rules.full_movement or unit.helpless or unit.prone or ground.depth > 1:
        return 0
    lost = {slot.item for slot in mech.broken("jump_jet")}
    if ground.depth:
        under_water = (slot for leg in unit.layout.legs for slot in mech.design.slots[leg])
        lost |= {slot.item for slot in under_water if slot.part == "jump_jet"}
    return max(0, mech.design.jump - len(lost))


def allowance(unit: Unit, rules: Rules, ground: Ground, mode: MoveMode) -> int:
    """The MP that the 'Mech may spend this turn, moving this way from this ground."""
    if mode == "stand":
        return 0
    if mode == "jump":
        return jumping_mp(unit, rules, ground)
    walk = walking_mp(unit, rules)
    limping = missing_leg(unit.effective) or (rules.full_movement and gyro_destroyed(unit.effective))
    return running(walk) if mode == "run" and not limping else walk


def can_move(unit: Unit, rules: Rules, ground: Ground) -> bool:
    return unit.active and bool(walking_mp(unit, rules) or jumping_mp(unit, rules, ground))


def missing_leg(mech: Mech) -> bool:
    return any(mech.lost(leg) for leg in mech.design.layout.legs)


def gyro_destroyed(mech: Mech) -> bool:
    return len(mech.broken("gyro")) > 1


def cannot_stand(mech: Mech) -> bool:
    """Whether its damage keeps it prone until it is repaired."""
    legs = len(_legs_left(mech))
    armless = all(map(mech.out_of_use, mech.design.layout.arms))
    return gyro_destroyed(mech) or not legs or (legs == 1 and armless)


def piloting_modifiers(unit: Unit, rules: Rules) -> Modifiers:
    """The pilot's skill, and what the 'Mech's damage and the events of this phase add to it."""
    mech, edition = unit.mech, rules.edition
    legs = _legs_left(mech)
    hits = {
        "gyro": min(2, len(mech.broken("gyro"))),
        "leg_lost": len(unit.layout.legs) - len(legs),
        "hip": _hip_hits(mech),
        "actuators": sum(_actuator_hits(mech, leg) for leg in legs),
    }
    modifiers = {name: count * edition.damage_modifiers[name] for name, count in hits.items()}
    modifiers |= {
        cause: edition.cause_modifiers[cause] for cause in unit.psr_causes if cause in edition.cause_modifiers
    }
    for trait in active_traits(unit, rules):
        modifiers |= trait.piloting_modifiers(unit, rules)
    return {"base": mech.pilot.piloting} | {name: value for name, value in modifiers.items() if value}


def unsteady(mech: Mech, mode: MoveMode) -> bool:
    """Whether moving this way calls for a piloting roll at the end."""
    if mode not in ("run", "jump"):
        return False
    hurt = any(_actuator_hits(mech, leg) for leg in mech.design.layout.legs) or missing_leg(mech)
    return bool(_hip_hits(mech) or mech.broken("gyro")) or (mode == "jump" and hurt)


def hazard(ground: Ground) -> str | None:
    """The piloting roll that entering this ground calls for."""
    if ground.depth:
        return ("water", "deep", "very_deep")[min(ground.depth, 3) - 1]
    return "rubble" if ground.rubble else None


def _legs_left(mech: Mech) -> list[Location]:
    return [leg for leg in mech.design.layout.legs if not mech.lost(leg)]


def _hip_hits(mech: Mech) -> int:
    return len([leg for leg in _legs_left(mech) if mech.broken("hip", leg)])


def _actuator_hits(mech: Mech, leg: Location) -> int:
    """A hip hit cancels those of earlier turns."""
    hits = [
        (mech.design.slots[leg][hit.slot].part, hit.turn) for hit in mech.criticals if hit.location == leg
    ]
    hip = next((turn for part, turn in hits if part == "hip"), None)
    return sum(part in LEG_ACTUATORS and (hip is None or turn >= hip) for part, turn in hits)
