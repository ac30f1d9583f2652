"""A battle's record: as a story, and as JSON Lines."""

import json
from collections import deque
from collections.abc import Iterator

from referee.battle import commands as c
from referee.battle.decide import Line
from referee.campaign.caches import Progress
from referee.campaign.campaign import Campaign
from referee.history.history import Corrected, Entry, History, Undone, lines_of
from referee.i18n.keywords import translate_line
from referee.i18n.language import _
from referee.notation.write import write
from referee.reports.log_events import logged_event
from referee.reports.shapes import LoggedDie, LogLine
from referee.roster.timeline import GivenOrder
from referee.views.narration.changes import order_report
from referee.views.narration.roll_text import describe_roll
from referee.views.narration.sentence import Sentence
from referee.views.narration.story import narrate


def story(history: History) -> Iterator[tuple[Line, list[Sentence]]]:
    """Each line that counts, with its sentences, and what it first said if it was corrected."""
    versions = history.versions()
    for index, line in enumerate(history.lines):
        sentences = narrate(line, history.states[index], history.states[index + 1])
        yield line, sentences + correction_notes(versions[line.number])


def correction_notes(versions: list[tuple[Entry, Line]]) -> list[Sentence]:
    """A note if the line with these versions was changed or added by a correction."""
    (first_entry, first), (last_entry, _last) = versions[0], versions[-1]
    if len(versions) > 1:
        text = _("(Changed on {time}. First recorded: {line})")
        return [
            Sentence(text.format(time=clock(last_entry), line=translate_line(write(first.command))), "notice")
        ]
    if isinstance(first_entry.body, Corrected) and first.source == "table":
        return [Sentence(_("(Added on {time}.)").format(time=clock(first_entry)), "notice")]
    return []


def struck_lines(history: History) -> list[Line]:
    """The lines that the players entered and a correction removed, as they last stood."""
    current = {line.number for line in history.lines}
    last = (versions[-1][1] for number, versions in history.versions().items() if number not in current)
    return [line for line in last if line.source == "table"]


def struck_text(line: Line) -> str:
    """The line as it was entered, and what any dice in it were for."""
    purposes = map(describe_roll, line.rolled or line.kept)
    return " · ".join([translate_line(write(line.command)), *purposes])


def clock(entry: Entry) -> str:
    """When the entry was made, in local time."""
    return f"{entry.time.astimezone():%Y-%m-%d %H:%M}"


def text_log(history: History) -> str:
    rows = []
    for line, sentences in story(history):
        if isinstance(line.command, c.Initiative) and sentences[-1].tone == "turn":
            rows.append("")
        rows += [
            f"{line.number if not index else '':>4}  {sentence.text}"
            for index, sentence in enumerate(sentences)
        ]
    corrections = [entry for entry in history.not_undone if isinstance(entry.body, Corrected)]
    if corrections:
        rows += ["", _("Corrections")] + [
            f"{entry.number:>4}  {clock(entry)}  {entry.said}" for entry in corrections
        ]
    if struck := struck_lines(history):
        rows += ["", _("Struck or no longer needed")] + [
            f"{line.number:>4}  {write(line.command)}" for line in struck
        ]
    return "\n".join(rows) + "\n"


def campaign_story_parts(campaign: Campaign, progress: Progress | None = None) -> Iterator[str]:
    """Every battle and the orders given between them, a battle or an order at a time."""
    separator = ""
    for text in filter(None, _battles_and_orders(campaign, progress)):
        yield separator + text
        separator = "\n"


def _battles_and_orders(campaign: Campaign, progress: Progress | None) -> Iterator[str]:
    orders = deque(campaign.orders())
    for summary, history in campaign.histories(progress):
        while orders and orders[0].entry < summary.log:
            yield _order_text(orders.popleft())
        yield text_log(history)
    yield from map(_order_text, orders)


def _order_text(order: GivenOrder) -> str:
    return "".join(f"      {row}\n" for row in order_report(order.result))


def json_lines(history: History) -> str:
    """Every entry, superseded or not, as one `LogLine` to a line."""
    current = {id(line) for line in history.lines}
    standing = {entry.id for entry in history.not_undone}
    rows: list[LogLine] = []
    for entry in history.entries:
        body = entry.body
        row = LogLine(
            number=entry.number,
            entry=entry.number,
            time=entry.time.isoformat(),
            actor=entry.actor or None,
            kind="line",
            line=entry.said,
            superseded=False,
            dice=[],
            events=[],
        )
        if isinstance(body, Undone):
            rows.append(row | {"kind": "redo" if body.redo else "undo"})
        elif isinstance(body, Corrected):
            rows.append(row | {"kind": body.action, "superseded": entry.id not in standing})
        for line in lines_of(entry):
            events = [logged_event(event) for event in line.events]
            rows.append(
                row
                | {
                    "number": line.number,
                    "line": write(line.command),
                    "superseded": id(line) not in current,
                    "dice": _dice(line),
                    "events": events,
                }
            )
    return "".join(json.dumps(row, ensure_ascii=False) + "\n" for row in rows)


def _dice(line: Line) -> list[LoggedDie]:
    return [
        {
            "turn": rolled.roll.turn,
            "unit": rolled.roll.unit,
            "kind": rolled.roll.kind,
            "weapon": rolled.roll.weapon or None,
            "cause": rolled.roll.cause,
            "nth": rolled.roll.nth,
            "total": rolled.dice.total,
            "faces": list(rolled.dice.faces),
            "result": rolled.dice.result or None,
            "by": rolled.dice.by,
        }
        for rolled in line.rolled
    ]
