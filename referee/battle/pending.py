"""The rolls that are owed, and the work that waits behind them.

Each holds all that is needed to go on after a restart, so they are stored in events.
"""

import zlib
from dataclasses import field
from typing import TYPE_CHECKING, Literal, NamedTuple

from referee.battle.commands import MoveUnit
from referee.frozen import frozen
from referee.rules.board import Terrain
from referee.rules.hexes import Facing, Hex
from referee.rules.locations import Location
from referee.rules.materials import DamageTypes
from referee.rules.tables import HIT_TABLE_DICE, HitSide, HitTable, cluster_hits
from referee.rules.unit import Modifiers, Move

EJECTION = "ejection"  # The `why` of the one roll that is owed for a 'Mech that has left the battle.


class RollId(NamedTuple):
    """What a die was rolled for. It names the same roll however the battle around it is corrected."""

    turn: int
    unit: str
    kind: str
    weapon: str
    cause: str
    nth: int

    def __str__(self) -> str:
        """The id as one word, for JSON and the notation."""
        return f"r{zlib.crc32('|'.join(map(str, self)).encode()):08x}"


@frozen
class StopPoint:
    """Where a move ends if a roll on the way fails."""

    hex: Hex | None
    facing: Facing | None
    move: Move
    terrain: Terrain | None = None  # What it is in there, if the map does not say.
    heading: Facing | None = None  # For a skid, the way that it was going.


@frozen
class BasePending:
    """What every pending roll or piece of work has: whose it is, and what tells it from the others."""

    unit: str  # Whose roll it is: the attacker, or the 'Mech concerned.
    target: str  # The 'Mech that it bears on.
    weapon: str = ""  # The label of the shot that it follows from; "" outside an attack.
    cause: str = ""  # The rolls that led to it. It only serves to tell rolls apart.
    turn: int = 0
    nth: int = 0  # Among those of the turn that are otherwise alike.

    if TYPE_CHECKING:

        @property
        def kind(self) -> str: ...

    @property
    def name(self) -> str:
        """The code of what the players call it."""
        return self.kind

    @property
    def dice(self) -> int:
        """How many D6 it takes."""
        return 2

    @property
    def id(self) -> RollId:
        # Outside an attack it goes by its target, so that the dice outlast a change of who gets the credit.
        unit = self.unit if self.weapon else self.target
        return RollId(self.turn, unit, self.kind, self.weapon, self.cause, self.nth)

    @property
    def group(self) -> tuple[str, ...]:
        """What `nth` counts within."""
        return self.unit, self.kind, self.weapon, self.cause

    @property
    def credited_to(self) -> str:
        """The 'Mech that gets the credit for the damage, if any does."""
        return self.unit if self.unit != self.target else ""

    def origin(self, detail: str = "") -> tuple[str, str, str, str]:
        """The unit, target, weapon and cause of something that follows from this."""
        return self.unit, self.target, self.weapon, f"{self.cause}/{self.kind}{self.nth}{detail}"


@frozen(kw_only=True)
class Check(BasePending):
    """A roll against a target number."""

    need: int
    modifiers: Modifiers = field(default_factory=dict)


class OneDie(BasePending):
    """A roll of 1D6."""

    @property
    def dice(self) -> int:
        return 1


class NoDice(BasePending):
    """Work that needs no dice, but must wait its turn behind rolls."""

    @property
    def dice(self) -> int:
        return 0


@frozen(kw_only=True)
class Hit(BasePending):
    """Damage that has yet to find its location."""

    points: int
    hit_side: HitSide = "front"
    table: HitTable = "weapon"
    cover: bool = False
    hits: int = 1  # Its points are so many equal hits, all on the one location.
    damage_types: DamageTypes = ()  # If not those of its attack or, outside an attack, of a fall.

    @property
    def dice(self) -> int:
        return HIT_TABLE_DICE[self.table]


@frozen(kw_only=True)
class InitiativeRoll(BasePending):
    """Its `unit` and `target` are a side."""

    modifiers: Modifiers = field(default_factory=dict)  # Added to the dice.
    kind: Literal["initiative"] = "initiative"


