"""What a recovery leaves in place of an entry that it could not keep."""

from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True)
class Lost:
    """It belongs to no battle and does nothing. With it, the later entries keep their ids."""

    kind: Literal["lost"] = "lost"
