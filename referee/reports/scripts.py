"""Exports: a battle or a whole campaign as notation that runs again.

An export carries every design and map that it uses, and a check for each turn and for the roster, so that a
later release either plays it as it was played or says that it cannot.
"""

from collections.abc import Iterator
from dataclasses import replace
from itertools import chain, takewhile
from typing import TypeVar

from referee.battle import commands as c
from referee.battle import program_rolls
from referee.battle.decide import Line
from referee.battle.events import Fielded, SideChosen
from referee.battle.open_rolls import waiting_rolls
from referee.battle.pending import LocationRoll
from referee.battle.state import Battle
from referee.campaign.caches import Progress
from referee.campaign.campaign import Campaign
from referee.campaign.packed import PackedDict
from referee.campaign.turn_checks import roster_digest, turn_digest
from referee.frozen import frozen
from referee.history.history import History
from referee.i18n.language import _
from referee.notation.write import write
from referee.roster import orders as o
from referee.roster.battle_results import results_of
from referee.roster.build import added_mech, apply_change, job_for, members_of, updated_members
from referee.roster.economy.contracts import combat_pay, share_payment
from referee.roster.economy.trade import breach_of
from referee.roster.jobs import after_job, death_in_order, is_hiring
from referee.roster.state import Member, Roster
from referee.roster.timeline import Fielding, GivenOrder, fieldings, in_entry_order
from referee.rules.board import Board
from referee.rules.mech import Mech, Pilot

_ForOneMech = o.Repair | o.LoadBins | o.Salvage | o.Dispose | o.Retire | o.Assign | o.Improve
Crewed = TypeVar("Crewed", c.FieldUnit, o.Add)


@frozen
class _BattleLine:
    """A line of a battle, waiting for its place in the campaign's script."""

    entry: int  # The id of the entry at which it counts.
    battle: int
    line: Line
    fielded: tuple[Fielding, ...]
    after: tuple[str, ...]  # The texts that follow its own.
    over: bool  # Whether the battle is over after it.
    last: bool


def notation_log(history: History) -> str:
    """One battle. It needs no roster, catalogue or file."""
    lines = _battle_lines(history, 1)
    return "".join(f"{text}\n" for line in lines for text in (*_texts_of(line.line, None), *line.after))


def campaign_notation_parts(campaign: Campaign, progress: Progress | None = None) -> Iterator[str]:
    """Every battle and order, as corrected. It runs again to the same roster. It comes in parts."""
    orders, current = campaign.orders(), campaign.number
    battles = (
        (summary.log, _battle_lines(history, summary.number))
        for summary, history in campaign.histories(progress)
    )
    batches: Iterator[tuple[int, list[GivenOrder] | list[_BattleLine]]] = chain([(0, orders)], battles)
    script = _CampaignScript()
    changes: Iterator[GivenOrder | _BattleLine] = in_entry_order(batches)
    for change in changes:
        texts = script.order(change) if isinstance(change, GivenOrder) else script.line(change)
        yield "".join(f"{text}\n" for text in texts)
    yield "".join(f"{text}\n" for text in script.ending(current))


