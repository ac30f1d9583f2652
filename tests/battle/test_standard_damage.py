"""The standard rules: damage, critical hits and the warrior."""

import pytest

from tests.battle.game import FIRING, MOVING, custom, standard


def opened(location, tag="enf"):
    """A 'Mech that owes a critical check for one point of structure there."""
    return standard(tag, "hbk")(f"set {tag} armor {location} 0; damage {tag} {location} 1")


def parts(game, tag="enf"):
    return [hit["part"] for hit in game[tag]["criticals"]]


def test_worked_example_transfer():
    game = standard("hbk", "as7 AS7-D")("set hbk armor LA 6", FIRING, "hold hbk")
    game("fire as7 hbk range 3 side rear with ac20; 8 10")
    hbk = game["hbk"]
    assert (hbk["structure"]["LA"], hbk["rear"]["LT"], hbk["structure"]["LT"]) == (0, 0, 10)
    assert (hbk["armor"]["LT"], game.owed) == (20, ["as7 critical"])
    assert game("7").owed == ["hbk piloting 6"]


@pytest.mark.parametrize("case", [False, True])
def test_worked_example_explosion(tmp_path, case):
    own = custom(tmp_path, LT=["AC/5 Ammo", "AC/5 x4"] + ["CASE"] * case)
    game = standard(own, "hbk")("set own shots ac5 4; damage own LT 13; 8 1 1")
    structure = game["own"]["structure"]
    assert (structure["LT"], structure["LA"], structure["CT"]) == (0, 0, 16 if case else 5)
    assert game["own"]["armor"]["CT"] == 20
    if not case:
        assert game.owed == ["own critical"]
        game("7")
    assert game.owed == ["own consciousness 3", "own consciousness 5"]


def test_a_side_torso_takes_its_arm_whose_ammunition_does_not_explode():
    game = standard("tdr", "hbk")("damage tdr LT 39")
    tdr = game["tdr"]
    assert (tdr["structure"]["LA"], tdr["structure"]["LL"], tdr["armor"]["CT"]) == (0, 15, 30)
    assert (game.owed, tdr["wounds"]) == (["tdr piloting 6"], 0)


@pytest.mark.parametrize(("roll", "slots"), [(7, 0), (8, 1), (9, 1), (10, 2), (11, 2), (12, 3)])
def test_the_critical_check(roll, slots):
    assert opened("CT")(str(roll)).owed == ["enf slot"] * slots


def test_a_twelve_blows_off_a_limb_or_the_head():
    game = opened("LA", "tdr")("12")
    assert (game["tdr"]["structure"]["LA"], game["tdr"]["armor"]["LT"], game.owed) == (0, 24, [])
    assert opened("HD")("12")["enf"]["status"] == "destroyed"


def test_a_two_adds_a_check_to_that_for_structure():
    game = standard()("set hbk armor CT 1", FIRING, "fire enf hbk range 1 with sl; hold hbk; 8 2")
    assert game.owed == ["enf critical"] * 2


def test_an_empty_or_struck_slot_is_rolled_again_but_not_a_broken_item():
    game = opened("RA")("10")
    assert game.nonsense("7") == game.nonsense("1+2") == "bad_dice"
    assert parts(game("4 6")) == []
    assert parts(game("1 4")) == ["weapon"]
    assert game("3 4").owed == ["enf slot"]
    assert (parts(game("6 1")), game.owed) == (["weapon", "weapon"], [])
    assert game.weapons("enf", "usable") == [False, True, True]


def test_criticals_move_inward_only_from_a_location_empty_as_the_phase_began():
    game = standard("rfl", "hbk")("set rfl armor LT 0; damage rfl LT 1; 10; 1 1")
    assert (parts(game, "rfl"), game.owed) == (["weapon"], [])
    assert parts(game("damage rfl LT 1; 8; 1 1"), "rfl") == ["weapon", "engine"]


