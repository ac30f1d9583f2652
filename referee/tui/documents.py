"""What a screen can save to a file.

The PDF and HTML libraries are slow to import, so each is loaded when it is first needed.
"""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

from referee.battle.state import Battle
from referee.campaign.campaign import Campaign
from referee.errors import Notice
from referee.history.history import History
from referee.i18n.explain import message_for
from referee.i18n.language import _
from referee.roster.state import Member
from referee.text import clean
from referee.tui.dialogs.file_picker import SavePicker


class Document(NamedTuple):
    """Something to save. `guides.files.save` asks where, and writes it."""

    title: str  # Of the dialog that asks where.
    name: str  # Any text, from which a file name is proposed.
    ending: str
    write: Callable[[Path], Sequence[Notice] | None]  # It gives any warnings, and may raise Refusal.

    def picker(self) -> SavePicker:
        return SavePicker(self.title, self.name, self.ending)

    def save(self, path: Path) -> str:
        """Write it, and return a line that says where, then any warnings. Raises Refusal."""
        notices = self.write(path) or ()
        written = _("Written to {file}").format(file=clean(str(path)))
        return f"{written}\n{' '.join(map(message_for, notices))}".strip()


def sheets(battle: Battle) -> Document:
    from referee.reports.sheets import save_sheets
    from referee.reports.sheets.bundle import battle_sheets

    bundle = battle_sheets(battle, ())
    name = f"{battle.name} {_('turn {turn}').format(turn=battle.turn)}"
    title = _("Save the sheets as the battle ended") if battle.over else _("Save the record sheets")
    return Document(title, name, ".pdf", lambda path: save_sheets(path, bundle))


def roster_sheets(campaign: Campaign, members: Sequence[Member], summary: bool = False) -> Document:
    """With `summary`, a force summary follows the sheets."""
    from referee.reports.sheets import save_sheets
    from referee.reports.sheets.bundle import member_sheets

    bundle = member_sheets(campaign.roster, members, summary)
    subject = members[0].tag if len(members) == 1 and not summary else _("roster")
    name = f"{campaign.roster.name} {subject}"
    return Document(_("Save the record sheets"), name, ".pdf", lambda path: save_sheets(path, bundle))


def report(history: History) -> Document:
    from referee.reports.report import save_report

    title = _("Save the after-action report")
    return Document(title, history.battle.name, ".html", lambda path: save_report(path, history))


def campaign_page(campaign: Campaign, html: str) -> Document:
    from referee.reports.files import save_file

    name = f"{campaign.roster.name} {_('campaign')}"
    return Document(_("Save the campaign page"), name, ".html", lambda path: save_file(path, html.encode()))
