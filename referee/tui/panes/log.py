"""The end of the log. Only the lines in view are put into words, however long the battle."""

from collections.abc import Sequence

from referee.campaign.plan import REFEREE
from referee.history.history import Entry, History, Played
from referee.i18n.language import _
from referee.tui.panes.pane import Page, Pane, heading
from referee.tui.styles import Row, row, styled, wrap
from referee.views.narration.damage_text import marks_in_brief
from referee.views.narration.sentence import Sentence
from referee.views.narration.story import narrate_in_play


class Log(Pane):
    history = History()
    _rows_up = 0  # Rows scrolled up from the end.
    _brief = False  # The last entry is too long for the pane, and is shown in brief.
    _in_full = False  # The reader has scrolled, to see all of such an entry.

    def __init__(self) -> None:
        super().__init__()
        self._narrated: dict[int, list[Sentence]] = {}

    def show(self, history: History) -> None:
        """Show the end of this history. The wording is kept if it is the last one with a line added."""
        if history is not self.history:
            grown = bool(self.history.lines) and history.not_undone[-2:-1] == self.history.not_undone[-1:]
            if not (grown and isinstance(history.not_undone[-1].body, Played)):
                self._narrated = {}
            self.history, self._rows_up, self._in_full = history, 0, False
            self.redraw()

    def scroll_rows(self, rows: int) -> None:
        """From an entry in brief, the first step up only shows its end in full."""
        self._in_full = rows < 0 or self._rows_up > 0
        if not self._brief:
            self._rows_up = max(0, self._rows_up - rows)
        self.redraw()

    def scroll_pages(self, pages: int) -> None:
        """One row of the old page stays in view."""
        self.scroll_rows(pages * max(1, self.size.height - 2))

    def page(self, width: int, height: int) -> Page:
        room, lines = height - 1, self.history.lines
        rows: list[Row] = []
        self._brief = False
        for index in reversed(range(len(lines))):
            sentences = self._sentences(index)
            entry = entry_rows(lines[index].number, sentences, width)
            if not rows and not self._in_full and len(entry) > room:
                # What to mark matters more than the dice that led to it.
                entry, self._brief = self._in_brief(index, width, room), True
            rows[:0] = entry
            if len(rows) >= room + self._rows_up:
                break
        self._rows_up = max(0, min(self._rows_up, len(rows) - room))
        end, note = len(rows) - self._rows_up, _("PgUp: more") if self._brief else ""
        return Page(
            None,
            [
                heading(_("Log"), width, f"↓{self._rows_up}" if self._rows_up else note),
                *rows[max(0, end - room) : end],
            ],
        )

    def _in_brief(self, index: int, width: int, room: int) -> list[Row]:
        """An entry too long for the pane: what stands out, and failing that its marks added up.

        Any room that is left goes to the last of its other sentences.
        """
        line, sentences = self.history.lines[index], self._sentences(index)
        marks = marks_in_brief(line, self.history.states[index + 1])
        if marks and len(entry_rows(line.number, [s for s in sentences if s.tone != "plain"], width)) > room:
            sentences = [*(s for s in sentences if s.tone != "mark"), *marks]
        heights = [len(entry_rows(line.number, [sentence], width)) for sentence in sentences]
        excess, kept = sum(heights) - room, []
        for sentence, height in zip(sentences, heights, strict=True):
            if excess > 0 and sentence.tone == "plain":
                excess -= height
            else:
                kept.append(sentence)
        return entry_rows(line.number, kept or sentences, width)

    def _sentences(self, index: int) -> list[Sentence]:
        if index not in self._narrated:
            sentences = narrate_in_play(self.history.lines[index], *self.history.states[index : index + 2])
            self._narrated[index] = signed(
                sentences, actor_of(self.history, self.history.lines[index].number)
            )
        return self._narrated[index]


def actors(history: History) -> dict[int, str]:
    """Who entered each line that the referee did not, by its number."""
    return {entry.number: entry.actor for entry in history.not_undone if _by_another(entry)}


def actor_of(history: History, number: int) -> str | None:
    """As `actors`, for one line. It looks from the end, so a long battle does not slow the latest line."""
    for entry in reversed(history.not_undone):
        if entry.number <= number:
            return entry.actor if entry.number == number and _by_another(entry) else None
    return None


def _by_another(entry: Entry) -> bool:
    return entry.actor not in ("", REFEREE) and isinstance(entry.body, Played)


def signed(sentences: list[Sentence], actor: str | None) -> list[Sentence]:
    """With the actor's name, if there is one, before the first sentence."""
    if not actor or not sentences:
        return sentences
    return [sentences[0]._replace(text=f"[{actor}] {sentences[0].text}"), *sentences[1:]]


def entry_rows(number: int, sentences: Sequence[Sentence], width: int) -> list[Row]:
    """An entry's sentences, wrapped beside its number. A click on any row gives that number."""
    rows: list[Row] = []
    for sentence in sentences:
        for text in wrap(sentence.text, width - 5):
            margin = "" if rows else number
            rows.append(row(styled(f"{margin:>4} ", "dim"), styled(text, sentence.tone), key=number))
    return rows
