"""The sentence above the prompt, and its examples."""

import re

from referee.views.narration.next_action import next_action
from referee.views.narration.result_text import results_hint
from tests.battle.game import FIRING, MOVING, quickstart, standard


def test_the_example_move_is_legal_and_the_fire_hint_leaves_woods_to_the_map():
    game = standard("hbk at 0807 S", "enf at 0812 N", first="terrain clear level 3 0808")(MOVING)
    game(re.findall("“(.*?)”", next_action(game.battle))[1])
    assert game["hbk"]["hexes_moved"] == 1
    assert "l1" not in next_action(game("move rest stand").battle)


def test_the_hint_is_for_a_mech_on_paper_first():
    battle = quickstart("enf, cic", "hbk")(MOVING).battle
    assert "“c s”" in next_action(battle, has_phone=lambda unit: unit.tag == "enf")


def test_each_of_several_location_rolls_says_which_it_is():
    game = standard("com", "hbk")(FIRING, "fire com hbk range 3 with srm4; hold hbk; roll hit x4 7")
    assert next_action(game.battle).endswith("(2 of 4).")


def test_slots_and_standing_up_are_in_plain_words():
    game = standard()(
        FIRING, "fire enf hbk range 3 with ac10; hold hbk; roll 9 2 x1"
    )  # Engine, gyro, one heat sink.
    assert "slot 1 to 11" in results_hint(game.battle, game.battle.first_roll)
    game = standard()("set hbk armor LL 0", FIRING, "fire enf hbk range 3 with sl; hold hbk")
    assert "Struck: upper leg" in " ".join(game("roll hit LL x1 upper_leg").story)
    assert next_action(standard()("set enf prone", MOVING, "enf up").battle).endswith("5 or more stands up.")
