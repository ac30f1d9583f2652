"""Playing on mapsheets and named terrain."""

import pytest

from referee.views.narration.forecasts import move_forecast
from tests.battle.game import MOVING, quickstart, standard
from tests.play import refused

HILLS = """size 1 4
hex 0101 0 "" ""
hex 0102 1 "woods:1" ""
hex 0103 0 "water:1" ""
hex 0104 0 "road:1" ""
end
"""


def test_play_crosses_to_a_turned_sheet():
    game = quickstart("enf at A1609 SE", "hbk at B1208 NW", first="map blank beside blank turned")
    assert game.odds("enf hbk")["range"] == 5
    game("terrain light B1608", MOVING, "move enf walk steps FF")
    assert (game.place("enf"), game.spent("enf")) == ("B1508 SE", 3)
    assert game.nonsense("set enf at C0101 N") == "no_such_hex"


def test_the_edge_of_the_map():
    game = quickstart("enf at 0817 S", "hbk", first="map blank")(MOVING)
    assert game.breach("move enf walk steps F") == "off_the_map"
    assert game("map blank below blank; move enf walk steps F").place("enf") == "B0801 S"
    assert (game("map blank").notices, game["enf"]["hex"]) == (["off_new_map"], None)


def test_named_woods_give_cost_sight_and_modifier():
    game = quickstart("enf at 0802 S", "hbk at 0808 N")("terrain light 0803 0806; terrain heavy 0804", MOVING)
    assert game.need("enf hbk") == "sight"
    assert game.breach("move enf walk steps FF") == game.breach("move enf walk 2 to 0804 S") == "too_many_mp"
    game("move enf run steps FF; move hbk stand")
    assert (game.spent("enf"), game.needs("hbk enf")[1]) == (5, 4 + 2 + 1 + 2)
    assert game("terrain clear 0804 0806").needs("hbk enf")[1] == 6


def test_typed_counts_beat_the_map():
    game = quickstart("enf at 0802 S", "hbk")("terrain heavy 0803", MOVING)
    assert game("move enf walk steps FF heavy 0").spent("enf") == 2
    assert game("undo; move enf walk steps FF light 2").spent("enf") == 4


def test_the_last_hex_costs_what_the_map_says_even_from_an_unknown_start():
    game = quickstart()("terrain heavy 0803", MOVING)
    assert game.breach("move enf walk 3 to 0803 S") == "too_many_mp"
    assert game("move enf walk 2 to 0803 S").spent("enf") == 4


def test_counts_take_the_cheapest_way_round():
    game = quickstart("cic at 0802 S", "hbk")("terrain heavy 0803 0804 0805", MOVING)
    assert game("move cic walk 5 to 0806 SE").spent("cic") == 5 + 3


def test_terrain_that_the_rules_ignore_is_named_and_kept(tmp_path):
    (tmp_path / "hills.board").write_text(HILLS, encoding="utf-8")
    line = f'map "{(tmp_path / "hills.board").as_posix()}"'
    game = quickstart("enf at 0101 S", "hbk")(line)
    assert game.story[-1].endswith("hills, roads, water.")
    assert game(MOVING, "move enf walk steps FF").spent("enf") == 3
    assert game("terrain rough 0101").notices == ["terrain_ignored"]
    game = standard("cic at 0101 S", "hbk")(line)
    assert game.story[-1].endswith(": roads.")
    assert game(MOVING, "move cic walk steps FF").spent("cic") == (2 + 1) + (2 + 2)


def test_a_tag_and_a_hex_place_a_mech_at_set_up():
    game = quickstart("enf", "hbk, atl AS7-D")("hbk 0713n; enf at 0702 S; atl en 0813 N")
    assert [game.place(tag) for tag in ("hbk", "enf", "atl")] == ["0713 N", "0702 S", "0813 N"]


@pytest.mark.parametrize(
    "terrain, cause",
    [("water", "may not enter the water in 0803."), ("clear level 3", "0803 is more than two levels.")],
)
def test_a_blocked_move_names_the_obstacle(terrain, cause):
    game = standard("enf at 0802 S", "hbk", first=f"terrain {terrain} 0803")(MOVING)
    assert cause in game.why("e r2 0804s")


def test_a_move_with_no_count_is_offered_the_cheapest_and_a_costly_one_is_broken_down():
    game = quickstart("enf at 0806 S", "hbk", first="terrain light 0809")(MOVING)
    assert "Hexes take 2, turning 6 and terrain 0. To back up" in game.why("e w2 0805s")
    offer = refused(game.campaign, "e w 0809s").offer
    assert offer == "move enf walk 3 to 0809 S"
    # Three hexes give +1, and light woods +1.
    assert "is hit at +2 (1 of it for the woods)" in move_forecast(
        game(offer).battle, game.battle.units["enf"]
    )
