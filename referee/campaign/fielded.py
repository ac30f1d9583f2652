"""What to tell the referee of the roster's 'Mechs once they are fielded."""

from dataclasses import replace

from referee.battle import commands as c
from referee.battle.state import Battle
from referee.campaign.outcome import Outcome
from referee.errors import Notice, Refusal, notice
from referee.history.history import History
from referee.notation.write import write
from referee.roster import orders as o
from referee.text import fold


def with_side_warning(outcome: Outcome, command: c.FieldUnit) -> Outcome:
    """The outcome of a `unit` line, with a warning and a correction if it takes a 'Mech from its side."""
    recruit, side = command.recruit, outcome.after.current_side
    if not (recruit and recruit.side and outcome.line) or command.copy or fold(recruit.side) == fold(side):
        return outcome
    offer = write(c.Correction("insert", outcome.line.number, c.ChooseSide(recruit.side)))
    warning = notice("changes_sides", tag=recruit.tag, name=recruit.side, side=side, said=offer)
    return replace(outcome, notices=(warning, *outcome.notices), offer=offer)


def add_way_out(refusal: Refusal, order: o.Order, history: History, number: int) -> None:
    """Say how an order can reach a 'Mech that is in an unfinished battle. The current one has `number`."""
    if refusal.values["number"] != number:
        refusal.remarking(notice("resume_and_end", number=refusal.values["number"]))
        return
    battle = history.battle
    for line in history.lines if not battle.turn else ():
        command = line.command
        if not (isinstance(command, c.FieldUnit) and command.recruit and command.recruit.veteran):
            continue
        if (command.roster_tag or command.tag) == refusal.values["tag"]:
            side = battle.unit(command.tag).side
            steps: list[c.BaseCommand] = [c.Correction("strike", line.number), order]
            if not isinstance(order, o.Retire | o.Dispose):
                steps += [c.ChooseSide(side), command] if side != battle.current_side else [command]
            refusal.remarking(notice("strike_first", typed_lines="\n".join(map(write, steps))))
            return
    refusal.remarking(notice("end_first"))


def left_unrepaired(order: o.Order, battle: Battle) -> tuple[Notice, ...]:
    """For `repair all` at set-up, the notice of the damaged 'Mechs that it cannot reach."""
    if not (isinstance(order, o.Repair) and order.tag is None and battle.in_progress and not battle.turn):
        return ()
    tags = [unit.tag for unit in battle.active_mechs if unit.mech.is_damaged]
    return (notice("fielded_unrepaired", tags=", ".join(tags), tag=tags[0]),) if tags else ()
