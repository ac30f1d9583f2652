"""Exports: a battle or a whole campaign as notation that runs again.

An export carries every design and map that it uses, and a check for each turn, so that a later release
either plays it as it was played or says that it cannot.
"""

from dataclasses import replace
from typing import NamedTuple, TypeVar

from referee.battle import commands as c
from referee.battle.decide import Line
from referee.battle.events import Fielded, SideChosen
from referee.campaign.campaign import Campaign
from referee.campaign.turn_checks import turn_digest
from referee.history.history import History
from referee.i18n.language import _
from referee.notation.write import write
from referee.roster import orders as o
from referee.roster.battle_results import BattleResult, results_of
from referee.roster.build import GivenOrder, apply_change, members_of, timeline, updated_members
from referee.roster.state import Roster
from referee.rules.board import Board
from referee.rules.mech import Mech, Pilot

Crewed = TypeVar("Crewed", c.FieldUnit, o.Add)
Veterans = dict[tuple[int, str], c.FieldUnit]  # How to field a roster 'Mech, by entry id and serial.


class _ScriptLine(NamedTuple):
    entry: int  # The id of the entry at which it counts.
    battle: int  # 0 for an order.
    text: str


def notation_log(history: History) -> str:
    """One battle. It needs no roster, catalogue or file."""
    return "".join(f"{text}\n" for _entry, text in _battle_lines(history, {}))


def campaign_notation(campaign: Campaign) -> str:
    """Every battle and order, as corrected. It runs again to the same roster."""
    histories = {battle.number: campaign.history_of(battle.number) for battle in campaign.battles()}
    results = {number: results_of(history, number) for number, history in histories.items()}
    lines: list[_ScriptLine] = []
    roster = Roster()
    veterans: Veterans = {}
    for change in timeline(results, campaign.orders()):
        if isinstance(change, GivenOrder):
            lines += [_ScriptLine(change.entry, 0, text) for text in _order_lines(roster, change)]
        elif veteran := _veteran(roster, change.result):
            veterans[change.entry, change.result.member.serial] = veteran
        apply_change(roster, change)
    for number, history in histories.items():
        # The roster takes a 'Mech's result where it was fielded, so the rest of its battle follows at once.
        last = max((result.entry for result in results[number]), default=history.entries[0].id)
        for entry, text in _battle_lines(history, veterans):
            lines.append(_ScriptLine(min(entry, last), number, text))
    lines.sort(key=lambda line: line.entry)
    return "".join(f"{text}\n" for text in _with_resumes(lines, campaign.number))


def _with_resumes(lines: list[_ScriptLine], last_battle: int) -> list[str]:
    """The texts, with a `resume` wherever they go back to an earlier battle."""
    texts = []
    current = begun = 0
    for line in lines:
        if line.battle not in (0, current):
            if line.battle <= begun:
                texts.append(write(o.Resume(str(line.battle))))
            current, begun = line.battle, max(begun, line.battle)
        texts.append(line.text)
    if last_battle != current:
        texts.append(write(o.Resume(str(last_battle))))
    return texts


def _battle_lines(history: History, veterans: Veterans) -> list[tuple[int, str]]:
    """The text of a battle, each line with the id of the entry that recorded it."""
    lines: list[tuple[int, str]] = []
    entries = history.said_at()
    turns = [state.turn for state in history.states[1:]]
    for line, entry, turn, next_turn in zip(history.lines, entries, turns, [*turns[1:], None], strict=True):
        serials = [event.serial for event in line.events if isinstance(event, Fielded)]
        veteran = veterans.get((entry, serials[0])) if serials else None
        lines += [(entry, text) for text in _texts_of(line, veteran)]
        if next_turn != turn:
            lines.append((entry, write(c.CheckTurn(turn, turn_digest(history, turn)))))
    # A die that no longer waits has its ordinary line by now. The others come last, as they played no part.
    for roll_id, dice in history.battle.waiting_dice.items():
        lines.append((entries[-1], write(c.RollFor(str(roll_id), (dice,)))))
    return lines


def _veteran(roster: Roster, result: BattleResult) -> c.FieldUnit | None:
    """How to field a 'Mech from the roster. None if it is fresh, or a correction has taken it out."""
    known = roster.members.get(result.member.serial)
    if result.start is None or known is None or known.tag != result.member.tag:
        return None
    return c.FieldUnit(known.tag, copy=result.start, ruling=bool(known.away) or known.fate == "destroyed")


def _order_lines(roster: Roster, given: GivenOrder) -> list[str]:
    """The order as it bears on the roster that the corrected battles give."""
    order = given.result.order
    if isinstance(order, o.Add) and order.copy:
        return [write(_with_skills(order, order.copy), copies=True)]
    if isinstance(order, o.Update):
        members = updated_members(roster, given.result)
        return [write(o.Update(member.tag, member.mech), copies=True) for member in members]
    if not isinstance(order, o.Repair | o.Salvage | o.Retire | o.Assign | o.Improve) or not order.tag:
        return [write(order, copies=True)]
    lines = []
    for member in members_of(roster, given):
        if isinstance(order, o.Improve) and getattr(member.mech.pilot, order.skill) == 0:
            continue
        ruling = isinstance(order, o.Salvage) and member.fate != "destroyed"
        lines.append(write(replace(order, tag=member.tag, ruling=ruling)))
    return lines


def _texts_of(line: Line, veteran: c.FieldUnit | None) -> list[str]:
    """A line of the log, with all that it looked up written into it."""
    command = line.command
    if isinstance(command, c.RollFor):
        return []
    if isinstance(command, c.FieldForce):
        return [
            _fresh_unit(c.FieldUnit(recruit.tag, ruling=command.ruling), recruit.mech)
            for recruit in command.recruits
        ]
    if isinstance(command, c.FieldUnit) and command.recruit:
        sides = [write(c.ChooseSide(event.name)) for event in line.events if isinstance(event, SideChosen)]
        if veteran is None:
            return [*sides, _fresh_unit(command, command.recruit.mech)]
        again = replace(command, copy=veteran.copy, ruling=command.ruling or veteran.ruling)
        return [*sides, write(again, copies=True)]
    if isinstance(command, c.LayMap):
        blank = all(name == "blank" for row in command.rows for name, _turned in row)
        return [write(command, copies=not blank or bool((command.board or Board()).ground))]
    if any(rolled.dice.by == "program" for rolled in line.rolled):
        return [write(command) + "  # " + _("rolled by the program")]
    return [write(command)]


def _fresh_unit(command: c.FieldUnit, mech: Mech) -> str:
    return write(replace(_with_skills(command, mech), design=mech.design.name, copy=mech), copies=True)


def _with_skills(command: Crewed, mech: Mech) -> Crewed:
    """With the skills that the pilot had: a name alone would bring those that a roster knows."""
    pilot = mech.pilot
    gunnery = pilot.gunnery if pilot.name or pilot.gunnery != Pilot.gunnery else None
    piloting = pilot.piloting if pilot.name or pilot.piloting != Pilot.piloting else None
    return replace(command, pilot=pilot.name or None, gunnery=gunnery, piloting=piloting)
