"""What setting up a battle calls for."""

from referee.battle.state import Battle


def is_quick_start(battle: Battle) -> bool:
    """Whether its rules know only armor, and so have no use for piloting or later equipment."""
    return not battle.rules.structure


def unplaced(battle: Battle) -> list[str]:
    """The tags of the active units that have no hex, side by side."""
    units = (unit for side in battle.sides for unit in battle.units_of(side))
    return [unit.tag for unit in units if unit.active and not unit.hex]


def awaits_placing(battle: Battle) -> bool:
    """Whether positions are in use, and a 'Mech that will not walk onto the map has none."""
    in_use = battle.board.sheets or any(unit.hex for unit in battle.active)
    return bool(in_use and unplaced(battle)) and not battle.rules.edition.walks_on
