"""A 'Mech or a map packed into one word, so that an exported battle needs no other file."""

import base64
import zlib
from typing import TypeVar

from referee.errors import NotationError
from referee.records.codec import decode, encode
from referee.records.upgrades import NewerRecord
from referee.rules.board import LABEL, Board
from referee.rules.equipment.traits import TRAITS
from referee.rules.mech import Mech
from referee.text import clean

_MAX_UNPACKED_BYTES = 20_000_000
_MAX_SHEETS = 26  # One for each letter.
Packed = TypeVar("Packed", Mech, Board)


def pack(value: Mech | Board) -> str:
    """The value as one word of letters, digits, `-`, `_` and `=`."""
    return base64.urlsafe_b64encode(zlib.compress(encode(value).encode(), 9)).decode()


def unpack(kind: type[Packed], word: str) -> Packed:
    """The value that `pack` made this word from. Raises NotationError if the word was cut or altered."""
    try:
        data = zlib.decompressobj().decompress(base64.urlsafe_b64decode(word), _MAX_UNPACKED_BYTES)
        value = decode(kind, data)
    except NewerRecord:
        raise NotationError("newer_copy") from None
    except (ValueError, RecursionError, zlib.error):
        raise NotationError("bad_copy") from None
    valid = _is_valid_mech(value) if isinstance(value, Mech) else _is_valid_board(value)
    if not valid:
        raise NotationError("bad_copy")
    return value


def _is_valid_mech(mech: Mech) -> bool:
    design = mech.design
    by_location = (mech.armor, mech.structure, design.armor, design.structure, design.slots)
    slots = [slot for location in design.slots.values() for slot in location]
    items = {"weapon": len(design.weapons), "ammo": len(design.bins), "other": len(design.equipment)}
    traits = [mount.weapon.traits for mount in design.weapons] + [item.traits for item in design.equipment]
    return (
        all(set(values) == set(design.layout.locations) for values in by_location)
        and set(mech.rear) == set(design.rear) == set(design.layout.torsos)
        and len(mech.shots) == len(design.bins)
        and all(0 <= hit.slot < len(design.slots[hit.location]) for hit in mech.criticals)
        and all(0 <= slot.item < items[slot.part] for slot in slots if slot.part in items)
        and all(name in TRAITS for names in traits for name in names)
        and all(name == clean(name) for name in (design.name, mech.pilot.name))
    )


def _is_valid_board(board: Board) -> bool:
    return len(board.sheets) <= _MAX_SHEETS and all(
        key.isdigit() and LABEL.fullmatch(key) for key in board.ground
    )
