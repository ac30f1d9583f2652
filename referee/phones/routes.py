"""The addresses that a page uses. Each answers only after its change is in the campaign file."""

import asyncio
import json
from collections.abc import AsyncIterator, Awaitable, Callable
from pathlib import Path
from typing import TypeVar

from pydantic import BaseModel, ValidationError
from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import HTMLResponse, JSONResponse, RedirectResponse, Response, StreamingResponse
from starlette.routing import Mount, Route
from starlette.staticfiles import StaticFiles

from referee.campaign.crashes import report_crash
from referee.errors import InputError, LockedFile, NotAllowed, Refusal, StorageError, notice
from referee.i18n import language
from referee.i18n.explain import message_for
from referee.i18n.language import _, speaking
from referee.phones import bodies, downloads
from referee.phones.guards import RateLimit
from referee.phones.hub import Hub
from referee.phones.pages.render import Pages
from referee.phones.seats import Seat
from referee.reports.listings import outcome_text

HEARTBEAT_S = 10  # The page's script greys it out when it has heard nothing for 25.
_BODY_TIMEOUT_S = 5
_MAX_COOKIES = 20
_COOKIE_LIFE_S = 365 * 24 * 3600
Body = TypeVar("Body", bound=BaseModel)
Endpoint = Callable[[Request], Awaitable[Response]]


