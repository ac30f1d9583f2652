"""Keys typed ahead take effect in order.

Textual hands a key to whatever has the focus as it arrives, even while the key before is still opening or
closing a window. A fast typist's dice would then land in the wrong place, or nowhere.
"""

import asyncio
from collections import deque

from textual import events
from textual.app import App
from textual.message import Message

_CALM = 12  # Turns of the event loop with no message waiting, after which a key has had all its effect.
_LONGEST_WAIT = 2000  # Turns.


class KeyAgain(Message):
    """A key that closed a window, to be given to the screen below before any other."""

    def __init__(self, key: str, character: str | None) -> None:
        super().__init__()
        self.event = events.Key(key, character)


class OrderlyApp(App[None]):
    def __init__(self) -> None:
        super().__init__()
        self.typed_ahead: deque[events.Event] = deque()
        self.feeding = False

    async def on_event(self, event: events.Event) -> None:
        if isinstance(event, events.Key | events.Paste) and not event.is_forwarded:
            self.typed_ahead.append(event)
            self._start_feeding()
        else:
            await super().on_event(event)

    def on_key_again(self, message: KeyAgain) -> None:
        self.typed_ahead.appendleft(message.event)
        self._start_feeding()

    def _start_feeding(self) -> None:
        if not self.feeding:
            self.feeding = True
            self.run_worker(self._feed(), group="keyboard")

    async def _feed(self) -> None:
        while self.typed_ahead:
            await super().on_event(self.typed_ahead.popleft())
            await self._settle()
        self.feeding = False

    async def _settle(self) -> None:
        calm = 0
        for _turn in range(_LONGEST_WAIT):
            await asyncio.sleep(0)
            pumps = [
                self,
                *(node for screen in self.screen_stack[-1:] for node in screen.walk_children(with_self=True)),
            ]
            calm = 0 if any(pump.message_queue_size for pump in pumps) else calm + 1
            if calm == _CALM:
                return
