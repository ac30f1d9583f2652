"""What a correction changed, in words, worked out from the log alone."""

from collections.abc import Collection
from dataclasses import replace

from referee.battle import events as ev
from referee.battle.decide import Line
from referee.history.corrections import Revision
from referee.history.differences import changed_hits, changed_needs
from referee.history.history import Corrected, Entry, History
from referee.i18n.language import _
from referee.views.narration.changes import mech_changes, revision_report
from referee.views.narration.sentence import Sentence


def revision_of(history: History, entry: Entry) -> Revision:
    """For a correction that is in force, as the battle stood when it was made."""
    body = entry.body
    assert isinstance(body, Corrected)
    earlier = history.not_undone[: history.not_undone.index(entry)]
    old, new = History.of(earlier), History.of((*earlier, entry))
    was = {line.number: line for line in old.lines}
    changed = [(was[line.number], line) for line in body.lines if line.number in was]
    return Revision(old.battle, new.battle, body, changed=changed)


def turn_of(revision: Revision) -> int:
    """The turn in which it was made or, between two turns, the later."""
    return revision.after.turn + (revision.after.phase == "initiative")


def summary(revision: Revision) -> list[Sentence]:
    return [_heading(revision.body), *map(Sentence, revision_report(revision))]


def summary_for(revision: Revision, tags: Collection[str]) -> list[Sentence]:
    """Only what it changed for these 'Mechs; empty if that is nothing."""
    before, after = revision.before, revision.after
    changes = mech_changes(before, after, [tag for tag in before.units | after.units if tag in tags])
    own = [(old, part_about(new, tags)) for old, new in revision.changed]
    if shots := [pair for pair in own if any(changed_needs(*pair)) or any(changed_hits(*pair))]:
        changes += revision_report(Revision(after, after, revision.body, changed=shots))
    if not changes and all(before.units.get(tag) == after.units.get(tag) for tag in tags):
        return []
    return [_heading(revision.body), *map(Sentence, changes)]


def part_about(line: Line, tags: Collection[str]) -> Line:
    """The line with only these 'Mechs' events, and the rolls by or at them. It is only fit to be worded."""

    def is_theirs(event: ev.Event) -> bool:
        if isinstance(event, ev.Rolled):
            return event.roll.unit in tags or event.roll.target in tags
        # To word heat, the events before it are applied, and here some are missing.
        return isinstance(event, ev.UnitEvent) and not isinstance(event, ev.Heated) and event.tag in tags

    return replace(line, events=tuple(filter(is_theirs, line.events)))


def _heading(body: Corrected) -> Sentence:
    headings = {
        "amend": _("Entry {number} is corrected."),
        "insert": _("An entry is inserted before entry {number}."),
        "strike": _("Entry {number} is struck."),
    }
    return Sentence(headings[body.action].format(number=body.target), "notice")
