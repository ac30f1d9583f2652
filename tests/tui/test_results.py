from tests.tui.screen import FIRED, opened


async def test_results_by_key_by_menu_and_in_a_correction():
    async with opened(FIRED) as referee:
        assert "Or the result: h hit · m miss" in referee.text
        await referee.burst("h", "m", "enter")
        assert referee.last == "roll enf hit miss"
        await referee.burst("enter", *["down"] * 7, "enter", "down", "enter")
        assert referee.last == "roll enf CT"
        await referee.enter("amend 13 roll hit hit")
        await referee.burst(*"x6", "enter")
        assert "“x6” cannot come of this location roll" in referee.flowing
        await referee.burst(*"lt", "enter", "enter")
        armor = referee.battle.units["hbk"].mech.armor
        assert (armor["CT"], armor["LT"]) == (16, 12)
