"""The log in words. A line is worded once, however many pages show it."""

from typing import NamedTuple

from referee.battle import events as ev
from referee.battle.decide import Line
from referee.history.history import Corrected, Entry, History, Played
from referee.i18n import language
from referee.phones.pages.corrections import CorrectionSummary, summary_of
from referee.views.narration.sentence import Sentence
from referee.views.narration.story import narrate_in_play

_MOST_KEPT = 2000


class WordedLine(NamedTuple):
    """A line of the log, in the reader's language."""

    number: int
    sentences: list[Sentence]


class Story:
    def __init__(self) -> None:
        self._worded: dict[tuple[str, int], tuple[Line, WordedLine]] = {}
        self._summaries: dict[tuple[str, int], CorrectionSummary] = {}

    def line_at(self, history: History, index: int) -> WordedLine:
        line = history.lines[index]
        key = language.current(), line.number
        if key not in self._worded or self._worded[key][0] is not line:
            if len(self._worded) > _MOST_KEPT:
                self._worded.clear()
            sentences = narrate_in_play(line, *history.states[index : index + 2])
            self._worded[key] = line, WordedLine(line.number, sentences)
        return self._worded[key][1]

    def latest(self, history: History, count: int) -> list[WordedLine]:
        """The last lines, and the corrections made among them; the newest first."""
        indexes, ids = range(len(history.lines))[-count:], history.entry_ids()
        since = ids[indexes[0]] if indexes else 0
        worded = [(ids[index], self.line_at(history, index)) for index in indexes]
        worded += [
            (entry.id, WordedLine(entry.number, self._summary(history, entry).sentences))
            for entry in _corrections(history)
            if entry.id > since
        ]
        return [line for _id, line in reversed(sorted(worded, key=lambda pair: pair[0])[-count:])]

    def corrections_on(self, history: History, tags: list[str], actor: str) -> list[Sentence]:
        """This turn's corrections that changed these 'Mechs, except the actor's own; the newest first."""
        sentences: list[Sentence] = []
        for entry in reversed(_corrections(history)):
            summary = self._summary(history, entry)
            if summary.turn < history.battle.turn:
                break
            if entry.actor != actor and not summary.tags.isdisjoint(tags):
                sentences += summary.sentences
        return sentences

    def with_what_followed(self, history: History, line: Line) -> list[Sentence]:
        """A line's sentences, and those of the lines that came of it, such as the program's rolls."""
        first = last = history.index(line.number)
        followers = set()
        for entry in reversed(history.not_undone):
            if entry.number <= line.number:
                break
            if isinstance(entry.body, Played) and entry.body.follows:
                followers.add(entry.number)
        while last + 1 < len(history.lines) and history.lines[last + 1].number in followers:
            last += 1
        return [
            sentence
            for index in range(first, last + 1)
            for sentence in self.line_at(history, index).sentences
        ]

    def marks_on(self, history: History, tags: list[str], count: int) -> list[Sentence]:
        """What this turn's last hits marked on these 'Mechs, and what is left; the newest first."""
        marks: list[Sentence] = []
        for index in reversed(range(len(history.lines))):
            if len(marks) >= count or history.states[index].turn < history.battle.turn:
                break
            events = history.lines[index].events
            if any(isinstance(event, ev.HitLanded | ev.SlotMarked) and event.tag in tags for event in events):
                marks += [
                    each for each in self.line_at(history, index).sentences if each.tone in ("mark", "loss")
                ]
        return marks

    def _summary(self, history: History, entry: Entry) -> CorrectionSummary:
        key = language.current(), entry.id
        if key not in self._summaries:
            self._summaries[key] = summary_of(history, entry)
        return self._summaries[key]


def _corrections(history: History) -> list[Entry]:
    return [entry for entry in history.not_undone if isinstance(entry.body, Corrected)]
