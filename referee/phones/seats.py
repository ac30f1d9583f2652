"""Who has joined, and which 'Mechs each plays.

Seats are kept in the user's own folder, because the campaign file gets shared.
"""

import base64
import hashlib
import secrets
from contextlib import suppress
from pathlib import Path

from pydantic import BaseModel, Field, PrivateAttr, ValidationError

from referee.battle.state import Battle
from referee.campaign.places import data_folder
from referee.campaign.plan import REFEREE
from referee.errors import InputError, RuleError
from referee.rules.unit import Unit
from referee.store.atomic import replace_file
from referee.text import clean, fold

MAX_SEATS = 24
MAX_NAME_LENGTH = 20
USUAL_PORT = 8765
_OTHER_ACTORS = (REFEREE, "arbitre", "script", "python")  # In the log, no player may pass for one of them.


def new_token() -> str:
    """80 random bits, in the capitals that make the smallest QR code."""
    return base64.b32encode(secrets.token_bytes(10)).decode()


def _same(given: str, secret: str) -> bool:
    return secrets.compare_digest(given.encode(errors="replace"), secret.encode())


class Seat(BaseModel):
    """One player or spectator. Its name is the actor of what it enters."""

    name: str
    language: str
    secret: str = Field(default_factory=secrets.token_urlsafe)  # The value of its cookie.
    sides: set[str] = set()  # It plays every 'Mech of these that no seat has by tag.
    tags: set[str] = set()


class Seating(BaseModel):
    """The seats of one campaign, and how to join them. Call `save` after a change."""

    token: str = Field(default_factory=new_token)
    address: str = ""  # The one that the referee picked, if any.
    port: int = Field(default=USUAL_PORT, ge=0, le=65535)
    locked: bool = False  # Nobody may join, or take or leave a 'Mech.
    seats: list[Seat] = []
    _file: Path | None = PrivateAttr(default=None)

    @staticmethod
    def of(campaign_file: Path | None, given: "Seating | None" = None) -> "Seating":
        """The seats of this campaign: those given, or else those kept, if they can be read.

        With no file, they are not kept.
        """
        seating = given or Seating()
        if campaign_file:
            name = hashlib.sha256(bytes(campaign_file.resolve())).hexdigest()[:16]
            file = data_folder() / "phones" / f"{name}.json"
            with suppress(OSError, ValidationError):
                seating = given or Seating.model_validate_json(file.read_bytes())
            seating._file = file
        return seating

    def save(self) -> None:
        """If that fails, play goes on, and the players join again after a restart."""
        if self._file:
            with suppress(OSError):
                self._file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
                with replace_file(self._file) as draft:
                    draft.write_text(self.model_dump_json(indent=2), encoding="utf-8")

    def admits(self, token: str) -> bool:
        return _same(token.upper(), self.token)

    def with_secret(self, *given: str) -> Seat | None:
        return next((seat for secret in given for seat in self.seats if _same(secret, seat.secret)), None)

    def named(self, name: str) -> Seat | None:
        return next((seat for seat in self.seats if fold(seat.name) == fold(clean(name))), None)

    def add(self, name: str, language: str) -> Seat:
        """A new seat. A name that is taken gets a number. Raises InputError."""
        name = " ".join(clean(name).split())
        if self.locked:
            raise InputError("table_locked")
        if len(self.seats) >= MAX_SEATS:
            raise InputError("table_full", limit=MAX_SEATS)
        if not 0 < len(name) <= MAX_NAME_LENGTH:
            raise InputError("player_name_length", limit=MAX_NAME_LENGTH)
        if fold(name) in _OTHER_ACTORS:
            raise InputError("player_name_reserved", name=name)
        names = (name, *(f"{name} {number}" for number in range(2, MAX_SEATS + 1)))
        self.seats.append(Seat(name=next(each for each in names if not self.named(each)), language=language))
        return self.seats[-1]

    def player_of(self, unit: Unit) -> Seat | None:
        """None for a 'Mech that is played on paper."""
        by_tag = (seat for seat in self.seats if unit.tag in seat.tags)
        return next(by_tag, None) or next((seat for seat in self.seats if unit.side in seat.sides), None)

    def units_of(self, seat: Seat, battle: Battle) -> list[Unit]:
        return [unit for unit in battle.units.values() if self.player_of(unit) is seat]

    def take_side(self, seat: Seat, side: str) -> None:
        """Give the seat what is free of a side, and its later 'Mechs. Raises RuleError if another has it."""
        if other := next((each for each in self.seats if each is not seat and side in each.sides), None):
            raise RuleError("played_by_another", tag=side, name=other.name)
        seat.sides.add(side)

    def leave_side(self, seat: Seat, battle: Battle, side: str) -> None:
        seat.sides.discard(side)
        seat.tags -= {unit.tag for unit in battle.units_of(side)}

    def take(self, seat: Seat, unit: Unit) -> None:
        """Raises RuleError if another seat plays the 'Mech."""
        other = self.player_of(unit)
        if other and other is not seat:
            raise RuleError("played_by_another", tag=unit.tag, name=other.name)
        seat.tags.add(unit.tag)

    def assign(self, seat: Seat | None, battle: Battle, unit: Unit) -> None:
        """Give a 'Mech to a seat, or with None to paper, whoever plays it now."""
        while (old := self.player_of(unit)) and old is not seat:
            if unit.side in old.sides:  # It keeps the others of that side.
                old.tags |= {each.tag for each in self.units_of(old, battle) if each.side == unit.side}
                old.sides.remove(unit.side)
            old.tags.discard(unit.tag)
        if seat:
            seat.tags.add(unit.tag)
