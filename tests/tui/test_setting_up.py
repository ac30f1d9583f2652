"""Setting up the next battle from the menus."""

from tests.play import DUEL
from tests.tui.screen import opened

FOUGHT = DUEL + "damage enf RT 3\ndamage hbk HD 9\n"


async def test_enter_alone_plays_again_and_the_mechs_are_placed():
    async with opened(FOUGHT) as referee:
        await referee.burst("enter", "enter", "enter")
        assert (referee.battle.name, [unit.tag for unit in referee.battle.active]) == (
            "Battle 2",
            ["enf", "hbk"],
        )
        await referee.pick("Place the 'Mechs")
        await referee.burst("enter", *"0812", "enter")
        assert referee.last == "set hbk at 0812 N"
        await referee.burst("enter", *"0802", "down", "s", "enter")
        assert referee.last == "set enf at 0802 S" and "Place the" not in referee.text


async def test_a_wreck_is_repaired_as_it_is_picked():
    async with opened(FOUGHT + "battle Two\nside Kurita") as referee:
        await referee.burst("enter", "enter")
        assert "enf Enforcer ENF-4R Davion 98% left" in referee.flowing  # 131 of 134 points.
        await referee.pick("destroyed")
        await referee.burst("enter", "enter")
        assert referee.last == "unit hbk"


async def test_a_latecomer_joins_the_side_that_asked_for_an_opponent():
    async with opened(FOUGHT + "battle Two\nfield Davion") as referee:
        await referee.burst(*"opponent", "enter", "enter")
        assert "Proposed for Kurita" in referee.text and "enf 98%" in referee.text
        await referee.burst("enter")
        assert referee.battle.units_of("Kurita") and referee.battle.current_side == "Davion"
