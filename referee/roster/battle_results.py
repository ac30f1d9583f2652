"""What the roster and the list of battles take from a battle."""

from dataclasses import replace

from referee.battle import commands as c
from referee.battle import events as ev
from referee.battle.objectives import scores, success_of
from referee.battle.state import Battle
from referee.frozen import frozen
from referee.history.history import History
from referee.roster.accounts import Standings
from referee.roster.pilots import Crew, crew_of
from referee.roster.state import Fate, Member, Summary
from referee.rules.mech import Mech
from referee.rules.unit import Unit


@frozen
class BattleResult:
    """How one 'Mech came out of one battle."""

    entry: int  # The id of the entry that fielded it: the roster takes the result at that point.
    member: Member
    start: Mech | None  # As it came from the roster; None for a fresh one.
    kills: int = 0
    crew: Crew = (None, None, None)
    ruling: bool = False  # It was fielded with `!`.
    format_1: bool = False  # It was fielded by release 0.1.0, which remembered no deaths.
    standings: Standings | None = None  # Of the whole battle, once that is over.


def summary_of(history: History, number: int) -> Summary:
    first, battle = history.entries[0], history.battle
    return Summary(
        first.id,
        number,
        battle.name,
        battle.rules.name,
        first.time,
        battle.sides,
        battle.turn,
        battle.winner,
        battle.ending,
        scores(battle),
    )


def results_of(history: History, number: int, as_if_over: bool = False) -> tuple[BattleResult, ...]:
    """A result for each 'Mech of battle `number`.

    Until that is over, each is away and as it was fielded, but for the death of its pilot.
    """
    battle = history.battle
    without_actor = {entry.id for entry in history.entries if not entry.actor}
    standings = None
    if battle.over:
        standings = Standings(battle.winner, {side: success_of(battle, side) for side in battle.sides})
    results = []
    for line, entry in zip(history.lines, history.entry_ids(), strict=True):
        if not isinstance(line.command, c.FieldUnit | c.FieldForce):
            continue
        for event in line.events:
            if not isinstance(event, ev.Fielded):
                continue
            unit, mech = battle.units[event.tag], event.mech
            if unit.mech.pilot_dead:
                mech = replace(mech, pilot=replace(mech.pilot, killed=True))
            member = Member(unit.serial, unit.tag, unit.side, mech, rules=battle.rules.name, away=number)
            start = event.mech if event.veteran else None
            result = BattleResult(
                entry, member, start, ruling=line.command.ruling, format_1=entry in without_actor
            )
            if isinstance(line.command, c.FieldUnit):
                result = replace(result, crew=crew_of(line.command))
            if battle.over or as_if_over:
                result = replace(_finished(result, battle, unit), standings=standings)
            results.append(result)
    return tuple(results)


def dead_pilots(battle: Battle) -> list[str]:
    """The tags of the 'Mechs whose pilots are dead."""
    return [tag for tag, unit in battle.units.items() if unit.mech.pilot_dead]


def after_battle(mech: Mech, turn: int) -> Mech:
    """The 'Mech as it leaves a battle: its critical hits keep their order, and precede the next battle's."""
    return replace(mech, criticals=tuple(hit._replace(turn=hit.turn - turn - 1) for hit in mech.criticals))


def _finished(result: BattleResult, battle: Battle, unit: Unit) -> BattleResult:
    fate: Fate = "survived" if unit.status == "active" else unit.status
    member = replace(result.member, mech=after_battle(unit.mech, battle.turn), fate=fate, away=None)
    kills = [
        other for other in battle.units.values() if other.destroyed_by == unit.tag and other.side != unit.side
    ]
    return replace(result, member=member, kills=len(kills))
