"""Physical attacks: target number, damage and table."""

from math import ceil
from typing import cast

from referee.rules import tables
from referee.rules.design import ARMS, LEGS, Location, Part
from referee.rules.geometry import AttackGeometry, AttackOptions
from referee.rules.hexes import ahead
from referee.rules.ruleset import Rules
from referee.rules.tables import HitTable
from referee.rules.tohit import movement_modifiers, summed
from referee.rules.unit import MoveMode, PhysicalKind, Shot, Unit

PHYSICAL_ATTACKS: tuple[PhysicalKind, ...] = ("punch", "kick", "club", "hatchet", "push", "charge", "dfa")
DISPLACING_ATTACKS = ("push", "charge", "dfa")  # A 'Mech can be the target of only one of these in a turn.

_BASE = {"punch": 0, "kick": -2, "club": -1, "hatchet": -1, "push": -1}
# By the target's level above the attacker and whether it is prone: the blows that reach, and their tables.
_REACH: dict[tuple[int, bool], dict[str, HitTable]] = {
    (0, False): {
        "punch": "punch",
        "kick": "kick",
        "club": "weapon",
        "hatchet": "weapon",
        "push": "weapon",
        "charge": "weapon",
    },
    (1, False): {"punch": "kick", "club": "kick", "hatchet": "kick", "charge": "weapon"},
    (-1, False): {"kick": "punch", "club": "punch", "hatchet": "punch", "charge": "weapon"},
    (0, True): {"kick": "weapon", "club": "weapon", "hatchet": "weapon"},
    (1, True): {"punch": "weapon", "club": "weapon", "hatchet": "weapon"},
}


def charge_kind(mode: MoveMode) -> PhysicalKind:
    """What a move that ends on another 'Mech is."""
    return "dfa" if mode == "jump" else "charge"


def limbs_for(kind: PhysicalKind, attacker: Unit) -> tuple[Location, ...]:
    """The limbs that may each deal this blow. CT stands for the whole 'Mech."""
    if kind == "hatchet":
        return tuple(arm for arm in ARMS if attacker.design.has("hatchet", arm)) or ("RA",)
    return ARMS if kind == "punch" else LEGS if kind == "kick" else ("CT",)


def physical_shot(
    rules: Rules,
    kind: PhysicalKind,
    limb: Location,
    attacker: Unit,
    target: Unit,
    geometry: AttackGeometry,
    options: AttackOptions,
    table: HitTable | None = None,
) -> Shot:
    """`table` is a hatchet's choice of the punch or kick table."""
    reaches = _REACH.get((geometry.level, target.prone), {})
    if kind == "dfa":
        reaches = {"dfa": "weapon" if target.prone else "punch"}
    penalty, halvings = _actuators(kind, limb, attacker)
    halvings += geometry.own_depth >= (1 if kind == "kick" else 2) and kind != "dfa"  # Struck under water.
    skill = attacker.mech.pilot.piloting
    modifiers = {
        "blow": _BASE.get(kind, skill - target.mech.pilot.piloting),
        **movement_modifiers(attacker, target),
        "target_woods": 0 if kind == "dfa" else tables.WOODS_MODIFIERS.get(geometry.terrain, 0),
        "cover": int(kind != "dfa" and geometry.terrain == "water" and not target.prone),
        "target_prone": -2 * target.prone,
        "target_immobile": -4 * target.immobile(rules),
        "actuators": penalty,
        "called_blow": 4 * bool(table),
    }
    modifiers = summed(skill, modifiers, options)
    damage = _damage(kind, attacker)
    reason = None
    if not _able(kind, limb, attacker):
        reason = "disabled"
    elif _has_fired(kind, limb, attacker):
        reason = "fired"
    elif geometry.range not in (None, 1):
        reason = "range"
    elif kind not in reaches or (table and (geometry.level or target.prone)):
        reason = "level"
    elif not _faces(kind, limb, attacker, target, geometry):
        reason = "arc"
    elif sum(modifiers.values()) > 12:
        reason = "over_12"
    return Shot(
        label=kind if limb == "CT" else f"{kind} {limb}",
        location=limb,
        modifiers=modifiers,
        damage=max(min(damage, 1), damage >> halvings),
        impossible=reason,
        group=5 if kind in ("charge", "dfa") else 0,
        table=table or reaches.get(kind, cast(HitTable, kind) if kind in ("punch", "kick") else "weapon"),
    )


