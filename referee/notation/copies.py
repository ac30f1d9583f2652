"""A 'Mech or a map packed into one word, so that an exported battle needs no other file."""

import base64
import zlib
from typing import TypeVar

from referee.errors import NotationError
from referee.records.codec import decode, encode
from referee.rules.board import LABEL, Board
from referee.rules.design import LOCATIONS, TORSOS
from referee.rules.mech import Mech
from referee.text import clean

_MAX_BYTES = 20_000_000  # Bytes, unpacked.
Packed = TypeVar("Packed", Mech, Board)


def pack(value: Mech | Board) -> str:
    return base64.urlsafe_b64encode(zlib.compress(encode(value).encode(), 9)).decode()


def unpack(kind: type[Packed], word: str) -> Packed:
    try:
        data = zlib.decompressobj().decompress(base64.urlsafe_b64decode(word), _MAX_BYTES)
        value = decode(kind, data)
    except (ValueError, RecursionError, zlib.error):
        raise NotationError("bad_copy") from None
    if not (_whole(value) if isinstance(value, Mech) else _laid_out(value)):
        raise NotationError("bad_copy")
    return value


def _whole(mech: Mech) -> bool:
    design = mech.design
    tables = (mech.armor, mech.structure, design.armor, design.structure, design.slots)
    slots = [slot for location in design.slots.values() for slot in location]
    items = {"weapon": len(design.weapons), "ammo": len(design.bins)}
    return (
        all(set(table) == set(LOCATIONS) for table in tables)
        and set(mech.rear) == set(design.rear) == set(TORSOS)
        and len(mech.shots) == len(design.bins)
        and all(0 <= hit.slot < len(design.slots[hit.location]) for hit in mech.criticals)
        and all(0 <= slot.item < items[slot.part] for slot in slots if slot.part in items)
        and all(name == clean(name) for name in (design.name, mech.pilot.name))
    )


def _laid_out(board: Board) -> bool:
    return len(board.sheets) <= 26 and all(key.isdigit() and LABEL.fullmatch(key) for key in board.ground)
