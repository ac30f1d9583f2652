"""What the notation promises about play, under either rule set."""

import pytest

from tests.battle.game import FIRING, MOVING, quickstart, standard
from tests.play import refused

VOLLEYS = f"{FIRING}; fire enf hbk range 3 with ac10 ll; fire hbk enf range 3 with ml"
either = pytest.mark.parametrize("rules", [quickstart, standard])


@either
def test_nonsense(rules):
    game = rules()
    assert game.nonsense("initiative 13 5") == game.nonsense("initiative 0+6 5") == "bad_dice"
    assert game.nonsense("initiative 8") == "initiative_count"
    assert game.nonsense("unit ENF HBK-4G") == "tag_taken"
    assert game.nonsense("roll enf 8") == "nothing_owed_by"
    assert game.nonsense("end winner Liao") == "unknown_side"
    game(FIRING)
    assert game.nonsense("hold atlas") == "unknown_tag"
    assert game.nonsense("fire enf enf range 1") == "own_target"
    assert game.nonsense("fire enf hbk") == "range_needed"
    assert game.nonsense("fire enf hbk range 1 with ppc") == "unknown_weapon"
    assert game.nonsense("fire enf hbk range 1 with 4") == "unknown_weapon"
    assert game.nonsense("fire enf hbk range 1 with ll:double") == "no_such_mode"
    assert game.nonsense("roll 8") == "nothing_owed"


@either
def test_each_line_belongs_to_its_phase(rules):
    game = rules("enf, cic", "hbk")
    assert game.breach("move enf walk 1") == game.breach("move rest stand") == "initiative_first"
    game(MOVING, "move enf walk 1")
    assert game.breach("move enf walk 2") == "already_moved"
    assert game.breach("fire enf hbk range 1") == game.breach("hold enf") == "moves_first"
    assert game.breach("initiative 8 5") == "turn_unfinished"
    game("move rest stand; move rest stand")
    assert game.breach("fire enf cic range 1") == "friendly_fire"
    game("fire enf hbk range 1 with ll; hold rest")
    assert game.breach("hold enf") == game.breach("fire cic hbk range 1") == "already_declared"
    assert game.breach("initiative 8 5") == "rolls_first"
    game("end winner kurita")
    assert (game.notices, game.owed, game.show["winner"]) == (["rolls_dropped"], [], "Kurita")
    assert game.breach("initiative 8 5") == game.breach("unit her HER-2S") == "battle_over"


@either
def test_a_ruling_is_carried_out_and_recorded(rules):
    game = rules()(MOVING, "move enf walk 7 !")
    assert (game.notices, game["enf"]["hexes_moved"]) == (["too_many_mp"], 7)
    game("move hbk stand; fire enf hbk range 5 light 3 !; hold hbk")
    assert game.owed == ["enf to_hit 8", "enf to_hit 8"]


@either
def test_a_mech_with_nothing_left_to_fire_cannot_even_by_ruling(rules):
    game = rules("enf", "hbk, cic")(FIRING, "fire enf hbk range 1")
    assert game.nonsense("fire enf cic range 1") == "no_weapon_left"


@either
def test_a_wreck_neither_acts_nor_is_attacked(rules):
    game = rules("enf", "hbk, cic")("damage cic HD 30", MOVING)
    assert game.breach("move cic walk 1") == game.nonsense("withdraw cic") == "is_destroyed"
    assert game("move rest stand").breach("fire enf cic range 1") == "is_destroyed"


@either
def test_rolls_go_attacker_by_attacker(rules):
    game = rules()(VOLLEYS)
    assert game.owed == ["enf to_hit 4", "enf to_hit 4", "hbk to_hit 4"]
    assert game.nonsense("8 2 7 8") == "next_attacker"
    assert game("8 2").owed == ["enf location", "hbk to_hit 4"]
    game("roll hbk 4+4 8")
    assert (game["enf"]["armor"]["LT"], game.owed) == (12, ["enf location"])
    assert game.nonsense("7 7") == "too_many_dice"


