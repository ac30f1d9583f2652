"""Roster 'Mechs whose design was stored by format 1, and has since been imported again in full."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from referee.errors import FileError
from referee.roster.jobs import fits_design
from referee.roster.state import Roster
from referee.rules.design import Design
from referee.rules.equipment.refit import with_current_rules, with_design
from referee.rules.mech import Mech

if TYPE_CHECKING:
    from referee.formats.catalogue import Catalogue

OpenCatalogue = Callable[[], "Catalogue"]  # It is loaded only for a line that needs it.


def newer_design(mech: Mech, catalogue: OpenCatalogue) -> Design | None:
    """The catalogue's design for the same record sheet, if it knows more than the 'Mech's own."""
    old = mech.design
    if old.year is not None or old.tech is not None or catalogue().bundled(old.name):
        return None
    try:
        versions = catalogue().versions(old.name)
    except FileError:  # An unreadable catalogue must not keep a roster 'Mech out of play.
        return None
    design = next((version for version in versions if fits_design(mech, version)), None)
    if design is None:
        return None
    if with_current_rules(with_design(mech, design)) == with_current_rules(mech):
        return None
    return design


def newer_designs(roster: Roster, catalogue: OpenCatalogue) -> dict[str, Design]:
    """Every update on offer, by the tag of the 'Mech."""
    found = {member.tag: newer_design(member.mech, catalogue) for member in roster.members.values()}
    return {tag: design for tag, design in found.items() if design}
