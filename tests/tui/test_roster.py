"""The roster on screen: whose sheets are printed, a roster too long to show, and newer designs."""

import shutil

import pytest

from referee.campaign.campaign import Campaign
from tests.play import DUEL, played
from tests.releases import frozen
from tests.reports.pdfs import pages_of
from tests.tui.screen import LANCES, opened

RESERVES = "".join(f"add r{number} LCT-1V side Liao\n" for number in range(3))
LONG = "".join(f"add m{number} LCT-1V side Liao\n" for number in range(120, 0, -1))


@pytest.fixture
def printed(tmp_path, monkeypatch):
    """Call it for the number of pages in the one PDF that was written since the last call."""
    monkeypatch.chdir(tmp_path)

    def pages():
        (path,) = tmp_path.glob("*.pdf")
        count = len(pages_of(path))
        path.unlink()
        return count

    return pages


async def test_after_one_duel_one_key_prints_the_battle_or_the_survivor(printed):
    async with opened(DUEL + "damage hbk HD 9") as referee:
        await referee.press("ctrl+s")
        assert "as the battle ended" in referee.flowing
        await referee.press("enter")
        assert printed() == 2  # A sheet for each, the wreck too.
        assert "duel-turn-0.pdf" in referee.flowing.replace(" ", "")  # A long path may wrap anywhere.
        await referee.press("right", "ctrl+s")
        assert "Wrecks are left out" in referee.flowing
        await referee.press("enter")
        assert printed() == 2
        await referee.press("enter")
        await referee.pick("sheets from the roster")
        await referee.pick("wrecks included")
        await referee.press("enter")
        assert printed() == 3


async def test_each_choice_prints_the_pages_that_it_says(printed):
    choices = {"Those of First Blood": 4, "Side: Kurita": 2, "Side: Liao": 4, "All but the wrecks": 7}
    async with opened(RESERVES + LANCES + "damage hbk HD 9\nend") as referee:
        await referee.press("right")
        for label, pages in choices.items():
            await referee.press("ctrl+s")
            assert f"{label} {pages} pages" in referee.flowing
            await referee.pick(label)
            await referee.press("enter")
            assert printed() == pages
        await referee.press("ctrl+s")
        await referee.pick("one by one")
        for tag in ("hbk", "r1", "enf", "r1"):
            await referee.enter(tag)
        assert "Print hbk enf 2 pages" in referee.flowing
        await referee.press("enter", "enter")
        assert printed() == 2


async def test_a_long_roster_is_paged_and_searched():
    async with opened(played(LONG)) as referee:
        await referee.burst("right", *["pagedown"] * 5, "up", "down")
        assert "Rows 51 to 100 of 120" in referee.text
        assert referee.app.home_selection.member.tag == "m70"
        await referee.burst("end", "enter")
        await referee.pick("Retire m1")
        assert referee.app.home_selection.member.tag == "m2"
        await referee.press("enter")
        await referee.pick("Find a 'Mech")
        await referee.burst(*["pagedown"] * 9)
        assert "And 19 more" in referee.text
        await referee.enter("m11")
        await referee.pick("Retire m11")
        assert "m11" not in referee.app.campaign.roster_tags
        await referee.enter("battle Next")
        await referee.enter("side Liao")
        await referee.burst("enter", "enter")
        await referee.enter("m10")
        await referee.press("enter")
        assert referee.last == "unit m10"


async def test_newer_designs_are_marked_and_offered(tmp_path):
    folder = tmp_path / "data" / "referee"
    folder.mkdir(parents=True)
    shutil.copyfile(frozen.FIRST_RELEASE / "catalogue" / "catalogue.sqlite", folder / "catalogue.sqlite")
    frozen.referee("import", frozen.SOURCES / "lantern.mtf")
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(tmp_path)
        campaign = Campaign(frozen.copy_of("standard").absolute())
    async with opened(campaign) as referee:
        await referee.burst("f9", "right")
        assert [line.split()[0] for line in referee.lines if "offered" in line] == ["ltn", "res"]
        await referee.burst(*["down"] * campaign.roster_tags.index("ltn"), "enter")
        await referee.pick("Update ltn")
        assert campaign.updates() == ["res"]
        await referee.burst("escape", "enter")
        await referee.pick("Update every")
        assert campaign.updates() == []
