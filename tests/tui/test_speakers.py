"""Others enter lines while the referee is typing, or has a window open."""

import pytest

from referee.campaign.campaign import Campaign
from referee.campaign.dispatcher import Dispatcher
from referee.tui import app
from tests.play import played
from tests.tui.screen import FIRED, LANCES, MOVED, opened

MOVING = LANCES + "initiative 8 5"


@pytest.fixture(params=["speaker", "program"])
def other(request, tmp_path, monkeypatch):
    """Enters a line as Alice: through the screen's own dispatcher, or a second connection to the file."""
    monkeypatch.setattr(app, "POLL_S", 0.1)  # Any faster, and Pilot waits in vain for an idle process.

    async def enter(referee, line):
        dispatcher = referee.app.dispatcher
        if request.param == "program":
            dispatcher = Dispatcher(Campaign(tmp_path / "war.db"))
        dispatcher.enter(line, actor="Alice")
        for _ in range(400):
            await referee.pilot.pause()
            if referee.app.campaign.records.head == dispatcher.campaign.records.head:
                return await referee.settle()
        raise AssertionError(referee.text)

    return enter


@pytest.fixture
def on_file(tmp_path):
    return lambda script: opened(played(script, tmp_path / "war.db"))


@pytest.fixture
def unpolled(tmp_path, monkeypatch):
    """Another program enters a line, which the screen has no time to hear of."""
    monkeypatch.setattr(app, "POLL_S", 1000)
    return lambda line: Campaign(tmp_path / "war.db").enter(line)


async def test_a_line_appears_by_itself_with_who_made_it(on_file, other):
    async with on_file(MOVING) as referee:
        await other(referee, "move cic walk 2")
        assert "[Alice] Cicada walks 2 hexes" in referee.text
        assert "From Alice: move cic walk 2" in referee.text
        assert "walked 2" in referee.text
        await referee.press("f3")
        assert "[Alice] Cicada walks 2 hexes" in referee.text


async def test_a_half_typed_line_keeps_its_cursor_and_is_previewed_again(on_file, other):
    async with on_file(MOVED) as referee:
        await referee.burst(*"e  ac10", *["left"] * 5, "h")
        assert "6+" not in referee.text
        await other(referee, "terrain light 0804")
        assert "AC/10 short 6+" in referee.flowing
        await referee.burst("b", "enter")
        assert referee.last.startswith("fire enf hbk with")


async def test_a_line_is_not_stale_for_one_that_the_screen_has_yet_to_show(on_file, unpolled):
    async with on_file(MOVING) as referee:
        unpolled("move cic walk 2")
        await referee.enter("h s")
        assert "walked 2" in referee.text
        assert referee.last == "move hbk stand"


async def test_an_open_form_keeps_its_values_and_is_accepted(on_file, other):
    async with on_file(MOVING) as referee:
        await referee.burst("enter", "enter", "down", "3")
        await other(referee, "move cic walk 2")
        await referee.press("enter")
        assert referee.last == "move hbk walk 3"


async def test_an_open_form_is_previewed_again(on_file, other):
    async with on_file(MOVING) as referee:
        await referee.burst("enter", "enter", "down", "3")
        await other(referee, "move hbk stand")
        assert "✗ hbk has already moved" in referee.flowing
        await referee.press("enter")
        assert referee.last == "move hbk stand"


async def test_a_form_of_the_last_turn_is_refused(on_file, other):
    async with on_file(MOVING) as referee:
        await referee.burst("enter", "enter", "down", "3")
        for line in ("move rest stand", "hold rest", "initiative 8 5"):
            await other(referee, line)
        await referee.press("enter")
        assert "Play moved on" in referee.flowing
        assert referee.last == "initiative 8 5"


async def test_a_note_is_taken_whatever_the_phase_has_become(on_file, other):
    async with on_file(MOVING) as referee:
        await referee.burst("ctrl+p", *"a note", "enter", *"Fog")
        await other(referee, "move rest stand")
        await referee.press("enter")
        assert referee.last == "note Fog"


@pytest.mark.parametrize("keys", [["enter"], ["ctrl+p"]])
async def test_a_menu_of_the_last_phase_is_refused(on_file, other, keys):
    async with on_file(MOVING) as referee:
        await referee.press(*keys)
        await other(referee, "move rest stand")
        await referee.press("enter")
        assert "Play moved on" in referee.flowing


@pytest.mark.parametrize(
    "keys", [["9"], ["ç"], [*"roll 9"], ["enter"]], ids=["bare", "azerty", "long", "menu"]
)
async def test_dice_for_a_roll_that_someone_else_has_made_are_refused(on_file, other, keys):
    async with on_file(FIRED) as referee:
        await referee.burst(*keys)
        await other(referee, "roll 4")
        await referee.press("enter")
        assert "no longer owed" in referee.flowing
        assert referee.last == "roll 4"
        await referee.burst("escape", "8", "enter")
        assert referee.last == "roll 8"


async def test_dice_stay_with_their_roll_when_the_other_line_was_about_something_else(on_file, other):
    async with on_file(FIRED) as referee:
        await referee.press("9")
        await other(referee, "note Tea")
        await referee.press("enter")
        assert "AC/10 needs 5: rolled 9, a hit" in referee.flowing


@pytest.mark.parametrize(
    ("script", "line", "dice"),
    [(FIRED, "roll 4", "9"), (MOVED + "fire enf hbk", "hold rest", "9"), (FIRED, "roll 4", "roll")],
)
async def test_dice_never_go_to_a_roll_that_was_not_on_show(on_file, unpolled, script, line, dice):
    async with on_file(script) as referee:
        unpolled(line)
        await referee.enter(dice)
        assert "no longer owed" in referee.flowing
        assert referee.last == line


async def test_initiative_dice_are_not_taken_for_a_later_turn(on_file, other):
    async with on_file(LANCES) as referee:
        await referee.type("8 5")
        for line in ("initiative 3 4", "move rest stand", "hold rest"):
            await other(referee, line)
        await referee.press("enter")
        assert "no longer owed" in referee.flowing
        assert referee.battle.turn == 1


async def test_a_correction_that_would_now_do_more_is_not_written(on_file, other):
    async with on_file(FIRED + "roll 9") as referee:
        await referee.enter("amend 13 roll 2")
        await other(referee, "roll 2 7")
        await referee.press("enter")
        assert "changed elsewhere" in referee.flowing
        assert referee.last == "roll 2 7"


async def test_the_board_and_the_home_screen_follow_too(on_file, other):
    async with on_file(MOVING) as referee:
        await referee.press("f4")
        await other(referee, "terrain heavy 0802")
        assert "0802 · heavy woods" in referee.text
        await referee.press("escape", "f9")
        await other(referee, "battle Second")
        assert "paused" in referee.text
