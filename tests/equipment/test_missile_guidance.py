"""What helps missiles and what stops them: anti-missile systems, TAG, Narc and iNarc."""

from referee.reports.scripts import notation_log
from referee.views.unit import unit_view
from tests.battle.game import FIRING, MOVING, custom, standard, total
from tests.play import played

AMS = ["Anti-Missile System", "AMS Ammo"]
ARTEMIS = ["LRM 15 x3", "Artemis IV", "LRM 15 Ammo Artemis-capable"]
STREAK = ["Clan Streak SRM 6 x2", "Clan Streak SRM 6 Ammo"]
NARC_CAPABLE = ["LRM 10 x2", "LRM 10 Ammo Narc-capable"]
SEMI_GUIDED = ["LRM 10 x2", "LRM 10 Ammo Semi-guided"]
NEXT_TURN = f"hold rest; {FIRING}"


def against(folder, own, foe, rules=total):
    return rules(custom(folder, RT=own), custom(folder, tag="foe", LT=foe))(FIRING)


def hits_owed(game):
    return [roll.points for roll in game.battle.owed]


def conditions(game, tag):
    return unit_view(game.battle, game.battle.units[tag]).conditions


def podded(folder, kind):
    """The turn after a pod of this kind struck the left arm of `foe`."""
    own = custom(folder, RT=["iNarc x3", f"iNarc {kind} Pods"])
    pal, foe = (custom(folder, tag=tag, RT=slots) for tag, slots in (("pal", NARC_CAPABLE), ("foe", ARTEMIS)))
    game = total(f"{own}, {pal}", f"{foe}, {foe.replace('foe', 'other', 1)}")
    return game(FIRING, "fire own foe range 3; hold rest; roll hit LA", NEXT_TURN)


def test_artemis_against_an_anti_missile_system_and_ecm(tmp_path):
    for foe, ecm, missiles in (([], "", 12), (AMS, "", 9), (AMS, "ecm", 6)):
        game = against(tmp_path, ARTEMIS, foe)(f"fire own foe range 7 {ecm}; hold rest; roll hit 8")
        assert sum(hits_owed(game)) == missiles
    assert (game.battle.units["foe"].mech.shots, game.battle.units["foe"].weapon_heat) == ((11,), 1)
    game = against(tmp_path, ARTEMIS, AMS, standard)("fire own foe range 7; hold rest; roll hit 8")
    assert sum(hits_owed(game)) == 9


def test_a_system_fires_once_a_turn_from_its_arc_while_it_is_on(tmp_path):
    def engaged(*lines):
        game(*lines, "hold rest; roll hit hit")
        modifiers = [sum(roll.modifiers.values()) for roll in game.battle.owed]
        game(*["undo"] * (len(lines) + 2))
        return modifiers

    game = against(tmp_path, ["LRM 5", "LRM 5", "LRM 5 Ammo"], AMS)
    fire = "fire own foe range 7"
    assert engaged(fire) == [-4, 0]
    assert engaged(f"{fire} side rear") == [0, 0]
    assert engaged("set own at 0101 S", "set foe at 0108 SE", fire) == [0, 0]
    assert engaged("switch foe ams off", fire) == [0, 0]
    assert engaged("set foe shots ams 0", fire) == [0, 0]


def test_streaks_against_a_laser_system_and_angel_ecm(tmp_path):
    game = against(tmp_path, STREAK, ["Laser AMS x2"])("fire own foe range 3; hold rest; roll hit")
    assert (hits_owed(game), game.battle.units["foe"].weapon_heat) == ([2] * 4, 7)
    game = against(tmp_path, STREAK, ["Angel ECM Suite x2"])("fire own foe range 3; hold rest; roll hit")
    assert game.owed == ["own cluster"]


def test_a_single_missile_is_shot_down_or_not(tmp_path):
    game = against(tmp_path, ["Thunderbolt 5", "Thunderbolt 5 Ammo"], AMS)
    assert game("fire own foe range 6; hold rest; roll hit 3").owed == []
    assert hits_owed(game("undo; roll hit 4")) == [5]


