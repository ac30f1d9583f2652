"""A design: everything printed on a fresh record sheet."""

from dataclasses import replace
from typing import Literal

from referee.frozen import frozen
from referee.rules.layouts import LAYOUTS
from referee.rules.layouts.layout import Config, Layout
from referee.rules.locations import LOCATIONS as LOCATIONS
from referee.rules.locations import Location as Location
from referee.rules.locations import Part as Part
from referee.rules.ruleset import Rules

BRACKETS = ("short", "medium", "long")
# The traits that change how many ride in a 'Mech.
COMMAND_CONSOLE, DRONE = "command_console", "drone"
FLAMER_HEAT = "heat"  # The fire mode in which a flamer heats its target.

Tech = Literal["inner_sphere", "clan", "mixed"]
Engine = Literal["fusion", "xl", "xxl", "light", "compact", "combustion", "fuel_cell", "fission"]
# What missiles are made to be guided by. Without it, they fly as ordinary ones.
Guidance = Literal["", "artemis", "artemis_v", "narc"]


@frozen
class BracketFigures:
    """The figures of a weapon in one range bracket, where they differ from bracket to bracket."""

    damage: int
    missiles: int = 0
    modifier: int = 0


@frozen
class FireMode:
    """One way to fire a weapon, with all its figures."""

    name: str  # What follows the colon in `uac5:double`; "" for the ordinary way.
    damage: int  # Where there are several missiles or shells, of each.
    ranges: tuple[int, int, int]  # The last hex of the short, medium and long brackets.
    minimum: int = 0
    heat: int = 0
    modifier: int = 0  # To the target number.
    missiles: int = 0  # The column of the cluster table.
    group: int = 0  # Damage per location roll: 5 for LRMs, 2 for SRMs.
    ammo_kind: str = ""  # The `kind` of the bins that feed it.
    shots: int = 1  # Spent by one attack.
    jam: int = 0  # It jams on a to-hit roll of this or less.
    heats_target: bool = False  # Its damage goes to the target's heat.
    equipment_only: bool = False  # It exists only under the equipment chapter.
    ordinary: bool = False  # It may be picked when no mode is named.
    by_bracket: tuple[BracketFigures, ...] = ()  # Short, medium and long; empty if they are alike.
    cluster: tuple[int, ...] = ()  # Added to the cluster roll: one figure, or one for each bracket.
    heat_dice: int = 0  # A hit also heats the target by so many D6.
    adds_heat: int = 0  # Or by so many points.
    one_location: bool = False  # One location roll serves all its hits.
    types: tuple[str, ...] = ()  # Besides the weapon's own.
    traits: tuple[str, ...] = ()  # Likewise.

    @property
    def full_damage(self) -> int:
        return self.damage * (self.missiles or 1)

    def bracket_at(self, distance: int) -> str:
        """Beyond its reach, "long"."""
        short, medium, _long = self.ranges
        if distance <= short:
            return "short"
        return "medium" if distance <= medium else "long"

    def in_bracket(self, bracket: str) -> "FireMode":
        """The mode with the figures that it has in this range bracket."""
        if not self.by_bracket:
            return self
        return replace(self, **vars(self.by_bracket[BRACKETS.index(bracket)]))


