"""Objectives, the turn limit, the score, and how they end a battle."""

import pytest

from referee.battle import commands as c
from referee.battle.objectives import scores, success_of
from referee.battle.state import Objective
from referee.errors import NotationError, RuleError
from referee.i18n.explain import message_for
from referee.notation.complete import complete
from referee.notation.parse import parse
from referee.reports.listings import battle_text
from referee.views.narration.next_action import next_action
from tests.battle.game import quickstart
from tests.play import campaign_notation, played

OBJECTIVES = "objective Hold the bridge points 3; objective Burn the depot side Kurita"  # Entries 6 and 7.
QUIET_TURN = "initiative 5 8; move rest stand; hold rest"


def mission(*lines):
    return quickstart()(OBJECTIVES, *lines)


def result(game):
    return game.battle.winner, game.battle.ending


@pytest.mark.parametrize(
    ("line", "meant"),
    [
        ("objective Hill 203", c.SetObjective("Hill 203")),
        ("objective Hill 203 points 3", c.SetObjective("Hill 203", 3)),
        ("objective Hill 203 3 points side House Davion", c.SetObjective("Hill 203", 3, "House Davion")),
        ("objective Hold the east side", c.SetObjective("Hold the east side")),
        ("objective Control points side Liao points 2", c.SetObjective("Control points", 2, "Liao")),
        ("objectif Tenir le pont 1 point camp Davion", c.SetObjective("Tenir le pont", 1, "Davion")),
        ("award House Davion +2 points first blood", c.AwardPoints("House Davion", 2, reason="first blood")),
        ("accorder Davion pour Tenir le pont", c.AwardPoints("Davion", objective="Tenir le pont")),
        ("limite_tours non", c.SetTurnLimit(None)),
        ("fin sans vainqueur", c.End(no_winner=True)),
    ],
)
def test_lines_as_people_type_them(line, meant):
    assert parse(line) == meant


@pytest.mark.parametrize(
    "line",
    ["award Davion", "award Davion 0", "objective", "objective A points 0", "turn_limit 0", "turn_limit +1"],
)
def test_a_line_that_says_too_little_is_refused(line):
    with pytest.raises(NotationError):
        parse(line)


def test_an_objective_is_found_by_name_number_or_part():
    game = mission(
        "award davion for bridge; award Kurita for 2; award Kurita 2 hold the BRIDGE; award Davion 4 style"
    )
    assert scores(game.battle) == {"Davion": 7, "Kurita": 3}
    named = ["Hold the bridge", "Burn the depot", "Hold the bridge", None]
    assert [line.command.objective for line in game.campaign.history.lines[-4:]] == named
    assert game.nonsense("award Davion for depot") == "objective_of_other_side"
    assert game.nonsense("award Kurita for the") == "ambiguous_objective"
    assert game.nonsense("award Kurita 2 for luck") == "unknown_objective"
    assert game.nonsense("award Liao 2") == "unknown_side"
    assert complete("award Davion for ", game.battle) == ['award Davion for "Hold the bridge"']


def test_naming_an_objective_again_changes_it_for_the_sides_that_it_is_for():
    game = mission(
        "objective hold the bridge points 5 side Davion; objective Burn the depot points 2 side Davion"
    )
    assert game.battle.objectives == (
        Objective("Hold the bridge", 5, "Davion"),
        Objective("Burn the depot", None, "Kurita"),
        Objective("Burn the depot", 2, "Davion"),
    )
    assert game("objective Burn the depot").battle.objectives[1:] == (Objective("Burn the depot"),)


def test_a_battle_has_at_most_20_objectives():
    game = mission(*(f"objective Hill {number}" for number in range(18)))
    assert game.nonsense("objective Hill 18") == "too_many_objectives"


@pytest.mark.parametrize(
    ("lines", "ended"),
    [
        ("award Kurita 1; end", ("Kurita", "points")),
        ("end", (None, "points")),
        ("award Kurita 1; end winner Davion; award Kurita 1", ("Davion", "called")),
        ("award Kurita 1; end without winner", (None, "called")),
        ("award Kurita 1; end; award Davion 1", (None, "points")),
        ("award Kurita 1; end; award Davion for bridge", ("Davion", "points")),
        ("award Kurita 1; end; amend 8 award Davion 1", ("Davion", "points")),
        ("award Kurita 1; set hbk armor CT 0; end", ("Davion", "victory")),
        ("award Kurita 1; set hbk armor CT 0; end winner Kurita", ("Kurita", "called")),
    ],
)
def test_how_a_scored_battle_ends(lines, ended):
    assert result(mission(lines)) == ended


def test_with_no_score_a_bare_end_names_no_winner():
    assert result(quickstart()("turn_limit 1", QUIET_TURN, "end")) == (None, "called")


