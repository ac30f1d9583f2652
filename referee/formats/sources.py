"""Finding the files to import among paths, folders and zips. Nothing is unpacked to disk."""

import os
import zipfile
import zlib
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path

from referee.errors import FileError, Refusal
from referee.formats.files import LIMITS, MEGABYTE, ending, parse, read
from referee.formats.textfile import as_text, check_file, too_large
from referee.rules.board import Mapsheet
from referee.rules.design import Design
from referee.text import clean

ZIP_BYTES = 256 * MEGABYTE
ZIP_ENTRIES = 50_000
ZIP_UNPACKED = 1024 * MEGABYTE
FOLDER_ENTRIES = 200_000
_NOTICED = (*LIMITS, ".zip", ".blk")  # In a folder or zip, pictures and the like pass without a word.
_BROKEN_ZIP = (
    zipfile.BadZipFile,
    zlib.error,
    OSError,
    EOFError,
    ValueError,
    NotImplementedError,
    OverflowError,
)

Outcome = Design | Mapsheet | Refusal


def read_all(paths: Sequence[Path]) -> tuple[int, Iterator[Outcome]]:
    """How many files there are, and what each one gives, read one at a time."""
    sources = [source for path in paths for source in _expand(path)]
    sizes = [_size(source) for source in sources]
    return sum(sizes), (outcome for source in sources for outcome in _outcomes(source))


def _expand(path: Path) -> Sequence[Path | Refusal]:
    if not os.path.isdir(path):  # noqa: PTH112 (pathlib's raises on a folder that cannot be searched)
        return [path]
    found: list[Path | Refusal] = []
    seen = 0

    def unreadable(error: OSError) -> None:
        found.append(FileError("file_unreadable").at(str(error.filename)))

    for folder, folders, names in os.walk(path, onerror=unreadable):
        seen += len(folders) + len(names)
        if seen > FOLDER_ENTRIES:
            return [FileError("file_folder_too_large", limit=FOLDER_ENTRIES).at(str(path))]
        folders[:] = sorted(name for name in folders if not name.startswith("."))
        found += [Path(folder, name) for name in sorted(names) if _noticed(name)]
    return found or [FileError("file_nothing_to_import").at(str(path))]


def _noticed(name: str) -> bool:
    """macOS leaves a `._name` beside each file."""
    return ending(name) in _NOTICED and not name.rpartition("/")[2].startswith(".")


def _size(source: Path | Refusal) -> int:
    if isinstance(source, Refusal) or ending(source.name) != ".zip":
        return 1
    try:
        with _open_zip(source) as archive:
            return len(_members(archive))
    except Refusal:
        return 1


def _outcomes(source: Path | Refusal) -> Iterator[Outcome]:
    if isinstance(source, Refusal):
        yield source
    elif ending(source.name) != ".zip":
        yield _attempt(partial(_read_file, source), str(source))
    else:
        try:
            with _open_zip(source) as archive:
                for member in _members(archive):
                    file = f"{source}/{clean(member.filename)[-200:]}"
                    yield _attempt(partial(_read_member, archive, member, file), file)
        except Refusal as refusal:
            yield refusal.at(str(source))


def _attempt(reader: Callable[[], Design | Mapsheet], file: str) -> Outcome:
    try:
        return reader()
    except Refusal as refusal:
        # A traceback would keep the text of every skipped file in memory.
        refusal.__context__ = None
        return refusal.at(file).with_traceback(None)


def _read_file(path: Path) -> Design | Mapsheet:
    if ending(path.name) not in LIMITS:
        check_file(path, ZIP_BYTES)
        raise _not_read(path.name)
    return read(path)


def _not_read(name: str) -> Refusal:
    codes = {".blk": "design_blk", ".zip": "zip_nested", ".mul": "force_not_imported"}
    return FileError(codes.get(ending(name), "file_type"))


def _open_zip(path: Path) -> zipfile.ZipFile:
    check_file(path, ZIP_BYTES)
    try:
        return zipfile.ZipFile(path)
    except PermissionError:
        raise FileError("file_unreadable") from None
    except _BROKEN_ZIP:
        raise FileError("zip_damaged") from None


def _members(archive: zipfile.ZipFile) -> list[zipfile.ZipInfo]:
    if len(archive.infolist()) > ZIP_ENTRIES:
        raise FileError("zip_too_many", limit=ZIP_ENTRIES)
    members = [member for member in archive.infolist() if _noticed(member.filename)]
    if sum(member.file_size for member in members) > ZIP_UNPACKED:
        raise FileError("zip_too_large", limit=ZIP_UNPACKED // MEGABYTE)
    if not members:
        raise FileError("file_nothing_to_import")
    return sorted(members, key=lambda member: member.filename)


def _read_member(archive: zipfile.ZipFile, member: zipfile.ZipInfo, file: str) -> Design | Mapsheet:
    limit = LIMITS.get(ending(member.filename))
    if limit is None:
        raise _not_read(member.filename)
    if member.file_size > limit:
        raise too_large(limit)
    if member.flag_bits & 1:
        raise FileError("zip_encrypted")
    # zipfile unpacks the other methods without a bound, whatever size the entry claims.
    if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise FileError("zip_method")
    try:
        with archive.open(member) as packed:
            data = packed.read(limit + 1)
    except _BROKEN_ZIP:
        raise FileError("zip_damaged") from None
    return parse(as_text(data, limit), file.replace("\\", "/"))
