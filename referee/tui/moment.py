"""Where play stood when the referee began a line or opened a form. Others may have played on since."""

from referee.battle import commands as c
from referee.campaign.campaign import Campaign
from referee.errors import StaleError
from referee.frozen import frozen
from referee.notation.parse import Request
from referee.roster.orders import Order, Settle


@frozen
class Moment:
    log: int | None  # Which battle.
    turn: int
    phase: str
    side: str | None  # The one that a new 'Mech would join.
    tags: frozenset[str]
    roll_id: str | None  # Of the roll on show.
    initiative: tuple[tuple[int, ...], ...]  # The dice so far, while it is not settled.

    @staticmethod
    def of(campaign: Campaign) -> "Moment":
        battle = campaign.battle_at_prompt
        return Moment(
            campaign.log,
            battle.turn,
            battle.phase,
            battle.current_side,
            frozenset(battle.units),
            str(battle.owed[0].id) if battle.owed else None,
            tuple(battle.initiative.values()),
        )

    def require_same_phase(self, campaign: Campaign) -> None:
        """Raise StaleError unless a menu or a form made at this moment still means what it says."""
        now = Moment.of(campaign)
        same = (self.log, self.turn, self.phase, self.side) == (now.log, now.turn, now.phase, now.side)
        if not same or not self.tags <= now.tags or (self.roll_id and not now.roll_id):
            raise StaleError("play_moved_on")

    def address(self, request: Request | None, campaign: Campaign) -> Request | None:
        """Tie dice that name no 'Mech to the roll that was on show. Any other request comes back as it is.

        Raises StaleError if they can only be meant for something that has gone.
        """
        if not is_plain_roll(request):
            return request
        now = Moment.of(campaign)
        is_aside = campaign.battle_at_prompt is not campaign.battle  # The roll on show is not the first.
        if (
            isinstance(request, c.Roll)
            and (request.dice or is_aside)
            and self.roll_id
            and self.log == now.log
        ):
            return c.RollFor(self.roll_id, request.dice, request.locations, ruling=request.ruling)
        asked = self.log, self.turn, self.roll_id, self.initiative
        if asked != (now.log, now.turn, now.roll_id, now.initiative):
            raise StaleError("roll_not_owed")
        return request


def is_plain_roll(request: Request | None) -> bool:
    """Whether it is dice for whatever is asked, which only the screen says."""
    if isinstance(request, c.Initiative) and (request.side or request.winner):
        return False
    return isinstance(request, c.Initiative | c.RollAll) or (isinstance(request, c.Roll) and not request.tag)


def suits_any_phase(request: Request | None) -> bool:
    return isinstance(
        request, c.Note | c.Begin | c.SetObjective | c.DropObjective | c.SetTurnLimit | Order | Settle
    )
