"""Declaring a booster, such as MASC, with a run."""

from dataclasses import replace

from referee.battle import commands as c
from referee.battle import repeated_use
from referee.battle.draft import Draft
from referee.battle.pending import Pending
from referee.battle.state import Battle
from referee.errors import RuleError
from referee.rules.equipment.traits.boosters import BOOSTERS, engaged_boosters, usable_boosters
from referee.rules.mobility import running_mp
from referee.rules.repeated_use import next_roll
from referee.rules.ruleset import Rules
from referee.rules.unit import Unit


def engage(draft: Draft, unit: Unit, command: c.MoveUnit) -> list[Pending]:
    """Engage the boosters that a move declares, and return their rolls. Raises RuleError or Breach."""
    rolls: list[Pending] = []
    for name in command.boosters:
        draft.require(draft.rules.equipment, name)
        if name not in usable_boosters(unit, draft.rules):
            raise RuleError("no_booster", tag=unit.tag, item=name)
        if command.mode != "run":
            raise RuleError("booster_needs_run", item=name)
        if name in engaged_boosters(unit, draft.rules):
            continue
        if unit.helpless:
            draft.breach("cannot_move", tag=unit.tag)
        if unit.move:
            draft.breach("booster_too_late", tag=unit.tag, item=name, said=f"move {unit.tag} run {name}")
        draft.mark(unit.tag, f"{name}_engaged", until=draft.battle.turn)
        rolls.append(repeated_use.use(draft, unit.tag, name))
    return rolls


def only_engages(command: c.MoveUnit) -> bool:
    """Whether the line names boosters and no way, so that the move can be chosen after their rolls."""
    bare = replace(command, masc=False, supercharger=False, ruling=False)
    return bool(command.boosters) and bare == c.MoveUnit(command.tag, "run")


def comes_first(battle: Battle, unit: Unit) -> bool:
    """Whether it has yet to move, and what follows from engaging a booster is not over."""
    engaged = not unit.move and any(unit.marked(f"{name}_engaged") for name in BOOSTERS)
    return engaged and any(pending.unit == unit.tag for pending in battle.pending)


def needed_for(unit: Unit, rules: Rules, command: c.MoveUnit, mp: int) -> list[str]:
    """The boosters that would pay for a run of so many MP, the safest first; none if they cannot."""
    engaged = engaged_boosters(unit, rules)
    names = sorted(usable_boosters(unit, rules), key=lambda n: (n not in engaged, next_roll(unit, rules, n)))
    for count in range(1, len(names) + 1) if command.mode == "run" else ():
        if mp <= running_mp(unit, rules, count):
            return names[:count]
    return []
