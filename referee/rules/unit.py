"""A 'Mech on the board: where it is, and what it has done this turn."""

from dataclasses import field
from typing import Literal

from referee.frozen import frozen
from referee.rules.board import CLEAR, Board, Ground, Terrain, ground_of
from referee.rules.design import Design, Guidance, Mount
from referee.rules.hexes import Facing, Hex, Path
from referee.rules.layouts.layout import Layout
from referee.rules.locations import Location
from referee.rules.mech import Layer, Mech
from referee.rules.ruleset import Rules
from referee.rules.tables import HitSide, HitTable

MoveMode = Literal["stand", "walk", "run", "jump", "tracks", "umu"]  # The last two need that equipment.
ORDINARY_MODES: tuple[MoveMode, ...] = ("stand", "walk", "run", "jump")
Status = Literal["active", "destroyed", "withdrawn"]
PhysicalKind = Literal["punch", "kick", "club", "hatchet", "swing", "push", "charge", "dfa"]
InfantryPodKind = Literal["apod", "bpod"]  # Against conventional infantry, and against battle armor too.
Modifiers = dict[str, int]
UNJAMMING = "unjamming"  # A mark.


@frozen
class Move:
    """What a 'Mech's move came to this turn."""

    mode: MoveMode = "stand"
    hexes: int = 0  # Those that count against being hit.
    mp: int = 0
    tries: int = 0  # To stand up.
    done: bool = True  # Not yet, between a try to stand and the rest of the move.
    path: Path = ()  # The hexes known, first and last included.
    charge_target: str = ""  # The target of a charge or, after a jump, of a death from above.
    backward: bool = False  # The direction of the hexes that count.
    climb: int = 0  # For a death from above, the levels from its own hex up to its target's.


@frozen
class Shot:
    """One weapon's or one limb's attack, with its target number."""

    label: str  # Unique within the attacker's turn.
    location: Location
    modifiers: Modifiers
    damage: int
    weapon: int | None = None  # Index on the sheet; None for a physical attack.
    bracket: str = ""
    impossible: str | None = None
    missiles: int = 0
    group: int = 0
    heat: int = 0
    mode: str = ""  # The name of the fire mode.
    table: HitTable = "weapon"
    aim: Location | None = None
    misses_on: int = 0  # A roll of this or less misses, whatever the target number.
    from_below: bool = False  # Fired under water at a wading 'Mech: all but its legs have cover.
    cluster_modifiers: Modifiers = field(default_factory=dict)  # Empty if it has no cluster roll.
    indirect: bool = False
    no_lock: bool = False  # Even a Streak rolls on the cluster table.
    designates: bool = False  # It is a TAG's.
    guidance: Guidance = ""  # Of the bin that feeds it.
    one_location: bool = False  # Its `missiles` are guns: each spends a round, and all strike one place.

    @property
    def need(self) -> int:
        return sum(self.modifiers.values())


@frozen
class Attack:
    """What one 'Mech has declared against one target."""

    target: str
    shots: tuple[Shot, ...]
    range: int
    physical_kind: PhysicalKind | None = None
    side: HitSide = "front"  # The table that its hits are rolled on.
    cover: bool = False
    forward: bool = True
    between: Path = ()
    spotter: str = ""  # For indirect fire.

    @property
    def only_designates(self) -> bool:
        """Whether it is TAG alone, which leaves the 'Mech's fire still to be declared."""
        return bool(self.shots) and all(shot.designates for shot in self.shots)


@frozen
class Mark:
    """Something noted on a 'Mech's sheet for a while, such as a Narc pod, MASC's count or being stuck."""

    name: str
    value: int = 1
    place: str = ""  # Which one, where there may be several: a location, a weapon's number or a side.
    until: int | None = None  # The last turn in which it counts; None for the rest of the battle.
    by: str = ""  # The tag of the unit that left it, where that matters.


