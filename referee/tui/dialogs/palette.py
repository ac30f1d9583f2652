"""Textual's command palette, listing what can be done now in the user's language."""

from collections.abc import Callable, Sequence
from typing import ClassVar

from rich.text import Text
from textual.binding import Binding, BindingType
from textual.command import CommandList, CommandPalette, Hit, Hits, Provider

from referee.i18n.language import _
from referee.tui.dialogs.menu import matches

Command = tuple[str, Callable[[], object]]  # Its label, and what it does.


class _Commands(Provider):
    """They keep their order, the likeliest first, so that the same keys always pick the same one."""

    async def discover(self) -> Hits:
        async for hit in self.search(""):
            yield hit

    async def search(self, query: str) -> Hits:
        palette = self.app.screen
        commands = palette.commands if isinstance(palette, Palette) else ()
        found = [(label, run) for label, run in commands if matches(query, label)]
        # Textual would say this in English.
        for label, run in found or [(_("Nothing matches."), lambda: None)]:
            yield Hit(1, Text(label), run, text=label)


class Palette(CommandPalette):
    DEFAULT_CSS = """
    Palette > Vertical { width: 78; max-width: 100%; margin-top: 1; background: $panel; }
    Palette > Vertical:dark { background: $panel; }
    Palette #--input { border: none; }
    Palette SearchIcon { display: none; }
    Palette CommandInput, Palette CommandInput:focus { padding-left: 1; }
    Palette CommandList {
        border: none; padding-bottom: 1; scrollbar-size-vertical: 1;
        text-wrap: nowrap; text-overflow: ellipsis;
    }
    Palette CommandList > .option-list--option { text-style: none; }
    Palette CommandList > .option-list--option-highlighted {
        color: $block-cursor-foreground; background: $block-cursor-background; text-style: bold;
    }
    """
    # Textual's page keys need the list to be laid out, and keys typed ahead may come before that.
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("up", "move(-1)"),
        Binding("pageup", "move(-12)"),
        Binding("pagedown", "move(12)"),
    ]

    def __init__(self, commands: Sequence[Command]) -> None:
        super().__init__([_Commands], placeholder=_("All commands: type to search, Esc goes back"))
        self.commands = commands

    def action_move(self, step: int) -> None:
        found = self.query_one(CommandList)
        found.highlighted = (found.highlighted or 0) + step
