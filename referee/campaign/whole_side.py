"""`field`: the lines that bring all of a side's roster, or a proposed force, into the battle."""

from collections.abc import Iterator
from dataclasses import replace

from referee.battle import commands as c
from referee.battle.decide import decide
from referee.battle.dice import Dice
from referee.battle.state import Battle
from referee.campaign.lookup import Lookup
from referee.campaign.outcome import Outcome
from referee.errors import Notice, RuleError, notice
from referee.notation.write import write
from referee.roster.state import Member, Roster
from referee.text import fold


def field_side(request: c.FieldSide, lookup: Lookup, battle: Battle, number: int) -> list[Outcome]:
    """An ordinary line for the side and for each 'Mech, from line `number` on, so each can be corrected.

    The first has the notices of who is fielded, and who is left out. Raises RuleError if nobody is fielded.
    """
    side = request.side or battle.current_side
    if not request.units:
        if not side:
            raise RuleError("side_to_field")
        side = lookup.roster.known_side(side)
    outcomes: list[Outcome] = []
    fielded: list[str] = []
    left_out: list[Notice] = []

    def play(command: c.Command) -> None:
        before = outcomes[-1].after if outcomes else battle
        line, after = decide(
            before, lookup.command(command, number + len(outcomes)), number + len(outcomes), Dice
        )
        outcomes.append(Outcome(before, after, write(line.command), line))

    if fold(battle.current_side) != fold(side):
        play(c.ChooseSide(side))
    if request.units:
        for unit in request.units:
            play(replace(unit, with_previous=bool(outcomes)))
        done = notice("force_fielded", name=side, tags=", ".join(unit.tag for unit in request.units))
        return [replace(outcomes[0], notices=(done,)), *outcomes[1:]]
    for member in _not_in(battle, lookup.roster, side):
        try:
            play(c.FieldUnit(member.tag, with_previous=bool(outcomes), ruling=request.ruling))
            fielded.append(member.tag)
        except RuleError as refusal:
            left_out += [notice("left_out", tag=member.tag), Notice(refusal.code, refusal.values)]
    if not fielded:
        error = RuleError("nobody_to_field", name=side)
        error.details = tuple(left_out)
        raise error
    notices = notice("side_fielded", name=side, tags=", ".join(fielded)), *left_out
    return [replace(outcomes[0], notices=notices), *outcomes[1:]]


def _not_in(battle: Battle, roster: Roster, side: str) -> Iterator[Member]:
    """The side's 'Mechs that the battle does not have yet."""
    present = {unit.serial for unit in battle.units.values()}
    for serial, name in roster.directory.sides.items():
        if name == side and serial not in present:
            yield roster.members[serial]
