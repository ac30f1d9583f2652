"""Launchers with several kinds of missile, the later guns, and what explodes."""

from referee.formats.equipment import in_slot
from referee.reports.scripts import notation_log
from referee.rules.ruleset import TOTAL
from tests.battle.game import FIRING, MOVING, custom, standard, total
from tests.play import played

MML = {"LT": ["MML 7 x4", "IS Ammo MML-7 LRM", "IS Ammo MML-7 SRM"]}
ATM = {"LT": ["CLATM9 x4", "Clan Ammo ATM-9 HE", "Clan Ammo ATM-9 ER", "Clan Ammo ATM-9"]}
ROTARY = {"LT": ["ISRotaryAC5 x6", "ISRotaryAC5 Ammo"]}
NEXT_TURN = "hold rest; " + MOVING


def armed(tmp_path, target="hbk", **slots):
    """Ready to declare fire."""
    return total(custom(tmp_path, **slots), target)(FIRING)


def figures(game, words, *keys):
    weapon = game.odds(f"own hbk {words}")["weapons"][0]
    return tuple(weapon[key] for key in keys)


def groups(game):
    return [roll.points for roll in game.battle.owed if roll.kind == "location"]


def shots(game):
    return list(game.battle.units["own"].mech.shots)


def explosions(game, tag="own"):
    events = game.campaign.history.lines[-1].events
    return [e.points for e in events if e.kind == "struck" and (e.tag, e.how) == (tag, "explosion")]


def critical(game, slot):
    """What explodes when the left torso of `own` takes a critical hit in this slot."""
    game(f"damage own LT {game['own']['armor']['LT'] + 1}; roll x1; roll slot {slot}")
    return explosions(game)


def test_an_mml_fires_as_the_launcher_of_its_bin(tmp_path):
    game = armed(tmp_path, **MML)
    assert figures(game, "range 3 with 1:lrm", "need", "damage", "heat") == (8, 1, 4)
    assert figures(game, "range 3 with 1:srm", "need", "damage") == (4, 2)
    assert groups(game("fire own hbk range 3 with 1:lrm; hold hbk; roll 8 9")) == [5, 1]
    assert shots(game) == [16, 14]
    assert groups(game("amend fire own hbk range 3 with 1:srm")) == [2] * 6
    assert shots(game) == [17, 13]


def test_with_no_mode_the_best_ordinary_ammunition_is_fired_and_shown(tmp_path):
    game = armed(tmp_path, **ATM)
    picked = [figures(game, f"range {hexes}", "mode", "need", "damage") for hexes in (3, 10, 16)]
    assert picked == [("he", 4, 3), ("standard", 6, 2), ("er", 6, 1)]
    assert figures(game("set own shots 1:he 0"), "range 3", "mode", "need") == ("standard", 6)
    assert "ATM 9 (ER" in game("fire own hbk range 20").story[0]
    assert shots(game) == [0, 6, 7]


def test_the_same_weapons_pick_their_ammunition_again(tmp_path):
    game = armed(tmp_path, **MML)("fire own hbk range 2; hold hbk; roll 2", NEXT_TURN, "move rest stand")
    assert "(LRM)" in game("fire own hbk range 12 same").story[0]


def test_an_atm_multiplies_its_missiles_and_lands_in_fives(tmp_path):
    game = armed(tmp_path, **ATM)("fire own hbk range 3 with 1:he; hold hbk; roll 8 x7")
    assert groups(game) == [5, 5, 5, 5, 1]


def test_an_improved_atm_fires_as_a_streak(tmp_path):
    game = armed(tmp_path, LT=["CLiATM9 x4", "Clan Ammo iATM-9"])("fire own hbk range 5; hold hbk; roll 8")
    assert (sum(groups(game)), shots(game)) == (18, [6])
    assert shots(game("amend roll 3")) == [7]


def test_without_the_chapter_nothing_new_fires_or_explodes(tmp_path):
    game = standard(custom(tmp_path, RT=MML["LT"], **ATM), "hbk")
    assert game.weapons("own", "name") == ["ATM 9"] and game.weapons("own", "shots") == [7]
    assert figures(game, "range 3", "mode", "need", "damage", "cluster") == (None, 6, 2, 0)
    assert {game.nonsense(f"odds own hbk range 3 with {word}") for word in ("2", "1:he")} == {
        "needs_equipment"
    }
    assert critical(game, 5) == []
    assert game("rule equipment on").weapons("own", "name") == ["ATM 9", "MML 7"]


def test_generated_slots_are_the_same_without_the_chapter(tmp_path):
    path = tmp_path / "own.toml"
    armor = "{ HD = 9, CT = 20, LT = 10, RT = 10, LA = 10, RA = 10, LL = 20, RL = 20 }"
    weapons = '[{ name = "MML 3", location = "LT" }, { name = "SRM 2", location = "LT" }]'
    path.write_text(f"walk = 5\narmor = {armor}\nweapons = {weapons}\n", encoding="utf-8")
    unit = f'own "{path.as_posix()}"'
    game = standard(unit, "hbk")("damage own LT 11; roll x1")
    assert game.nonsense("roll slot 5") == "bad_result"
    assert explosions(game("roll slot 4")) == [50 * 4]
    assert critical(total(unit, "hbk"), 5) == [40 * 3]
    assert total(unit, "hbk").weapons("own", "shots") == [50, 40 + 33]


