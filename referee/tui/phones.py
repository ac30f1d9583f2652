"""The players' pages, as the table screen runs them. It is imported when the referee first asks."""

import os
import time
from collections.abc import Callable

from referee.battle import commands as c
from referee.campaign.dispatcher import Dispatcher
from referee.errors import Refusal
from referee.i18n.language import _
from referee.phones.hub import Hub
from referee.phones.requests import PlayerRequest, StrikeRequest, request_text
from referee.phones.server import Server

_PATIENCE_S = 45  # With nobody connected after so long, something is likely in the way.


class Phones:
    """The port is open from when this is made. Raises InputError if it cannot be."""

    def __init__(self, dispatcher: Dispatcher, watcher: Callable[[], object]) -> None:
        """`watcher` is called when the seats, their connections or the requests change."""
        self.hub = Hub(dispatcher, watcher)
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
        if self.server.is_local:
            return _("Only this computer can open the link. Join a network, then pick its address.")
        nobody = not any(map(self.hub.is_connected, self.hub.seating.seats))
        if nobody and time.monotonic() > self._opened + _PATIENCE_S:
            return _(
                "Nobody is connected. A firewall or a shop's Wi-Fi may be in the way: try a phone's hotspot."
            )
        return _("Players scan the code, on the same network as this computer.")

    @property
    def request(self) -> PlayerRequest | None:
        """The oldest that waits."""
        return next(iter(self.hub.requests), None)

    @property
    def request_line(self) -> str:
        """That request, after the keys that answer it; "" if none waits."""
        if self.request is None:
            return ""
        more = len(self.hub.requests) - 1
        keys = _("^G allow, ^X decline") + (f" (+{more})" if more else "")
        return f"{keys} · {request_text(self.request)}"

    def answer(self, allowed: bool) -> c.Correction | None:
        """Answer that request. Raises Refusal.

        A correction is returned for the screen to make, since it may need dice or decisions.
        """
        request = self.request
        assert request
        if not allowed:
            self.hub.decline(request)
        elif isinstance(request, StrikeRequest):
            self.hub.withdraw(request)
            return request.correction
        else:
            self.hub.allow(request)
        return None
