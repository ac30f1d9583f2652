"""The standard rules: physical attacks."""

import pytest

from tests.battle.game import FIRING, MOVING, STRIKING, custom, standard

FACE_TO_FACE = ("grf at 0804 S", "tdr at 0805 N")


def physical_attacks(game, line):
    """The target number, damage and table of each blow that the line declares."""
    attack = game(line).battle.units[line.split()[1]].attacks[-1]
    return [(shot.need, shot.damage, shot.table) for shot in attack.shots]


@pytest.mark.parametrize(
    ("sets", "line", "expected"),
    [
        ("", "punch grf tdr", [(5, 6, "punch")] * 2),
        ("", "kick grf tdr", [(3, 11, "kick")]),
        ("", "club grf tdr", [(4, 11, "weapon")]),
        ("", "push grf tdr", [(4, 0, "weapon")]),
        ("set grf heat 13; set grf slot HD 2 hit", "kick grf tdr in heavy", [(5, 11, "kick")]),
        ("set tdr shutdown on", "kick grf tdr", [(-1, 11, "kick")]),
        ("set grf slot LA 4 hit", "punch grf tdr with LA", [(6, 6, "punch")]),
        ("set grf slot LA 2 hit", "punch grf tdr with LA", [(7, 3, "punch")]),
        ("set grf slot LA 2 hit; set grf slot LA 3 hit", "punch grf tdr with LA", [(9, 1, "punch")]),
        ("set grf slot LA 1 hit", "punch grf tdr", [(5, 6, "punch")]),
        ("set grf slot LL 3 hit; set grf slot LL 4 hit", "kick grf tdr with LL", [(6, 5, "kick")]),
        ("set grf slot LL 3 hit", "kick grf tdr", [(3, 11, "kick")]),
        ("set grf slot LA 2 hit; set grf slot RA 3 hit", "club grf tdr", [(8, 11, "weapon")]),
        ("set grf slot LA 1 hit", "push grf tdr", [(6, 0, "weapon")]),
        ("terrain level 1 0805", "punch grf tdr with RA", [(5, 6, "kick")]),
        ("terrain level 1 0804", "kick grf tdr", [(3, 11, "punch")]),
        ("set tdr prone on", "kick grf tdr", [(1, 11, "weapon")]),
        ("set tdr prone on; terrain level 1 0805", "punch grf tdr with RA", [(3, 6, "weapon")]),
        ("terrain water 0805", "kick grf tdr", [(4, 11, "punch")]),
        ("terrain water 0804 0805", "kick grf tdr", [(4, 5, "kick")]),
        ("terrain water 0804 0805", "punch grf tdr with RA", [(6, 6, "punch")]),
    ],
)
def test_target_number_damage_and_table(sets, line, expected):
    assert physical_attacks(standard(*FACE_TO_FACE)(STRIKING, sets), line) == expected


@pytest.mark.parametrize(
    ("sets", "line"),
    [
        ("set grf slot LA 1 hit", "punch grf tdr with LA"),
        ("set grf slot LL 1 hit", "kick grf tdr with RL"),
        ("set grf structure LL 0", "kick grf tdr"),
        ("set grf slot LA 4 hit", "club grf tdr"),
        ("set grf structure LA 0", "push grf tdr"),
        ("", "hatchet grf tdr"),
        ("set grf at 0804 NE", "kick grf tdr"),
        ("set grf at 0804 NE", "punch grf tdr with LA"),
        ("set grf at 0804 SE", "push grf tdr"),
        ("terrain level 1 0805", "kick grf tdr"),
        ("terrain level 1 0804", "punch grf tdr"),
        ("set tdr prone on", "punch grf tdr"),
        ("set tdr prone on", "push grf tdr"),
        ("", "kick grf tdr level 2"),
        ("", "kick grf tdr range 2"),
    ],
)
def test_blows_that_cannot_be_dealt(sets, line):
    assert standard(*FACE_TO_FACE)(STRIKING, sets).breach(line) == "impossible"


