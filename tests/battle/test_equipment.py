"""Later equipment under the standard rules."""

import pytest

from tests.battle.game import FIRING, STRIKING, custom, standard


@pytest.fixture
def armed(tmp_path):
    return lambda figures="", **slots: standard(custom(tmp_path, figures, **slots), "aws")


def volley(game, words, dice):
    """Play a turn, and give the heat of its fire if that is 3 or more: it begins on 7, with 10 sinks."""
    game("set own heat 7", FIRING, f"fire own aws {words}; hold aws", dice, "hold rest")
    return game["own"]["heat"] + 3


def test_double_heat_sinks(armed):
    game = armed("heat_sinks = 11\ndouble_sinks = true", LT=["Double Heat Sink x3"])
    assert game("set own heat 23", STRIKING, "hold rest")["own"]["heat"] == 1
    game("set own heat 23; set own slot LT 1 hit; set own slot LT 2 hit", STRIKING, "hold rest")
    assert game["own"]["heat"] == 3
    assert game("set own heat 27; set own in deep", STRIKING, "hold rest")["own"]["heat"] == 1


def test_engines_that_reach_into_the_side_torsos(armed):
    assert armed(LT=["Engine x3"], RT=["Engine x3"])("damage own LT 22")["own"]["status"] == "destroyed"
    game = armed(LT=["Engine x2"], RT=["Engine x2"])("damage own LT 22; 12; set own heat 3")
    assert game(STRIKING, "hold rest")["own"]["heat"] == 3


@pytest.mark.parametrize(
    ("weapon", "needs"),
    [
        ("ER PPC x3", {1: 4, 14: 6, 23: 8, 24: "range"}),
        ("Clan ER Large Laser", {8: 4, 25: 8}),
        ("Medium Pulse Laser", {2: 2, 4: 4, 6: 6, 7: "range"}),
    ],
)
def test_er_and_pulse_weapons(armed, weapon, needs):
    game = armed(RT=[weapon])
    assert {hexes: game.need(f"own aws range {hexes}") for hexes in needs} == needs


def test_a_gauss_rifle_explodes_once_and_its_ammunition_never(armed):
    game = armed(RT=["Gauss Rifle x7", "Gauss Rifle Ammo"])
    assert game("set own heat 29", STRIKING, "hold rest").owed == ["own shutdown 6"]
    game("12; damage own RT 11; 8 4 2")
    assert (game.weapons("own", "shots"), game["own"]["wounds"]) == ([0], 0)
    game("damage own RT 1; 10 1 1; 2")
    assert (game["own"]["structure"]["CT"], game["own"]["wounds"]) == (16 - 10, 2)
    assert game.owed == ["own consciousness 3", "own consciousness 5"]


def test_an_ultra_autocannon_fires_twice_and_may_jam(armed):
    game = armed(RT=["Ultra AC/10 x7", "Ultra AC/10 Ammo"])
    assert volley(game, "range 5 with uac10:double", "8 8 7 8; 12") == 2 * 4
    assert (game["aws"]["armor"]["CT"], game["aws"]["armor"]["LT"]) == (20, 14)
    assert game.weapons("own", "shots") == [8]


@pytest.mark.parametrize(("mode", "usable"), [("", True), (":double", False)])
def test_a_natural_two_jams_only_double_fire(armed, mode, usable):
    game = armed(RT=["Ultra AC/5 x5", "Ultra AC/5 Ammo"])
    volley(game, f"range 5 with uac5{mode}", "2")
    assert game.weapons("own", "usable") == [usable]


def test_double_fire_takes_two_shots(armed):
    game = armed(RT=["Ultra AC/5 x5", "Ultra AC/5 Ammo"])("set own shots uac5 1")
    assert (game.need("own aws range 5 with uac5:double"), game.need("own aws range 5")) == ("ammo", 4)


def test_an_lbx_fires_slugs_or_pellets_by_the_bin(armed):
    game = armed(RT=["LB 10-X AC x6", "LB 10-X AC Ammo", "LB 10-X Cluster Ammo"])
    assert (game.need("own aws range 5"), game.need("own aws range 5 with 1:cluster")) == (4, 3)
    volley(game, "range 5 with 1:cluster", "3 4 7 7 7 8")
    assert (game["aws"]["armor"]["CT"], game["aws"]["armor"]["LT"]) == (27, 23)
    assert game.battle.units["own"].mech.shots == (10, 9)
    assert game("set own shots 1 0").need("own aws range 5") == 3


def test_a_streak_spends_nothing_on_a_miss_and_all_its_missiles_hit(armed):
    game = armed(RT=["Streak SRM 6 x2", "Streak SRM 6 Ammo"])
    volley(game, "range 3", "3")
    assert (game["own"]["heat"], game.weapons("own", "shots")) == (0, [15])
    assert volley(game, "range 3", "4 7 7 7 7 7 7") == 4
    assert (game["aws"]["armor"]["CT"], game.weapons("own", "shots")) == (18, [14])
