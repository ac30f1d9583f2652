import shutil

import pytest

from referee.reports.report import report_html, save_report
from referee.reports.report.hexmap import battle_map
from referee.views.tally import armor_by_turn, dice_totals, scores
from tests.play import DUEL, played

ACE, TITLE, SIDE = "<b>Ace", "</title><i>Duel & Co", "{{ 7 * 7 }}'><u>"
# Turn 1: the AC/20 needs 4 + 1 (walked) = 5, and takes the right torso (17) and 3 of the center.
# The AC/10 needs 4 + 1 (walked) + 1 (3 hexes) = 6, and misses.
# Turn 2: the AC/20 needs 4, and takes the head (9).
BATTLE = f"""
battle "{TITLE}"
side Davion
unit enf ENF-4R pilot "{ACE}" at 0805 S
side "{SIDE}"
unit hbk HBK-4G at 0812 N
initiative 8 5
move hbk walk steps FFF
move enf walk steps F
fire hbk enf with ac20
fire enf hbk with ac10
8 6
5
note <script>alert(1)</script> dusk falls
initiative 9 4
move hbk stand
move enf run 0 turns 9 !
fire hbk enf range 3 with ac20
hold enf
8 12
amend 6 initiative 8 3
"""


@pytest.fixture
def history():
    return played(BATTLE).history


def test_damage_kills_and_expected_hits(history):
    hbk, enf = (scores(history)[tag] for tag in ("hbk", "enf"))
    assert (hbk.dealt, hbk.taken, hbk.kills, hbk.attacks, hbk.hits) == (29, 0, ("enf",), 2, 2)
    assert (enf.dealt, enf.taken, enf.kills, enf.attacks, enf.hits) == (0, 29, (), 1, 0)
    assert hbk.expected == pytest.approx(30 / 36 + 33 / 36)
    assert enf.expected == pytest.approx(26 / 36)


def test_dice_are_those_in_force(history):
    assert dice_totals(history) == {"Davion": {8: 1, 5: 1, 9: 1}, SIDE: {3: 1, 4: 1, 6: 1, 8: 2, 12: 1}}


def test_armor_by_turn(history):
    assert armor_by_turn(history) == {"Davion": [134, 114, 0], SIDE: [147, 147, 147]}


def test_single_dice_and_falls_under_the_standard_rules():
    script = DUEL.replace("Duel", "Duel rules standard") + "initiative 8 5\nfall enf\n1\n7\n9"
    history = played(script).history
    assert dice_totals(history)["Davion"] == {8: 1, 7: 1, 9: 1}  # Not the 1D6 for the side.
    assert (scores(history)["enf"].taken, scores(history)["hbk"].dealt) == (5, 0)
    assert "Prone." in report_html(history)


def test_trails_show_only_what_is_known():
    script = DUEL.replace("4R", "4R at 0805 S").replace("4G", "4G at 0812 N")
    script += "initiative 8 5\nmove hbk walk steps FFF\nmove enf walk 2\nhold rest\n"
    script += "initiative 8 5\nmove hbk stand\nmove enf walk 2 to 0309 S\n"
    enf, hbk = battle_map(played(script).history).trails
    assert [(leg.turn, len(leg.points), leg.exact) for leg in hbk.legs] == [(1, 4, True)]
    assert [(leg.turn, len(leg.points), leg.exact) for leg in enf.legs] == [(2, 2, False)]
    assert (hbk.heading, enf.heading) == (0, 180)


@pytest.mark.parametrize("script", ["battle Empty", "battle Empty\nside Davion", DUEL, DUEL + "end"])
def test_a_battle_that_has_hardly_begun(script):
    page = report_html(played(script).history)
    assert 'id="story"' in page
    assert 'id="map"' not in page
    assert 'id="armor"' not in page


def test_in_a_browser(history, tmp_path):
    browser_path = shutil.which("chromium") or shutil.which("chromium-browser")
    if not browser_path:
        pytest.skip("there is no chromium on PATH")
    playwright = pytest.importorskip("playwright.sync_api")
    save_report(tmp_path / "report.html", history)
    address, troubles, requests = (tmp_path / "report.html").as_uri(), [], []
    with playwright.sync_playwright() as driver:
        page = driver.chromium.launch(executable_path=browser_path).new_page()
        for event in ("console", "pageerror", "dialog"):
            page.on(event, lambda trouble: troubles.append(trouble))
        page.on("request", lambda request: requests.append(request.url))
        page.goto(address)

        assert page.title() == f"{TITLE} · After-action report"
        assert page.inner_text("h1") == TITLE
        assert page.inner_text("#result") == f"{SIDE} wins"
        assert f"{ACE} 4/5" in page.inner_text(".card.destroyed")
        assert "% left" not in page.inner_text(".card.destroyed")
        assert page.locator("script, u, h1 i, .card b").count() == 0
        assert page.text_content(".card.destroyed [data-location=CT] .left") == "20"
        row = page.locator("#numbers tr", has_text="hbk").locator("td")
        assert row.all_inner_texts() == ["29", "0", "1", "2", "2", "1.8"]
        assert page.locator("#dice figure").count() == page.locator("#armor .chart polyline").count() == 2
        assert page.locator("#map .piece text").all_text_contents() == ["enf", "hbk"]
        note, ruling = page.locator("#story .note").all_inner_texts()
        assert "<script>alert(1)</script> dusk falls" in note
        assert ruling.startswith("Ruling")
        assert page.locator("#story h3").all_inner_texts() == ["Set-up", "Turn 1", "Turn 2", "Corrections"]
        for width in (320, 1280):
            page.set_viewport_size({"width": width, "height": 700})
            assert page.evaluate("document.documentElement.scrollWidth") <= width
    assert troubles == []
    assert requests == [address]


def test_a_struck_die_says_what_it_was_for():
    script = DUEL + "initiative 8 5\nmove rest stand\nfire enf hbk range 3 with ac10\nhold hbk\nroll 9\n"
    history = played(script + f"strike {played(script).history.lines[-1].number}").history
    assert "roll 9 · turn 1, enf, AC/10, to-hit roll: 9" in report_html(history)
