"""The prompt: completion, history, and Enter."""

from collections.abc import Callable

from textual import events
from textual.geometry import Size
from textual.reactive import Reactive
from textual.suggester import Suggester

from referee.tui.line_input import LineInput


class _Completion(Suggester):
    def __init__(self, complete: Callable[[str], list[str]]) -> None:
        super().__init__(use_cache=False, case_sensitive=True)
        self._complete = complete

    async def get_suggestion(self, value: str) -> str | None:
        if len(value.rpartition(" ")[2]) < 2:  # One letter is usually a short form: an ending would distract.
            return None
        return next((line for line in self._complete(value) if line.startswith(value)), None)


class Prompt(LineInput):
    DEFAULT_CSS = """
    Prompt, Prompt:focus {
        height: 1; width: 1fr; border: none; padding: 0; background: $surface; background-tint: 0%;
    }
    """
    virtual_size = Reactive(Size(0, 0))  # Textual would lay out the whole screen whenever the text changes.

    def __init__(
        self,
        submit: Callable[[str], object],
        complete: Callable[[str], list[str]],
        browse: Callable[[str], bool],
        history: list[str],
        restart: Callable[[], None],
    ) -> None:
        """`browse` is offered the arrow keys while nothing is typed, and says whether it took them.

        `restart` is called when a new line takes the place of a refused one.
        """
        super().__init__(suggester=_Completion(complete), select_on_focus=False)
        self.cursor_blink = False
        self._submit, self._complete, self._browse, self._history = submit, complete, browse, history
        self._restart = restart
        self._recalled = 0  # Lines back in the history.
        self._unsent = ""
        self._completions: list[str] = []

    def remember(self, line: str) -> None:
        """Keep a line for ↑ to recall."""
        if self._history[-1:] != [line]:
            self._history.append(line)
        self._recalled = 0

    def on_key(self, event: events.Key) -> None:
        if event.key == "enter":
            self._submit(self.value)
        elif event.key == "tab":
            self._next_completion()
        elif not self.value and self._browse(event.key):
            pass
        elif event.key in ("up", "down"):
            self._recall(1 if event.key == "up" else -1)
        else:
            return
        event.stop()
        event.prevent_default()

    def on_paste(self, event: events.Paste) -> None:
        if self.shows_refused:
            self.drop_refused()
        if len(event.text.strip().splitlines()) > 1:
            self._submit("\n".join((self.value + event.text).splitlines()))
            event.stop()
            event.prevent_default()

    def drop_refused(self) -> None:
        self.remember(self.value)  # It may have been typed ahead, and never seen.
        super().drop_refused()
        self._restart()

    def _next_completion(self) -> None:
        if self.value in self._completions and len(self._completions) > 1:
            self.write(self._completions[(self._completions.index(self.value) + 1) % len(self._completions)])
        elif completions := self._complete(self.value):
            self._completions = completions
            self.write(f"{completions[0]} " if len(completions) == 1 else completions[0])

    def _recall(self, back: int) -> None:
        if not self._recalled:
            self._unsent = self.value
        self._recalled = max(0, min(len(self._history), self._recalled + back))
        self.write(self._history[-self._recalled] if self._recalled else self._unsent)
