"""The hooks through which an item with a rule of its own takes part in play."""

from collections.abc import Callable, Collection, Mapping
from typing import NamedTuple

from referee.frozen import frozen
from referee.rules.board import Ground
from referee.rules.design import FireMode, Guidance, Mount, Slot
from referee.rules.geometry import AttackGeometry, AttackOptions
from referee.rules.locations import Location
from referee.rules.materials import Material
from referee.rules.mech import Mech
from referee.rules.ruleset import Rules
from referee.rules.tables import Thresholds
from referee.rules.unit import Modifiers, MoveMode, PhysicalKind, Unit


@frozen
class Firing:
    """One weapon, as it would be fired at a target."""

    rules: Rules
    attacker: Unit
    target: Unit
    geometry: AttackGeometry
    options: AttackOptions
    index: int  # Of the weapon, on the attacker's sheet.
    mode: FireMode
    bracket: str  # By the true distance.
    c3_bracket: str  # By that of a linked friend, if one is nearer.
    guidance: Guidance = ""  # Of the bin that feeds it.

    @property
    def types(self) -> tuple[str, ...]:
        """The weapon's, and those that its mode adds."""
        return self.mount.weapon.types + self.mode.types

    @property
    def within_minimum(self) -> bool:
        """Whether the target is at or inside the mode's minimum range."""
        return (self.geometry.range or 0) <= self.mode.minimum

    @property
    def mount(self) -> Mount:
        return self.attacker.design.weapons[self.index]


@frozen
class Striking:
    """One physical attack, as it would be made."""

    rules: Rules
    attacker: Unit
    kind: PhysicalKind
    limb: Location  # Or where its melee weapon is. The center torso for a club, a push, a charge or a dive.


def phases_through(last: str) -> tuple[str, ...]:
    """For a `Switch`: the phases from the end of the turn before, up to and including this one."""
    phases = ("end", "initiative", "movement", "declaration", "fire", "physical")
    return phases[: phases.index(last) + 1]


@frozen
class Switch:
    """What `switch TAG WORD SETTING` can set. The choice is kept as a mark whose value is its index."""

    word: str
    settings: tuple[str, ...] = ("off", "on")  # It starts on the first. Battles store the order.
    phases: tuple[str, ...] = ()  # Those in which it may be set, if not in all.
    one_turn: bool = False  # It goes back to the first setting when the turn is over.
    by_location: bool = False  # Items in different locations are set one by one.

    def setting(self, unit: Unit, place: str = "") -> str:
        """As it stands for the item in this place, or else for all of its kind."""
        values = {mark.place: mark.value for mark in unit.marks if mark.name == self.word}
        return self.settings[values.get(place, values.get("", 0))]


@frozen
class ExtraMode:
    """A way of moving that an item gives. Its heat and its modifier to hit are in the edition's tables."""

    mode: MoveMode
    mp: Callable[[Unit, Rules, Ground], int]  # For a turn begun on this ground.
    on_foot: bool = True  # It pays for terrain and turns, and can be given step by step.
    # What a step costs beyond its MP on foot; None if it is barred. It takes both grounds, and "is paved".
    step_mp: Callable[[Ground, Ground, bool], int | None] = lambda here, there, paved: 0


class Sink(NamedTuple):
    """One of the design's heat sinks that has no ordinary heat sink's slot to itself."""

    location: Location
    sheds: int
    works: bool


def _nothing(*_arguments: object) -> Modifiers:
    return {}


