"""What followed from a command. Events hold results, so that applying them needs no rule.

They are stored in campaign files: see `referee.records` before changing one.
"""

from dataclasses import dataclass
from typing import Literal

from referee.battle.dice import Dice
from referee.battle.pending import Pending, PendingRoll, RollId
from referee.battle.state import Ending, Phase
from referee.errors import Notice
from referee.rules.board import Board, Ground, Terrain
from referee.rules.design import Bin
from referee.rules.hexes import Facing, Hex
from referee.rules.locations import Location
from referee.rules.mech import Layer, Mech, Pilot
from referee.rules.ruleset import Rules
from referee.rules.tables import HitSide
from referee.rules.unit import Attack, Mark, Modifiers, Move, Status

FAILURE, SUCCESS = 0, 1  # The results of a roll that passes or fails.

# fmt: off
Flag = Literal[
    "heat", "prone", "shutdown", "blackout", "wounds_checked",
    "twist", "flipped", "weapon_heat", "outside_heat",
]
# fmt: on


@dataclass(frozen=True)
class Begun:
    """The battle begins."""

    name: str
    rules: Rules
    kind: Literal["begun"] = "begun"


@dataclass(frozen=True)
class RulesChanged:
    """The battle goes on under other switches."""

    rules: Rules
    kind: Literal["rules_changed"] = "rules_changed"


@dataclass(frozen=True)
class MapLaid:
    """A new board replaces the old one."""

    board: Board
    kind: Literal["map_laid"] = "map_laid"


@dataclass(frozen=True)
class GroundChanged:
    """These hexes, by their printed numbers, have other ground."""

    ground: dict[str, Ground]
    kind: Literal["ground_changed"] = "ground_changed"


@dataclass(frozen=True)
class SideChosen:
    """The next 'Mechs join this side, which may be new."""

    name: str
    kind: Literal["side_chosen"] = "side_chosen"


@dataclass(frozen=True)
class Fielded:
    """A 'Mech joins the battle, with a copy of its whole sheet."""

    tag: str
    side: str
    serial: str
    mech: Mech
    veteran: bool  # It came from the roster.
    token: bool = False
    kind: Literal["fielded"] = "fielded"


@dataclass(frozen=True)
class Rolled:
    """Dice were given for a roll."""

    roll: PendingRoll
    dice: Dice
    # SUCCESS or FAILURE; or else the missiles, the criticals, the location or the side.
    result: int | str
    kind: Literal["rolled"] = "rolled"


@dataclass(frozen=True)
class Tied:
    """Initiative is tied. `rolls` has each side's totals so far."""

    rolls: dict[str, tuple[int, ...]]
    kind: Literal["tied"] = "tied"


@dataclass(frozen=True)
class SideRolled:
    """A side has rolled for initiative, and others have yet to. `rolls` is as in `Tied`."""

    rolls: dict[str, tuple[int, ...]]
    kind: Literal["side_rolled"] = "side_rolled"


@dataclass(frozen=True)
class TurnBegun:
    """Initiative is settled. `order` lists the sides from the first to act."""

    turn: int
    order: tuple[str, ...]
    played_on: bool = False
    kind: Literal["turn_begun"] = "turn_begun"


@dataclass(frozen=True)
class PhaseBegun:
    """The battle passes to another phase."""

    phase: Phase
    kind: Literal["phase_begun"] = "phase_begun"


@dataclass(frozen=True)
class Placed:
    """Where a 'Mech now stands. What is None is not known."""

    tag: str
    hex: Hex | None
    facing: Facing | None
    terrain: Terrain | None
    kind: Literal["placed"] = "placed"


@dataclass(frozen=True)
class Moved:
    """A 'Mech's move so far in this turn."""

    tag: str
    move: Move
    after_rolls: bool = False  # An earlier line declared it, and it has waited for rolls.
    kind: Literal["moved"] = "moved"


@dataclass(frozen=True)
class Declared:
    """A 'Mech has declared an attack, with its target numbers."""

    tag: str
    attack: Attack
    kind: Literal["declared"] = "declared"


@dataclass(frozen=True)
class ShotModified:
    """A shot that is declared, and not yet rolled, has other modifiers."""

    tag: str
    label: str
    modifiers: Modifiers
    kind: Literal["shot_modified"] = "shot_modified"


