"""A token, played from the menus."""

from tests.tui.screen import opened

FIRING = """
battle Ambush
side Davion
unit enf ENF-4R
side Kurita
unit tnk token Vedette
initiative 8 5
move rest stand
"""


async def test_a_token_attacks_twice_and_is_destroyed_by_choosing():
    async with opened(f"{FIRING}fire enf tnk range 3 with ac10") as referee:
        assert "its damage is marked on paper" in referee.flowing
        await referee.burst("enter", "enter", "enter", *"8 10", "up", "up", "right", "enter")
        assert referee.last == "attack tnk enf need 8 damage 10"
        await referee.enter("7 5")
        assert referee.last == 'attack tnk enf need 7 damage 5 with "attack (2)"'
        await referee.burst("ctrl+p", *"token is")
        await referee.press("enter", "enter")
        assert referee.last == "set tnk destroyed by enf"