class Routes:
    def __init__(self, hub: Hub, port: int) -> None:
        self.hub, self.pages = hub, Pages(hub)
        self._cookie = f"seat{port}"  # A browser sends a cookie to every port of its host.
        self._requests = RateLimit(most=120, seconds=3)  # For each seat, or each address without one.
        self._joins = RateLimit(most=10, seconds=60)  # Those that failed.
        self._downloads = RateLimit(most=6, seconds=60)
        # Each try at a locked file holds up the table screen, and every page tries each second.
        self._locked = RateLimit(most=1, seconds=10)
        self._printing = asyncio.Lock()
        pages = {"/": self._home, "/j/{token}": self._link, "/J/{token}": self._link, "/events": self._events}
        pages |= {"/sheets.pdf": self._download, "/report.html": self._download}
        posts = {
            "/join": self._join,
            "/enter": self._action(bodies.Enter, self._enter),
            "/take-back": self._action(bodies.TakeBack, self._take_back),
            "/choose": self._action(bodies.Choose, self._choose),
            "/take": self._action(bodies.Take, self._take),
            "/withdraw": self._action(bodies.Nothing, self._withdraw),
        }
        self.app = Starlette(
            routes=[
                *(Route(path, self._served(endpoint)) for path, endpoint in pages.items()),
                *(Route(path, self._served(endpoint), methods=["POST"]) for path, endpoint in posts.items()),
                Mount("/static", StaticFiles(directory=Path(__file__).parent / "static")),
            ]
        )

    def _served(self, endpoint: Endpoint) -> Endpoint:
        """The endpoint in its caller's language, within the limit on requests, and with no traceback."""

        async def serve(request: Request) -> Response:
            seat = self._seat(request)
            client = f"seat {seat.name}" if seat else _address(request)
            with speaking(seat.language if seat else _asked_language(request)):
                if not self._requests.admits(client):
                    raise _too_many_requests()
                try:
                    return await endpoint(request)
                except HTTPException:
                    raise
                except StorageError:
                    raise _unavailable() from None
                except Refusal as refusal:
                    raise HTTPException(_status(refusal), message_for(refusal)) from None
                except Exception as error:
                    self._crashed(seat, error)
                    raise HTTPException(
                        500, _("Something went wrong. Ask the referee to enter it.")
                    ) from None

        return serve

    def _seat(self, request: Request) -> Seat | None:
        """Any seat's cookie will do, since the port may be another than when the player joined."""
        secrets = [value for name, value in request.cookies.items() if name.startswith("seat")]
        return self.hub.seating.with_secret(*secrets[-_MAX_COOKIES:])

    def _crashed(self, seat: Seat | None, error: Exception) -> None:
        """The seat's choices are forgotten, or a page that one of them breaks would never come back."""
        report_crash(error)
        if seat:
            self.hub.page(seat).chosen.clear()

    def _required_seat(self, request: Request) -> Seat:
        if seat := self._seat(request):
            return seat
        raise HTTPException(401, _("Scan the code on the table screen to join."))

    # Joining.

    async def _home(self, request: Request) -> Response:
        if seat := self._seat(request):
            return HTMLResponse(self.pages.whole(seat))
        return HTMLResponse(self.pages.notice(_("Scan the code on the table screen to join.")), 401)

    async def _link(self, request: Request) -> Response:
        if self._seat(request):
            return RedirectResponse("/", 303)
        try:
            self._check_token(request, request.path_params["token"])
        except HTTPException as refusal:
            return HTMLResponse(self.pages.notice(refusal.detail), refusal.status_code)
        return HTMLResponse(self.pages.joining())

    async def _join(self, request: Request) -> Response:
        body = await _read(request, bodies.Join)
        self._check_token(request, body.token)
        with speaking(body.language):
            name = body.name.strip() or _("Spectator")
            try:
                seat = self._seat(request) or self.hub.join(name, body.language)
            except InputError as refusal:
                raise HTTPException(409, message_for(refusal)) from None
        if body.name.strip() and not self.hub.request_of(seat):
            self.hub.page(seat).choose({"tab": "seat"})
        response = Response(status_code=204)
        response.set_cookie(self._cookie, seat.secret, _COOKIE_LIFE_S, httponly=True, samesite="lax")
        return response

    def _check_token(self, request: Request, token: str) -> None:
        if self._joins.is_reached(_address(request)):
            raise HTTPException(429, _("Too many wrong links. Wait a minute."), {"retry-after": "60"})
        if not self.hub.seating.admits(token):
            self._joins.count(_address(request))
            raise HTTPException(403, _("This link is wrong or out of date. Scan the code again."))

    # Following.

    async def _events(self, request: Request) -> Response:
        return StreamingResponse(self._stream(self._required_seat(request)), media_type="text/event-stream")

    async def _stream(self, seat: Seat) -> AsyncIterator[str]:
        """Each event is the whole view, so there is no gap to repair after a sleep or a correction."""
        page, wake, sent = self.hub.page(seat), asyncio.Event(), None
        page.replace_stream(wake)
        self.hub.tell_watcher()
        try:
            while page.stream is wake and seat in self.hub.seating.seats:
                wake.clear()
                view = self.pages.view(seat)
                if view["serial"] != sent:
                    sent = view["serial"]
                    yield f"event: view\ndata: {json.dumps(view)}\n\n"
                try:
                    await asyncio.wait_for(wake.wait(), HEARTBEAT_S)
                except TimeoutError:
                    yield "event: beat\ndata:\n\n"
            if page.stream not in (None, wake):
                yield "event: replaced\ndata:\n\n"
        except Exception as error:
            self._crashed(seat, error)
        finally:
            if page.stream is wake:
                page.stream = None
                self.hub.tell_watcher()

    async def _download(self, request: Request) -> Response:
        if not self._downloads.admits(self._required_seat(request).name):
            raise _too_many_requests()
        document = downloads.document(self.hub.campaign, request.url.path)
        async with self._printing:  # In a thread, so that the table screen goes on.
            data = await run_in_threadpool(document.make)
        disposition = {"content-disposition": f'attachment; filename="{document.name}"'}
        return Response(data, headers=disposition, media_type=document.media_type)

    # Acting.

    def _action(self, model: type[Body], act: Callable[[Seat, Body], list[str] | None]) -> Endpoint:
        """An endpoint that acts for a seat, and answers with its new view, and with any answer or refusal."""

        async def endpoint(request: Request) -> Response:
            self._required_seat(request)
            body = await _read(request, model)
            seat = self._required_seat(request)  # The referee may have removed it meanwhile.
            self.hub.tell(seat)
            if isinstance(body, bodies.Enter | bodies.TakeBack) and self._locked.is_reached(""):
                raise self._cannot_write(seat)
            try:
                answer = act(seat, body)
            except StorageError as fault:
                if isinstance(fault, LockedFile):
                    self._locked.count("")
                raise self._cannot_write(seat) from None
            except Refusal as refusal:
                self.hub.tell(seat, refusal)
                return JSONResponse(
                    self.pages.view(seat) | {"refused": message_for(refusal)}, _status(refusal)
                )
            return JSONResponse(self.pages.view(seat) | {"answer": answer or []})

        return endpoint

    def _cannot_write(self, seat: Seat) -> HTTPException:
        """The page keeps its request and sends it again. Its stream says why."""
        self.hub.tell(seat, notice("cannot_write_now"))
        return _unavailable()

    def _enter(self, seat: Seat, body: bodies.Enter) -> list[str]:
        outcomes = self.hub.enter(seat, body.id, body.lines, body.moment)
        return [text for outcome in outcomes if outcome.answer for text in outcome_text(outcome)]

    def _take_back(self, seat: Seat, body: bodies.TakeBack) -> None:
        self.hub.page(seat).choose({"wrong": ""})
        self.hub.take_back(seat, body.id, body.number)

    def _choose(self, seat: Seat, body: bodies.Choose) -> None:
        self.hub.page(seat).choose(body.choices)
        if body.language and body.language != seat.language:
            seat.language = body.language
            self.hub.seating.save()

    def _take(self, seat: Seat, body: bodies.Take) -> None:
        seating, battle = self.hub.seating, self.hub.campaign.battle
        if seating.locked:
            raise NotAllowed("table_locked")
        if body.tag:
            unit = battle.unit(body.tag)
            if body.on:
                seating.take(seat, unit)
            elif seating.player_of(unit) is seat:
                seating.assign(None, battle, unit)
        elif not (side := battle.side(body.side or "")):
            raise InputError("unknown_side", name=body.side or "")
        elif body.on:
            seating.take_side(seat, side)
        else:
            seating.leave_side(seat, battle, side)
        self.hub.page(seat).choose({"tab": "seat"})  # Until it says that it is done.
        self.hub.seats_changed()

    def _withdraw(self, seat: Seat, _body: bodies.Nothing) -> None:
        if request := self.hub.request_of(seat):
            self.hub.withdraw(request)


