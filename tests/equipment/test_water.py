"""Fire under water, flooding, torpedoes and HarJel."""

from referee.reports.answers import roster_answer
from referee.reports.scripts import notation_log
from referee.rules.equipment.rows import rows_of
from referee.rules.equipment.table import known
from referee.tui.panes.figure import figure
from referee.views.sheet import unit_sheet
from referee.views.unit import unit_view
from tests.battle.game import FIRING, MOVING, custom, standard, total
from tests.play import played

XL = {"LT": ["Engine x3"], "RT": ["Engine x3"]}
LASER_HITS_LT = f"{FIRING}; fire hbk own range 5 with 2; hold own; roll 8 8"


def deep(tmp_path, game=total, **slots):
    return game("hbk in deep", f"{custom(tmp_path, **slots)} in deep")


def test_every_underwater_range_is_that_of_a_weapon():
    for id, _ranges in rows_of("underwater.txt"):
        assert known(id).id == id


def test_a_laser_floods_a_torso_and_an_xl_engine_with_it(tmp_path):
    game = deep(tmp_path, **XL)(FIRING)
    assert game.needs("hbk own range 5") == ["range", 8, 8, "range"]
    assert [game.needs(f"hbk own range {hexes}")[1] for hexes in (2, 3, 7)] == [4, 6, "range"]
    game("fire hbk own range 5 with 2; hold own; roll 8 8")
    assert game.owed == ["hbk check 10"]
    assert game("roll 10")["own"]["status"] == "destroyed"
    assert game["own"]["flooded"] == ["LT"] and game.battle.units["own"].destroyed_by == "hbk"


def test_a_flooded_clan_xl_engine_makes_heat(tmp_path):
    game = deep(tmp_path, LT=["Engine x2"], RT=["Engine x2"])(
        f"set own heat 10; {LASER_HITS_LT} 10; hold rest"
    )
    assert (game["own"]["status"], game["own"]["heat"]) == ("active", 10 + 10 - 10 - 6)


def test_the_armor_holds_on_less_and_nothing_explodes_in_a_flood(tmp_path):
    slots = {"LT": ["SRM 2", "SRM 2 Ammo"]}
    assert deep(tmp_path, **slots)(f"{LASER_HITS_LT} 9")["own"]["flooded"] == []
    game = deep(tmp_path, **slots)(f"{LASER_HITS_LT} pass")
    assert (game["own"]["flooded"], game["own"]["wounds"]) == (["LT"], 0)
    assert game.weapons("own", "usable") == [False] and game["own"]["structure"]["LT"] == 12


def test_the_breach_roll_comes_before_the_critical_check_and_bare_armor_needs_none(tmp_path):
    game = deep(tmp_path)(f"{FIRING}; fire hbk own range 2 with 2; hold own; roll 8 2")
    assert game.owed == ["hbk check 10", "hbk critical"]
    game = deep(tmp_path)("damage own LA 11")
    assert game["own"]["flooded"] == ["LA"] and game.owed == ["own critical"]


def test_the_standard_rules_have_neither_fire_nor_flooding_under_water(tmp_path):
    game = deep(tmp_path, standard)(FIRING)
    assert set(game.needs("hbk own range 2")) == {"sight"}
    assert game("damage own LA 3; set own armor RA 0")["own"]["flooded"] == [] and not game.owed


def test_no_shot_crosses_the_surface(tmp_path):
    wader = custom(tmp_path, RT=["Medium Laser"], RL=["Medium Laser"])
    game = total(f"{wader} in water", "hbk in deep, enf, cn9 in water")(FIRING)
    assert game.needs("own hbk range 3") == ["sight", 6]
    assert game.needs("own enf range 3") == [4, "sight"]
    assert game.needs("own cn9 range 3") == [5, 7]
    assert set(game.needs("hbk enf range 1") + game.needs("enf hbk range 1")) == {"sight"}


def test_from_below_only_the_legs_are_hit():
    game = total("hbk in deep", "enf in water")(f"{FIRING}; fire hbk enf range 2 with 2 3; hold enf")
    assert game.owed == ["hbk to_hit 5"] * 2
    before = game["enf"]["armor"]
    game("roll 5 5 7 9 4")
    assert game["enf"]["armor"] == before | {"LL": before["LL"] - 5}


def test_on_a_map_the_line_must_stay_in_the_water():
    lake = "terrain deep 0101 0102 0103 0105"
    game = total("hbk at 0101 S", "enf at 0103 N, cn9 at 0105 N", first=lake)(FIRING)
    assert game.needs("hbk enf")[1] == 4
    assert game.needs("hbk cn9")[1] == "sight"
    assert total("hbk at 0101 S in deep", "enf at 0105 N in deep")(FIRING).needs("hbk enf")[1] == 6


def test_torpedoes_run_only_under_water(tmp_path):
    boat = custom(tmp_path, RT=["SRT 4", "SRT 4 Ammo", "LRT 5", "LRT 5 Ammo"])
    game = total(f"{boat} in deep", "hbk in deep")(FIRING)
    assert game.needs("own hbk range 4") == [6, 7] and game["own"]["unrefereed"] == []
    game("fire own hbk range 4 with 1; hold hbk; roll 6 7 7 4")
    assert game.weapons("own", "shots") == [24, 24] and game.owed == ["own location"] * 2
    assert total(boat, "hbk")(FIRING).breach("fire own hbk range 4") == "no_shot"
    assert standard(boat, "hbk")["own"]["weapons"] == []


