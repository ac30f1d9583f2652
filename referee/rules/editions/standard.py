"""The standard rules."""

from math import ceil

from referee.rules.editions.edition import Edition, Ranges


def _activations(left: int, fewest: int) -> int:
    return left // fewest


def _fall_damage(tons: int, levels: int, depth: int) -> int:
    """Water halves it. A fall from above hits the surface and then the bottom."""
    per_level = ceil(tons / 10)
    to_surface = per_level * (levels + 1)
    if not depth:
        return to_surface
    if not levels:
        return to_surface // 2
    return to_surface // 2 + per_level * (depth + 1) // 2


def _vented_armor(full: int, torso: bool) -> int:
    return full if torso else ceil(full / 2)


def _underwater_ranges(_ranges: Ranges, listed: Ranges | None, _energy: bool) -> Ranges | None:
    return listed


def _charge_damage(tons: int, hexes: int) -> int:
    return ceil(tons * hexes / 10)


STANDARD = Edition(
    name="standard",
    switches=frozenset(
        {"several_targets", "minimum_range", "arcs", "arm_falls_off"}
        | {"criticals", "wounds", "heat", "piloting", "physical"}
        | {"structure", "full_movement", "full_terrain", "full_fire", "full_turn"}
    ),
    offered=False,
    terrain_costs={"clear": 1, "light": 2, "heavy": 3, "rough": 2, "rubble": 2, "water": 2, "deep": 4}
    | {"pavement": 1, "road": 1, "bridge": 1, "building": 1, "sand": 1, "snow": 1}
    | {"swamp": 2, "mud": 2, "deep_snow": 2, "ice": 2}
    | {"jungle": 3, "heavy_jungle": 4, "ultra_rough": 3, "ultra_woods": 4},
    turning_mp=1,
    shifting_mp=1,
    standing_mp=2,
    use_rolls={
        "masc": (3, 5, 7, 11, 13),
        "supercharger": (3, 5, 7, 11, 13),
        "radical": (3, 5, 7, 10, 11, 13),
    },
    skid_modifiers=((0, -1), (3, 0), (5, 1), (8, 2), (11, 4), (18, 5), (25, 6)),
    dodging_costs_mp=True,
    attacker_movement={"stand": 0, "walk": 1, "run": 2, "jump": 3, "tracks": 1, "umu": 3},
    target_movement=((3, 1), (5, 2), (7, 3), (10, 4), (18, 5), (25, 6)),
    range_modifiers={"short": 0, "medium": 2, "long": 4},
    woods_modifiers={"light": 1, "heavy": 2, "jungle": 1, "heavy_jungle": 2, "ultra_woods": 3},
    secondary_target={"forward": 1, "other": 2},
    arm_modifiers={"shoulder": 4, "upper_arm": 1, "lower_arm": 1},
    physical_modifiers={"punch": 0, "kick": -2, "club": -1, "push": -1},
    psr_when_struck={"kick": "kicked"},
    jams={},
    aimed_rolls=range(6, 9),
    ecm_jams_between=True,
    anti_missile_attacks=1,
    hit_tables={},
    criticals=((8, 1), (10, 2), (12, 3)),
    consciousness={1: 3, 2: 5, 3: 7, 4: 10, 5: 11},
    explosion_wounds=2,
    crippling=(
        *("side_torso", "limbs", "torsos", "engine", "engine_and_gyro"),
        *("sensors", "wounds", "gyro", "grounded", "disarmed"),
    ),
    weapon_explosion=lambda points, _slots: points,
    flooding_rolls=range(10, 13),
    vented_points=1,
    vented_check_modifier=0,
    vented_check_cancelled=8,
    damage_modifiers={"gyro": 3, "leg_lost": 5, "hip": 2, "actuators": 1, "four_legs": -2},
    heavy_duty_gyro=(1, 3, 6),
    cause_modifiers={"heavy_damage": 1, "rammed": 2, "charged": 2, "landed": 4, "shutdown": 3},
    hazard_modifiers={
        "recoil_light": 2,
        "recoil_medium": 1,
        "recoil_assault": -1,
        "hard_landing": 3,
        "water": -1,
        "deep": 0,
        "very_deep": 1,
        "rubble": 0,
        "snow_bog": -1,
        "missed_mace": 2,
        "entangled": 3,
    },
    terrain_modifiers={
        "swamp": 1,
        "mud": 1,
        "sand": 1,
        "deep_snow": 1,
        "ice": 4,
        "jungle": 1,
        "heavy_jungle": 2,
    },
    fall_on_levels=0,
    fall_sides=("front", "right", "right", "rear", "left", "left"),
    fall_turns=(0, 1, 2, 3, 4, 5),
    movement_heat={"stand": 0, "walk": 1, "run": 2, "jump": 3, "tracks": 1, "umu": 1},
    rising_heat=1,
    heat_movement=((5, 1), (10, 2), (15, 3), (20, 4), (25, 5)),
    heat_fire=((8, 1), (13, 2), (17, 3), (24, 4)),
    heat_shutdown=((14, 4), (18, 6), (22, 8), (26, 10), (30, 13)),
    heat_explosion=((19, 4), (23, 6), (28, 8)),
    heat_inferno=((10, 4), (14, 6), (19, 8), (23, 10), (28, 12)),
    heat_life_support=((15, 1), (26, 2)),
    activations=_activations,
    fall_damage=_fall_damage,
    vented_armor=_vented_armor,
    underwater_ranges=_underwater_ranges,
    charge_damage=_charge_damage,
)
