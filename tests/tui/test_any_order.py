"""Dice out of order, on the table screen."""

from tests.play import DUEL
from tests.tui.screen import opened


async def test_early_dice_and_a_handful_by_form_and_by_typing():
    async with opened(DUEL + "initiative 5 8\nmove rest stand\nfire enf hbk range 3 with 1 2\n") as referee:
        await referee.press("enter")
        await referee.pick("Dice out of order")
        await referee.burst("tab", *"9 9", "enter")
        assert "Dice waiting: enf 9 9" in referee.text
        await referee.enter("h -")
        await referee.type("7 8")
        assert "Location roll: 7 AC/10 → CT, 8 Large Laser → LT." in referee.text
        await referee.press("enter")
        assert referee.last == "roll enf locations 7 8"
