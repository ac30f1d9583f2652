"""The sheets and the report, for a player to keep."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple
from urllib.parse import quote

from referee.campaign.campaign import Campaign
from referee.campaign.places import plain_name
from referee.reports.report import report_html
from referee.reports.sheets import sheets_pdf
from referee.reports.sheets.bundle import battle_sheets


class Document(NamedTuple):
    name: str  # Of its file.
    media_type: str
    make: Callable[[], bytes]  # It reads nothing that can change, so any thread may call it.


def document(campaign: Campaign, path: str) -> Document:
    """The report, for a path that ends in .html, or else the sheets. Raises RuleError with no battle."""
    history = campaign.history_of()
    name = quote(plain_name(history.battle.name))
    if path.endswith(".html"):
        return Document(f"{name}.html", "text/html", lambda: report_html(history).encode())
    make = partial(sheets_pdf, battle_sheets(history.battle))
    return Document(f"{name}.pdf", "application/pdf", lambda: make()[0])
