"""A referee's assistant for BattleTech on a physical board.

The public API is the names in `__all__`. Everything else is internal and may change.
"""

from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from referee.api import Refused, Table

__version__ = "0.2.0"
__all__ = ["Refused", "Table"]


def __getattr__(name: str) -> Any:
    # Loaded on first use, so that `referee --help` does not pay for the database.
    if name in __all__:
        from referee import api

        return getattr(api, name)
    raise AttributeError(f"module 'referee' has no attribute {name!r}")
