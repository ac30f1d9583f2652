"""A battle or a whole campaign as notation that runs again."""

from dataclasses import replace
from typing import TypeVar

from referee.battle import commands as c
from referee.battle.decide import Line
from referee.battle.events import SideChosen
from referee.battle.history import Corrected, History
from referee.campaign.campaign import Campaign
from referee.campaign.records import standing_deeds
from referee.notation.words import quote
from referee.notation.write import write
from referee.roster import orders as o
from referee.roster.state import Deed
from referee.rules.board import Board
from referee.rules.mech import Mech, Pilot
from referee.words.language import _

Crewed = TypeVar("Crewed", c.Field, o.Add)


def notation_log(campaign: Campaign, history: History) -> str:
    """It needs no roster and no file: what did not come with the program is written into the lines."""
    return "".join(
        f"{text}\n" for line in history.lines for text in _standalone(campaign, line, in_campaign=False)
    )


def campaign_notation(campaign: Campaign) -> str:
    """Every battle and order, in the order played. It runs again to the same roster."""
    script: list[tuple[int, int, str]] = []  # The entry that first said it, its battle, and the line.
    drift = campaign.roster.drift
    for battle in campaign.battles():
        history, said_at = campaign.history_of(battle.number), battle.log
        versions = history.versions()
        for line in history.lines:
            entry = versions[line.number][0][0]
            said_at = said_at if isinstance(entry.body, Corrected) else entry.id
            differs = isinstance(line.command, c.Field) and (battle.number, line.command.tag) in drift
            script += [(said_at, battle.number, text) for text in _standalone(campaign, line, True, differs)]
    for record in standing_deeds(campaign.own_log()):
        assert isinstance(record.body, Deed)
        order = record.body.order
        plain = isinstance(order, o.Add) and order.copy and _is_stock(campaign, order.copy)
        script.append(
            (
                record.id,
                0,
                write(
                    _crewed(order, order.copy) if isinstance(order, o.Add) and order.copy else order,
                    copies=not plain,
                ),
            )
        )
    rows, current, begun = [], 0, 0
    for _id, number, text in [*sorted(script, key=lambda item: item[0]), (0, campaign.number, "")]:
        if number not in (0, current) and number <= begun:
            rows.append(f"resume {number}")
        current, begun = number or current, max(begun, number)
        rows += [text] * bool(text)
    return "".join(f"{row}\n" for row in rows)


def _standalone(campaign: Campaign, line: Line, in_campaign: bool, differs: bool = False) -> list[str]:
    command = line.command
    if isinstance(command, c.FieldForce):
        return [_unit_line(campaign, c.Field(r.tag, ruling=command.ruling), r.mech) for r in command.recruits]
    if isinstance(command, c.Field) and command.recruit:
        recruit = command.recruit
        if in_campaign and recruit.veteran:
            exact = differs or recruit.breach or command.copy
            again = replace(command, copy=recruit.mech if exact else None, ruling=command.ruling or differs)
            return [write(again, copies=True)]
        sides = [f"side {quote(event.name)}" for event in line.events if isinstance(event, SideChosen)]
        return [*sides, _unit_line(campaign, command, recruit.mech)]
    if isinstance(command, c.LayMap):
        blank = all(name == "blank" for row in command.rows for name, _turned in row)
        return [write(command, copies=not blank or bool((command.board or Board()).ground))]
    by_program = any(rolled.dice.by == "program" for rolled in line.rolled)
    return [write(command) + ("  # " + _("rolled by the program") if by_program else "")]


def _unit_line(campaign: Campaign, command: c.Field, mech: Mech) -> str:
    fresh = replace(_crewed(command, mech), design=mech.design.name, copy=mech)
    return write(fresh, copies=not _is_stock(campaign, mech))


def _crewed(command: Crewed, mech: Mech) -> Crewed:
    """With the skills that the pilot had, wherever they came from."""
    pilot = mech.pilot
    gunnery = pilot.gunnery if pilot.gunnery != Pilot.gunnery else command.gunnery
    piloting = pilot.piloting if pilot.piloting != Pilot.piloting else command.piloting
    return replace(command, pilot=pilot.name or None, gunnery=gunnery, piloting=piloting)


def _is_stock(campaign: Campaign, mech: Mech) -> bool:
    design = campaign.catalogue.bundled(mech.design.name)
    return design is not None and mech == Mech.fresh(design, mech.pilot)
