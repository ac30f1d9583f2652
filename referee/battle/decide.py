"""From a command to what follows: the one door to the rules of a battle."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any, Literal

from referee.battle import commands as c
from referee.battle import events as ev
from referee.battle import flow, rolls, rulings
from referee.battle.dice import Dice
from referee.battle.draft import Draft
from referee.battle.phases import declaration, holding, initiative, movement, physical, setup
from referee.battle.state import Battle

Roller = Callable[[int], Dice]  # Rolls so many D6 when the table asks the program to.

_DECIDERS: dict[type, Callable[[Draft, Any], None]] = {
    c.Begin: setup.begin,
    c.SetRules: setup.set_rules,
    c.LayMap: setup.lay_map,
    c.NameTerrain: setup.name_terrain,
    c.ChooseSide: setup.choose_side,
    c.FieldUnit: setup.field,
    c.FieldForce: setup.field_force,
    c.SetPlace: setup.set_place,
    c.MoveUnit: movement.move,
    c.RestStand: movement.rest_stand,
    c.Rise: movement.rise,
    c.Fire: declaration.fire,
    c.Hold: holding.hold,
    c.PhysicalAttack: physical.physical_attack,
    c.Damage: rulings.damage,
    c.Fall: rulings.fall,
    c.SetPoints: rulings.set_points,
    c.SetShots: rulings.set_shots,
    c.SetSlot: rulings.set_slot,
    c.SetValue: rulings.set_value,
    c.Note: rulings.note,
    c.Withdraw: rulings.withdraw,
    c.End: rulings.end,
}


@dataclass(frozen=True)
class Line:
    """A numbered line of the battle's log: what the table said, and what followed."""

    number: int
    command: c.Command
    events: tuple[ev.Event, ...]
    # Who wrote it: the table, or a correction that filled a gap. Those are written afresh by the next one.
    source: Literal["table", "assumed"] = "table"

    @property
    def rolled(self) -> list[ev.Rolled]:
        return [event for event in self.events if isinstance(event, ev.Rolled)]


def decide(battle: Battle, command: c.Command, number: int, roll_dice: Roller) -> tuple[Line, Battle]:
    """The line for the log, and the battle after it. Raises Refusal; `battle` itself never changes."""
    draft = Draft(battle, number, command.ruling)
    if isinstance(command, c.Roll):
        rolls.roll(draft, command, roll_dice)
    elif isinstance(command, c.Initiative):
        initiative.initiative(draft, command, roll_dice)
    else:
        _DECIDERS[type(command)](draft, command)
    return finish(draft, command)


def finish(draft: Draft, command: c.Command) -> tuple[Line, Battle]:
    flow.advance(draft)
    line = Line(draft.number, command, tuple(draft.events))
    if isinstance(command, c.Roll | c.Initiative):  # The log holds the dice, whoever rolled them.
        line = replace(line, command=replace(command, dice=tuple(event.dice for event in line.rolled)))
    return line, draft.battle