@either
def test_the_program_rolls_for_one_attacker_and_says_so(rules):
    game = rules()(VOLLEYS)
    game.campaign.dice.seed(1)
    assert game("roll").owed == ["hbk to_hit 4"]
    assert {rolled.dice.by for rolled in game.campaign.history.lines[-1].rolled} == {"program"}
    assert game.story[0] == "These are the program's rolls."


@either
def test_hold_rest_with_nobody_left_does_nothing(rules):
    for game in (rules(), rules()(VOLLEYS), rules()("end")):
        before = game.campaign.history
        assert game("hold rest").campaign.history is before


@either
def test_a_weapon_name_means_the_first_that_works_and_is_free(rules):
    game = rules("hbk", "enf", first="rule criticals off" * (rules is standard))
    game("set hbk armor LA 0; damage hbk LA 8", FIRING)
    assert game.breach("fire hbk enf range 1 with ml MediumLaser") == "impossible"
    game("fire hbk enf range 1 with ml 1 sl")
    assert [shot.weapon for shot in game.battle.units["hbk"].attacks[0].shots] == [2, 0, 3]


@either
def test_a_mech_that_leaves_its_hex_without_to_has_no_position(rules):
    game = rules("enf at 0802 S", "hbk at 0805 N")(MOVING, "move enf walk 2; move hbk walk 0 turns 1")
    assert (game["enf"]["hex"], game["hbk"]["hex"], game["hbk"]["facing"]) == (None, "0805", None)
    odds = game.odds("enf hbk range 2")
    assert (odds["lines"], odds["arcs"]) == (None, None)


@either
def test_hexes_moved_are_never_taken_from_the_distance(rules):
    game = rules("cic at 0808 N", "hbk")(MOVING)
    assert game.nonsense("move cic walk to 0805 N") == "hexes_needed"
    assert game("move cic run 5 to 0805 N")["cic"]["hexes_moved"] == 5


@either
def test_the_counts_must_reach_the_destination(rules):
    game = rules("enf at 0808 N", "hbk")(MOVING)
    assert game.breach("move enf walk 2 to 0805 N") == "too_far"
    assert game.breach("move enf walk 3 to 0805 SE") == "too_many_mp"
    assert game.breach("move enf walk 3 turns 0 to 0805 NE") == "more_turns"
    assert game.breach("move enf walk steps FF to 0805 N") == "steps_end_elsewhere"
    assert game.nonsense("move enf walk 3 steps FF") == "steps_and_hexes"
    assert game("move enf walk 3 to 0805 NE").spent("enf") == 4


@either
def test_a_guess_at_the_way_is_told_and_does_not_beat_the_count(rules):
    game = rules("enf at 0808 N", "hbk")(MOVING)
    assert (game("move enf walk 3 to 0811 N").notices, game["enf"]["hexes_moved"]) == (["went_backward"], 3)
    game("undo; move enf walk 4 to 0806 N")
    assert (game.notices, game["enf"]["hexes_moved"]) == (["went_both_ways"], 4)


@either
def test_terrain_is_remembered_until_the_mech_leaves_the_hex(rules):
    game = rules("enf", "hbk in heavy")(MOVING, "move enf walk 2 in light; move hbk walk 0 turns 1")
    game("set enf at 0505 N")
    assert (game["enf"]["terrain"], game["hbk"]["terrain"]) == ("light", "heavy")
    assert (game.odds("enf hbk range 2 in clear")["in"], game["hbk"]["terrain"]) == ("clear", "heavy")
    game("fire enf hbk range 2 in light with sl; hold hbk; 2; hold rest", MOVING, "move enf walk 1")
    assert (game["enf"]["terrain"], game["hbk"]["terrain"]) == ("clear", "light")


@either
def test_what_is_typed_beats_the_positions(rules):
    game = rules("enf at 0802 S", "hbk at 0805 N")("terrain heavy 0803 0805")
    assert game.need("enf hbk") == 8
    assert game.need("enf hbk range 6 heavy 0 light 1 in clear") == 7


