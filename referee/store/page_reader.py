"""Reading rows straight from the pages of a campaign file, for when SQLite cannot reach them.

One bad byte in the header or in a b-tree hides every row below it from SQLite, though the rows are whole.
Here each page is read on its own, and a row is believed only if its checksum is right. The layout is that of
SQLite's "Database File Format".
"""

import json
import os
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import Any, BinaryIO

from referee.store.entry_rows import Row, checksum
from referee.store.log_index import EVERY_LOG

DEFAULT_PAGE_SIZE = 4096
LEAF_PAGE = 13  # The first byte of a page that holds rows.
MAX_ROW_BYTES = 50_000_000
_INTEGER_BYTES = {1: 1, 2: 2, 3: 3, 4: 4, 5: 6, 6: 8}  # By serial type.
_CONSTANTS = {0: None, 8: 0, 9: 1}
_ENTRY_COLUMNS, _LOG_COLUMNS = (8, 9), 3


class PageReader:
    def __init__(self, file: BinaryIO) -> None:
        self._file = file
        self._length = file.seek(0, os.SEEK_END)
        file.seek(16)
        size = int.from_bytes(file.read(2))
        self._size = size if size >= 512 and size.bit_count() == 1 else DEFAULT_PAGE_SIZE
        self.last_id: int | None = None  # The campaign's last entry, once `rows` has met the row that says.

    def rows(self, progress: Callable[[int, int], object] = lambda done, total: None) -> Iterator[Row]:
        """Every whole entry, in no order. One may come twice."""
        pages = -(-self._length // self._size)
        for number in range(2, pages + 1):  # The first holds only the header and the schema.
            page = self._page(number)
            for offset in self._cell_offsets(page):
                with suppress(ValueError, LookupError):
                    if row := self._entry(page, offset):
                        yield row
            if number % 256 == 0:
                progress(number, pages)

    def _page(self, number: int) -> bytes:
        if number < 1:
            raise ValueError(number)
        self._file.seek((number - 1) * self._size)
        return self._file.read(self._size)

    def _cell_offsets(self, page: bytes) -> Iterator[int]:
        """The page's type and its count of cells may be the damaged bytes, so neither is relied on."""
        count = int.from_bytes(page[3:5]) if page[0] == LEAF_PAGE else 0
        for index, start in enumerate(range(8, len(page), 2)):
            offset = int.from_bytes(page[start : start + 2])
            if start < offset < len(page):
                yield offset
            elif index >= count:
                return

    def _entry(self, page: bytes, offset: int) -> Row | None:
        """The entry in the cell at this offset, if that is what it holds."""
        length, offset = _varint(page, offset)
        row_id, offset = _varint(page, offset)
        types, start = _serial_types(page, offset)
        if len(types) not in (*_ENTRY_COLUMNS, _LOG_COLUMNS) or length > MAX_ROW_BYTES:
            return None
        values = _values(types, self._payload(page, offset, length), start - offset)
        if len(types) in _ENTRY_COLUMNS:
            row = Row(row_id, *values[1:])
            return row if row.is_whole else None
        if row_id == EVERY_LOG and values[2] == checksum(EVERY_LOG, values[1]):
            self.last_id = max(self.last_id or 0, json.loads(values[1])[-1][1])
        return None

    def _payload(self, page: bytes, offset: int, length: int) -> bytes:
        """A long row goes on in a chain of overflow pages."""
        most, least = self._size - 35, (self._size - 12) * 32 // 255 - 23
        if length <= most:
            return page[offset : offset + length]
        local = least + (length - least) % (self._size - 4)
        if local > most:
            local = least
        payload = bytearray(page[offset : offset + local])
        following = page[offset + local : offset + local + 4]
        for _ in range(local, length, self._size - 4):
            overflow = self._page(int.from_bytes(following))
            following = overflow[:4]
            payload += overflow[4:]
        return bytes(payload[:length])


def _varint(data: bytes, offset: int) -> tuple[int, int]:
    """The number at this offset, and the offset after it."""
    value = 0
    for position in range(offset, offset + 8):
        value = value << 7 | data[position] & 0x7F
        if data[position] < 0x80:
            return value, position + 1
    value = value << 8 | data[offset + 8]
    return int.from_bytes(value.to_bytes(8), signed=True), offset + 9


def _serial_types(data: bytes, offset: int) -> tuple[list[int], int]:
    """The type of each column of the record at this offset, and the offset of the first value."""
    header_length, position = _varint(data, offset)
    types: list[int] = []
    while position < offset + header_length and len(types) <= max(_ENTRY_COLUMNS):
        serial_type, position = _varint(data, position)
        types.append(serial_type)
    return types, position


def _values(types: list[int], payload: bytes, position: int) -> list[Any]:
    """Raises ValueError for anything but the nulls, integers and texts that an entry has."""
    values: list[Any] = []
    for serial_type in types:
        if serial_type in _CONSTANTS:
            values.append(_CONSTANTS[serial_type])
        elif length := _INTEGER_BYTES.get(serial_type):
            values.append(int.from_bytes(payload[position : position + length], signed=True))
            position += length
        elif serial_type >= 13 and serial_type % 2:
            length = (serial_type - 13) // 2
            values.append(payload[position : position + length].decode())
            position += length
        else:
            raise ValueError(serial_type)
    return values
