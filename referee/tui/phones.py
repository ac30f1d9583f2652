"""The players' pages, as the table screen runs them. It is imported when the referee first asks."""

import os
import time
from collections.abc import Callable

from referee.battle import commands as c
from referee.campaign.dispatcher import Dispatcher
from referee.errors import Refusal, RuleError, StaleError
from referee.history.history import Undone
from referee.i18n.keywords import translate_line
from referee.i18n.language import _
from referee.notation.parse import Request
from referee.phones.hub import Hub
from referee.phones.requests import StrikeRequest, request_text
from referee.phones.seats import Seating
from referee.phones.server import Server

_PATIENCE_S = 45  # With nobody connected after so long, something is likely in the way.


class Phones:
    """The port is open from when this is made. Raises InputError if it cannot be."""

    def __init__(
        self, dispatcher: Dispatcher, watcher: Callable[[], object], seating: Seating | None
    ) -> None:
        """It takes what a `Hub` takes."""
        self.hub = Hub(dispatcher, watcher, seating)
        self._undo_named = 0  # The id of the player's entry that the referee was warned of.
        try:
            self.server = Server(self.hub, os.environ.get("REFEREE_PHONES_HOST"))
        except Refusal:
            self.hub.close()
            raise
        self._opened = time.monotonic()

    async def stop(self) -> None:
        self.hub.close()
        await self.server.stop()

    async def move_to(self, address: str) -> None:
        """Listen on another of the computer's addresses. Raises InputError, and then stays where it was."""
        if address != self.server.host:
            old, self.server = self.server, Server(self.hub, address)
            self.hub.seating.address, self._opened = address, time.monotonic()
            self.hub.seating.save()
            await old.stop()

    @property
    def count(self) -> str:
        """Of the seats, and of those that are connected."""
        seats = self.hub.seating.seats
        return _("phones {connected}/{seats}").format(
            connected=sum(map(self.hub.is_connected, seats)), seats=len(seats)
        )

    @property
    def advice(self) -> str:
        if self.hub.requests:
            return _("Go back to the table to answer: {request}").format(
                request=request_text(self.hub.requests[0])
            )
        if self.server.is_local:
            return _("Only this computer can open the link. Join a network, then pick its address.")
        nobody = not any(map(self.hub.is_connected, self.hub.seating.seats))
        if nobody and time.monotonic() > self._opened + _PATIENCE_S:
            return _(
                "Nobody is connected. A firewall or a shop's Wi-Fi may be in the way: try a phone's hotspot."
            )
        return _("Players scan the code, on the same network as this computer.")

    @property
    def request_line(self) -> str:
        """The oldest request, after the keys that answer it; "" if none waits."""
        if not self.hub.requests:
            return ""
        first, *others = self.hub.requests
        keys = _("^G allow, ^X decline") + (f" (+{len(others)})" if others else "")
        return f"{keys} · {request_text(first)}"

    def answer(self, allowed: bool) -> c.Correction | None:
        """Answer that request. Raises Refusal.

        A correction that needs dice or decisions is returned, for the screen to ask about.
        """
        hub = self.hub
        request = hub.request_to_answer()
        if not allowed:
            hub.decline(request)
        elif isinstance(request, StrikeRequest) and not hub.campaign.revise(request.correction)[1].complete:
            return request.correction  # The request waits until it is made, or declined.
        else:
            hub.allow(request)
        return None

    def check(self, request: Request | None) -> None:
        """Raise Refusal for a line of the referee's that would cost a player a die unawares."""
        if isinstance(request, c.Undo) and not request.redo:
            self._check_undo(request)
        elif isinstance(request, c.Roll | c.RollFor) and len(request.dice) > 1:
            self._check_dice(request)

    def _check_undo(self, undo: c.Undo) -> None:
        """A player's entry may have come just after the one that the referee means, so it is named first."""
        campaign = self.hub.campaign
        bodies = [entry.body for entry in campaign.plan(undo).entries]
        target = min(body.target for body in bodies if isinstance(body, Undone))
        entry = next((entry for entry in reversed(campaign.history.not_undone) if entry.id == target), None)
        if entry and entry.id != self._undo_named and self.hub.seating.named(entry.actor):
            self._undo_named = entry.id
            raise StaleError("undo_players_entry", name=entry.actor, line=translate_line(entry.said))

    def _check_dice(self, roll: c.Roll | c.RollFor) -> None:
        """The prompt shows the rolls on paper first, but the rules would run on in their own order."""
        campaign = self.hub.campaign
        line = campaign.preview(roll).line
        units = [campaign.battle.units[rolled.roll.unit] for rolled in (line.given if line else ())]
        seats = [self.hub.seating.player_of(unit) for unit in units]
        for count, seat in enumerate(seats):
            if seat and not seats[0]:
                raise RuleError("dice_run_on", count=count, name=seat.name)
