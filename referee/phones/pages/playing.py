"""The one thing that a player can do now."""

from typing import NamedTuple

from referee.battle.objectives import is_out_of_turns
from referee.battle.state import Battle
from referee.i18n import terms
from referee.i18n.language import _
from referee.phones.pages.attacking import AttackPanel, TargetPanel, attack_panel
from referee.phones.pages.keys import Key
from referee.phones.pages.moving import MovePanel, move_panel
from referee.phones.pages.other_actions import FormPanel, other_actions, other_form
from referee.phones.pages.placing import PlacePanel, place_keys, place_panel
from referee.phones.pages.player import Player
from referee.phones.pages.reading import Overview, overview
from referee.phones.pages.rolling import RollPanel, initiative_panel, roll_panel
from referee.views.choices.turn import declarers_to_come, initiative_sides, side_due, tags_waiting
from referee.views.narration.next_action import waiting_text


class WaitPanel(NamedTuple):
    title: str
    is_over: bool
    overview: Overview
    others: list[Key]
    template: str = "wait"


PlayPanel = RollPanel | MovePanel | TargetPanel | AttackPanel | FormPanel | PlacePanel | WaitPanel


def play_panel(player: Player) -> PlayPanel:
    battle = player.battle
    if panel := roll_panel(player):
        return panel
    if placing := place_panel(player):
        return placing
    if due := [tag for tag in tags_waiting(battle) if tag in player.tags]:
        return move_panel(player, due) if battle.phase == "movement" else attack_panel(player, due)
    if ahead := [tag for tag in declarers_to_come(battle) if tag in player.tags]:
        return attack_panel(player, ahead)
    active = [unit.tag for unit in player.units if unit.active and not battle.over]
    if form := next(filter(None, (other_form(player, tag, []) for tag in active)), None):
        return form
    others = place_keys(player, player.units)
    others += [key._replace(note=tag) for tag in active for key in other_actions(player, tag)]
    if battle.phase == "initiative" and not battle.owed and (panel := initiative_panel(player)):
        return panel._replace(others=tuple(others), overview=overview(battle, with_board=False))
    return WaitPanel(_waiting_for(battle), battle.over, overview(battle), others)


def whose_turn(player: Player) -> tuple[str, bool]:
    """A few words for the head of the page, and whether they say that it is the player's."""
    battle = player.battle
    if is_out_of_turns(battle):
        return "", False
    rolling = initiative_sides(battle) if battle.phase == "initiative" and battle.turn else ()
    if any(roll.unit in player.tags for roll in battle.owed) or any(
        unit.side in rolling for unit in player.units
    ):
        return _("Your roll"), True
    side = side_due(battle)
    if side and any(unit.side == side and unit.tag in tags_waiting(battle) for unit in player.units):
        return _("Your turn"), True
    return (_("{side} to act").format(side=side) if side else ""), False


def _waiting_for(battle: Battle) -> str:
    if battle.over or is_out_of_turns(battle) or len(battle.active_sides) < 2:
        return waiting_text(battle)
    if battle.owed:
        names = dict.fromkeys(terms.unit_name(battle, roll.unit) for roll in battle.owed)
        return _("Still rolling: {names}").format(names=", ".join(names))
    if battle.phase == "initiative":
        return _("Waiting for the initiative of {names}").format(names=", ".join(initiative_sides(battle)))
    return _("Waiting for {names}").format(
        names=", ".join(terms.unit_name(battle, tag) for tag in tags_waiting(battle))
    )
