"""Finding the correction that does what a late line meant."""

from dataclasses import fields, replace

from referee.battle import commands as c
from referee.battle import events as ev
from referee.battle.decide import Line
from referee.battle.history import History

# Refusals that only say that the moment has passed.
TOO_LATE = (
    "already_moved",
    "already_declared",
    "one_target",
    "wrong_phase",
    "initiative_first",
    "battle_over",
    "turn_unfinished",
)


def correction_for(history: History, command: c.Command) -> c.Correction | None:
    """The amendment or insertion that makes `command` this turn's word for its 'Mech, or its last roll."""
    battle = history.battle
    for index in reversed(range(len(history.lines))):
        line, before = history.lines[index], history.states[index]
        if history.states[index + 1].turn != battle.turn:
            break
        match command:
            case c.Roll() if isinstance(line.command, c.Roll):
                if command.tag is None or battle.unit(command.tag).tag == line.rolled[0].step.unit:
                    return c.Correction("amend", line.number, command)
            case c.Initiative() | c.Roll(tag=None) if isinstance(line.command, c.Initiative):
                return c.Correction("amend", line.number, command)
            case c.MoveUnit() if _acted(line, ev.Moved, battle.unit(command.tag).tag):
                if isinstance(line.command, c.MoveUnit | c.RestStand):
                    return _in_place_of(line, command, shared=isinstance(line.command, c.RestStand))
            case c.Fire() | c.Blow() | c.Hold(str()) if _acted(
                line, ev.Declared, battle.unit(command.tag or "").tag
            ):
                wanted = {c.Fire: "declaration", c.Blow: "physical"}.get(type(command), before.phase)
                if before.phase == wanted and isinstance(line.command, c.Fire | c.Blow | c.Hold):
                    shared = isinstance(line.command, c.Hold) and line.command.tag is None
                    return _in_place_of(line, _merged(history, command, line.command), shared)
    return None


def _acted(line: Line, kind: type[ev.Moved | ev.Declared], tag: str) -> bool:
    return any(isinstance(event, kind) and event.tag == tag for event in line.events)


def _in_place_of(line: Line, command: c.Command, shared: bool) -> c.Correction:
    """A line such as `hold rest` still serves the others, so the new one goes before it."""
    return c.Correction("insert" if shared else "amend", line.number, command)


def _merged(history: History, new: c.Command, old: c.Command) -> c.Command:
    """Woods noticed after the roll change the woods: the range and the weapons stay as declared."""
    if not (isinstance(new, c.Fire) and isinstance(old, c.Fire)):
        return new
    if history.battle.unit(new.target) is not history.battle.unit(old.target):
        return new
    said = {
        f.name: getattr(new.told, f.name) for f in fields(new.told) if getattr(new.told, f.name) != f.default
    }
    return replace(new, told=replace(old.told, **said), weapons=new.weapons or old.weapons)
