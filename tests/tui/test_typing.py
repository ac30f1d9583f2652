import asyncio
import sqlite3

import pytest
from textual import events

from referee.campaign.campaign import Campaign
from referee.campaign.dispatcher import Dispatcher
from referee.store import database
from referee.tui.dialogs.form import Form
from tests.play import DUEL, played
from tests.tui.screen import FIRED, LANCES, MOVED, opened


@pytest.mark.parametrize(
    ("script", "keys", "count", "line"),
    [
        (LANCES + "initiative 8 5", "h w4", 5, "move hbk walk 4"),
        (LANCES + "initiative 8 5", "h s", 4, "move hbk stand"),
        (LANCES + "initiative 8 5", "h r5 0804n", 11, "move hbk run 5 to 0804 N"),
        (MOVED, "e h", 4, "fire enf hbk"),
        (MOVED, "e h 5 l1 th", 12, "fire enf hbk range 5 light 1 in heavy"),
    ],
)
async def test_short_forms_take_the_promised_keys(script, keys, count, line):
    assert len(keys) + 1 == count
    async with opened(script) as referee:
        await referee.burst(*keys, "enter")
        assert referee.last == line


async def test_a_hit_and_its_transfer_take_two_keys_and_are_read_aloud():
    async with opened(FIRED + "set hbk armor RT 6\nroll 9 2") as referee:
        await referee.press("6", "enter")
        assert "Hunchback, right torso: mark 6 armor, destroyed." in referee.text
        assert "Hunchback, center torso: mark 4 armor, 22 left." in referee.text
        assert "RT lost" in referee.text
        assert "RA 16 ✗" in referee.text


async def test_target_numbers_are_previewed_before_anything_is_recorded():
    async with opened(MOVED) as referee:
        await referee.type("e h l1")
        assert "Needs 4 base +1 target moved +1 woods between" in referee.flowing
        assert "Between: 0803 0804" in referee.text
        assert "AC/10 short 6+ 72% fires" in referee.flowing
        assert "Small Laser long +4 10+ 17% fires" in referee.flowing
        assert referee.last == "move rest stand"


async def test_a_move_is_previewed_with_its_cost_or_its_fault():
    async with opened(LANCES + "initiative 8 5") as referee:
        await referee.type("h w3 l1")
        assert "(4 MP)" in referee.text
        await referee.press("backspace", "2")
        assert "That costs 5 MP, and hbk has 4 when walking." in referee.text


async def test_a_refused_line_stays_and_can_be_overruled():
    async with opened(LANCES + "initiative 8 5") as referee:
        await referee.enter("h w9")
        assert "End the line with ! to allow it." in referee.flowing
        assert "> h w9" in referee.text
        await referee.enter(" !")
        assert referee.last == "move hbk walk 9 !"


async def test_typing_replaces_a_refused_line_and_an_arrow_edits_it():
    async with opened(FIRED) as referee:
        await referee.burst("1", "enter", "2", "enter")
        assert referee.last == "roll 2"
        await referee.burst("1", "9", "enter", "left", "backspace", "enter")
        assert referee.last == "roll 9"


async def test_it_reopens_on_the_same_roll(tmp_path):
    async with opened(played(FIRED, tmp_path / "war.db")) as referee:
        await referee.enter("9")
        await referee.press("ctrl+q")
    async with opened(Campaign(tmp_path / "war.db")) as referee:
        assert "Roll 2D6 for the Enforcer's Large Laser: 5 or more hits." in referee.text
        assert "9 hit" in referee.text


async def test_keys_typed_ahead_lose_no_die():
    async with opened(FIRED) as referee:
        await referee.burst("9", "enter", "8", "enter", "7", "enter", "8", "enter")
        armor = referee.battle.units["hbk"].mech.armor
        assert (armor["CT"], armor["LT"]) == (16, 12)


async def test_keys_typed_ahead_of_a_window_reach_it():
    async with opened(LANCES + "initiative 8 5") as referee:
        await referee.burst("enter", "enter", "down", "3", "enter", "f3", "enter", "enter", "enter")
        assert referee.last == "amend 9 move hbk walk 3"


async def test_typing_in_a_menu_goes_to_the_prompt():
    async with opened(FIRED) as referee:
        await referee.burst("enter", "1", "1", "enter")
        assert referee.last == "roll 11"


async def test_a_long_volley_is_added_up_for_marking():
    async with opened(MOVED + "fire hbk enf range 3\nhold rest\nset enf armor RA 6") as referee:
        await referee.enter("12 12 12 12 3 3 8 8")
        assert (
            "Enforcer, mark: RA 6 (0 left), RT 17 (0 left), CT 2 (21 left), LT 8 (9 left)." in referee.flowing
        )


async def test_pasted_lines_are_all_entered():
    async with opened("battle Pasted") as referee:
        referee.app.post_message(events.Paste("side Davion\r\nunit enf ENF-4R\r\n"))
        await referee.pilot.pause(0.1)
        assert list(referee.battle.units) == ["enf"]


async def test_azerty_top_row_enters_dice():
    async with opened(FIRED) as referee:
        await referee.enter("ç &à")
        assert referee.last == "roll 9 10"


