"""Which 'Mechs are still to be put on the map."""

from referee.battle import events as ev
from referee.battle.state import Battle
from referee.battle.withdrawal import home_edge
from referee.history.history import History
from referee.rules.unit import Unit


def may_place(history: History, unit: Unit) -> bool:
    """Whether its player may put it on the map: it is on no hex, has never moved, and need not walk on."""
    battle = history.battle
    if unit.hex or battle.over or not (unit.active and battle.board.sheets):
        return False
    if battle.rules.edition.walks_on and home_edge(battle, unit.side):
        return False
    events = (event for line in history.lines for event in line.events)
    return not any(isinstance(event, ev.Moved) and event.tag == unit.tag for event in events)


def unplaced(battle: Battle) -> list[str]:
    """The tags of the active units that have no hex, side by side."""
    units = (unit for side in battle.sides for unit in battle.units_of(side))
    return [unit.tag for unit in units if unit.active and not unit.hex]


def awaits_placing(battle: Battle) -> bool:
    """Whether positions are in use, and a 'Mech that will not walk onto the map has none."""
    in_use = battle.board.sheets or any(unit.hex for unit in battle.active)
    return bool(in_use and unplaced(battle)) and not battle.rules.edition.walks_on
