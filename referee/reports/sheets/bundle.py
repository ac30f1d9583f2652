"""Which sheets go into one document."""

from collections.abc import Sequence
from typing import NamedTuple

from referee.battle.state import Battle
from referee.errors import RuleError
from referee.roster.state import Roster
from referee.rules.design import Design
from referee.views.sheet import Sheet, design_sheet, member_sheet, unit_sheet


class Bundle(NamedTuple):
    """The sheets of one document, and the roster to sum up after them."""

    title: str
    sheets: list[Sheet]
    roster: Roster | None = None


def battle_sheets(battle: Battle, tags: Sequence[str] = ()) -> Bundle:
    """The 'Mechs with these tags, or else all. Raises RuleError for an unknown tag, or if there is none."""
    units = [battle.unit(tag) for tag in tags]
    units = units or sorted(battle.units.values(), key=lambda unit: battle.sides.index(unit.side))
    if not units:
        raise RuleError("export_nothing")
    return Bundle(battle.name, [unit_sheet(battle, unit) for unit in units])


def roster_sheets(roster: Roster, tags: Sequence[str] = (), rule_set: str | None = None) -> Bundle:
    """As `battle_sheets`. Each 'Mech is under the rules of its last battle, unless a rule set is named."""
    members, sides = [roster.member(tag) for tag in tags], roster.sides
    members = members or sorted(roster.members.values(), key=lambda member: sides.index(member.side))
    if not members:
        raise RuleError("export_nothing")
    sheets = [member_sheet(member, rule_set) for member in members]
    return Bundle(roster.name, sheets, None if tags else roster)


def fresh_sheets(designs: Sequence[Design], rule_set: str) -> Bundle:
    title = ", ".join(design.name for design in designs)
    return Bundle(title, [design_sheet(design, rule_set) for design in designs])
