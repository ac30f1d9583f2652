"""Seating a pilot in a 'Mech. The dead are seated only by a ruling, which says that they lived after all."""

from dataclasses import replace

from referee.battle.commands import FieldUnit
from referee.errors import Notice, notice
from referee.roster import orders as o
from referee.roster.state import Roster
from referee.rules.mech import Mech, Pilot
from referee.text import fold

Crew = tuple[str | None, int | None, int | None]  # The pilot, gunnery and piloting that a line names.


def crew_of(command: FieldUnit | o.Add | o.Assign) -> Crew:
    return command.pilot, command.gunnery, command.piloting


def death_notice(roster: Roster, tag: str, mech: Mech, name: str | None) -> Notice | None:
    """Why the pilot called `name`, or with None the 'Mech's own, cannot take its seat. None if alive."""
    if name and fold(name) != fold(mech.pilot.name):
        return notice("pilot_is_dead", name=name) if roster.is_dead(name) else None
    if not mech.pilot_dead:
        return None
    return notice("pilot_is_dead", name=name) if name else notice("needs_new_pilot", tag=tag)


def with_crew(roster: Roster, mech: Mech, crew: Crew) -> Mech:
    """The 'Mech with the pilot and skills that a line names. That pilot is alive: see `death_notice`."""
    name, gunnery, piloting = crew
    pilot = mech.pilot
    if name and fold(name) != fold(pilot.name):
        if known := roster.careers.get(fold(name)):
            pilot = replace(known.pilot, name=name)
        elif pilot.name or mech.pilot_dead:
            pilot = Pilot(name)
        else:  # The pilot who had no name is given one.
            pilot = replace(pilot, name=name)
    if mech.pilot_dead:
        mech = replace(mech, wounds=0)
    return with_pilot(mech, replace(_with_skills(pilot, gunnery, piloting), killed=False))


def with_pilot(mech: Mech, pilot: Pilot) -> Mech:
    """The 'Mech with this pilot. One of another name comes unwounded."""
    if fold(pilot.name) == fold(mech.pilot.name):
        return replace(mech, pilot=pilot)
    return replace(mech, pilot=pilot, wounds=0)


def after_order(roster: Roster, mech: Mech, order: o.Assign | o.Improve) -> Mech:
    """The 'Mech with the pilot that the order leaves in it. One that names nobody leaves the dead dead."""
    old = mech.pilot
    if isinstance(order, o.Assign) and order.pilot:
        return with_crew(roster, mech, crew_of(order))
    if isinstance(order, o.Assign):
        pilot = _with_skills(old, order.gunnery, order.piloting)
    elif order.skill == "gunnery":
        pilot = replace(old, gunnery=max(0, old.gunnery - 1))
    else:
        pilot = replace(old, piloting=max(0, old.piloting - 1))
    return replace(mech, pilot=pilot)


def _with_skills(pilot: Pilot, gunnery: int | None, piloting: int | None) -> Pilot:
    if gunnery is not None:
        pilot = replace(pilot, gunnery=gunnery)
    if piloting is not None:
        pilot = replace(pilot, piloting=piloting)
    return pilot
