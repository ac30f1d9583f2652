"""What a player may enter. It goes by the parsed command, never by the text."""

from collections.abc import Sequence

from referee.battle import commands as c
from referee.battle.open_rolls import known_rolls
from referee.battle.state import Battle
from referee.errors import NotAllowed
from referee.notation.parse import Request
from referee.rules.unit import Unit

# What a 'Mech itself does. Each names it as `tag`.
_Action = (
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
PlayerCommand = _Action | c.RollFor | c.Initiative | c.Odds | c.Show


def allowed(request: Request | None, battle: Battle, own: Sequence[Unit]) -> PlayerCommand:
    """The request, if the player of these 'Mechs may make it. Raises NotAllowed, or RuleError for a tag."""
    if not isinstance(request, PlayerCommand) or request.ruling or _is_for_referee(request):
        raise NotAllowed("referee_only")
    tags, subject = [unit.tag for unit in own], None
    if isinstance(request, c.Initiative):
        side = battle.side(request.side or "")
        if side not in [unit.side for unit in own]:
            raise NotAllowed("not_yours", tag=request.side or "")
    elif isinstance(request, c.RollFor):  # If that roll is gone, the dispatcher says so.
        subject = next((roll.unit for roll in known_rolls(battle) if str(roll.id) == request.roll_id), None)
    elif isinstance(request, c.Odds):
        subject = battle.unit(request.attack.tag).tag
    elif isinstance(request, _Action):
        subject = battle.unit(request.tag or "").tag
    if subject and subject not in tags:
        raise NotAllowed("not_yours", tag=subject)
    return request


def _is_for_referee(command: PlayerCommand) -> bool:
    """Whether it speaks for others too, or has the referee's own modifiers."""
    match command:
        case c.Hold():
            return command.tag is None
        case c.Initiative():
            return command.side is None or command.winner is not None
        case c.RollFor():  # A second die could run on into another player's roll.
            return len(command.dice) > 1 or command.locations
        case c.Fire() | c.PhysicalAttack() | c.TokenAttack():
            return bool(command.options.mods or command.options.cluster_mods)
    return False
