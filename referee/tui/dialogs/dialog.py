"""The frame and the buttons that every dialog shares."""

from typing import ClassVar, TypeVar

from textual import events
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical
from textual.content import Content
from textual.screen import ModalScreen
from textual.widget import Widget
from textual.widgets import Label

from referee.tui.buttons import KeyButton

Answer = TypeVar("Answer")


class Dialog(ModalScreen[Answer | None]):
    """A window over a screen. Its answer is None if the referee goes back with Esc."""

    DEFAULT_CSS = """
    Dialog { align: center middle; background: $background 50%; }
    Dialog > Vertical {
        width: 78; max-width: 100%; height: auto; max-height: 100%;
        border: round $primary; border-title-style: bold; border-title-color: $foreground;
        background: $surface;
    }
    Dialog #buttons { height: 1; }
    Dialog #hint { width: 1fr; color: $muted; text-wrap: nowrap; }
    Dialog Input.-textual-compact { background: $panel; }
    """
    BINDINGS: ClassVar[list[BindingType]] = [Binding("escape", "dismiss")]

    def frame(self, title: str, *parts: Widget) -> Vertical:
        box = Vertical(*parts)
        box.border_title = Content(title)
        return box

    def buttons(self, hint: str, *buttons: KeyButton) -> Horizontal:
        """The last row: a reminder of the keys that move about, then the buttons."""
        return Horizontal(Label(Content(f" {hint}"), id="hint"), *buttons, id="buttons")

    def on_screen_resume(self, event: events.ScreenResume) -> None:
        event.refresh_styles = False  # They are up to date, and applying them again is slow.

    def answer(self, value: Answer | None) -> None:
        """Close the dialog with this answer."""
        if self.is_active:  # A second click may already be on its way.
            self.dismiss(value)
