"""Asking for a path, which may be typed, pasted or picked from a list."""

import os
from collections.abc import Sequence
from pathlib import Path
from typing import ClassVar

from textual import on
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.timer import Timer
from textual.widgets import DirectoryTree

from referee.campaign import places
from referee.errors import FileError, Refusal
from referee.formats.textfile import locate
from referee.i18n.explain import message_for
from referee.i18n.language import _
from referee.notation.lexer import unquote_path
from referee.text import clean
from referee.tui.buttons import KeyButton
from referee.tui.dialogs.dialog import Dialog
from referee.tui.dialogs.file_list import PARENT, FileList
from referee.tui.line_input import LineInput
from referee.tui.panes.text import MessageLine

_PAUSE_S = 0.08  # The list follows the typing once that pauses.


class FilePicker(Dialog[Path]):
    """Its answer is a file to open. It starts in the folder where one of this kind was last picked."""

    DEFAULT_CSS = "FilePicker Input { margin: 0 1; width: 1fr; }"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("up", "move(-1)"),
        Binding("down", "move(1)"),
        Binding("pageup", "move(-12)"),
        Binding("pagedown", "move(12)"),
        Binding("tab", "complete"),
        Binding("enter", "choose"),
    ]

    def __init__(self, title: str, endings: Sequence[str]) -> None:
        """`endings` are those of the files to list, in lower case, such as ".mul"."""
        super().__init__()
        self.heading, self.endings = title, endings
        self.folder = self.start_folder()  # Where a typed path starts from.
        self.field = LineInput(placeholder=_("Type or paste a path, or pick below"), compact=True)
        self.list = FileList(self.folder, endings, self.folder_label())
        self.message = MessageLine("message", 2)
        self._listed_for: str | None = None  # The text in the field when the list was made.
        self._timer: Timer | None = None
        self._first_text = ""

    def start_with(self, path: str) -> None:
        """Open with this in the field. It was typed at the prompt, so it starts from the working folder."""
        self.folder, self._first_text = places.working_folder(), path

    def start_folder(self) -> Path:
        return places.last_folder(self.endings[0]) or places.working_folder()

    def folder_label(self) -> str:
        return "{folder}"

    def accept_buttons(self) -> list[KeyButton]:
        return [KeyButton("enter", _("Open"))]

    def compose(self) -> ComposeResult:
        hint = f"↑↓ {_('Pick')}  Tab {_('Complete')}"
        buttons = self.buttons(hint, *self.accept_buttons(), KeyButton("escape", _("Back")))
        yield self.frame(self.heading, self.field, self.list, self.message, buttons)

    async def on_mount(self) -> None:
        await self.go_to(self.folder)
        if self._first_text:
            self.field.write(self._first_text)
            await self.update_list()

    async def go_to(self, folder: Path) -> None:
        self.folder, self._listed_for = Path(os.path.realpath(folder)), None
        self.field.write("")
        await self.update_list()

    @property
    def typed(self) -> str:
        return unquote_path(self.field.value)

    def searched(self) -> tuple[Path, str]:
        """The folder that the typed text leads to, and the part of a name that follows."""
        path = locate(self.typed, self.folder)
        if self.typed in ("", "~") or self.typed.endswith(("/", os.sep)) or path.name == PARENT:
            return path, ""
        return (self.folder, ".") if self.typed == "." else (path.parent, path.name)

    def place_cursor(self) -> None:
        """On the likeliest row, unless the typed text is a whole path already."""
        if not (self.typed and os.path.lexists(self.typed_path())):
            self.list.point_at_best()

    def typed_path(self) -> Path:
        """From the folder on show or, as at the prompt, from the working folder."""
        paths = [locate(self.typed, base) for base in (self.folder, places.working_folder())]
        return next(filter(os.path.lexists, paths), paths[0])

    async def update_list(self) -> None:
        if self._listed_for == self.field.value:
            return
        self._listed_for = self.field.value
        folder, words = self.searched()
        await self.list.show(folder, words)
        self.place_cursor()
        self.message.say(self._remark(), "dim")

    def on_input_changed(self) -> None:
        if self._timer:
            self._timer.stop()
        self._timer = self.set_timer(_PAUSE_S, self.update_list)

    async def on_input_submitted(self) -> None:
        await self.action_choose()

    @on(DirectoryTree.FileSelected)
    @on(DirectoryTree.DirectorySelected)
    async def take_click(self) -> None:
        if self.list.pointed_at:
            await self.action_choose()

    async def action_move(self, step: int) -> None:
        await self.update_list()
        self.list.point_at(self.list.cursor_line + step)

    async def action_complete(self) -> None:
        await self.update_list()
        if not self.list.pointed_at:
            self.list.point_at_best()
        if path := self.list.pointed_at:
            if os.path.isdir(path):  # noqa: PTH112 (pathlib's raises without permission)
                await self.go_to(path)
            else:
                self.folder = path.parent
                self.field.write(path.name)

    async def action_choose(self) -> None:
        await self.update_list()
        picked = self.list.pointed_at
        try:
            if os.path.isdir(path := picked or self.typed_path()):  # noqa: PTH112
                await self.take_folder(path, picked=bool(picked))
            else:
                self.take_file(path)
        except Refusal as refusal:
            self.message.say(f"✗ {message_for(refusal)}", "loss")

    async def take_folder(self, folder: Path, picked: bool) -> None:
        await self.go_to(folder)

    def take_file(self, path: Path) -> None:
        """Raises FileError."""
        if not os.path.lexists(path):
            raise FileError("file_missing")
        self.finish(path)

    def finish(self, path: Path) -> None:
        places.remember_folder(self.endings[0], path.parent)
        self.answer(path)

    def _remark(self) -> str:
        if not os.path.lexists(self.list.folder):
            return _("There is no such folder.")
        if not os.access(self.list.folder, os.R_OK):
            return message_for(FileError("file_unreadable"))
        if self.list.unlisted:
            return _("And {count} more: type to narrow the search").format(count=self.list.unlisted)
        return _("Folders, and files ending in {endings}").format(endings=" ".join(self.endings))