def test_a_rotary_jams_hits_and_is_cleared(tmp_path):
    game = armed(tmp_path, **ROTARY)
    assert figures(game, "range 3", "mode", "heat") == ("1", 1)
    game("fire own hbk range 3 with 1:6; hold hbk; roll 4 7")
    assert (groups(game), shots(game), game.battle.units["own"].weapon_heat) == ([5] * 4, [14], 6)
    assert game.weapons("own", "usable") == [False]
    game("roll LA RA LL RL; roll pass", NEXT_TURN)
    assert game.nonsense("move hbk stand unjam") == "nothing_to_unjam"
    assert game.breach("move own run 3 unjam") == "unjam_too_fast"
    game("move own walk 1 unjam; move hbk stand")
    assert game.breach("fire own hbk range 3") == game.breach("pickup own tree") == "is_unjamming"
    assert game("hold hbk").owed == ["own check 7"]
    assert game("roll 6").weapons("own", "usable") == [False]
    assert game("amend roll 7").weapons("own", "usable") == [True]
    assert game.breach("kick own hbk") == "is_unjamming"
    assert not played(notation_log(game.campaign.history)).battle.units["own"].jammed


def test_a_rotary_jams_sooner_the_faster_it_fires():
    weapon = in_slot("CLRotaryAC2").weapon
    assert [weapon.mode(str(rate), TOTAL).jam for rate in range(1, 7)] == [0, 2, 2, 3, 3, 4]


def test_a_rotary_explodes_only_while_jammed(tmp_path):
    assert critical(armed(tmp_path, **ROTARY), 1) == []
    assert critical(armed(tmp_path, **ROTARY)("fire own hbk range 3 with 1:2; hold hbk; roll 2"), 1) == [5]


def test_a_hag_scatters_with_range(tmp_path):
    game = armed(tmp_path, LT=["CLHAG30 x8", "Hyper-Assault Gauss Rifle/30 Ammo"])
    assert sum(groups(game("fire own hbk range 8; hold hbk; roll 12 7"))) == 24
    assert sum(groups(game("amend fire own hbk range 17"))) == 18


def test_figures_by_range(tmp_path):
    expected = {
        "ISSNPPC x2": {9: (4, 10), 10: (6, 8), 14: (8, 5)},
        "ISMediumVSPLaser x2": {2: (1, 9), 6: (7, 5)},
        "Thunderbolt 15 x3": {4: (6, 7), 6: (4, 15)},
        "ISSBGR x7": {7: (3, 1)},
    }
    for item, by_range in expected.items():
        game = total(custom(tmp_path, LT=[item, "IS Ammo Thunderbolt-15", "Silver Bullet Gauss Ammo"]), "hbk")
        assert {n: figures(game, f"range {n}", "need", "damage") for n in by_range} == by_range


def test_columns_by_range(tmp_path):
    game = armed(tmp_path, LT=["Extended LRM 15 x6", "IS Ammo Extended LRM-15", "ISMPod"])
    for weapon, hexes, column in ((1, 10, 8), (1, 11, 15), (2, 1, 15), (2, 2, 10), (2, 3, 5)):
        game(f"fire own hbk range {hexes} with {weapon}; hold hbk; roll 12")
        assert game.battle.first_roll.missiles == column
        game("undo; undo; undo")


def test_an_m_pod_explodes_until_it_is_fired(tmp_path):
    assert critical(armed(tmp_path, LT=["ISMPod"]), 1) == [5]
    assert critical(armed(tmp_path, LT=["ISMPod"])("fire own hbk range 1; hold hbk; roll 2"), 1) == []


def test_a_heavy_gauss_calls_for_a_piloting_roll_after_a_move(tmp_path):
    unit = custom(tmp_path, LT=["ISHeavyGaussRifle x11", "ISHeavyGauss Ammo"])
    game = total(unit, "hbk")(MOVING, "move own walk 1; move hbk stand")
    assert figures(game, "range 3", "need", "damage") == (7, 25)
    assert game("fire own hbk range 3; hold hbk; roll 3").owed == ["own piloting 6"]
    assert game("amend move own stand").owed == []


def test_a_plasma_rifle_rolls_location_and_then_heat(tmp_path):
    slots = {"LT": ["ISPlasmaRifle x2", "ISPlasmaRifleAmmo"]}
    game = armed(tmp_path, **slots)("fire own hbk range 3; hold hbk; roll 8 7")
    assert (game["hbk"]["armor"]["CT"], game.battle.first_roll.dice) == (16, 1)
    assert game("roll 4").battle.units["hbk"].outside_heat == 4
    assert armed(tmp_path, **slots)("fire own hbk range 3 cover; hold hbk; roll 8 LL").owed == []