@pytest.mark.parametrize(
    ("lines", "davion", "kurita"),
    [
        ("award Davion 1", "successful", "nothing"),
        ("award Davion 4; award Kurita for bridge", "successful", "unsuccessful"),
        (
            "award Davion for bridge; award Kurita for 1; award Kurita for 2",
            "all_objectives",
            "all_objectives",
        ),
        ("award Davion for bridge; award Davion -3 for bridge; award Kurita 1", "nothing", "successful"),
        ("award Davion 2; award Kurita 2", "unsuccessful", "unsuccessful"),
    ],
)
def test_how_well_each_side_did(lines, davion, kurita):
    battle = mission(lines, "end").battle
    assert (success_of(battle, "Davion"), success_of(battle, "Kurita")) == (davion, kurita)


def test_with_no_score_a_side_only_wins_or_does_not():
    battle = quickstart()("end winner Kurita").battle
    assert (success_of(battle, "Davion"), success_of(battle, "Kurita")) == ("unsuccessful", "successful")


def test_corrections_flow_into_the_score_and_the_export_runs_again():
    game = mission("turn_limit 1", QUIET_TURN, "award Davion for bridge; award Kurita for 2; end")
    game("amend 6 objective Hold the ford points 3; amend 4 side Draconis")
    assert [(award.side, award.objective) for award in game.battle.awards] == [
        ("Davion", "Hold the ford"),
        ("Draconis", "Burn the depot"),
    ]
    game("amend 7 objective Burn the depot points 4 side Draconis")
    assert (scores(game.battle), game.battle.winner) == ({"Davion": 3, "Draconis": 4}, "Draconis")
    again = played(campaign_notation(game.campaign)).battle
    for name in ("objectives", "awards", "turn_limit", "winner", "ending"):
        assert getattr(again, name) == getattr(game.battle, name)


def test_the_last_turn_offers_the_end_and_blocks_nothing():
    game = mission("turn_limit 2", QUIET_TURN)
    assert next_action(game.battle).startswith("Turn 2: roll 2D6 initiative")
    assert "“end” makes it a draw" in next_action(game(QUIET_TURN).battle)
    assert "“end” gives Kurita the win" in next_action(game("award Kurita 1").battle)
    assert next_action(game("initiative 7 7").battle).startswith("A tie.")
    assert "turn 3 of 2 · movement" in battle_text(game("initiative 5 8").battle)[0]
    assert next_action(game("move rest stand; hold rest; turn_limit off").battle).startswith(
        "Turn 4: roll 2D6"
    )


def test_a_destroyed_side_that_leads_on_points_is_offered_the_battle():
    game = mission("set hbk armor CT 0")
    assert next_action(game.battle) == "The battle is over: Davion wins."
    assert "“end winner Kurita” gives it" in next_action(game("award Kurita for depot").battle)
    assert next_action(game("end winner Kurita").battle) == "The battle is over: Kurita wins."


def test_show_gives_the_score_only_if_one_is_kept():
    game = quickstart()
    assert (game.show["score"], game.show["turn_limit"]) == ({}, None)
    assert "Score" not in "".join(battle_text(game.battle))
    game(OBJECTIVES, "turn_limit 6", QUIET_TURN, "award Kurita for bridge; award Davion -1 fled")
    assert (game.show["score"], game.show["turn_limit"]) == ({"Davion": -1, "Kurita": 3}, 6)
    assert [objective["achieved_by"] for objective in game.show["objectives"]] == [["Kurita"], []]
    assert game.show["awards"][1] == {
        "turn": 1,
        "side": "Davion",
        "points": -1,
        "objective": None,
        "reason": "fled",
    }
    assert battle_text(game.battle)[-5:-2] == [
        "Score: Davion -1, Kurita 3",
        "  1  Hold the bridge (3 points) · achieved by Kurita",
        "  2  Burn the depot (Kurita)",
    ]


def test_a_dropped_objective_goes_and_its_points_stay():
    game = mission("award Kurita for bridge", "drop_objective hold the BRIDGE")
    assert game.battle.objectives == (Objective("Burn the depot", side="Kurita"),)
    assert scores(game.battle)["Kurita"] == 3
    with pytest.raises(RuleError) as refusal:
        game("drop_objective depot")
    assert "Burn the depot" in message_for(refusal.value)


@pytest.mark.parametrize(
    "order", ["{award}\n{turn}\n{turn}", "{turn}\n{award}\n{turn}", "{turn}\nend\n{award}"]
)
def test_an_export_is_refused_if_its_score_is_changed(order):
    lines = order.format(award="award A 7 luck", turn=QUIET_TURN.replace("; ", "\n"))
    campaign = played(f"battle X\nside A\nunit a ENF-4R\nside B\nunit b HBK-4G\n{lines}")
    script = campaign_notation(campaign)
    assert scores(played(script).battle) == {"A": 7, "B": 0}
    with pytest.raises(RuleError, match="turn_differs"):
        played(script.replace("award A 7", "award A 8"))


def test_an_award_with_only_a_name_is_told_about_for():
    with pytest.raises(NotationError) as refusal:
        parse("award Davion bridge")
    assert "“for” and an objective" in message_for(refusal.value)
