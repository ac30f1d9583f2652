"""The words that a refusal offers."""

from tests.battle.game import MOVING, quickstart, standard


def test_a_wrong_word_lists_only_the_words_of_the_rules_in_force():
    game = quickstart()(MOVING)
    assert game.why("e w3 woods").endswith("Use one of: steps, back, light, heavy, turns, to, in.")
    assert game.why("e w3 in woods").endswith("Use one of: clear, light, heavy.")
    assert game.why("e w3 n") == game.why("e m0 s") == "A facing goes with a hex, as in: 0809n"
    assert "twist" not in game.why("fire enf hbk woods") + game.why("hold enf woods")
    assert "heat" not in game.why("set enf woods") + game.why("rule woods on")
    advanced = standard()(MOVING).why("e w3 woods")
    assert "rubble" in advanced and "masc" not in advanced
