"""The standard rules: the turn, and movement."""

import pytest

from referee.rules.initiative import activations
from referee.rules.ruleset import STANDARD
from tests.battle.game import FIRING, MOVING, standard


@pytest.mark.parametrize(("loser", "winner", "order"), [(3, 8, "LWWLWWWLWWW"), (4, 5, "LWLWLWLWW")])
def test_worked_example_activation(loser, winner, order):
    assert "".join(activations(STANDARD, {"L": loser, "W": winner})) == order


def test_uneven_sides_in_movement_and_declarations():
    game = standard("enf, cic, her, com", "hbk, lct")(MOVING)
    for line in ("move {} stand", "hold {}"):
        for tag in ("enf", "cic", "hbk", "her", "com", "lct"):
            assert game.show["next"] == game[tag]["side"]
            assert game(line.format(tag)).notices == []


def test_an_immobile_mech_still_counts():
    game = standard("enf, cic", "hbk, lct")("set lct unconscious on", MOVING)
    assert game("move enf stand; move hbk stand; move cic stand").phase == "movement"
    assert game("move lct stand; hold enf").show["next"] == "Kurita"


def test_a_phase_in_which_nobody_can_act_passes():
    assert standard("enf at 0802 S", "hbk at 0804 N")(FIRING, "hold rest").phase == "initiative"
    assert standard("enf at 0802 S", "hbk at 0803 N")(FIRING, "hold rest").phase == "physical"
    assert standard()(FIRING, "hold rest").phase == "physical"
    assert standard()("set enf shutdown on; set hbk shutdown on", MOVING).phase == "initiative"


def test_dying_in_the_same_turn_is_a_draw():
    game = standard()("set enf heat 40; set hbk armor HD 1", FIRING)
    game("fire enf hbk range 1 with ll; hold hbk; 12 12")
    assert (game["hbk"]["status"], game.phase) == ("destroyed", "heat")
    game("12 2")  # It stays up as it shuts down, and its ammunition explodes.
    assert (game.phase, game.show["ending"]) == ("over", "draw")


def test_a_draw_when_nobody_can_move_or_do_harm():
    game = standard()
    for tag in ("enf", "hbk"):
        game(*(f"set {tag} slot {slot} hit" for slot in ("HD 2", "HD 5", "CT 4", "CT 5")))
    assert game(FIRING, "hold rest; hold rest").show["ending"] == "draw"


@pytest.mark.parametrize(
    ("words", "heat"), [("stand", 0), ("walk 1", 1), ("run 1", 2), ("jump 1", 3), ("jump 5", 5)]
)
def test_movement_heat_and_modifier(words, heat):
    game = standard("grf", "hbk")("set grf heat 12", MOVING, f"move grf {words}; move hbk stand")
    assert game.needs("grf hbk range 6")[1] == 4 + 1 + min(heat, 3)
    assert game("hold rest; hold rest")["grf"]["heat"] == heat


@pytest.mark.parametrize(
    ("ground", "mp", "owed"),
    [
        ("rough", 2, []),
        ("heavy", 3, []),
        ("rubble", 2, ["cic piloting 5"]),
        ("water", 3, ["cic piloting 4"]),
        ("deep", 6, ["cic piloting 5"]),
        ("level 2", 3, []),
        ("light level -1", 3, []),
    ],
)
def test_terrain_costs_the_same_by_map_and_by_count(ground, mp, owed):
    mapped = standard("cic at 0802 S", "hbk")(f"terrain {ground} 0803", MOVING, "move cic walk steps F")
    words = ground.replace("level", "levels").replace("-", "")
    words = words if words.startswith("levels") else f"in {words}"
    counted = standard("cic", "hbk")(MOVING, f"move cic walk 1 {words}")
    assert (mapped.spent("cic"), mapped.owed) == (counted.spent("cic"), counted.owed) == (mp, owed)


def test_a_move_wholly_in_water_ends_there():
    game = standard("cic", "hbk")(MOVING, "move cic walk 2 water 2")
    assert (game.spent("cic"), game["cic"]["terrain"], game.owed) == (5, "water", ["cic piloting 4"] * 2)


def test_forbidden_ground():
    game = standard("cic at 0802 S", "hbk")("terrain level 3 0803; terrain level 1 0801", MOVING)
    assert game.breach("move cic walk steps F") == "too_steep"
    assert game.breach("move cic walk steps B") == "backward_climb"
    assert game.breach("move cic walk 1 levels 3") == "too_many_levels"
    assert game.breach("move cic walk 1 back in water") == "too_many_levels"
    assert game.breach("move cic run 2 water 1") == "run_in_water"


