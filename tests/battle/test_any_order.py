"""Dice in the order that the table calls them out: handfuls, one weapon first, early dice, one side."""

import pytest

from referee.battle import commands as c
from referee.errors import NotationError
from referee.i18n import language
from referee.reports.scripts import notation_log
from referee.tui.previews import preview
from tests.battle.game import FIRING, STRIKING, quickstart, standard
from tests.play import played

either = pytest.mark.parametrize("rules", [quickstart, standard])
DECLARED = f"{FIRING}; fire enf hbk range 3 with 1 2"  # The Hunchback has yet to declare.


@pytest.fixture
def three_hits():
    """Three PPC hits of 10 on a Hunchback whose center torso has 5 armor and 16 structure."""
    game = standard("aws", "hbk")("set hbk armor CT 5", FIRING)
    return game("fire aws hbk range 5 with 1-3; hold hbk; roll 9 9 9")


def made(game):
    """The attack rolls made, as in `AC/10 to_hit 9`."""
    rolled = [rolled for line in game.campaign.history.lines for rolled in line.rolled]
    return [f"{each.roll.weapon} {each.roll.kind} {each.dice}" for each in rolled if each.roll.weapon]


def dice_for(game, kind):
    return [text.split()[-1] for text in made(game) if text.split()[-2] == kind]


def waiting(game):
    return [str(dice) for dice in game.battle.waiting_dice.values()]


def said(game, text):
    return preview(game.campaign, game.campaign.read(text, at_prompt=True))[0]


def last_number(game):
    return game.campaign.history.lines[-1].number


@pytest.mark.parametrize("line", ["7 7 9", "a 7 7 9", "roll locations 7 7 9", "jet aws localisations 7 7 9"])
def test_a_handful_at_the_prompt_goes_to_the_locations(three_hits, line):
    three_hits.campaign.enter(line, at_prompt=True)
    assert (three_hits.owed[0], waiting(three_hits)) == ("aws critical", ["7", "9"])
    three_hits("2; 3")
    assert (dice_for(three_hits, "location"), dice_for(three_hits, "critical")) == (
        ["7", "7", "9"],
        ["2", "3"],
    )
    assert (three_hits["hbk"]["structure"]["CT"], three_hits["hbk"]["armor"]["LL"]) == (1, 10)


@pytest.mark.parametrize(("line", "at_prompt"), [("7 7 9", False), ("roll 7 7 9", True), ("7 7 9 9", True)])
def test_other_dice_go_to_the_rolls_in_order(three_hits, line, at_prompt):
    three_hits.campaign.enter(line, at_prompt=at_prompt)
    assert (dice_for(three_hits, "critical"), waiting(three_hits)) == (["7"], [])


def test_the_preview_says_what_each_die_is_for(three_hits):
    assert said(three_hits, "7 7 9").startswith(
        "Location roll: 7 PPC → CT · Location roll, waiting: 7 PPC (2), 9 PPC (3)."
    )
    assert "Critical check: 7 (CT) · Location roll: 9 PPC (2) → LL." in said(three_hits, "roll 7 7 9")
    with language.speaking("fr"):
        assert "en attente" in said(three_hits, "7 7 9")


def test_a_handful_must_fit_the_locations_owed(three_hits):
    assert three_hits.nonsense("roll locations 7 7 9 9") == "too_many_locations"
    assert three_hits.nonsense("roll locations 7 7 13") == "bad_dice"
    assert three_hits.nonsense("roll hbk locations 7") == "no_location_owed"


def test_a_handful_is_undone_and_exported_whole(three_hits):
    before, after = three_hits.battle, three_hits("roll locations 7 7 9").battle
    assert played(notation_log(three_hits.campaign.history)).battle == after
    assert three_hits("2; undo").battle == after
    assert three_hits("undo").battle == before


def test_a_line_that_was_misread_can_be_amended_to_a_handful(three_hits):
    three_hits("roll 7 7 9")
    three_hits(f"amend {last_number(three_hits)} roll locations 7 7 9")
    assert (three_hits.owed[0], waiting(three_hits)) == ("aws critical", ["7", "9"])


def test_amending_a_handful_changes_the_dice_that_waited(three_hits):
    number = last_number(three_hits("roll locations 7 7 9"))
    three_hits("2; 3")
    assert three_hits.nonsense(f"amend {last_number(three_hits)} note Gone") == "dice_waited"
    three_hits(f"amend {number} 7 7 5")
    assert (dice_for(three_hits, "location"), dice_for(three_hits, "critical")) == (
        ["7", "7", "5"],
        ["2", "3"],
    )


def test_waiting_dice_whose_roll_is_gone_are_reported(three_hits):
    three_hits("roll locations 7 7 9", "end")
    assert [text for text in three_hits.story if text.startswith("No longer used")] == [
        "No longer used: turn 1, aws, PPC (2), location roll: 7.",
        "No longer used: turn 1, aws, PPC (3), location roll: 9.",
    ]


