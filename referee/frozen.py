"""A frozen dataclass that is quick to define and to build."""

from collections.abc import Callable
from dataclasses import dataclass, field, fields
from functools import partial
from operator import attrgetter
from typing import Any, TypeVar, dataclass_transform, overload

Instance = TypeVar("Instance")


@overload
def frozen(cls: type[Instance], /) -> type[Instance]: ...
@overload
def frozen(*, kw_only: bool) -> Callable[[type[Instance]], type[Instance]]: ...
@dataclass_transform(frozen_default=True, field_specifiers=(field,))
def frozen(cls: Any = None, /, *, kw_only: bool = False) -> Any:
    """As `@dataclass(frozen=True)`, but it is mypy that refuses an assignment, not the running program.

    The standard decorator compiles six methods for each class, which took a sixth of the time to start.
    This has it compile `__init__` alone.
    """
    if cls is None:
        return partial(frozen, kw_only=kw_only)
    made: Any = dataclass(cls, eq=False, repr=False, kw_only=kw_only)
    compared = attrgetter("__class__", *(each.name for each in fields(made) if each.compare))
    made.__eq__ = lambda self, other: type(self) is type(other) and compared(self) == compared(other)
    made.__hash__ = lambda self: hash(compared(self))
    made.__repr__ = _repr
    return made


def _repr(self: Any) -> str:
    values = ", ".join(f"{each.name}={getattr(self, each.name)!r}" for each in fields(self))
    return f"{type(self).__qualname__}({values})"
