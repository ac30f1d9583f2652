"""What came of a line."""

from dataclasses import dataclass

from referee.battle.corrections import Revision
from referee.battle.decide import Line
from referee.battle.declaration import Chances
from referee.battle.state import Battle
from referee.roster.state import Deed
from referee.trouble import Notice


@dataclass(frozen=True)
class Outcome:
    """At most one of `line`, `answer`, `revision` and `deed` is set."""

    before: Battle
    after: Battle
    said: str = ""  # The long form.
    line: Line | None = None
    answer: Chances | Battle | None = None
    revision: Revision | None = None
    deed: Deed | None = None
    notices: tuple[Notice, ...] = ()
    offer: str | None = None  # A line that the referee may well want next.
    script_line: int | None = None
