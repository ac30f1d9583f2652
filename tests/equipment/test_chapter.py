"""What the equipment chapter gives every item: marks, switches, and nothing at all while it is off."""

from referee.campaign.campaign import Campaign
from referee.reports.scripts import notation_log
from referee.views.unit import unit_view
from tests.battle.game import FIRING, STRIKING, custom, standard, total
from tests.play import played

STEALTHY = {"LT": ["Guardian ECM Suite x2", "Stealth x2"], "RT": ["Small Laser"]}


def test_an_item_with_no_effect_is_only_a_slot(tmp_path):
    unit = custom(tmp_path, RT=["Cargo (2 tons) x2", "Searchlight", "Modular Armor"])
    assert total(unit, "hbk")["own"]["unrefereed"] == ["Modular Armor"]
    assert standard(unit, "hbk")["own"]["unrefereed"] == ["Cargo (2 tons)", "Modular Armor", "Searchlight"]


def test_a_switch_is_shown_exported_and_undone(tmp_path):
    game = total(custom(tmp_path, **STEALTHY), "hbk")("switch own stealth on")
    assert game.story[0].endswith("stealth armor switched on.")
    assert unit_view(game.battle, game.battle.units["own"]).conditions == ("stealth armor switched on",)
    assert played(notation_log(game.campaign.history)).battle.units["own"].marked("stealth")
    assert not game("undo").battle.units["own"].marks


def test_a_switch_needs_its_item_its_moment_and_its_chapter(tmp_path):
    unit = custom(tmp_path, **STEALTHY)
    assert total(unit, "hbk").nonsense("switch hbk stealth on") == "no_such_switch"
    assert total(unit, "hbk")(FIRING).breach("switch own stealth on") == "switch_not_now"
    assert standard(unit, "hbk").nonsense("switch own stealth on") == "not_in_rules"


def test_the_chapter_can_be_switched_in_a_battle(tmp_path):
    game = standard(custom(tmp_path, **STEALTHY), "hbk")("rule equipment on; switch own stealth on")
    assert game.odds("hbk own range 5")["weapons"][0]["modifiers"]["stealth"] == 1
    assert "stealth" not in game("rule equipment off").odds("hbk own range 5")["weapons"][0]["modifiers"]


def test_marks_survive_reopening(tmp_path):
    path = tmp_path / "club.db"
    lines = f"battle B rules total; side A; unit {custom(tmp_path, **STEALTHY)}; side B; unit hbk HBK-4G"
    played(f"{lines}; switch own stealth on; {STRIKING}; hold rest".replace("; ", "\n"), path)
    assert Campaign(path).battle.units["own"].marked("stealth")
