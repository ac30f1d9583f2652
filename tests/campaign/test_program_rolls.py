"""The program rolls what follows a hit, or the rest of a phase."""

from referee.battle.program_rolls import is_programs_turn
from referee.campaign.campaign import Campaign
from referee.reports.scripts import notation_log
from tests.battle.game import FIRING, standard
from tests.play import ask, campaign_notation, played, refused
from tests.random_battles import random_battle

DECLARED = f"{FIRING}; fire cn9 hbk range 7 with lrm10 ac10; fire hbk cn9 range 3 with ml x2"


def rolling(first="rule program_rolls on"):
    game = standard("cn9", "hbk", first=first)
    game.campaign.dice.seed(1)
    return game(DECLARED)


def dice(game):
    return {rolled.roll.id: rolled.dice for line in game.campaign.history.lines for rolled in line.rolled}


def rollers(game):
    return {(id.kind, die.by) for id, die in dice(game).items() if id.kind != "initiative"}


def test_people_roll_to_hit_and_the_program_rolls_what_follows():
    game = rolling()("12")
    assert rollers(game) == {("to_hit", "table")}
    game("12")
    assert rollers(game) >= {("cluster", "program"), ("location", "program")}
    assert game.owed == ["hbk to_hit 4", "hbk to_hit 4"]


def test_a_location_on_the_same_line_is_the_players():
    assert rollers(rolling()("2 12 7")) == {("to_hit", "table"), ("location", "table")}


def test_weapon_by_weapon_the_players_dice_still_go_to_hit():
    game = rolling("rule program_rolls on weapon_by_weapon on")("12 11")
    assert [(id.kind, die.total) for id, die in dice(game).items() if die.by == "table"][2:] == [
        ("to_hit", 12),
        ("to_hit", 11),
    ]
    assert len(game("undo").owed) == 4
    assert ("location", "table") in rollers(game("roll hbk hit LT miss"))


def test_damage_by_a_ruling_has_its_critical_check_rolled():
    game = standard(first="rule program_rolls on")("damage hbk LL 21")
    assert ("critical", "program") in rollers(game)


def test_undo_and_redo_take_the_programs_dice_with_the_line():
    game = rolling()
    before, after = dice(game), dice(game("12 12"))
    assert dice(game("undo")) == before
    assert dice(game("redo")) == after


def test_a_correction_keeps_the_programs_dice_and_means_the_players_line():
    game = rolling()("12 2")
    kept = {id: die for id, die in dice(game).items() if die.by == "program"}
    game("amend roll 12 12")
    assert dice(game).items() > kept.items()
    assert [die.by for id, die in dice(game).items() if (id.kind, id.weapon) == ("location", "AC/10")] == [
        "program"
    ]
    assert rollers(rolling()("12 12; strike last")) == set()


def test_an_export_runs_again_without_rolling(monkeypatch):
    game = rolling()("12 12; 12")
    game("battle Next rules standard rule program_rolls on; side A; unit a HBK-4G; damage a LL 21")
    monkeypatch.setattr(Campaign, "roll_dice", None)
    for script in (notation_log(game.campaign.history), campaign_notation(game.campaign)):
        assert ask(played(script)) == game.show


def test_roll_all_clears_one_phase_and_is_undone_at_once():
    game = rolling("")("set hbk heat 25; roll all")
    assert {id.unit for id in dice(game) if id.kind == "to_hit"} == {"cn9", "hbk"}
    assert (game.phase, game.owed) == ("physical", [])
    assert refused(game.campaign, "jet tout").code == "nothing_owed"
    assert len(game("undo").owed) == 4
    game = rolling("rule physical off")("set hbk heat 25; roll all")
    assert game.owed[0].startswith("hbk shutdown")


def test_a_random_battle_never_waits_for_the_programs_dice_and_exports_whole():
    campaign = Campaign(None, create=True)
    campaign.dice.seed(3)
    for line in random_battle(campaign, 3, "standard", turns=2):
        if line.startswith("battle"):
            campaign.enter("rule program_rolls on")
        assert not is_programs_turn(campaign.battle)
    assert ask(played(notation_log(campaign.history))) == ask(campaign)


def test_dice_given_early_are_used_and_not_rolled_again():
    game = standard("cn9", "hbk", first="rule program_rolls on")(FIRING, "c h 7 lrm10 ac10; roll cn9 2 12 7")
    game("h c 3 ml x2; roll hbk with 3 11; roll all")
    given = [(id.kind, die.total) for id, die in dice(game).items() if die.by == "table"]
    assert given[2:] == [("to_hit", 2), ("to_hit", 12), ("location", 7), ("to_hit", 11)]
    assert game.owed == [] and ask(played(notation_log(game.campaign.history))) == game.show
