"""Physical attacks: target number, damage and table."""

from math import ceil
from typing import cast

from referee.rules.geometry import AttackGeometry, AttackOptions
from referee.rules.hexes import ahead
from referee.rules.locations import Location, Part
from referee.rules.ruleset import Rules
from referee.rules.tables import HitTable
from referee.rules.tohit import all_modifiers, movement_modifiers
from referee.rules.unit import Modifiers, MoveMode, PhysicalKind, Shot, Unit

PHYSICAL_ATTACKS: tuple[PhysicalKind, ...] = ("punch", "kick", "club", "hatchet", "push", "charge", "dfa")
# The others are declared with the move.
DECLARED_IN_PHASE: tuple[PhysicalKind, ...] = ("punch", "kick", "club", "hatchet", "push")
DISPLACING_ATTACKS = ("push", "charge", "dfa")  # A 'Mech can be the target of only one of these in a turn.

# By the target's level above the attacker and whether it is prone: the attacks that reach, and their tables.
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
    """The limbs that may each make this attack. The center torso stands for the whole 'Mech."""
    layout = attacker.layout
    if kind == "hatchet":
        return tuple(arm for arm in layout.arms if attacker.design.has("hatchet", arm)) or layout.arms[-1:]
    if kind == "punch":
        return layout.arms
    return layout.legs if kind == "kick" else (layout.center,)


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
    """One limb's attack. If it cannot be made, `impossible` says why.

    `table` is a hatchet's choice of the punch or kick table.
    """
    reaches = _REACH.get((geometry.level, target.prone), {})
    if kind == "dfa":
        reaches = {"dfa": "weapon" if target.prone else "punch"}
    modifiers = _modifiers(rules, kind, attacker, target, geometry)
    modifiers["actuators"], halvings = _actuators(kind, limb, attacker)
    if table:
        modifiers["called_blow"] = 4
    modifiers = all_modifiers(attacker.mech.pilot.piloting, modifiers, options)
    under_water = geometry.own_depth >= (1 if kind == "kick" else 2)
    if under_water and kind != "dfa":
        halvings += 1
    damage = _damage(rules, kind, attacker)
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
        label=kind if limb == attacker.layout.center else f"{kind} {limb}",
        location=limb,
        modifiers=modifiers,
        damage=max(1, damage // 2**halvings) if damage else 0,
        impossible=reason,
        group=5 if kind in ("charge", "dfa") else 0,
        table=table or reaches.get(kind, cast(HitTable, kind) if kind in ("punch", "kick") else "weapon"),
    )


def recoil(kind: PhysicalKind, attacker: Unit, target: Unit) -> int:
    """What a charge or a death from above costs the attacker."""
    return ceil(target.design.tons / 10) if kind == "charge" else attacker.design.tons // 5


def _modifiers(
    rules: Rules, kind: PhysicalKind, attacker: Unit, target: Unit, geometry: AttackGeometry
) -> Modifiers:
    skill_gap = attacker.mech.pilot.piloting - target.mech.pilot.piloting
    modifiers = {"blow": rules.edition.physical_modifiers.get(kind, skill_gap)}
    modifiers |= movement_modifiers(rules, attacker, target)
    if kind != "dfa":
        modifiers["target_woods"] = rules.edition.woods_modifiers.get(geometry.terrain, 0)
        if geometry.terrain == "water" and not target.prone:
            modifiers["cover"] = 1
    if target.prone:
        modifiers["target_prone"] = -2
    if target.immobile(rules):
        modifiers["target_immobile"] = -4
    return modifiers


def _damage(rules: Rules, kind: PhysicalKind, attacker: Unit) -> int:
    tons = attacker.design.tons
    special = {
        "punch": ceil(tons / 10),
        "push": 0,
        "charge": rules.edition.charge_damage(tons, attacker.moved.hexes),
        "dfa": ceil(3 * tons / 10),
    }
    return special.get(kind, tons // 5)


def _actuators(kind: PhysicalKind, limb: Location, attacker: Unit) -> tuple[int, int]:
    """The modifier for damaged or absent actuators, and how often they halve the damage."""

    def missing(limbs: tuple[Location, ...], *parts: Part) -> int:
        return sum(not attacker.effective.works(part, place) for place in limbs for part in parts)

    if kind == "punch":
        weak = missing((limb,), "upper_arm", "lower_arm")
        if attacker.design.has("hand", limb) or attacker.design.has("lower_arm", limb):
            return 2 * weak + missing((limb,), "hand"), weak
        return 2 * weak, weak
    if kind == "kick":
        weak = missing((limb,), "upper_leg", "lower_leg")
        return 2 * weak + missing((limb,), "foot"), weak
    if kind in ("club", "hatchet"):
        return 2 * missing(attacker.layout.arms if kind == "club" else (limb,), "upper_arm", "lower_arm"), 0
    if kind == "push":
        return 2 * missing(attacker.layout.arms, "shoulder"), 0
    return 0, 0


def _able(kind: PhysicalKind, limb: Location, attacker: Unit) -> bool:
    mech = attacker.effective
    if attacker.prone or attacker.helpless or (attacker.flipped and kind in ("punch", "push")):
        return False
    match kind:
        case "punch":
            return mech.works("shoulder", limb)
        case "kick":
            return all(mech.works("hip", leg) for leg in attacker.layout.legs)
        case "club":
            return all(
                mech.works("shoulder", arm) and mech.works("hand", arm) for arm in attacker.layout.arms
            )
        case "hatchet":
            return mech.works("hatchet", limb) and mech.works("shoulder", limb) and mech.works("hand", limb)
        case "push":
            return not any(map(mech.out_of_use, attacker.layout.arms))
        case "charge":
            return attacker.moved.mode in ("walk", "run")
        case "dfa":
            return attacker.moved.mode == "jump"


def _has_fired(kind: PhysicalKind, limb: Location, attacker: Unit) -> bool:
    if kind in ("charge", "dfa"):
        return bool(attacker.fired_weapons)
    limbs = attacker.layout.arms if limb == attacker.layout.center else (limb,)
    return any(mount.place_among(limbs) for mount in attacker.fired_weapons)


def _faces(
    kind: PhysicalKind, limb: Location, attacker: Unit, target: Unit, geometry: AttackGeometry
) -> bool:
    if kind in ("push", "charge") and attacker.hex and attacker.facing and target.hex:
        return ahead(attacker.hex, attacker.facing) == target.hex
    if kind in ("punch", "hatchet"):
        return geometry.quarter in (None, "forward", "left" if limb == "LA" else "right")
    quarter = geometry.quarter if kind == "club" else geometry.leg_quarter
    return kind == "dfa" or quarter in (None, "forward")
