"""What every request must pass before it reaches a route."""

from collections import deque
from collections.abc import Callable, Collection
from time import monotonic

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from referee.i18n.language import _

MAX_BODY_BYTES = 4096
PAGE_HEADER = "x-referee"  # Another site's page cannot send it without asking first, and is never allowed.
_MAX_CLIENTS = 1000
_RESPONSE_HEADERS = {
    "content-security-policy": "default-src 'self'; base-uri 'none'; frame-ancestors 'none'",
    "referrer-policy": "same-origin",
    "x-content-type-options": "nosniff",
    "cache-control": "no-store",
}


class RateLimit:
    """At most so many events in so many seconds, for each client."""

    def __init__(self, most: int, seconds: float) -> None:
        self._most, self._seconds = most, seconds
        self._times: dict[str, deque[float]] = {}

    def is_reached(self, client: str) -> bool:
        times = self._times.get(client, deque())
        return len(times) == self._most and times[0] > monotonic() - self._seconds

    def admits(self, client: str) -> bool:
        """Count an event, unless the limit is reached."""
        if self.is_reached(client):
            return False
        self.count(client)
        return True

    def count(self, client: str) -> None:
        self._times[client] = self._times.pop(client, deque(maxlen=self._most))
        self._times[client].append(monotonic())
        if len(self._times) > _MAX_CLIENTS:
            del self._times[next(iter(self._times))]


class Guards:
    """Middleware that refuses other hosts, other sites' pages and oversized bodies."""

    def __init__(self, app: ASGIApp, hosts: Callable[[], Collection[str]]) -> None:
        """`hosts` gives the values of the Host header that are ours, in lower case."""
        self._app, self._hosts = app, hosts

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_RESPONSE_HEADERS)
            await send(message)

        app = self._refusal(scope["method"], Headers(scope=scope)) or self._app
        await app(scope, receive, send_with_headers)

    def _refusal(self, method: str, headers: Headers) -> PlainTextResponse | None:
        host = headers.get("host", "").lower()
        if host not in self._hosts():
            return _closing(400, _("This is not the referee's address. Use the link on the table screen."))
        if method in ("GET", "HEAD"):
            return None
        if headers.get("origin", "").lower() != f"http://{host}" or PAGE_HEADER not in headers:
            return _closing(403, _("Only the players' own page may send this."))
        length = headers.get("content-length", "")
        if "transfer-encoding" in headers or not length.isdecimal():
            return _closing(411, _("A request must state its length."))
        if int(length) > MAX_BODY_BYTES:
            return _closing(413, _("A request may have {limit} bytes at most.").format(limit=MAX_BODY_BYTES))
        return None


def _closing(status: int, text: str) -> PlainTextResponse:
    """The connection is closed after it, so that the rest of the body is never read."""
    return PlainTextResponse(text, status, {"connection": "close"})
