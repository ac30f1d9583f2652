"""What a correction changed, in words, worked out from the log alone."""

from typing import NamedTuple

from referee.history.corrections import Revision
from referee.history.history import Corrected, Entry, History
from referee.i18n.language import _
from referee.views.narration.changes import revision_report
from referee.views.narration.sentence import Sentence


class CorrectionSummary(NamedTuple):
    sentences: list[Sentence]
    tags: set[str]  # Of the 'Mechs that it changed.
    turn: int  # The turn in which it was made or, between two turns, the later.


def summary_of(history: History, entry: Entry) -> CorrectionSummary:
    """For a correction that is in force, as the battle stood when it was made."""
    body = entry.body
    assert isinstance(body, Corrected)
    earlier = history.not_undone[: history.not_undone.index(entry)]
    old, new = History.of(earlier), History.of((*earlier, entry))
    was = {line.number: line for line in old.lines}
    changed = [(was[line.number], line) for line in body.lines if line.number in was]
    before, after = old.battle, new.battle
    headings = {
        "amend": _("Entry {number} is corrected."),
        "insert": _("An entry is inserted before entry {number}."),
        "strike": _("Entry {number} is struck."),
    }
    changes = revision_report(Revision(before, after, body, changed=changed))
    return CorrectionSummary(
        [Sentence(headings[body.action].format(number=body.target), "notice"), *map(Sentence, changes)],
        {tag for tag, unit in after.units.items() if before.units.get(tag) != unit},
        after.turn + (after.phase == "initiative"),
    )
