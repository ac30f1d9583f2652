"""Finding the line that does what a refused or late one meant."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import fields, replace
from types import UnionType

from referee.battle import commands as c
from referee.battle import events as ev
from referee.battle.decide import Line, decide
from referee.battle.dice import Dice
from referee.battle.open_rolls import shots_named
from referee.battle.program_rolls import rolled_unasked
from referee.battle.state import Battle
from referee.errors import Refusal, TooLate
from referee.history.history import History
from referee.rules.hexes import distance

_Declaration = c.Fire | c.PhysicalAttack | c.TokenAttack | c.Hold | c.Brush | c.PickUp
_Move = c.MoveUnit | c.Eject
_LONGEST_DETOUR = 6  # In hexes beyond the distance.


def offer_for(history: History, command: c.Command, refusal: Refusal) -> c.Correction | None:
    """The correction for a line that is refused only for coming late."""
    # Once the moves are made, an initiative is more likely meant for the next turn than for this one.
    early = isinstance(command, c.Initiative) and history.battle.phase != "movement"
    if not isinstance(refusal, TooLate) or early:
        return None
    correction = correction_for(history, command)
    if correction and correction.number and isinstance(command, c.TokenAttack):
        earlier = history.lines[history.index(correction.number)].command
        if isinstance(earlier, c.TokenAttack):  # A token may make any number of attacks.
            correction = replace(correction, action="insert")
    return correction if correction and _in_time(history, correction) else None


def cheapest_move(battle: Battle, command: c.Command) -> c.MoveUnit | None:
    """The move with the count of hexes that costs least, if the positions show a legal way."""
    if not isinstance(command, c.MoveUnit) or not command.to:
        return None
    unit = battle.unit(command.tag)
    if not (unit.hex and unit.facing):
        return None
    apart = distance(unit.hex, battle.board.find(command.to.hex))
    costs: dict[int, int] = {}
    for hexes in range(apart, apart + _LONGEST_DETOUR + 1):
        if costs and hexes >= min(costs.values()):
            break
        with suppress(Refusal):
            after = decide(battle, replace(command, hexes=hexes, ruling=False), 0, Dice)[1]
            costs[hexes] = after.units[unit.tag].moved.mp
    return replace(command, hexes=min(costs, key=costs.__getitem__)) if costs else None


def earlier_terrain(history: History, command: c.NameTerrain) -> c.Correction | None:
    """For terrain named after the shots, its insertion before them, if it would have changed one."""
    fired = [index for index in _this_turn(history) if isinstance(history.lines[index].command, c.Fire)]
    for index in fired:
        line = history.lines[index]
        try:
            battle = decide(history.states[index], command, 0, Dice)[1]
            same = _attacks(decide(battle, line.command, line.number, Dice)[0]) == _attacks(line)
        except Refusal:
            same = False
        if not same:
            return c.Correction("insert", history.lines[fired[-1]].number, command)
    return None


def correction_for(history: History, command: c.Command) -> c.Correction | None:
    """The amendment or insertion that makes `command` this turn's line for its 'Mech, or its last roll."""
    battle = history.battle
    if isinstance(command, c.Initiative) and command.side:
        return _side_initiative(history, command)
    for index in _this_turn(history):
        line = history.lines[index]
        match command:
            case c.Roll() if rolled_unasked(line, history.states[index]) or line.waited(
                history.states[index]
            ):
                continue
            case c.Roll(weapon=str(word), tag=str(tag)) if isinstance(line.command, c.Roll):
                unit, first = battle.unit(tag), line.given[0].roll
                if first.unit == unit.tag and first.weapon in [
                    shot.label for shot in shots_named(unit, word, battle.rules)
                ]:
                    return c.Correction("amend", line.number, command)
            case c.Roll() if isinstance(line.command, c.Roll):
                if command.tag is None or battle.unit(command.tag).tag == line.given[0].roll.unit:
                    return c.Correction("amend", line.number, command)
            case c.Initiative() | c.Roll(tag=None) if isinstance(line.command, c.Initiative):
                return c.Correction("amend", line.number, command)
            case c.MoveUnit(tag) | c.Eject(tag) if isinstance(line.command, c.RestStand):
                if _acted(line, ev.Moved, battle.unit(tag).tag):
                    return _in_place_of(line, command)
            case c.MoveUnit(tag) | c.Eject(tag) if isinstance(line.command, _Move):
                # By its tag, since a move that waits for a roll is made on the line of that roll.
                if battle.unit(line.command.tag) is battle.unit(tag):
                    return _in_place_of(line, command)
    return _declaration(history, command) if isinstance(command, _Declaration) else None


def _side_initiative(history: History, command: c.Initiative) -> c.Correction | None:
    """The amendment of that side's last initiative roll, which leaves the other sides' as they are."""
    side = history.battle.side(command.side or "")
    for line in reversed(history.lines):
        rolls = [rolled.roll for rolled in line.rolled]
        if rolls and rolls[0].turn < history.battle.turn:
            break
        own = [n for n, roll in enumerate(rolls) if roll.unit == side]
        if isinstance(line.command, c.Initiative) and own and command.dice:
            dice = (*line.command.dice[: own[-1]], *command.dice, *line.command.dice[own[-1] + 1 :])
            return c.Correction("amend", line.number, replace(line.command, dice=dice))
    return None


def _declaration(history: History, command: _Declaration) -> c.Correction | None:
    battle = history.battle
    tag = battle.unit(command.tag).tag if command.tag else ""
    firing, striking = ("declaration", "fire"), ("physical",)
    phases: tuple[str, ...] | None = striking if isinstance(command, c.PhysicalAttack | c.Brush) else firing
    if isinstance(command, c.Hold):
        phases = None
    declarations = [
        index
        for index in _this_turn(history)
        if isinstance(history.lines[index].command, _Declaration)
        and _acted(history.lines[index], ev.Declared | ev.Held, tag)
        and (phases is None or history.states[index].phase in phases)
    ]
    if not declarations:
        return None
    if isinstance(command, c.Fire):
        for line in (history.lines[index] for index in declarations):
            old = line.command
            if isinstance(old, c.Fire) and battle.unit(old.target) is battle.unit(command.target):
                return _in_place_of(line, _merged(command, old))
        if battle.rules.several_targets and declarations[0] + 1 < len(history.lines):
            another = c.Correction("insert", history.lines[declarations[0] + 1].number, command)
            if _in_time(history, another):
                return another
    return _in_place_of(history.lines[declarations[0]], command)


def _this_turn(history: History) -> Iterator[int]:
    """The indexes of its lines, the latest first."""
    for index in reversed(range(len(history.lines))):
        if history.states[index + 1].turn != history.battle.turn:
            return
        yield index


def _in_time(history: History, correction: c.Correction) -> bool:
    """Whether the line would have been taken at the place where the correction puts it."""
    assert correction.command and correction.number
    before = history.states[history.index(correction.number)]
    if isinstance(correction.command, c.Initiative) and not (
        correction.command.dice or correction.command.winner
    ):
        return False  # Nobody means to have the program roll the last initiative again.
    with suppress(Refusal):
        decide(before, correction.command, correction.number, Dice)
        return True
    return False


def _attacks(line: Line) -> list[ev.Declared]:
    return [event for event in line.events if isinstance(event, ev.Declared)]


def _acted(line: Line, kind: type | UnionType, tag: str) -> bool:
    return any(
        isinstance(event, ev.UnitEvent) and isinstance(event, kind) and event.tag == tag
        for event in line.events
    )


def _in_place_of(line: Line, command: c.Command) -> c.Correction:
    """A line such as `hold rest` still serves the others, so the new one goes before it."""
    shared = isinstance(line.command, c.RestStand) or (
        isinstance(line.command, c.Hold) and not line.command.tag
    )
    return c.Correction("insert" if shared else "amend", line.number, command)


def _merged(new: c.Fire, old: c.Fire) -> c.Fire:
    """The new line, with what only the old one gave: woods noticed late keep the range and weapons."""
    given = {
        f.name: value for f in fields(new.options) if (value := getattr(new.options, f.name)) != f.default
    }
    options = replace(old.options, **given)
    weapons = new.weapons if new.weapons or new.same or new.under else old.weapons
    return replace(new, options=options, weapons=weapons, ruling=new.ruling or old.ruling)
