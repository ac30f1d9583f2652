"""The quick-start rules, in their order, with each house rule."""

import pytest

from tests.battle.game import FIRING, MOVING, quickstart

FACING = ("enf at 0802 S", "hbk at 0805 N")


def test_the_loser_of_the_initiative_moves_first():
    assert quickstart()("initiative 8 5").show["next"] == "Kurita"
    assert quickstart()("initiative 2+3 4+4").show["next"] == "Davion"


def test_tied_sides_roll_again_among_themselves():
    game = quickstart("enf", "hbk", "cic")("initiative 7 9 7")
    assert (game.phase, game.show["turn"]) == ("initiative", 0)
    assert game.nonsense("initiative 12 2 5") == "initiative_count"
    game("initiative 4 4; initiative 12 2")
    assert game.battle.order == ("Liao", "Davion", "Kurita")


def test_a_side_with_nobody_left_need_not_roll():
    for dice in ("9 5", "9 9 5"):
        game = quickstart("enf", "hbk", "cic")(f"withdraw hbk; initiative {dice}")
        assert game.battle.order == ("Liao", "Davion")


def test_sides_alternate_and_the_larger_carries_on():
    game = quickstart("enf, cic, her, com", "hbk, lct")(MOVING)
    for tag in ("enf", "hbk", "cic", "lct", "her", "com"):
        assert game.show["next"] == game[tag]["side"]
        assert game(f"move {tag} stand").notices == []
    assert game.phase == "declaration"


def test_out_of_turn_is_only_a_notice():
    game = quickstart()(MOVING, "move hbk walk 2")
    assert (game.notices, game.show["next"]) == (["out_of_turn"], "Davion")


@pytest.mark.parametrize(
    ("words", "mp"),
    [
        ("walk 4", 4),
        ("walk 3 light 1", 4),
        ("walk 2 heavy 1", 4),
        ("run 2 turns 1 heavy 1 light 1", 6),
        ("walk 0 turns 3", 3),
        ("walk 2 in heavy", 4),
        ("walk 2 heavy 1 in heavy", 4),
        ("run 2 light 1 in heavy", 5),
        ("run steps FFRFL light 1", 6),
    ],
)
def test_movement_costs(words, mp):
    assert quickstart()(MOVING, f"move enf {words}").spent("enf") == mp


def test_walking_and_running_limits():
    game = quickstart("grf", "hbk")(MOVING)
    assert game.mp("grf") == (5, 8, 0)
    for words in ("walk 6", "run 9", "walk 4 light 1 turns 1", "run 7 in heavy"):
        assert game.breach(f"move grf {words}") == "too_many_mp"
    assert game.breach("move grf stand turns 1") == "standing_still"
    assert game.breach("move grf jump 3") == "no_jumping"
    assert game.nonsense("move grf walk 1 light 1 heavy 1") == "more_terrain_than_hexes"


def test_stacking():
    game = quickstart("enf at 0802 S, cic at 0803 S", "hbk at 0805 N")(MOVING)
    assert game.breach("move enf walk steps F") == "hex_taken"
    assert game.breach("move enf walk steps FFFF") == "enemy_hex"
    assert game.breach("move enf walk 3 to 0805 S") == "enemy_hex"
    assert game.breach("move enf walk 4 to 0806 S") == "no_way"
    assert game("move enf walk steps FF").place("enf") == "0804 S"


def test_a_wreck_blocks_no_hex():
    game = quickstart("enf at 0802 S", "hbk at 0803 N, cic")("damage hbk HD 9", MOVING)
    assert game("move enf walk steps F").place("enf") == "0803 S"


def test_only_a_walk_goes_backward_and_only_its_last_stretch_counts():
    game = quickstart("cic at 0808 N", "hbk")(MOVING)
    assert game.breach("move cic run steps B") == game.breach("move cic run 2 back") == "run_backward"
    game("move cic walk steps FFFBBLB")
    assert (game["cic"]["hexes_moved"], game.place("cic")) == (3, "0908 NW")


@pytest.mark.parametrize(
    ("own", "theirs", "words", "need"),
    [
        ("stand", "stand", "range 5", 4),
        ("stand", "stand", "range 6", 6),
        ("stand", "stand", "range 15", 8),
        ("stand", "stand", "range 16", "range"),
        ("walk 0 turns 1", "walk 2", "range 1", 5),
        ("run 1", "walk 3", "range 1", 7),
        ("stand", "walk 6", "range 1", 6),
        ("stand", "run 9", "range 1", 7),
        ("stand", "run 10", "range 1", 8),
        ("stand", "stand", "range 4 light 2 in heavy", 8),
        ("stand", "stand", "range 4 heavy 1 in light", 7),
        ("stand", "stand", "range 4 light 3", "sight"),
        ("stand", "stand", "range 4 light 1 heavy 1", "sight"),
        ("stand", "stand", "range 4 heavy 2", "sight"),
        ("stand", "stand", "range 4 mod 2 dusk mod -1 flare", 5),
        ("run 1", "walk 5", "range 11", 12),
        ("run 1", "walk 7", "range 11", "over_12"),
    ],
)
def test_target_numbers(own, theirs, words, need):
    game = quickstart("enf", "cic")(MOVING, f"move enf {own}; move cic {theirs}")
    assert game.need(f"enf cic {words}") == need


