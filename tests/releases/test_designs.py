"""A design written for the first release gives the same answers."""

from tests.battle.game import custom, standard


def test_a_name_that_the_first_release_did_not_know_stays_as_it_was_typed(tmp_path):
    game = standard(custom(tmp_path, LT=["C3 Master x5"]), "hbk")
    assert game["own"]["unrefereed"] == ["C3 Master"]
