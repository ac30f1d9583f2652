"""Help for the phase in hand, with the rule tables."""

from functools import partial

from referee.battle.state import Battle
from referee.i18n.language import _
from referee.reports.columns import columns
from referee.tui.actions import ACTIONS
from referee.tui.panes.pane import heading
from referee.tui.screens.reader import ReaderScreen
from referee.tui.styles import Row, fit, paragraph, row, styled, wrap
from referee.views import help as words

_EXAMPLE_WIDTH = 34


def help_screen(battle: Battle | None) -> ReaderScreen:
    """The help for a battle as it stands or, with None, for the campaign."""
    keys = [(" ".join(filter(None, [a.printed_key, *a.words[:2]])), _(a.label)) for a in ACTIONS]
    topics = [
        *words.topics(battle),
        words.Topic(_("Keys, and words to type instead"), examples=[*words.prompt_keys(), *keys]),
    ]
    return topics_screen(topics)


def topics_screen(topics: list[words.Topic]) -> ReaderScreen:
    return ReaderScreen(_("Help"), partial(_rows, topics))


def _rows(topics: list[words.Topic], width: int) -> list[Row]:
    rows: list[Row] = []
    for topic in topics:
        rows += [heading(topic.title, width), *(paragraph(topic.text, width) if topic.text else [])]
        for example, meaning in topic.examples:
            if len(example) >= _EXAMPLE_WIDTH:
                rows.append(row(" ", styled(example, "key")))
                example = ""
            for index, line in enumerate(wrap(meaning, width - _EXAMPLE_WIDTH - 1)):
                rows.append(row(" ", styled(fit("" if index else example, _EXAMPLE_WIDTH), "key"), line))
        for table in topic.tables:
            head, *body = columns([table.head, *table.rows])
            rows += [row(), row(" ", styled(head, "bold")), *(row(" ", line) for line in body)]
        rows.append(row())
    return rows
