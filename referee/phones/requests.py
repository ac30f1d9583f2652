"""What a player asks of the referee, who allows or declines it."""

from referee.battle import commands as c
from referee.battle.decide import Line
from referee.battle.state import Battle
from referee.errors import Refusal
from referee.frozen import frozen
from referee.i18n.explain import message_for
from referee.i18n.keywords import translate_line
from referee.i18n.language import _
from referee.notation.write import write
from referee.phones.permissions import PlayerCommand
from referee.phones.seats import Seat
from referee.views.narration.story import narrate


@frozen
class QuotedLine:
    """A line that a request is about, with the battle before it."""

    line: Line
    before: Battle

    @property
    def text(self) -> str:
        """Its first plain sentence or else, as for a move that waits for a roll, its notation."""
        plain = (text for text, tone in narrate(self.line, self.before) if tone == "plain")
        return next(plain, "") or translate_line(write(self.line.command))


@frozen
class RulingRequest:
    """To allow commands that are against the rules. Those that are have their `ruling` set."""

    seat: Seat
    id: str
    commands: dict[str, PlayerCommand]  # By the id under which each would be carried out.
    breach: Refusal
    moment: str
    quoted: tuple[QuotedLine, ...]  # What the commands would do.

    @property
    def text(self) -> str:
        quoted = " ".join(line.text for line in self.quoted)
        return f"{quoted.removesuffix('.')} – {message_for(self.breach)}"


@frozen
class StrikeRequest:
    """To take back a line that others have built on."""

    seat: Seat
    id: str
    log: int | None
    correction: c.Correction
    quoted: QuotedLine

    @property
    def text(self) -> str:
        text = _("to take back entry {number}: {line}")
        return text.format(number=self.correction.number, line=self.quoted.text)


@frozen
class SeatRequest:
    """To have an earlier seat again, from a browser that has lost its cookie."""

    seat: Seat
    id: str
    wanted: Seat

    @property
    def text(self) -> str:
        return _("to have the seat of {name} back").format(name=self.wanted.name)


PlayerRequest = RulingRequest | StrikeRequest | SeatRequest


def request_text(request: PlayerRequest) -> str:
    """As the referee reads it."""
    return _("{name} asks: {what}").format(name=request.seat.name, what=request.text)
