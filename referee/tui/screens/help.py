"""The help screens: the topics of `views.help`, and the keys of the terminal."""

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


def help_screen(battle: Battle, at_home: bool) -> ReaderScreen:
    """The help for a battle as it stands or, at home, for a campaign that plays its rules."""
    keys = [(" ".join(filter(None, [a.printed_key, *a.words[:2]])), _(a.label)) for a in ACTIONS]
    topics = [
        *(words.campaign_topics(battle) if at_home else words.topics(battle)),
        words.Topic(_("Keys, and words to type instead"), examples=[*_prompt_keys(), *keys]),
    ]
    return _topics_screen(topics)


def replay_help_screen() -> ReaderScreen:
    """The keys of the replay."""
    keys = [
        ("← →", _("One entry back or forward")),
        ("↑ ↓", _("One phase")),
        (_("PgUp PgDn"), _("One turn; Home and End go to the ends")),
        ("t", _("Go to a turn")),
        (_("Space") + "  + -", _("Play or pause; faster, slower")),
        ("/", _("Search by 'Mech, turn or text")),
        ("d  n", _("The next destruction; the next note")),
        ("Tab  F4", _("The sheet in place of the board; the whole board")),
        ("i j k l  " + _("Shift+arrows"), _("Pan the board up, left, down, right")),
        ("F6", _("Scroll a long entry")),
        ("b", _("Another battle")),
        ("^S", _("Print the sheets as they are at this step")),
    ]
    return _topics_screen([words.Topic(_("Replay"), examples=keys)])


def _prompt_keys() -> list[tuple[str, str]]:
    return [
        (_("Enter"), _("On an empty prompt: choose from a menu")),
        ("Tab  ↑ ↓", _("Complete the word; go through earlier lines")),
        (_("Esc"), _("Clear the prompt, or go back")),
        ("F5 ^O", _("Accept what a message offers")),
        ("^G ^X", _("Allow or decline what a player asks")),
        ("^N ^L  " + _("Shift+↓ Shift+↑"), _("Look at the next 'Mech, or the one before")),
        (_("PgUp PgDn"), _("Scroll the log")),
        ("F6", _("Scroll a long list of weapons")),
    ]


def _topics_screen(topics: list[words.Topic]) -> ReaderScreen:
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
            rows += paragraph(table.note, width) if table.note else []
        rows.append(row())
    return rows
