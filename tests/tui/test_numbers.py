"""A number typed into a form is taken as it was meant, or refused in plain sight."""

import pytest
from textual import events

from referee.errors import NotationError
from referee.tui.dialogs.typed_numbers import read_amount, read_number
from tests.play import DUEL
from tests.tui.screen import opened

THREE_SIDES = DUEL + "side Liao\nunit cic CDA-2A\n"
KEYS = {"⇥": "tab", "⌫": "backspace", "⏎": "enter", "↓": "down", "→": "right"}


async def say(referee, text):
    await referee.burst(*(KEYS.get(character, character) for character in text))


async def open_initiative(referee):
    await referee.burst("enter", "enter")
    assert "2D6 for each side" in referee.text


async def command(referee, words):
    await referee.burst("ctrl+p", *words, "enter")


async def test_initiative_is_recorded_as_it_is_said():
    meant = {
        "7 5": "7 5",
        "10 11": "10 11",
        " 7, 5 ": "7 5",
        "7⇥5": "7 5",
        "8⏎5": "8 5",
        "3+4 5": "3+4 5",
        "123⌫ 5": "12 5",
        "12 ⌫ 5": "12 5",
        "7 5⌫⌫⌫8 4": "8 4",
        "13 5⏎12": "12 5",
        "&à -": "10 6",
    }
    async with opened(DUEL) as referee:
        for typed, rolls in meant.items():
            await open_initiative(referee)
            await say(referee, typed + "⏎")
            assert referee.last == f"initiative {rolls}", typed
            await referee.burst("ctrl+z")


async def test_initiative_that_cannot_be_read_is_refused():
    wrong = {"1 2": "1", "13 5": "13", "75": "75", "7 1": "1", "7 5 3": "5 3", "7-5": "7-5", "3+7 5": "3+7"}
    async with opened(DUEL) as referee:
        for typed, shown in wrong.items():
            await open_initiative(referee)
            await say(referee, typed + "⏎")
            assert f"“{shown}” is not a number from 2 to 12" in referee.flowing, typed
            await referee.burst("escape", "escape")
        await open_initiative(referee)
        await say(referee, "⌫⏎")
        assert "Type a number from 2 to 12" in referee.flowing
        assert referee.battle.turn == 0


async def test_three_sides_and_a_paste():
    async with opened(THREE_SIDES) as referee:
        await open_initiative(referee)
        await referee.burst(events.Paste("7\t5, 11\n"), "enter")
        assert referee.last == "initiative 7 5 11"
        await referee.burst("ctrl+z")
        await open_initiative(referee)
        await say(referee, "8 5⏎")
        assert "Type the roll of Liao, or press Enter to keep 7" in referee.flowing
        await say(referee, "⏎")
        assert referee.last == "initiative 8 5 7"


async def test_a_move_and_a_range():
    async with opened(DUEL + "initiative 8 5") as referee:
        await say(referee, "⏎⏎stand 3⏎")
        assert "“stand 3” is not one of the choices" in referee.flowing
        await say(referee, "walk 3 1⏎")
        assert "“3 1” is not a number from 0 to 30" in referee.flowing
        await say(referee, "4⏎")
        assert referee.last == "move hbk walk 4"
        await say(referee, "⏎⏎r5⏎")
        assert referee.last == "move enf run 5"
        await say(referee, "⏎⏎⏎45⏎")
        assert "“45” is not a number from 1 to 40" in referee.flowing


async def test_damage_and_set():
    async with opened(DUEL + "initiative 8 5") as referee:
        await command(referee, "deal damage")
        await say(referee, "↓rl 250⏎")
        assert "“250” is not a number from 1 to 200" in referee.flowing
        await say(referee, "13⌫2⏎")
        assert referee.last == "damage enf RL 12"
        await command(referee, "set armor")
        await say(referee, "↓↓↓-3⏎")
        assert "“-3” is not a number" in referee.flowing
        await say(referee, "3⏎")
        assert referee.last == "set enf armor CT 3"


async def test_skills_and_money():
    async with opened(DUEL + "end") as referee:
        await referee.burst("right")
        await command(referee, "pilot of enf")
        await say(referee, "↓3/4⏎")
        pilot = referee.app.campaign.roster.member("enf").mech.pilot
        assert (pilot.gunnery, pilot.piloting) == (3, 4)
        await command(referee, "income")
        await say(referee, "↓↓7 5⏎")
        assert "not “7 5”" in referee.flowing
        await say(referee, "00↓200 tons⏎")
        assert referee.app.campaign.roster.funds == {"Davion": 7500}


@pytest.mark.parametrize(
    "text, number", [("-1", -1), ("-&", -1), ("+1", 1), ("à", 0), ("-", None), ("²", None)]
)
def test_a_dash_is_a_sign_where_numbers_have_one(text, number):
    assert read_number(text, (-1, 0, 1)) == number


@pytest.mark.parametrize("text", ["1500", "1 500", "1,500", "&(àà"])
def test_an_amount_may_be_in_groups(text):
    assert read_amount(text) == "1500"


@pytest.mark.parametrize("text", ["", "1.5", "1,5", "5k", "-5", "a 5", "5 !"])
def test_anything_else_is_not_an_amount(text):
    with pytest.raises(NotationError):
        read_amount(text)
