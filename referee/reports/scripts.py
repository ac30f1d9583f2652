"""A battle or a whole campaign as notation that runs again."""

from dataclasses import replace
from typing import TypeVar

from referee.battle import commands as c
from referee.battle.decide import Line
from referee.battle.events import Fielded, SideChosen
from referee.campaign.campaign import Campaign
from referee.history.history import History
from referee.i18n.language import _
from referee.notation.write import write
from referee.roster import orders as o
from referee.roster.build import concerned, has_drifted, mustering
from referee.roster.state import BattleResult, OrderResult, Roster, tours_of
from referee.rules.board import Board
from referee.rules.mech import Mech, Pilot

Crewed = TypeVar("Crewed", c.FieldUnit, o.Add)


def notation_log(campaign: Campaign, history: History) -> str:
    """It needs no roster and no file: what did not come with the program is written into the lines."""
    return "".join(f"{text}\n" for line in history.lines for text in _standalone(campaign, line))


def campaign_notation(campaign: Campaign) -> str:
    """Every battle and order, as corrected. It runs again to the same roster."""
    histories = {battle.number: campaign.history_of(battle.number) for battle in campaign.battles()}
    tours = [(number, tour) for number, history in histories.items() for tour in tours_of(history, number)]
    script: list[tuple[int, int, str]] = []  # The entry at which it counts, its battle, and the line.
    roster, veterans = Roster(), {}
    for entry, item in mustering(roster, tours, campaign.deeds()):
        if isinstance(item, OrderResult):
            script += [(entry, 0, text) for text in _order_lines(campaign, roster, item)]
        elif item.start:
            veterans[entry, item.member.serial] = _veteran(roster, item)
    for number, history in histories.items():
        # The roster takes a 'Mech's result where it was fielded, so the rest of its battle follows at once.
        last = max((tour.entry for battle, tour in tours if battle == number), default=history.entries[0].id)
        for line, entry in zip(history.lines, history.said_at(), strict=True):
            serials = [event.serial for event in line.events if isinstance(event, Fielded)]
            veteran = veterans.get((entry, serials[0])) if serials else None
            script += [(min(entry, last), number, text) for text in _standalone(campaign, line, veteran)]
    rows, current, begun = [], 0, 0
    for _entry, number, text in [*sorted(script, key=lambda item: item[0]), (0, campaign.number, "")]:
        if number not in (0, current) and number <= begun:
            rows.append(f"resume {number}")
        current, begun = number or current, max(begun, number)
        rows += [text] * bool(text)
    return "".join(f"{row}\n" for row in rows)


def _veteran(roster: Roster, tour: BattleResult) -> c.FieldUnit | None:
    """How to field it from the roster as that stands. None if a correction has taken it out."""
    known = roster.members.get(tour.member.serial)
    if known is None or known.tag != tour.member.tag:
        return None
    barred = bool(known.away) or known.fate == "destroyed"
    exact = barred or has_drifted(roster, tour)
    return c.FieldUnit(known.tag, copy=tour.start if exact else None, ruling=barred)


def _order_lines(campaign: Campaign, roster: Roster, order_result: OrderResult) -> list[str]:
    """The order as it bears on the roster that the corrected battles give."""
    order = order_result.order
    if isinstance(order, o.Add) and order.copy:
        return [write(_crewed(order, order.copy), copies=not _is_stock(campaign, order.copy))]
    if not isinstance(order, o.Repair | o.Salvage | o.Retire | o.Assign | o.Improve) or not order.tag:
        return [write(order, copies=True)]
    lines = []
    for member in concerned(roster, order_result):
        if isinstance(order, o.Improve) and not getattr(member.mech.pilot, order.skill):
            continue
        ruling = isinstance(order, o.Salvage) and member.fate != "destroyed"
        lines.append(write(replace(order, tag=member.tag, ruling=ruling)))
    return lines


def _standalone(campaign: Campaign, line: Line, veteran: c.FieldUnit | None = None) -> list[str]:
    command = line.command
    if isinstance(command, c.FieldForce):
        return [
            _unit_line(campaign, c.FieldUnit(r.tag, ruling=command.ruling), r.mech) for r in command.recruits
        ]
    if isinstance(command, c.FieldUnit) and command.recruit:
        mech = command.recruit.mech
        sides = [write(c.ChooseSide(event.name)) for event in line.events if isinstance(event, SideChosen)]
        if veteran is None:
            return [*sides, _unit_line(campaign, command, mech)]
        again = replace(command, copy=veteran.copy, ruling=command.ruling or veteran.ruling)
        return [*sides, write(again, copies=True)]
    if isinstance(command, c.LayMap):
        blank = all(name == "blank" for row in command.rows for name, _turned in row)
        return [write(command, copies=not blank or bool((command.board or Board()).ground))]
    by_program = any(rolled.dice.by == "program" for rolled in line.rolled)
    return [write(command) + ("  # " + _("rolled by the program") if by_program else "")]


def _unit_line(campaign: Campaign, command: c.FieldUnit, mech: Mech) -> str:
    fresh = replace(_crewed(command, mech), design=mech.design.name, copy=mech)
    return write(fresh, copies=not _is_stock(campaign, mech))


def _crewed(command: Crewed, mech: Mech) -> Crewed:
    """With the skills that the pilot had: a name alone would bring those that a roster knows."""
    pilot = mech.pilot
    gunnery = pilot.gunnery if pilot.name or pilot.gunnery != Pilot.gunnery else None
    piloting = pilot.piloting if pilot.name or pilot.piloting != Pilot.piloting else None
    return replace(command, pilot=pilot.name or None, gunnery=gunnery, piloting=piloting)


def _is_stock(campaign: Campaign, mech: Mech) -> bool:
    design = campaign.catalogue.bundled(mech.design.name)
    return design is not None and mech == Mech.fresh(design, mech.pilot)
