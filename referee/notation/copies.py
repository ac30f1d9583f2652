"""A 'Mech or a map packed into one word, so that an exported battle needs no other file."""

import base64
import zlib
from functools import cache
from typing import TYPE_CHECKING, Any, TypeVar, cast

from referee.rules.board import Board
from referee.rules.design import LOCATIONS, TORSOS
from referee.rules.mech import Mech
from referee.trouble import Refusal

if TYPE_CHECKING:
    from pydantic import TypeAdapter

_LARGEST = 20_000_000  # Bytes, unpacked.
Packed = TypeVar("Packed", Mech, Board)


@cache
def _adapter(kind: Any) -> "TypeAdapter[Any]":
    from pydantic import TypeAdapter

    return TypeAdapter(kind)


def pack(value: Mech | Board) -> str:
    return base64.urlsafe_b64encode(
        zlib.compress(_adapter(cast(Any, type(value))).dump_json(value), 9)
    ).decode()


def unpack(kind: type[Packed], word: str) -> Packed:
    try:
        data = zlib.decompressobj().decompress(base64.urlsafe_b64decode(word), _LARGEST)
        value: Packed = _adapter(cast(Any, kind)).validate_json(data)
    except (ValueError, zlib.error):
        raise Refusal("bad_copy") from None
    if isinstance(value, Mech) and not _whole(value):
        raise Refusal("bad_copy")
    return value


def _whole(mech: Mech) -> bool:
    design = mech.design
    tables = (mech.armor, mech.structure, design.armor, design.structure, design.slots)
    return (
        all(set(table) == set(LOCATIONS) for table in tables)
        and set(mech.rear) == set(design.rear) == set(TORSOS)
        and len(mech.shots) == len(design.bins)
    )
