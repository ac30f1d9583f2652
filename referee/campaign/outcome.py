"""What came of a line."""

from typing import NamedTuple

from referee.battle.decide import Line
from referee.battle.phases.declaration import AttackOdds
from referee.battle.state import Battle
from referee.errors import Notice
from referee.frozen import frozen
from referee.history.corrections import Revision
from referee.roster.state import OrderResult
from referee.rules.design import Design
from referee.rules.mech import Pilot


class Valued(NamedTuple):
    """What `value` asked about."""

    design: Design
    pilot: Pilot | None = None  # None for a design from the catalogue.


Answer = AttackOdds | Battle | Valued


@frozen
class Outcome:
    """What a line did or would do. It holds codes and no sentences, so each reader has it in their language.

    At most one of `line`, `answer`, `revision` and `order_result` is set.
    """

    before: Battle
    after: Battle
    text: str = ""  # The line, in the long form of the notation.
    line: Line | None = None
    answer: Answer | None = None
    revision: Revision | None = None
    order_result: OrderResult | None = None
    notices: tuple[Notice, ...] = ()
    offer: str | None = None  # A line that the referee may well want next.
    script_line: int | None = None
    due: tuple["Outcome", ...] = ()  # Lines that came with it, such as waiting dice. They go on from `after`.
