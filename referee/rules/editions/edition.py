"""What an edition of the rules decides: its switches, its tables and a few policies."""

from collections.abc import Callable, Mapping
from typing import cast

from referee.frozen import frozen
from referee.rules.editions.groups import EquipmentRules, ExplosionRules, LegRules, WaterRules
from referee.rules.layouts.layout import Layout
from referee.rules.locations import Location
from referee.rules.tables import HIT_TABLE_DICE, HitSide, HitTable, Thresholds


@frozen
class Edition:
    """One published rule set. Battles store only its name."""

    name: str
    switches: frozenset[str]  # The fields of `Rules` that start on.
    options: tuple[str, ...]  # The house rules that only some editions have.
    offered: bool  # For a new battle. Lines can name any edition.

    # The turn.
    phase_names: Mapping[str, str]  # The code of each phase's name, where that is not the phase's own.
    activations: Callable[[int, int], int]  # In a row, from a side's 'Mechs left and the smallest side's.
    immobile_activates: bool  # An immobile 'Mech takes one of its side's turns to move.
    walks_on: bool  # Unless they are placed, 'Mechs enter from their side's edge.

    # Movement.
    terrain_costs: Mapping[str, int]
    turning_mp: int
    shifting_mp: int  # For a quad's lateral shift, besides the cost of the hex.
    standing_mp: int
    backward_levels: int  # The most from one hex to the next. Any change calls for a piloting roll.
    skid_modifiers: Thresholds  # To the roll against a skid, by hexes moved. Empty if 'Mechs never skid.
    dodging_costs_mp: bool  # Stepping out of the way of a displaced 'Mech.
    dodges_from_any_side: bool  # And not only if that comes from the side.

    # Weapon attacks.
    attacker_movement: Mapping[str, int]
    target_movement: Thresholds
    range_modifiers: Mapping[str, int]
    woods_modifiers: Mapping[str, int]  # For the woods that the target stands in.
    secondary_target: Mapping[str, int]  # In the "forward" arc, or any "other".
    arm_modifiers: Mapping[str, int]  # For a hit on each actuator. A shoulder's replaces the others.
    arms_to_fire_prone: int
    aimed_dice: int
    aimed_rolls: range  # The rolls on which an aimed shot lands where it was aimed.
    aim_avoids_cover: bool  # Legs behind cover cannot be aimed at; a shot that strays there rolls again.
    hit_tables: Mapping[tuple[str, HitTable, HitSide], str]  # Rows that differ from a layout's, by its name.

    # Physical attacks.
    physical_modifiers: Mapping[str, int]  # A melee weapon has its own.
    immobile_piloting: int | None  # What an immobile target's skill counts as in a charge; None for its own.
    cover_ignored_by: tuple[str, ...]  # The attacks against which partial cover never counts.
    cover_ignored_on: tuple[HitTable, ...]  # Likewise, the hit tables.
    psr_when_struck: Mapping[str, str]  # By the attack, the cause of its target's piloting roll.
    club_ready_at_once: bool  # Finding one takes the place of fire, but not of a physical attack.
    charge_damage: Callable[[int, int], int]  # From tons and hexes moved, the target's not counted.
    missed_charge_moves: bool  # The attacker ends beside its target.

    # Damage.
    criticals: Thresholds
    consciousness: Mapping[int, int]  # The roll needed, by wounds.
    roll_for_each_wound: bool  # Or else one consciousness roll serves all that are taken together.
    crippling: tuple[str, ...]  # The kinds of damage, in `rules.crippled`, that cripple a 'Mech.

    # Piloting skill rolls.
    damage_modifiers: Mapping[str, int]  # For each hit, as long as the damage lasts.
    cause_modifiers: Mapping[str, int]  # Added to every roll of the phase.
    hazard_modifiers: Mapping[str, int]  # Added to the roll for that hazard alone.
    terrain_modifiers: Mapping[str, int]  # Added to every roll that is made in that terrain.

    # Falls.
    fall_sides: tuple[HitSide, ...]  # The side that it lands on, for each face of the die.
    fall_turns: tuple[int, ...]  # The hexsides that it turns to the right, likewise.
    fall_damage: Callable[[int, int, int], int]  # From tons, levels fallen and the depth of water.
    # The sum for the pilot's roll against a wound, from that of a piloting roll and the levels fallen.
    wound_modifiers: Callable[[dict[str, int], int], dict[str, int]]
    immobile_pilot_hurt: bool  # Every fall wounds the pilot of an immobile 'Mech.
    fall_on_levels: Callable[[int, int], int]  # From the drop, and the height of the 'Mech below.

    # Heat.
    movement_heat: Mapping[str, int]  # For a jump, the least.
    rising_heat: int
    heat_movement: Thresholds
    heat_fire: Thresholds
    heat_shutdown: Thresholds
    heat_explosion: Thresholds
    heat_inferno: Thresholds
    heat_life_support: Thresholds

    legs: LegRules
    explosions: ExplosionRules
    water: WaterRules
    equipment: EquipmentRules

    def phase_name(self, phase: str) -> str:
        """The code of what this edition calls the phase."""
        return self.phase_names.get(phase, phase)

    def hit_location(
        self, layout: Layout, roll: int, side: HitSide = "front", table: HitTable = "weapon"
    ) -> Location:
        """The location that a roll on a hit table gives."""
        side = side if (table, side) in layout.hit_tables else "front"
        row = self.hit_tables.get((layout.name, table, side), layout.hit_tables[table, side])
        return cast(Location, row.split()[roll - HIT_TABLE_DICE[table]])