def test_an_apds_guards_a_friend_and_adds_to_its_system(tmp_path):
    guard = custom(tmp_path, tag="guard", LT=["APDS x2", "APDS Ammo"])
    game = total("cpl CPLT-C1 at 0101 S", f"{custom(tmp_path, LT=AMS)} at 0108 N, {guard} at 0110 N")
    game(FIRING, "fire cpl own with 1; hold rest; roll hit")
    assert game.battle.first_roll.modifiers == {"anti_missile": -4, "apds": -2}


def test_a_tokens_missiles_are_known_by_their_name(tmp_path):
    game = total("tank token Carrier", custom(tmp_path, LT=AMS))(FIRING)
    game("attack tank own 4 1 cluster 10; attack tank own 4 1 cluster 10 with LRM10; hold rest; roll hit hit")
    assert "unknown_missiles" in game.notices
    assert [roll.modifiers for roll in game.battle.owed] == [{}, {"anti_missile": -4}]


def test_tag_is_rolled_at_once_and_leaves_the_fire_to_declare(tmp_path):
    pal = custom(tmp_path, tag="pal", RT=["Medium Laser", "TAG"])
    game = total(f"{custom(tmp_path, RT=SEMI_GUIDED)}, {pal}", "hbk, jen")
    game(MOVING, "move own walk 1; move pal run 1; move hbk walk 3; move jen stand")
    indirect = "own hbk range 12 light 1 spotter pal"
    assert game.need(indirect) == 12
    assert game("fire pal hbk range 3 with tag").owed == ["pal to_hit 7"]
    assert game("undo; hold own; fire pal hbk range 3 with tag").notices == []  # Kurita is due.
    game("undo; undo; fire pal hbk range 3 with tag")
    assert game("roll 7").need(indirect) == 7
    assert game.need("own hbk range 7") == 4 + 1
    game(f"fire {indirect}; fire pal jen range 3; hold rest")
    assert game.owed == ["own to_hit 7", "pal to_hit 6"]
    assert played(notation_log(game.campaign.history)).battle == game.battle
    assert not game("roll 2; roll 2; hold rest", MOVING).battle.units["hbk"].marks


def test_a_tags_hit_lowers_a_number_already_declared(tmp_path):
    game = total(f"{custom(tmp_path, RT=SEMI_GUIDED)}, {custom(tmp_path, tag='pal', RT=['TAG'])}", "jen")
    game(MOVING, "move jen jump 5; move rest stand; fire own jen range 7; fire pal jen range 3; roll hit")
    assert game("hold rest").owed == ["own to_hit 4"]


def test_tag_costs_no_roll_if_no_ammunition_needs_it(tmp_path):
    game = against(tmp_path, ["Medium Laser", "TAG"], [])
    assert game("fire own foe range 3; hold rest").owed == ["own to_hit 4"]


def test_a_narc_pod_guides_from_the_next_turn_until_its_location_is_lost(tmp_path):
    def cluster(more=""):
        return game.odds(f"own foe range 7 {more}")["weapons"][0]["cluster"]

    game = against(tmp_path, [*NARC_CAPABLE, "Narc x2", "Narc Pods"], [])
    assert game.need("own foe range 7 indirect") == "no_spotter"
    game("fire own foe range 3 with narc; hold rest; roll hit LA")
    assert (conditions(game, "foe"), game["foe"]["armor"]["LA"], cluster()) == (("Narc pod LA",), 10, 0)
    game(NEXT_TURN)
    assert [cluster(more) for more in ("", "ecm", "ecm between", "indirect")] == [2, 0, 2, 0]
    assert game.need("own foe range 7 indirect") == 5
    game("set foe armor LA 0; set foe structure LA 0")
    assert cluster() == 0
    game("fire own foe range 3 with narc; hold rest; roll hit LA; hold rest")
    assert [mark.place for mark in game.battle.units["foe"].marks if mark.name == "narc_pod"] == ["LT"]


