"""A small form that writes a line of notation, and shows what it would do."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any, ClassVar

from rich.cells import cell_len
from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, VerticalScroll
from textual.message import Message
from textual.suggester import Suggester
from textual.widget import Widget
from textual.widgets import Input, Static

from referee.campaign.campaign import Campaign
from referee.errors import Breach, Refusal
from referee.i18n.explain import message_for
from referee.i18n.keywords import translate_line
from referee.i18n.language import _
from referee.text import clean, fold
from referee.tui.dialogs.dialog import Dialog
from referee.tui.panes.keys import Keys
from referee.tui.panes.pane import Page, Pane
from referee.tui.panes.text import Text
from referee.tui.previews import preview
from referee.tui.styles import fit, row, styled

Values = dict[str, Any]
LABEL_WIDTH = 26


@dataclass
class Field:
    """With `choices` (each a value and its label), the arrows go through them; without, text is typed."""

    key: str
    label: str
    choices: Sequence[tuple[Any, str]] = ()
    value: Any = ""
    hint: str = ""
    files: str = ""  # The ending of the files that it names, for completing their paths.
    shown: Callable[[Values], object] = lambda values: True
    note: Callable[[Values], str] | None = None


def numbers(values: Iterable[int], unsaid: str = "") -> list[tuple[int | None, str]]:
    """With `unsaid`, the first choice is to say nothing."""
    first: list[tuple[int | None, str]] = [(None, unsaid)] if unsaid else []
    return first + [(value, str(value)) for value in values]


def yes_no() -> list[tuple[bool, str]]:
    return [(False, _("no")), (True, _("yes"))]


class Spinner(Pane, can_focus=True):
    DEFAULT_CSS = "Spinner { height: 1; }"

    class Changed(Message):
        pass

    def __init__(self, field: Field, label_width: int = LABEL_WIDTH) -> None:
        super().__init__()
        self.field, self.remark, self._typed, self._indent = field, field.hint, "", label_width

    def page(self, width: int, height: int) -> Page:
        here, label = (
            self.has_focus,
            next(label for value, label in self.field.choices if value == self.field.value),
        )
        name = styled(
            fit(f"{'>' if here else ' '}{self.field.label}", self._indent), "need" if here else "plain"
        )
        value = styled(f" {label} ", "cursor" if here else "bold")
        return Page(
            None, [row(name, styled("◀", "key"), value, styled("▶ ", "key"), styled(self.remark, "dim"))]
        )

    def watch_has_focus(self, _has_focus: bool) -> None:
        self._typed = ""
        self.redraw()

    def on_key(self, event: events.Key) -> None:
        if event.key in ("left", "right", "space"):
            self._turn(-1 if event.key == "left" else 1)
        elif event.character and event.is_printable:
            for typed in (self._typed + event.character, event.character):
                found = [value for value, label in self.field.choices if fold(label).startswith(fold(typed))]
                exact = [value for value, label in self.field.choices if fold(label) == fold(typed)]
                if found:
                    self._set((exact or found)[0], typed)
                    break
        else:
            return
        event.stop()

    def on_click(self, event: events.Click) -> None:
        if event.x >= self._indent - 1:
            self._turn(-1 if event.x <= self._indent + 1 else 1)

    def _turn(self, step: int) -> None:
        values = [value for value, _label in self.field.choices]
        self._set(values[(values.index(self.field.value) + step) % len(values)], "")

    def _set(self, value: object, typed: str) -> None:
        self.field.value, self._typed = value, typed
        self.redraw()
        self.post_message(self.Changed())


class Form(Dialog[str]):
    """Gives the line that `write` makes of the values. `write` may refuse them."""

    DEFAULT_CSS = """
    Form VerticalScroll { height: auto; max-height: 16; scrollbar-size-vertical: 1; }
    Form Horizontal { height: 1; }
    Form Horizontal Input { width: 1fr; margin-right: 1; background: $panel; }
    Form Text { height: 5; }
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("up", "app.focus_previous"),
        Binding("down", "app.focus_next"),
        Binding("enter", "enter"),
        Binding("f5,ctrl+o", "overrule"),
    ]

    def __init__(
        self, campaign: Campaign | None, title: str, fields: Sequence[Field], write: Callable[[Values], str]
    ) -> None:
        """With no campaign, the line is not previewed."""
        super().__init__()
        self._campaign, self._title, self._write = campaign, title, write
        self._indent = min(44, max(cell_len(field.label) + 3 for field in fields))
        self._inputs: dict[str, Input] = {}
        self._rows = [(field, self._row(field)) for field in fields]
        self._preview, self._line = Text(), ""
        self._trouble: Refusal | None = None

    def compose(self) -> ComposeResult:
        keys = [
            ("↑↓", _("Field"), ""),
            ("←→", _("Change"), ""),
            (_("Enter"), _("OK"), "enter"),
            (_("Esc"), _("Back"), "dismiss"),
        ]
        fields = _Fields(*(widget for _field, widget in self._rows), can_focus=False)
        yield self.frame(self._title, fields, self._preview, Keys(keys))

    def on_mount(self) -> None:
        self._update()

    def on_spinner_changed(self) -> None:
        self._update()

    def on_input_changed(self) -> None:
        self._update()

    def on_input_submitted(self) -> None:
        self.action_enter()

    def action_enter(self) -> None:
        self._update()
        if self._trouble is None:
            self.answer(self._line)

    def action_overrule(self) -> None:
        if isinstance(self._trouble, Breach):
            self.answer(f"{self._line} !")

    def _row(self, field: Field) -> Widget:
        if field.choices:
            return Spinner(field, self._indent)
        label = Static(fit(f" {field.label}", self._indent), markup=False)
        label.styles.width = self._indent
        suggester = _Paths(field.files) if field.files else None
        self._inputs[field.key] = Input(field.value, field.hint, compact=True, suggester=suggester)
        return Horizontal(label, self._inputs[field.key])

    def _update(self) -> None:
        values = {
            f.key: f.value if f.choices else clean(self._inputs[f.key].value) for f, _widget in self._rows
        }
        for field, widget in self._rows:
            widget.display = bool(field.shown(values))
            if field.note and isinstance(widget, Spinner):
                widget.remark = field.note(values)
                widget.redraw()
        self._line, self._trouble, said = "", None, ""
        try:
            self._line = self._write({f.key: values[f.key] if w.display else None for f, w in self._rows})
            self._line = "\n".join(map(translate_line, self._line.split("\n")))
            if self._campaign:
                said = preview(self._campaign, self._campaign.read(self._line.split("\n")[0]), whole=True)[0]
        except Refusal as refusal:
            self._trouble = refusal
            said = message_for(refusal) + (
                " " + _("F5 allows it as your ruling.") if isinstance(refusal, Breach) else ""
            )
        style = "good" if not self._trouble else "dim" if self._trouble.code == "missing" else "loss"
        line = [(f"> {self._line}".replace("\n", " · "), "key")] if self._line else []
        self._preview.say([*line, (said, style)], "")


class _Paths(Suggester):
    def __init__(self, ending: str) -> None:
        super().__init__(use_cache=False, case_sensitive=True)
        self._ending = ending

    async def get_suggestion(self, value: str) -> str | None:
        start = value.rpartition("/")[2]
        with suppress(OSError, RuntimeError, ValueError):
            for path in sorted(Path(value.removesuffix(start)).expanduser().iterdir()):
                if path.name.startswith(start) and (path.is_dir() or path.suffix.lower() == self._ending):
                    return value + path.name[len(start) :] + "/" * path.is_dir()
        return None


class _Fields(VerticalScroll, inherit_bindings=False):
    """The arrows belong to the form: it scrolls by following the focus."""