@dataclass(frozen=True)
class Held:
    """The 'Mech makes no attack in this phase."""

    tag: str
    kind: Literal["held"] = "held"


@dataclass(frozen=True)
class Owed:
    """Rolls or work are added to what is pending."""

    pending: tuple[Pending, ...]
    at: int  # The index in `Battle.pending`.
    kind: Literal["owed"] = "owed"


@dataclass(frozen=True)
class Deferred:
    """These rolls will be owed when all have declared."""

    pending: tuple[Pending, ...]
    kind: Literal["deferred"] = "deferred"


@dataclass(frozen=True)
class Released:
    """The deferred rolls are now owed."""

    kind: Literal["released"] = "released"


@dataclass(frozen=True)
class Promoted:
    """One unit's rolls come first, and among them those of the shot with the label `weapon`."""

    tag: str
    weapon: str = ""
    kind: Literal["promoted"] = "promoted"


@dataclass(frozen=True)
class Done:
    """One pending roll or piece of work is taken up, or is no longer needed."""

    at: int = 0  # The index in `Battle.pending`.
    kind: Literal["done"] = "done"


@dataclass(frozen=True)
class RollsDropped:
    """Nothing is pending or deferred any more."""

    kind: Literal["rolls_dropped"] = "rolls_dropped"


@dataclass(frozen=True)
class DiceWaiting:
    """Dice were given for a roll that is not yet first."""

    roll: PendingRoll
    dice: Dice
    kind: Literal["dice_waiting"] = "dice_waiting"


@dataclass(frozen=True)
class DiceUnused:
    """Dice that waited will not be used, as their roll is gone or was made with others."""

    roll_id: RollId
    dice: Dice
    kind: Literal["dice_unused"] = "dice_unused"


@dataclass(frozen=True)
class HitLanded:
    """A hit lands. `Damaged` events say where its points go."""

    tag: str
    location: Location
    points: int
    by: str = ""
    how: Literal["hit", "rear", "explosion", "cover"] = "hit"
    kind: Literal["struck"] = "struck"


@dataclass(frozen=True)
class TokenHit:
    """A hit lands on a token. Its damage is announced, and marked on paper."""

    tag: str
    groups: tuple[int, ...]  # The points of each.
    hit_side: HitSide
    by: str = ""
    kind: Literal["token_hit"] = "token_hit"


@dataclass(frozen=True)
class HitChanged:
    """Equipment makes a hit, or its heat, cost other than its `points`. `why` names the item."""

    tag: str
    location: Location | None
    why: str
    points: int
    result: int
    heat: bool = False
    kind: Literal["hit_changed"] = "hit_changed"


@dataclass(frozen=True)
class Damaged:
    """Points are marked on one layer of a location."""

    tag: str
    layer: Layer
    location: Location
    points: int
    left: int
    by: str = ""
    had_half: bool = False  # One of the layer's points was half gone before.
    has_half: bool = False  # One of those left is.
    damage: int | None = None  # What counts toward a piloting roll, where that is not `points`.
    kind: Literal["damaged"] = "damaged"


@dataclass(frozen=True)
class LocationLost:
    """A location is destroyed."""

    tag: str
    location: Location
    kind: Literal["location_lost"] = "location_lost"


@dataclass(frozen=True)
class Flooded:
    """A location floods or, without `flooded`, is dry again."""

    tag: str
    location: Location
    flooded: bool = True
    at_once: bool = False  # It counts even in the middle of an attack phase.
    kind: Literal["flooded"] = "flooded"


@dataclass(frozen=True)
class PointsSet:
    """The referee has set the points left."""

    tag: str
    layer: Layer
    location: Location
    left: int
    kind: Literal["points_set"] = "points_set"


@dataclass(frozen=True)
class SlotMarked:
    """A critical hit is marked or, without `hit`, cleared."""

    tag: str
    location: Location
    slot: int
    hit: bool = True
    at_once: bool = False  # It counts even in the middle of an attack phase.
    kind: Literal["slot_marked"] = "slot_marked"


