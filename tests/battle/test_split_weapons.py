"""A weapon that lies in an arm and a torso follows the arm's rules, but has the torso's arc."""

import pytest

from tests.battle.game import FIRING, custom, standard

SPLIT = {"LA": ["AC/20 x8"], "LT": ["AC/20 x2", "AC/20 Ammo"], "RA": ["Small Laser"]}


@pytest.fixture
def game(tmp_path):
    return standard(custom(tmp_path, **SPLIT), "hbk")(FIRING)


@pytest.mark.parametrize(("slot", "modifier"), [(1, 4), (2, 1), (3, 1), (4, 0)])
def test_hits_on_its_arm_count(game, slot, modifier):
    assert game(f"set own slot LA {slot} hit").needs("own hbk range 1") == [4 + modifier, 4]


def test_a_prone_mech_leans_on_the_arm_with_less_in_it(game):
    assert game("set own prone").needs("own hbk range 1") == [6, "disabled"]
    assert game.needs("own hbk range 1 lean LA") == ["disabled", 6]


def test_a_prone_mech_cannot_fire_both_arms(game):
    assert game("set own prone").breach("fire own hbk range 1 with 1 2") == "impossible"


def test_its_arm_stays_the_firing_one_for_a_second_target(tmp_path):
    game = standard(custom(tmp_path, **SPLIT), "hbk, enf")(FIRING, "set own prone")
    game("fire own hbk range 1 with 1")
    assert game.breach("fire own enf range 1 with 2") == "impossible"


def test_it_keeps_the_arc_of_the_torso(game):
    assert game.needs("own hbk range 1 arc left")[0] == "arc"


def test_one_that_lies_in_a_leg_is_hidden_with_it(tmp_path):
    game = standard(custom(tmp_path, LL=["PPC x2"], LT=["PPC"]) + " in water", "hbk")
    assert game.needs("own hbk range 4") == ["sight"]
