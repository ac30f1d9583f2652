"""The standard rules: arcs, sight and weapon attacks."""

import pytest

from tests.battle.game import FIRING, MOVING, standard

ARC = "arc"
OUT = "disabled"


@pytest.mark.parametrize(
    ("facing", "words", "needs"),
    [
        ("S", "", [4, 4, 4]),
        ("SE", "", [4, 4, 4]),
        ("NE", "", [4, ARC, ARC]),
        ("NW", "", [ARC, 4, ARC]),
        ("N", "", [ARC, ARC, ARC]),
        ("NE", "twist right", [4, 4, 4]),
        ("N", "twist left", [ARC, 4, ARC]),
    ],
)
def test_arcs_of_the_right_arm_the_left_arm_and_the_torso(facing, words, needs):
    assert standard(f"enf at 0802 {facing}", "hbk at 0803 N").needs(f"enf hbk {words}") == needs


def test_rear_weapons_cover_only_the_rear():
    game = standard("cn9", "hbk")
    assert game.needs("cn9 hbk range 1 arc rear") == [ARC, ARC, ARC, 4]
    assert game.needs("cn9 hbk range 1 arc forward")[3] == ARC


def test_a_twist_leaves_leg_weapons_and_the_side_struck():
    game = standard("wsp WSP-1A at 0802 NE", "hbk at 0803 N")(FIRING)
    assert game.needs("wsp hbk twist right") == [4, ARC]
    assert game("hold wsp twist right").odds("hbk wsp")["side"] == "right"


def test_a_twist_is_declared_with_the_weapons_and_lasts_the_turn():
    game = standard("grf at 0802 N", "hbk at 0803 N")(FIRING, "hold grf twist left; hold hbk")
    assert game.breach("hold hbk twist left") == "wrong_phase"
    assert game("punch grf hbk; hold hbk").owed == ["grf to_hit 5"]
    assert game("2").odds("grf hbk")["arcs"] == ["rear"]
    assert game("set grf prone on", FIRING).breach("hold grf twist left") == "twist_prone"


def test_a_twist_comes_before_the_first_target():
    game = standard("grf at 0802 S", "hbk at 0806 N")(
        "unit enf ENF-4R at 0906 N", FIRING, "fire grf hbk with 1"
    )
    assert game.breach("fire grf enf with 2 twist left") == "twist_too_late"


def test_flipping_arms():
    game = standard("rfl at 0802 N", "hbk at 0806 S")(FIRING)
    assert game.breach("fire hbk rfl flip") == "cannot_flip"
    assert game.breach("fire rfl hbk flip twist left") == "twist_and_flip"
    assert len(game("fire rfl hbk flip; hold hbk").owed) == 4


def test_worked_example_to_hit():
    game = standard("mad MAD-3R", "cic")("set mad heat 9", MOVING)
    game("move mad walk 1; move cic walk steps BFFF in light")
    needs = {weapon["name"]: weapon["need"] for weapon in game.odds("mad cic range 2")["weapons"]}
    assert (needs["Medium Laser"], needs["PPC"]) == (8, 10)


def test_worked_example_sight():
    game = standard("enf at 0802 S", "hbk at 0807 N")
    game("terrain heavy 0807; terrain light 0804; terrain level 1 0806")
    assert game.need("enf hbk") == 4 + 4
    game(FIRING, "fire enf hbk with ac10; hold hbk; 8 5")
    assert game["hbk"]["armor"]["RL"] == 20
    assert "The cover takes the hit." in game.story
    assert game("terrain level 1 0802").need("enf hbk") == 4 + 2
    assert game("set hbk prone on").need("enf hbk") == "sight"
    assert game("terrain level 0 0802").need("enf hbk") == "sight"


def test_an_attacker_behind_cover_cannot_fire_its_leg_weapons():
    game = standard("wsp WSP-1A at 0802 S", "hbk at 0805 N")("terrain level 1 0803")
    assert game.needs("wsp hbk") == [4, "sight"]


def test_water_covers_or_hides():
    game = standard("enf", "hbk in water")
    assert (game.need("enf hbk range 3"), game.need("enf hbk range 3 cover off")) == (5, 4)
    assert game.need("enf hbk range 3 in deep") == "sight"
    game("set hbk prone on", FIRING)
    assert game.breach("fire enf hbk range 3") == "no_sight"
    assert game.need("hbk enf range 3") == "sight"


