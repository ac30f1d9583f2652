"""What can be entered about a battle. Hexes are as typed: the map gives them their place.

Commands are stored in campaign files: see `referee.records` before changing one.
"""

from dataclasses import dataclass, field
from typing import Literal

from referee.battle.dice import Dice
from referee.errors import Notice
from referee.rules.board import Board, Terrain
from referee.rules.clubs import Building, Club
from referee.rules.edges import Edge
from referee.rules.geometry import AttackOptions
from referee.rules.hexes import Facing
from referee.rules.locations import Location
from referee.rules.mech import Layer, Mech
from referee.rules.tables import HitTable
from referee.rules.unit import MoveMode, PhysicalKind, PodKind


@dataclass(frozen=True)
class BaseCommand:
    """What every command, order and question has."""

    ruling: bool = field(default=False, kw_only=True)  # The line ends in `!`.


@dataclass(frozen=True)
class Position:
    """A hex as it was typed, perhaps with a facing."""

    hex: str
    facing: Facing | None = None


@dataclass(frozen=True)
class Recruit:
    """A 'Mech that the campaign has looked up, so that deciding needs no catalogue or roster."""

    tag: str
    serial: str
    mech: Mech
    veteran: bool = False
    side: str = ""  # In the roster.
    breach: Notice | None = None  # Why it should not be fielded.
    notices: tuple[Notice, ...] = ()


@dataclass(frozen=True)
class Begin(BaseCommand):
    """`battle`: begin a battle under the named edition, with these `switches` changed."""

    name: str
    rules: str = "quickstart"
    switches: dict[str, bool] = field(default_factory=dict)
    kind: Literal["battle"] = "battle"


@dataclass(frozen=True)
class SetRules(BaseCommand):
    """`rule`: switch house rules or chapters on or off."""

    switches: dict[str, bool]
    kind: Literal["rule"] = "rule"


@dataclass(frozen=True)
class LayMap(BaseCommand):
    """`map`: lay out mapsheets. The campaign looks up `board`."""

    rows: tuple[tuple[tuple[str, bool], ...], ...]  # Each sheet's name, and whether it is turned.
    board: Board | None = field(default=None, compare=False)
    kind: Literal["map"] = "map"


@dataclass(frozen=True)
class NameTerrain(BaseCommand):
    """`terrain`: give hexes a terrain, a level or both."""

    terrain: Terrain | None
    hexes: tuple[str, ...]
    level: int | None = None
    height: int | None = None  # Of a building or a bridge.
    kind: Literal["terrain"] = "terrain"


@dataclass(frozen=True)
class ChooseSide(BaseCommand):
    """`side`: add a side, or pick the one that the next 'Mechs join."""

    name: str
    kind: Literal["side"] = "side"


@dataclass(frozen=True)
class FieldUnit(BaseCommand):
    """`unit`: field a fresh 'Mech or, with no design, one of the roster. The campaign looks up `recruit`."""

    tag: str
    design: str | None = None
    pilot: str | None = None
    gunnery: int | None = None
    piloting: int | None = None
    at: Position | None = None
    terrain: Terrain | None = None
    copy: Mech | None = field(default=None, compare=False)  # In the line: an export needs no other file.
    recruit: Recruit | None = field(default=None, compare=False)
    roster_tag: str | None = None  # For a roster 'Mech that has another tag there than in this battle.
    with_previous: bool = field(default=False, compare=False)  # One `field` entered it and the line before.
    kind: Literal["unit"] = "unit"


@dataclass(frozen=True)
class FieldToken(BaseCommand):
    """`unit ... token`: field a stand-in for a unit that is kept on paper."""

    tag: str
    name: str
    pilot: str | None = None
    gunnery: int | None = None
    piloting: int | None = None
    at: Position | None = None
    terrain: Terrain | None = None
    design: str = field(default="", compare=False)  # The words as typed, which may name a design instead.
    kind: Literal["token"] = "token"


@dataclass(frozen=True)
class FieldForce(BaseCommand):
    """`force`: field the 'Mechs of a force file."""

    file: str
    recruits: tuple[Recruit, ...] = field(default=(), compare=False)
    notices: tuple[Notice, ...] = field(default=(), compare=False)
    kind: Literal["force"] = "force"