@either
@pytest.mark.parametrize(
    "line", ["roll enf with 2 9 8", "e w2 9 8", "e largelaser 9 8", "jet enf avec ll 9 8"]
)
def test_one_weapon_rolls_first(rules, line):
    game = rules()(DECLARED, "hold hbk", line)
    assert (made(game), game.owed) == (["Large Laser to_hit 9", "Large Laser location 8"], ["enf to_hit 4"])
    assert game.campaign.history.lines[-1].command.weapon == "2"


def test_dice_for_one_weapon_never_run_on_to_another():
    game = quickstart()(DECLARED, "hold hbk")
    assert game.nonsense("roll enf with 2 2 9") == "too_many_with"
    assert game.nonsense("roll enf with 3 9") == "nothing_owed_with"


def test_a_name_means_the_weapon_that_has_yet_to_roll_to_hit():
    game = standard("aws", "hbk")(
        FIRING, "fire aws hbk range 5 with 1-2; hold hbk; a ppc 9; a ppc 8; a ppc LT"
    )
    assert made(game) == ["PPC to_hit 9", "PPC (2) to_hit 8", "PPC location LT"]


def test_one_fist_rolls_first():
    game = standard()(STRIKING, "punch hbk enf; hold rest; roll hbk with RA 2")
    assert made(game) == ["punch RA to_hit 2"]


@either
def test_dice_given_while_others_declare_wait(rules):
    game = rules()(DECLARED, "e 9 miss", "e LT")
    assert (game.phase, made(game), waiting(game)) == ("declaration", [], ["9", "miss", "LT"])
    assert game.nonsense("roll hbk 7") == "nothing_owed_by"
    assert game.breach("roll 7") == "declarations_first"
    assert played(notation_log(game.campaign.history)).battle == game.battle
    before = game.battle
    game("fire hbk enf range 3 with 1")
    assert made(game) == ["AC/10 to_hit 9", "Large Laser to_hit miss", "AC/10 location LT"]
    assert (game.owed, game("undo").battle) == (["hbk to_hit 4"], before)


def test_early_dice_stay_with_their_weapons_through_corrections():
    game = quickstart()(DECLARED)
    declared, given = last_number(game), last_number(game("roll enf 2 9 7"))
    game(f"amend {given} 9 9 7", "hold hbk")
    assert (game.owed, waiting(game)) == (["enf location"] * 2, ["7"])
    assert game.show["owed"][1]["weapon"] == "Large Laser"
    revision = game.campaign.enter(f"amend {declared} fire enf hbk range 3 with 1").revision
    assert [str(unused.dice) for unused in revision.unused] == ["9", "7"]
    assert (game.owed, waiting(game)) == (["enf location"], [])


@either
def test_each_side_gives_its_own_initiative(rules):
    game = rules()("k 5")
    assert (game.phase, game.nonsense("initiative Kurita 6")) == ("initiative", "initiative_given")
    assert game("initiative davion 5").story == ["Initiative: Davion 5.", "A tie: roll again."]
    assert game("initiative Davion 9; 4").battle.order == ("Kurita", "Davion")
    assert game("amend initiative Kurita 11").battle.order == ("Davion", "Kurita")


def test_a_sides_letter_beats_a_result_between_turns():
    game = quickstart()("amend 4 side Steiner; s 5; d 8")
    assert game.battle.order == ("Steiner", "Davion")


@pytest.mark.parametrize(
    ("line", "kept"), [("e hm", ["hit", "miss"]), ("e 9 m", ["9", "miss"]), ("e w2 h", ["hit"])]
)
def test_the_keys_for_results_may_be_given_early(line, kept):
    game = quickstart()(DECLARED)
    game.campaign.enter(line, at_prompt=True)
    assert waiting(game) == kept


def test_only_the_winner_is_given():
    assert quickstart()("d winner").battle.order == ("Kurita", "Davion")
    game = quickstart("enf", "hbk", "cic")("initiative vainqueur Kurita")
    assert (game.battle.order, game.notices) == (("Davion", "Liao", "Kurita"), ["initiative_order"])
    assert game("undo; d 9; l 3; k winner").battle.order == ("Liao", "Davion", "Kurita")


def test_a_sides_initiative_survives_a_new_name_and_the_loss_of_the_others():
    game = quickstart()("initiative Kurita 5; initiative Davion 8; move rest stand", "amend 4 side Lance 2")
    assert played(notation_log(game.campaign.history)).battle.order == ("Lance 2", "Davion")
    assert game.campaign.read("initiative Lance 2 5") == game.campaign.history.lines[5].command
    assert game("strike 6 then 11").battle.order == ("Davion", "Lance 2")
    with pytest.raises(NotationError):
        game.campaign.read("initiative 8 five")
    assert game.campaign.read("initiative Davion") == c.Initiative(side="Davion")
