"""Physical attacks: target number, damage and table."""

from math import ceil
from typing import cast, get_args

from referee.rules.clubs import SEARCHING, can_hold_club
from referee.rules.electronics.spotting import spotters_own_modifiers
from referee.rules.equipment.traits import active_traits
from referee.rules.equipment.traits.trait import Striking
from referee.rules.geometry import AttackGeometry, AttackOptions
from referee.rules.hexes import ahead
from referee.rules.locations import Location, Part
from referee.rules.melee import MeleeWeapon, can_wield, claw, hatchet, swung_weapons
from referee.rules.ruleset import Rules
from referee.rules.tables import HitTable
from referee.rules.tohit import all_modifiers, movement_modifiers
from referee.rules.unit import Modifiers, MoveMode, PhysicalKind, Shot, Unit

PHYSICAL_ATTACKS: tuple[PhysicalKind, ...] = get_args(PhysicalKind)
SWINGS = ("hatchet", "swing")  # With a melee weapon. `swing` serves any, the hatchet too.
DISPLACING_ATTACKS = ("push", "charge", "dfa")  # A 'Mech can be the target of only one of these in a turn.

# By the target's level above the attacker and whether it is prone: the attacks that reach, and their tables.
# A melee weapon reaches as a club does.
_REACH: dict[tuple[int, bool], dict[str, HitTable]] = {
    (0, False): {"punch": "punch", "kick": "kick", "club": "weapon", "push": "weapon", "charge": "weapon"},
    (1, False): {"punch": "kick", "club": "kick", "charge": "weapon"},
    (-1, False): {"kick": "punch", "club": "punch", "charge": "weapon"},
    (0, True): {"kick": "weapon", "club": "weapon"},
    (1, True): {"punch": "weapon", "club": "weapon"},
}
_ARM_QUARTERS = {"LA": "left", "RA": "right"}


def charge_kind(mode: MoveMode) -> PhysicalKind:
    """What a move that ends on another 'Mech is."""
    return "dfa" if mode == "jump" else "charge"


def attacks_of(attacker: Unit, rules: Rules) -> list[tuple[PhysicalKind, Location]]:
    """Each attack and limb that it might declare in the physical phase. Charges come with the move."""
    swings: dict[Location, PhysicalKind] = {
        weapon.location: "hatchet" if weapon.code == "hatchet" else "swing"
        for weapon in swung_weapons(attacker, rules)
    }
    kinds: tuple[PhysicalKind, ...] = ("punch", "kick", "club")
    attacks = [(kind, limb) for kind in kinds for limb in limbs_for(kind, attacker, rules)]
    attacks += [(kind, limb) for limb, kind in swings.items()]
    return attacks + [("push", limb) for limb in limbs_for("push", attacker, rules)]


def limbs_for(kind: PhysicalKind, attacker: Unit, rules: Rules) -> tuple[Location, ...]:
    """The limbs that may each make this attack. The center torso stands for the whole 'Mech."""
    layout = attacker.layout
    if kind in ("club", "push") and not layout.arms:
        return ()
    if kind == "swing":
        return tuple(dict.fromkeys(weapon.location for weapon in swung_weapons(attacker, rules)))
    if kind == "hatchet":
        return tuple(arm for arm in layout.arms if attacker.design.has("hatchet", arm)) or layout.arms[-1:]
    if kind == "punch":
        return layout.arms
    return layout.legs if kind == "kick" else (layout.center,)


def weapon_for(kind: PhysicalKind, limb: Location, attacker: Unit, rules: Rules) -> MeleeWeapon | None:
    """The melee weapon that this attack is made with, if any. Of two in one place, the more damaging."""
    if kind == "swing":
        there = [weapon for weapon in swung_weapons(attacker, rules) if weapon.location == limb]
        return max(there, key=lambda weapon: (weapon.works, weapon.damage))
    if kind == "hatchet":
        return hatchet(attacker, limb)
    return claw(attacker, rules, limb) if kind == "punch" else None


def is_doubled(kind: PhysicalKind, weapon: MeleeWeapon | None, attacker: Unit, rules: Rules) -> bool:
    """Whether the attacker's myomer now doubles the damage of this attack."""
    by_muscle = "myomer" in weapon.rules if weapon else kind in ("punch", "kick", "club")
    return by_muscle and has_double_strength(attacker, rules)


