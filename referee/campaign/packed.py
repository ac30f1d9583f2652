"""Keeping a value for every battle or 'Mech of a long campaign in little memory."""

import pickle
import zlib
from collections.abc import Iterator, MutableMapping
from typing import TypeVar

Key = TypeVar("Key")
Value = TypeVar("Value")


class PackedDict(MutableMapping[Key, Value]):
    """A dict that keeps its values compressed: a 'Mech takes about 1 kB instead of 20. It is never stored."""

    def __init__(self) -> None:
        self._packed: dict[Key, bytes] = {}

    def __getitem__(self, key: Key) -> Value:
        value: Value = pickle.loads(zlib.decompress(self._packed[key]))
        return value

    def __setitem__(self, key: Key, value: Value) -> None:
        self._packed[key] = zlib.compress(pickle.dumps(value), 1)

    def __delitem__(self, key: Key) -> None:
        del self._packed[key]

    def __contains__(self, key: object) -> bool:
        return key in self._packed

    def __iter__(self) -> Iterator[Key]:
        return iter(self._packed)

    def __len__(self) -> int:
        return len(self._packed)

    def __copy__(self) -> "PackedDict[Key, Value]":
        other: PackedDict[Key, Value] = PackedDict()
        other._packed = self._packed.copy()
        return other
