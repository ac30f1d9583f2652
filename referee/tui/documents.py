"""Printing from a screen. Each function returns a sentence saying where the file went, or raises Refusal.

The PDF and HTML libraries are slow to import, so each is loaded when it is first needed.
"""

import os
from collections.abc import Sequence
from pathlib import Path

from referee.battle.state import Battle
from referee.campaign import places
from referee.campaign.campaign import Campaign
from referee.errors import Notice
from referee.history.history import History
from referee.i18n.explain import message_for
from referee.i18n.language import _
from referee.roster.state import Member


def sheets(battle: Battle) -> str:
    from referee.reports.sheets import save_battle_sheets

    path = _free_name(f"{battle.name} {_('turn {turn}').format(turn=battle.turn)}", ".pdf")
    return _written(path, save_battle_sheets(path, battle))


def roster_sheets(campaign: Campaign, members: Sequence[Member], summary: bool = False) -> str:
    """With `summary`, a force summary follows the sheets."""
    from referee.reports.sheets import save_sheets
    from referee.reports.sheets.bundle import member_sheets

    bundle = member_sheets(campaign.roster, members, summary)
    subject = members[0].tag if len(members) == 1 and not summary else _("roster")
    path = _free_name(f"{campaign.roster.name} {subject}", ".pdf")
    return _written(path, save_sheets(path, bundle))


def report(history: History) -> str:
    from referee.reports.report import save_report

    path = _free_name(history.battle.name, ".html")
    save_report(path, history)
    return _written(path, [])


def _free_name(title: str, suffix: str) -> Path:
    """In the working folder if it can be written to, and never over another file."""
    folder = Path.cwd() if os.access(".", os.W_OK) else places.data_folder()
    return places.free_path(folder, title, suffix)


def _written(path: Path, notices: list[Notice]) -> str:
    return " ".join([_("Written to {file}").format(file=path), *map(message_for, notices)])
