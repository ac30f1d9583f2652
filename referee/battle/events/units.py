"""The events that befall one unit."""

from typing import Literal

from referee.frozen import frozen
from referee.rules.board import Terrain
from referee.rules.design import Bin
from referee.rules.hexes import Facing, Hex
from referee.rules.locations import Location
from referee.rules.mech import Layer, Pilot
from referee.rules.tables import HitSide
from referee.rules.unit import Attack, Mark, Modifiers, Move, Status

# fmt: off
Flag = Literal[
    "heat", "prone", "shutdown", "blackout", "wounds_checked",
    "twist", "flipped", "weapon_heat", "outside_heat",
]
# fmt: on


@frozen
class Placed:
    """Where a 'Mech now stands. What is None is not known."""

    tag: str
    hex: Hex | None
    facing: Facing | None
    terrain: Terrain | None
    kind: Literal["placed"] = "placed"


@frozen
class Moved:
    """A 'Mech's move so far in this turn."""

    tag: str
    move: Move
    after_rolls: bool = False  # An earlier line declared it, and it has waited for rolls.
    kind: Literal["moved"] = "moved"


@frozen
class Declared:
    """A 'Mech has declared an attack, with its target numbers."""

    tag: str
    attack: Attack
    kind: Literal["declared"] = "declared"


@frozen
class ShotModified:
    """A shot that is declared, and not yet rolled, has other modifiers."""

    tag: str
    label: str
    modifiers: Modifiers
    kind: Literal["shot_modified"] = "shot_modified"


@frozen
class Held:
    """The 'Mech makes no attack in this phase."""

    tag: str
    kind: Literal["held"] = "held"


@frozen
class HitLanded:
    """A hit lands. `Damaged` events say where its points go."""

    tag: str
    location: Location
    points: int
    by: str = ""
    how: Literal["hit", "rear", "explosion", "cover"] = "hit"
    kind: Literal["struck"] = "struck"


@frozen
class TokenHit:
    """A hit lands on a token. Its damage is announced, and marked on paper."""

    tag: str
    groups: tuple[int, ...]  # The points of each.
    hit_side: HitSide
    by: str = ""
    kind: Literal["token_hit"] = "token_hit"


@frozen
class HitChanged:
    """Equipment makes a hit, or its heat, cost other than its `points`. `why` names the item."""

    tag: str
    location: Location | None
    why: str
    points: int
    result: int
    heat: bool = False
    kind: Literal["hit_changed"] = "hit_changed"


@frozen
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


@frozen
class LocationLost:
    """A location is destroyed."""

    tag: str
    location: Location
    kind: Literal["location_lost"] = "location_lost"


@frozen
class Flooded:
    """A location floods or, without `flooded`, is dry again."""

    tag: str
    location: Location
    flooded: bool = True
    at_once: bool = False  # It counts even in the middle of an attack phase.
    kind: Literal["flooded"] = "flooded"


@frozen
class PointsSet:
    """The referee has set the points left."""

    tag: str
    layer: Layer
    location: Location
    left: int
    kind: Literal["points_set"] = "points_set"


@frozen
class SlotMarked:
    """A critical hit is marked or, without `hit`, cleared."""

    tag: str
    location: Location
    slot: int
    hit: bool = True
    at_once: bool = False  # It counts even in the middle of an attack phase.
    again: bool = False  # The slot keeps its earlier hit too: it is the only one of a weapon that takes two.
    kind: Literal["slot_marked"] = "slot_marked"


@frozen
class TorsoSpared:
    """The loss of this side torso does not cripple the 'Mech; with None, it does after all."""

    tag: str
    torso: Location | None
    kind: Literal["torso_spared"] = "torso_spared"


@frozen
class ShotsSet:
    """The shots now left in a bin."""

    tag: str
    bin: int
    left: int
    kind: Literal["shots_set"] = "shots_set"


@frozen
class BinLoaded:
    """The bin with this index is replaced by a full one, perhaps of another kind."""

    tag: str
    number: int
    bin: Bin
    kind: Literal["bin_loaded"] = "bin_loaded"


@frozen
class Wounded:
    """The pilot's wounds have changed."""

    tag: str
    wounds: int  # In all.
    kind: Literal["wounded"] = "wounded"


@frozen
class PilotKilled:
    """The pilot dies outright."""

    tag: str
    kind: Literal["pilot_killed"] = "pilot_killed"


@frozen
class PilotChanged:
    """The referee has changed the pilot's skills, or taken a death back."""

    tag: str
    pilot: Pilot
    kind: Literal["pilot_changed"] = "pilot_changed"


@frozen
class Jammed:
    """The weapon with this index is jammed or, with `cleared`, is so no longer."""

    tag: str
    weapon: int
    cleared: bool = False
    kind: Literal["jammed"] = "jammed"


@frozen
class Marked:
    """A mark replaces any of the same name and place. Without `present`, it is rubbed out."""

    tag: str
    mark: Mark
    present: bool = True
    kind: Literal["marked"] = "marked"


@frozen
class Changed:
    """One field of a `Unit` has a new value."""

    tag: str
    flag: Flag
    value: bool | int | None
    kind: Literal["changed"] = "changed"


@frozen
class Heated:
    """The heat phase's result, with what it is the sum of."""

    tag: str
    heat: int
    parts: dict[str, int]
    kind: Literal["heated"] = "heated"


@frozen
class PsrCalledFor:
    """Something calls for a piloting skill roll."""

    tag: str
    why: str
    later: bool = True  # Its roll waits for the end of the phase.
    kind: Literal["jolted"] = "jolted"


@frozen
class PsrsAsked:
    """The piloting skill rolls that waited for the end of the phase wait no more."""

    tag: str
    kind: Literal["psrs_asked"] = "psrs_asked"


@frozen
class Doomed:
    """The 'Mech is wrecked, and will be destroyed when damage takes effect."""

    tag: str
    by: str
    kind: Literal["doomed"] = "doomed"


@frozen
class StatusChanged:
    """A 'Mech is destroyed, has withdrawn, or is back in the battle."""

    tag: str
    status: Status
    kind: Literal["status_changed"] = "status_changed"


# fmt: off
UnitEvent = (
    Placed | Moved | Declared | ShotModified | Held | HitLanded | TokenHit | HitChanged | Damaged
    | LocationLost | Flooded | PointsSet | SlotMarked | ShotsSet | BinLoaded | Wounded | PilotKilled
    | PilotChanged | Jammed | Marked | Changed | Heated | PsrCalledFor | PsrsAsked | Doomed | StatusChanged
    | TorsoSpared
)
# fmt: on
