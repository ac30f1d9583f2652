"""Refusals, warnings and hints name the cause, and give lines that work."""

import re

import pytest

from referee.campaign.demo import demo_campaign
from referee.i18n.explain import explain, message_for
from referee.i18n.language import speaking
from referee.reports.answers import roster_answer
from referee.views.narration.changes import order_report, revision_report, revision_summary
from referee.views.narration.forecasts import move_forecast
from referee.views.narration.next_action import next_action
from referee.views.narration.result_text import results_hint
from referee.views.narration.story import narrate_in_play
from tests.battle.game import FIRING, MOVING, quickstart, standard
from tests.play import ask, campaign_notation, played, refused

FIRST = """
battle One
side Ravens
unit enf ENF-4R
side Falcon
unit hbk HBK-4G
damage enf LA 30
end
battle Two
"""


def told(campaign, line):
    outcome = campaign.enter(line)
    story = narrate_in_play(outcome.line, outcome.before, outcome.after)
    return " ".join([*(sentence.text for sentence in story), *map(message_for, outcome.notices)])


def why(game, line):
    return explain(refused(game.campaign, line))


def test_a_mech_that_changes_sides_draws_a_warning_whose_line_puts_it_right():
    campaign = played(FIRST + "side Falcon")
    assert not campaign.enter("unit hbk").notices
    outcome = campaign.enter("unit enf")
    assert campaign.battle.units["enf"].side == "Falcon"
    assert message_for(outcome.notices[0]) == (
        "enf belongs to Ravens: this moves it and its pilot to Falcon for good. "
        "To put that right: insert 4 side Ravens"
    )
    assert revision_report(campaign.enter(outcome.offer).revision) == ["enf: Falcon → Ravens"]
    campaign.enter("end")
    assert [campaign.roster.member(tag).side for tag in ("enf", "hbk")] == ["Ravens", "Falcon"]


@pytest.mark.parametrize("language", ["en", "fr"])
def test_an_order_at_set_up_is_refused_with_the_lines_that_carry_it_out(language):
    campaign = played(FIRST + "side Ravens")
    assert "Enforcer is still damaged" in told(campaign, "unit enf at 0802 S")
    campaign.enter("field Falcon")
    assert "not repaired: enf." in message_for(campaign.preview(campaign.read("repair all")).notices[-1])
    with speaking(language):
        lines = re.findall("[“«](.*?)[”»]", explain(refused(campaign, "repair enf")))
    for line in lines:
        campaign.enter(line)
    enf = campaign.battle.units["enf"]
    assert (enf.side, enf.facing, enf.mech.is_damaged) == ("Ravens", "S", False)
    again = played(campaign_notation(campaign))
    assert (ask(again), roster_answer(again.roster)) == (ask(campaign), roster_answer(campaign.roster))
    campaign.enter("initiative 8 5")
    assert "“end”" in explain(refused(campaign, "repair enf"))
    campaign.enter("battle Three")
    assert "“resume 2”" in explain(refused(campaign, "repair enf"))


def test_a_quick_start_repair_names_no_critical_hits():
    (line,) = order_report(played(FIRST).enter("repair enf").order_result)
    assert "parts" in line and "critical" not in line


def test_a_wrong_word_lists_only_the_words_of_the_rules_in_force():
    game = quickstart()(MOVING)
    assert why(game, "e w3 woods").endswith("Use one of: steps, back, light, heavy, turns, to, in.")
    assert why(game, "e w3 in woods").endswith("Use one of: clear, light, heavy.")
    assert why(game, "e w3 n") == why(game, "e m0 s") == "A facing goes with a hex, as in: 0809n"
    assert "twist" not in why(game, "fire enf hbk woods") + why(game, "hold enf woods")
    assert "heat" not in why(game, "set enf woods") + why(game, "rule woods on")
    advanced = why(standard()(MOVING), "e w3 woods")
    assert "rubble" in advanced and "masc" not in advanced


def test_a_mech_that_fires_back_takes_the_range_and_another_range_draws_a_warning():
    game = quickstart()(FIRING, "fire enf hbk range 4")
    assert "“h e” fires back at range 4" in next_action(game.battle)
    assert "Range 4, as Enforcer gave it." in told(game.campaign, "h e")
    assert "fire hbk enf range 4" in campaign_notation(game.campaign)
    assert "The ranges differ: 7 for Hunchback, but 4 for Enforcer." in told(game("undo").campaign, "h e 7")


