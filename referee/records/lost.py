"""What a recovery leaves in place of an entry that it could not keep."""

from typing import Literal

from referee.frozen import frozen


@frozen
class Lost:
    """It belongs to no battle and does nothing. With it, the later entries keep their ids."""

    kind: Literal["lost"] = "lost"
