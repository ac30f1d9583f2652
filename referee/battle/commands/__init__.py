"""What can be entered about a battle. Hexes are as typed: the map gives them their place.

Commands are stored in campaign files: see `referee.records` before changing one.
"""

from referee.battle.commands.base import BaseCommand, Position
from referee.battle.commands.equipment import Brush, Detonate, Link, LoadBins, SwitchItem
from referee.battle.commands.requests import (
    CheckRoster,
    CheckTurn,
    Correction,
    FieldSide,
    Odds,
    RollAll,
    Show,
    Undo,
)
from referee.battle.commands.rulings import (
    Damage,
    End,
    Fall,
    Note,
    SetEdge,
    SetFlooded,
    SetPlace,
    SetPoints,
    SetShots,
    SetSlot,
    SetStatus,
    SetValue,
    Withdraw,
)
from referee.battle.commands.setup import (
    Begin,
    ChooseSide,
    FieldForce,
    FieldToken,
    FieldUnit,
    LayMap,
    NameTerrain,
    Recruit,
    SetRules,
)
from referee.battle.commands.stored import Command
from referee.battle.commands.turn import (
    Eject,
    Fire,
    Hold,
    Initiative,
    MoveUnit,
    PhysicalAttack,
    PickUp,
    RestStand,
    Rise,
    Roll,
    RollFor,
    TokenAttack,
)

# fmt: off
__all__ = [
    "BaseCommand", "Begin", "Brush", "CheckRoster", "CheckTurn", "ChooseSide", "Command", "Correction",
    "Damage", "Detonate", "Eject", "End", "Fall", "FieldForce", "FieldSide", "FieldToken", "FieldUnit",
    "Fire", "Hold", "Initiative", "LayMap", "Link", "LoadBins", "MoveUnit", "NameTerrain", "Note", "Odds",
    "PhysicalAttack", "PickUp", "Position", "Recruit", "RestStand", "Rise", "Roll", "RollAll", "RollFor",
    "SetEdge", "SetFlooded", "SetPlace", "SetPoints", "SetRules", "SetShots", "SetSlot", "SetStatus",
    "SetValue", "Show", "SwitchItem", "TokenAttack", "Undo", "Withdraw",
]
# fmt: on
