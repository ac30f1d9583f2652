"""Buttons for the mouse. Each stands for a key, and says which."""

from textual.content import Content
from textual.widgets import Button

from referee.tui.footer import key_text


class KeyButton(Button, can_focus=False):
    """A click presses the key, and leaves the focus where it is."""

    DEFAULT_CSS = """
    KeyButton { min-width: 0; margin-right: 1; }
    KeyButton.-style-default { background: $title-bar; color: $on-fill; text-style: none; }
    KeyButton.-style-default:hover { background: $title-bar; text-style: underline; }
    """

    def __init__(self, key: str, label: str) -> None:
        super().__init__(Content.assemble((key_text(key), "bold"), f" {label}"), compact=True)
        self.key = key
        self.active_effect_duration = 0

    def on_button_pressed(self, event: Button.Pressed) -> None:
        event.stop()
        self.app.simulate_key(self.key)