@dataclass(frozen=True)
class Initiative(BaseCommand):
    """`initiative`: one roll for each side that needs one; or one side's roll; or only who won."""

    dice: tuple[Dice, ...] = ()  # None given, and no winner: the program rolls.
    side: str | None = None
    winner: str | None = None
    kind: Literal["initiative"] = "initiative"


@dataclass(frozen=True)
class MoveUnit(BaseCommand):
    """`move`: one 'Mech's move. A count that is None was not given, and comes from the map."""

    tag: str
    mode: MoveMode
    hexes: int | None = None
    steps: str | None = None
    back: bool = False
    light: int | None = None
    heavy: int | None = None
    rough: int | None = None
    rubble: int | None = None
    water: int | None = None
    deep: int | None = None
    swamp: int | None = None
    mud: int | None = None
    deep_snow: int | None = None
    ice: int | None = None
    jungle: int | None = None
    heavy_jungle: int | None = None
    ultra_rough: int | None = None
    road: bool = False  # It entered its last hex along a road.
    skids: tuple[int, ...] | None = None  # The hexes entered before each turn that calls for a skid roll.
    levels: int | None = None
    turns: int | None = None
    to: Position | None = None
    terrain: Terrain | None = None
    prone: bool = False
    charge_target: str | None = None
    unjam: bool = False
    shifts: int | None = None  # Of the hexes, those that a quad entered sideways.
    masc: bool = False
    supercharger: bool = False
    kind: Literal["move"] = "move"

    @property
    def boosters(self) -> list[str]:
        """The names of those that it declares."""
        return [name for name, used in (("masc", self.masc), ("supercharger", self.supercharger)) if used]


@dataclass(frozen=True)
class RestStand(BaseCommand):
    """`move rest stand`: all who have yet to move stand still."""

    kind: Literal["rest_stand"] = "rest_stand"


@dataclass(frozen=True)
class Rise(BaseCommand):
    """`rise`: one try to stand up."""

    tag: str
    mode: Literal["walk", "run"] | None = None
    facing: Facing | None = None
    kind: Literal["rise"] = "rise"


@dataclass(frozen=True)
class Eject(BaseCommand):
    """`eject`: the pilot leaves the 'Mech, in place of its move."""

    tag: str
    terrain: Terrain | None = None  # Where the pilot lands; it beats the map.
    kind: Literal["eject"] = "eject"


@dataclass(frozen=True)
class PickUp(BaseCommand):
    """`pickup`: look for a club, in place of the turn's attacks. With none named, the terrain decides."""

    tag: str
    club: Club | None = None
    building: Building | None = None  # In whose rubble a girder is sought.
    kind: Literal["pickup"] = "pickup"


@dataclass(frozen=True)
class Fire(BaseCommand):
    """`fire`: declare weapon fire at one target."""

    tag: str
    target: str
    options: AttackOptions = field(default_factory=AttackOptions)
    weapons: tuple[str, ...] = ()  # Numbers or names, each perhaps with `:mode`.
    # Shortcuts, which the log replaces by the `weapons` that they came to.
    without: tuple[str, ...] = ()  # Numbers, or names that each stand for all such weapons.
    same: bool = False  # Last turn's weapons.
    under: int | None = None  # The best weapons that end the turn below this heat.
    kind: Literal["fire"] = "fire"


@dataclass(frozen=True)
class PhysicalAttack(BaseCommand):
    """`punch`, `kick` and the others. With no `limbs`, the rules pick them."""

    physical_kind: PhysicalKind
    tag: str
    target: str
    options: AttackOptions = field(default_factory=AttackOptions)
    limbs: tuple[Location, ...] = ()
    table: HitTable | None = None
    kind: Literal["blow"] = "blow"


@dataclass(frozen=True)
class TokenAttack(BaseCommand):
    """`attack`: one attack of a token, with the figures that its player states."""

    tag: str
    target: str
    need: int
    damage: int  # With a `cluster`, of each missile.
    cluster: int | None = None  # The column of the cluster table.
    groups: int | None = None  # Damage per location roll.
    weapon: str | None = None  # What to call it.
    options: AttackOptions = field(default_factory=AttackOptions)
    kind: Literal["token_attack"] = "token_attack"