def test_criticals_moving_inward_pass_over_a_lost_torso():
    game = standard("grf", "hbk")("set grf structure RT 0; set grf armor RL 0")
    game(*(f"set grf slot RL {slot} hit" for slot in range(1, 5)), "damage grf RL 1; 8; 1 1")
    assert game["grf"]["criticals"][-1] == {"location": "CT", "slot": 1, "part": "engine"}


def test_a_location_destroyed_outright_is_checked_only_for_explosives():
    game = standard(first="rule piloting off")("damage enf LT 29")
    assert game.owed == []
    assert game("set enf shots ac10 1; damage enf RT 30").owed == ["enf critical"]
    assert game["enf"]["armor"]["CT"] == 23  # The transfer waits for the check.
    game("8 1 3; 2")
    assert (game["enf"]["armor"]["CT"], game["enf"]["structure"]["CT"]) == (22, 6)


def test_an_empty_bin_does_not_explode():
    game = opened("RT")("set enf shots ac10 0; 8 1 3")
    assert (parts(game), game["enf"]["wounds"], game.owed) == (["ammo"], 0, [])


def test_missiles_explode_by_the_full_salvo():
    game = standard("jen", "hbk")("set jen shots srm4 1; set jen armor RT 0; damage jen RT 1; 8 1 3")
    assert (game["jen"]["structure"]["RT"], game["jen"]["structure"]["CT"]) == (0, 10)


def test_what_destroys_a_mech():
    assert opened("HD")("8 3")["enf"]["status"] == "destroyed"
    assert opened("CT")("10 1 1 1 2")["enf"]["status"] == "active"
    assert opened("CT")("12 1 1 1 2 1 3")["enf"]["status"] == "destroyed"
    assert standard()("set enf wounds 5; damage enf HD 1")["enf"]["status"] == "destroyed"
    assert standard()("set enf structure LL 0; set enf structure RL 0")["enf"]["status"] == "active"


@pytest.mark.parametrize(("wounds", "need"), [(1, 3), (2, 5), (3, 7), (4, 10), (5, 11)])
def test_a_head_hit_wounds_even_on_armor(wounds, need):
    game = standard()(f"set enf wounds {wounds - 1}; damage enf HD 1")
    assert (game["enf"]["wounds"], game.owed) == (wounds, [f"enf consciousness {need}"])
    assert game(str(need))["enf"]["conscious"]
    assert not game(f"undo; {need - 1}")["enf"]["conscious"]


def test_an_unconscious_warrior_wakes_from_the_next_turn_on():
    game = standard()(MOVING, "damage enf HD 1; damage enf HD 1; 2")
    assert (game["enf"]["prone"], game.owed) == (False, [])
    assert game.breach("move enf walk 1") == "cannot_move"
    assert game("move rest stand; hold hbk; hold enf; hold rest").phase == "initiative"
    assert game(FIRING, "hold rest; hold rest").owed == ["enf consciousness 5"]
    assert game("5")["enf"]["conscious"]


def test_an_unconscious_warrior_fails_every_roll():
    game = standard()("set enf unconscious on; damage enf CT 20")
    assert game.owed == ["enf fall"]
    assert (game("1 8")["enf"]["wounds"], game.owed) == (1, [])
    assert game("set enf heat 26", FIRING, "hold rest; hold rest")["enf"]["shutdown"]


def test_consciousness_comes_before_piloting_at_the_end_of_the_phase():
    game = standard()(FIRING, "hold enf; fire hbk enf range 1 with sl ac20; 8 8 12")
    assert game.owed == ["hbk location"]
    assert game("7").owed == ["enf consciousness 3"]
    assert game("3").owed == ["enf piloting 6"]


def test_without_criticals_or_wounds():
    assert standard(first="rule criticals off")("damage enf LA 15").owed == []
    game = standard(first="rule wounds off")("damage enf HD 1; fall enf; 1 7")
    assert (game["enf"]["wounds"], game.owed) == (0, [])
