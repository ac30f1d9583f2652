"""The words that the screens take at the prompt."""

from referee.notation.keywords import KEYWORDS
from referee.notation.verbs import VERBS
from referee.tui.actions import typed
from tests.play import DUEL, played


def test_no_screen_word_takes_a_line_away_from_a_verb():
    battle = played(DUEL).battle
    spellings = [spelling for verb in VERBS for spelling in (verb, *KEYWORDS[verb])]
    assert "récupérer" in spellings  # The French for `salvage` and, by itself, for `recover`.
    assert [word for word in spellings if typed(False, f"{word} hbk", battle)] == []
    assert typed(False, "récupérer", battle)[0].name == "recover"


def test_any_space_sets_a_path_apart_from_its_word():
    action, path = typed(False, "fiches\xa0mon duel.pdf", played(DUEL).battle)
    assert (action.name, path) == ("sheets", "mon duel.pdf")
