"""What `referee serve` says in its terminal, and the referee's answers there."""

import asyncio
import signal
import sys
import threading
from contextlib import suppress

import click

from referee.campaign.campaign import Campaign
from referee.campaign.dispatcher import Dispatcher
from referee.errors import Refusal
from referee.i18n.explain import explain
from referee.i18n.language import _
from referee.phones.addresses import qr_rows
from referee.phones.hub import Hub
from referee.phones.requests import PlayerRequest, request_text
from referee.phones.server import Server

_POLL_S = 0.25  # How often the file is asked for other programs' entries.


async def serve_until_stopped(campaign: Campaign, host: str | None, port: int | None, name: str) -> None:
    """Until Ctrl+C. The first line printed is the link. Raises InputError if the port cannot be opened."""
    hub, loop, stopped = Hub(Dispatcher(campaign)), asyncio.get_running_loop(), asyncio.Event()
    server, console = Server(hub, host, port, name), _Console(hub)
    usual = {
        number: signal.signal(number, lambda _number, _frame: loop.call_soon_threadsafe(stopped.set))
        for number in (signal.SIGINT, signal.SIGTERM)
    }
    if hasattr(signal, "SIGTTIN"):  # Else a shell would suspend it when it reads from the background.
        signal.signal(signal.SIGTTIN, signal.SIG_IGN)
    click.echo(server.link)
    if sys.stdout.isatty():
        for row in qr_rows(server.link):
            click.secho(row, fg=(0, 0, 0), bg=(255, 255, 255))
    click.echo(_("Players scan the code or open the link, on the same network. Ctrl+C stops."), err=True)
    if hub.seating.locked:
        click.echo(
            _("The table is locked. Unlock it with F7 on the table screen, then serve again."), err=True
        )
    threading.Thread(target=console.read_answers, args=[loop], daemon=True).start()
    fault = ""
    while not stopped.is_set():
        was, fault = fault, _poll(hub.dispatcher)
        if fault and fault != was:
            click.echo(fault, err=True)
        with suppress(TimeoutError):
            await asyncio.wait_for(stopped.wait(), _POLL_S)
    hub.close()
    await server.stop()
    for number, handler in usual.items():
        signal.signal(number, handler)


def _poll(dispatcher: Dispatcher) -> str:
    """What is wrong with the file; "" if nothing is."""
    try:
        dispatcher.poll()
    except Refusal as refusal:
        return explain(refusal)
    return ""


class _Console:
    """It names those who join, and asks about each request in turn."""

    def __init__(self, hub: Hub) -> None:
        self._hub, self._names = hub, {seat.name for seat in hub.seating.seats}
        self._asked: PlayerRequest | None = None
        hub.watcher = self._report

    def read_answers(self, loop: asyncio.AbstractEventLoop) -> None:
        """For a thread of its own. It reads unbuffered, so that it holds no lock when the program ends."""
        with (
            suppress(OSError, RuntimeError, AttributeError),
            open(sys.stdin.fileno(), "rb", 0, closefd=False) as lines,
        ):
            for line in lines:
                loop.call_soon_threadsafe(self._answer, line.strip().lower()[:1])

    def _report(self) -> None:
        names = {seat.name for seat in self._hub.seating.seats}
        for name in names - self._names:
            click.echo(_("{name} has joined.").format(name=name), err=True)
        self._names, request = names, next(iter(self._hub.requests), None)
        if request and request is not self._asked:
            click.echo(f"{request_text(request)} {_('Allow it? [y/n]')}", err=True)
        self._asked = request

    def _answer(self, letter: bytes) -> None:
        answers = {b"y": self._hub.allow, b"o": self._hub.allow, b"n": self._hub.decline}
        if self._asked and letter in answers:
            try:
                answers[letter](self._hub.request_to_answer())
                return
            except Refusal as refusal:
                click.echo(explain(refusal), err=True)
        self._asked = None  # Ask again.
        self._report()