def test_the_minimum_move_is_a_run():
    game = standard("urb", "hbk")("set urb heat 5", MOVING)
    assert game.breach("move urb walk 1 in heavy") == "minimum_move"
    assert game.breach("move urb run 1 turns 1 in heavy") == "too_many_mp"
    assert game("move urb run 1 in water").owed == ["urb piloting 4"]
    assert game("undo; set urb heat 10").breach("move urb run 1") == "cannot_move"


def test_jumping():
    game = standard("grf at 0802 S", "hbk at 0803 N")("terrain heavy 0804; terrain water 0806", MOVING)
    assert game.breach("move grf jump 6") == "too_many_mp"
    assert game.breach("move grf jump 1 to 0803 N") == "hex_taken"
    assert game.breach("move grf jump 2 to 0805 N") == "too_far"
    assert game.breach("move grf jump 2 prone") == "prone_after_jump"
    assert game.breach("move hbk jump 1") == "cannot_jump"
    assert game.nonsense("move grf jump steps FF") == "jump_steps"
    game("move grf jump 4 to 0806 NW")
    assert (game.place("grf"), game.spent("grf"), game.owed) == ("0806 NW", 4, ["grf piloting 4"])
    game("undo; move grf jump 5 to 0805 N")
    assert (game.notices, game["grf"]["hexes_moved"]) == (["jump_shorter"], 5)


def test_a_jump_clears_as_many_levels_as_its_mp():
    game = standard("grf at 0802 S", "hbk")("terrain level 6 0803", MOVING)
    assert game.breach("move grf jump 2 to 0804 S") == "too_high"
    assert game("terrain level 5 0803; move grf jump 2 to 0804 S").place("grf") == "0804 S"


def test_jump_jets_in_water():
    game = standard("enf in water, grf in water", "jen in deep")
    assert [game.mp(tag)[2] for tag in ("enf", "grf", "jen")] == [0, 5, 0]


def test_dropping_prone():
    game = standard()(MOVING, "move enf walk 3 prone")
    assert (game["enf"]["prone"], game.spent("enf"), game.owed) == (True, 4, [])
    game("move hbk stand; hold rest; hold rest", MOVING)
    assert game.breach("move enf walk 1") == "is_prone"
    assert game.breach("move enf jump 1") == "cannot_jump"
    assert game("move enf walk 0 turns 2")["enf"]["prone"]


def test_it_drops_prone_only_after_the_rolls_on_its_way():
    game = standard()(MOVING, "move enf walk 1 in rubble prone")
    assert (game["enf"]["prone"], game.owed) == (False, ["enf piloting 5"])
    assert game("5")["enf"]["prone"]


def test_standing_up():
    game = standard("grf at 0802 S", "hbk")("set grf prone on", MOVING)
    assert game.nonsense("rise hbk") == "not_prone"
    assert game("rise grf run").owed == ["grf piloting 5"]
    assert game.nonsense("move grf run 1") == "rolls_first"
    game("4 1")
    assert game.nonsense("rise grf") == "rolls_first"
    game("7 7 5; rise grf NE; 5")
    assert (game["grf"]["prone"], game.place("grf"), game["grf"]["armor"]["CT"]) == (False, "0802 NE", 14)
    assert game.breach("move grf walk 1") == "mode_chosen"
    assert game.breach("move grf run 5") == "too_many_mp"
    game("move grf run 4; move hbk stand; set grf heat 12; hold rest; hold rest")
    assert game["grf"]["heat"] == 2 + 2


def test_with_one_mp_there_is_one_try_and_it_is_a_run():
    game = standard()("set enf prone on; set enf heat 15", MOVING, "rise enf; 12")
    assert (game["enf"]["prone"], game["enf"]["moved"], game.show["next"]) == (False, "run", "Kurita")


def test_standing_up_as_a_run_with_a_damaged_hip_takes_one_more_roll():
    game = standard("grf", "hbk")("set grf prone on; set grf slot LL 1 hit", MOVING)
    assert game("rise grf run; 7; move grf stand").owed == ["grf piloting 7"]
    assert game("undo; undo; undo; set grf heat 10; rise grf; 7").owed == ["grf piloting 7"]


