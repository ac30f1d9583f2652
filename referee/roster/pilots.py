"""Seating a pilot in a 'Mech."""

from dataclasses import replace

from referee.battle.commands import FieldUnit
from referee.roster import orders as o
from referee.roster.state import Roster
from referee.rules.mech import Mech, Pilot
from referee.text import fold

Crew = tuple[str | None, int | None, int | None]  # The pilot, gunnery and piloting that a line names.


def crew_of(command: FieldUnit | o.Add | o.Assign) -> Crew:
    return command.pilot, command.gunnery, command.piloting


def with_crew(roster: Roster, mech: Mech, crew: Crew) -> Mech:
    """The 'Mech with the pilot and skills that a line names."""
    return with_pilot(mech, _pilot_for(roster, mech.pilot, crew))


def with_pilot(mech: Mech, pilot: Pilot) -> Mech:
    """The 'Mech with this pilot. One of another name comes unwounded."""
    if fold(pilot.name) == fold(mech.pilot.name):
        return replace(mech, pilot=pilot)
    return replace(mech, pilot=pilot, wounds=0)


def pilot_after(roster: Roster, old: Pilot, order: o.Assign | o.Improve) -> Pilot:
    """The pilot that the order leaves in the seat of `old`."""
    if isinstance(order, o.Assign):
        return _pilot_for(roster, old, crew_of(order))
    if order.skill == "gunnery":
        return replace(old, gunnery=max(0, old.gunnery - 1))
    return replace(old, piloting=max(0, old.piloting - 1))


def _pilot_for(roster: Roster, old: Pilot, crew: Crew) -> Pilot:
    name, gunnery, piloting = crew
    pilot = old
    if name and fold(name) != fold(old.name):
        if known := roster.careers.get(fold(name)):
            pilot = replace(known.pilot, name=name)
        elif old.name:
            pilot = Pilot(name)
        else:  # The pilot who had no name is given one.
            pilot = replace(old, name=name)
    if gunnery is not None:
        pilot = replace(pilot, gunnery=gunnery)
    if piloting is not None:
        pilot = replace(pilot, piloting=piloting)
    return pilot