class FileOrFolderPicker(FilePicker):
    """Its answer may also be a folder: one that is typed, or the one on the list's first row."""

    def folder_label(self) -> str:
        return _("All of {folder}")

    def place_cursor(self) -> None:
        if self.list.words:
            super().place_cursor()

    async def take_folder(self, folder: Path, picked: bool) -> None:
        if picked or folder.name == PARENT:
            await self.go_to(folder)
        else:
            self.finish(folder)


class SavePicker(FilePicker):
    """Its answer is a file to write. It proposes a name that is free, and asks before replacing a file."""

    BINDINGS: ClassVar[list[BindingType]] = [Binding("f5,ctrl+o", "replace")]

    def __init__(self, title: str, name: str, ending: str) -> None:
        """The proposed file name is made from `name`, which may be any text."""
        super().__init__(title, [ending])
        self.subject, self.proposed = name, ""
        self.replace, self.save = KeyButton("f5", _("Replace")), KeyButton("enter", _("Save"))
        self._to_replace: Path | None = None

    def start_folder(self) -> Path:
        folder = super().start_folder()
        if os.access(folder, os.W_OK):
            return folder
        places.make_data_folder()
        return places.data_folder()

    def accept_buttons(self) -> list[KeyButton]:
        return [self.replace, self.save]

    async def go_to(self, folder: Path) -> None:
        """A name that was typed goes along to the folder, unless it was typed to find that."""
        name = self.list.words
        self.folder, self._listed_for = Path(os.path.realpath(folder)), None
        if not name or name.casefold() in folder.name.casefold():
            name = places.free_path(self.folder, self.subject, self.endings[0]).name
        self.proposed = name
        self.field.write(name)
        self.field.select_all()
        await self.update_list()

    def searched(self) -> tuple[Path, str]:
        return (self.folder, "") if self.field.value == self.proposed else super().searched()

    def place_cursor(self) -> None:
        """It stays on the first row, so that Enter takes the name as it is typed."""
        self._ask_about(None)

    def typed_path(self) -> Path:
        return locate(self.typed, self.folder)

    def take_file(self, path: Path) -> None:
        if not os.path.isdir(self.list.folder):  # noqa: PTH112
            raise FileError("export_no_folder")
        if not path.name.lower().endswith(self.endings[0]):
            path = path.with_name(path.name + self.endings[0])
        if not os.access(path.parent, os.W_OK):
            raise FileError("export_no_permission")
        if os.path.lexists(path):
            self._ask_about(path)
            text = _("{name} is already there. F5 replaces it; or type another name.")
            self.message.say(text.format(name=clean(path.name)), "need")
        else:
            self.finish(path)

    async def action_replace(self) -> None:
        await self.update_list()
        if self._to_replace:
            self.finish(self._to_replace)

    def _ask_about(self, path: Path | None) -> None:
        self._to_replace = path
        self.replace.display, self.save.display = bool(path), not path