class _CampaignScript:
    """Writes each order and line as it bears on the roster that the corrected battles give.

    That roster takes a 'Mech's result where it was fielded. A script that is being run knows it only once the
    battle is over, so the rest of a battle follows its last fielding at once. What comes between two
    fieldings is run on an open battle, and is written so that it cannot be refused on that account.
    """

    def __init__(self) -> None:
        self._roster = Roster(members=PackedDict())
        self._current = self._begun = 0  # Numbers of battles.
        self._open: dict[int, _BattleLine] = {}  # The latest line of each battle that has more to come.
        self._fielded_in: dict[str, int] = {}  # The latest battle of each 'Mech, by serial.
        self._ended_early: set[int] = set()

    def line(self, item: _BattleLine) -> list[str]:
        texts = self._go_to(item.battle)
        if item.battle in self._ended_early:
            self._ended_early.remove(item.battle)
            texts.append(write(c.Correction("strike", None)))
        veteran = self._veteran(item.fielded[0]) if item.fielded else None
        texts += [*_texts_of(item.line, veteran), *item.after]
        for fielding in item.fielded:
            apply_change(self._roster, fielding)
            self._fielded_in[fielding.result.member.serial] = item.battle
        self._open[item.battle] = item
        if item.last:
            del self._open[item.battle]
        return texts

    def order(self, given: GivenOrder) -> list[str]:
        roster, order = self._roster, given.result.order
        texts = []
        if isinstance(order, o.Add):
            mech = added_mech(roster, given.result)
            ruling = bool(mech.pilot.name) and (roster.is_dead(mech.pilot.name) or self._unsettled)
            texts.append(write(replace(_with_skills(order, mech), copy=mech, ruling=ruling), copies=True))
        elif isinstance(order, o.Update):
            for member in updated_members(roster, given.result):
                texts.append(write(o.Update(member.tag, member.mech), copies=True))
        elif isinstance(order, _ForOneMech) and order.tag:
            for member in members_of(roster, given):
                if for_member := self._order_for(member, given, order):
                    texts += [*self._end_early(self._fielded_in.get(member.serial, 0)), write(for_member)]
        elif isinstance(order, o.Collect):
            texts += self._collect(given, order)
        elif isinstance(order, o.GiveShare):
            texts += [write(order)] if share_payment(roster, order) else []
        else:
            texts.append(write(order, copies=True))
        apply_change(roster, given)
        return texts

    def ending(self, current: int) -> list[str]:
        """The last lines: back to the battle that was current, and the roster's check."""
        return [*self._go_to(current), write(c.CheckRoster(roster_digest(self._roster)))]

    @property
    def _unsettled(self) -> bool:
        """Whether a battle that has fielded a 'Mech is open, so that the run cannot know who dies in it."""
        return bool(self._open) and not self._open.keys().isdisjoint(self._fielded_in.values())

    def _go_to(self, battle: int) -> list[str]:
        texts = []
        if battle != self._current and battle <= self._begun:
            texts.append(write(o.Resume(str(battle))))
        self._current, self._begun = battle, max(self._begun, battle)
        return texts

    def _collect(self, given: GivenOrder, order: o.Collect) -> list[str]:
        """Nothing if a correction has left it nothing to pay."""
        return (
            [*self._end_early(order.battle or 0), write(order)]
            if combat_pay(self._roster, given.result)
            else []
        )

    def _end_early(self, battle: int) -> list[str]:
        """An order is refused for an open battle or one of its 'Mechs, so end that until its next line."""
        latest = self._open.get(battle)
        if latest is None or latest.over or latest.battle in self._ended_early:
            return []
        self._ended_early.add(latest.battle)
        return [*self._go_to(latest.battle), write(c.End())]

    def _veteran(self, fielding: Fielding) -> c.FieldUnit | None:
        """How to field a 'Mech from the roster. None if it is fresh, or a correction has taken it out."""
        result = fielding.result
        known = self._roster.members.get(result.member.serial)
        if result.start is None or known is None:
            return None
        ruling = (
            bool(known.away) or known.fate == "destroyed" or self._fielded_in.get(known.serial) in self._open
        )
        roster_tag = None if known.tag == result.member.tag else known.tag
        return c.FieldUnit(result.member.tag, copy=result.start, roster_tag=roster_tag, ruling=ruling)

    def _order_for(self, member: Member, given: GivenOrder, order: _ForOneMech) -> o.Order | None:
        """The order under the 'Mech's tag of the time. None if it would now be refused, and does nothing."""
        order = replace(order, tag=member.tag, ruling=False)
        if isinstance(order, o.Retire) or (isinstance(order, o.Repair) and not self._roster.has_economy):
            return order
        if isinstance(order, o.Salvage | o.Dispose | o.Repair):
            return replace(order, ruling=bool(breach_of(self._roster, member, order)) or self._unsettled)
        if isinstance(order, o.Assign) and order.hired:
            if is_hiring(self._roster, order):
                return order
            order = replace(order, hired=False)
        job = job_for(self._roster, member, given)[0]
        if isinstance(order, o.LoadBins):
            return order if job.bins else None
        if job.pilot is None or (isinstance(order, o.Improve) and job.pilot == member.mech.pilot):
            return None
        # In format 1, a name did not bring back the dead, and could take over the skills of one who had none.
        if isinstance(order, o.Assign) and after_job(member, job).mech.pilot_dead:
            order = o.Assign(member.tag, None, job.pilot.gunnery, job.pilot.piloting)
        elif isinstance(order, o.Assign) and member.mech.pilot_dead:
            order = replace(order, gunnery=job.pilot.gunnery, piloting=job.pilot.piloting)
        return replace(order, ruling=bool(death_in_order(self._roster, member, order)) or self._unsettled)