def has_double_strength(unit: Unit, rules: Rules) -> bool:
    return any(trait.doubles_strength(unit) for trait in active_traits(unit, rules))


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

    `table` is a melee weapon's choice of the punch or kick table.
    """
    weapon, striking = weapon_for(kind, limb, attacker, rules), Striking(rules, attacker, kind, limb)
    swung = weapon if kind in SWINGS else None
    reached = _table_reached(rules, kind, target, geometry)
    strikes_on = table or reached or (cast(HitTable, kind) if kind in ("punch", "kick") else "weapon")
    modifiers = _modifiers(rules, kind, attacker, target, geometry, strikes_on)
    if weapon:
        modifiers["blow" if swung else weapon.code] = weapon.modifier
    modifiers["actuators"], halvings = _actuators(kind, limb, attacker, weapon)
    if kind == "kick" and _kicks_backward(limb, attacker):
        modifiers["rear_kick"] = 1
    if table:
        modifiers["called_blow"] = 4
    for trait in active_traits(attacker, rules):
        modifiers |= trait.physical_modifiers(striking)
    modifiers = all_modifiers(attacker.mech.pilot.piloting, modifiers, options)
    under_water = geometry.own_depth >= (1 if kind == "kick" else 2)
    if under_water and kind != "dfa":
        halvings += 1
    reason = None
    barred = any(trait.bars_physical(attacker) for trait in active_traits(attacker, rules))
    searching = attacker.marked(SEARCHING) and not rules.edition.club_ready_at_once
    if barred or searching or not _able(kind, limb, attacker, swung):
        reason = "disabled"
    elif _has_fired(kind, limb, attacker):
        reason = "fired"
    elif swung and swung.shield and swung.shield.mode != "passive":
        reason = "not_passive"
    elif geometry.range not in (None, 1):
        reason = "range"
    elif not reached or (table and (geometry.level or target.prone)):
        reason = "level"
    elif not (_bears(swung, geometry) if swung else _faces(kind, limb, attacker, target, geometry)):
        reason = "arc"
    elif sum(modifiers.values()) > 12:
        reason = "over_12"
    label = kind if limb == attacker.layout.center else f"{kind} {limb}"
    return Shot(
        label=swung.label if swung else label,
        location=limb,
        modifiers=modifiers,
        damage=_damage(striking, weapon, halvings),
        impossible=reason,
        misses_on=2 if swung and "rebounds" in swung.rules else 0,
        group=5 if kind in ("charge", "dfa") else 0,
        table=strikes_on,
    )


def recoil(kind: PhysicalKind, attacker: Unit, target: Unit) -> int:
    """What a charge or a death from above costs the attacker."""
    return ceil(target.design.tons / 10) if kind == "charge" else attacker.design.tons // 5


def _table_reached(
    rules: Rules, kind: PhysicalKind, target: Unit, geometry: AttackGeometry
) -> HitTable | None:
    """The table that the attack strikes on; None if the target is too high or too low for it."""
    if kind == "dfa":
        return "weapon" if target.prone else "punch"
    # By the errata, which come with the equipment chapter, only a kick reaches a prone 'Mech on one's level.
    if rules.equipment and target.prone and not geometry.level and kind != "kick":
        return None
    return _REACH.get((geometry.level, target.prone), {}).get("club" if kind in SWINGS else kind)


def _modifiers(
    rules: Rules, kind: PhysicalKind, attacker: Unit, target: Unit, geometry: AttackGeometry, table: HitTable
) -> Modifiers:
    edition, skill = rules.edition, target.mech.pilot.piloting
    if edition.immobile_piloting is not None and target.immobile(rules):
        skill = edition.immobile_piloting
    modifiers = {"blow": edition.physical_modifiers.get(kind, attacker.mech.pilot.piloting - skill)}
    modifiers |= movement_modifiers(rules, attacker, target) | spotters_own_modifiers(rules, attacker)
    if kind != "dfa":
        modifiers["target_woods"] = edition.woods_modifiers.get(geometry.terrain, 0)
        ignored = table in edition.cover_ignored_on or kind in edition.cover_ignored_by
        if geometry.terrain == "water" and not target.prone and not ignored:
            modifiers["cover"] = 1
    if target.prone:
        modifiers["target_prone"] = -2
    if target.immobile(rules):
        modifiers["target_immobile"] = -4
    return modifiers


def _damage(striking: Striking, weapon: MeleeWeapon | None, halvings: int) -> int:
    rules, kind, attacker = striking.rules, striking.kind, striking.attacker
    points = weapon.damage if weapon else _unarmed_damage(rules, kind, attacker)
    if is_doubled(kind, weapon, attacker, rules):
        points *= 2
    points = max(1, points // 2**halvings) if points else 0
    for trait in active_traits(attacker, rules):
        points = trait.physical_damage(striking, points)
    return points


def _unarmed_damage(rules: Rules, kind: PhysicalKind, attacker: Unit) -> int:
    tons = attacker.design.tons
    special = {
        "punch": ceil(tons / 10),
        "push": 0,
        "charge": rules.edition.charge_damage(tons, attacker.moved.hexes),
        "dfa": ceil(3 * tons / 10),
    }
    return special.get(kind, tons // 5)


def _actuators(
    kind: PhysicalKind, limb: Location, attacker: Unit, weapon: MeleeWeapon | None
) -> tuple[int, int]:
    """The modifier for damaged or absent actuators, and how often they halve the damage."""

    def missing(limbs: tuple[Location, ...], *parts: Part) -> int:
        return sum(not attacker.effective.works(part, place) for place in limbs for part in parts)

    if kind == "punch":
        weak = missing((limb,), "upper_arm", "lower_arm")
        if not weapon and (attacker.design.has("hand", limb) or attacker.design.has("lower_arm", limb)):
            return 2 * weak + missing((limb,), "hand"), weak
        return 2 * weak, weak
    if kind == "kick":
        weak = missing((limb,), "upper_leg", "lower_leg")
        return 2 * weak + missing((limb,), "foot"), weak
    if kind == "club" or (kind in SWINGS and limb in attacker.layout.arms):
        return 2 * missing(attacker.layout.arms if kind == "club" else (limb,), "upper_arm", "lower_arm"), 0
    if kind == "push":
        return 2 * missing(attacker.layout.arms, "shoulder"), 0
    return 0, 0


def _able(kind: PhysicalKind, limb: Location, attacker: Unit, swung: MeleeWeapon | None) -> bool:
    mech = attacker.effective
    if attacker.prone or attacker.helpless or (attacker.flipped and kind in ("punch", "push")):
        return False
    match kind:
        case "punch":
            return mech.works("shoulder", limb)
        case "kick":
            return all(mech.works("hip", leg) for leg in attacker.layout.legs)
        case "club":
            return can_hold_club(attacker)
        case "hatchet" | "swing":
            return swung is not None and can_wield(attacker, swung)
        case "push":
            return not any(map(mech.out_of_use, attacker.layout.arms))
        case "charge":
            return attacker.moved.mode in ("walk", "run", "tracks")
        case "dfa":
            return attacker.moved.mode == "jump"


def _kicks_backward(leg: Location, attacker: Unit) -> bool:
    return attacker.layout.four_legged and leg in attacker.layout.rear_legs


def _has_fired(kind: PhysicalKind, limb: Location, attacker: Unit) -> bool:
    if kind in ("charge", "dfa"):
        return bool(attacker.fired_weapons)
    if kind in SWINGS and limb not in attacker.layout.arms:
        return False
    limbs = attacker.layout.arms if limb == attacker.layout.center else (limb,)
    return any(mount.place_among(limbs) for mount in attacker.fired_weapons)


def _bears(weapon: MeleeWeapon, geometry: AttackGeometry) -> bool:
    if weapon.rear:
        return geometry.quarter in (None, "rear")
    return geometry.quarter in (None, "forward", _ARM_QUARTERS.get(weapon.location))


def _faces(
    kind: PhysicalKind, limb: Location, attacker: Unit, target: Unit, geometry: AttackGeometry
) -> bool:
    if kind in ("push", "charge") and attacker.hex and attacker.facing and target.hex:
        return ahead(attacker.hex, attacker.facing) == target.hex
    if kind == "punch":
        return geometry.quarter in (None, "forward", _ARM_QUARTERS.get(limb))
    quarter = geometry.quarter if kind == "club" else geometry.leg_quarter
    if kind == "kick" and _kicks_backward(limb, attacker):
        return quarter in (None, "rear")
    return kind == "dfa" or quarter in (None, "forward")
