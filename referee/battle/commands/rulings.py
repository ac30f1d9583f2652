"""The referee's own decisions."""

from typing import Literal

from referee.battle.commands.base import BaseCommand, Position
from referee.frozen import frozen
from referee.rules.board import Terrain
from referee.rules.edges import Edge
from referee.rules.locations import Location
from referee.rules.mech import Layer


@frozen
class Damage(BaseCommand):
    """`damage`: damage from outside an attack. The 'Mech tagged `by` gets the credit, and rolls for it."""

    tag: str
    location: Location
    points: int
    rear: bool = False
    by: str | None = None
    kind: Literal["damage"] = "damage"


@frozen
class Fall(BaseCommand):
    """`fall`: the referee makes a 'Mech fall."""

    tag: str
    levels: int | None = None
    kind: Literal["fall"] = "fall"


@frozen
class SetPlace(BaseCommand):
    """`set ... at`, `set ... in`: where a 'Mech stands."""

    tag: str
    at: Position | None = None
    terrain: Terrain | None = None
    kind: Literal["set_place"] = "set_place"


@frozen
class SetPoints(BaseCommand):
    """`set ... armor`, `rear` or `structure`: the points left in a location."""

    tag: str
    layer: Layer
    location: Location
    points: int
    relative: bool = False  # The number had a sign: it is a change.
    kind: Literal["set_points"] = "set_points"


@frozen
class SetShots(BaseCommand):
    """`set ... shots`: the shots left for a weapon."""

    tag: str
    weapon: str
    shots: int
    relative: bool = False  # The number had a sign: it is a change.
    kind: Literal["set_shots"] = "set_shots"


@frozen
class SetSlot(BaseCommand):
    """`set ... slot`: mark or clear a critical hit."""

    tag: str
    location: Location
    slot: int  # From 1.
    hit: bool
    kind: Literal["set_slot"] = "set_slot"


@frozen
class SetFlooded(BaseCommand):
    """`set ... flooded`: flood a location, or take that back."""

    tag: str
    location: Location
    flooded: bool
    kind: Literal["set_flooded"] = "set_flooded"


@frozen
class SetEdge(BaseCommand):
    """`set ... edge`: the home edge of the 'Mech's whole side."""

    tag: str
    edge: Edge
    kind: Literal["set_edge"] = "set_edge"


@frozen
class SetValue(BaseCommand):
    """`set`, for a number or a condition. A condition's value is 1 or 0."""

    tag: str
    name: Literal["heat", "wounds", "gunnery", "piloting", "prone", "shutdown", "unconscious", "stuck"]
    value: int
    relative: bool = False  # The number had a sign: it is a change.
    kind: Literal["set_value"] = "set_value"


@frozen
class SetStatus(BaseCommand):
    """`set ... destroyed`, `set ... active`: a token is destroyed, or is back in the battle."""

    tag: str
    status: Literal["destroyed", "active"]
    by: str | None = None  # Who gets the credit.
    kind: Literal["set_status"] = "set_status"


@frozen
class Note(BaseCommand):
    """`note`: a remark for the record."""

    text: str
    kind: Literal["note"] = "note"


@frozen
class Withdraw(BaseCommand):
    """`withdraw`: a 'Mech leaves the board."""

    tag: str
    kind: Literal["withdraw"] = "withdraw"


@frozen
class End(BaseCommand):
    """`end`: close the battle. With no `winner` the score decides, if one is kept."""

    winner: str | None = None
    no_winner: bool = False  # Whatever the score.
    kind: Literal["end"] = "end"


# fmt: off
RulingCommand = (
    Damage | Fall | SetPlace | SetPoints | SetShots | SetSlot | SetFlooded | SetEdge | SetValue | SetStatus
    | Note | Withdraw | End
)
# fmt: on