@pytest.mark.parametrize(
    ("sets", "needs"),
    [
        (["hbk prone on"], [5, 5, 9]),
        (["hbk shutdown on"], [0, 0, 4]),
        (["hbk unconscious on"], [0, 0, 4]),
        # With no legs it is prone for good, +1; only with no limbs at all is it immobile too, -4.
        ([f"hbk structure {limb} 0" for limb in ("LA", "RA", "LL", "RL")], [1, 1, 5]),
        (["hbk structure LL 0", "hbk structure RL 0"], [5, 5, 9]),
        (["enf heat 7"], [4, 4, 8]),
        (["enf heat 24"], [8, 8, 12]),
        (["enf slot HD 2 hit"], [6, 6, 10]),
        (["enf slot HD 2 hit", "enf slot HD 5 hit"], [OUT, OUT, OUT]),
        (["enf slot RA 2 hit"], [5, 4, 8]),
        (["enf slot RA 2 hit", "enf slot RA 3 hit"], [6, 4, 8]),
        (["enf slot RA 2 hit", "enf slot RA 1 hit"], [8, 4, 8]),
        (["enf slot RA 10 hit"], [OUT, 4, 8]),
        (["enf slot RT 3 hit"], ["ammo", 4, 8]),
        (["enf prone on"], [6, OUT, 10]),
        (["enf prone on", "enf structure LA 0"], [OUT, OUT, OUT]),
        (["enf shutdown on"], [OUT, OUT, OUT]),
    ],
)
def test_target_numbers(sets, needs):
    game = standard()(FIRING, *(f"set {words}" for words in sets))
    assert game.needs("enf hbk range 3") == needs


def test_a_prone_target_is_easier_when_adjacent():
    assert standard()("set hbk prone on").need("enf hbk range 1") == 2


def test_a_prone_attacker_leans_on_the_arm_that_does_not_fire():
    game = standard("enf", "hbk, cic")("set enf prone on", FIRING)
    assert game.breach("fire enf hbk range 3 with ll ac10") == "impossible"
    game("fire enf hbk range 3 with ll")
    assert game.breach("fire enf cic range 3 with ac10") == "impossible"


def test_secondary_targets():
    game = standard("enf at 0805 N", "hbk at 0804 S, cic at 0803 S, her at 0906 N")(FIRING)
    assert game("fire enf her with ac10").breach("fire enf hbk with ll") == "primary_forward"
    game("undo; fire enf hbk with sl; fire enf cic with ll; fire enf her with ac10; hold rest")
    assert game.owed == ["enf to_hit 4", "enf to_hit 5", "enf to_hit 6"]


def test_aimed_shots():
    game = standard("grf", "hbk")(FIRING)
    assert game.breach("fire grf hbk range 7 aim RT") == "aim_at_mobile"
    game("set hbk shutdown on")
    assert (game.needs("grf hbk range 7 aim RT"), game.needs("grf hbk range 7 aim HD")) == ([0, 2], [0, 9])
    game("fire grf hbk range 7 aim RT with ppc; 2")
    assert game("6")["hbk"]["armor"]["RT"] == 10
    assert game("undo; 9 8")["hbk"]["armor"]["LT"] == 10


def test_a_flamer_may_give_heat_instead():
    game = standard("her", "hbk")("set hbk heat 13", FIRING)
    game("fire her hbk range 1 with flamer:heat; hold hbk; 8; hold rest")
    assert game["hbk"]["heat"] == 2


def test_nothing_suffered_in_the_phase_alters_an_attack():
    game = standard()(FIRING, "fire hbk enf range 3 with ac20; fire enf hbk range 3 with ac10; 8 12")
    assert (game["enf"]["status"], game.owed) == ("active", ["enf to_hit 4"])
    game("4 7")
    assert (game["hbk"]["armor"]["CT"], game.weapons("enf", "shots")[0], game.phase) == (16, 9, "over")


def flamer(options):
    return standard("her", "hbk")(FIRING, f"fire her hbk range 1 {options} with flamer:heat; hold hbk; 12")


def test_heat_in_the_open_needs_no_location():
    game = flamer("")
    assert (game.owed, game.battle.units["hbk"].outside_heat) == ([], 2)


@pytest.mark.parametrize(("roll", "heat"), [(7, 2), (2, 2), (12, 2), (5, 0), (9, 0)])
def test_cover_stops_heat_that_lands_on_a_leg(roll, heat):
    game = flamer("cover")
    assert game.owed == ["her location"]
    game(str(roll))
    target = game.battle.units["hbk"]
    assert (game.owed, target.outside_heat, target.mech.armor) == ([], heat, target.design.armor)
    assert target.mech.wounds == 0 and not any("damage" in sentence for sentence in game.story)
