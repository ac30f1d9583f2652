"""The row of keys at the foot of a screen."""

from collections.abc import Sequence

from rich.cells import cell_len
from textual import events

from referee.tui.panes.pane import Page, Pane
from referee.tui.styles import row, styled

Key = tuple[str, str, str]  # As printed, its label, and the screen's action.


class Keys(Pane):
    """Where they do not all fit, those just before the last two are left out."""

    DEFAULT_CSS = "Keys { height: 1; background: $panel; }"

    def __init__(self, keys: Sequence[Key] = ()) -> None:
        super().__init__()
        self._keys = keys
        self._ends: list[tuple[int, str]] = []

    def show(self, keys: Sequence[Key]) -> None:
        self._keys = keys
        self.redraw()

    def page(self, width: int, height: int) -> Page:
        keys = list(self._keys)
        while len(keys) > 3 and sum(cell_len(key + label) + 2 for key, label, _action in keys) > width:
            del keys[-3]
        gap = " " * (sum(cell_len(key + label) + 3 for key, label, _action in keys) <= width)
        parts, self._ends = [], []
        for key, label, action in keys:
            parts += [styled(f" {key}", "key"), styled(f" {label}{gap}")]
            self._ends.append((sum(cell_len(part.text) for part in parts), action))
        return Page(None, [row(*parts)])

    async def on_click(self, event: events.Click) -> None:  # type: ignore[override]
        if action := next((action for end, action in self._ends if event.x < end), ""):
            await self.screen.run_action(action)
