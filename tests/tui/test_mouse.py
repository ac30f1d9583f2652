from textual import events

from tests.play import DUEL
from tests.tui.screen import FIRED, LANCES, MOVED, opened


async def wheel(referee, words, event, turns=1):
    x, y = referee.place_of(words)
    for _ in range(turns):
        referee.app.post_message(event(None, x, y, 0, 0, 0, False, False, False))
    await referee.settle()
    await referee.settle()


async def test_a_move_is_made_with_the_mouse_alone():
    async with opened(LANCES + "initiative 8 5") as referee:
        await referee.click("Choose")
        await referee.click("Move cic")
        await referee.click("walking")
        await referee.click("running")
        for arrow in ("▶", "▶", "▶", "▶", "◀"):
            await referee.click(arrow)
        assert "> move cic run 2" in referee.text
        await referee.click("Enter OK")
        assert referee.last == "move cic run 2"


async def test_a_weapon_is_unticked_and_a_form_cancelled():
    async with opened(MOVED) as referee:
        await referee.burst("enter", "enter", "enter")
        assert "with 1 2 3" in referee.text
        await referee.click("yes")
        assert "with 2 3" in referee.text
        assert "▐ ▌ no" in referee.text
        await referee.click("Esc Back")
        assert referee.last == "move rest stand"
        assert "Esc Back" not in referee.text


async def test_a_click_on_a_label_moves_to_its_field_and_a_button_overrules():
    async with opened(DUEL + "initiative 8 5") as referee:
        await referee.burst("enter", "enter")
        await referee.click("Hexes entered")
        await referee.press("9")
        await referee.click("F5 Allow")
        assert referee.last == "move hbk walk 9 !"


async def test_an_offer_is_taken_with_a_click():
    async with opened(MOVED) as referee:
        await referee.enter("h w2 0807n")
        await referee.click("F5")
        assert referee.last.startswith("amend 9 move hbk walk 2")


async def test_no_click_takes_the_typing_from_the_prompt():
    async with opened(FIRED) as referee:
        await referee.type("note ")
        for words, key in zip(("Cicada", "─ Log", "HD 9/9", "First Blood", "Roll 2D6"), "abcde", strict=True):
            await referee.click(words)
            await referee.press(key)
        await referee.press("enter")
        assert referee.last == "note abcde"


async def test_home_has_its_tabs_and_rows_clicked():
    async with opened(DUEL + "end") as referee:
        await referee.click("Roster")
        await referee.click("Hunchback")
        assert "hbk · Hunchback HBK-4G" in referee.text
        await referee.press("x")
        assert "> x" in referee.text
        await referee.click("Hunchback")
        assert "Repair hbk" in referee.text


async def test_an_entry_of_the_whole_log_is_pointed_at_then_struck():
    async with opened(MOVED + "note oops\nnote fine") as referee:
        await referee.click("Fix")
        await referee.click("oops")
        await referee.click("Strike")
        await referee.click("Confirm")
        assert referee.last == "strike 11"


async def test_the_wheel_scrolls_the_log_the_help_and_the_palette():
    async with opened(FIRED) as referee:
        assert "Initiative: Davion 8" not in referee.text
        await wheel(referee, "─ Log", events.MouseScrollUp, 3)
        assert "Initiative: Davion 8" in referee.text
        for key, first in (("f1", "─ Rolling"), ("ctrl+p", "Enter a roll")):
            await referee.press(key)
            await wheel(referee, first, events.MouseScrollDown, 2)
            assert first not in referee.text
            await referee.press("escape")


async def test_a_command_of_the_palette_is_clicked_and_a_replay_stepped():
    async with opened(FIRED) as referee:
        await referee.click("More")
        await referee.type("replay")
        await referee.click("Replay a battle")
        for key, step in (("← →", 2), ("← →", 2), ("← →", 0)):
            await referee.click(key, right=step)
        assert "2/12" in referee.lines[0]
