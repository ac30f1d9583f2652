"""The settlement screen, and the economy's menus."""

from tests.economy.campaigns import BATTLE, ECONOMY, WRECK, funds
from tests.tui.screen import opened

DAMAGED = f"{BATTLE}damage enf RT 3\n{WRECK}"


async def test_it_opens_as_the_battle_ends_and_follows_the_ticks():
    async with opened(ECONOMY + DAMAGED) as referee:
        campaign = referee.app.campaign
        await referee.enter("end winner Davion")
        assert "Davion 3000 → 3896 +896" in referee.flowing  # 500 of pay and 521 of salvage, less 25 and 100.
        await referee.burst("escape")
        assert funds(campaign) == {"Davion": 3000}
        await referee.burst("enter")
        await referee.pick("Settle the pay and bills")
        await referee.burst("right", "down", "right")
        assert "hbk Hunchback ‹ repair: destroyed › -250" in referee.flowing
        await referee.click("pilot's share")
        assert "Davion 3000 → 3475 +475" in referee.flowing
        await referee.burst("down", "space", "space", "enter")
        assert funds(campaign) == {"Davion": 3475}
        await referee.burst("ctrl+z")
        assert funds(campaign) == {"Davion": 3000}


async def test_it_waits_for_a_half_typed_line_when_someone_else_ends_the_battle():
    async with opened(ECONOMY + DAMAGED) as referee:
        dispatcher = referee.app.dispatcher
        await referee.type("earn Davion 1")
        dispatcher.enter("damage wsp CT 99", actor="Ann")
        await referee.settle()
        assert referee.battle.over and "Settlement" not in referee.text
        await referee.enter("00")
        assert "Davion 3100 →" in referee.flowing
        await referee.enter("spend Davion 7")  # A line typed ahead is entered, and accepts nothing.
        assert funds(referee.app.campaign) == {"Davion": 3093}


async def test_without_prices_there_is_one_way_in_and_then_a_contract_is_chosen():
    async with opened(DAMAGED) as referee:
        await referee.enter("end winner Davion")
        assert "Settlement" not in referee.text
        await referee.burst("f9", "left", "enter")
        assert "month" not in referee.text
        await referee.pick("Use the Hot Spots economy")
        await referee.burst("enter")
        await referee.pick("Contracts, journeys and prices")
        await referee.pick("Sign a contract")
        await referee.burst("down", "2", "down", *"110", "enter")
        assert "Davion scale 2, pay 110% Davion salvage 0%" in referee.flowing


async def test_a_bare_end_asks_who_won_and_another_winner_is_settled_again():
    async with opened(ECONOMY + BATTLE + "initiative 8 5") as referee:
        await referee.enter("end")
        assert "Who won?" in referee.text and not referee.battle.over
        await referee.pick("Nobody")
        assert "Settlement (ended with no winner)" in referee.text
        await referee.enter("end winner Davion")
        assert "Settlement (Davion wins)" in referee.text
