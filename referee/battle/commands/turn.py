"""The commands of a turn: initiative, moves, attacks and dice."""

from dataclasses import field
from typing import Literal

from referee.battle.commands.base import BaseCommand, Position
from referee.battle.dice import Dice
from referee.frozen import frozen
from referee.rules.board import Terrain
from referee.rules.clubs import Building, Club
from referee.rules.geometry import AttackOptions
from referee.rules.hexes import Facing
from referee.rules.locations import Location
from referee.rules.tables import HitTable
from referee.rules.unit import MoveMode, PhysicalKind


@frozen
class Initiative(BaseCommand):
    """`initiative`: one roll for each side that needs one; or one side's roll; or only who won."""

    dice: tuple[Dice, ...] = ()  # None given, and no winner: the program rolls.
    side: str | None = None
    winner: str | None = None
    kind: Literal["initiative"] = "initiative"


@frozen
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


@frozen
class RestStand(BaseCommand):
    """`move rest stand`: all who have yet to move stand still."""

    kind: Literal["rest_stand"] = "rest_stand"


@frozen
class Rise(BaseCommand):
    """`rise`: one try to stand up."""

    tag: str
    mode: Literal["walk", "run"] | None = None
    facing: Facing | None = None
    kind: Literal["rise"] = "rise"


@frozen
class Eject(BaseCommand):
    """`eject`: the pilot leaves the 'Mech, in place of its move."""

    tag: str
    terrain: Terrain | None = None  # Where the pilot lands; it beats the map.
    kind: Literal["eject"] = "eject"


@frozen
class PickUp(BaseCommand):
    """`pickup`: look for a club, in place of the turn's attacks. With none named, the terrain decides."""

    tag: str
    club: Club | None = None
    building: Building | None = None  # In whose rubble a girder is sought.
    kind: Literal["pickup"] = "pickup"


@frozen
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


@frozen
class PhysicalAttack(BaseCommand):
    """`punch`, `kick` and the others. With no `limbs`, the rules pick them."""

    physical_kind: PhysicalKind
    tag: str
    target: str
    options: AttackOptions = field(default_factory=AttackOptions)
    limbs: tuple[Location, ...] = ()
    table: HitTable | None = None
    kind: Literal["blow"] = "blow"


@frozen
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


@frozen
class Hold(BaseCommand):
    """`hold`: make no attack in this phase."""

    tag: str | None  # None: all who have not declared.
    twist: Literal["left", "right"] | None = None
    kind: Literal["hold"] = "hold"


@frozen
class Roll(BaseCommand):
    """`roll`: dice for the rolls owed, in order. With a tag, that 'Mech's come first."""

    dice: tuple[Dice, ...] = ()  # None given: the program rolls.
    tag: str | None = None
    weapon: str | None = None  # The dice are all for this weapon or limb of that 'Mech.
    locations: bool = False  # The dice are all for location rolls.
    kind: Literal["roll"] = "roll"


@frozen
class RollFor(BaseCommand):
    """Dice for the roll with this id, which need not be first: `roll 9 for r1f3a09c2`."""

    roll_id: str
    dice: tuple[Dice, ...]
    locations: bool = False  # They are for the location rolls of the 'Mech that owes that roll.
    kind: Literal["roll_for"] = "roll_for"


# fmt: off
TurnCommand = (
    Initiative | MoveUnit | RestStand | Rise | Eject | PickUp
    | Fire | PhysicalAttack | TokenAttack | Hold | Roll | RollFor
)
# fmt: on