def test_a_fall_on_the_way_stops_the_move_there_and_it_may_go_on():
    game = standard("cic at 0802 S", "hbk")("terrain rubble 0804", MOVING, "move cic walk steps FFFF")
    game("4 1 7 12")
    assert (game.place("cic"), game["cic"]["prone"], game.spent("cic")) == ("0804 S", True, 3)
    game("rise cic; 12; move cic walk steps FFF")
    assert (game.place("cic"), game.spent("cic"), game["cic"]["hexes_moved"]) == ("0807 S", 8, 5)


def test_a_fall_after_a_jump_ends_the_move():
    game = standard("grf", "hbk")(MOVING, "move grf jump 1 in water; 3 1 7 12")
    assert (game["grf"]["armor"]["CT"], game.breach("rise grf")) == (20 - 3, "already_moved")


@pytest.mark.parametrize(
    ("sets", "mp"),
    [
        (["slot LL 4 hit"], (4, 6, 5)),
        (["slot LL 2 hit", "slot RL 3 hit"], (3, 5, 5)),
        (["slot LL 1 hit"], (3, 5, 5)),
        (["slot LL 1 hit", "slot RL 4 hit", "heat 5"], (1, 2, 5)),
        (["slot LL 1 hit", "slot RL 1 hit"], (0, 0, 5)),
        (["slot LL 4 hit", "structure LL 0"], (1, 1, 5)),
        (["slot RL 4 hit", "structure LL 0"], (0, 0, 5)),
        (["structure LL 0", "structure RL 0", "prone on"], (0, 0, 0)),
        (["slot LT 1 hit"], (5, 8, 4)),
        (["structure LT 0"], (5, 8, 3)),
        (["heat 25"], (0, 0, 5)),
        (["slot CT 4 hit", "slot CT 5 hit", "prone on"], (1, 1, 0)),
    ],
)
def test_mp_after_damage_and_heat(sets, mp):
    assert standard("grf", "hbk")(*(f"set grf {words}" for words in sets)).mp("grf") == mp


def test_a_hip_hit_cancels_that_legs_hits_of_earlier_turns():
    game = standard("grf", "hbk")("set grf slot LL 4 hit", MOVING, "set grf slot LL 1 hit")
    assert game.mp("grf")[0] == 3
    assert game("set grf slot LL 3 hit").mp("grf")[0] == 2


def test_on_one_leg():
    game = standard("grf", "hbk")("set grf structure LL 0", MOVING)
    assert game.breach("move grf run 0 turns 1") == "cannot_run"
    assert game("move grf jump 2").owed == ["grf piloting 10"]
    game("undo; set grf prone on; rise grf")
    assert (game.owed, game["grf"]["moved"]) == (["grf piloting 10"], "run")
    game("undo; set grf structure LA 0; set grf structure RA 0")
    assert game.breach("rise grf") == "cannot_rise"


def test_without_a_gyro_it_only_turns_one_hexside():
    game = standard()("set enf slot CT 4 hit; set enf slot CT 5 hit; set enf prone on", MOVING)
    assert game.breach("rise enf") == "cannot_rise"
    assert game.breach("move enf run 0 turns 2") == "too_many_mp"
    game("move enf walk 0 turns 1")


@pytest.mark.parametrize(
    ("slot", "run", "jump"), [("CT 4", 8, 8), ("LL 1", 7, 7), ("LL 2", None, 6), ("LL 4", None, 6)]
)
def test_running_or_jumping_while_damaged(slot, run, jump):
    game = standard("grf", "hbk")(f"set grf slot {slot} hit", MOVING)
    for mode, need in (("walk", None), ("run", run), ("jump", jump)):
        assert game(f"move grf {mode} 2").owed == ([f"grf piloting {need}"] if need else [])
        game("undo")


@pytest.mark.parametrize(
    ("counts", "order"), [((4, 4, 1), "ABCABABAB"), ((1, 4, 2), "ABCBCBB"), ((5, 3, 2), "ABCAABCABA")]
)
def test_more_than_two_sides_take_a_rounds_moves_in_turn(counts, order):
    assert "".join(activations(STANDARD, dict(zip("ABC", counts, strict=True)))) == order


@pytest.mark.parametrize("landing", ["3 in rubble", "to 0502 N"])
def test_a_jump_into_rubble_owes_a_piloting_roll(landing):
    game = standard("grf at 0505 N", "hbk", first="terrain rubble 0502")(MOVING, f"move grf jump {landing}")
    assert game.owed == ["grf piloting 5"]
    assert game("4")["grf"]["prone"]


def test_a_jump_over_rubble_owes_none():
    game = standard("grf at 0505 N", "hbk", first="terrain rubble 0504")(MOVING, "move grf jump to 0502 N")
    assert game.owed == []
