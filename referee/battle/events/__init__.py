"""What followed from a command. Events hold results, so that applying them needs no rule.

They are stored in campaign files: see `referee.records` before changing one.
"""

from referee.battle.events.battle import (
    BattleEvent,
    Begun,
    Ended,
    Fielded,
    GroundChanged,
    MapLaid,
    Noted,
    Noticed,
    PhaseBegun,
    RulesChanged,
    SideChosen,
    SideRolled,
    Tied,
    TookEffect,
    TurnBegun,
)
from referee.battle.events.rolls import (
    FAILURE,
    SUCCESS,
    Deferred,
    DiceUnused,
    DiceWaiting,
    Done,
    Owed,
    Promoted,
    Released,
    Rolled,
    RollEvent,
    RollsDropped,
)
from referee.battle.events.units import (
    BinLoaded,
    Changed,
    Damaged,
    Declared,
    Doomed,
    Flag,
    Flooded,
    Heated,
    Held,
    HitChanged,
    HitLanded,
    Jammed,
    LocationLost,
    Marked,
    Moved,
    PilotChanged,
    PilotKilled,
    Placed,
    PointsSet,
    PsrCalledFor,
    PsrsAsked,
    ShotModified,
    ShotsSet,
    SlotMarked,
    StatusChanged,
    TokenHit,
    UnitEvent,
    Wounded,
)

# fmt: off
__all__ = [
    "FAILURE", "SUCCESS", "BattleEvent", "Begun", "BinLoaded", "Changed", "Damaged", "Declared", "Deferred",
    "DiceUnused", "DiceWaiting", "Done", "Doomed", "Ended", "Event", "Fielded", "Flag", "Flooded",
    "GroundChanged", "Heated", "Held", "HitChanged", "HitLanded", "Jammed", "LocationLost", "MapLaid",
    "Marked", "Moved", "Noted", "Noticed", "Owed", "PhaseBegun", "PilotChanged", "PilotKilled", "Placed",
    "PointsSet", "Promoted", "PsrCalledFor", "PsrsAsked", "Released", "RollEvent", "Rolled", "RollsDropped",
    "RulesChanged", "ShotModified", "ShotsSet", "SideChosen", "SideRolled", "SlotMarked", "StatusChanged",
    "Tied", "TokenHit", "TookEffect", "TurnBegun", "UnitEvent", "Wounded",
]
# fmt: on

Event = BattleEvent | RollEvent | UnitEvent
