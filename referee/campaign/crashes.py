"""What to do with an error that nobody expected."""

import tempfile
import traceback
from datetime import datetime
from pathlib import Path

from referee import __version__
from referee.campaign.places import data_folder
from referee.i18n.language import _


def report_crash(error: BaseException) -> str:
    """Append the traceback to the error log, and return the message for the user."""
    trace = "".join(traceback.format_exception(error))
    details = f"{datetime.now():%Y-%m-%d %H:%M:%S} referee {__version__}\n{trace}\n"
    safe = _("Something unexpected went wrong. The campaign is safe: every accepted line is saved.")
    for folder in (data_folder(), Path(tempfile.gettempdir())):
        try:
            folder.mkdir(parents=True, exist_ok=True)
            with (folder / "referee-errors.log").open("a", encoding="utf-8", errors="replace") as file:
                file.write(details)
        except OSError:
            continue
        return safe + " " + _("The details are in {file}").format(file=file.name)
    return f"{safe}\n{details}"
