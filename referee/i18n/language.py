"""The language in use, and gettext's functions for it."""

import gettext
import os
from pathlib import Path

LANGUAGES = ("en", "fr")
_catalogue = gettext.NullTranslations()
_current = "en"


def from_locale() -> str:
    """The first language that the environment asks for and we speak."""
    for variable in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        if wanted := os.environ.get(variable):
            codes = (name[:2].lower() for name in wanted.split(":"))
            return next((code for code in codes if code in LANGUAGES), "en")
    return "en"


def set_language(language: str) -> None:
    global _catalogue, _current
    folder = Path(__file__).parent / "locale"
    _catalogue = gettext.translation("referee", folder, [language], fallback=True)
    _current = language


def current() -> str:
    return _current


def _(message: str) -> str:
    return _catalogue.gettext(message)


def ngettext(one: str, several: str, count: int) -> str:
    return _catalogue.ngettext(one, several, count)


def pgettext(context: str, message: str) -> str:
    """For an English word that needs another translation in this context."""
    return _catalogue.pgettext(context, message)


def N_(message: str) -> str:
    """Mark a message for the catalogue; it is translated later, where it is shown."""
    return message
