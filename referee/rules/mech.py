"""One 'Mech: its design, its pilot, and the pencil marks on its sheet."""

from dataclasses import replace
from typing import Literal, NamedTuple

from referee.frozen import frozen
from referee.rules.design import Bin, Design, Slot
from referee.rules.locations import Location, Part
from referee.rules.names import clan_name_first, starts_with_clan_name
from referee.rules.ruleset import Rules

Layer = Literal["armor", "rear", "structure"]
FATAL_WOUNDS = 6
FATAL_ENGINE_HITS = 3
MAX_SKILL = 12
MAX_HEAT = 999


def layers_of(rules: Rules) -> tuple[Layer, ...]:
    """The layers of points that these rules have."""
    return ("armor", "rear", "structure") if rules.structure else ("armor",)


@frozen
class Pilot:
    """A pilot. Wounds are marked on the 'Mech's sheet."""

    name: str = ""
    gunnery: int = 4
    piloting: int = 5
    killed: bool = False  # Outright. One who has taken `FATAL_WOUNDS` is dead as well.


class Critical(NamedTuple):
    """A critical hit on one slot."""

    location: Location
    slot: int  # From 0.
    turn: int = 0  # A hip hit cancels that leg's earlier ones. Negative in an earlier battle.


@frozen
class Mech:
    """Points are those left. Under every rule set, a destroyed location has no structure."""

    design: Design
    pilot: Pilot
    armor: dict[Location, int]
    rear: dict[Location, int]
    structure: dict[Location, int]
    shots: tuple[int, ...]  # In each of the design's bins.
    criticals: tuple[Critical, ...] = ()
    wounds: int = 0
    by_clan_name: bool = False  # The table calls it `Timber Wolf`, and not `Mad Cat`.
    flooded: tuple[Location, ...] = ()  # Nothing in these works, but their points remain.
    spared_torso: Location | None = None  # A destroyed side torso that has not crippled it.

    @staticmethod
    def fresh(design: Design, pilot: Pilot | None = None) -> "Mech":
        """An undamaged 'Mech with full bins."""
        shots = tuple(bin.shots for bin in design.bins)
        return Mech(design, pilot or Pilot(), design.armor, design.rear, design.structure, shots)

    @property
    def name(self) -> str:
        """The design's name. Of a chassis with two, the one that the table uses comes first."""
        return clan_name_first(self.design.name) if self.by_clan_name else self.design.name

    def called(self, said: str) -> "Mech":
        """The 'Mech under whichever name of its chassis `said` starts with; as it is, for neither."""
        clan = starts_with_clan_name(self.design.name.removesuffix(self.design.model), said)
        return self if clan is None else replace(self, by_clan_name=clan)

    @property
    def pilot_dead(self) -> bool:
        return self.pilot.killed or self.wounds >= FATAL_WOUNDS

    def points(self, layer: Layer) -> dict[Location, int]:
        """The points left in each location."""
        return {"armor": self.armor, "rear": self.rear, "structure": self.structure}[layer]

    def full_points(self, layer: Layer) -> dict[Location, int]:
        """The points that each location has on a fresh sheet."""
        design = self.design
        return {"armor": design.armor, "rear": design.rear, "structure": design.structure}[layer]

    def with_points(self, layer: Layer, location: Location, left: int) -> "Mech":
        points = {**self.points(layer), location: left}
        if layer == "armor":
            return replace(self, armor=points)
        if layer == "rear":
            return replace(self, rear=points)
        spared = (
            self.spared_torso if left == self.structure[location] or location != self.spared_torso else None
        )
        return replace(self, structure=points, spared_torso=spared)

    def with_shots(self, bin: int, left: int) -> "Mech":
        return replace(self, shots=(*self.shots[:bin], left, *self.shots[bin + 1 :]))

    def with_bin(self, number: int, bin: Bin) -> "Mech":
        """The 'Mech with this bin, full, in place of one that it had."""
        return replace(self, design=self.design.with_bin(number, bin)).with_shots(number, bin.shots)

    def with_flooding(self, location: Location, flooded: bool) -> "Mech":
        others = tuple(place for place in self.flooded if place != location)
        return replace(self, flooded=(*others, location) if flooded else others)

    def without(self, location: Location) -> "Mech":
        """The 'Mech with this location destroyed."""
        mech = self.with_points("armor", location, 0).with_points("structure", location, 0)
        if location in self.flooded:
            mech = mech.with_flooding(location, False)
        return mech.with_points("rear", location, 0) if location in self.rear else mech

    @property
    def is_damaged(self) -> bool:
        """Whether it lacks any points, or has a critical hit."""
        layers: tuple[Layer, ...] = ("armor", "rear", "structure")
        return bool(self.criticals) or any(self.points(layer) != self.full_points(layer) for layer in layers)

    def lost(self, location: Location) -> bool:
        """Whether the location is destroyed."""
        return self.structure[location] == 0

    def lost_or_flooded(self, location: Location) -> bool:
        return self.structure[location] == 0 or location in self.flooded

    def out_of_use(self, location: Location) -> bool:
        """Destroyed or flooded, or an arm or a front leg whose torso is destroyed."""
        if location in self.flooded:
            return True
        layout = self.design.layout
        return self.lost(location) or (location in layout.forelimbs and self.lost(layout.inward[location]))

    def armor_layer(self, location: Location, rear: bool) -> Layer:
        """The armor that a hit meets there. Only a torso has any of its own in the rear."""
        return "rear" if rear and location in self.design.layout.torsos else "armor"

    def struck_in_place_of(self, location: Location) -> Location:
        """The location itself or, if it is destroyed, the first inward that is not."""
        inward = self.design.layout.inward
        while self.lost(location) and location in inward:
            location = inward[location]
        return location

    def is_hit(self, location: Location, slot: int) -> bool:
        return any(hit.location == location and hit.slot == slot for hit in self.criticals)

    def broken(self, part: Part, location: Location | None = None) -> list[Slot]:
        """The slots of this part that were hit, or whose location is destroyed or flooded."""
        if not self.criticals and not self.flooded and all(self.structure.values()):
            return []
        struck = {hit.location for hit in self.criticals}
        return [
            slot
            for place in ([location] if location else self.design.layout.locations)
            if place in struck or self.lost_or_flooded(place)
            for index, slot in enumerate(self.design.slots[place])
            if slot.part == part and (self.lost_or_flooded(place) or self.is_hit(place, index))
        ]

    def works(self, part: Part, location: Location) -> bool:
        """Whether the location has this part, and it is still in working order."""
        fitted = self.design.has(part, location) and not self.out_of_use(location)
        return fitted and not self.broken(part, location)

    def weapon_hits(self, index: int) -> int:
        """The critical hits that the weapon with this index has taken."""
        slots = (self.design.slots[hit.location][hit.slot] for hit in self.criticals)
        return sum((slot.part, slot.item) == ("weapon", index) for slot in slots)

    def weapon_works(self, index: int, rules: Rules) -> bool:
        mount = self.design.weapons[index]
        if self.out_of_use(mount.location) or (mount.also and self.out_of_use(mount.also)):
            return False
        return not self.criticals or self.weapon_hits(index) < mount.weapon.hits_to_destroy(rules)

    def takes_another_hit(self, location: Location, index: int, rules: Rules) -> bool:
        """Whether this slot, though hit, is the only one of a weapon that more hits have yet to destroy."""
        slot = self.design.slots[location][index]
        if slot.part != "weapon" or not self.is_hit(location, index) or self.design.size_of(slot) > 1:
            return False
        return self.weapon_hits(slot.item) < self.design.weapons[slot.item].weapon.hits_to_destroy(rules)

    def item_works(self, number: int) -> bool:
        """Whether the item with this index in the design's equipment has all its slots, and none hit."""
        return not any(
            self.out_of_use(place) or any(slot.item == number for slot in self.broken("other", place))
            for place in self.design.equipment[number].locations
        )

    def bins_for(self, index: int, rules: Rules, kind: str | None = None) -> list[int]:
        """The bins that can feed a weapon: of one kind, or of any. Without structure, none is ever lost."""
        ammo = self.design.weapons[index].weapon.ammo
        return [
            number
            for number, bin in self.design.bins_under(rules).items()
            if bin.ammo == ammo
            and kind in (None, bin.kind)
            and not (rules.structure and self.bin_lost(number))
        ]

    def bin_lost(self, number: int) -> bool:
        """Whether the bin was hit, or its location is destroyed or flooded."""
        location = self.design.bins[number].location
        return self.lost_or_flooded(location) or any(
            slot.item == number for slot in self.broken("ammo", location)
        )

    def shots_for(self, index: int, rules: Rules, kind: str | None = None) -> int | None:
        """Shots left for a weapon; None if it needs no ammunition."""
        if not self.design.weapons[index].weapon.ammo:
            return None
        return sum(self.shots[number] for number in self.bins_for(index, rules, kind))

    def intact_slots(self, location: Location) -> list[int]:
        """The slots that hold something which can break, and have not been hit."""
        return [
            index
            for index, slot in enumerate(self.design.slots[location])
            if slot.part not in ("empty", "case") and not self.is_hit(location, index)
        ]

    def cockpit_gone(self, rules: Rules) -> bool:
        """Whether it is lost, or has taken a critical hit for each who rides in it."""
        hits = len(self.broken("cockpit"))
        return self.lost(self.design.cockpit_under(rules)) or (
            hits > 0 and hits >= self.design.crew_under(rules)
        )

    def wrecked(self, rules: Rules) -> bool:
        """Whether its damage is enough to destroy it."""
        if self.lost(self.design.cockpit_under(rules)) or self.lost_or_flooded(self.design.layout.center):
            return True
        if not rules.structure:
            return False
        return self.pilot_dead or len(self.broken("engine")) >= FATAL_ENGINE_HITS or self.cockpit_gone(rules)

    def share_left(self, rules: Rules) -> float:
        """The share of its points that is left, from 0 to 1, counting the layers that the rules have."""
        layers = layers_of(rules)
        full = sum(sum(self.full_points(layer).values()) for layer in layers)
        return sum(sum(self.points(layer).values()) for layer in layers) / full if full else 0.0
