"""The moment of play that a page's command was made for. A phone may send it much later."""

from referee.battle import commands as c
from referee.campaign.campaign import Campaign


def turn_moment(campaign: Campaign) -> str:
    return f"{campaign.log}.{campaign.battle.turn}"


def phase_moment(campaign: Campaign) -> str:
    return f"{turn_moment(campaign)}.{campaign.battle.phase}"


def initiative_moment(campaign: Campaign, side: str) -> str:
    """A tie-break is another moment than the first roll."""
    battle = campaign.battle
    return f"{phase_moment(campaign)}.{len(battle.initiative.get(battle.side(side) or '', ()))}"


def moment_for(campaign: Campaign, command: c.BaseCommand) -> str:
    """Only as exact as the command needs, so that what others enter meanwhile does not spoil it."""
    if isinstance(command, c.Initiative):
        return initiative_moment(campaign, command.side or "")
    # The same `hold` fits two phases. The rules themselves refuse any other command out of its phase.
    return phase_moment(campaign) if isinstance(command, c.Hold) else turn_moment(campaign)
