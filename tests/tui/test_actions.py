"""The words that the screens take at the prompt."""

from referee.campaign import places
from referee.i18n.language import set_language
from referee.notation.keywords import KEYWORDS
from referee.notation.verbs import VERBS
from referee.tui.actions import typed
from tests.play import DUEL, played
from tests.tui.screen import opened


def test_no_screen_word_takes_a_line_away_from_a_verb():
    battle = played(DUEL).battle
    spellings = [spelling for verb in VERBS for spelling in (verb, *KEYWORDS[verb])]
    assert "récupérer" in spellings  # The French for `salvage` and, by itself, for `recover`.
    assert [word for word in spellings if typed(False, f"{word} hbk", battle)] == []
    assert typed(False, "récupérer", battle)[0].name == "recover"


def test_any_space_sets_a_path_apart_from_its_word():
    action, path = typed(False, "fiches\xa0mon duel.pdf", played(DUEL).battle)
    assert (action.name, path) == ("sheets", "mon duel.pdf")


async def test_a_screen_word_takes_a_path_or_a_language(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    set_language("fr")
    async with opened(DUEL) as referee:
        assert "tapez : langue fr" in referee.flowing
        await referee.enter("langue fr")
        assert places.saved_language() == "fr"
        await referee.burst(*"rapport mon duel", "enter", "enter")
        assert (tmp_path / "mon duel.html").exists()
