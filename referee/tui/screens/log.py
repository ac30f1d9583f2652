"""The whole log, to search and to pick a line from."""

import re
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.screen import Screen
from textual.widgets import Input

from referee.history.history import History
from referee.i18n.keywords import translate_line
from referee.i18n.language import _
from referee.i18n.terms import labelled
from referee.notation.keywords import keyword
from referee.notation.write import write
from referee.reports.logs import story, struck_lines
from referee.text import fold
from referee.tui.panes.keys import Keys
from referee.tui.panes.log import entry_rows
from referee.tui.panes.pane import Page, Pane
from referee.tui.panes.text import Saying
from referee.tui.styles import Row
from referee.views.narration.sentence import Sentence


class _Lines(Pane):
    def __init__(self, history: History) -> None:
        super().__init__()
        self.told = {line.number: told for line, told in story(history)}
        self.found = list(self.told)
        self.cursor = len(self.found) - 1
        self._struck = [
            (line.number, _("Struck: {line}").format(line=translate_line(write(line.command))))
            for line in struck_lines(history)
        ]
        self._rows: dict[tuple[int, int], list[Row]] = {}

    def page(self, width: int, height: int) -> Page:
        rows: list[Row] = []
        keep = None
        for index, number in enumerate(self.found):
            if index == self.cursor:
                own = entry_rows(number, self.told[number], width, cursor=True)
                self.top = max(self.top, len(rows) + len(own) - height + 1)
                keep = len(rows)
            elif (own := self._rows.get((number, width), [])) == []:
                own = self._rows[number, width] = entry_rows(number, self.told[number], width)
            rows += own
        for number, text in self._struck if len(self.found) == len(self.told) else ():
            rows += [line._replace(key=None) for line in entry_rows(number, [Sentence(text, "note")], width)]
        return Page(_("Log"), rows, keep)


class LogScreen(Screen[tuple[str, int] | None]):
    """Gives what to do, and with which entry."""

    DEFAULT_CSS = "LogScreen _Lines { height: 1fr; } LogScreen Input { margin: 0 1; }"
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
        self.lines, self.said = _Lines(history), Saying("said", 1)

    def compose(self) -> ComposeResult:
        yield self.lines
        yield self.said
        yield Input(placeholder=_("Search: a tag, “turn 3”, or any words"), compact=True)
        edits = [
            ("F7", _("Insert before"), "pick('insert')"),
            ("F8", _("Strike"), "pick('strike')"),
        ] * self.editing
        first = (_("Enter"), _("Change") if self.editing else _("Go to"), "pick('amend')")
        yield Keys([("↑↓", _("Pick"), ""), first, *edits, (_("Esc"), _("Back"), "dismiss")])

    def on_mount(self) -> None:
        self.action_move(0)

    def on_input_changed(self, event: Input.Changed) -> None:
        lines = self.lines
        lines.found = [
            line.number for index, line in enumerate(self.history.lines) if self._matches(index, event.value)
        ]
        lines.cursor, lines.top = len(lines.found) - 1 if self.editing or not event.value else 0, 0
        self.action_move(0)

    def on_input_submitted(self) -> None:
        self.action_pick("amend")

    def on_pane_picked(self, event: Pane.Picked) -> None:
        step = self.lines.found.index(int(event.key)) - self.lines.cursor
        if step:
            self.action_move(step)
        else:
            self.action_pick("amend")

    def action_move(self, step: int) -> None:
        lines = self.lines
        lines.cursor = max(0, min(len(lines.found) - 1, lines.cursor + step))
        lines.redraw()
        if lines.found:
            line = self.history.lines[self.history.index(lines.found[lines.cursor])]
            self.said.say(labelled(line.number, translate_line(write(line.command))), "need")
        else:
            self.said.say(_("Nothing matches."), "notice")

    def action_pick(self, action: str) -> None:
        if self.is_active and self.lines.found and (self.editing or action == "amend"):
            self.dismiss((action, self.lines.found[self.lines.cursor]))

    def _matches(self, index: int, query: str) -> bool:
        line, battle = self.history.lines[index], self.history.states[index + 1]
        for word, number in re.findall(r"(\S+)\s+([0-9]{1,6})\b", query):
            if keyword(word) == "turn":
                if battle.turn != int(number):
                    return False
                query = re.sub(rf"{re.escape(word)}\s+{number}\b", "", query)
        tags = [getattr(event, "tag", "") for event in line.events]
        tags += [tag for rolled in line.rolled for tag in (rolled.roll.unit, rolled.roll.target)]
        text = fold(
            " ".join(
                [write(line.command), *tags, *(sentence.text for sentence in self.lines.told[line.number])]
            )
        )
        return all(word in text for word in fold(query).split())
