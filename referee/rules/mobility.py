"""The MP that a 'Mech has left after damage and heat, and what its piloting rolls need."""

from math import ceil

from referee.rules import tables
from referee.rules.board import Ground
from referee.rules.design import ARMS, LEGS, Location, running
from referee.rules.mech import Mech
from referee.rules.ruleset import Rules
from referee.rules.unit import Modifiers, MoveMode, Unit

ACTUATORS = ("upper_leg", "lower_leg", "foot")
HEAVY_DAMAGE = 20
STANDING_MP = 2
CERTAIN_FALLS = ("leg_lost", "gyro_lost")
# What each upset adds to all the piloting rolls of its phase.
UPSETS = {"heavy_damage": 1, "rammed": 2, "charged": 2, "landed": 4, "shutdown": 3}
# What each of these adds to its own roll alone.
HAZARDS = {"water": -1, "deep": 0, "very_deep": 1, "rubble": 0}


def walking_mp(unit: Unit, rules: Rules) -> int:
    mech = unit.effective
    legs = [leg for leg in LEGS if not mech.lost(leg)]
    if not rules.full_movement:
        return mech.design.walk if len(legs) == 2 else 0
    hips = sum(bool(mech.broken("hip", leg)) for leg in legs)
    if not legs or hips == 2 or unit.helpless:
        return 0
    mp = mech.design.walk if len(legs) == 2 else 1
    mp = ceil(mp / 2) if hips else mp
    mp -= sum(_actuator_hits(mech, leg) for leg in legs)
    mp -= tables.look_up(tables.HEAT_MOVEMENT, unit.heat) if rules.heat else 0
    return max(0, min(mp, 1) if gyro_destroyed(mech) else mp)


def jumping_mp(unit: Unit, rules: Rules, ground: Ground) -> int:
    mech = unit.effective
    if not rules.full_movement or unit.helpless or unit.prone or ground.depth > 1:
        return 0
    lost = {slot.item for slot in mech.broken("jump_jet")}
    if ground.depth:
        lost |= {slot.item for leg in LEGS for slot in mech.design.slots[leg] if slot.part == "jump_jet"}
    return max(0, mech.design.jump - len(lost))


def allowance(unit: Unit, rules: Rules, ground: Ground, mode: MoveMode) -> int:
    if mode in ("stand", "jump"):
        return jumping_mp(unit, rules, ground) if mode == "jump" else 0
    walk = walking_mp(unit, rules)
    limping = lame(unit.effective) or (rules.full_movement and gyro_destroyed(unit.effective))
    return running(walk) if mode == "run" and not limping else walk


def can_move(unit: Unit, rules: Rules, ground: Ground) -> bool:
    return unit.active and bool(walking_mp(unit, rules) or jumping_mp(unit, rules, ground))


def lame(mech: Mech) -> bool:
    return any(mech.lost(leg) for leg in LEGS)


def gyro_destroyed(mech: Mech) -> bool:
    return len(mech.broken("gyro")) > 1


def grounded(mech: Mech) -> bool:
    """Prone for good."""
    legs = sum(not mech.lost(leg) for leg in LEGS)
    return gyro_destroyed(mech) or not legs or (legs == 1 and all(map(mech.out_of_use, ARMS)))


def piloting_modifiers(unit: Unit) -> Modifiers:
    mech = unit.mech
    legs = [leg for leg in LEGS if not mech.lost(leg)]
    modifiers = {
        "gyro": 3 * min(2, len(mech.broken("gyro"))),
        "leg_lost": 5 * (2 - len(legs)),
        "hip": 2 * sum(bool(mech.broken("hip", leg)) for leg in legs),
        "actuators": sum(_actuator_hits(mech, leg) for leg in legs),
        **{upset: UPSETS.get(upset, 0) for upset in unit.psr_causes if upset in UPSETS},
    }
    return {"base": mech.pilot.piloting} | {name: value for name, value in modifiers.items() if value}


def unsteady(mech: Mech, mode: MoveMode) -> bool:
    """Whether moving this way calls for a piloting roll at the end."""
    if mode not in ("run", "jump"):
        return False
    hurt = any(_actuator_hits(mech, leg) for leg in LEGS) or lame(mech)
    hip = any(mech.broken("hip", leg) for leg in LEGS if not mech.lost(leg))
    return hip or bool(mech.broken("gyro")) or (mode == "jump" and hurt)


def hazard(ground: Ground) -> str | None:
    """The piloting roll that entering this ground calls for."""
    if ground.depth:
        return ("water", "deep", "very_deep")[min(ground.depth, 3) - 1]
    return "rubble" if ground.rubble else None


def fall_damage(tons: int, levels: int, depth: int = 0) -> int:
    def dry(height: int) -> int:
        return ceil(tons / 10) * (height + 1)

    if not depth:
        return dry(levels)
    return dry(levels) // 2 + (dry(depth) // 2 if levels else 0)


def _actuator_hits(mech: Mech, leg: Location) -> int:
    hits = [
        (mech.design.slots[leg][hit.slot].part, hit.turn) for hit in mech.criticals if hit.location == leg
    ]
    hip = next((turn for part, turn in hits if part == "hip"), None)
    return sum(part in ACTUATORS and (hip is None or turn >= hip) for part, turn in hits)
