"""The frame that every dialog shares."""

from typing import ClassVar, TypeVar

from textual.binding import Binding, BindingType
from textual.containers import Vertical
from textual.content import Content
from textual.screen import ModalScreen
from textual.widget import Widget

Answer = TypeVar("Answer")


class Dialog(ModalScreen[Answer | None]):
    """Esc gives None."""

    DEFAULT_CSS = """
    Dialog { align: center middle; background: $background 50%; }
    Dialog > Vertical {
        width: 78; max-width: 100%; height: auto; max-height: 100%;
        border: round $primary; border-title-style: bold; border-title-color: $text; background: $surface;
    }
    """
    BINDINGS: ClassVar[list[BindingType]] = [Binding("escape", "dismiss")]

    def frame(self, title: str, *parts: Widget) -> Vertical:
        box = Vertical(*parts)
        box.border_title = Content(title)
        return box

    def answer(self, value: Answer | None) -> None:
        if self.is_active:  # A second click may already be on its way.
            self.dismiss(value)
