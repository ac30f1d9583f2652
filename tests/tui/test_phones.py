"""The table screen while players enter from their phones."""

import asyncio
import socket
import subprocess
import sys

import pytest

from referee.campaign.dispatcher import Dispatcher
from referee.errors import RuleError
from referee.phones.addresses import qr_rows
from referee.tui.phones import Phones
from referee.tui.screens import prompt_screen
from scripts.benchmark.tap_turn import Page
from tests.phones.scripts import MOVING, ROLLING
from tests.play import played
from tests.tui.screen import opened


@pytest.fixture(autouse=True)
def on_loopback(monkeypatch):
    monkeypatch.setenv("REFEREE_PHONES_HOST", "127.0.0.1")


async def joined(referee, side):
    await referee.press("f7", "escape")
    page = await asyncio.to_thread(Page, referee.app.phones.server.link, "[b]Bob")
    await asyncio.to_thread(page.tap, side, "Play")
    return page


async def tap(referee, page, *labels):
    await asyncio.to_thread(page.tap, *labels)
    await referee.settle()


def test_the_table_starts_without_the_server():
    code = "import sys, referee.cli, referee.tui.app, referee.tui.screens.table; print(*sys.modules)"
    modules = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout
    assert not {"referee.phones", "starlette", "uvicorn", "segno", "ifaddr"} & set(modules.split())


async def test_one_word_opens_the_port_and_shows_the_code_the_link_and_the_seats():
    async with opened(MOVING) as referee:
        assert referee.app.phones is None
        await referee.enter("phones")
        server = referee.app.phones.server
        assert server.link in referee.text and all(
            row.strip() in referee.text for row in qr_rows(server.link)
        )
        page = await asyncio.to_thread(Page, server.link, "Alice")
        await referee.until("○ Alice (away): watching")
        await referee.press("down", "enter", "enter", "escape")
        await referee.until("Alice (away): enf")
        assert "Enforcer" in await asyncio.to_thread(page.look)
        await referee.press(*["down"] * 5, "enter")
        assert referee.app.phones is None
        with pytest.raises(ConnectionRefusedError):
            socket.create_connection(("127.0.0.1", server.port))


async def test_entries_and_requests_leave_a_half_typed_line_and_a_form_alone():
    async with opened(MOVING) as referee:
        bob = await joined(referee, "Kurita")
        await referee.type("move enf wa")
        await tap(referee, bob, 4, "Terrain and other options", "Hexsides turned: more", "Ask the referee")
        assert "^G allow, ^X decline · [b]Bob asks: Hunchback walks 4 hexes (5 MP)" in referee.flowing
        await referee.press("ctrl+x")
        await asyncio.to_thread(Page, referee.app.phones.server.link, "Zoé", "fr")
        assert "turn 1 · movement" in referee.lines[0] and "phones 0/2" in referee.lines[0]
        await tap(referee, bob, "Ask the referee")
        await referee.press("ctrl+g")
        assert "[[b]Bob] " in referee.flowing and "asks" not in referee.flowing
        await referee.enter("lk 2")
        assert referee.last == "move enf walk 2"
        await referee.press("enter")
        await referee.pick("Move shd")
        await tap(referee, bob, 1, "Move")
        await referee.burst("3", "enter")
        assert referee.last == "move shd walk 3"


async def test_the_referee_is_asked_for_the_rolls_on_paper_while_a_phone_rolls_too():
    async with opened(ROLLING) as referee:
        bob = await joined(referee, "Kurita")
        await tap(referee, bob, 9)
        assert "Roll 2D6 for the Enforcer's AC/10" in referee.flowing
        await referee.enter("10")
        await tap(referee, bob, 2)
        await referee.enter("m")
        assert [entry.said for entry in referee.app.campaign.history.entries[-3:]] == [
            "roll enf 10",
            "roll hbk 2",
            "roll enf miss",
        ]
        await tap(referee, bob, 7)
        await referee.press("ctrl+z")  # It may have been meant for the miss.
        assert "The last entry is from [b]Bob: roll hbk 7." in referee.flowing
        await referee.press("ctrl+z")
        assert referee.app.campaign.history.not_undone[-1].said == "roll enf miss"


async def test_bare_dice_never_land_on_a_roll_that_a_phone_has_just_changed(monkeypatch):
    monkeypatch.setattr(prompt_screen, "_READING_S", 60)
    async with opened(ROLLING + "roll 2 2") as referee:
        bob = await joined(referee, "Kurita")
        await tap(referee, bob, 9)
        await referee.enter("9")  # The same die, called out.
        assert referee.last == "roll 9" and len(referee.battle.owed) == 2
        assert "no longer owed" in referee.flowing


async def test_dice_for_the_rolls_on_paper_do_not_run_on_into_a_phones():
    campaign = played(MOVING + "move rest stand\nset enf heat 27\nset hbk heat 30\nhold rest\nhold rest")
    phones = Phones(Dispatcher(campaign), lambda: None, None)
    phones.hub.seating.take_side(phones.hub.join("Bob", "en"), "Kurita")
    await phones.stop()
    assert [roll.unit for roll in campaign.battle.owed][:2] == ["enf", "hbk"]
    with pytest.raises(RuleError, match="dice_run_on"):
        phones.check(campaign.read("12 12", at_prompt=True))


async def test_after_a_recovery_the_same_pages_play_on_in_the_new_file(tmp_path):
    async with opened(played(ROLLING, tmp_path / "club.db")) as referee:
        bob = await joined(referee, "Kurita")
        nine = bob.key("9")
        (tmp_path / "club.db").unlink()
        assert await asyncio.to_thread(bob.press, nine, "request-1") == 503
        await referee.until("file is gone")
        await referee.press("f8")
        assert await asyncio.to_thread(bob.press, nine, "request-1") == 200
        assert referee.last == "roll hbk 9"
