"""Dice that name their roll."""

import pytest

from referee.errors import StaleError
from tests.battle.game import FIRING, quickstart
from tests.play import refused

VOLLEYS = "fire enf hbk range 3 with 1 2; fire hbk enf range 3 with 1 2"


@pytest.fixture
def game():
    return quickstart()(FIRING, VOLLEYS)


def ids(game):
    return [roll["id"] for roll in game.show["owed"]]


def test_a_roll_keeps_its_id_while_it_is_owed(game):
    before = ids(game)
    assert len(set(before)) == 4
    assert ids(game("2")) == before[1:]


def test_another_attackers_first_roll_is_taken_at_once(game):
    game(f"roll 9 for {ids(game)[2]}")
    assert game.owed == ["hbk to_hit 4", "hbk location", "enf to_hit 4", "enf to_hit 4"]


def test_dice_for_a_later_roll_wait_for_it(game):
    game(f"roll 9 for {ids(game)[1]}")
    assert game.owed[:2] == ["enf to_hit 4", "enf to_hit 4"]
    assert game.story == ["Kept until its turn: turn 1, enf, Large Laser, to-hit roll: 9."]
    assert game("2").owed[0] == "enf location"
    assert game.show["owed"][0]["weapon"] == "Large Laser"
    assert not game.battle.waiting_dice


def test_dice_wait_through_the_declarations():
    game = quickstart()(FIRING, "fire enf hbk range 3 with 1")
    game(f"roll 9 for {game.battle.deferred[0].id}")
    assert game("hold hbk").owed == ["enf location"]


def test_dice_for_a_roll_that_is_gone_are_refused(game):
    gone = ids(game)[0]
    assert isinstance(refused(game("2").campaign, f"roll 9 for {gone}"), StaleError)


def test_only_one_roll_that_fits_can_wait(game):
    later = ids(game)[1]
    assert game.nonsense(f"roll 13 for {later}") == "bad_dice"
    assert game.nonsense(f"roll 9 8 for {later}") == "one_roll_waits"
    assert game(f"roll 9 for {later}").nonsense(f"roll 8 for {later}") == "dice_wait_already"


def test_a_correction_keeps_waiting_dice_or_says_that_they_are_unused(game):
    game(f"roll 9 for {ids(game)[1]}")
    game("amend 8 fire enf hbk range 4 with 1 2")
    assert [dice.total for dice in game.battle.waiting_dice.values()] == [9]
    revision = game.campaign.enter("amend 8 fire enf hbk range 4 with 1").revision
    assert [rolled.dice.total for rolled in revision.unused] == [9]


def test_a_correction_uses_dice_that_waited_once(game):
    game(f"roll 9 for {ids(game)[1]}", "2; 7")
    revision = game.campaign.enter("amend 8 fire enf hbk range 4 with 1 2").revision
    assert not revision.unused and not revision.fresh
    assert game["hbk"]["armor"]["CT"] == 26 - 8


def test_undo_and_redo_move_a_line_together_with_the_dice_that_it_let_through(game):
    game(f"roll 9 for {ids(game)[1]}")
    before, after = game.show, game("2").show
    assert game.campaign.enter("undo").notices[0].values["said"] == "roll 2"
    assert game.show == before
    assert game("redo").show == after
    assert not game("undo; undo").battle.waiting_dice
    assert game("redo").show == before
    assert game("redo").show == after


def test_no_other_dice_take_the_place_of_those_that_wait(game):
    game(f"roll 9 for {ids(game)[1]}")
    assert game.nonsense("roll 2 5") == "dice_wait_already"
    game("roll")
    second = [rolled for line in game.campaign.history.lines for rolled in line.rolled][-1]
    assert (second.roll.weapon, second.dice.total, second.dice.by) == ("Large Laser", 9, "table")
