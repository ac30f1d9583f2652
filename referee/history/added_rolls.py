"""The rolls that version 0.1.0 wrongly left out, and that its scripts therefore lack."""

from referee.battle import events as ev
from referee.battle.pending import LocationRoll, Pending, PilotingRoll
from referee.battle.state import Battle
from referee.errors import Notice, notice
from referee.history.history import History


def added_rolls(history: History) -> tuple[Notice, ...]:
    """A notice for each such roll of this turn, with the line to add. It may explain why a script fails."""
    notices = []
    for line, battle in zip(history.lines, history.states[1:], strict=True):
        if battle.turn != history.battle.turn:
            continue
        for event in line.events:
            if isinstance(event, ev.Owed):
                notices += [
                    notice(code, tag=roll.unit) for roll in event.pending if (code := _code(battle, roll))
                ]
    return tuple(notices)


def _code(battle: Battle, roll: Pending) -> str | None:
    if isinstance(roll, LocationRoll) and roll.heat_only:
        return "added_heat_location"
    if (
        isinstance(roll, PilotingRoll)
        and roll.why == "rubble"
        and battle.units[roll.unit].moved.mode == "jump"
    ):
        return "added_rubble_roll"
    return None
