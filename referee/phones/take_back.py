"""“That was wrong”: which entry it means, and whether the player may strike that without asking."""

from collections.abc import Sequence

from referee.battle import commands as c
from referee.battle.decide import Line
from referee.battle.program_rolls import rolled_unasked
from referee.campaign.campaign import Campaign
from referee.errors import InputError
from referee.history.history import History, Played
from referee.phones.permissions import Action
from referee.rules.unit import Unit
from referee.text import fold


def last_line_of(history: History, actor: str) -> Line | None:
    """The last line in force that this actor entered in this turn or the one before."""
    in_force = {line.number: index for index, line in enumerate(history.lines)}
    for entry in reversed(history.not_undone):
        index = in_force.get(entry.number)
        if index is None or not isinstance(entry.body, Played):
            continue
        if history.states[index].turn < history.battle.turn - 1:
            break
        if entry.actor == actor and not entry.body.follows:
            return history.lines[index]
    return None


def is_about(line: Line, units: Sequence[Unit]) -> bool:
    """Whether the line is of these 'Mechs. A seat's earlier lines may be of one that it no longer plays."""
    if isinstance(line.command, Action | c.SetPlace):
        return fold(line.command.tag or "") in [fold(unit.tag) for unit in units]
    own = [unit.side if isinstance(line.command, c.Initiative) else unit.tag for unit in units]
    return all(rolled.roll.unit in own for rolled in line.given)


def touches_nobody_else(campaign: Campaign, strike: c.Correction) -> bool:
    """Whether the line can go, and be entered anew, with every other die standing as it fell.

    The program's dice do not count as the player's own: taking those back would be a second try.
    """
    history = campaign.history
    if history.battle.over:  # Its result may be in the roster.
        return False
    try:
        revision = campaign.revise(strike)[1]
    except InputError:
        return False
    index = history.index(revision.body.target)
    own = history.lines[index].given
    if not revision.complete or revision.kept_results or any(rolled.dice.by == "program" for rolled in own):
        return False
    later = zip(history.lines[index + 1 :], history.states[index + 1 :], strict=False)
    if any(rolled_unasked(line, before) and line.number not in revision.body.order for line, before in later):
        return False
    return (
        all(unused in own for unused in revision.unused)
        and all(old.rolled == new.rolled for old, new in revision.changed)
        and all(line.source != "assumed" for line in revision.body.lines)  # Its phase is over.
    )
