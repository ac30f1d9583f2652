"""Targeting computers, ECM, C3, stealth and indirect fire."""

from referee.reports.scripts import notation_log
from referee.views.choices.attacks import fire_choices
from referee.views.choices.electronics import link_groups
from referee.views.narration.reminders import reminders
from tests.battle.game import FIRING, MOVING, custom, standard, total
from tests.play import played

ECM = ["Guardian ECM Suite x2"]
MASTER = ["C3 Computer (Master) x5"]
PPC = ["PPC x3"]
ARTEMIS = ["LRM 15 x3", "Artemis IV", "LRM 15 Ammo Artemis-capable"]


def cluster(game, words):
    return game.odds(words)["weapons"][0]["cluster"]


def reminded(game, line):
    outcome = game.campaign.enter(line)
    return [each.code for each in reminders(outcome.line, outcome.before, game.battle)]


def network(folder, friend=MASTER, own=("C3 Slave",), foe=()):
    """A PPC 17 hexes from its target, and a friend 2 hexes from that."""
    units = [
        f"{custom(folder, RT=[*PPC, *own])} at 0101 S",
        f"{custom(folder, tag='pal', LT=list(friend))} at 0116 S",
    ]
    return total(", ".join(units), f"{custom(folder, tag='foe', LT=list(foe))} at 0118 N")("link own pal")


def test_a_targeting_computer_helps_and_aims_direct_fire(tmp_path):
    guns = ["Large Laser x2", "Medium Pulse Laser", "Machine Gun", "Machine Gun Ammo"]
    unit = custom(tmp_path, LT=["Targeting Computer x2"], RT=guns)
    game = total(unit, "hbk")(FIRING)
    assert game.need("own hbk range 6") == 5
    assert game.need("own hbk range 6 aim LT") == 9
    assert game.needs("own hbk range 1 aim LT") == [7, 1, 4]
    assert game.breach("fire own hbk range 1 aim HD") == "cannot_aim_there"
    assert game.breach("fire own hbk range 1 cover aim LL") == "cannot_aim_there"
    assert "HD" not in dict(fire_choices(game.battle, "own", "hbk").aims)
    game("fire own hbk range 1 aim LT with 1 2; hold rest; roll 7 7")
    assert [roll.kind for roll in game.battle.owed] == ["aim", "location"]
    assert game("set hbk shutdown on").need("own hbk range 1 aim LT") == 4 - 4 - 1
    assert game("set hbk shutdown off; set own slot LT 2 hit").need("own hbk range 6") == 6
    assert standard(unit, "hbk").need("own hbk range 6") == 6


def test_c3_gives_the_nearest_friends_range(tmp_path):
    game = network(tmp_path)
    assert game.odds("own foe")["weapons"][0]["modifiers"] == {"base": 4, "range": 4, "c3_network": -4}
    assert game.need("own foe c3 off") == 8
    assert game("set pal shutdown on").need("own foe") == 8
    assert game("undo; terrain level 3 0117").need("own foe") == "sight"
    assert game("undo; set pal at 0318 N; terrain level 3 0217 0218").need("own foe") == 8
    assert game("set pal at 0116 S; set foe at 0120 N").need("own foe") == "range"
    assert game("undo; link own").need("own foe") == 8


def test_each_kind_of_link_is_cut_by_its_kind_of_ecm(tmp_path):
    boosted = ["C3 Boosted System (Master) x6"], ["C3 Boosted Slave x2"]
    assert network(tmp_path, foe=ECM).need("own foe") == 8
    assert network(tmp_path, foe=ECM)("switch foe ecm off").need("own foe") == 4
    assert network(tmp_path, *boosted, foe=ECM).need("own foe") == 4
    assert network(tmp_path, *boosted, foe=["Angel ECM Suite x2"]).need("own foe") == 8
    nova = ["Nova CEWS"]
    assert network(tmp_path, nova, nova, foe=ECM).need("own foe") == 4
    assert network(tmp_path, nova, nova, foe=nova).need("own foe") == 8