def test_a_plasma_cannon_only_heats_and_cover_can_stop_it(tmp_path):
    slots = {"LT": ["CLPlasmaCannon", "CLPlasmaCannonAmmo"]}
    game = armed(tmp_path, **slots)("fire own hbk range 3; hold hbk; roll 8 9")
    assert (game.battle.units["hbk"].outside_heat, game["hbk"]["armor"]["CT"]) == (9, 26)
    game = armed(tmp_path, **slots)("fire own hbk range 3 cover; hold hbk; roll 8")
    assert game("roll RL").owed == []
    assert game("undo; roll CT 7").battle.units["hbk"].outside_heat == 7
    game = armed(tmp_path, "tank token Tank", **slots)("fire own tank range 3 cover; hold tank; roll 8 6")
    assert game.battle.units["tank"].outside_heat == 6


def test_an_er_flamer_gives_one_heat(tmp_path):
    game = armed(tmp_path, LT=["ISERFlamer"])("fire own hbk range 3 with 1:heat; hold hbk; roll 8")
    assert game.battle.units["hbk"].outside_heat == 1


def test_an_array_fires_its_guns_at_one_location(tmp_path):
    slots = {"LT": ["Machine Gun x4", "ISMGA", "IS Ammo MG - Full"]}
    for weapons in ("", "with 1-4", "with 3 1", "with mg x4"):
        game = armed(tmp_path, **slots)(f"fire own hbk range 1 {weapons}; hold hbk; roll 8 7 8")
        assert (game["hbk"]["armor"]["LT"], shots(game), game.owed) == (20 - 6, [196], [])
    game = armed(tmp_path, **slots)("set hbk armor LT 1; fire own hbk range 1; hold hbk; roll 8 7 8")
    for left in (11, 9, 7):
        assert (game["hbk"]["structure"]["LT"], game.owed) == (left, ["own critical"])
        game("roll 3")


def test_an_array_counts_its_working_guns_and_can_be_lost_or_switched_off(tmp_path):
    game = total(custom(tmp_path, LT=["Machine Gun x3", "ISMGA", "IS Ammo MG - Full"]), "hbk")
    assert game("set own slot LT 1 hit").needs("own hbk range 1") == ["disabled", 4, "linked"]
    assert game("switch own array off").needs("own hbk range 1") == ["disabled", 4, 4]
    assert game("undo; set own slot LT 4 hit").needs("own hbk range 1") == ["disabled", 4, 4]


def charged(tmp_path):
    game = total(custom(tmp_path, "heat_sinks = 0", LT=["PPC x3", "PPC Capacitor"]), "hbk")
    game("switch own capacitor on")
    assert figures(game, "range 5", "damage", "heat") == (10, 10)
    return game(FIRING, "hold rest", NEXT_TURN, "move rest stand")


def test_a_capacitor_charges_for_heat_and_adds_to_the_next_shot(tmp_path):
    game = charged(tmp_path)
    assert (game["own"]["heat"], *figures(game, "range 5", "damage", "heat")) == (5, 15, 15)
    assert "PPC (damage 15) 4+" in game("fire own hbk range 5").story[0]
    game("hold hbk; roll 8 7; hold rest")
    assert (game["hbk"]["armor"]["CT"], game["own"]["heat"]) == (11, 20)
    assert figures(game, "range 5", "damage") == (10,)


def test_a_capacitor_burns_out_and_explodes_once(tmp_path):
    game = charged(tmp_path)("fire own hbk range 5; hold hbk; roll 2")
    assert [hit["slot"] for hit in game["own"]["criticals"]] == [4]
    assert critical(charged(tmp_path), 1) == [15]
    game = charged(tmp_path)
    assert critical(game, 4) == [15] and not game.battle.units["own"].marked("charged", "1")


def test_prototypes(tmp_path):
    game = armed(tmp_path, LT=["CLUltraAC10Prototype x8", "Clan Ultra AC/10 Ammo"])
    game("fire own hbk range 1 with 1:double mod -2 luck; hold hbk; roll 3")
    assert (game.notices, game.owed, game.weapons("own", "usable")) == (["jam_cancels"], [], [False])
    game = armed(tmp_path, LT=["ISMediumPulseLaserPrototype"])("fire own hbk range 1; hold hbk; roll 2 5")
    assert game.battle.units["own"].weapon_heat == 4 + 5
    slots = ["CLStreakSRM4Prototype x2", "Clan Streak SRM 4 Ammo", "CLRocketLauncher10Prototype"]
    game = armed(tmp_path, LT=slots, RT=["ISLBXAC10Prototype x7", "IS LB 10-X Cluster Ammo"])
    weapons = game.odds("own hbk range 1")["weapons"]
    assert sorted((weapon["need"], weapon["cluster"]) for weapon in weapons) == [(3, -1), (3, 4), (5, -1)]