def test_actuators_that_were_never_fitted():
    game = standard("enf", "rfl")(STRIKING)
    assert physical_attacks(game, "punch enf rfl with LA") == [(6, 5, "punch")]
    assert physical_attacks(game, "punch rfl enf with LA") == [(7, 3, "punch")]


def test_movement_counts_and_a_limb_that_fired_does_not_strike():
    game = standard("grf", "tdr")(MOVING, "move grf jump 1; move tdr walk 3")
    game("fire grf tdr range 1 with ppc; hold tdr; 2")
    assert game.breach("push grf tdr") == "impossible"
    assert physical_attacks(game, "punch grf tdr") == [(9, 6, "punch")]


def test_one_kind_of_blow_but_two_punches_may_have_two_targets():
    game = standard("grf", "tdr, hbk")(STRIKING, "punch grf tdr with LA")
    assert game.breach("kick grf hbk") == "already_declared"
    assert game.nonsense("punch grf hbk with LL") == "wrong_limb"
    game("punch grf hbk; hold rest; 5 5 6 3")
    assert (game["tdr"]["armor"]["HD"], game["hbk"]["armor"]["CT"]) == (3, 20)


def test_a_hatchet(tmp_path):
    game = standard(custom(tmp_path, RA=["Hatchet x4"]), "tdr")(STRIKING)
    assert physical_attacks(game, "hatchet own tdr") == [(4, 10, "weapon")]
    assert physical_attacks(game("undo"), "hatchet own tdr table punch") == [(8, 10, "punch")]
    assert game("undo; set own slot RA 6 hit").breach("hatchet own tdr") == "impossible"


def test_a_kick_unsettles_its_target_or_else_the_kicker():
    game = standard(*FACE_TO_FACE)(STRIKING, "kick grf tdr; hold tdr")
    assert (game("3 3")["tdr"]["armor"]["RL"], game.owed) == (18, ["tdr piloting 5"])
    assert game("undo; 2").owed == ["grf piloting 5"]


@pytest.mark.parametrize(
    ("ground", "places", "owed"),
    [
        ("", ("0805 S", "0806 N"), ["tdr piloting 5"]),
        ("terrain level 3 0806", ("0804 S", "0805 N"), ["tdr piloting 5"]),
        ("terrain level -2 0806", ("0805 S", "0806 N"), ["tdr fall"]),
        ("terrain water 0806", ("0805 S", "0806 N"), ["tdr piloting 4"]),
    ],
)
def test_a_push(ground, places, owed):
    game = standard(*FACE_TO_FACE)(ground, STRIKING, "push grf tdr; hold tdr; 4")
    assert ((game.place("grf"), game.place("tdr")), game.owed) == (places, owed)


@pytest.mark.parametrize("piloting", ["on", "off"])
def test_two_pushes_cancel_out(piloting):
    game = standard(*FACE_TO_FACE, first=f"rule piloting {piloting}")
    game(STRIKING, "push grf tdr; push tdr grf; 8; 8")
    assert (game.place("grf"), game.place("tdr")) == ("0804 S", "0805 N")
    assert game.owed == ["grf piloting 5", "tdr piloting 5"] * (piloting == "on")
    assert game("undo; 2").place("tdr") == "0806 N"


def test_pushed_off_the_map():
    game = standard("grf at 0802 N", "tdr at 0801 S")(STRIKING, "push grf tdr; hold tdr; 8")
    assert (game["tdr"]["status"], game.show["winner"]) == ("destroyed", "Davion")


def test_a_domino_is_left_to_the_referee():
    game = standard("grf at 0804 S", "tdr at 0805 N, hbk at 0806 N")(STRIKING, "push grf tdr; hold rest; 8")
    assert (game.notices, game.place("tdr")) == (["not_displaced"], "0805 N")


