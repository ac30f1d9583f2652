"""The language of the speaker being served, and gettext's functions for it."""

import gettext
import os
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from pathlib import Path

LANGUAGES = ("en", "fr")

_default_language = "en"
_speaker_language: ContextVar[str | None] = ContextVar("language", default=None)


def from_locale() -> str:
    """The first language that the environment asks for and the program has."""
    for variable in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        if wanted := os.environ.get(variable):
            codes = (name[:2].lower() for name in wanted.split(":"))
            return next((code for code in codes if code in LANGUAGES), "en")
    return "en"


def set_language(language: str) -> None:
    """Choose the language of whoever started the program. It holds wherever `speaking` names no other."""
    global _default_language
    _default_language = language


@contextmanager
def speaking(language: str) -> Iterator[None]:
    """Word everything in this language, in this task or thread alone, until the block ends."""
    token = _speaker_language.set(language)
    try:
        yield
    finally:
        _speaker_language.reset(token)


def current() -> str:
    return _speaker_language.get() or _default_language


def _(message: str) -> str:
    return _translations(current()).gettext(message)


def ngettext(one: str, several: str, count: int) -> str:
    return _translations(current()).ngettext(one, several, count)


def pgettext(context: str, message: str) -> str:
    """For an English word that needs another translation in this context."""
    return _translations(current()).pgettext(context, message)


def N_(message: str) -> str:
    """Mark a message for the catalogue; it is translated later, where it is shown."""
    return message


@cache
def _translations(language: str) -> gettext.NullTranslations:
    return gettext.translation("referee", Path(__file__).parent / "locale", [language], fallback=True)