def test_c3_with_no_positions(tmp_path):
    own, pal = custom(tmp_path, RT=[*PPC, "C3i x2"]), custom(tmp_path, tag="pal", LT=["C3i x2"])
    game = total(f"{own}, {pal}", f"hbk, {custom(tmp_path, tag='foe', LT=ECM)}")(FIRING)
    assert [[unit.tag for unit in group] for group in link_groups(game.battle)] == [["own", "pal"]]
    assert reminded(game, "fire own hbk range 17") == ["not_linked"]
    assert reminded(game("undo; link own pal"), "fire own hbk range 17") == ["c3_range_unsaid"]
    assert game("undo").need("own hbk range 17 c3 2") == 4
    assert [game.need(f"own foe range 17 c3 {hexes}") for hexes in (6, 7)] == [8, 6]
    assert game("set pal shutdown on").breach("fire own hbk range 17 c3 2") == "link_lost"
    assert game.nonsense("fire hbk own range 3 c3 2") == "no_c3"


def test_a_company_and_what_cannot_be_linked(tmp_path):
    slave, master = custom(tmp_path, RT=[*PPC, "C3 Slave"]), custom(tmp_path, tag="top", LT=MASTER)
    slaves = [slave.replace("own", f"s{n}", 1) for n in range(4)]
    masters = [master.replace("top", f"m{n}", 1) for n in range(3)]
    peer = custom(tmp_path, tag="peer", LT=["C3i x2"])
    game = total(", ".join([*slaves, *masters, peer, "enf"]), "hbk at 0118 N")
    assert game.nonsense("link s0 s1") == "no_c3_master"
    assert game.nonsense("link m0 enf") == "no_c3"
    assert game.nonsense("link m0 peer") == "c3_kinds_differ"
    assert game.breach("link m0 s0 s1 s2 s3") == "master_is_full"
    game("link m0 m1 s0 s1 m2 s2 s3; set s0 at 0101 S; set s1 at 0110 S; set s3 at 0116 S")
    assert game.need("s0 hbk") == 4
    assert game("set m0 shutdown on").need("s0 hbk") == 6  # Its own lance is still linked.
    assert game("set m1 shutdown on").need("s0 hbk") == 8


def test_an_emergency_master_stands_in_for_six_turns(tmp_path):
    units = [
        f"{custom(tmp_path, RT=[*PPC, 'C3 Slave'])} at 0101 S",
        f"{custom(tmp_path, tag='pal', LT=['C3 Emergency Master x2'])} at 0116 S",
        f"{custom(tmp_path, tag='top', LT=MASTER)} at 0201 S",
    ]
    game = total(", ".join(units), "hbk at 0118 N")("link top own pal; set top slot LT 1 hit", FIRING)
    needs = []
    for _turn in range(8):
        needs.append(game.need("own hbk"))
        game("hold rest", FIRING)
    assert needs == [8, 4, 4, 4, 4, 4, 4, 8]


def test_ecm_cancels_artemis_from_positions_or_as_typed(tmp_path):
    own, foe = custom(tmp_path, RT=ARTEMIS), custom(tmp_path, tag="foe", LT=ECM)
    game = total(own, f"hbk, {foe}")(FIRING)
    assert [cluster(game, f"own hbk range 7 {ecm}") for ecm in ("", "ecm", "ecm between")] == [2, 0, 0]
    assert [cluster(game, f"own foe range 7 {ecm}") for ecm in ("", "ecm off")] == [0, 2]
    assert reminded(game, "fire own hbk range 7") == ["ecm_unsaid"]
    game("undo; set own at 0101 S; set hbk at 0121 N; set foe at 0711 N")
    assert cluster(game, "own hbk") == 0
    assert cluster(game("set foe at 0811 N"), "own hbk") == 2
    assert cluster(standard(own, "hbk"), "own hbk range 7") == 0
    assert standard(own, "hbk").nonsense("fire own hbk range 7 ecm") == "not_in_rules"


