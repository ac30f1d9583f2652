"""Picking up a club, and a tree's breaking on its first hit."""

from referee.battle import commands as c
from referee.battle import events as ev
from referee.battle import hooks
from referee.battle.draft import Draft, decides
from referee.battle.outcomes import Outcome
from referee.battle.pending import Pending, SpecialCheck, ToHitRoll
from referee.battle.turns import check_turn
from referee.errors import RuleError
from referee.rules.clubs import (
    CLUB,
    GIRDER_ROLLS,
    SEARCHING,
    Club,
    can_hold_club,
    carried_club,
    clubs_at_hand,
)
from referee.rules.unit import Attack, Shot


@decides(c.PickUp)
def pick_up(draft: Draft, command: c.PickUp) -> None:
    """Take up a club in place of firing. A girder takes a roll. Raises RuleError or Breach."""
    draft.require(draft.rules.physical, "pickup")
    battle, unit = draft.battle, draft[command.tag]
    tag, at_hand = unit.tag, clubs_at_hand(battle.ground(unit), battle.units.values())
    club = command.club or next((club for club in at_hand if club != "limb"), None)
    if club is None:
        raise RuleError("name_the_club", tag=tag)
    if unit.declared and battle.phase == "declaration":
        draft.too_late("already_declared", tag=tag)
    check_turn(draft, unit, "declaration")
    if unit.unjamming:
        draft.breach("is_unjamming", tag=tag)
    if unit.moved.charge_target:
        draft.breach("ramming", tag=tag)
    if unit.helpless or not can_hold_club(unit):
        draft.breach("cannot_hold_club", tag=tag)
    if club not in at_hand:
        draft.breach("no_such_club", tag=tag, club=club)
    draft.mark(tag, SEARCHING, until=battle.turn)
    if club == "girder":
        need = GIRDER_ROLLS[command.building or "medium"]
        if not command.building:
            draft.notice("medium_building")
        draft.owe_last([SpecialCheck(tag, tag, why="girder", need=need)])
    else:
        _take(draft, tag, club)
    draft.emit(ev.Held(tag))


@hooks.resolves("girder")
def _girder_roll(draft: Draft, roll: SpecialCheck, outcome: Outcome) -> None:
    if outcome.result == ev.SUCCESS:
        _take(draft, roll.unit, "girder")


@hooks.TO_HIT_ROLLED.add
def _break_tree(
    draft: Draft, roll: ToHitRoll, attack: Attack, _shot: Shot, outcome: Outcome
) -> list[Pending]:
    if (
        attack.physical_kind == "club"
        and outcome.result == ev.SUCCESS
        and carried_club(draft[roll.unit]) == "tree"
    ):
        draft.unmark(roll.unit, CLUB)
        draft.notice("tree_breaks", tag=roll.unit)
    return []


def _take(draft: Draft, tag: str, club: Club) -> None:
    draft.unmark(tag, CLUB)
    draft.mark(tag, CLUB, place=club)