@dataclass(frozen=True)
class LoadBins(BaseCommand):
    """`load`: fill some of a weapon's bins with one kind of ammunition. Between battles, it is an order."""

    tag: str
    weapon: str
    ammunition: str
    bins: int = 1
    kind: Literal["load"] = "load"


@dataclass(frozen=True)
class SwitchItem(BaseCommand):
    """`switch`: change the setting of a 'Mech's equipment of one kind, or only of that in one location."""

    tag: str
    word: str
    setting: str
    location: Location | None = None
    kind: Literal["switch"] = "switch"


@dataclass(frozen=True)
class Brush(BaseCommand):
    """`brush`: try to brush off an iNarc pod. With no `pod` or no `limbs`, the rules pick them."""

    tag: str
    pod: str | None = None  # Its kind.
    limbs: tuple[Location, ...] = ()
    kind: Literal["brush"] = "brush"


@dataclass(frozen=True)
class Link(BaseCommand):
    """`link`: join units in a C3 network. One that is named alone leaves its network."""

    tags: tuple[str, ...]
    kind: Literal["link"] = "link"


@dataclass(frozen=True)
class Detonate(BaseCommand):
    """`detonate`: set off an A-pod or a B-pod against infantry. What is not named is chosen."""

    tag: str
    target: str
    pod: PodKind | None = None
    battle_armor: bool = False  # The target is; else it is a conventional platoon.
    location: Location | None = None
    kind: Literal["detonate"] = "detonate"


@dataclass(frozen=True)
class Hold(BaseCommand):
    """`hold`: make no attack in this phase."""

    tag: str | None  # None: all who have not declared.
    twist: Literal["left", "right"] | None = None
    kind: Literal["hold"] = "hold"


@dataclass(frozen=True)
class Roll(BaseCommand):
    """`roll`: dice for the rolls owed, in order. With a tag, that 'Mech's come first."""

    dice: tuple[Dice, ...] = ()  # None given: the program rolls.
    tag: str | None = None
    weapon: str | None = None  # The dice are all for this weapon or limb of that 'Mech.
    locations: bool = False  # The dice are all for location rolls.
    kind: Literal["roll"] = "roll"


@dataclass(frozen=True)
class RollFor(BaseCommand):
    """Dice for the roll with this id, which need not be first: `roll 9 for r1f3a09c2`."""

    roll_id: str
    dice: tuple[Dice, ...]
    locations: bool = False  # They are for the location rolls of the 'Mech that owes that roll.
    kind: Literal["roll_for"] = "roll_for"


@dataclass(frozen=True)
class Damage(BaseCommand):
    """`damage`: damage from outside an attack. The 'Mech tagged `by` gets the credit, and rolls for it."""

    tag: str
    location: Location
    points: int
    rear: bool = False
    by: str | None = None
    kind: Literal["damage"] = "damage"


@dataclass(frozen=True)
class Fall(BaseCommand):
    """`fall`: the referee makes a 'Mech fall."""

    tag: str
    levels: int | None = None
    kind: Literal["fall"] = "fall"


@dataclass(frozen=True)
class SetPlace(BaseCommand):
    """`set ... at`, `set ... in`: where a 'Mech stands."""

    tag: str
    at: Position | None = None
    terrain: Terrain | None = None
    kind: Literal["set_place"] = "set_place"


@dataclass(frozen=True)
class SetPoints(BaseCommand):
    """`set ... armor`, `rear` or `structure`: the points left in a location."""

    tag: str
    layer: Layer
    location: Location
    points: int
    relative: bool = False  # The number had a sign: it is a change.
    kind: Literal["set_points"] = "set_points"


@dataclass(frozen=True)
class SetShots(BaseCommand):
    """`set ... shots`: the shots left for a weapon."""

    tag: str
    weapon: str
    shots: int
    relative: bool = False  # The number had a sign: it is a change.
    kind: Literal["set_shots"] = "set_shots"


