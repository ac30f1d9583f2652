"""A weapon's target number, with every modifier named."""

from referee.rules import tables
from referee.rules.arcs import ARCS, Arc
from referee.rules.design import ARMS, LEGS, Location, Mount, Weapon
from referee.rules.geometry import AttackGeometry, AttackOptions
from referee.rules.ruleset import Rules
from referee.rules.unit import FireMode, Modifiers, Shot, Unit

MODES: dict[str, FireMode] = {"ultra": "double", "lbx": "cluster", "flamer": "heat"}
_ARM_ARCS: dict[Location, Arc] = {"LA": "left_arm", "RA": "right_arm"}


def weapon_shot(
    rules: Rules,
    attacker: Unit,
    target: Unit,
    geometry: AttackGeometry,
    options: AttackOptions,
    index: int,
    mode: FireMode = "",
) -> Shot:
    mount = attacker.design.weapons[index]
    weapon, reach = mount.weapon, geometry.range or 0
    if weapon.special == "lbx" and not attacker.effective.shots_for(index, rules, cluster=False):
        mode = "cluster"
    missiles, group, damage = _spread(weapon, mode)
    aim = None if missiles else options.aim
    bracket = "short" if reach <= weapon.ranges[0] else "medium" if reach <= weapon.ranges[1] else "long"
    modifiers = {
        **movement_modifiers(attacker, target),
        "woods_between": geometry.sight.woods,
        "target_woods": tables.WOODS_MODIFIERS.get(geometry.terrain, 0),
        "cover": int(geometry.cover),
        "range": tables.RANGE_MODIFIERS[bracket],
        "minimum_range": max(0, weapon.minimum - reach + 1) if rules.minimum_range and weapon.minimum else 0,
        "weapon": weapon.modifier - (mode == "cluster"),
        "heat": tables.look_up(tables.HEAT_FIRE, attacker.heat) if rules.heat else 0,
    }
    if rules.full_fire:
        modifiers |= _full_modifiers(rules, attacker, target, geometry, mount, aim)
    modifiers = summed(attacker.mech.pilot.gunnery, modifiers, options)
    reason = _why_not(rules, attacker, geometry, options, index, mode)
    return Shot(
        label=attacker.design.weapon_label(index),
        location=mount.location,
        modifiers=modifiers,
        damage=damage,
        weapon=index,
        bracket=bracket,
        impossible=reason or ("over_12" if sum(modifiers.values()) > 12 else None),
        missiles=missiles,
        group=group,
        heat=weapon.heat * rounds(mode),
        mode=mode,
        aim=aim,
    )


def rounds(mode: FireMode) -> int:
    return 2 if mode == "double" else 1


def movement_modifiers(attacker: Unit, target: Unit) -> Modifiers:
    return {
        "attacker_moved": tables.ATTACKER_MOVEMENT[attacker.moved.mode],
        "target_moved": tables.look_up(tables.TARGET_MOVEMENT, target.moved.hexes),
        "target_jumped": int(target.moved.mode == "jump"),
    }


def summed(base: int, modifiers: Modifiers, options: AttackOptions) -> Modifiers:
    """The base, the modifiers that count, and the referee's own."""
    named = {"base": base} | {name: value for name, value in modifiers.items() if value}
    for value, why in options.mods:
        named[why] = named.get(why, 0) + value
    return named


def in_arc(
    rules: Rules, attacker: Unit, geometry: AttackGeometry, options: AttackOptions, mount: Mount
) -> bool | None:
    """Whether the mount bears on the target; None if nobody knows."""
    quarter = geometry.leg_quarter if mount.location in LEGS else geometry.quarter
    if quarter is None:
        return None
    if mount.rear or (mount.location in ARMS and (options.flip or attacker.flipped)):
        return quarter == "rear"
    return (_ARM_ARCS.get(mount.location, "forward") if rules.full_fire else "forward") in ARCS[quarter]


def cannot_fire(unit: Unit, rules: Rules) -> bool:
    """Any weapon at all: it is helpless, blind, or prone with no arm to spare."""
    blind = rules.full_fire and len(unit.effective.broken("sensors")) > 1
    return unit.helpless or blind or (unit.prone and any(map(unit.effective.out_of_use, ARMS)))


def can_flip(unit: Unit) -> bool:
    return not any(unit.design.has("lower_arm", arm) or unit.design.has("hand", arm) for arm in ARMS)


def leaning_arm(attacker: Unit, options: AttackOptions) -> Location:
    """A prone 'Mech leans on the arm that has not fired, else the one named, else the weaker one."""
    fired = {shot.location for attack in attacker.attacks for shot in attack.shots}
    idle = [arm for arm in ARMS if arm not in fired]

    def firepower(arm: Location) -> int:
        mounts = enumerate(attacker.design.weapons)
        return sum(m.weapon.full_damage for n, m in mounts if m.location == arm and attacker.usable(n))

    return idle[0] if len(idle) == 1 else options.lean or min(ARMS, key=firepower)


def _spread(weapon: Weapon, mode: FireMode) -> tuple[int, int, int]:
    """Cluster size, damage per location roll, and damage per missile."""
    if mode == "double":
        return 2, weapon.damage, weapon.damage
    if mode == "cluster":
        return weapon.damage, 1, 1
    return weapon.missiles, weapon.group, weapon.damage


def _full_modifiers(
    rules: Rules, attacker: Unit, target: Unit, geometry: AttackGeometry, mount: Mount, aim: Location | None
) -> Modifiers:
    mech = attacker.effective
    primary = attacker.attacks[0].target if attacker.attacks else target.tag
    arm = 0
    if mount.location in ARMS:
        actuators = len(mech.broken("upper_arm", mount.location) + mech.broken("lower_arm", mount.location))
        arm = 4 if mech.broken("shoulder", mount.location) else actuators
    return {
        "target_prone": (-2 if geometry.range == 1 else 1) if target.prone else 0,
        "target_immobile": -4 if target.immobile(rules) and aim != "HD" else 0,
        "aimed_head": 3 if aim == "HD" else 0,
        "secondary": 0 if primary == target.tag else 1 if geometry.quarter in (None, "forward") else 2,
        "attacker_prone": 2 * attacker.prone,
        "sensors": 2 * bool(mech.broken("sensors")),
        "actuators": arm,
    }


def _why_not(
    rules: Rules, attacker: Unit, geometry: AttackGeometry, options: AttackOptions, index: int, mode: FireMode
) -> str | None:
    mech, mount = attacker.effective, attacker.design.weapons[index]
    pinned = attacker.prone and mount.location in (*LEGS, leaning_arm(attacker, options))
    if not attacker.usable(index) or cannot_fire(attacker, rules) or pinned:
        return "disabled"
    left = mech.shots_for(index, rules, cluster=mode == "cluster")
    if left is not None and left < rounds(mode):
        return "ammo"
    if not geometry.visible or (geometry.legs_hidden and mount.location in LEGS):
        return "sight"
    if (geometry.range or 0) > mount.weapon.ranges[2]:
        return "range"
    if rules.arcs and in_arc(rules, attacker, geometry, options, mount) is False:
        return "arc"
    return None
