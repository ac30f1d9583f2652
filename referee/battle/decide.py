"""From a command to what follows: the one way in to the rules of a battle."""

from dataclasses import replace
from typing import Literal

# Importing a module registers its rules.
from referee.battle import (  # noqa: F401
    addressed,
    clubs,
    ejection,
    equipment,
    flow,
    limits,
    rolls,
    rulings,
    withdrawal,
)
from referee.battle import commands as c
from referee.battle import events as ev
from referee.battle.dice import Roller as Roller
from referee.battle.draft import RULE_FOR, Draft
from referee.battle.objectives import with_whole_name
from referee.battle.phases import declaration, holding, initiative, movement, physical, setup  # noqa: F401
from referee.battle.phases.tokens import check_has_sheet
from referee.battle.phases.weapon_shortcuts import as_declared
from referee.battle.state import Battle
from referee.frozen import frozen


@frozen
class Line:
    """A numbered line of the battle's log: what was entered, and what followed."""

    number: int
    command: c.Command
    events: tuple[ev.Event, ...]
    # An "assumed" line was written by a correction to fill a gap. The next correction writes it afresh.
    source: Literal["table", "assumed"] = "table"

    @property
    def rolled(self) -> list[ev.Rolled]:
        return [event for event in self.events if isinstance(event, ev.Rolled)]

    @property
    def kept(self) -> list[ev.Rolled]:
        """The dice that it kept waiting, each with its roll and as yet no result."""
        return [ev.Rolled(e.roll, e.dice, "") for e in self.events if isinstance(e, ev.DiceWaiting)]

    @property
    def given(self) -> list[ev.Rolled]:
        """All its dice, in the order of the line: those that wait come last."""
        return self.rolled + self.kept

    def waited(self, before: Battle) -> bool:
        """Whether it only makes a roll with dice that an earlier line gave."""
        return any(rolled.roll.id in before.waiting_dice for rolled in self.rolled)


def decide(battle: Battle, command: c.Command, number: int, roll_dice: Roller) -> tuple[Line, Battle]:
    """The line for the log, and the battle after it. Raises RuleError; `battle` itself never changes."""
    draft = Draft(battle, number, command.ruling, roll_dice)
    check_has_sheet(draft, command)
    RULE_FOR[type(command)](draft, command)
    return finish(draft, command)


def finish(draft: Draft, command: c.Command) -> tuple[Line, Battle]:
    """Let the battle go on by itself as far as it can, and make the draft a line."""
    flow.advance(draft)
    withdrawal.announce_crippled(draft)
    addressed.drop_unused(draft)
    line = Line(draft.number, command, tuple(draft.events))
    if isinstance(command, c.Roll | c.Initiative):  # The log has the dice, whoever rolled them.
        line = replace(line, command=replace(command, dice=tuple(event.dice for event in line.given)))
    elif isinstance(command, c.Fire):
        command = declaration.with_range_taken(command, line.events)
        line = replace(line, command=as_declared(command, line.events))
    elif isinstance(command, c.AwardPoints):
        line = replace(line, command=with_whole_name(command, draft.battle))
    if isinstance(line.command, c.Roll) and line.given:
        line = replace(line, command=rolls.as_recorded(line.command, line.given[0].roll, draft.before))
    return line, draft.battle
