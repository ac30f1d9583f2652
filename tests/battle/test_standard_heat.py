"""The standard rules: heat."""

import pytest

from referee.rules.heat import heat_after
from tests.battle.game import FIRING, MOVING, STRIKING, standard

IDLE = f"{STRIKING}; hold rest"


def ending_on(heat, sets=""):
    """An Enforcer, with its 12 sinks, in a heat phase that ends at this heat."""
    return standard()(sets, f"set enf heat {heat + 12}", IDLE)


def test_worked_example_heat():
    game = standard("mad MAD-3R", "hbk")("set mad heat 9; set mad slot CT 1 hit", MOVING)
    game("move mad run 1; move hbk stand; fire mad hbk range 6 with ppc ppc; hold hbk")
    unit = game.battle.units["mad"]
    assert heat_after(game.battle.rules, unit, game.battle.ground(unit)) == 20
    game("2 2; hold rest")
    assert (game["mad"]["heat"], game.owed) == (20, ["mad shutdown 6", "mad explosion 4"])
    game = standard("grf", "hbk")("set grf heat 20")
    assert (game.mp("grf")[:2], game.need("grf hbk range 7")) == ((1, 2), 4 + 3)


@pytest.mark.parametrize(
    ("heat", "owed"),
    [
        (13, []),
        (14, ["shutdown 4"]),
        (18, ["shutdown 6"]),
        (19, ["shutdown 6", "explosion 4"]),
        (22, ["shutdown 8", "explosion 4"]),
        (23, ["shutdown 8", "explosion 6"]),
        (26, ["shutdown 10", "explosion 6"]),
        (28, ["shutdown 10", "explosion 8"]),
        (30, ["piloting 8", "explosion 8"]),
        (45, ["piloting 8", "explosion 8"]),
    ],
)
def test_the_rolls_of_the_heat_scale(heat, owed):
    game = ending_on(heat)
    assert (game["enf"]["heat"], game.owed) == (heat, [f"enf {roll}" for roll in owed])


@pytest.mark.parametrize(
    ("sets", "heat"),
    [
        ("set enf slot CT 1 hit", 6),
        ("set enf slot CT 1 hit; set enf slot CT 9 hit", 11),
        ("set enf slot CT 1 hit; set enf shutdown on", 1),
        ("set enf slot LT 1 hit", 2),
        ("set enf structure LT 0", 3),
    ],
)
def test_engine_hits_and_lost_sinks(sets, heat):
    assert ending_on(1, sets)["enf"]["heat"] == heat


@pytest.mark.parametrize(
    ("sets", "heat"), [("in water", 6), ("in water; set hbk prone on", 4), ("in deep", 4)]
)
def test_water_cools(sets, heat):
    assert standard()(f"set hbk heat 23; set hbk {sets}", IDLE)["hbk"]["heat"] == heat


def test_shutdown_and_restart():
    game = ending_on(28, "set enf shots ac10 0")("9")
    assert (game["enf"]["shutdown"], game.owed) == (True, ["enf piloting 8"])
    game("8", MOVING)
    assert game.breach("move enf walk 0 turns 1") == "cannot_move"
    assert game("move rest stand; hold rest; hold rest").owed == ["enf shutdown 4"]
    assert not game("4")["enf"]["shutdown"]
    assert game("undo; 3")["enf"]["shutdown"]
    assert not game(IDLE)["enf"]["shutdown"]


def test_a_fall_on_shutting_down_still_gives_the_warrior_a_roll():
    assert ending_on(14)("3 7 1 7").owed == ["enf piloting 8"]


def test_the_bin_with_most_damage_per_shot_then_most_shots_explodes():
    game = standard("tdr", "hbk")("set tdr heat 34; set tdr shots lrm15 9", IDLE, "6 3")
    assert game.story[-1] == "The battle is over: Kurita wins."
    assert any("an explosion of 120" in sentence for sentence in game.story)


@pytest.mark.parametrize(
    ("heat", "dice", "wounds"), [(14, "12", 0), (15, "12", 1), (25, "12 12", 1), (26, "12 12", 2)]
)
def test_life_support(heat, dice, wounds):
    game = ending_on(heat, "set enf slot HD 1 hit")(dice)
    assert (game["enf"]["wounds"], len(game.owed)) == (wounds, wounds)


def test_life_support_under_water():
    game = standard("enf in deep", "hbk")("set enf slot HD 6 hit", IDLE)
    assert game.owed == ["enf consciousness 3"]


def test_without_heat():
    game = standard(first="rule heat off")("set enf heat 20")
    assert (game.notices, game.mp("enf")[0], game.need("enf hbk range 1")) == (["no_effect"], 4, 4)
    assert game(FIRING, "fire enf hbk range 1; hold hbk; 2 2 2; hold rest").phase == "initiative"
    assert not ending_on(14)("3 12; rule heat off")["enf"]["shutdown"]
