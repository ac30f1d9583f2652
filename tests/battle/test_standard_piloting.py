"""The standard rules: piloting rolls and falls."""

import pytest

from referee.rules.editions.standard import STANDARD
from tests.battle.game import FIRING, MOVING, STRIKING, standard


def test_worked_example_stacked_rolls():
    game = standard("grf at 0805 N", "hbk")("set grf armor CT 10; set grf armor LL 10", FIRING)
    game("damage grf CT 11; 8 1 4; damage grf LL 11; 8 3; hold rest")
    assert game.owed == ["grf piloting 10"] * 3
    assert game("9").owed == ["grf fall"]
    game("3 7 3")
    assert (game.place("grf"), game["grf"]["armor"]["RT"], game["grf"]["armor"]["RL"]) == ("0805 SE", 15, 17)
    assert game.owed == ["grf piloting 10"]
    game("10; hold rest", MOVING)
    assert (game["grf"]["wounds"], game.mp("grf")[:2]) == (0, (4, 6))
    assert game("rise grf").owed == ["grf piloting 9"]


def test_twenty_points_call_for_one_roll_and_the_count_starts_again():
    assert standard()(FIRING, "damage enf CT 19; hold rest; damage enf LL 19; hold rest").owed == []
    game = standard()(FIRING, "damage enf CT 20; damage enf LL 20; hold rest")
    assert game.owed == ["enf piloting 6"]
    assert game("6; kick hbk enf; hold enf; 8 1").owed == ["enf piloting 5"]


@pytest.mark.parametrize(("slot", "need"), [(1, 7), (2, 6), (3, 6), (4, 6)])
def test_a_leg_critical(slot, need):
    game = standard()(f"set enf armor LL 0; damage enf LL 1; 8 {slot}")
    assert game.owed == [f"enf piloting {need}"]


def test_a_lost_leg_or_gyro_is_a_certain_fall():
    game = standard()("set enf slot LL 4 hit; set enf armor LL 0; damage enf LL 12")
    assert (game["enf"]["prone"], game.owed) == (True, ["enf fall"])
    assert game("1 7").owed == ["enf piloting 10"]
    game = standard()("set enf slot CT 4 hit; set enf armor CT 0; damage enf CT 1; 8 1 5")
    assert game.owed == ["enf fall"]
    assert game("1 8").owed == ["enf piloting 11"]


def test_a_prone_mech_makes_no_roll():
    assert standard()("set enf prone on; damage enf CT 20").owed == []


def test_a_mech_already_shut_down_falls_and_its_warrior_is_hurt():
    game = standard()("set enf shutdown on; damage enf CT 20; 1 8")
    assert (game["enf"]["prone"], game.owed) == (True, ["enf consciousness 3"])


def test_a_roll_that_cannot_be_made_is_not_asked_for():
    game = standard("enf piloting 12", "hbk")("damage enf CT 20")
    assert game.owed == ["enf fall"]
    assert game("1 8")["enf"]["wounds"] == 1


@pytest.mark.parametrize(
    ("die", "facing", "layer", "location"),
    [
        (1, "N", "armor", "CT"),
        (2, "NE", "armor", "RT"),
        (3, "SE", "armor", "RT"),
        (4, "S", "rear", "CT"),
        (5, "SW", "armor", "LT"),
        (6, "NW", "armor", "LT"),
    ],
)
def test_how_it_lands(die, facing, layer, location):
    game = standard("aws at 0805 N", "hbk")
    before = game["aws"][layer][location]
    game(f"fall aws; {die} 7 7")
    assert (game["aws"]["facing"], game["aws"][layer][location]) == (facing, before - 8)
    assert game("4")["aws"]["wounds"] == 1


@pytest.mark.parametrize(
    ("tons", "levels", "depth", "points"), [(55, 0, 0, 6), (55, 2, 0, 18), (50, 0, 1, 2), (50, 2, 1, 7 + 5)]
)
def test_fall_damage(tons, levels, depth, points):
    assert STANDARD.fall_damage(tons, levels, depth) == points


def test_each_level_beyond_the_first_is_harder_on_the_warrior():
    assert standard()("fall enf levels 3; 1 7 8 6 9").owed == ["enf piloting 7"]


def test_the_water_modifier_serves_only_its_own_roll():
    game = standard()(MOVING, "move enf walk 1 in water; 3")
    assert game.notices == ["fell_on_the_way"]
    assert game("1 7").owed == ["enf piloting 5"]


def test_without_piloting_nobody_falls_and_standing_up_is_free_of_risk():
    game = standard(first="rule piloting off")("set enf armor LL 0; damage enf LL 20; set hbk prone on")
    assert (game["enf"]["prone"], game.owed) == (False, [])
    game(MOVING, "rise hbk; move hbk walk 1 in rubble")
    assert (game["hbk"]["prone"], game.owed) == (False, [])


def test_blows_use_the_state_that_weapon_fire_left():
    game = standard()(FIRING, "damage enf CT 20; hold rest; 2 1 8 12")
    assert game.breach("kick enf hbk") == "impossible"
    assert game("kick hbk enf").owed == ["hbk to_hit 1"]


def test_a_veteran_without_a_gyro_begins_prone():
    game = standard()("set enf slot CT 4 hit; set enf slot CT 5 hit", STRIKING, "end")
    assert game("battle Again rules standard; side Davion; unit enf")["enf"]["prone"]
