"""The groups of an edition's figures that have a subject of their own: legs, explosions, water, equipment."""

from collections.abc import Callable, Mapping

from referee.frozen import frozen

Ranges = tuple[int, int, int]


@frozen
class LegRules:
    """What damaged legs do. A quad on two legs limps as a biped does on one."""

    hip_halves_mp: bool  # And cancels that leg's earlier actuator hits. Or else it costs 1 MP, as they do.
    least_walking_mp: int  # That hits on hips and actuators leave, even on one leg; 0 for no floor.
    unsteadying_actuators: tuple[str, ...]  # Those that, like a hip, call for a roll when hit and add to all.
    rolls_by_leg: bool  # One piloting roll for each leg: for a phase's hits, and after a run or a jump.
    lame_levels: int  # The most from one hex to the next, with a hip or a leg destroyed.
    limping_runs: bool  # On one leg it may run, which ends in a piloting roll.
    rolls_on_the_spot: bool  # A damaged 'Mech rolls after a run even if it entered no hex.
    immobile_without_legs: bool  # Even if it still has arms.


@frozen
class ExplosionRules:
    """What an explosion inside a 'Mech does."""

    wounds: int
    of_weapon: Callable[[int, int], int]  # From the points that its table gives, and its slots.
    limit: int | None  # The most that reaches structure. More blows off the armor where the last point lands.
    case_limit: int | None  # The same in a location with CASE, where the excess comes off `vented_armor`.
    case_ii_limit: int
    vented_armor: Callable[[int, bool], int]  # The most, from the full armor there and whether it is a torso.
    case_ii_modifier: int  # To the critical check that follows.
    case_ii_cancels: int  # The roll that cancels that check; 0 if none does.


@frozen
class WaterRules:
    """Entering water, and fighting in it."""

    may_run_in: bool
    roll_at_a_walk: bool  # Walking in calls for a piloting roll, as every other way in does.
    blocks_sight: bool  # The surface does. No shot crosses it either way.
    ranges: Callable[[Ranges, Ranges], Ranges]  # From a weapon's own, and those of `underwater.txt`.
    flooding_rolls: range  # The rolls on which a hit floods a submerged location.


@frozen
class EquipmentRules:
    """Where weapons and other items differ from the equipment tables, and the figures that those lack."""

    jams: Mapping[str, int]  # By the name of a fire mode.
    to_hit_changes: Mapping[str, int]  # By the type of weapon, added to its own modifier.
    cluster_modifiers: Mapping[str, int]  # Likewise.
    apollo: tuple[int, int]  # What it adds to an MRM's target number, and to its cluster roll.
    hits_to_destroy: Mapping[str, int]  # By the type of weapon, where one critical hit is not enough.
    flamers_do_both: bool  # Damage and heat, with no choice between them.
    shots_per_ten: Mapping[str, int]  # By the kind of ammunition, for every ten ordinary shots in a bin.
    half_loads: bool  # A bin may start half full.
    use_rolls: Mapping[str, tuple[int, ...]]  # By item, such as MASC: the roll needed as its uses mount.
    masc_hits_each_leg: bool  # When it fails. Or else one leg makes a critical check.
    heavy_duty_gyro: tuple[int, ...]  # Its whole piloting modifier after each hit. The last hit destroys it.
    heavy_duty_gyro_steady: bool  # Its hits call for no roll, except for one of its own after a jump.
    anti_missile_attacks: int  # Those that one anti-missile system may engage in a turn.
    anti_missile_stops_all: bool  # If it takes the cluster roll below 2.
    single_missile_roll: str  # On 4 or more, "single_missile" gets it through and "missile_stopped" does not.
    ecm_jams_between: bool  # ECM counts on the hexes between two units, and not only on theirs.
    ecm_cuts_c3: bool  # Or else it halves what the link gains.
