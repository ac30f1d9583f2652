"""The commands to type after a campaign file is found damaged."""

import os
import shlex

from referee.i18n.language import _


def recovery_hint(file: str) -> str:
    text = _("To save all that is sound to a new file, run: {command}")
    return text.format(command=f"referee recover -c {_quoted(file)}")


def reopening_hint(file: str) -> str:
    return _("From now on, open it with: {command}").format(command=f"referee -c {_quoted(file)}")


def _quoted(file: str) -> str:
    if os.name == "nt":  # Its command prompt knows no single quotes.
        return f'"{file}"'
    return shlex.quote(file)
