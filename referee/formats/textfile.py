"""Reading text as people and their programs save it."""

import codecs
import os
import re
import stat
from pathlib import Path

from referee.errors import FileError, Refusal
from referee.text import clean

NAME_LENGTH = 80
_LINE_END = re.compile("\r\r\n|\r\n|[\r\x85\u2028\u2029]")  # Converting CRLF twice gives the first.


def decode(data: bytes) -> str:
    """UTF-8, UTF-16 or Windows-1252, with every line ending as `\\n`."""
    if data.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        text = data.decode("utf-32", "replace")
    elif wide := _utf16(data):
        text = data.decode(wide, "replace")
    else:
        data = data.removeprefix(codecs.BOM_UTF8)
        try:
            text = data.decode("utf-8")
        except UnicodeDecodeError:
            # Line by line, since a file edited in two programs can hold both.
            text = "".join(map(_narrow, data.splitlines(keepends=True)))
    text = text.lstrip("\ufeff").rstrip("\x1a")  # DOS editors end a file with Ctrl+Z.
    return text if text.isascii() and "\r" not in text else _LINE_END.sub("\n", text)


def _utf16(data: bytes) -> str | None:
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return "utf-16"
    # With no mark, Latin text shows by a zero in every other byte.
    even, odd = data[:2000:2], data[1:2000:2]
    if odd.count(0) > len(odd) / 2 > even.count(0):
        return "utf-16-le"
    return "utf-16-be" if even.count(0) > len(even) / 2 > odd.count(0) else None


def _narrow(line: bytes) -> str:
    try:
        return line.decode("utf-8")
    except UnicodeDecodeError:
        return line.decode("cp1252", "replace")


def as_text(data: bytes, limit: int) -> str:
    """`decode`, refusing what is too large or is not text."""
    if len(data) > limit:
        raise too_large(limit)
    text = decode(data)
    if "\0" in text:
        raise FileError("file_binary")
    return text


def read_text(path: Path, limit: int) -> str:
    try:
        check_file(path, limit)
        with path.open("rb") as file:
            return as_text(file.read(limit + 1), limit)
    except OSError:
        raise FileError("file_unreadable").at(str(path)) from None
    except Refusal as refusal:
        raise refusal.at(str(path)) from None


def check_file(path: Path, limit: int) -> None:
    """Look before opening: a pipe would wait for ever."""
    try:
        found = path.stat()
    except (FileNotFoundError, NotADirectoryError, ValueError):
        raise FileError("file_missing") from None
    except OSError:
        raise FileError("file_unreadable") from None
    if not stat.S_ISREG(found.st_mode):
        raise FileError("file_is_folder" if stat.S_ISDIR(found.st_mode) else "file_not_regular")
    if found.st_size > limit:
        raise too_large(limit)


def too_large(limit: int) -> Refusal:
    return FileError("file_too_large", limit=-(-limit // 1024))


def locate(name: str, base: Path) -> Path:
    """The file that a typed path means."""
    return base / os.path.expanduser(name)  # noqa: PTH111 (pathlib's raises on an unknown ~user)


def tidy(name: str) -> str:
    """A name or value from a file, fit to show."""
    return " ".join(clean(name[: 10 * NAME_LENGTH]).split())[:NAME_LENGTH].rstrip()


def whole_number(text: str) -> int | None:
    match = re.fullmatch(r"([-+]?[0-9]{1,9})(\.0*)?", text.strip())
    return int(match[1]) if match else None