async def test_completion_history_and_undo_keys():
    async with opened("battle B\nside Davion") as referee:
        await referee.type("unit atl Atl")
        await referee.press("tab", "enter")
        assert referee.battle.units["atl"].design.name == "Atlas AS7-D"
        await referee.press("ctrl+z")
        assert not referee.battle.units
        await referee.press("ctrl+y")
        assert "atl" in referee.battle.units
        await referee.press("up")
        assert '> unit atl "Atlas AS7-D"' in referee.text


async def test_house_rules_are_offered_again_if_the_rules_are_named():
    async with opened("battle One\nrule weapon_by_weapon on") as referee:
        await referee.enter("battle Two rules quickstart")
        assert not referee.battle.rules.weapon_by_weapon
        await referee.press("f5")
        assert referee.battle.rules.weapon_by_weapon


async def test_play_goes_on_once_a_lock_or_a_read_only_mode_is_gone(tmp_path, monkeypatch):
    monkeypatch.setattr(database, "BUSY_TIMEOUT_S", 0.01)
    path = tmp_path / "war.db"
    async with opened(played(FIRED, path)) as referee:
        await referee.type("9")
        other = sqlite3.connect(path, isolation_level=None)
        other.execute("BEGIN EXCLUSIVE")
        await referee.press("enter")
        assert "locked" in referee.flowing
        other.close()
        path.chmod(0o444)
        await referee.press("enter")
        assert "read-only" in referee.flowing
        path.chmod(0o644)
        await referee.press("enter")
        assert referee.last == "roll 9"


async def test_heat_is_forecast_and_owed_rolls_say_why():
    standard = DUEL.replace("battle Duel", "battle Duel rules standard")
    async with opened(standard + "set enf heat 14\ninitiative 8 5\nmove rest stand") as referee:
        await referee.type("e h 3")
        # 14 + AC/10 3 + large laser 8 + small laser 1 - 12 sinks.
        assert "Ends on heat 14: -2 MP, +2 to hit, shutdown 4+" in referee.flowing
        await referee.press("escape")
        await referee.enter("damage hbk CT 20")
        await referee.enter("hold rest")
        assert "piloting (20+ damage): 6 or more" in referee.flowing


async def test_an_unexpected_error_is_kept_for_the_command_to_report(monkeypatch, capfd):
    with pytest.raises(ZeroDivisionError):
        async with opened(FIRED) as referee:
            monkeypatch.setattr(Dispatcher, "submit", lambda *args, **options: 1 / 0)
            await referee.enter("9")
    assert isinstance(referee.app.crash, ZeroDivisionError)
    assert not capfd.readouterr().err


async def test_one_burst_plays_from_an_empty_campaign_through_menus_forms_and_the_palette():
    async with opened() as referee:
        await referee.burst(
            *("enter", *"Raid", "enter"),  # The home screen gives way to the table.
            *(*"Davion", "enter", "enter", *"enfo", "enter", "enter"),
            *("enter", events.Paste("Kurita"), "enter", "enter", events.Paste("hunch"), "enter", "enter"),
            *("enter", "9", "down", events.Paste("11"), "enter"),
            *("enter", "enter", "r", "down", "5", "enter"),
            *("ctrl+p", "pagedown", *"still", "enter"),
            *("f1", "escape", "enter", events.Paste("fire enf hun range 3\nhold rest\n")),
            *("enter", "2", "enter", "3", "enter", "f4", "escape", "4", "enter"),
        )
        lines = [entry.said for entry in referee.app.campaign.history.entries]
        assert [line.split()[1] for line in lines[:5]] == ["Raid", "Davion", "enf", "Kurita", "hun"]
        assert lines[5:] == [
            "initiative 9 11",
            "move enf run 5",
            "move rest stand",
            "fire enf hun range 3",
            "hold rest",
            "roll 2",
            "roll 3",
            "roll 4",
        ]


async def test_a_key_waits_for_a_dialog_however_long_that_takes_to_open(monkeypatch):
    async def open_slowly(form):
        await asyncio.sleep(0.1)

    monkeypatch.setattr(Form, "on_compose", open_slowly, raising=False)
    async with opened(LANCES + "initiative 8 5") as referee:
        await referee.burst("enter", "enter", "down", "3", "enter")
        assert referee.last == "move hbk walk 3"


@pytest.mark.parametrize(
    ("keys", "dice"),
    [
        ("1 0", "10"),
        ("1 2", "12"),
        ("9 backspace 8", "8"),
        ("right right", "9"),
        ("4 left 6", "6"),
        ("x backspace 7", "7"),
    ],
)
async def test_digits_and_arrows_set_a_forms_number(keys, dice):
    async with opened(LANCES) as referee:
        await referee.burst("enter", "enter", *keys.split(), "down", "2", "enter")
        assert referee.last == f"initiative {dice} 2"


async def test_a_line_longer_than_the_screen_scrolls_with_its_cursor():
    async with opened(FIRED) as referee:
        await referee.burst(events.Paste("note " + "and so on " * 12), *"omega")
        assert "omega" in referee.lines[-2]
        await referee.press("home")
        assert referee.lines[-2].startswith(" > note and")
        await referee.press("end", "enter", "9")
        assert referee.lines[-2].startswith(" > 9")
