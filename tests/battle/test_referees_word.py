"""What the referee adds by hand: cluster modifiers, credit for damage, and changes with a sign."""

import pytest

from referee.notation.parse import parse
from referee.views.narration.next_action import next_action
from referee.views.tally import scores
from tests.battle.game import FIRING, quickstart, standard


@pytest.mark.parametrize(("modifier", "dice", "missiles"), [(2, 7, 8), (4, 11, 10), (-4, 3, 3)])
def test_a_cluster_modifier_is_added_to_the_dice_and_held_to_the_table(modifier, dice, missiles):
    game = quickstart("grf", "hbk")(FIRING, f"fire grf hbk range 7 with lrm10 cluster {modifier} Artemis")
    game("hold rest; roll 12")
    assert f"{modifier:+} Artemis" in next_action(game.battle)
    game(f"roll {dice}")
    assert game.story == [f"LRM 10 cluster: rolled {dice} {modifier:+} Artemis, so {missiles} of 10 hit."]
    assert sum(roll.points for roll in game.battle.owed) == missiles


def test_odds_give_the_cluster_modifier_only_to_weapons_that_make_that_roll():
    game = standard("grf", "hbk")(FIRING)
    weapons = game.odds("grf hbk range 7 cluster 2 Artemis IV cluster -4 AMS mod 1 dusk")["weapons"]
    assert {weapon["name"]: weapon["cluster"] for weapon in weapons} == {"PPC": 0, "LRM 10": -2}
    assert game("fire grf hbk range 7 with ppc cluster 2 Artemis").notices == ["no_cluster_roll"]


def test_cluster_stays_text_in_the_reason_of_a_mod_and_a_mode_after_a_colon():
    options = parse("fire a b mod 1 smoke cluster 2 bombs").options
    assert (options.mods, options.cluster_mods) == (((1, "smoke cluster 2 bombs"),), ())
    fire = parse("tir a b avec 1:dispersion cluster dispersion -1 vent fort bascule")
    assert (fire.weapons, fire.options.cluster_mods) == (("1:cluster", "cluster"), ((-1, "vent fort"),))
    assert fire.options.flip


def test_damage_credits_an_attacker_with_what_follows_and_with_the_kill():
    game = standard()
    game("damage hbk RL 3 by enf")
    assert game.story[0] == "Enforcer deals 3 damage to Hunchback."
    game("damage hbk HD 10 by enf; roll 12")  # The check blows the head off.
    score = scores(game.campaign.history)["enf"]
    assert (score.dealt, score.kills) == (13, ("hbk",))
    assert game.nonsense("damage enf LA 1 by enf") == "own_target"


def test_credit_can_be_given_afterwards_and_the_dice_stay():
    game = standard()("damage hbk LA 17")
    number = game.campaign.history.lines[-1].number
    game("roll 7", f"amend {number} damage hbk LA 17 by enf")
    assert scores(game.campaign.history)["enf"].dealt == 17
    assert not game.owed


def test_a_sign_makes_a_setting_a_change():
    game = standard()("set hbk heat 2; set hbk heat +3; set hbk armor LT -2")
    assert (game["hbk"]["heat"], game["hbk"]["armor"]["LT"]) == (5, 18)