@frozen
class Unit:
    """A 'Mech in a battle. `mech` is its sheet as marked, and `effective` the damage that counts so far."""

    tag: str
    side: str
    serial: str  # Which 'Mech of the campaign this is.
    mech: Mech  # Marked hit by hit.
    effective: Mech  # As of the last time that damage took effect.
    status: Status = "active"
    doomed: bool = False  # Wrecked, though it may have yet to take effect.
    destroyed_by: str = ""
    hex: Hex | None = None
    facing: Facing | None = None
    terrain: Terrain | None = None  # As the players said; it beats the map.
    heat: int = 0
    prone: bool = False
    shutdown: bool = False
    blackout: int | None = None  # The turn in which the pilot passed out.
    wounds_checked: int = 0  # The wounds whose consciousness roll has been asked for.
    jammed: tuple[int, ...] = ()
    last_fire: tuple[Attack, ...] = ()  # Its weapon attacks of the turn before.
    token: bool = False  # It is kept on paper, and its sheet here is blank: see `rules.tokens`.
    marks: tuple[Mark, ...] = ()
    half_points: tuple[tuple[Layer, Location], ...] = ()  # Where one of the points left is half gone.
    # This turn.
    move: Move | None = None
    attacks: tuple[Attack, ...] = ()
    twist: int = 0  # -1 left, 1 right.
    flipped: bool = False
    weapon_heat: int = 0
    outside_heat: int = 0
    # This phase.
    declared: bool = False
    damage_taken: int = 0
    psr_causes: tuple[str, ...] = ()  # What has called for a piloting skill roll (PSR).
    pending_psrs: tuple[str, ...] = ()  # Those whose roll is still to be asked for.

    @staticmethod
    def of(mech: Mech) -> "Unit":
        """The 'Mech outside any battle, for asking the rules about its sheet."""
        return Unit("", "", "", mech, mech)

    @property
    def design(self) -> Design:
        return self.mech.design

    @property
    def layout(self) -> Layout:
        return self.mech.design.layout

    @property
    def active(self) -> bool:
        return self.status == "active"

    @property
    def moved(self) -> Move:
        """This turn's move; standing still if it has made none yet."""
        return self.move or _STILL

    def immobile(self, rules: Rules) -> bool:
        arms = () if rules.edition.legs.immobile_without_legs else self.layout.arms
        limbless = rules.structure and all(map(self.effective.lost_or_flooded, self.layout.legs + arms))
        return self.helpless or limbless

    @property
    def helpless(self) -> bool:
        """Shut down, or with its pilot unconscious."""
        return self.shutdown or self.blackout is not None

    @property
    def unjamming(self) -> bool:
        """Spending this turn on clearing a jam."""
        return bool(self.marks and self.marked(UNJAMMING))

    @property
    def diving(self) -> bool:
        """In the air, on its way to a death from above."""
        return self.moved.mode == "jump" and bool(self.moved.charge_target) and not self.prone

    def range_given(self, target: str) -> int | None:
        """The range at which it fired at this target this turn, if it did."""
        return next((each.range for each in self.volleys if each.target == target and each.range), None)

    def woods_given(self, target: str) -> int | None:
        """What the woods between added to its direct fire at this target this turn, if it made any."""
        direct = (each for each in self.volleys if each.target == target and not each.spotter)
        return next((shot.modifiers.get("woods_between", 0) for each in direct for shot in each.shots), None)

    @property
    def volleys(self) -> list[Attack]:
        """Its weapon attacks of this turn, TAG aside. The first is at its primary target."""
        return [attack for attack in self.attacks if not (attack.physical_kind or attack.only_designates)]

    @property
    def fired_indexes(self) -> list[int]:
        """The indexes of the weapons that it has declared this turn."""
        return [shot.weapon for attack in self.attacks for shot in attack.shots if shot.weapon is not None]

    @property
    def fired_weapons(self) -> list[Mount]:
        """Those that it has declared this turn."""
        return [self.design.weapons[index] for index in self.fired_indexes]

    def marked(self, name: str, place: str = "") -> int:
        """The value of the mark with this name and place; 0 if there is none."""
        return next((mark.value for mark in self.marks if (mark.name, mark.place) == (name, place)), 0)

    def marked_places(self, name: str) -> list[str]:
        """The places of the marks with this name."""
        return [mark.place for mark in self.marks if mark.name == name]

    def has_half(self, layer: Layer, location: Location) -> bool:
        """Whether one of the points left there is half gone."""
        return (layer, location) in self.half_points and self.mech.points(layer)[location] > 0

    def usable(self, weapon: int, rules: Rules) -> bool:
        """Whether the weapon with this index works and is not jammed."""
        return self.effective.weapon_works(weapon, rules) and weapon not in self.jammed

    def ground(self, board: Board, rules: Rules) -> Ground:
        """What it stands on: the terrain that the players named, or else the map's."""
        return ground_named(rules, hex_contents(board, rules, self.hex) if self.hex else CLEAR, self.terrain)


_STILL = Move()


def ground_at(board: Board, rules: Rules, place: Hex) -> Ground:
    """The ground that a 'Mech stands on in a hex, as these rules see it."""
    return hex_contents(board, rules, place).surface()


def ground_named(rules: Rules, contents: Ground, terrain: Terrain | None) -> Ground:
    """What a 'Mech stands on in a hex, if the players say that it is in this terrain."""
    surface = contents.surface()
    if terrain is None or terrain == surface.terrain or terrain in surface.other:
        return surface
    if surface is not contents and terrain == contents.beneath().terrain:
        return contents.beneath()
    named = ground_of(terrain, contents.level)
    return named.surface() if rules.ground else named.plain()


def hex_contents(board: Board, rules: Rules, place: Hex) -> Ground:
    """All that these rules see in a hex, with what lies under a bridge or under ice."""
    ground = board.at(place)
    if not rules.full_terrain:
        return ground.flattened()
    return ground if rules.ground else ground.plain()


def terrain_to_name(board: Board, rules: Rules, place: Hex, ground: Ground) -> Terrain | None:
    """What a 'Mech on this ground must be said to be in; None if the map would put it there."""
    return None if ground == ground_at(board, rules, place) else ground.terrain
