"""A paste goes where it is expected, or is refused in plain sight."""

import pytest
from textual import events

from tests.play import DUEL
from tests.tui.screen import FIRED, MOVED, opened

ONE, SEVERAL = "note one", "note one\r\nnote two\r\n"


async def paste(referee, text):
    await referee.burst(events.Paste(text))


@pytest.mark.parametrize(
    "script, keys",
    [(MOVED, []), (MOVED, ["enter"] * 2), (FIRED, ["enter"]), (DUEL, ["enter"]), (DUEL + "end", ["enter"])],
    ids=["prompt", "targets", "roll", "set-up", "home"],
)
async def test_a_paste_into_a_menu_goes_to_the_prompt(script, keys):
    async with opened(script) as referee:
        await referee.burst(*keys)
        await paste(referee, f"\n{ONE}\n")
        assert referee.app.screen.prompt.value == ONE
        await referee.burst("escape", *keys)
        await paste(referee, SEVERAL)
        assert referee.last == "note two"


@pytest.mark.parametrize(
    "script, keys",
    [
        (MOVED, ["f3"]),
        (MOVED, ["ctrl+p"]),
        (MOVED, ["ctrl+p", *"write a note", "enter"]),
        (MOVED, ["enter"] * 3),
        (MOVED, ["ctrl+p", *"withdraw", "enter"]),
        (MOVED, ["ctrl+p", *"withdraw", "enter", "alt+down"]),
        (DUEL, ["ctrl+p", *"fresh", "enter"]),
        (DUEL, ["ctrl+p", *"fresh", "enter", "tab"]),
        (FIRED + "roll 9 2\nroll 7\ninitiative 8 5", [*"amend 13 roll 2 9", "enter"]),
    ],
    ids=["log", "palette", "text", "number", "choice", "open list", "picker", "filter", "correction"],
)
async def test_a_field_shows_one_line_and_refuses_several(script, keys):
    async with opened(script, notifications=True) as referee:
        await referee.burst(*keys)
        screen = referee.app.screen
        await paste(referee, "\nxyzzy\n")
        assert "xyzzy" in referee.text
        await paste(referee, SEVERAL)
        await referee.until("only the prompt takes several lines")
        assert referee.app.screen is screen


@pytest.mark.parametrize(
    "start, keys",
    [
        ("table", ["f1"]),
        ("table", ["f4"]),
        ("table", ["f4", "enter"]),
        ("table", [*"strike 11", "enter"]),
        ("replay", []),
        ("replay", ["t"]),
        ("watch", []),
    ],
    ids=["help", "board", "terrain menu", "correction", "replay", "turn menu", "watch"],
)
async def test_a_screen_with_nowhere_to_type_says_so(start, keys):
    async with opened(MOVED + "note three", start=start, notifications=True) as referee:
        await referee.burst(*keys)
        screen = referee.app.screen
        for text in (ONE, SEVERAL):
            await paste(referee, text)
            await referee.until("there is nowhere to type here")
            await referee.press("f12")
            await referee.settle()
            assert "Nothing was pasted" not in referee.text
        assert (referee.app.screen, referee.last) == (screen, "note three")


async def test_a_paste_arrives_while_another_window_has_the_focus():
    async with opened(MOVED) as referee:
        referee.app.post_message(events.AppBlur())
        await referee.settle()
        await paste(referee, ONE)
        assert referee.app.screen.prompt.value == ONE


async def test_pasted_comments_are_answered():
    async with opened(MOVED) as referee:
        await paste(referee, "# one\n# two")
        assert "all comments" in referee.text