def test_a_bare_leg_floods_in_the_first_water_and_the_mech_falls_there():
    game = total("enf at 0101 S", "hbk at 0909 N", first="terrain water 0102")
    game(f"set enf armor LL 0; {MOVING}; move enf walk steps ff !")
    assert (game["enf"]["flooded"], game["enf"]["hex"], game.owed) == (["LL"], "0102", ["enf fall"])
    assert game("roll 1 7").owed[0] == "enf check 10"  # Lying down, it is all under water.
    assert game.mp("enf") == (1, 1, 0)


def test_a_fall_before_the_water_keeps_a_bare_leg_dry():
    game = total("enf at 0101 S", "hbk at 0909 N", first="terrain rubble 0102; terrain water 0103")
    game(f"set enf armor LL 0; {MOVING}; move enf walk steps ff !; roll fail")
    assert (game["enf"]["flooded"], game["enf"]["hex"]) == ([], "0102")


def test_a_flooded_head_drowns_the_pilot_until_it_is_put_right():
    game = total("enf in deep", "hbk")("set enf armor HD 0")
    assert (game["enf"]["status"], game["enf"]["pilot_dead"]) == ("destroyed", True)
    game("undo; damage enf HD 1; roll 11")
    assert game["enf"]["pilot_dead"]
    game("set enf flooded HD off")
    assert (game["enf"]["status"], game["enf"]["pilot_dead"]) == ("active", False)
    assert game("set enf rear LT 0").nonsense("set enf flooded LT off") == "would_flood_again"


def test_flooding_is_shown_corrected_exported_and_repaired(tmp_path):
    game = deep(tmp_path)(f"{LASER_HITS_LT}; roll 10")
    battle, number = game.battle, game.campaign.history.lines[-1].number
    assert "Flooded: left torso." in unit_sheet(battle, battle.units["own"]).statements
    assert "LT flooded" in str(figure(unit_view(battle, battle.units["own"]).mech, 60))
    assert played(notation_log(game.campaign.history)).battle.units["own"].mech.flooded == ("LT",)
    game.campaign.enter(f"amend {number} roll 9")
    assert game["own"]["flooded"] == []

    def flooded():
        return roster_answer(game.campaign.roster)["units"]["own"]["flooded"]

    game("undo; end; price criticals 100; repair own armor")
    assert flooded() == ["LT"]
    game("repair own")
    assert flooded() == [] and game.campaign.roster.funds["Kurita"] == -100


def test_harjel_seals_its_location_until_it_is_hit(tmp_path):
    game = deep(tmp_path, LT=["HarJel"])(LASER_HITS_LT)
    assert "harjel_seals" in game.notices and not game.owed
    game = deep(tmp_path, CT=["HarJel"])(f"{FIRING}; fire hbk own range 2 with 2; hold own; roll 8 2 8 4 5")
    assert game["own"]["flooded"] == ["CT"]


def test_harjel_iii_restores_armor_in_the_turn_of_the_damage(tmp_path):
    game = total(custom(tmp_path, LL=["HarJel III x2"], LA=["HarJel II"], RA=["HarJel II"]), "hbk")
    game(f"{FIRING}; damage own LL 10; damage own LA 1; set own armor RA 5; hold rest; hold rest")
    restored = {"LL": 14, "LA": 10, "RA": 5}
    assert restored.items() <= game["own"]["armor"].items()
    assert restored.items() <= game(f"{FIRING}; hold rest; hold rest")["own"]["armor"].items()


def test_harjel_ii_helps_against_a_breach_and_a_hit_on_it_earns_a_check(tmp_path):
    game = deep(tmp_path, CT=["HarJel II"])(f"{FIRING}; fire hbk own range 2 with 2; hold own; roll 8 2")
    assert game.owed[0] == "hbk check 12"
    assert game("roll 11 8 4 5").owed == ["hbk critical"]


def test_a_submerged_mech_swims_a_hex_for_each_umu(tmp_path):
    game = deep(tmp_path, LT=["UMU", "UMU", "UMU", "Medium Laser"])(f"set own slot LT 1 hit; {MOVING}")
    assert game.breach("move own umu 3") == "too_many_mp"
    game("move hbk stand; move own umu 2")
    assert (game["own"]["terrain"], game.owed, game.need("own hbk range 2")) == ("deep", [], 7)
    assert "+1 movement" in game("set own heat 20; hold rest; hold rest").story[-1]


def test_a_swim_stays_in_the_water(tmp_path):
    swimmer = custom(tmp_path, LT=["UMU", "UMU", "UMU"])
    game = total(f"{swimmer} at 0101 S", "hbk", first="terrain deep 0101 0201 0202 0103 0105")(MOVING)
    assert game.breach("move own umu to 0105") == "no_water_way"
    assert game("move own umu to 0103 N").spent("own") == 3
    assert total(swimmer, "hbk")(MOVING).breach("move own umu 1") == "not_submerged"


def test_an_unsealed_combustion_engine_drowns_in_the_next_turn(tmp_path):
    figures, turn = (
        'engine = "combustion"\nequipment = ["Industrial Structure"]',
        f"{FIRING}; hold rest; hold rest",
    )
    game = total(f"{custom(tmp_path, figures)} in deep", "hbk")(turn)
    assert game["own"]["status"] == "active"
    assert game(turn)["own"]["status"] == "destroyed" and not game["own"]["pilot_dead"]
    sealed = custom(tmp_path, figures, LT=["Environmental Sealing"])
    assert total(f"{sealed} in deep", "hbk")(turn, turn)["own"]["status"] == "active"


def test_the_program_makes_the_breach_roll_with_the_location():
    game = total("hbk in deep", "enf in deep", first="rule program_rolls on")
    game(f"{FIRING}; fire hbk enf range 2 with 2; hold enf; roll 8")
    assert "check" in [rolled.roll.kind for rolled in game.campaign.history.lines[-1].rolled]
