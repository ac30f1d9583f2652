"""The whole log, to search and to pick an entry from."""

import re
from collections.abc import Sequence
from typing import ClassVar, Literal, NamedTuple

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.content import Content
from textual.widgets import Input, OptionList
from textual.widgets.option_list import Option

from referee.history.history import History
from referee.i18n.keywords import translate_line
from referee.i18n.language import _, ngettext
from referee.i18n.terms import labelled
from referee.notation.keywords import keyword
from referee.notation.write import write
from referee.reports.logs import story, struck_lines, struck_text
from referee.tui.dialogs.menu import Choices, matches
from referee.tui.footer import FooterScreen, Key, footer
from referee.tui.panes.log import actors, entry_rows, signed
from referee.tui.panes.text import MessageLine, TitleBar
from referee.tui.styles import as_content
from referee.views.narration.sentence import Sentence

Edit = Literal["amend", "insert", "strike"]


class PickedEntry(NamedTuple):
    number: int
    action: Edit


class LogScreen(FooterScreen[PickedEntry | None]):
    """Its answer is an entry, and what to do with it. Unless `editing`, an entry can only be picked."""

    DEFAULT_CSS = """
    LogScreen Choices { width: 100%; height: 1fr; background: $background; }
    LogScreen Choices.-textual-compact > .option-list--option { padding: 0; }
    LogScreen Choices > .option-list--option-highlighted { color: $foreground; background: $title-bar; }
    LogScreen Input { margin: 0 1; width: 1fr; }
    """
    AUTO_FOCUS = "Input"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("escape,f3", "dismiss"),
        Binding("up", "move(-1)"),
        Binding("down", "move(1)"),
        Binding("pageup", "move(-10)", priority=True),
        Binding("pagedown", "move(10)", priority=True),
        Binding("f7,insert", "pick('insert')"),
        Binding("f8", "pick('strike')"),
    ]

    def __init__(self, history: History, editing: bool) -> None:
        super().__init__()
        self.history, self.editing = history, editing
        entered_by = actors(history)
        self.sentences = {
            line.number: signed(sentences, entered_by.get(line.number)) for line, sentences in story(history)
        }
        self.found = list(self.sentences)  # The numbers of the entries that match the search.
        self.cursor = len(self.found) - 1  # An index in `found`.
        self.title_bar, self.list, self.current = TitleBar(), Choices(), MessageLine("current", 1)
        self.wrap_width = 0
        self.entry_texts: dict[int, Content] = {}

    def compose(self) -> ComposeResult:
        yield from (self.title_bar, self.list, self.current)
        yield Input(placeholder=_("Search: a tag, “turn 3”, or any words"), compact=True)
        yield footer()

    def footer_keys(self) -> list[Key]:
        keys = [Key("up down", _("Pick"))]
        if self.editing:
            keys += [Key("enter", _("Change")), Key("f7", _("Insert before")), Key("f8", _("Strike"))]
        else:
            keys.append(Key("enter", _("Go to")))
        return [*keys, Key("escape", _("Back"))]

    def on_mount(self) -> None:
        self.on_resize()

    def on_resize(self) -> None:
        width = self.app.size.width - 1  # The scrollbar takes a column.
        if width != self.wrap_width:
            self.wrap_width, self.entry_texts = width, {}
            self._fill()

    def on_input_changed(self, event: Input.Changed) -> None:
        lines = self.history.lines
        self.found = [line.number for index, line in enumerate(lines) if self._matches(index, event.value)]
        self.cursor = len(self.found) - 1 if self.editing or not event.value else 0
        self._fill()

    def on_input_submitted(self) -> None:
        self.action_pick("amend")

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        """The first click only points at an entry, so that it can also be struck or inserted before."""
        if event.option_index == self.cursor:
            self.action_pick("amend")
        else:
            self.action_move(event.option_index - self.cursor)

    def action_move(self, step: int) -> None:
        self.cursor = max(0, min(len(self.found) - 1, self.cursor + step))
        if not self.found:
            self.current.say(_("Nothing matches."), "notice")
            return
        self.list.highlighted = self.cursor
        if self.cursor == len(self.found) - 1:
            self.list.scroll_end(animate=False)  # The struck entries come after the last.
        line = self.history.lines[self.history.index(self.found[self.cursor])]
        self.current.say(labelled(line.number, translate_line(write(line.command))), "need")

    def action_pick(self, action: Edit) -> None:
        if self.is_active and self.found and (self.editing or action == "amend"):
            self.dismiss(PickedEntry(self.found[self.cursor], action))

    def _fill(self) -> None:
        for number in self.found:
            if number not in self.entry_texts:
                self.entry_texts[number] = self._entry_text(number, self.sentences[number])
        options = [Option(self.entry_texts[number]) for number in self.found]
        if len(self.found) == len(self.sentences):
            for line in struck_lines(self.history):
                text = _("Struck: {line}").format(line=struck_text(line))
                options.append(Option(self._entry_text(line.number, [Sentence(text, "note")]), disabled=True))
        self.list.set_options(options)
        count = len(self.found)
        found = ngettext("{count} line found", "{count} lines found", count).format(count=count)
        self.title_bar.show(_("Log"), found if count < len(self.sentences) else "")
        self.action_move(0)

    def _entry_text(self, number: int, sentences: Sequence[Sentence]) -> Content:
        return as_content(entry_rows(number, sentences, self.wrap_width))

    def _matches(self, index: int, query: str) -> bool:
        line, battle = self.history.lines[index], self.history.states[index + 1]
        for word, number in re.findall(r"(\S+)\s+([0-9]{1,6})\b", query):
            if keyword(word) == "turn":
                if battle.turn != int(number):
                    return False
                query = re.sub(rf"{re.escape(word)}\s+{number}\b", "", query)
        tags = [getattr(event, "tag", "") for event in line.events]
        tags += [tag for rolled in line.rolled for tag in (rolled.roll.unit, rolled.roll.target)]
        texts = [sentence.text for sentence in self.sentences[line.number]]
        return matches(query, " ".join([write(line.command), *tags, *texts]))