async def _read(request: Request, model: type[Body]) -> Body:
    try:
        async with asyncio.timeout(_BODY_TIMEOUT_S):
            return model.model_validate_json(await request.body())
    except (TimeoutError, ClientDisconnect):
        raise HTTPException(408, _("The request did not arrive whole.")) from None
    except ValidationError as error:
        place = ".".join(map(str, error.errors()[0]["loc"][:1])) or "JSON"
        raise HTTPException(400, _("The request cannot be read, at: {place}").format(place=place)) from None


def _address(request: Request) -> str:
    return request.client.host if request.client else ""


def _asked_language(request: Request) -> str:
    """The one in the link, or else the browser's first that the program has, or else the referee's."""
    wanted = [request.query_params.get("lang", ""), *request.headers.get("accept-language", "").split(",")]
    codes = (each.strip()[:2].lower() for each in wanted)
    return next((code for code in codes if code in language.LANGUAGES), language.current())


def _status(refusal: Refusal) -> int:
    return 403 if isinstance(refusal, NotAllowed) else 409


def _too_many_requests() -> HTTPException:
    return HTTPException(429, _("Too many requests. Wait a moment."), {"retry-after": "3"})


def _unavailable() -> HTTPException:
    """A fault of the file is the referee's business, and its own message may name a path."""
    return HTTPException(503, message_for(notice("cannot_write_now")))
