from referee.campaign.campaign import Campaign
from referee.tui import app
from referee.tui.screens import replay
from tests.play import played
from tests.tui.screen import FIRED, opened

BATTLE = (
    FIRED.replace("with ac10", "in light with ac10")
    + "roll 9 2\nroll 7\nnote Smoke on the ridge\n"
    + "initiative 4 9\nmove rest stand\ndamage cic HD 9\nhold rest\n"
)


async def test_stepping_shows_dice_reasons_changes_and_board_and_never_writes(tmp_path):
    path = tmp_path / "war.db"
    played(BATTLE, path)
    stored = path.read_bytes()
    async with opened(Campaign(path, read_only=True), start="replay") as referee:
        assert "1/19" in referee.lines[0]
        await referee.press("pagedown")
        assert "8: initiative 8 5" in referee.text
        await referee.press("down", "down", "down")
        assert "13: roll 9 2" in referee.text
        assert "6 = 4 base +1 target moved +1 in woods" in referee.text
        for mark in ("enf↓", "hbk↑", "___*", "_♣_X"):
            assert mark in referee.text
        await referee.press("right", "tab")
        assert "hbk: CT armor 26 → 16" in referee.text
        assert " 16/26 " in referee.text
        await referee.press("left")
        assert " 26/26 " in referee.text
    assert path.read_bytes() == stored


async def test_jumps_and_search():
    async with opened(BATTLE, start="replay") as referee:
        await referee.press("n")
        assert "Smoke on the ridge" in referee.text
        await referee.press("d")
        assert "Cicada is destroyed." in referee.text
        await referee.press("t")
        await referee.pick("turn 1")
        assert "8/19" in referee.lines[0]
        await referee.press("slash")
        await referee.enter("turn 2 shd")
        assert "17/19" in referee.lines[0]


async def test_the_board_pans():
    async with opened(BATTLE, start="replay") as referee:
        assert "1617" not in referee.text
        await referee.press(*["shift+right", "shift+down"] * 7)
        assert "1617" in referee.text
        await referee.burst(*"ij" * 7)
        assert "1617" not in referee.text
        await referee.burst(*"kl" * 7)
        assert "1617" in referee.text


async def test_auto_play_runs_to_the_end(monkeypatch):
    monkeypatch.setattr(replay, "PACES", (9.0, 1.0, 0.001))
    async with opened(BATTLE, start="replay") as referee:
        await referee.press("plus")
        await referee.until("replay · 19/19")


async def test_a_battle_is_chosen_from_the_table():
    async with opened(BATTLE + "battle Second") as referee:
        await referee.press("ctrl+r")
        await referee.pick("First Blood")
        assert "First Blood" in referee.lines[0]
        await referee.press("escape")
        assert "Second" in referee.lines[0]


async def test_watch_follows_lines_and_corrections(tmp_path):
    assert app.POLL_S < 0.5
    table = played(FIRED, tmp_path / "war.db")
    async with opened(Campaign(table.path, read_only=True), start="watch") as referee:
        table.run("roll 9 2\nroll 7")
        await referee.until("CT 16/26")
        table.enter("amend 14 roll 8")
        await referee.until("LT 10/20")
