"""What a player asks of the referee, who allows or declines it."""

from referee.battle import commands as c
from referee.errors import Refusal
from referee.frozen import frozen
from referee.i18n.explain import message_for
from referee.i18n.keywords import translate_line
from referee.i18n.language import _
from referee.notation.write import write
from referee.phones.permissions import PlayerCommand
from referee.phones.seats import Seat


@frozen
class RulingRequest:
    """To allow commands that are against the rules. Those that are have their `ruling` set."""

    seat: Seat
    id: str
    commands: dict[str, PlayerCommand]  # By the id under which each would be carried out.
    breach: Refusal
    moment: str

    @property
    def text(self) -> str:
        lines = " · ".join(translate_line(write(command)) for command in self.commands.values())
        return f"{lines} – {message_for(self.breach)}"


@frozen
class StrikeRequest:
    """To take back a line that others have built on."""

    seat: Seat
    id: str
    log: int | None
    correction: c.Correction
    line: str

    @property
    def text(self) -> str:
        text = _("to take back entry {number}: {line}")
        return text.format(number=self.correction.number, line=translate_line(self.line))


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
