"""When one of these fails after a change of wording, run scripts/messages.py."""

import gettext
import re
from io import BytesIO
from string import Formatter

import pytest

from referee.i18n.language import ngettext
from referee.i18n.terms import abbreviation
from referee.notation.keywords import keyword
from referee.rules.design import LOCATIONS
from referee.rules.hexes import FACINGS
from scripts import messages


@pytest.fixture(scope="module")
def catalogue():
    return messages.read()


def pairs(catalogue):
    """Each English text with its French."""
    for message in (message for message in catalogue if message.id):
        yield from (
            zip(message.id, message.string, strict=True)
            if message.pluralizable
            else [(message.id, message.string)]
        )


def fields(text):
    return {parts[1:] for parts in Formatter().parse(text) if parts[1] is not None}


def test_the_catalogue_holds_exactly_the_messages_of_the_source(catalogue):
    ours, marked = ({(m.id, m.context) for m in found} for found in (catalogue, messages.updated()))
    assert ours == marked
    assert not catalogue.obsolete


def test_nothing_is_untranslated_or_fuzzy(catalogue):
    assert not catalogue.fuzzy
    assert [message.id for message in messages.untranslated(catalogue)] == []


def test_an_empty_half_translated_or_fuzzy_message_is_noticed():
    catalogue = messages.Catalog("fr")
    catalogue.add("done", "fait")
    catalogue.add("empty", "")
    catalogue.add(("one", "many"), ("un", ""))
    catalogue.add("unsure", "douteux", flags=["fuzzy"])
    assert [m.id for m in messages.untranslated(catalogue)] == ["empty", ("one", "many"), "unsure"]


def test_messages_are_found_inside_f_strings():
    source = """f"{_('a')} {language.ngettext('b', 'c', 2)}"; _(variable); pgettext("where", "d")"""
    found = [(message.id, message.context) for message in messages.marked(source)]
    assert found == [("a", None), (("b", "c"), None), ("d", "where")]


def test_the_compiled_catalogue_has_not_drifted(catalogue):
    committed, fresh = (
        gettext.GNUTranslations(BytesIO(data))._catalog | {"": ""}  # The header names Babel's version.
        for data in (messages.MO.read_bytes(), messages.mo_bytes(catalogue))
    )
    assert committed == fresh


def test_format_fields_agree(catalogue):
    assert [french for english, french in pairs(catalogue) if fields(english) != fields(french)] == []


def test_typography_is_french(catalogue):
    wrong = re.compile(r"[“”\"']|«(?!\xa0)|(?<!\xa0)(»|[;!?](?!r})|(?<!:):(\s|$))")
    assert [french for _english, french in pairs(catalogue) if wrong.search(french)] == []


def test_zero_is_singular():
    assert [ngettext("{count} turn", "{count} turns", n)[-1] for n in range(3)] == ["r", "r", "s"]


def test_the_notation_accepts_the_abbreviations():
    shown = [abbreviation(code) for code in (*LOCATIONS, *FACINGS)]
    assert {"TE", "TC", "TG", "TD", "BG", "BD", "JG", "JD", "SO", "NO"} <= set(shown)
    assert [keyword(word) for word in shown] == [*LOCATIONS, *FACINGS]
