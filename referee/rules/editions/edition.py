"""What an edition of the rules decides: its switches, its tables and a few policies."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import cast

from referee.rules.layouts.layout import Layout
from referee.rules.locations import Location
from referee.rules.tables import HIT_TABLE_DICE, HitSide, HitTable, Thresholds

Ranges = tuple[int, int, int]


@dataclass(frozen=True)
class Edition:
    """One published rule set. Battles store only its name."""

    name: str
    switches: frozenset[str]  # The fields of `Rules` that start on.
    offered: bool  # For a new battle. Lines can name any edition.

    # Movement.
    terrain_costs: Mapping[str, int]
    turning_mp: int
    shifting_mp: int  # For a quad's lateral shift, besides the cost of the hex.
    standing_mp: int
    use_rolls: Mapping[str, tuple[int, ...]]  # By item, such as MASC: the roll needed as its uses mount.
    skid_modifiers: Thresholds  # To the roll against a skid, by hexes moved. Empty if 'Mechs never skid.
    dodging_costs_mp: bool  # Stepping out of the way of a displaced 'Mech.

    # Attacks.
    attacker_movement: Mapping[str, int]
    target_movement: Thresholds
    range_modifiers: Mapping[str, int]
    woods_modifiers: Mapping[str, int]  # For the woods that the target stands in.
    secondary_target: Mapping[str, int]  # In the "forward" arc, or any "other".
    arm_modifiers: Mapping[str, int]  # For a hit on each actuator. A shoulder's replaces the others.
    physical_modifiers: Mapping[str, int]  # A melee weapon has its own.
    psr_when_struck: Mapping[str, str]  # By the attack, the cause of its target's piloting roll.
    jams: Mapping[str, int]  # By the name of a fire mode, where it differs from `modes.txt`.
    aimed_rolls: range  # The rolls on which an aimed shot lands where it was aimed.
    ecm_jams_between: bool  # ECM counts on the hexes between two units, and not only on theirs.
    anti_missile_attacks: int  # Those that one anti-missile system may engage in a turn.
    hit_tables: Mapping[tuple[str, HitTable, HitSide], str]  # Rows that differ from a layout's, by its name.

    # Damage.
    criticals: Thresholds
    consciousness: Mapping[int, int]  # The roll needed, by wounds.
    explosion_wounds: int
    crippling: tuple[str, ...]  # The kinds of damage, in `rules.crippled`, that cripple a 'Mech.
    weapon_explosion: Callable[[int, int], int]  # From the points that its table gives, and its slots.
    flooding_rolls: range  # The rolls on which a hit floods a submerged location.
    vented_points: int  # What an explosion does to the structure of a location with CASE II.
    vented_check_modifier: int  # To the critical check that follows.
    vented_check_cancelled: int  # The roll that cancels that check; 0 if none does.

    # Piloting skill rolls.
    damage_modifiers: Mapping[str, int]  # For each hit, as long as the damage lasts.
    heavy_duty_gyro: tuple[int, ...]  # Its whole modifier after each hit. The last hit destroys it.
    cause_modifiers: Mapping[str, int]  # Added to every roll of the phase.
    hazard_modifiers: Mapping[str, int]  # Added to the roll for that hazard alone.
    terrain_modifiers: Mapping[str, int]  # Added to every roll that is made in that terrain.
    fall_on_levels: int  # Taken off the levels of a fall that ends on another 'Mech.
    fall_sides: tuple[HitSide, ...]  # The side that it lands on, for each face of the die.
    fall_turns: tuple[int, ...]  # The hexsides that it turns to the right, likewise.

    # Heat.
    movement_heat: Mapping[str, int]  # For a jump, the least.
    rising_heat: int
    heat_movement: Thresholds
    heat_fire: Thresholds
    heat_shutdown: Thresholds
    heat_explosion: Thresholds
    heat_inferno: Thresholds
    heat_life_support: Thresholds

    # Policies.
    activations: Callable[[int, int], int]  # In a row, from a side's 'Mechs left and the smallest side's.
    fall_damage: Callable[[int, int, int], int]  # From tons, levels fallen and the depth of water.
    # The most armor that CASE II blows out, from the location's full armor and whether it is a torso.
    vented_armor: Callable[[int, bool], int]
    # From a weapon's ranges, those listed for it under water if any, and whether it is an energy weapon.
    underwater_ranges: Callable[[Ranges, Ranges | None, bool], Ranges | None]
    charge_damage: Callable[[int, int], int]  # From tons and hexes moved.

    def hit_location(
        self, layout: Layout, roll: int, side: HitSide = "front", table: HitTable = "weapon"
    ) -> Location:
        """The location that a roll on a hit table gives."""
        side = side if (table, side) in layout.hit_tables else "front"
        row = self.hit_tables.get((layout.name, table, side), layout.hit_tables[table, side])
        return cast(Location, row.split()[roll - HIT_TABLE_DICE[table]])