@frozen
class Trait:
    """A weapon's traits count when it is fired; other equipment's, as long as one such item works.

    A hook is called once for a 'Mech, however many such items it has.
    """

    name: str  # As the equipment table spells it. Designs store it, so it never changes.
    equipment_only: bool = True  # It counts only under the equipment chapter.
    needs_power: bool = False  # It does nothing while its 'Mech is shut down.
    needs: Callable[[Unit, Rules], bool] | None = None  # It does nothing unless this holds.
    from_mark: bool = False  # No item has it: a 'Mech does, as long as it has the mark of this name.
    single_use: bool = False  # Each such item serves once: the mark NAME_used then has its index for a place.
    switch: Switch | None = None  # It does nothing while that is "off".

    # Critical hits.
    rolled_again: bool = False  # Its slots cannot be hit.
    outlasts_damage: bool = False  # Hits and lost locations do not end it, unless its own rule says so.
    explosion: int = 0  # The damage that the first critical hit on it sets off.
    # Likewise, where that depends on its state. A weapon's slot asks the 'Mech's equipment too.
    explodes_for: Callable[[Unit, Rules, Slot], int] = lambda unit, rules, slot: 0

    # Weapon attacks.
    changes_mode: Callable[[Firing], FireMode] | None = None  # The figures of this one shot.
    # The index of another weapon, whose shot includes the one with this index.
    fires_with: Callable[[Unit, Rules, int], int | None] | None = None
    attack_modifiers: Callable[[Firing], Modifiers] = _nothing  # To its own 'Mech's target numbers.
    defense_modifiers: Callable[[Firing], Modifiers] = _nothing  # To those of shots at its 'Mech.
    cluster_modifiers: Callable[[Firing], Modifiers] = _nothing  # To its own 'Mech's cluster rolls.
    primary_target_only: bool = False  # Its 'Mech cannot be a secondary target.
    attaches: bool = False  # A hit leaves a pod where it lands, as a mark with the trait's name.
    designates: bool = False  # A hit marks the target for this turn, and does nothing else.
    # Why its own 'Mech cannot make this shot, as a code of `Shot.impossible`.
    why_not: Callable[[Firing], str | None] = lambda firing: None
    spots_freely: bool = False  # Its 'Mech may spot and attack in one turn with no penalty to either.
    # In place of the ordinary one, the modifier after each sensor hit. One hit more stops all fire.
    sensor_modifiers: tuple[int, ...] | None = None
    aims_at_hex: bool = False  # Nothing about the target, or the terrain that it stands in, counts.
    fixed_need: int = 0  # The target number, whatever the skill and the modifiers.
    # For a weapon with a blast in place of a hit: the hexes that a miss strays, from its margin.
    scatter: Callable[[int], int] | None = None
    spends_on_hit: bool = False  # A miss costs neither heat nor ammunition.
    jam_cancels: bool = False  # The shot that jams it is lost.
    under_water_only: bool = False  # It fires only there, at its ordinary ranges.
    all_missiles_hit: bool = False  # There is no cluster roll.

    # Physical attacks.
    bars_physical: Callable[[Unit], bool] = lambda unit: False  # Whether its 'Mech can now make none.
    physical_modifiers: Callable[[Striking], Modifiers] = _nothing  # To its own 'Mech's target numbers.
    # Whether it now doubles punches, kicks, clubs and the weapons that `melee.txt` marks, before any halving.
    doubles_strength: Callable[[Unit], bool] = lambda unit: False
    physical_damage: Callable[[Striking, int], int] = lambda striking, points: points  # After any halving.

    # Movement and piloting.
    # By mode, the MP that it adds or takes away. Walking MP count toward running; "run" is added last.
    mp_changes: Callable[[Unit, Rules], Mapping[str, int]] = _nothing
    barred_modes: Callable[[Unit, Rules], Collection[str]] = _nothing  # They have no MP at all.
    initiative_modifiers: Callable[[Unit, Rules], Modifiers] = _nothing  # To its side's rolls, once a side.
    extra_mode: ExtraMode | None = None
    is_jump_jet: bool = False  # Each such item gives one of the design's jumping MP.
    hard_landing: bool = False  # Every jump ends in a piloting roll.
    gliding_mp: Callable[[Unit, Rules], int] = lambda unit, rules: 0  # Jumping MP that make no heat.
    # In place of an ordinary gyro's: the piloting modifier after each hit. The last hit destroys it.
    gyro_modifiers: Callable[[Rules], tuple[int, ...]] | None = None
    piloting_modifiers: Callable[[Unit, Rules], Modifiers] = _nothing

    # Heat.
    # In place of the heat of this turn's move and tries to stand up, which it is given. For engines.
    movement_heat: Callable[[Unit, Rules, int], int] | None = None
    stays_shut_down: Callable[[Unit], bool] = lambda unit: False  # Whether cooling cannot restart its 'Mech.
    life_support_wounds: Thresholds = ()  # By heat, in place of the edition's table.
    jump_heat: Callable[[int], int] | None = None  # From the hexes, in place of 1 for each.
    sinks: Callable[[Mech, Rules], list[Sink]] = lambda mech, rules: []
    flushes_sinks: bool = False  # Each working heat sink sheds 1 more.
    cools_in_water: bool = True  # False if its 'Mech's heat sinks gain nothing there.
    heat_explosion_modifier: int = 0  # To the roll needed against an ammunition explosion.
    engine_hits_heat: bool = True  # False if hits on the engine add no heat.
    heat_parts: Callable[[Unit, Rules], Modifiers] = _nothing  # What it adds this turn, or takes away.

    # Damage.
    armor: Material | None = None  # What the armor is made of where it is, or else on the whole 'Mech.
    structure: Material | None = None
    vents_explosions: bool = False  # In its location, they blow out through the armor.
    seals_location: bool = False  # Under water, a hit there calls for no breach roll.
    breach_bonus: int = 0  # By how much it makes that roll safer there.
    ignores_armor: tuple[str, ...] = ()  # The kinds that take a weapon's damage point for point.
    # From the gun's damage, the modifier to the critical check that a hit earns though the armor stops it.
    piercing_modifier: Callable[[int], int] | None = None

    def counts_under(self, rules: Rules) -> bool:
        return rules.equipment or not self.equipment_only

    def working(self, mech: Mech, rules: Rules) -> list[int]:
        """The indexes, in the design's equipment, of the items with this trait that still work."""
        if not self.counts_under(rules):
            return []
        return [
            number
            for number, item in enumerate(mech.design.equipment)
            if self.name in item.traits and (self.outlasts_damage or mech.item_works(number))
        ]

    def works_in(self, mech: Mech, location: Location, rules: Rules) -> bool:
        """Whether this location holds such an item that still works."""
        return any(
            location in mech.design.equipment[number].locations for number in self.working(mech, rules)
        )

    def unused(self, unit: Unit, rules: Rules) -> list[int]:
        """As `working`, less the single-use items that have been used."""
        working = self.working(unit.effective, rules)
        return (
            [n for n in working if not unit.marked(f"{self.name}_used", str(n))]
            if self.single_use
            else working
        )

    def is_active(self, unit: Unit, rules: Rules) -> bool:
        """Whether the 'Mech has such an item that works, has power and is not switched off."""
        if (self.needs_power and unit.shutdown) or (self.needs and not self.needs(unit, rules)):
            return False
        working = self.unused(unit, rules)
        if not self.switch:
            return bool(working)
        places = (place for number in working for place in unit.design.equipment[number].locations or ("",))
        return any(self.switch.setting(unit, place) != "off" for place in places)
