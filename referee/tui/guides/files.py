"""Asking for a file to open, or for where to save one."""

from pathlib import Path

from referee.campaign.places import working_folder
from referee.formats.textfile import locate
from referee.notation.lexer import quote
from referee.text import clean
from referee.tui.dialogs.file_picker import FilePicker
from referee.tui.documents import Document
from referee.tui.guides.host import Host


async def ask_file(host: Host, title: str, *endings: str) -> str | None:
    """A file with one of these endings, as a word for a line. None if the referee went back."""
    path = await host.ask(FilePicker(title, endings))
    return _as_word(path) if path else None


async def save(host: Host, document: Document) -> bool:
    """Ask where, write the document and say so. False if the referee went back. Raises Refusal."""
    path = await host.ask(document.picker())
    if path:
        host.say(document.save(path), "notice")
    return bool(path)


def _as_word(path: Path) -> str:
    """A line cannot hold every character that a file name can, but a file URL does."""
    here = working_folder()
    text = str(path.relative_to(here) if path.is_relative_to(here) else path)
    return quote(text if locate(clean(text), here) == path else path.as_uri())
