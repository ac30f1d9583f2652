"""Finding a club."""

from referee.views.choices.actions import club_options
from tests.battle.game import FIRING, STRIKING, standard, total


def test_a_tree_costs_a_turn_of_attacks_and_breaks_on_its_first_hit():
    game = total("hbk in light", "enf")(f"{FIRING}; pickup hbk; hold enf")
    assert game.breach("kick hbk enf") == "impossible"
    game(f"hold rest; {STRIKING}; club hbk enf; hold enf; roll 2")
    assert game.notices == [] and game.battle.units["hbk"].marked("club", "tree")
    assert "tree_breaks" in game("undo; roll 12 7").notices
    assert "no_club" in game(f"{STRIKING}; club hbk enf").notices


def test_a_girder_takes_a_roll_and_lasts():
    game = standard("hbk in rubble", "enf")(FIRING)
    offered = [option.code for option in club_options(game.battle, "hbk")]
    assert offered == ["girder medium", "girder heavy", "girder hardened"]
    needs = [
        game(f"pickup hbk girder {building}").owed + game("undo").owed
        for building in ("", "heavy", "hardened")
    ]
    assert needs == [["hbk check 7"], ["hbk check 6"], ["hbk check 5"]]
    assert not game("pickup hbk; roll 6").battle.units["hbk"].marked("club", "girder")
    game(f"undo; roll 7; hold rest; hold rest; {STRIKING}; club hbk enf; hold enf; roll 12 7")
    assert game.battle.units["hbk"].marked("club", "girder")


def test_a_club_needs_two_hands_and_something_to_find():
    game = standard("hbk", "enf in light")(FIRING)
    assert club_options(game.battle, "hbk") == club_options(game.battle, "enf") == ()
    assert game.breach("pickup enf") == "cannot_hold_club"
    assert game.nonsense("pickup hbk") == "name_the_club"
    assert game.breach("pickup hbk limb") == "no_such_club"
    assert "Hunchback: carries a limb." in game("set enf structure LA 0; pickup hbk limb").story