def test_last_turns_range_is_not_taken():
    game = quickstart()(FIRING, "fire enf hbk range 4 with ac10; hold hbk; roll 2")
    assert next_action(game.battle).startswith("Turn 2: roll 2D6 initiative")
    assert game.nonsense("odds hbk enf") == game(FIRING).nonsense("fire hbk enf") == "range_needed"


def test_a_tag_and_a_hex_place_a_mech_at_set_up():
    game = quickstart("enf", "hbk, atl AS7-D")("hbk 0713n; enf at 0702 S; atl en 0813 N")
    assert [game.place(tag) for tag in ("hbk", "enf", "atl")] == ["0713 N", "0702 S", "0813 N"]


def test_the_example_move_is_legal_and_the_fire_hint_leaves_woods_to_the_map():
    game = standard("hbk at 0807 S", "enf at 0812 N", first="terrain clear level 3 0808")(MOVING)
    game(re.findall("“(.*?)”", next_action(game.battle))[1])
    assert game["hbk"]["hexes_moved"] == 1
    assert "l1" not in next_action(game("move rest stand").battle)


def test_the_hint_is_for_a_mech_on_paper_first():
    battle = quickstart("enf, cic", "hbk")(MOVING).battle
    assert "“c s”" in next_action(battle, has_phone=lambda unit: unit.tag == "enf")


@pytest.mark.parametrize(
    "terrain, cause",
    [("water", "may not enter the water in 0803."), ("clear level 3", "0803 is more than two levels.")],
)
def test_a_blocked_move_names_the_obstacle(terrain, cause):
    game = standard("enf at 0802 S", "hbk", first=f"terrain {terrain} 0803")(MOVING)
    assert cause in why(game, "e r2 0804s")


def test_a_move_with_no_count_is_offered_the_cheapest_and_a_costly_one_is_broken_down():
    game = quickstart("enf at 0806 S", "hbk", first="terrain light 0809")(MOVING)
    assert "Hexes take 2, turning 6 and terrain 0. To back up" in why(game, "e w2 0805s")
    offer = refused(game.campaign, "e w 0809s").offer
    assert offer == "move enf walk 3 to 0809 S"
    # Three hexes give +1, and light woods +1.
    assert "is hit at +2 (1 of it for the woods)" in move_forecast(
        game(offer).battle, game.battle.units["enf"]
    )


def test_the_heat_line_adds_up():
    game = standard()(FIRING, "set enf heat 14; hold rest")
    assert "Enforcer: heat 2 (14 before -12 heat sinks)." in told(game.campaign, "hold rest").replace(
        "−", "-"
    )


def test_a_correction_leads_with_the_sheet_and_sets_each_target_number_apart():
    game = quickstart()(FIRING, "fire enf hbk range 3 with ac10; hold hbk; roll 4 7")
    revision = game.campaign.enter("amend 8 fire enf hbk range 3 light 1 with ac10").revision
    assert "To hit for enf, AC/10: 4+ → 5+" in revision_report(revision)
    assert revision_summary(revision) == "Corrected: hbk: CT armor 16 → 26."


def test_each_of_several_location_rolls_says_which_it_is():
    game = standard("com", "hbk")(FIRING, "fire com hbk range 3 with srm4; hold hbk; roll hit x4 7")
    assert next_action(game.battle).endswith("(2 of 4).")


def test_slots_and_standing_up_are_in_plain_words():
    game = standard()(
        FIRING, "fire enf hbk range 3 with ac10; hold hbk; roll 9 2 x1"
    )  # Engine, gyro, one heat sink.
    assert "slot 1 to 11" in results_hint(game.battle, game.battle.first_roll)
    game = standard()("set hbk armor LL 0", FIRING, "fire enf hbk range 3 with sl; hold hbk")
    assert "Struck: upper leg" in " ".join(game("roll hit LL x1 upper_leg").story)
    assert next_action(standard()("set enf prone", MOVING, "enf up").battle).endswith("5 or more stands up.")


def test_the_demo_is_plain_and_speaks_french():
    with speaking("fr"):
        campaign = demo_campaign()
    assert campaign.battle.name == "Retour au bois du Meunier"
    assert not campaign.battle.objectives