def rammed(move, start="0802"):
    """The worked example: 55 tons, Piloting 4, against 65 tons that moved 3 hexes into light woods."""
    game = standard(f"grf piloting 4 at {start} S", "tdr at 0811 N")("terrain light 0808; initiative 8 5")
    return game(f"move tdr walk steps FFF; move grf {move}")


def test_worked_example_charge():
    game = rammed("run steps FFFFF charge tdr")
    assert game.breach("fire grf tdr") == "ramming"
    assert game("hold rest; hold rest").owed == ["grf to_hit 7"]
    game("7", "7 7 7 8 8 6", "7 8")
    assert [game["tdr"]["armor"][place] for place in ("CT", "LT", "RT")] == [15, 14, 21]
    assert [game["grf"]["armor"][place] for place in ("CT", "LT")] == [15, 18]
    assert (game.place("grf"), game.place("tdr")) == ("0808 S", "0809 N")
    assert game.owed == ["grf piloting 6", "tdr piloting 8", "tdr piloting 8"]


def test_a_missed_charge_ends_to_one_side():
    game = rammed("run steps FFFFF charge tdr")("hold rest; hold rest; 6")
    assert (game["grf"]["hex"] in ("0708", "0908"), game.place("tdr"), game.owed) == (True, "0808 N", [])


def test_worked_example_death_from_above():
    game = rammed("jump dfa tdr", start="0804")
    assert (game["grf"]["hex"], game("hold rest").owed) == ("0807", ["grf to_hit 7"])
    game("7", "3 3 2 4", "1 1 4")
    assert [game["tdr"]["armor"][place] for place in ("CT", "LT", "RT")] == [20, 19, 22]
    assert [game["grf"]["armor"][place] for place in ("RL", "LL")] == [8, 17]
    assert (game["grf"]["hex"], game["tdr"]["hex"]) == ("0808", "0809")
    assert game.owed == ["grf piloting 8", "tdr piloting 7"]


@pytest.mark.parametrize("how", ["hold rest; 6", "damage grf LL 18; damage grf RL 2; hold rest; 2"])
def test_missing_or_falling_in_the_air_is_a_fall_of_two_levels_on_the_rear(how):
    game = rammed("jump dfa tdr", start="0804")(how)
    assert (game["grf"]["hex"], game["tdr"]["hex"], game.owed) == ("0808", "0809", ["grf fall"])
    game("1 7 8 6 3")
    assert (game["grf"]["rear"], game["grf"]["armor"]["RA"]) == ({"CT": 2, "LT": 1, "RT": 1}, 11)


@pytest.mark.parametrize(
    ("dice", "crushed", "spared"), [("12 3 3 2 4 1 1 4", "tdr", "grf"), ("2", "grf", "tdr")]
)
def test_death_from_above_into_a_pit_crushes_one_of_the_two(dice, crushed, spared):
    game = standard("grf at 0804 S", "tdr at 0808 N")("terrain level -3 0808; initiative 8 5")
    game("move tdr stand; move grf jump dfa tdr; hold rest", dice)
    assert (game[crushed]["status"], game[spared]["status"]) == ("destroyed", "active")


def test_a_mech_in_the_air_is_seen_above_the_higher_of_the_two_hexes():
    # At level 2 + 1 it stands 5 high, and is seen over a level 3 hill that hides it at level 0 + 1.
    game = standard("grf at 0804 S", "tdr at 0808 N, hbk at 0801 S")(
        "terrain level 2 0808; terrain level 3 0805"
    )
    game("initiative 8 5; move tdr stand; move hbk stand; move grf jump dfa tdr")
    assert game.odds("hbk grf")["visible"]
    assert not game("undo; terrain level 0 0808; move grf jump dfa tdr").odds("hbk grf")["visible"]


def test_a_mech_in_the_air():
    game = standard("grf at 0804 S", "tdr at 0808 N, hbk at 0807 N")("terrain water 0807; initiative 8 5")
    game("set grf slot CT 4 hit; move tdr stand; move hbk stand; move grf jump 4 to 0808 S dfa tdr")
    assert (game.owed, game.odds("tdr grf")["in"], game.odds("tdr grf")["cover"]) == ([], "clear", False)
    game("damage tdr HD 12; hold rest")
    assert ("ram_cancelled" in game.notices, game["grf"]["hex"]) == (True, "0808")


