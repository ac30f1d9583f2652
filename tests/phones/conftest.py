import asyncio
import threading

import pytest

from referee.campaign.dispatcher import Dispatcher
from referee.phones.hub import Hub
from referee.phones.server import Server
from scripts.benchmark.tap_turn import Page
from tests.play import played


class Club:
    """A campaign file that is served on 127.0.0.1. Its thread stands for the table screen's."""

    def __init__(self, script, path):
        self.loop = asyncio.new_event_loop()
        threading.Thread(target=self.loop.run_forever, daemon=True).start()
        self.campaign = self.do(played, script, path)
        self.hub = self.do(Hub, Dispatcher(self.campaign))
        self.server = self.do(Server, self.hub, "127.0.0.1", 0)

    def do(self, function, *arguments):
        async def call():
            return function(*arguments)

        return asyncio.run_coroutine_threadsafe(call(), self.loop).result()

    def close(self):
        asyncio.run_coroutine_threadsafe(self.server.stop(), self.loop).result()
        self.loop.call_soon_threadsafe(self.loop.stop)

    def referee(self, *lines):
        for line in lines:
            self.do(self.hub.dispatcher.enter, line)

    def join(self, name, *sides, language="en"):
        page = Page(self.server.link, name, language)
        for side in sides:
            assert page.request("/take", {"side": side, "on": True})[0].status == 200
        page.request("/choose", {"choices": {"tab": ""}})
        return page

    @property
    def battle(self):
        return self.campaign.battle

    @property
    def last(self):
        entry = self.campaign.history.entries[-1]
        return entry.actor, entry.said


@pytest.fixture
def serve(tmp_path):
    clubs = []

    def start(script, saved=True):
        clubs.append(Club(script, tmp_path / f"club{len(clubs)}.db" if saved else None))
        return clubs[-1]

    yield start
    for club in clubs:
        club.close()
    assert not (tmp_path / "data" / "referee" / "referee-errors.log").exists()
