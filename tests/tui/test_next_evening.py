"""Ending a battle, and setting up the next."""

from referee.campaign import places
from referee.i18n.language import set_language
from tests.economy.campaigns import BATTLE, ECONOMY
from tests.play import DUEL, played
from tests.tui.screen import LANCES, opened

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


async def test_a_bare_end_asks_who_won_and_another_winner_is_settled_again():
    async with opened(ECONOMY + BATTLE + "initiative 8 5") as referee:
        await referee.enter("end")
        assert "Who won?" in referee.text and not referee.battle.over
        await referee.pick("Nobody")
        assert "Settlement (ended with no winner)" in referee.text
        await referee.enter("end winner Davion")
        assert "Settlement (Davion wins)" in referee.text


async def test_a_latecomer_joins_the_side_that_asked_for_an_opponent():
    async with opened(FOUGHT + "battle Two\nfield Davion") as referee:
        await referee.burst(*"opponent", "enter", "enter")
        assert "Proposed for Kurita" in referee.text and "enf 98%" in referee.text
        await referee.burst("enter")
        assert referee.battle.units_of("Kurita") and referee.battle.current_side == "Davion"


async def test_the_title_keeps_the_phase_and_the_panes_put_paper_first():
    script = (
        LANCES.replace("First Blood", "The Long Siege of the Ford at Miller Wood, Day 2") + "initiative 8 5"
    )
    campaign = played(script)
    campaign.has_phone = lambda unit: unit.tag == "hbk"
    async with opened(campaign) as referee:
        assert "… · turn 1 · movement" in referee.lines[0]
        assert "☎ Hunchback" in referee.text and ">cic" in referee.text
        await referee.burst("f3", "enter")
        assert "Line 8: Initiative" in referee.text and "type the right dice" in referee.text
        await referee.burst("escape", "enter")
        assert referee.place_of("Move shd")[1] < referee.place_of("on a phone")[1]


async def test_a_screen_word_takes_a_path_or_a_language(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    set_language("fr")
    async with opened(DUEL) as referee:
        assert "tapez : langue fr" in referee.flowing
        await referee.enter("langue fr")
        assert places.saved_language() == "fr"
        await referee.burst(*"rapport mon duel", "enter", "enter")
        assert (tmp_path / "mon duel.html").exists()
