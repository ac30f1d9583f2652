"""What a player may enter. It goes by the parsed command, never by the text."""

from collections.abc import Sequence

from referee.battle import commands as c
from referee.battle.addressed import roll_named
from referee.errors import NotAllowed
from referee.history.history import History
from referee.notation.parse import Request
from referee.rules.unit import Unit
from referee.views.choices.placing import may_place

# What a 'Mech itself does. Each names it as `tag`.
Action = (
    c.MoveUnit
    | c.Rise
    | c.Fire
    | c.PhysicalAttack
    | c.TokenAttack
    | c.Hold
    | c.SwitchItem
    | c.Eject
    | c.PickUp
    | c.Brush
    | c.Detonate
)
PlayerCommand = Action | c.SetPlace | c.RollFor | c.Initiative | c.Odds | c.Show


def allowed(request: Request | None, history: History, own: Sequence[Unit]) -> PlayerCommand:
    """The request, if the player of these 'Mechs may make it.

    Raises NotAllowed; RuleError for an unknown tag; StaleError for a roll that is gone.
    """
    if not isinstance(request, PlayerCommand) or request.ruling or _is_for_referee(request):
        raise NotAllowed("referee_only")
    battle, tags, subject = history.battle, [unit.tag for unit in own], None
    if isinstance(request, c.Initiative):
        side = battle.side(request.side or "")
        if side not in [unit.side for unit in own]:
            raise NotAllowed("not_yours", tag=request.side or "")
    elif isinstance(request, c.RollFor):
        subject = roll_named(battle, request.roll_id).unit
    elif isinstance(request, c.Odds):
        subject = battle.unit(request.attack.tag).tag
    elif isinstance(request, Action | c.SetPlace):
        subject = battle.unit(request.tag or "").tag
    if subject and subject not in tags:
        raise NotAllowed("not_yours", tag=subject)
    if isinstance(request, c.SetPlace) and not may_place(history, battle.unit(request.tag)):
        raise NotAllowed("referee_only")
    return request


def _is_for_referee(command: PlayerCommand) -> bool:
    """Whether it speaks for others too, or has the referee's own modifiers or terrain."""
    match command:
        case c.Hold():
            return command.tag is None
        case c.SetPlace():  # The map gives the terrain.
            return command.terrain is not None or not (command.at and command.at.facing)
        case c.Initiative():
            return command.side is None or command.winner is not None
        case c.RollFor():  # A second die could run on into another player's roll.
            return len(command.dice) > 1 or command.locations
        case c.Fire() | c.PhysicalAttack() | c.TokenAttack():
            return bool(command.options.mods or command.options.cluster_mods)
    return False
