"""Opening and closing the port. The server is a task in the caller's own event loop."""

import asyncio
import logging
import re
import socket
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from ipaddress import ip_address

import uvicorn
from uvicorn.protocols.http.h11_impl import H11Protocol

from referee.errors import InputError
from referee.phones.addresses import EVERY_ADDRESS, own_addresses
from referee.phones.guards import Guards
from referee.phones.hub import Hub
from referee.phones.routes import Routes

_MAX_CONNECTIONS = 128  # With the backlog, well below the 256 files that some systems let a program open.
_BACKLOG = 32
_HOST_NAME = re.compile(r"[A-Za-z0-9._-]{1,253}")


class _Connection(H11Protocol):
    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        """When there are many, close those with no request under way. uvicorn would keep them."""
        if len(self.connections) >= _MAX_CONNECTIONS - _BACKLOG:
            for other in list(self.connections):
                other.shutdown()
        super().connection_made(transport)


class _Uvicorn(uvicorn.Server):
    @contextmanager
    def capture_signals(self) -> Iterator[None]:
        """Ctrl+C stays the caller's."""
        yield


class Server:
    """Serves a hub's pages from the moment that it is made, until `stop`."""

    def __init__(self, hub: Hub, host: str | None = None, port: int | None = None, name: str = "") -> None:
        """Without `host` or `port`, those of last time are used if they still can be.

        `name` is a host name for the link, in place of the address. Raises InputError.
        """
        if name and not _HOST_NAME.fullmatch(name):
            raise InputError("not_a_host_name", name=name)
        seating, addresses = hub.seating, [address.ip for address in own_addresses()]
        self.hub = hub
        self.host = host or (seating.address if seating.address in addresses else addresses[0])
        listener = _listen(self.host, (seating.port, 0) if port is None else (port,))
        self.port: int = listener.getsockname()[1]
        self.is_local = ip_address(listener.getsockname()[0]).is_loopback  # No phone can reach it.
        self.name = name or (addresses[0] if self.host == EVERY_ADDRESS else self.host)
        self._names = {self.name.lower(), self.host.lower(), "localhost", *addresses}
        seating.port = self.port
        seating.save()
        log = logging.getLogger("uvicorn")  # It would write over the table screen.
        log.handlers, log.propagate = [logging.NullHandler()], False
        config = uvicorn.Config(
            Guards(Routes(hub, self.port).app, self._hosts),
            http=_Connection,
            ws="none",
            lifespan="off",
            log_config=None,
            access_log=False,
            proxy_headers=False,
            server_header=False,
            backlog=_BACKLOG,
            limit_concurrency=_MAX_CONNECTIONS,
            timeout_graceful_shutdown=1,
        )
        self._uvicorn = _Uvicorn(config)
        self._task = asyncio.create_task(self._uvicorn.serve([listener]))

    @property
    def link(self) -> str:
        return f"http://{self.name}:{self.port}/j/{self.hub.seating.token}"

    async def stop(self) -> None:
        self.hub.end_streams()  # Else uvicorn would wait for them.
        self._uvicorn.should_exit = True
        with suppress(asyncio.CancelledError):
            await self._task

    def _hosts(self) -> set[str]:
        with_port = {f"{name}:{self.port}" for name in self._names}
        return with_port | self._names if self.port == 80 else with_port


def _listen(host: str, ports: tuple[int, ...]) -> socket.socket:
    """A socket on the first of these ports that is free. uvicorn itself would exit on a busy one."""
    why = ""
    for port in ports:
        try:
            return socket.create_server((host, port))
        except (OSError, UnicodeError, TypeError) as error:
            why = getattr(error, "strerror", None) or str(error)
    raise InputError("cannot_listen", host=host, port=ports[0], why=why.partition(" (while")[0])
