"""A line of input that keeps what was refused, ready to be replaced or mended."""

from textual import events
from textual.widgets import Input
from textual.widgets.input import Selection

_EDITING_KEYS = ("left", "right", "home", "end", "backspace", "ctrl+left", "ctrl+right", "ctrl+w")


class LineInput(Input):
    _refused: str | None = None

    def write(self, line: str) -> None:
        """Replace the text, and put the cursor at its end."""
        self.value = line
        self.cursor_position = len(line)

    def select_last_word(self) -> None:
        self.selection = Selection(self.value.rfind(" ") + 1, len(self.value))

    def mark_refused(self) -> None:
        """Select the line: typing replaces it, but a space, `!` or an editing key goes on with it."""
        self._refused = self.value
        self.select_all()

    @property
    def shows_refused(self) -> bool:
        return self.value == self._refused and self.selected_text == self.value

    def drop_refused(self) -> None:
        self.write("")

    def on_key(self, event: events.Key) -> None:
        if self.shows_refused:
            if event.key in _EDITING_KEYS or event.character in (" ", "!"):
                self.write(self.value)
            elif event.is_printable:
                self.drop_refused()
