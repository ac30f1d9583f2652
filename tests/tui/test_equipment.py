"""Later equipment from the screen: the rule set to choose, the offer of its chapter, and switches."""

from referee.views.choices.rulings import rule_sets
from tests.battle.game import custom
from tests.equipment.test_chapter import STEALTHY
from tests.tui.screen import opened

LIGHT = "Searchlight"


def test_total_is_offered_in_place_of_standard_unless_the_club_plays_that():
    offered, in_use = ([option.code for option in rule_sets(last)] for last in ("quickstart", "standard"))
    assert "total" in offered and "standard" not in offered
    assert "standard" in in_use


async def test_fielding_later_equipment_offers_the_chapter_and_then_its_switches(tmp_path):
    async with opened("battle B rules standard\nside A\nunit enf ENF-4R") as referee:
        assert "F5" not in referee.flowing
        await referee.enter(f"unit {custom(tmp_path, LA=[LIGHT], **STEALTHY)}")
        assert "F5 enters it" in referee.flowing and "attacks were declared" not in referee.flowing
        await referee.press("f5")
        assert referee.last == "rule equipment on"
        await referee.burst("ctrl+p", *"switch equ")
        await referee.press("enter", "down", "right", "enter")
        assert referee.last == "switch own stealth on"