@frozen
class Weapon:
    """Its own figures are those of its ordinary fire mode."""

    name: str
    damage: int
    ranges: tuple[int, int, int]
    minimum: int = 0
    heat: int = 0
    modifier: int = 0
    missiles: int = 0
    group: int = 0
    ammo: str = ""  # The bins that feed it; "" if it needs none.
    # Besides the ordinary one. Each replaces any earlier one of its name; one with no name, that one.
    modes: tuple[FireMode, ...] = ()
    traits: tuple[str, ...] = ()
    id: str = ""  # In the equipment table; "" if its figures are the design's own.
    types: tuple[str, ...] = ()  # Such as "energy" or "pulse": see `weapons.txt`.
    equipment_only: bool = False  # It is fired only under the equipment chapter.
    by_bracket: tuple[BracketFigures, ...] = ()
    explosion: int = 0  # What a critical hit on it sets off, under the equipment chapter.

    @property
    def full_damage(self) -> int:
        return self.damage * (self.missiles or 1)

    @property
    def ordinary_mode(self) -> FireMode:
        figures = self.damage, self.ranges, self.minimum, self.heat, self.modifier, self.missiles, self.group
        return FireMode("", *figures, by_bracket=self.by_bracket)

    def modes_under(self, rules: Rules) -> list[FireMode]:
        """The modes that can be named under these rules."""
        modes = {mode.name: mode for mode in self._known_modes(rules)}
        return [self._as_fired(mode, rules) for mode in modes.values() if mode.name]

    def ordinary_modes(self, rules: Rules) -> list[FireMode]:
        """Those among which one is picked when none is named."""
        modes = [mode for mode in self._known_modes(rules) if mode.ordinary]
        return [self._as_fired(mode, rules) for mode in modes or [self.ordinary_mode]]

    def mode(self, name: str, rules: Rules) -> FireMode:
        """The fire mode of this name, or else the ordinary one. It may be one that these rules lack."""
        if known := [mode for mode in self._known_modes(rules) if mode.name == name]:
            return self._as_fired(known[-1], rules)
        lacking = [mode for mode in self.modes if name and mode.name == name and mode.equipment_only]
        return lacking[0] if lacking and not rules.equipment else self._as_fired(self.ordinary_mode, rules)

    def hits_to_destroy(self, rules: Rules) -> int:
        """The critical hits that it takes."""
        table = rules.edition.equipment.hits_to_destroy
        return max((table[name] for name in self.types if name in table), default=1)

    def _known_modes(self, rules: Rules) -> list[FireMode]:
        both = rules.edition.equipment.flamers_do_both
        modes = (mode for mode in self.modes if rules.equipment or not mode.equipment_only)
        return [mode for mode in modes if not (both and mode.name == FLAMER_HEAT)]

    def _as_fired(self, mode: FireMode, rules: Rules) -> FireMode:
        """The mode with the figures that the edition gives it."""
        edition = rules.edition.equipment
        if mode.name in edition.jams:
            mode = replace(mode, jam=edition.jams[mode.name])
        for name in self.types:
            if name in edition.to_hit_changes:
                mode = replace(mode, modifier=mode.modifier + edition.to_hit_changes[name])
            if name in edition.cluster_modifiers:
                mode = replace(mode, cluster=(edition.cluster_modifiers[name],))
        if edition.flamers_do_both and (heating := [each for each in self.modes if each.name == FLAMER_HEAT]):
            mode = replace(mode, adds_heat=heating[-1].damage)
        return mode


@frozen
class Mount:
    """A weapon in its place on a design."""

    weapon: Weapon
    location: Location  # For a split weapon, the inner location, which gives its arc.
    rear: bool = False
    also: Location | None = None  # The outer half of a split weapon.
    turret: bool = False

    def place_among(self, locations: tuple[Location, ...]) -> Location | None:
        """The one of these locations that the weapon, or a part of it, is in."""
        return next((place for place in locations if place in (self.location, self.also)), None)


@frozen
class Bin:
    """Ammunition. A one-shot weapon has a bin of its own, with one shot and no slot."""

    ammo: str
    location: Location
    shots: int
    damage: int  # Of each shot, if the bin explodes; 0 if it is inert.
    kind: str = ""  # Such as "cluster"; "" for ordinary ammunition.
    equipment_only: bool = False  # Without the equipment chapter, it is a slot and no more.
    guidance: Guidance = ""
    tech: str = ""  # "IS" or "Clan"; "" if it is that of all the weapons that it feeds, or is not known.
    listed_shots: int = 0  # What the equipment table gives it, while an edition gives it other `shots`.

    @property
    def listed_name(self) -> str:
        """Among what is unrefereed, for a bin that was loaded so: `AC/10 Precision Ammo`."""
        return f"{self.ammo} {self.kind.upper() if len(self.kind) <= 3 else self.kind.title()} Ammo"


@frozen
class Equipment:
    """An item that is neither a weapon that can be fired nor its ammunition. It may fill no slot."""

    name: str
    id: str = ""  # Its name in the equipment table or the unit file; "" if that is not known.
    rear: bool = False
    traits: tuple[str, ...] = ()
    locations: tuple[Location, ...] = ()  # Empty for what is part of the whole 'Mech, as an engine type is.
    turret: bool = False


@frozen
class Slot:
    """A row of the critical hit table. Criticals are rolled again on `empty` and `case`."""

    part: Part
    # The slots of one item share a number. For `weapon`, `ammo` and `other`, it is an index into the
    # design's weapons, bins or equipment.
    item: int = 0
    name: str = ""  # What the sheet prints, where `part` does not say; endo steel is a named `empty`.
    equipment_only: bool = False  # Without the equipment chapter, it is empty.


