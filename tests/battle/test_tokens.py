"""A token takes its turn and trades fire, while its own record stays on paper."""

import pytest

from referee.battle import commands as c
from referee.errors import NotationError, RuleError
from referee.i18n.language import set_language
from referee.notation.parse import parse
from referee.notation.write import write
from referee.reports.listings import battle_text
from referee.reports.report.page import render
from referee.reports.sheets.bundle import battle_sheets
from referee.views.tally import scores
from tests.battle.game import FIRING, MOVING, STRIKING, Game, custom, quickstart, standard
from tests.play import ask, campaign_notation, played, refused

TANK = "tnk token Vedette"
both_rules = pytest.mark.parametrize("rules", ["quickstart", "standard"])


@both_rules
def test_it_takes_its_turn_and_moves_any_distance(rules):
    game = Game(rules, ("enf", TANK))(MOVING, "e s")
    assert game.show["next"] == "Kurita"
    game("t r12")
    assert game.story == ["Vedette runs 12 hexes."]
    assert game.need("enf tnk range 3") == 4 + 4  # Ten hexes or more.
    game("e -")
    assert (game.phase, game.show["next"]) == ("declaration", "Kurita")
    game("t -; hold rest")
    tank = game["tnk"]
    assert game.phase == "initiative"
    assert (tank["token"], tank["design"], tank["heat"], tank["armor"]) == (True, "Vedette", 0, {})


def test_it_crosses_any_ground_and_keeps_its_position():
    game = standard("enf at 0101 S", f"{TANK} at 0808 N", first="terrain deep 0807; terrain level 5 0806")
    assert game("set tnk in water").story == ["The referee sets: tnk in water"]  # Nothing floods.
    game(MOVING, "e s")
    assert game.breach("t w1 0805") == "too_far"
    game("t rffr")
    assert (game.place("tnk"), game.owed) == ("0806 NE", [])
    game("hold rest", MOVING, "e s; t j 0803")
    assert game.odds("enf tnk")["weapons"][0]["modifiers"]["target_jumped"] == 1
    assert game["tnk"]["hexes_moved"] == 3


@both_rules
def test_hits_on_it_are_announced_in_groups_with_no_location_roll(rules):
    game = Game(rules, ("grf at 0801 S", f"{TANK} at 0808 S"))(FIRING, "g t; t -", "12 12")
    assert "Vedette, rear: 10 damage on paper." in game.story
    assert game.owed == ["grf cluster"]
    game("9")  # Eight of an LRM 10.
    assert "Vedette, rear: 8 damage on paper, in groups of 5, 3." in game.story
    assert (game.owed, game["tnk"]["status"]) == ([], "active")


@pytest.mark.parametrize("attack", ["kick", "push"])
def test_a_physical_attack_on_it_owes_it_no_roll(attack):
    game = standard("enf at 0807 S", f"{TANK} at 0808 N", first="terrain water level -3 0809")
    game(STRIKING, f"{attack} enf tnk; 12")
    assert (game.phase, game.owed, game["tnk"]["prone"]) == ("initiative", [], False)
    assert game["tnk"]["hex"] == {"kick": "0808", "push": "0809"}[attack]


def test_a_charge_leaves_the_attackers_own_damage_to_the_referee():
    game = standard("enf", TANK)(MOVING, "t s; e r4 charge tnk; hold rest; hold rest; 12")
    assert "Vedette, front: 20 damage on paper, in groups of 5, 5, 5, 5." in game.story
    assert "token_charged" in game.notices
    assert game.owed == ["enf piloting 7"]


@both_rules
def test_its_attacks_go_through_the_ordinary_rolls(rules):
    game = Game(rules, ("enf", TANK))(
        FIRING, "e -; t e 8 10; t e 6+ 2 cluster 6 with SRM 6; t e 9 7 groups 4"
    )
    assert game.owed == ["tnk to_hit 8", "tnk to_hit 6", "tnk to_hit 9"]
    armor = game["enf"]["armor"]
    game("7 6 9", "4 6 6 6", "8 8")  # Three missiles on the right torso, then 4 and 3 on the left.
    lost = {place: points - game["enf"]["armor"][place] for place, points in armor.items()}
    assert {place: points for place, points in lost.items() if points} == {"RT": 6, "LT": 7}


def test_its_dice_stay_with_their_attack_in_corrections():
    game = quickstart("enf", TANK)(FIRING, "e -; t e 8 10; t e 8 3; 2 12 7")
    first, second = (line.number for line in game.campaign.history.lines[-3:-1])
    full = game.battle.units["enf"].design.armor["CT"]
    game(f"strike {first}")
    assert game["enf"]["armor"]["CT"] == full - 3
    game(f"amend {second} attack tnk enf 8 4")
    assert game["enf"]["armor"]["CT"] == full - 4
    game(f"insert {second} attack tnk enf 8 9 then 3")
    assert game["enf"]["armor"]["CT"] == full - 4