def test_gunnery_and_no_bonus_against_a_mech_that_cannot_move():
    game = quickstart("enf gunnery 2", "hbk")("damage hbk LL 20", FIRING)
    assert game.need("enf hbk range 1") == 2


def test_other_units_and_the_end_hexes_never_block():
    game = quickstart("enf at 0802 S, cic at 0803 S", "hbk at 0805 N")("terrain heavy 0802 0804 0805")
    assert game.need("enf hbk") == 8


def test_along_a_hexside_the_target_picks_the_side():
    game = quickstart("enf at 0505 SE", "hbk at 0705 N")("terrain light 0604")
    assert game.odds("enf hbk")["lines"] == [["0604"], ["0605"]]
    assert [game.need(f"enf hbk {words}") for words in ("", "line left", "line right")] == [5, 5, 4]


def test_minimum_range_is_a_house_rule():
    game = quickstart("aws", "hbk")
    assert game.need("aws hbk range 1") == 4
    game("rule minimum_range on")
    assert [game.need(f"aws hbk range {hexes}") for hexes in (1, 3, 4)] == [7, 5, 4]


def test_arcs_draw_a_notice_unless_they_are_enforced():
    game = quickstart("enf at 0802 N", "hbk at 0805 N")(FIRING)
    assert game("fire enf hbk").notices == ["outside_arc"]
    game("undo; rule arcs on")
    assert game.breach("fire enf hbk") == "no_shot"
    assert game.breach("fire enf hbk with ll") == "impossible"


@pytest.mark.parametrize(
    ("facing", "words", "count"), [("S", "", 3), ("S", "with 4", 1), ("N", "", 4), ("S", "arc rear", 4)]
)
def test_rear_weapons_join_a_volley_only_when_they_should(facing, words, count):
    game = quickstart(f"cn9 at 0802 {facing}", "hbk at 0805 N")(FIRING, f"fire cn9 hbk {words}; hold hbk")
    assert len(game.owed) == count


def test_every_attack_is_declared_before_any_roll():
    game = quickstart(*FACING)(FIRING, "fire enf hbk with ll")
    assert game.breach("roll 8") == "declarations_first"
    assert game("rule fire_at_once on").owed == ["enf to_hit 4"]


def test_fire_at_once_is_still_simultaneous():
    game = quickstart(*FACING, first="rule fire_at_once on")(FIRING, "fire enf hbk with ac10; 8 12")
    assert (game.phase, game["hbk"]["status"]) == ("declaration", "active")
    game("fire hbk enf with ac20; 8 7")
    assert (game["enf"]["armor"]["CT"], game.show["winner"]) == (3, "Davion")


def test_one_target_unless_several_are_allowed():
    game = quickstart("enf", "hbk, cic")(FIRING, "fire enf hbk range 2 with ll; fire hbk enf range 2 with ml")
    assert game.breach("fire enf cic range 2 with ac10") == "one_target"
    game("rule several_targets on")
    assert game.nonsense("fire enf cic range 2 with ll") == "weapon_twice"
    game("fire enf cic range 2 with ac10; hold cic")
    assert game.owed == ["enf to_hit 4", "enf to_hit 4", "hbk to_hit 4"]


def test_the_last_to_declare_may_add_a_target_until_a_die_is_cast():
    game = quickstart("enf", "hbk, cic", first="rule several_targets on")(FIRING, "hold hbk; hold cic")
    game("fire enf hbk range 2 with ll; fire enf cic range 2 with ac10")
    assert len(game.owed) == 2
    assert game("undo; 8").breach("fire enf cic range 2 with ac10") == "already_declared"


def test_a_volley_rolls_to_hit_first_unless_weapon_by_weapon():
    volley = f"{FIRING}; fire enf hbk with ll ac10; hold hbk"
    at_once = quickstart(*FACING)(volley, "4 4 7 8")
    one_by_one = quickstart(*FACING, first="rule weapon_by_weapon on")(volley, "4 7 4 8")
    for game in (at_once, one_by_one):
        assert (game["hbk"]["armor"]["CT"], game["hbk"]["armor"]["LT"]) == (18, 10)


