"""What the log says besides results: what is left to the referee, the side struck, and how to stand up."""

from referee.tui.previews import aftermath, preview
from referee.views.narration.story import narrate_in_play
from tests.battle.game import FIRING, MOVING, custom, quickstart, standard


def left_to_you(game):
    """The reminders of the last line."""
    history = game.campaign.history
    texts = [text for text, _tone in narrate_in_play(history.lines[-1], *history.states[-2:])]
    return [text.removeprefix("Left to you: ") for text in texts if text.startswith("Left to you")]


def test_equipment_is_named_when_it_bears_on_an_attack_and_once_a_turn(tmp_path):
    figures = 'unrefereed = ["Anti-Missile System", "Cargo", "Guardian ECM Suite", "Targeting Computer"]'
    game = quickstart(custom(tmp_path, figures, LA=["Medium Laser"]), "enf, grf, hbk")(FIRING)
    name = game.battle.units["own"].design.name
    assert "Targeting Computer" in preview(game.campaign, game.campaign.read("own enf 3"))[0]
    assert left_to_you(game("own enf 3")) == [f"the {name}'s Targeting Computer."]
    assert left_to_you(game("enf own 3")) == [f"the {name}'s Guardian ECM Suite."]
    assert left_to_you(game("grf own 7")) == [f"the {name}'s Anti-Missile System."]
    assert left_to_you(game("hbk own 3")) == []


def test_a_hit_on_an_item_is_named_and_a_lost_item_no_longer_is(tmp_path):
    game = standard(custom(tmp_path, LT=["Rotary AC/5 x6"], RT=["ISTargeting Computer"]), "hbk")
    name = game.battle.units["own"].design.name
    assert left_to_you(game("set own slot RT 1 hit")) == [f"the hit on the {name}'s Targeting Computer."]
    assert left_to_you(game("set own slot CT 1 hit")) == []
    assert left_to_you(game(FIRING, "own hbk 3 !")) == [f"the {name}'s Rotary AC/5."]


def test_a_location_with_no_armor_is_named_as_it_comes_under_water():
    game = standard()("set hbk armor LL 0; set hbk rear CT 0")
    assert left_to_you(game) == []
    assert left_to_you(game("set hbk in water")) == ["the Hunchback has no armor under water (LL)."]
    assert left_to_you(game("set hbk heat 2")) == []
    assert left_to_you(game("set hbk in deep")) == ["the Hunchback has no armor under water (CT)."]


def test_the_log_names_the_side_struck_and_a_tie():
    def said(place, words=""):
        game = standard(f"enf at {place}", "hbk at 0505 N")(FIRING, f"fire enf hbk {words}")
        return " ".join(game.story).partition("Hunchback (")[2].partition(")")[0]

    assert said("0508 N") == "rear"
    assert said("0705 NW") == "front, a tie with the right side"  # Due east of it.
    assert said("0705 NW", "side right") == "right side"


def test_up_is_a_try_to_stand_and_standing_still_says_so():
    game = standard()("set enf prone on", MOVING)
    message, outcome = preview(game.campaign, game.campaign.read("e s"))
    assert "“enf up”" in message and "“enf up”" in aftermath(outcome, in_log=True)
    assert game.campaign.read("e debout") == game.campaign.read("rise enf")
    assert game("e up").owed == ["enf piloting 5"]


def test_up_is_still_a_tag():
    game = quickstart("enf", "upland HBK-4G")(FIRING)
    assert game.campaign.read("e up 3") == game.campaign.read("fire enf upland range 3")


def test_a_count_above_the_distance_is_said_to_be_a_detour():
    game = quickstart("enf at 0802 S", "hbk")(MOVING)

    def previewed(line):
        return preview(game.campaign, game.campaign.read(line))[0]

    assert "The distance to 0804 is 2, so 3 hexes are taken as a detour." in previewed(
        "move enf run 3 to 0804 SW"
    )
    assert "detour" not in previewed("move enf run 2 to 0804 S")
    refusal = game.why("move enf run 5 to 0806 S")
    assert "The distance to 0806 is 4" in refusal and "back up" not in refusal
