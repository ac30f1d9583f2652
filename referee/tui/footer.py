"""Textual's footer, in the user's language and cut down to the keys that fit."""

from collections.abc import Sequence
from typing import NamedTuple, TypeVar

from rich.cells import cell_len
from textual import events
from textual.binding import ActiveBinding, Binding
from textual.screen import Screen
from textual.widgets import Footer

from referee.i18n.language import _

Result = TypeVar("Result")
_ARROWS = {"left": "←", "right": "→", "up": "↑", "down": "↓"}


class Key(NamedTuple):
    """A key to show, by Textual's name for it. Names with spaces between share the label."""

    names: str
    label: str

    @property
    def width(self) -> int:
        return cell_len(" ".join(map(key_text, self.names.split())) + self.label) + 2


def key_text(name: str) -> str:
    """A key as it is printed on screen: F1, ^Q, Enter."""
    words = {"enter": _("Enter"), "escape": _("Esc"), "space": _("Space"), "tab": "Tab", "slash": "/"}
    if len(name) == 1:
        return name
    return words.get(name) or _ARROWS.get(name) or name.upper().replace("CTRL+", "^")


def footer() -> Footer:
    return Footer(compact=True, show_command_palette=False)


class FooterScreen(Screen[Result]):
    """A screen whose `footer()` shows its `footer_keys`. A click on one presses that key."""

    DEFAULT_CSS = """
    FooterScreen Footer { padding-left: 1; }
    FooterScreen Footer.-compact.roomy > FooterKey { margin-right: 2; }
    FooterScreen Footer.-compact.roomy > FooterLabel { margin-right: 2; }
    FooterScreen Footer.-compact KeyGroup FooterKey.-grouped { margin: 0 1 0 0; }
    FooterScreen Footer.-compact FooterLabel { margin: 0 1 0 0; }
    """
    _keys_shown: Sequence[Key] = ()
    footer_waits = False  # Until `show_footer`.

    def footer_keys(self) -> list[Key]:
        """Where they do not all fit, those just before the last two are left out."""
        raise NotImplementedError

    @property
    def active_bindings(self) -> dict[str, ActiveBinding]:
        """What the footer reads. It has no say in what a key does."""
        shown = {}
        for key in self._keys_that_fit():
            group = Binding.Group(key.label)
            for name in key.names.split():
                binding = Binding(name, name, key.label, key_display=key_text(name), group=group)
                shown[name] = ActiveBinding(self, binding, enabled=True)
        return shown

    def refresh_bindings(self) -> None:
        """Textual would rebuild the footer at each change of focus, and not while the terminal has none."""
        keys = self._keys_that_fit()
        self.query(Footer).set_class(sum(key.width + 1 for key in keys) <= self.app.size.width, "roomy")
        if keys != self._keys_shown and self.is_mounted and self.app.app_focus and not self.footer_waits:
            self._keys_shown = keys
            super().refresh_bindings()

    def show_footer(self) -> None:
        self.footer_waits = False
        self.refresh_bindings()

    def on_mount(self) -> None:
        self.watch(self.app, "app_focus", self.refresh_bindings, init=False)

    def on_screen_resume(self, event: events.ScreenResume) -> None:
        event.refresh_styles = False  # They are up to date, and applying them again is slow.

    def on_resize(self) -> None:
        self.refresh_bindings()

    def _keys_that_fit(self) -> list[Key]:
        keys = self.footer_keys()
        while len(keys) > 3 and sum(key.width for key in keys) > self.app.size.width:
            del keys[-3]
        return keys
