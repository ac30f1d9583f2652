"""Whether a 'Mech is still to be put on the map."""

from referee.battle import events as ev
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