def test_ammunition_is_spent_hit_or_miss():
    game = quickstart(*FACING)("set enf shots ac10 1", FIRING, "fire enf hbk with ac10; hold hbk; 3", FIRING)
    assert game.weapons("enf", "shots") == [0, None, None]
    assert game.needs("enf hbk") == ["ammo", 4, 8]
    assert game.breach("fire enf hbk with ac10") == "impossible"
    assert len(game("fire enf hbk; hold hbk").owed) == 2


def test_two_guns_cannot_share_the_last_shot():
    game = quickstart("rfl", "hbk")("set rfl shots ac5 1", FIRING)
    assert game.breach("fire rfl hbk range 12 with ac5 ac5") == "impossible"
    assert len(game("fire rfl hbk range 17; hold hbk").owed) == 1


def test_one_location_table_whatever_the_direction():
    game = quickstart("enf at 0802 S", "hbk at 0805 S")(
        FIRING, "fire enf hbk side left with sl; hold hbk; 12"
    )
    fresh = game["hbk"]["armor"]
    for roll, location in enumerate(["CT", "RA", "RA", "RL", "RT", "CT", "LT", "LL", "LA", "LA", "HD"], 2):
        assert game(str(roll))["hbk"]["armor"] == fresh | {location: fresh[location] - 3}
        assert not game.owed
        game("undo")


def test_lrms_land_in_fives_and_srms_one_by_one():
    game = quickstart("tdr", "hbk")(FIRING, "fire tdr hbk range 3 with lrm15 srm2; hold hbk; 8 8")
    game("9 7 8 6", "8 10 3")  # Twelve missiles, then two.
    assert game["hbk"]["armor"] == {
        "HD": 9,
        "CT": 21,
        "LT": 15,
        "RT": 18,
        "LA": 14,
        "RA": 14,
        "LL": 20,
        "RL": 20,
    }


def test_a_lost_leg_stops_a_mech_but_not_its_fire():
    game = quickstart()("damage enf RL 20", MOVING)
    assert not game["enf"]["can_move"]
    assert game.breach("move enf walk 0 turns 1") == game.breach("move enf run 1") == "cannot_move"
    assert game("move rest stand").need("enf hbk range 1") == 4


@pytest.mark.parametrize(("location", "points"), [("HD", 9), ("CT", 26), ("LA", 16 + 20 + 26)])
def test_what_destroys_a_mech(location, points):
    game = quickstart()(f"damage hbk {location} {points - 1}")
    assert game["hbk"]["status"] == "active"
    game(f"damage hbk {location} 1")
    assert (game["hbk"]["status"], game.show["winner"], game.phase) == ("destroyed", "Davion", "over")


@pytest.mark.parametrize(("switch", "arm", "center"), [("off", 9, 23), ("on", 0, 18)])
def test_an_arm_whose_torso_is_lost(switch, arm, center):
    game = quickstart(first=f"rule arm_falls_off {switch}")("damage enf RT 17; damage enf RA 5")
    assert (game["enf"]["armor"]["RA"], game["enf"]["armor"]["CT"]) == (arm, center)
    assert game.weapons("enf", "usable") == [False, True, True]


def test_ammunition_has_no_location():
    game = quickstart()("damage hbk LT 20")
    assert game.need("hbk enf range 1") == 4


def test_damage_takes_effect_when_the_phase_ends():
    game = quickstart(*FACING)(FIRING, "fire hbk enf with ac20; fire enf hbk with ac10; 8 3")
    assert (game["enf"]["armor"]["RA"], game.weapons("enf", "usable")[0]) == (0, True)
    game("8 7")
    assert (game["hbk"]["armor"]["CT"], game.weapons("enf", "usable")[0]) == (16, False)


def test_the_last_ones_dying_together_is_a_draw():
    game = quickstart(*FACING)(FIRING, "fire hbk enf with ac20; fire enf hbk with ac10; 8 12; 8 12")
    assert (game.phase, game.show["winner"], game.show["ending"]) == ("over", None, "draw")


def test_with_three_sides_the_last_one_wins():
    game = quickstart("enf", "hbk", "cic")("initiative 5 8 9; withdraw enf")
    assert game.phase == "movement"
    assert game("damage cic HD 20").show["winner"] == "Kurita"


@pytest.mark.parametrize(
    "line",
    [
        "rise enf",
        "kick enf hbk",
        "fall enf",
        "rule heat on",
        "move enf walk 1 water 1",
        "move enf walk 1 prone",
        "fire enf hbk range 2 twist left",
        "set enf structure CT 1",
    ],
)
def test_words_of_the_standard_rules_are_refused(line):
    assert quickstart()(MOVING).nonsense(line) == "not_in_rules"