def recoil(kind: PhysicalKind, attacker: Unit, target: Unit) -> int:
    """What a charge or a death from above costs the attacker."""
    return ceil(target.design.tons / 10) if kind == "charge" else attacker.design.tons // 5


def _damage(kind: PhysicalKind, attacker: Unit) -> int:
    tons = attacker.design.tons
    special = {
        "punch": ceil(tons / 10),
        "push": 0,
        "charge": ceil(tons * attacker.moved.hexes / 10),
        "dfa": ceil(3 * tons / 10),
    }
    return special.get(kind, tons // 5)


def _actuators(kind: PhysicalKind, limb: Location, attacker: Unit) -> tuple[int, int]:
    """The modifier for damaged or absent actuators, and how often they halve the damage."""

    def missing(limbs: tuple[Location, ...], *parts: Part) -> int:
        return sum(not attacker.effective.works(part, place) for place in limbs for part in parts)

    if kind == "punch":
        fitted = attacker.design.has("hand", limb) or attacker.design.has("lower_arm", limb)
        weak = missing((limb,), "upper_arm", "lower_arm")
        return 2 * weak + fitted * missing((limb,), "hand"), weak
    if kind == "kick":
        weak = missing((limb,), "upper_leg", "lower_leg")
        return 2 * weak + missing((limb,), "foot"), weak
    if kind in ("club", "hatchet"):
        return 2 * missing(ARMS if kind == "club" else (limb,), "upper_arm", "lower_arm"), 0
    return (2 * missing(ARMS, "shoulder") if kind == "push" else 0), 0


def _able(kind: PhysicalKind, limb: Location, attacker: Unit) -> bool:
    mech = attacker.effective
    if attacker.prone or attacker.helpless or (attacker.flipped and kind in ("punch", "push")):
        return False
    match kind:
        case "punch":
            return mech.works("shoulder", limb)
        case "kick":
            return all(mech.works("hip", leg) for leg in LEGS)
        case "club":
            return all(mech.works("shoulder", arm) and mech.works("hand", arm) for arm in ARMS)
        case "hatchet":
            return mech.works("hatchet", limb) and mech.works("shoulder", limb) and mech.works("hand", limb)
        case "push":
            return not any(map(mech.out_of_use, ARMS))
        case "charge":
            return attacker.moved.mode in ("walk", "run")
        case "dfa":
            return attacker.moved.mode == "jump"


def _has_fired(kind: PhysicalKind, limb: Location, attacker: Unit) -> bool:
    mounts = [
        attacker.design.weapons[shot.weapon]
        for attack in attacker.attacks
        for shot in attack.shots
        if shot.weapon is not None
    ]
    if kind in ("charge", "dfa"):
        return bool(mounts)
    limbs = ARMS if limb == "CT" else (limb,)
    return any(mount.location in limbs or mount.also in limbs for mount in mounts)


def _faces(
    kind: PhysicalKind, limb: Location, attacker: Unit, target: Unit, geometry: AttackGeometry
) -> bool:
    if kind in ("push", "charge") and attacker.hex and attacker.facing and target.hex:
        return ahead(attacker.hex, attacker.facing) == target.hex
    if kind in ("punch", "hatchet"):
        return geometry.quarter in (None, "forward", "left" if limb == "LA" else "right")
    return kind == "dfa" or (geometry.quarter if kind == "club" else geometry.leg_quarter) in (
        None,
        "forward",
    )