def _battle_lines(history: History, number: int) -> list[_BattleLine]:
    results = results_of(history, number)
    fielded = fieldings(number, results)
    last_fielding = results[-1].entry if results else history.entries[0].id
    states = history.states[1:]
    lines = []
    for index, (line, entry) in enumerate(zip(history.lines, history.entry_ids(), strict=True)):
        turn, last = states[index].turn, index + 1 == len(states)
        after = []
        if last or states[index + 1].turn != turn:
            after.append(write(c.CheckTurn(turn, turn_digest(history, turn))))
        if last:  # Dice that still wait come last, as they played no part. The others have ordinary lines.
            after += map(write, _waiting_dice(history.battle))
            after += map(write, program_rolls.switching_on(history.battle))
        own = tuple(next(fielded) for event in line.events if isinstance(event, Fielded) and not event.token)
        entry = min(entry, last_fielding)
        lines.append(_BattleLine(entry, number, line, own, tuple(after), states[index].over, last))
    return lines


def _waiting_dice(battle: Battle) -> Iterator[c.Roll | c.RollFor]:
    """The lines that make these dice wait again, each after the one that leads to its roll."""
    waiting = {kept.roll.id: kept.dice for kept in waiting_rolls(battle)}
    for tag in battle.units if waiting else ():
        # Not by id: that of a fall's location may hold an entry's number, which an export does not keep.
        ids = (roll.id for roll in battle.owed if roll.unit == tag and isinstance(roll, LocationRoll))
        if handful := list(takewhile(waiting.__contains__, ids)):
            yield c.Roll(tuple(map(waiting.pop, handful)), tag, locations=True)
    yield from (c.RollFor(str(id), (dice,)) for id, dice in waiting.items())


def _texts_of(line: Line, veteran: c.FieldUnit | None) -> list[str]:
    """A line of the log, with all that it looked up written into it."""
    command = line.command
    if line.kept and not line.rolled:
        return []
    if isinstance(command, c.Begin | c.SetRules):
        return list(map(write, program_rolls.without_the_rule(command)))
    if isinstance(command, c.Roll) and line.kept:
        command = replace(command, dice=command.dice[: len(line.rolled)])
    if isinstance(command, c.FieldForce):
        return [
            _fresh_unit(c.FieldUnit(recruit.tag, ruling=command.ruling), recruit.mech)
            for recruit in command.recruits
        ]
    if isinstance(command, c.FieldUnit) and command.recruit:
        sides = [write(c.ChooseSide(event.name)) for event in line.events if isinstance(event, SideChosen)]
        if veteran is None:
            return [*sides, _fresh_unit(command, command.recruit.mech)]
        ruling = command.ruling or veteran.ruling
        again = replace(command, copy=veteran.copy, roster_tag=veteran.roster_tag, ruling=ruling)
        return [*sides, write(again, copies=True)]
    if isinstance(command, c.LayMap):
        blank = all(name == "blank" for row in command.rows for name, _turned in row)
        return [write(command, copies=not blank or bool((command.board or Board()).ground))]
    if any(rolled.dice.by == "program" for rolled in line.rolled):
        return [write(command) + "  # " + _("rolled by the program")]
    return [write(command)]


def _fresh_unit(command: c.FieldUnit, mech: Mech) -> str:
    fresh = replace(_with_skills(command, mech), design=mech.design.name, roster_tag=None, copy=mech)
    return write(fresh, copies=True)


def _with_skills(command: Crewed, mech: Mech) -> Crewed:
    """With the skills that the pilot had: a name alone would bring those that a roster knows."""
    pilot = mech.pilot
    gunnery = pilot.gunnery if pilot.name or pilot.gunnery != Pilot.gunnery else None
    piloting = pilot.piloting if pilot.name or pilot.piloting != Pilot.piloting else None
    return replace(command, pilot=pilot.name or None, gunnery=gunnery, piloting=piloting)
