"""Linking a network and naming a spotter with no notation typed."""

from tests.battle.game import custom
from tests.tui.screen import opened


async def test_the_forms_link_a_network_and_name_a_spotter(tmp_path):
    own = custom(tmp_path, RT=["LRM 5", "LRM 5 Ammo", "C3i x2"])
    pal = custom(tmp_path, tag="pal", RT=["C3i x2"])
    lines = f"battle B rules total\nside A\nunit {own}\nunit {pal}\nside B\nunit hbk HBK-4G\ninitiative 5 8\n"
    async with opened(lines) as referee:
        await referee.press("enter")
        await referee.pick("Link a C3 network")
        await referee.press("enter")
        assert referee.last == "link own pal"
        await referee.enter("move rest stand")
        await referee.press("enter", "enter", "enter", "7", "up", "up", "right", "enter")
        assert referee.last == "fire own hbk range 7 spotter pal with 1"