@dataclass(frozen=True)
class ShotsSet:
    """The shots now left in a bin."""

    tag: str
    bin: int
    left: int
    kind: Literal["shots_set"] = "shots_set"


@dataclass(frozen=True)
class BinLoaded:
    """The bin with this index is replaced by a full one, perhaps of another kind."""

    tag: str
    number: int
    bin: Bin
    kind: Literal["bin_loaded"] = "bin_loaded"


@dataclass(frozen=True)
class Wounded:
    """The pilot's wounds have changed."""

    tag: str
    wounds: int  # In all.
    kind: Literal["wounded"] = "wounded"


@dataclass(frozen=True)
class PilotKilled:
    """The pilot dies outright."""

    tag: str
    kind: Literal["pilot_killed"] = "pilot_killed"


@dataclass(frozen=True)
class PilotChanged:
    """The referee has changed the pilot's skills, or taken a death back."""

    tag: str
    pilot: Pilot
    kind: Literal["pilot_changed"] = "pilot_changed"


@dataclass(frozen=True)
class Jammed:
    """The weapon with this index is jammed or, with `cleared`, is so no longer."""

    tag: str
    weapon: int
    cleared: bool = False
    kind: Literal["jammed"] = "jammed"


@dataclass(frozen=True)
class Marked:
    """A mark replaces any of the same name and place. Without `present`, it is rubbed out."""

    tag: str
    mark: Mark
    present: bool = True
    kind: Literal["marked"] = "marked"


@dataclass(frozen=True)
class Changed:
    """One field of a `Unit` has a new value."""

    tag: str
    flag: Flag
    value: bool | int | None
    kind: Literal["changed"] = "changed"


@dataclass(frozen=True)
class Heated:
    """The heat phase's result, with what it is the sum of."""

    tag: str
    heat: int
    parts: dict[str, int]
    kind: Literal["heated"] = "heated"


@dataclass(frozen=True)
class PsrCalledFor:
    """Something calls for a piloting skill roll."""

    tag: str
    why: str
    later: bool = True  # Its roll waits for the end of the phase.
    kind: Literal["jolted"] = "jolted"


@dataclass(frozen=True)
class PsrsAsked:
    """The piloting skill rolls that waited for the end of the phase wait no more."""

    tag: str
    kind: Literal["psrs_asked"] = "psrs_asked"


@dataclass(frozen=True)
class Doomed:
    """The 'Mech is wrecked, and will be destroyed when damage takes effect."""

    tag: str
    by: str
    kind: Literal["doomed"] = "doomed"


@dataclass(frozen=True)
class TookEffect:
    """The damage marked so far now counts."""

    kind: Literal["took_effect"] = "took_effect"


@dataclass(frozen=True)
class StatusChanged:
    """A 'Mech is destroyed, has withdrawn, or is back in the battle."""

    tag: str
    status: Status
    kind: Literal["status_changed"] = "status_changed"


@dataclass(frozen=True)
class Ended:
    """The battle is over."""

    winner: str | None
    ending: Ending
    kind: Literal["ended"] = "ended"


@dataclass(frozen=True)
class Noted:
    """The referee's remark."""

    text: str
    kind: Literal["noted"] = "noted"


@dataclass(frozen=True)
class Noticed:
    """Something that the rules point out."""

    notice: Notice
    ruling: bool = False  # A breach that the referee overruled.
    kind: Literal["noticed"] = "noticed"


# fmt: off
BattleEvent = (
    Begun | RulesChanged | MapLaid | GroundChanged | SideChosen | Fielded
    | Tied | SideRolled | TurnBegun | PhaseBegun | TookEffect | Ended | Noted | Noticed
)
RollEvent = Rolled | Owed | Deferred | Released | Promoted | Done | RollsDropped | DiceWaiting | DiceUnused
UnitEvent = (
    Placed | Moved | Declared | Held | HitLanded | Damaged | LocationLost | PointsSet | SlotMarked | ShotsSet
    | BinLoaded
    | Wounded | PilotKilled | PilotChanged | Jammed | Changed | Heated | PsrCalledFor | PsrsAsked | Doomed
    | Flooded | ShotModified | Marked | StatusChanged | TokenHit | HitChanged
)
# fmt: on
Event = BattleEvent | RollEvent | UnitEvent