@either
def test_the_last_turns_moves_do_not_count_between_turns(rules):
    game = rules()(MOVING, "move enf run 6; move hbk run 6")
    assert game.need("enf hbk range 1") == 8
    assert game("hold rest; hold rest").need("enf hbk range 1") == 4


@either
def test_set_and_damage_work_whatever_is_owed(rules):
    game = rules()(VOLLEYS)
    owed = game.owed
    game("set hbk armor CT 12; set hbk shots ac20 3; set hbk at 0507 SE; damage hbk CT 2; note Smoke")
    assert (game["hbk"]["armor"]["CT"], game.weapons("hbk", "shots")[0]) == (10, 3)
    assert (game.place("hbk"), game.owed) == ("0507 SE", owed)
    assert game.breach("set hbk armor CT 27") == game.breach("set hbk shots ac20 11") == "above_design"
    assert game.nonsense("set hbk shots ml 1") == "no_ammunition"


@either
def test_damage_waits_only_in_an_attack_phase(rules):
    assert rules("enf", "hbk, cic")(MOVING, "damage cic HD 30")["cic"]["status"] == "destroyed"
    game = rules("enf", "hbk, cic")(FIRING, "damage cic HD 30")
    assert game["cic"]["status"] == "active"
    assert game("hold rest")["cic"]["status"] == "destroyed"


@either
def test_withdrawing_is_no_escape_from_fire_declared(rules):
    game = rules("enf", "hbk, cic")("set cic armor HD 1", FIRING, "fire enf cic range 1 with ac10; hold rest")
    assert game("withdraw cic")["cic"]["status"] == "withdrawn"
    assert game("8 12")["cic"]["status"] == "destroyed"


def test_the_referee_can_bring_a_wreck_back():
    game = quickstart("enf", "hbk, cic")("set cic armor CT 0")
    assert game["cic"]["status"] == "destroyed"
    assert game("set cic armor CT 3")["cic"]["status"] == "active"
    game = standard("enf", "hbk, cic")("set cic structure CT 0")
    assert game.nonsense("set cic armor CT 3") == "structure_first"
    assert game("set cic structure CT 3")["cic"]["status"] == "active"


@either
def test_a_mech_may_join_at_any_time(rules):
    game = rules()(MOVING, "move enf stand; side Liao; unit cic CDA-2A; move hbk stand")
    assert (game.phase, game.show["next"]) == ("movement", "Liao")
    assert game("move cic walk 1").phase == "declaration"


@either
def test_playing_on_after_the_end(rules):
    game = rules()("withdraw hbk; initiative 5 8 !; move enf walk 1")
    assert game.phase == "declaration"
    assert game("hold rest").show["winner"] == "Davion"


@pytest.mark.parametrize("why", ["partial cover", "long range", "smoke in the hex", "behind light woods"])
def test_a_modifiers_reason_may_hold_keywords(why):
    odds = standard()("initiative 8 5").odds(f"hbk enf mod 1 {why} range 3")
    assert (odds["weapons"][0]["modifiers"], odds["cover"]) == ({"base": 4, why: 1}, False)


def test_an_early_initiative_is_not_offered_as_a_correction_of_the_last():
    game = standard()("initiative 8 5")
    assert refused(game.campaign, "initiative 4 9").offer == "amend 6 initiative 4 9"
    assert refused(game("move rest stand; hold rest").campaign, "initiative 4 9").offer is None


def test_bringing_the_last_mech_back_reopens_the_battle():
    game = quickstart()("damage hbk HD 9; set hbk armor HD 9")
    assert (game.phase, game.show["winner"]) == ("initiative", None)
    assert game.campaign.roster.member("hbk").away == 1


def test_a_mech_whose_legs_are_set_to_nothing_lies_down():
    game = standard()("set enf structure LL 0")
    assert not game["enf"]["prone"]
    assert game("set enf structure RL 0")["enf"]["prone"]