@frozen(kw_only=True)
class ToHitRoll(Check):
    """For one weapon or limb."""

    misses_on: int = 0  # A roll of this or less misses, whatever the target number.
    kind: Literal["to_hit"] = "to_hit"


@frozen(kw_only=True)
class ClusterRoll(BasePending):
    """For how many of the missiles hit."""

    missiles: int
    modifiers: Modifiers = field(default_factory=dict)  # Added to the dice.
    may_miss: bool = False  # None hit if that takes the total below 2.
    kind: Literal["cluster"] = "cluster"

    def hits(self, total: int) -> int:
        """How many missiles hit if the dice show this total."""
        total += sum(self.modifiers.values())
        return 0 if self.may_miss and total < 2 else cluster_hits(self.missiles, total)


@frozen(kw_only=True)
class AimRoll(Hit):
    """For whether an aimed shot lands on `location`."""

    location: Location
    dice_count: int = 2
    kind: Literal["aim"] = "aim"

    @property
    def dice(self) -> int:
        return self.dice_count


@frozen(kw_only=True)
class LocationRoll(Hit):
    """For where a hit lands."""

    heat_only: bool = False  # Its points are heat, which only cover can stop.
    check_only: Modifiers | None = None  # It deals nothing, but places a critical check with these modifiers.
    why: str = ""  # Outside an attack, what dealt the damage if a fall did not.
    avoids_cover: bool = False  # A location behind cover is rolled again.
    kind: Literal["location"] = "location"


@frozen(kw_only=True)
class CriticalCheck(BasePending):
    """For how many critical hits a location takes."""

    location: Location
    modifiers: Modifiers = field(default_factory=dict)  # Added to the dice.
    on_engine: bool = False  # Its hits go to the first engine slots left, with no roll.
    from_inside: bool = False  # Its hits stay in the location, and the highest roll blows nothing off.
    kind: Literal["critical"] = "critical"


@frozen(kw_only=True)
class HalfRoll(OneDie):
    """For the upper or lower six of a location's twelve slots."""

    location: Location
    again: bool = False  # The last roll found nothing to hit.
    kind: Literal["half"] = "half"


@frozen(kw_only=True)
class SlotRoll(OneDie):
    """For the slot that a critical hit lands on, counted from `first_slot`."""

    location: Location
    first_slot: int = 0
    again: bool = False
    kind: Literal["slot"] = "slot"


@frozen(kw_only=True)
class PilotingRoll(Check):
    """A piloting skill roll: failure is a fall."""

    why: str
    stop_point: StopPoint | None = None  # For a try to stand up, where success leaves it.
    kind: Literal["piloting"] = "piloting"


@frozen(kw_only=True)
class FallRoll(OneDie):
    """For the side that a 'Mech falls on."""

    levels: int = 0
    why: str = ""  # Of a fall that no roll could prevent.
    modifiers: Modifiers = field(default_factory=dict)  # For the pilot's roll that follows.
    skid: int = 0  # The length of the skid that follows.
    heading: Facing | None = None  # Its direction, if that is known.
    kind: Literal["fall"] = "fall"


@frozen(kw_only=True)
class WoundRoll(Check):
    """The pilot's roll to come through a fall unhurt."""

    kind: Literal["warrior"] = "warrior"


@frozen(kw_only=True)
class ConsciousnessRoll(Check):
    """For staying awake after the wound with this number."""

    wounds: int
    kind: Literal["consciousness"] = "consciousness"


@frozen(kw_only=True)
class WakingRoll(Check):
    """For an unconscious pilot to wake."""

    kind: Literal["waking"] = "waking"


@frozen(kw_only=True)
class ShutdownRoll(Check):
    """For avoiding a shutdown from heat."""

    heat: int
    kind: Literal["shutdown"] = "shutdown"


@frozen(kw_only=True)
class RestartRoll(Check):
    """For starting a reactor that has shut down."""

    heat: int
    kind: Literal["restart"] = "restart"


@frozen(kw_only=True)
class ExplosionRoll(Check):
    """For avoiding an ammunition explosion from heat."""

    heat: int
    kind: Literal["explosion"] = "explosion"