@frozen
class Design:
    """A model of 'Mech, as its fresh record sheet gives it."""

    name: str
    model: str  # The short name, such as "HBK-4G"; may be empty.
    tons: int
    walk: int
    jump: int
    armor: dict[Location, int]
    rear: dict[Location, int]  # Of the torsos.
    structure: dict[Location, int]
    heat_sinks: int
    weapons: tuple[Mount, ...]  # In sheet order: weapon 1 first.
    bins: tuple[Bin, ...]
    slots: dict[Location, tuple[Slot, ...]]
    double_sinks: bool = False
    case: tuple[Location, ...] = ()  # Where an explosion goes no further.
    level: int = 1  # 1 introductory, 2 standard, 3 advanced, 4 experimental, 5 unofficial.
    unrefereed: tuple[str, ...] = ()  # Equipment that is listed, but has no rules here.
    equipment: tuple[Equipment, ...] = ()
    armored: tuple[tuple[Location, int], ...] = ()  # The slots, from 0, that stop their first critical hit.
    config: Config = "biped"
    year: int | None = None  # None if its file did not say.
    tech: Tech | None = None
    engine: Engine | None = None  # For the sheet; its rules follow from the slots and the equipment.
    needs_chapter: tuple[str, ...] = ()  # Equipment that is unrefereed too, without the equipment chapter.

    @property
    def layout(self) -> Layout:
        return LAYOUTS[self.config]

    @property
    def run(self) -> int:
        return running(self.walk)

    def weapons_under(self, rules: Rules) -> tuple[Mount, ...]:
        """The weapons that these rules can fire. The others come last, so no number changes."""
        if rules.equipment:
            return self.weapons
        return tuple(mount for mount in self.weapons if not mount.weapon.equipment_only)

    def bins_under(self, rules: Rules) -> dict[int, Bin]:
        """The bins that these rules track, by their index."""
        return {n: bin for n, bin in enumerate(self.bins) if rules.equipment or not bin.equipment_only}

    def with_bin(self, number: int, bin: Bin) -> "Design":
        """The design with this bin in place of another, and listed if it needs the equipment chapter."""
        old, bins = self.bins[number], (*self.bins[:number], bin, *self.bins[number + 1 :])
        listed = {*self.needs_chapter}
        if all(other.listed_name != old.listed_name for other in bins):
            listed.discard(old.listed_name)
        if bin.equipment_only and not old.equipment_only:
            listed.add(bin.listed_name)
        return replace(self, bins=bins, needs_chapter=tuple(sorted(listed)))

    def part_under(self, rules: Rules, slot: Slot) -> Part:
        """What these rules take a slot for: a weapon or a bin that they do not know is `other`."""
        if slot.equipment_only and not rules.equipment:
            return "empty"
        unknown_weapon = slot.part == "weapon" and slot.item >= len(self.weapons_under(rules))
        unknown_bin = slot.part == "ammo" and slot.item not in self.bins_under(rules)
        return "other" if unknown_weapon or unknown_bin else slot.part

    def unrefereed_under(self, rules: Rules) -> tuple[str, ...]:
        """The equipment that these rules leave to the referee."""
        return self.unrefereed if rules.equipment else tuple(sorted({*self.unrefereed, *self.needs_chapter}))

    def cockpit_under(self, rules: Rules) -> Location:
        """Where the pilot sits."""
        center = self.layout.center
        return center if rules.equipment and self.has("cockpit", center) else self.layout.head

    def crew_under(self, rules: Rules) -> int:
        """How many ride in it: none in a drone, and two with a command console."""
        if not rules.equipment:
            return 1
        if self.items_with(COMMAND_CONSOLE):
            return sum(slot.part == "cockpit" for slot in self.slots[self.cockpit_under(rules)]) or 1
        return 0 if self.items_with(DRONE) else 1

    def items_with(self, trait: str) -> list[int]:
        """The indexes, in its equipment, of the items with the trait of this name."""
        return [number for number, item in enumerate(self.equipment) if trait in item.traits]

    def first_slot(self, number: int) -> tuple[Location, int]:
        """The location and the index of the first slot of the item with this index in its equipment."""
        location = self.equipment[number].locations[0]
        return location, [(slot.part, slot.item) for slot in self.slots[location]].index(("other", number))

    def has(self, part: Part, location: Location) -> bool:
        return any(slot.part == part for slot in self.slots[location])

    def size_of(self, slot: Slot) -> int:
        """The slots that the item in this one fills."""
        return sum(row.count(slot) for row in self.slots.values())

    def weapon_label(self, index: int) -> str:
        """A weapon's name, told apart from others of its kind: `Medium Laser (2)`."""
        name = self.weapons[index].weapon.name
        earlier = sum(mount.weapon.name == name for mount in self.weapons[:index])
        return f"{name} ({earlier + 1})" if earlier else name


def running(walk: int) -> int:
    """The running MP that go with so many walking MP."""
    return (3 * walk + 1) // 2
