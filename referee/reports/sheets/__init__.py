"""Record sheets, as a PDF to print or as text."""

import locale
import os
import re
from pathlib import Path

from referee.errors import Notice, RuleError
from referee.reports.files import save_file
from referee.reports.sheets.bundle import Bundle

PAPERS = {"a4": (595.28, 841.89), "letter": (612.0, 792.0)}  # In points.
_LETTER_COUNTRIES = re.compile("_(US|CA|MX|PH|PR|CL|CO|CR|GT|NI|PA|SV|VE|United States|Canada|Mexico)\\b")


def save_sheets(
    path: Path, bundle: Bundle, paper: str | None = None, font: Path | None = None
) -> list[Notice]:
    """Write a PDF, and return the warnings. `font` supplies the letters that the sheets' own font lacks.

    Raises RuleError for an unknown paper, and FileError if the font or the file is at fault.
    """
    data, notices = sheets_pdf(bundle, paper, font)
    save_file(path, data)
    return notices


def sheets_pdf(
    bundle: Bundle, paper: str | None = None, font: Path | None = None
) -> tuple[bytes, list[Notice]]:
    """As `save_sheets`, but it returns the PDF with the warnings."""
    from referee.reports.sheets.page import print_bundle  # Only a PDF pays for reportlab.

    size = PAPERS.get(paper or local_paper())
    if size is None:
        raise RuleError("export_bad_paper", word=paper or "", choices=", ".join(PAPERS))
    return print_bundle(bundle, size, font)


def local_paper() -> str:
    """The paper that is usual in the user's locale."""
    asked = (os.environ.get(variable) for variable in ("LC_ALL", "LC_PAPER", "LANG"))
    name = next(filter(None, asked), None) or locale.setlocale(locale.LC_CTYPE)
    return "letter" if _LETTER_COUNTRIES.search(name) else "a4"