def test_what_a_charge_needs():
    game = standard("grf at 0802 S, cic at 0810 N", "tdr at 0808 N")("terrain heavy 0808", MOVING)
    assert game.breach("move grf run steps FFFFF charge tdr") == "target_unmoved"
    game("move tdr stand")
    assert game.breach("move grf run steps FFFF charge tdr") == "not_next_to"
    assert game.breach("move grf run steps FFFFFL charge tdr") == "not_next_to"
    assert game.breach("move grf walk steps FFFFF charge tdr") == "charge_mp"
    assert game.breach("move cic walk steps BFF charge tdr") == "no_charge"
    assert game("move grf run steps FFFFF charge tdr").breach("move cic walk steps F charge tdr") == (
        "rammed_already"
    )
    game("move cic walk steps F; hold rest")
    assert game.breach("push tdr grf") == game.breach("push cic tdr") == "rammed_already"


def test_a_fall_cancels_a_charge():
    game = rammed("run steps FFFFF charge tdr")("damage tdr CT 20; hold rest; 2 1 8 6 12")
    assert ("ram_cancelled" in game.notices, game.phase) == (True, "initiative")


def test_without_positions_a_charge_waits_for_its_side_or_for_hold_rest():
    game = standard("grf", "tdr")("initiative 8 5; move tdr stand; move grf run 2 charge tdr; hold rest")
    assert game.breach("kick grf tdr") == "ramming"
    assert game("hold rest").owed == ["grf to_hit 7"]
    game("undo; hold tdr; charge grf tdr side rear in light; 8; 7 7 7; 7 7")
    assert (game["tdr"]["rear"]["CT"], game.notices) == (0, ["displace_by_hand"])


def test_death_from_above_on_a_prone_mech_strikes_its_rear():
    game = standard("grf", "aws")("set aws prone on; initiative 8 5; move aws stand; move grf jump 2 dfa aws")
    assert game("hold rest; hold rest").owed == ["grf to_hit 6"]
    assert game("6 7 7 7 7")["aws"]["rear"]["CT"] == 2


def test_without_physical_attacks():
    game = standard(*FACE_TO_FACE, first="rule physical off")(FIRING, "hold rest")
    assert (game.phase, game.nonsense("kick grf tdr")) == ("initiative", "not_in_rules")
    assert standard(*FACE_TO_FACE)(STRIKING, "rule physical off").phase == "initiative"


def test_a_death_from_above_that_lands_in_rubble_owes_that_roll_too():
    game = standard("grf at 0505 N", "hbk at 0502 N", first="terrain rubble 0502")
    game(MOVING, "move hbk stand; move grf jump dfa hbk; hold rest; hold rest; 12; 1 5 1 5; 1 6 1")
    assert [roll["why"] for roll in game.show["owed"]] == ["rubble"]


def test_a_mech_that_is_being_pushed_may_push_only_its_attacker():
    game = standard("enf, aws", "hbk, cn9")(STRIKING, "push enf hbk")
    assert game.breach("push hbk aws") == "rammed_already"
    assert game("push hbk enf").battle.units["hbk"].declared


def test_a_mech_that_is_pushing_may_be_pushed_only_by_its_target():
    game = standard("enf, aws", "hbk, cn9")(STRIKING, "push enf hbk")
    assert game.breach("push cn9 enf") == "rammed_already"
    assert game("kick cn9 enf; push aws cn9").battle.units["aws"].declared


def test_a_mech_that_is_being_charged_may_push_nobody():
    game = standard("enf, aws", "hbk")(MOVING, "move hbk stand; move enf run 3 charge hbk; move rest stand")
    game("hold rest")
    assert game.breach("push hbk aws") == game.breach("push hbk enf") == "rammed_already"