def test_stealth_armor(tmp_path):
    foe = custom(tmp_path, tag="foe", LT=[*ECM, "Stealth x2"], RT=ARTEMIS)
    game = total(custom(tmp_path, LT=["Large Laser x2"], RT=["Large Laser x2"]), f"hbk, {foe}")
    game("switch foe stealth on", FIRING)
    assert game.need("own foe range 12") == 10
    assert cluster(game, "foe own range 7") == 0
    assert game("fire own hbk range 3 with 1").need("own foe range 3") == "stealth"
    assert game("undo; switch foe ecm off").need("own foe range 12") == 8


def test_signature_systems(tmp_path):
    systems = ["Null Signature System", "Chameleon Light Polarization Shield", "Void Signature System"]
    game = total(
        custom(tmp_path, RT=["Medium Laser"]), custom(tmp_path, tag="foe", LT=[*ECM, *systems], RT=PPC)
    )
    assert game("switch foe null on; switch foe chameleon on").need("own foe range 9") == 12
    game("undo; undo; switch foe void on", MOVING, "move own stand; move foe walk 4")
    assert game.need("own foe range 3") == 6
    assert game.need("foe own range 5") == 4 + 1 + 1
    assert game("hold rest; hold rest")["foe"]["heat"] == 1  # 10 and a walk, less 10 sinks.


def test_indirect_fire_with_no_map_under_the_standard_rules():
    game = standard("cpl CPLT-C1, enf", "hbk, jen")
    game(MOVING, "move cpl walk 1; move enf run 1; move hbk walk 3; move jen stand")
    assert game.need("cpl hbk range 12 light 1 spotter enf") == 12
    assert game.needs("cpl hbk range 7 spotter enf")[-1] == "direct_only"
    assert dict(fire_choices(game.battle, "cpl", "hbk").support.spotters).keys() == {"spotter enf"}
    assert game.breach("fire cpl hbk range 7 spotter jen") == "spotter_not_friend"
    assert game.breach("fire cpl hbk range 7 heavy 2 spotter enf") == "spotter_cannot_see"
    game("fire cpl hbk range 7 spotter enf with 1")
    assert game.breach("fire cpl jen range 7 spotter enf") == "spots_another"


def test_a_spotter_that_attacks_costs_both_one_in_either_order():
    indirect, own = "fire cpl hbk range 7 spotter enf with 1", "fire enf hbk range 3 with ac10"
    for lines in ((indirect, own), (own, indirect)):
        game = standard("cpl CPLT-C1, enf", "hbk")(FIRING, *lines, "hold rest")
        assert sorted(game.owed) == ["cpl to_hit 6", "enf to_hit 5"]
    assert played(notation_log(game.campaign.history)).battle == game.battle
    assert game("roll enf 2; roll 2; kick enf hbk; hold rest").owed == ["enf to_hit 4"]


def test_a_correction_frees_the_spotter():
    game = standard("cpl CPLT-C1, enf", "hbk")(FIRING, "fire enf hbk range 3 with ac10")
    number = game("fire cpl hbk range 7 spotter enf with 1").campaign.history.lines[-1].number
    game(f"hold rest; amend {number} fire cpl hbk range 7 with 1")
    assert sorted(game.owed) == ["cpl to_hit 4", "enf to_hit 4"]


def test_indirect_fire_on_a_map_needs_a_hidden_target():
    game = total("cpl CPLT-C1 at 0101 S, enf at 0112 N", "hbk at 0109 N", first="terrain light 0111")
    assert game.need("cpl hbk spotter enf") == "in_sight"
    assert game("terrain level 3 0104").need("cpl hbk spotter enf") == 4 + 2 + 1 + 1
