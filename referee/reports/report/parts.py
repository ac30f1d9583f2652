"""The cards and tables that the after-action report and the campaign page both show."""

from collections.abc import Sequence
from typing import NamedTuple

from referee.i18n.language import _, pgettext
from referee.views.force_value import bv_text, unknown_text
from referee.views.sheet import Sheet


class Card(NamedTuple):
    """One 'Mech, with its figure."""

    sheet: Sheet
    about: str
    status: str
    left: str
    remarks: list[str]
    token: bool = False  # Its sheet is blank, and is not drawn.


class Column(NamedTuple):
    title: str
    kind: str = "number"  # Its classes: `number` or `text`, and `side` for the color of the row's side.


class Noted(NamedTuple):
    """A cell with smaller words beneath."""

    text: str
    notes: Sequence[str]  # Those that are "" are left out.


class Row(NamedTuple):
    cells: Sequence[object]
    side: str | None = None
    kind: str = ""  # A class of the style sheet.


class Table(NamedTuple):
    columns: Sequence[Column]
    rows: Sequence[Row]


def mech_card(sheet: Sheet, status: str, remarks: list[str]) -> Card:
    mech = sheet.mech
    about = [
        _("{tons} tons").format(tons=mech.tons),
        f"{mech.pilot or _('Pilot')} {mech.gunnery}/{mech.piloting}",
    ]
    if sheet.value:
        about.append(bv_text(sheet.value).replace(" ", "\xa0"))
        remarks = [*remarks, unknown_text(sheet.value)] if sheet.value.unknown else remarks
    left = "" if sheet.destroyed else _("{percent}% left").format(percent=round(100 * mech.share_left))
    return Card(sheet, " · ".join(about), status, left, remarks)


def grouped(number: int, sign: str = "-") -> str:
    """`12,500`, in the reader's language. With `sign="+"`, a gain has its sign too."""
    return f"{number:{sign},}".replace(",", pgettext("between thousands", ",")).replace("-", "−")
