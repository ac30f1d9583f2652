"""What the program rolls unasked, under the house rule `program_rolls`.

Its dice get ordinary lines of their own in the log, so deciding a line again never rolls.
"""

from collections.abc import Sequence
from dataclasses import replace

from referee.battle import commands as c
from referee.battle import hooks
from referee.battle import pending as p
from referee.battle.decide import Line, decide
from referee.battle.dice import Dice, Roller
from referee.battle.state import Battle

_AFTER_A_HIT = p.ClusterRoll | p.AimRoll | p.LocationRoll | p.CriticalCheck | p.HalfRoll | p.SlotRoll


def left_to_program(battle: Battle, roll: p.PendingRoll) -> bool:
    """Whether the table has left this kind of roll to the program, and has given no dice for it."""
    after_hit = isinstance(roll, _AFTER_A_HIT) or (
        isinstance(roll, p.Special) and roll.why in hooks.AFTER_HIT
    )
    return battle.rules.program_rolls and after_hit and roll.id not in battle.waiting_dice


def is_programs_turn(battle: Battle) -> bool:
    """Whether the next roll is left to the program."""
    return bool(battle.owed) and left_to_program(battle, battle.first_roll)


def rolled_unasked(line: Line, before: Battle) -> bool:
    """Whether the program added this line by itself."""
    return is_programs_turn(before) and {rolled.dice.by for rolled in line.rolled} == {"program"}


def last_entered(lines: Sequence[Line], states: Sequence[Battle]) -> int:
    """The index of the last line that the program did not add. `states` has the battle before each."""
    indexes = reversed(range(len(lines)))
    return next(n for n in indexes if not (rolled_unasked(lines[n], states[n]) or lines[n].waited(states[n])))


def programs_line(battle: Battle, roll_dice: Roller) -> c.Roll | None:
    """The program's dice up to the next roll that is the players' or another 'Mech's; None if it has none."""
    if not is_programs_turn(battle):
        return None
    unit, dice = battle.first_roll.unit, []
    while is_programs_turn(battle) and battle.first_roll.unit == unit:
        dice.append(roll_dice(battle.first_roll.dice))
        battle = decide(battle, c.Roll((dice[-1],)), 0, roll_dice)[1]
    return c.Roll(tuple(dice))


def split_at_programs_turn(battle: Battle, command: c.Roll) -> tuple[c.Roll, c.Roll | None]:
    """The players' dice before the program's turn, and those for the to-hit rolls after it, if any.

    Under `weapon_by_weapon`, the second to-hit die would otherwise go to the first hit's location.
    Raises RuleError as deciding the line would.
    """
    if not battle.rules.program_rolls or command.weapon or command.locations:
        return command, None
    for count in range(1, len(command.dice)):
        first, rest = replace(command, dice=command.dice[:count]), command.dice[count:]
        if rest[0].result not in ("", "hit", "miss"):  # Such as a location, which the players gave.
            continue
        after = decide(battle, first, 0, Dice)[1]
        if is_programs_turn(after) and _owes_to_hit(after, unit := after.first_roll.unit):
            return first, c.Roll(rest, unit, ruling=command.ruling)
    return command, None


def without_the_rule(command: c.Begin | c.SetRules) -> list[c.Command]:
    """What is left of a command for an export, which gives every die and so must not roll any."""
    others = {name: on for name, on in command.switches.items() if name != "program_rolls"}
    return [replace(command, switches=others)] if others or isinstance(command, c.Begin) else []


def switching_on(battle: Battle) -> list[c.Command]:
    """What an export says after its last die, if the battle is to go on under the rule."""
    return [c.SetRules({"program_rolls": True})] if battle.rules.program_rolls and not battle.over else []


def _owes_to_hit(battle: Battle, tag: str) -> bool:
    return any(isinstance(roll, p.ToHitRoll) and roll.unit == tag for roll in battle.pending)