def test_one_attack_may_be_rolled_first_by_its_name_or_number():
    game = quickstart("enf", TANK)(FIRING, "e -; t e 8 10; t e 7 3 with rifles; t e 6 2")
    full = game["enf"]["armor"]["CT"]
    game("roll tnk with rifles hit CT; roll tnk with 3 hit CT")
    assert (game["enf"]["armor"]["CT"], game.owed) == (full - 5, ["tnk to_hit 8"])
    game("strike 9")
    assert (game["enf"]["armor"]["CT"], game.owed) == (full - 5, [])


def test_a_late_attack_is_offered_as_one_more():
    game = quickstart("enf", TANK)(FIRING, "e -; t e 8 10; 12")
    assert (
        refused(game.campaign, "t e 8 3").offer == 'insert 9 attack tnk enf need 8 damage 3 with "attack (2)"'
    )


def test_it_counts_for_victory_until_it_is_destroyed_which_can_be_taken_back():
    game = quickstart("enf", f"hbk, {TANK}")(
        "withdraw hbk", FIRING, "e t 3 ac10; t e 8 5; 12; t destroyed by e"
    )
    assert (game["tnk"]["status"], game.owed) == ("active", ["tnk to_hit 8"])  # Fire is simultaneous.
    game("2")
    assert (game["tnk"]["status"], game.show["winner"]) == ("destroyed", "Davion")
    roster = game.campaign.roster
    assert roster.tags == ["enf", "hbk"]
    assert [career.kills for career, _tag in roster.pilots] == [1, 0]
    game("set tnk active")
    assert (game.phase, game.show["winner"]) == ("initiative", None)
    game("withdraw tnk; set tnk active")
    assert game.phase == "initiative"


def test_what_the_last_shot_destroyed_is_gone_before_the_physical_attacks():
    game = standard("enf", f"hbk, {TANK}")(FIRING, "e t 3 ac10; hold rest; 12; set tnk destroyed")
    assert (game.phase, game["tnk"]["status"]) == ("physical", "destroyed")


def test_what_needs_a_sheet_or_a_token_is_refused():
    game = standard("enf", TANK)(FIRING)
    lines = {
        "token_no_sheet": [
            "damage tnk CT 5",
            "fall tnk",
            "set tnk heat 3",
            "rise tnk",
            "hold tnk twist left",
        ],
        "token_attack": ["fire tnk enf range 3", "kick tnk enf", "move tnk run 3 charge enf"],
        "mech_attack": ["attack enf tnk 8 5"],
        "not_a_token": ["set enf destroyed"],
        "no_such_cluster": ["attack tnk enf 8 1 cluster 35"],
        "is_active": ["set tnk active"],
    }
    for code, texts in lines.items():
        assert [game.nonsense(text) for text in texts] == [code] * len(texts)
    for text in ("attack tnk enf 8", "attack tnk enf 13 5", "attack tnk enf 8 5 need 7"):
        assert isinstance(refused(game.campaign, text), NotationError)


def test_a_design_whose_name_starts_with_token_is_still_fielded(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    custom(tmp_path, 'name = "Token Force"\ntons = 50')
    (tmp_path / "own.toml").rename("token force.toml")
    game = quickstart("own token force.toml gunnery 3", "tank token")
    assert (game["own"]["token"], game["own"]["gunnery"], game["own"]["armor"]["CT"]) == (False, 3, 20)
    assert (game["tank"]["token"], game["tank"]["design"]) == (True, "tank")
    for name in ("Token", "Token TK-1"):
        assert parse(write(c.FieldUnit("own", name))) == c.FieldUnit("own", name)


def test_it_is_exported_and_reported_but_never_printed():
    game = standard("enf", f"{TANK}, hbk")(FIRING, "e t 3 ac10; h -; t e 8 2 cluster 2; t e 9 5; 12; 2 2")
    game("set tnk destroyed by enf; end")
    again = played(campaign_notation(game.campaign))
    assert (ask(again), again.roster.tags) == (game.show, ["enf", "hbk"])
    (row,) = [row for row in battle_text(game.battle) if row.startswith("  tnk  Vedette")]
    assert row == "  tnk  Vedette · a token · BV ? · destroyed"
    assert "Destroyed by Enforcer." in render(game.campaign.history)
    assert scores(game.campaign.history)["enf"][:3] == (10, 0, ("tnk",))
    assert [sheet.tag for sheet in battle_sheets(game.battle).sheets] == ["enf", "hbk"]
    with pytest.raises(RuleError, match="token_not_printed"):
        battle_sheets(game.battle, ["tnk"])


def test_in_french():
    set_language("fr")
    game = standard("enf", "char pion Vedette")(FIRING, "e -; attaque char enf seuil 8 dommages 10 groupes 5")
    assert game.story[-1].endswith("attaque 8+, dommages 10 par groupes de 5.")
    assert game("2; fixer char détruit par enf").show["winner"] == "Davion"
