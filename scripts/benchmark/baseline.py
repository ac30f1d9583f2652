"""The yardstick: a bare Textual app with one input and one label."""

from textual.app import App, ComposeResult
from textual.widgets import Input, Label


class Bare(App[None]):
    CSS = "Label { width: 100%; height: 1; }"

    def compose(self) -> ComposeResult:
        yield Label("Quit")
        yield Input()

    def on_mount(self) -> None:
        self.query_one(Input).cursor_blink = False  # A blink would be taken for a key's paint.

    def on_input_changed(self, event: Input.Changed) -> None:
        self.query_one(Label).update(event.value, layout=False)


Bare().run()