def test_cover_stops_a_pod_and_a_token_takes_one_whole(tmp_path):
    game = total(custom(tmp_path, RT=["Narc x2", "Narc Pods"]), "hbk, tank token Carrier")(FIRING)
    assert not game("fire own hbk range 3 cover; hold rest; roll hit LL").battle.units["hbk"].marks
    game(NEXT_TURN, "fire own tank range 3; hold rest; roll hit")
    assert game.battle.units["tank"].marked("narc_pod")


def test_each_kind_of_inarc_pod(tmp_path):
    shot = podded(tmp_path, "").odds("pal foe range 7")["weapons"][0]
    assert (shot["need"], shot["cluster"]) == (3, 2)
    assert podded(tmp_path, "Explosive")["foe"]["armor"]["LA"] == 4
    assert podded(tmp_path, "ECM").odds("foe own range 7")["weapons"][0]["cluster"] == 0
    game = podded(tmp_path, "Nemesis")("set other at 0101 S; set foe at 0108 S; set own at 0112 N")
    game("fire other own; hold rest")
    assert (game.battle.first_roll.target, game.owed) == ("foe", ["other to_hit 4"])


def test_a_haywire_pod_hinders_until_it_is_brushed_off(tmp_path):
    game = podded(tmp_path, "Haywire")
    assert game.need("foe own range 7") == 5
    assert game.breach("fire other own range 7 spotter foe") == "cannot_spot"
    assert game("hold rest; brush foe with LA RA; hold rest").owed == ["foe check 9"] * 2
    assert game("roll 8 3")["foe"]["armor"]["CT"] == 15
    assert game("roll 9").need("foe own range 7") == 4
    assert game.nonsense("brush foe") == "no_such_pod"


def test_a_mech_that_clears_a_jam_brushes_no_pod_off(tmp_path):
    own = custom(tmp_path, RT=["iNarc x3", "iNarc Haywire Pods"])
    foe = custom(tmp_path, tag="foe", RT=["ISRotaryAC5 x6", "ISRotaryAC5 Ammo"])
    game = total(own, foe)(FIRING, "fire own foe range 3; fire foe own range 3 with 1:6")
    game("roll own hit LA; roll foe 2; hold rest", MOVING, "move foe stand unjam; move own stand")
    game("hold own; roll fail")
    assert game.breach("brush foe") == "is_unjamming"


def test_an_atm_has_its_own_bonus_and_an_improved_one_is_thinned_as_a_streak(tmp_path):
    game = against(tmp_path, ["CLATM9 x4", "Clan Ammo ATM-9 HE"], [])
    assert hits_owed(game("fire own foe range 3; hold rest; roll hit 7")) == [5, 5, 5, 5, 1]
    game = against(tmp_path, ["CLiATM9 x4", "Clan Ammo iATM-9"], AMS)
    assert hits_owed(game("fire own foe range 5; hold rest; roll hit")) == [5, 5]


def test_a_full_anti_missile_bin_explodes_for_24(tmp_path):
    game = total(custom(tmp_path, LT=AMS), "hbk")("damage own LT 11; roll x1 slot 2")
    assert "own, left torso: an explosion of 24!" in game.story


def test_artemis_with_no_missiles_of_its_own_is_pointed_out(tmp_path):
    plain = custom(tmp_path, RT=["LRM 15 x3", "Artemis IV", "LRM 15 Ammo"])
    game = total("enf")(f"unit {plain}")
    assert game.story[-1].endswith("To fill one: load own 1 artemis")
    assert (
        game("load own 1 artemis; side Kurita; unit hbk HBK-4G").odds("own hbk range 7")["weapons"][0][
            "cluster"
        ]
        == 2
    )
    assert "no_guided_missiles" not in standard("enf")(f"unit {plain}").notices
    assert not total("enf")(f"unit {custom(tmp_path, RT=ARTEMIS)}").notices
