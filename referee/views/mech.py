"""One 'Mech and its damage, in a battle or out of it."""

from typing import Literal, NamedTuple

from referee.i18n import terms
from referee.i18n.terms import abbreviation, term
from referee.roster.state import Member
from referee.rules.crippled import crippled_by, unit_crippled_by
from referee.rules.design import running
from referee.rules.locations import Location, Part
from referee.rules.mech import Layer, Mech, layers_of
from referee.rules.ruleset import RULE_SETS, Rules
from referee.rules.unit import Unit
from referee.views.melee import MeleeView, melee_views
from referee.views.weapons import WeaponView, weapon_views

LocationState = Literal["working", "unusable", "flooded", "destroyed"]


class Points(NamedTuple):
    left: int
    full: int


class LocationView(NamedTuple):
    code: Location
    name: str
    abbreviation: str
    state: LocationState
    armor: Points
    rear: Points | None  # None if the location or the rules have no such layer.
    structure: Points | None
    inward: Location | None  # Where its excess damage goes.
    halves: tuple[Layer, ...] = ()  # The layers in which one of the points left is half gone.

    def points(self, layer: Layer) -> Points | None:
        return {"armor": self.armor, "rear": self.rear, "structure": self.structure}[layer]

    def left(self, layer: Layer) -> str:
        """The points left, as in `7` or `6½`."""
        points = self.points(layer)
        return terms.with_half(points.left, layer in self.halves) if points else ""


class CriticalView(NamedTuple):
    location: Location
    slot: int  # From 1.
    part: Part
    name: str

    @property
    def placed_name(self) -> str:
        """`CT gyro`."""
        return f"{abbreviation(self.location)} {self.name}"


class MechView(NamedTuple):
    design: str
    name: str  # As the table calls it.
    tons: int
    pilot: str
    gunnery: int
    piloting: int
    wounds: int
    pilot_dead: bool
    crippled: str  # Why, in words; "" if it is not.
    layout: str  # The name of its body plan.
    figure: tuple[tuple[Location, ...], ...]  # Rows of locations, from the top, as seen from behind.
    layers: tuple[Layer, ...]  # Those that the rules have.
    locations: tuple[LocationView, ...]  # In sheet order.
    share_left: float  # Of its points, from 0 to 1.
    criticals: tuple[CriticalView, ...]  # Without structure, they are only carried from an earlier battle.
    weapons: tuple[WeaponView, ...]
    melee_weapons: tuple[MeleeView, ...]
    unrefereed: tuple[str, ...]

    @property
    def has_structure(self) -> bool:
        return "structure" in self.layers

    @property
    def flooded(self) -> list[LocationView]:
        return [location for location in self.locations if location.state == "flooded"]

    def location(self, code: Location) -> LocationView:
        return next(location for location in self.locations if location.code == code)


def mech_view(mech: Mech, rules: Rules, unit: Unit | None = None) -> MechView:
    """`unit` is the 'Mech on the board, if it is in a battle."""
    design, layout = mech.design, mech.design.layout
    crippling = unit_crippled_by(unit, rules) if unit else crippled_by(mech, rules)
    criticals = []
    for hit in mech.criticals:
        slot = design.slots[hit.location][hit.slot]
        criticals.append(
            CriticalView(
                hit.location, hit.slot + 1, design.part_under(rules, slot), terms.slot_name(design, slot)
            )
        )
    return MechView(
        design=design.name,
        name=mech.name,
        tons=design.tons,
        pilot=mech.pilot.name,
        gunnery=mech.pilot.gunnery,
        piloting=mech.pilot.piloting,
        wounds=mech.wounds,
        pilot_dead=mech.pilot_dead,
        crippled=term(terms.CRIPPLING, crippling or ""),
        layout=layout.name,
        figure=layout.figure,
        layers=layers_of(rules),
        locations=tuple(_location(mech, rules, code, unit) for code in layout.locations),
        share_left=mech.share_left(rules),
        criticals=tuple(criticals),
        weapons=weapon_views(mech, rules, unit),
        melee_weapons=melee_views(mech, rules, unit),
        unrefereed=design.unrefereed_under(rules),
    )


def member_view(member: Member) -> MechView:
    """A 'Mech of the roster, under the rules of its last battle."""
    return mech_view(member.mech, RULE_SETS[member.rules])


def member_share_left(member: Member) -> float:
    """The `share_left` of `member_view`, for a list that needs no more."""
    return member.mech.share_left(RULE_SETS[member.rules])


def design_mp(walk: int, jump: int) -> tuple[int, int, int]:
    """The walking, running and jumping MP of a design."""
    return walk, running(walk), jump


def _location(mech: Mech, rules: Rules, code: Location, unit: Unit | None) -> LocationView:
    design = mech.design
    state: LocationState = "working"
    if mech.lost(code):
        state = "destroyed"
    elif code in mech.flooded:
        state = "flooded"
    elif mech.out_of_use(code):
        state = "unusable"
    rear = structure = None
    if rules.structure:
        structure = Points(mech.structure[code], design.structure[code])
        if code in mech.rear:
            rear = Points(mech.rear[code], design.rear[code])
    armor = Points(mech.armor[code], design.armor[code])
    name, inward = term(terms.LOCATIONS, code), design.layout.inward.get(code)
    halves = tuple(layer for layer in layers_of(rules) if unit and unit.has_half(layer, code))
    return LocationView(code, name, abbreviation(code), state, armor, rear, structure, inward, halves)
