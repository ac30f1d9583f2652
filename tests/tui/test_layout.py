import pytest

from referee.campaign.demo import demo_campaign
from tests.play import played
from tests.tui.screen import FIRED, LANCES, MOVED, opened


def companies(each):
    lines = ["battle Big"]
    for side, design in (("a", "AS7-D"), ("b", "BLR-1G")):
        lines += [f"side {side.upper()}", *(f"unit {side}{n:02} {design}" for n in range(each))]
    return "\n".join([*lines, "initiative 8 5"])


async def test_six_a_side_fit_with_everything_else():
    async with opened(companies(6)) as referee:
        for words in [f"{side}{n:02}" for side in "ab" for n in range(6)]:
            assert words in referee.text
        for words in ("HD 9/9", "LL 26/26", "PPC", "─ Log", "B moves", "F1 Help", "^S Sheets", "^Q Quit"):
            assert words in referee.text


async def test_larger_forces_scroll_to_the_unit_typed():
    async with opened(companies(12)) as referee:
        await referee.type("b11 w")
        assert ">b11" in referee.text
        assert "a00" not in referee.text


async def test_a_larger_terminal_shows_the_board_and_any_size_survives():
    async with opened(FIRED, size=(140, 42)) as referee:
        assert "hbk↑" in referee.text
        assert "╭─ CT ──╮" in referee.text
        for size in ((20, 5), (3, 2), (80, 24)):
            await referee.pilot.resize_terminal(*size)
            await referee.pilot.pause()
        assert "CT 26/26" in referee.text
        assert "Roll 2D6" in referee.lines[-3]


@pytest.mark.parametrize("name", ["Zoé [Ace]", "[/]", "O'Hara"])
async def test_names_show_as_typed_everywhere(name):
    script = f'campaign "{name}"\nbattle "{name}"\nside "{name}"\nunit enf ENF-4R pilot "{name}"\n'
    async with opened(script + f'side B\nunit hbk HBK-4G\ninitiative 5 8\nnote "{name}"') as referee:
        assert referee.text.count(name) >= 5  # Title, forces, figure, log and what is needed.
        for keys in (["enter"], ["enter", "enter"], ["f3"], ["ctrl+p"], ["ctrl+r", "end"]):
            await referee.press(*keys)
            assert name in referee.text
            await referee.press("escape")
        await referee.press("f9")
        assert referee.text.count(name) == 2
        await referee.press("enter")
        assert f"Resume {name}" in referee.text
        await referee.press("escape", "right")
        assert referee.text.count(name) == 3


@pytest.mark.parametrize(
    ("script", "topic", "table"),
    [
        (LANCES + "initiative 8 5", "Movement", "heavy woods 3"),
        (MOVED, "Declaring fire", "3+ 5+ 7+ 10+ 18+ 25+"),
        (FIRED, "Rolling", "CT RA RA RL RT CT LT LL LA LA HD"),
    ],
)
async def test_help_opens_on_the_phase_with_its_tables(script, topic, table):
    async with opened(script) as referee:
        await referee.press("f1")
        assert topic in referee.lines[1]
        assert table in referee.flowing


async def test_the_palette_offers_what_applies_now():
    async with opened(FIRED) as referee:
        await referee.press("ctrl+p")
        assert "Enter a roll" in referee.text
        assert "stand still" not in referee.text
        await referee.enter("withdraw")
        await referee.press("enter")
        assert referee.last == "withdraw enf"


async def test_the_mouse_picks_a_unit_a_log_line_and_a_key():
    async with opened(MOVED) as referee:
        await referee.click("Cicada")
        assert "cic · Cicada CDA-2A" in referee.text
        await referee.click("walks 4 hexes")
        assert "> amend 9 move hbk walk 4 to 0805 N" in referee.text
        await referee.click("Help")
        assert "Declaring fire" in referee.text


async def test_woods_are_named_on_the_board():
    async with opened(MOVED) as referee:
        await referee.press("f4", "down", "enter", "enter", "down", "h")
        assert "0804 · heavy woods" in referee.text
        await referee.press("escape")
        await referee.type("e h")
        assert "No line of sight" in referee.text


async def test_sheets_and_report_say_where_they_went(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    async with opened(FIRED, size=(200, 30)) as referee:
        await referee.press("ctrl+s", "enter", "ctrl+s", "enter")
        assert str(tmp_path / "first-blood-turn-1-2.pdf") in referee.text
        await referee.burst(*"report", "enter", "enter")
        assert str(tmp_path / "first-blood.html") in referee.text
    assert (tmp_path / "first-blood-turn-1.pdf").read_bytes().startswith(b"%PDF")


async def test_the_demo_opens_in_the_middle_of_its_third_battle():
    campaign = demo_campaign()
    assert [battle.ending for battle in campaign.battles()] == ["victory", "victory", None]
    async with opened(campaign) as referee:
        assert "Roll 2D6" in referee.text


async def test_another_mech_is_looked_at_without_shift():
    async with opened(FIRED) as referee:
        first = referee.text
        await referee.press("shift+down")
        second = referee.text
        await referee.press("ctrl+l")
        assert referee.text == first != second
        await referee.press("ctrl+n")
        assert referee.text == second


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
