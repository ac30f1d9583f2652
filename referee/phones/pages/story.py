"""The log in words. A line is worded once, however many pages show it."""

from collections.abc import Sequence
from typing import NamedTuple

from referee.battle import events as ev
from referee.battle.decide import Line
from referee.history.corrections import Revision
from referee.history.history import Corrected, Entry, History, Played
from referee.i18n import language
from referee.phones.pages.corrections import part_about, revision_of, summary, summary_for, turn_of
from referee.views.narration.sentence import Sentence
from referee.views.narration.story import narrate, narrate_in_play

_MOST_KEPT = 2000
_MARKS_SHOWN = 3  # The entry that reaches this count is shown whole.
_Harm = ev.HitLanded | ev.SlotMarked | ev.LocationLost | ev.Flooded


class WordedLine(NamedTuple):
    """A line of the log, in the reader's language."""

    number: int
    sentences: list[Sentence]


class Marks(NamedTuple):
    """What this turn has done to a player's 'Mechs."""

    sentences: list[Sentence]  # The newest first.
    has_more: bool  # Some are left to the log.


class Story:
    def __init__(self) -> None:
        self._worded: dict[tuple[str, int], tuple[Line, WordedLine]] = {}
        self._hits: dict[tuple[str, int, tuple[str, ...]], tuple[Line, list[Sentence]]] = {}
        self._revisions: dict[int, Revision] = {}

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
            (entry.id, WordedLine(entry.number, summary(self._revision(history, entry))))
            for entry in _corrections(history)
            if entry.id > since
        ]
        return [line for _id, line in reversed(sorted(worded, key=lambda pair: pair[0])[-count:])]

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

    def marks_on(self, history: History, tags: list[str], actor: str, shown: Sequence[Sentence]) -> Marks:
        """This turn's last hits on these 'Mechs, all their losses, and others' corrections to them.

        `shown` are sentences that the page already has.
        """
        entries = self._corrections_on(history, tags, actor)
        ids, count, has_more = history.entry_ids(), 0, False
        for index in reversed(range(len(history.lines))):
            if history.states[index].turn < history.battle.turn:
                break
            hits = [hit for hit in reversed(self._hits_at(history, index, tags)) if hit not in shown]
            kept = [hit for hit in hits if count < _MARKS_SHOWN or hit.tone == "loss"]
            count += len(kept)
            has_more |= kept != hits
            entries.append((ids[index], kept))
        entries.sort(key=lambda pair: pair[0], reverse=True)
        return Marks([sentence for _id, sentences in entries for sentence in sentences], has_more)

    def _corrections_on(
        self, history: History, tags: list[str], actor: str
    ) -> list[tuple[int, list[Sentence]]]:
        """This turn's, except the actor's own, each with the id of its entry."""
        found = []
        for entry in reversed(_corrections(history)):
            revision = self._revision(history, entry)
            if turn_of(revision) < history.battle.turn:
                break
            if entry.actor != actor:
                found.append((entry.id, summary_for(revision, tags)))
        return found

    def _hits_at(self, history: History, index: int, tags: list[str]) -> list[Sentence]:
        """What a line marks on these 'Mechs, if it harms any."""
        line = history.lines[index]
        if not any(isinstance(event, _Harm) and event.tag in tags for event in line.events):
            return []
        key = language.current(), line.number, tuple(tags)
        if key not in self._hits or self._hits[key][0] is not line:
            if len(self._hits) > _MOST_KEPT:
                self._hits.clear()
            sentences = narrate(part_about(line, tags), *history.states[index : index + 2])
            self._hits[key] = line, [each for each in sentences if each.tone in ("mark", "loss")]
        return self._hits[key][1]

    def _revision(self, history: History, entry: Entry) -> Revision:
        if entry.id not in self._revisions:
            self._revisions[entry.id] = revision_of(history, entry)
        return self._revisions[entry.id]


def _corrections(history: History) -> list[Entry]:
    return [entry for entry in history.not_undone if isinstance(entry.body, Corrected)]