@frozen(kw_only=True)
class Special(BasePending):
    """What one item or one rule of a later chapter calls for. `battle.hooks` finds its rule by `why`."""

    why: str
    place: str = ""  # What it is about, if the rule needs that: a location, a weapon's number or a tag.
    value: int = 0  # A figure that the rule needs afterwards.
    dice_count: int = 2
    stop_point: StopPoint | None = None  # For a roll in the course of a move.

    @property
    def name(self) -> str:
        return self.why

    @property
    def dice(self) -> int:
        return self.dice_count

    @property
    def group(self) -> tuple[str, ...]:
        return self.unit, self.kind, self.weapon, self.id.cause

    @property
    def id(self) -> RollId:
        return RollId(
            self.turn, self.unit, self.kind, self.weapon, f"{self.cause}/{self.why}{self.place}", self.nth
        )

    def origin(self, detail: str = "") -> tuple[str, str, str, str]:
        return super().origin(f"{self.why}{self.place}{detail}")


@frozen(kw_only=True)
class SpecialCheck(Special, Check):
    """Against a target number, as MASC's roll is."""

    kind: Literal["check"] = "check"


@frozen(kw_only=True)
class SpecialRoll(Special):
    """For a number, as a plasma rifle's heat is."""

    kind: Literal["amount"] = "amount"


@frozen(kw_only=True)
class SpecialWork(Special):
    """With no dice: it only waits its turn behind rolls."""

    dice_count: int = 0
    kind: Literal["special"] = "special"


@frozen(kw_only=True)
class Transfer(NoDice):
    """Damage for a known location."""

    location: Location
    points: int
    hit_side: HitSide = "front"
    explosion: bool = False  # It passes by the armor.
    damage_types: DamageTypes = ()  # If not those of its attack.
    excess: int = 0  # The points of an explosion beyond what may reach structure.
    kind: Literal["transfer"] = "transfer"


@frozen(kw_only=True)
class Displacement(NoDice):
    """Moving the two 'Mechs after a push, a charge or a death from above."""

    why: Literal["push", "charge", "dfa", "missed_charge", "missed_dfa"]
    kind: Literal["displace"] = "displace"

    @property
    def credited_to(self) -> str:
        """Nobody, if the attacker fell before it could attack."""
        return super().credited_to if self.weapon else ""


@frozen(kw_only=True)
class Skid(NoDice):
    """Sliding on after the fall that began a skid."""

    length: int
    heading: Facing | None
    hit_side: HitSide  # The one that it fell on.
    passed: tuple[str, ...] = ()  # The units in its way that it has missed.
    kind: Literal["skid"] = "skid"


@frozen(kw_only=True)
class LifeSupportCheck(NoDice):
    """Wounding a hot 'Mech's pilot, if life support is hit by then."""

    kind: Literal["life_support"] = "life_support"


@frozen(kw_only=True)
class DropProne(NoDice):
    """Dropping prone at the end of a move, once its rolls are made."""

    kind: Literal["lie_down"] = "lie_down"


@frozen(kw_only=True)
class DeclaredMove(NoDice):
    """A move that is made only after the rolls that come before it, such as MASC's."""

    command: MoveUnit
    kind: Literal["declared_move"] = "declared_move"


# fmt: off
PendingRoll = (
    InitiativeRoll | ToHitRoll | ClusterRoll | AimRoll | LocationRoll | CriticalCheck | HalfRoll | SlotRoll
    | PilotingRoll | FallRoll | WoundRoll | ConsciousnessRoll | WakingRoll
    | ShutdownRoll | RestartRoll | ExplosionRoll | SpecialCheck | SpecialRoll
)
# fmt: on
PendingWork = Transfer | Displacement | Skid | LifeSupportCheck | DropProne | DeclaredMove | SpecialWork
Pending = PendingRoll | PendingWork


def need_of(roll: Pending) -> int | None:
    """The roll's target number, if it has one."""
    return roll.need if isinstance(roll, Check) else None


def reason_of(roll: Pending) -> str:
    """The code of what called for the roll, where its kind does not say; else ""."""
    if isinstance(roll, HalfRoll | SlotRoll):
        return "again" if roll.again else ""
    return roll.why if isinstance(roll, PilotingRoll | FallRoll | Special) else ""
