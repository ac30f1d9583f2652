"""The chapter `ground` on screen."""

from tests.tui.screen import opened

SCRIPT = """battle B rules total
terrain heavy 0203
terrain road 0202 0203
terrain building height 3 0302
side A
unit enf ENF-4R
side B
unit hbk HBK-4G
initiative 5 8"""


async def test_the_board_draws_the_ground_and_the_form_calls_for_a_skid():
    async with opened(SCRIPT) as referee:
        await referee.press("f4")
        assert all(marks in referee.text for marks in ("_♣=_", "3██_", "= road ██ building"))
        await referee.press("escape", "enter", "enter")
        await referee.burst("right", "down", "3", *["up"] * 6, "right", "right", "enter")
        assert referee.last == "move enf run 3 skid 1"