@dataclass(frozen=True)
class SetSlot(BaseCommand):
    """`set ... slot`: mark or clear a critical hit."""

    tag: str
    location: Location
    slot: int  # From 1.
    hit: bool
    kind: Literal["set_slot"] = "set_slot"


@dataclass(frozen=True)
class SetFlooded(BaseCommand):
    """`set ... flooded`: flood a location, or take that back."""

    tag: str
    location: Location
    flooded: bool
    kind: Literal["set_flooded"] = "set_flooded"


@dataclass(frozen=True)
class SetEdge(BaseCommand):
    """`set ... edge`: the home edge of the 'Mech's whole side."""

    tag: str
    edge: Edge
    kind: Literal["set_edge"] = "set_edge"


@dataclass(frozen=True)
class SetValue(BaseCommand):
    """`set`, for a number or a condition. A condition's value is 1 or 0."""

    tag: str
    name: Literal["heat", "wounds", "gunnery", "piloting", "prone", "shutdown", "unconscious", "stuck"]
    value: int
    relative: bool = False  # The number had a sign: it is a change.
    kind: Literal["set_value"] = "set_value"


@dataclass(frozen=True)
class SetStatus(BaseCommand):
    """`set ... destroyed`, `set ... active`: a token is destroyed, or is back in the battle."""

    tag: str
    status: Literal["destroyed", "active"]
    by: str | None = None  # Who gets the credit.
    kind: Literal["set_status"] = "set_status"


@dataclass(frozen=True)
class Note(BaseCommand):
    """`note`: a remark for the record."""

    text: str
    kind: Literal["note"] = "note"


@dataclass(frozen=True)
class Withdraw(BaseCommand):
    """`withdraw`: a 'Mech leaves the board."""

    tag: str
    kind: Literal["withdraw"] = "withdraw"


@dataclass(frozen=True)
class End(BaseCommand):
    """`end`: close the battle."""

    winner: str | None = None
    kind: Literal["end"] = "end"


# fmt: off
Command = (
    Begin | SetRules | LayMap | NameTerrain | ChooseSide | FieldUnit | FieldForce | Initiative
    | MoveUnit | RestStand | Rise | Fire | PhysicalAttack | Hold | Roll | RollFor
    | FieldToken | TokenAttack | SetStatus
    | SetFlooded | SetEdge | Eject | PickUp
    | Damage | Fall | SetPlace | SetPoints | SetShots | SetSlot | SetValue | Note | Withdraw | End
    | Detonate | LoadBins | SwitchItem | Link | Brush
)
# fmt: on


@dataclass(frozen=True)
class Correction(BaseCommand):
    """`amend`, `insert` or `strike`, with the answers to what the change brings up."""

    action: Literal["amend", "insert", "strike"]
    number: int | None  # None: the line of this turn that `command` would replace.
    command: Command | None = None
    then: tuple[Dice, ...] = ()
    roll_rest: bool = False  # The program rolls what `then` lacks.
    keep: tuple[int, ...] | Literal["all"] = ()
    strike: tuple[int, ...] | Literal["all"] = ()
    accept_changes: bool = False  # Also write what this release's rules would do differently.


@dataclass(frozen=True)
class CheckTurn(BaseCommand):
    """In an export: stop unless the turn came out as it was played."""

    turn: int
    digest: str


@dataclass(frozen=True)
class CheckRoster(BaseCommand):
    """In an export: stop unless the roster and the funds came out as they were."""

    digest: str


@dataclass(frozen=True)
class FieldSide(BaseCommand):
    """`field`: field a side's whole roster. It is stored as the `side` and `unit` lines that it comes to."""

    side: str | None = None  # None: the one that the next 'Mechs join.


@dataclass(frozen=True)
class RollAll(BaseCommand):
    """`roll all`: the program rolls all that is left of the phase. The log gets ordinary lines of dice."""


@dataclass(frozen=True)
class Odds(BaseCommand):
    """`odds`: ask for an attack's target numbers."""

    attack: Fire


@dataclass(frozen=True)
class Show(BaseCommand):
    """`show`: ask for the battle as it stands, or as a turn ended."""

    turn: int | None = None


@dataclass(frozen=True)
class Undo(BaseCommand):
    """`undo` or `redo`."""

    redo: bool = False
