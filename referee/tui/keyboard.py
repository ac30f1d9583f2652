"""Keys typed ahead take effect in order.

Textual hands a key to whatever has the focus as it arrives, even while the key before is still opening or
closing a dialog. A fast typist's dice would then land in the wrong place, or nowhere. So keys wait in a queue
here, and each is delivered only once everything that came before it has been handled.

A paste is delivered the same way. One that has no place to go is refused with a message.
"""

import asyncio
from collections import deque
from contextlib import suppress

from textual import events
from textual.app import App
from textual.dom import DOMNode
from textual.message import Message
from textual.worker import WorkerCancelled, WorkerFailed

from referee.i18n.language import _
from referee.tui.panes.prompt import Prompt

Typed = events.Key | events.Paste


class KeyAgain(Message):
    """A key or a paste that closed a menu, to be given to the screen below before any other."""

    def __init__(self, event: Typed) -> None:
        super().__init__()
        self.event: Typed
        if isinstance(event, events.Key):
            self.event = events.Key(event.key, event.character)
        else:
            self.event = events.Paste(event.text)


class _Reached(asyncio.Future[None]):
    """Done once a marker has been through a queue."""

    def mark(self) -> None:
        # Textual inspects each callback. It remembers a method, but parses a built-in's signature every time.
        self.set_result(None)


class OrderedKeysApp(App[None]):
    """An application that finishes with each key, and the screens that it opens, before it takes the next."""

    def __init__(self) -> None:
        super().__init__()
        self._has_keys = asyncio.Event()  # Set until the last key typed has had all its effect.
        self._typed_ahead: deque[Typed] = deque()
        self._other_work = True  # Starting up, or a click, may still be opening a screen.
        self._pauses = 0
        self._paste_refused = False
        self._frame_dropped = False  # Since the key in hand was delivered.
        self._unpaused = asyncio.Event()
        self._unpaused.set()

    @property
    def feeding(self) -> bool:
        """Whether a key is still waiting, or taking effect."""
        return self._has_keys.is_set()

    def pause_keys(self) -> None:
        """Deliver no key until a matching `resume_keys`. For work that runs outside the widgets' queues."""
        self._pauses += 1
        self._unpaused.clear()

    def resume_keys(self) -> None:
        self._pauses -= 1
        if not self._pauses:
            self._unpaused.set()

    async def on_event(self, event: events.Event) -> None:
        if isinstance(event, Typed) and not event.is_forwarded:
            self._typed_ahead.append(event)
            self._has_keys.set()
        else:
            if isinstance(event, events.MouseDown | events.MouseUp):
                self._other_work = True
            await super().on_event(event)

    def on_paste(self) -> None:
        """It comes this far only if no widget or screen took it."""
        self._refuse_paste(_("Nothing was pasted: there is nowhere to type here."))

    def on_key_again(self, message: KeyAgain) -> None:
        self._typed_ahead.appendleft(message.event)
        self._has_keys.set()

    def on_mount(self) -> None:
        self.run_worker(self._feed(), group="keyboard")

    async def _feed(self) -> None:
        while await self._has_keys.wait():
            if self._other_work:
                self._other_work = False
                await self._finish_pending_work()
            while self._typed_ahead:
                event = self._typed_ahead.popleft()
                if self._paste_refused:  # The message covers the prompt, so the next key removes it.
                    self._paste_refused = False
                    self.clear_notifications()
                if isinstance(event, events.Paste):
                    await self._deliver_paste(event.text)
                else:
                    await self._deliver(event)
            self._has_keys.clear()

    async def _deliver(self, event: Typed) -> None:
        """Nothing is painted until the key has had all its effect, so that it takes one frame."""
        self._frame_dropped = False
        with self.batch_update():
            await super().on_event(event)
            await self._finish_pending_work()
        if self._frame_dropped:
            self.screen.refresh()
        self.screen.check_idle()

    def post_display_hook(self) -> None:
        """Textual calls this for each frame, even one that it drops because updates are batched."""
        self._frame_dropped = True

    async def _deliver_paste(self, text: str) -> None:
        # A drop from another window comes while nothing has the focus. Textual restores it only for a key.
        self.app_focus = True
        await self._finish_pending_work()
        lines = [line for line in text.splitlines() if line.strip()]
        if len(lines) == 1:
            await self._deliver(events.Paste(lines[0]))
        elif self.focused is None or isinstance(self.focused, Prompt):
            await self._deliver(events.Paste(text))
        elif lines:  # Textual's fields would keep the first and drop the rest.
            self._refuse_paste(_("Nothing was pasted: only the prompt takes several lines."))

    def _refuse_paste(self, reason: str) -> None:
        self._paste_refused = True
        self.notify(reason, severity="warning", markup=False)

    async def _finish_pending_work(self) -> None:
        """Return once nothing is left to do for the application, the top screen or its focused widget."""
        nodes: set[DOMNode] = set()
        while True:
            await self._unpaused.wait()
            nodes.update((self.focused or self.screen).ancestors_with_self)
            if await self._had_messages(nodes) or await self._had_workers(nodes) or self._pauses:
                continue
            if not any(node.is_running and node.message_queue_size for node in nodes):
                return

    async def _had_messages(self, nodes: set[DOMNode]) -> bool:
        """Send a marker through the queue of each node, and say whether any handled something else meanwhile.

        Queues are first in, first out. So if only markers were handled, no message was waiting or being
        handled when they were sent, and there is none left that could post another.
        """
        handled: list[Message] = []
        markers: list[Message] = []
        waits: list[list[asyncio.Future[None]]] = []
        for node in nodes:
            reached = _Reached()
            markers.append(events.Callback(reached.mark))
            if node.post_message(markers[-1]):
                node.message_signal.subscribe(self, handled.append, immediate=True)
                # A widget that is removed meanwhile may end without reaching its marker.
                waits.append([reached] if node is self else [reached, node.task])
        for ends in waits:
            if not ends[0].done():
                await asyncio.wait(ends, return_when=asyncio.FIRST_COMPLETED)
        for node in nodes:
            node.message_signal.unsubscribe(self)
        return any(message not in markers for message in handled)

    async def _had_workers(self, nodes: set[DOMNode]) -> bool:
        """Wait for the widgets' own workers, such as the palette's search, and say whether there were any."""
        running = [w for w in self.workers if w.node in nodes and w.node is not self and w.is_running]
        for worker in running:
            with suppress(WorkerCancelled, WorkerFailed):
                await worker.wait()
        return bool(running)
