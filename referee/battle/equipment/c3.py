"""Linking C3 networks, and an emergency master's taking over."""

from referee.battle import commands as c
from referee.battle import hooks
from referee.battle.draft import Draft, decides
from referee.battle.pending import Pending
from referee.errors import RuleError
from referee.rules.electronics import c3
from referee.rules.equipment.traits.c3 import EMERGENCY_MASTER
from referee.rules.unit import Unit

_EMERGENCY_TURNS = 6


@decides(c.Link)
def link(draft: Draft, command: c.Link) -> None:
    """Make the units a network, and take them out of any other. Raises RuleError or Breach."""
    draft.require(draft.rules.equipment, "link")
    units = [draft[tag] for tag in command.tags]
    tags = [unit.tag for unit in units]
    if twice := [tag for tag in tags if tags.count(tag) > 1]:
        raise RuleError("said_twice", word=twice[0])
    if len(units) == 1 and not units[0].marked(c3.NETWORK):
        raise RuleError("link_alone", tag=tags[0])
    for tag in tags:
        draft.unmark(tag, c3.NETWORK)
        draft.unmark(tag, c3.MASTER)
    if len(units) == 1:
        draft.notice("unlinked", tag=tags[0])
        return
    masters = _masters(draft, units) if _checked_system(draft, units) == "c3" else {}
    taken = {unit.marked(c3.NETWORK) for unit in draft.battle.units.values()}
    number = next(number for number in range(1, len(taken) + 2) if number not in taken)
    for tag in tags:
        draft.mark(tag, c3.NETWORK, number)
        if tag in masters:
            draft.mark(tag, c3.MASTER, place=masters[tag])


def _checked_system(draft: Draft, units: list[Unit]) -> c3.System:
    """The kind of network that the units make. Tokens fit any."""
    systems = {unit.tag: c3.system_of(unit) for unit in units if not unit.token}
    first, system = next(iter(systems.items()), ("", "c3i"))
    for tag, own in systems.items():
        if own is None:
            raise RuleError("no_c3", tag=tag)
        if own != system:
            raise RuleError("c3_kinds_differ", tag=first, target=tag)
    assert system
    if other := next((unit for unit in units if unit.side != units[0].side), None):
        draft.breach("link_sides", tag=units[0].tag, target=other.tag)
    if len(units) > c3.MOST_MEMBERS[system]:
        draft.breach("network_too_large", most=c3.MOST_MEMBERS[system])
    return system


def _masters(draft: Draft, units: list[Unit]) -> dict[str, str]:
    masters, left_over = c3.choose_masters(units)
    if not masters:
        raise RuleError("no_c3_master")
    if left_over:
        draft.breach("master_is_full", tags=", ".join(left_over))
    return masters


@hooks.END_PHASE_BEGINS.add
def _take_over(draft: Draft, tag: str) -> list[Pending]:
    """An emergency master stands in for a master that is lost, for the slaves that it had."""
    unit = draft[tag]
    lost = c3.master_of(unit)
    if not lost or unit.marked(c3.STOOD_IN) or not EMERGENCY_MASTER.is_active(unit, draft.rules):
        return []
    if c3.acts_as_master(draft.rules, draft[lost]):
        return []
    last_turn = draft.battle.turn + _EMERGENCY_TURNS
    draft.mark(tag, c3.STANDING_IN, last_turn, until=last_turn)
    draft.mark(tag, c3.STOOD_IN)
    draft.unmark(tag, c3.MASTER)
    if above := c3.master_of(draft[lost]):
        draft.mark(tag, c3.MASTER, place=above)
    for other in c3.members(draft.battle.active, unit):
        if c3.master_of(other) == lost:
            draft.unmark(other.tag, c3.MASTER)
            draft.mark(other.tag, c3.MASTER, place=tag)
    return []
