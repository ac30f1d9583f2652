"""MASC and the supercharger."""

import pytest

from referee.campaign.campaign import Campaign
from referee.i18n.explain import explain
from referee.reports.scripts import notation_log
from referee.views.choices.moves import move_choices
from referee.views.narration.changes import revision_report
from referee.views.sheet import unit_sheet
from referee.views.unit import unit_view
from tests.battle.game import MOVING, custom, standard, total
from tests.play import played, refused

REST = "move rest stand; hold rest"


@pytest.fixture
def fast(tmp_path):
    """A 4/6 'Mech with both, far from its enemy."""
    return custom(tmp_path, LT=["MASC x2"], RT=["Supercharger"]) + " at 0115 N", "hbk at 1501 S"


def test_the_roll_mounts_with_use_and_eases_with_rest(fast):
    game, needs = total(*fast), []
    for turn in range(1, 9):
        game(MOVING)
        if turn in (1, 2, 3, 5, 8):
            needs += game("move own run 0 turns 8 to 0115 N masc").owed
            game("roll pass")
        game(REST)
    assert needs == [f"own check {need}" for need in (3, 5, 7, 5, 3)]


def test_the_fifth_turn_fails_with_no_roll(fast):
    game = total(*fast)
    for _turn in range(4):
        game(MOVING, "move own run masc; roll 12", REST)
    assert "MASC count 4, next fails" in unit_view(game.battle, game.battle.units["own"]).conditions
    assert game(MOVING, "move own run masc").owed == ["own slot", "own slot"]


def test_the_move_is_made_after_the_roll(fast):
    game = total(*fast)(MOVING)
    assert game.breach("move own run 8 to 0107 N") == "needs_booster"
    assert game.breach("move own run 9 to 0106 N masc") == "needs_booster"
    assert game.breach("move own run 11 to 0104 N masc supercharger") == "too_many_mp"
    game("own r10 0105n m sc; move rest stand")
    assert (game.owed, game.place("own"), game.phase) == (["own check 3"] * 2, "0115 N", "movement")
    game("roll 3 pass")
    assert game.story[-1].endswith("runs 10 hexes to 0105 N (10 MP).")
    assert (game.place("own"), game.mp("own"), game.phase) == ("0105 N", (4, 6, 0), "declaration")
    assert game.odds("hbk own")["weapons"][0]["modifiers"]["target_moved"] == 4


def test_a_failure_hits_each_leg_and_leaves_the_move_to_be_made(fast):
    game = total(*fast)(MOVING, "move own run 8 to 0107 N masc; roll 2")
    assert game("roll 4 5").owed == ["own slot"]  # The 5 is an empty slot.
    assert game.nonsense("move own walk 1 to 0114 N") == "rolls_first"
    assert game("roll 3").owed == ["own piloting 7"] * 2
    game("roll pass pass")
    assert (game.notices, game.mp("own"), game.place("own")) == (["move_again"], (2, 3, 0), "0115 N")
    assert game.nonsense("move own run 4 to 0111 N masc") == "no_booster"
    assert game("move own walk 2 to 0113 N")["own"]["moved"] == "walk"


def test_after_a_fall_it_may_still_stand_up(fast):
    game = total(*fast)(MOVING, "move own run 8 to 0107 N masc; roll fail 4 4; roll fail 1 7 pass")
    assert (game["own"]["prone"], game.place("own"), game.owed) == (True, "0115 N", [])
    assert game("rise own").owed == ["own piloting 7"]


def test_a_supercharger_hits_the_engine_and_a_move_that_still_fits_is_made(fast):
    game = total(*fast)(MOVING, "move own run 8 to 0107 N masc supercharger; roll pass fail")
    assert game.owed == ["own critical"]
    hits = game("roll x2").battle.units["own"].mech.criticals
    assert [(hit.location, hit.slot) for hit in hits] == [("CT", 0), ("CT", 1)]
    assert game.place("own") == "0107 N"
    wreck = total(*fast)(MOVING, "move own run 8 to 0107 N supercharger; roll 2 12")
    assert (wreck["own"]["status"], wreck.battle.pending) == ("destroyed", ())


def test_it_may_be_rolled_before_the_way_is_chosen(fast):
    game = total(*fast)(MOVING, "set own prone; move own run masc; roll 5; rise own run; roll pass")
    assert game.breach("move own run 8 to 0107 N supercharger") == "booster_too_late"
    assert (game("move own run 6 to 0109 N masc").owed, game.spent("own")) == ([], 8)


def test_it_needs_its_item_a_run_and_its_chapter(fast):
    game = total(*fast)(MOVING)
    assert game.nonsense("move hbk run 3 masc") == "no_booster"
    assert game.nonsense("move own walk 3 masc") == "booster_needs_run"
    assert game("set own slot LT 2 hit").nonsense("move own run 3 masc") == "no_booster"
    plain = standard(*fast)(MOVING)
    assert plain.nonsense("move own run 3 masc") == "not_in_rules"
    assert plain.breach("move own run 8") == "too_many_mp"


def test_the_sheet_the_figure_and_the_form_show_it(fast):
    game = total(*fast)(MOVING, "move own run 7 to 0108 N masc; roll 7", REST, MOVING)
    unit = game.battle.units["own"]
    sheet, view = unit_sheet(game.battle, unit), unit_view(game.battle, unit)
    assert ("Running MP", "6 (8/10)", "") in sheet.numbers
    assert "MASC count 1, next 5+" in sheet.statements[0] and "MASC count 1, next 5+" in view.conditions
    choices = move_choices(game.battle, "own")
    assert ([booster.note for booster in choices.boosters], choices.running_mp) == (["5+", "3+"], (6, 8, 10))
    assert not move_choices(game.battle, "hbk").boosters


def test_a_declared_move_is_stored_exported_and_corrected(fast, tmp_path):
    game = total(*fast)(MOVING, "move own run 8 to 0107 N masc")
    played(notation_log(game.campaign.history), tmp_path / "club.db")
    reopened = Campaign(tmp_path / "club.db")
    reopened.enter("roll 9")
    assert reopened.battle.units == game("roll 9").battle.units
    move = game.campaign.history.lines[-2].number
    assert game(f"amend {move} move own run 7 to 0108 N masc").place("own") == "0108 N"


def test_its_roll_goes_by_name_and_a_move_that_waited_for_it_is_amended_by_its_tag(fast):
    game = total(*fast)(MOVING, "move own run 0 turns 8 to 0115 N masc")
    assert "this MASC roll" in explain(refused(game.campaign, "roll hit"))
    revision = game("roll 7").campaign.enter("amend move own stand").revision
    assert "No longer used: turn 1, own, MASC roll: 7" in " ".join(revision_report(revision))
    assert game["own"]["moved"] == "stand"
