"""Which sheets go into one document."""

from collections.abc import Sequence
from typing import NamedTuple

from referee.battle.state import Battle
from referee.errors import RuleError
from referee.roster.state import Member, Roster
from referee.rules.design import Design
from referee.text import fold
from referee.views.sheet import Sheet, design_sheet, member_sheet, unit_sheet


class Bundle(NamedTuple):
    """The sheets of one document, and the roster to sum up after them."""

    title: str
    sheets: list[Sheet]
    roster: Roster | None = None

    @property
    def pages(self) -> int:
        return len(self.sheets) + (1 if self.roster else 0)


def battle_sheets(
    battle: Battle, tags: Sequence[str] = (), sides: Sequence[str] = (), wrecks: bool = True
) -> Bundle:
    """The 'Mechs with these tags and those of these sides, or else all.

    Without `wrecks`, a destroyed 'Mech is left out unless its tag is given. Raises RuleError for an unknown
    tag or side, for a token's tag, or if there is nothing to print.
    """
    units = [battle.unit(tag) for tag in tags]
    if token := next((unit for unit in units if unit.token), None):
        raise RuleError("token_not_printed", tag=token.tag)
    for side in _sides_wanted(battle.sides, tags, sides):
        own = [unit for unit in battle.units_of(side) if unit not in units]
        units += [unit for unit in own if not unit.token and (wrecks or unit.status != "destroyed")]
    if not units:
        raise RuleError("export_nothing")
    return Bundle(battle.name, [unit_sheet(battle, unit) for unit in units])


def roster_sheets(
    roster: Roster,
    tags: Sequence[str] = (),
    rule_set: str | None = None,
    sides: Sequence[str] = (),
    wrecks: bool = True,
) -> Bundle:
    """As `battle_sheets`, with a force summary unless tags are given."""
    members = [roster.member(tag) for tag in tags]
    named, wanted = {member.serial for member in members}, _sides_wanted(roster.sides, tags, sides)
    for side in wanted:
        own = [m for m in roster.members.values() if m.side == side and m.serial not in named]
        members += [member for member in own if wrecks or member.fate != "destroyed"]
    return member_sheets(roster, members, not tags, rule_set)


def member_sheets(
    roster: Roster, members: Sequence[Member], summary: bool, rule_set: str | None = None
) -> Bundle:
    """Each 'Mech is under the rules of its last battle, unless a rule set is named.

    Raises RuleError if there is none.
    """
    if not members:
        raise RuleError("export_nothing")
    if summary:
        sides = roster.sides
        members = sorted(members, key=lambda member: sides.index(member.side))
    return Bundle(
        roster.name, [member_sheet(member, rule_set) for member in members], roster if summary else None
    )


def fresh_sheets(designs: Sequence[Design], rule_set: str) -> Bundle:
    title = ", ".join(design.name for design in designs)
    return Bundle(title, [design_sheet(design, rule_set) for design in designs])


def _sides_wanted(known: Sequence[str], tags: Sequence[str], sides: Sequence[str]) -> list[str]:
    """The sides named, as first spelled; all of them if neither a side nor a tag is."""
    if not (tags or sides):
        return list(known)
    spelled = {fold(side): side for side in known}
    for side in sides:
        if fold(side) not in spelled:
            raise RuleError("unknown_side", name=side)
    return list(dict.fromkeys(spelled[fold(side)] for side in sides))
