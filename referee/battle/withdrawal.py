"""Forced withdrawal: saying which 'Mechs must leave, and checking that they head for home."""

from referee.battle import commands as c
from referee.battle import hooks
from referee.battle.draft import Draft, decides
from referee.battle.pending import Pending
from referee.battle.state import Battle
from referee.rules.crippled import crippled_by
from referee.rules.edges import EDGES, Edge, is_nearer, is_on_edge
from referee.rules.mobility import can_move, is_stranded
from referee.rules.unit import Unit

_HOME = "home_edge"  # The mark. Its place is the edge, and it counts for the 'Mech's whole side.


def must_withdraw(battle: Battle, unit: Unit) -> str | None:
    """The damage that forces the 'Mech to withdraw, once that has taken effect; None if nothing does."""
    if not (battle.rules.withdrawal and unit.active) or unit.token:
        return None
    return crippled_by(unit.effective, battle.rules, unit.prone)


def home_edge(battle: Battle, side: str) -> Edge | None:
    """The side's home edge, if the referee has named it."""
    units = battle.units_of(side)
    return next((edge for edge in EDGES for unit in units if unit.marked(_HOME, edge)), None)


@decides(c.SetEdge)
def set_edge(draft: Draft, command: c.SetEdge) -> None:
    draft.require(draft.rules.structure, "edge")
    unit = draft[command.tag]
    for other in draft.battle.units_of(unit.side):
        draft.unmark(other.tag, _HOME)
    draft.mark(unit.tag, _HOME, place=command.edge)
    if not (draft.rules.withdrawal or draft.rules.edition.walks_on):
        draft.notice("no_withdrawal")


def announce_crippled(draft: Draft) -> None:
    """Name each 'Mech that this line has newly forced to withdraw."""
    before, battle = draft.before, draft.battle
    if not battle.rules.withdrawal or battle.over:
        return
    for unit in battle.active:
        was = before.units.get(unit.tag)
        if (
            was
            and before.rules is battle.rules
            and was.effective is unit.effective
            and was.prone == unit.prone
        ):
            continue
        if (why := must_withdraw(battle, unit)) and not (was and must_withdraw(before, was)):
            draft.notice("crippled", tag=unit.tag, crippling=why)


def check_move(draft: Draft, before: Unit) -> None:
    """Raises Breach if a crippled 'Mech, given as it was before its move, came no nearer to its home edge.

    It is judged only if the edge and both hexes are known, and it spent no MP on standing up.
    """
    battle, end = draft.battle, draft[before.tag].hex
    if not must_withdraw(battle, before):
        return
    edge = home_edge(battle, before.side)
    if not (edge and end):
        return
    if is_on_edge(battle.board, edge, end):
        draft.notice("reached_home", tag=before.tag)
        return
    nearer = not before.hex or is_nearer(edge, end, before.hex)
    able = can_move(before, battle.rules, battle.ground(before)) and not is_stranded(
        before, battle.rules, battle.ground(before)
    )
    if able and not (nearer or before.move):
        draft.breach("not_withdrawing", tag=before.tag, edge=edge)


@hooks.MOVEMENT_BEGINS.add
def _remind(draft: Draft, tag: str) -> list[Pending]:
    battle, unit = draft.battle, draft[tag]
    if not must_withdraw(battle, unit):
        return []
    edge = home_edge(battle, unit.side)
    if edge and unit.hex and is_on_edge(battle.board, edge, unit.hex):
        draft.notice("reached_home", tag=tag)
    elif is_stranded(unit, battle.rules, battle.ground(unit)):
        draft.notice("abandoned", tag=tag)
    elif edge:
        draft.notice("must_withdraw_to", tag=tag, edge=edge)
    else:
        draft.notice("must_withdraw", tag=tag)
    return []
