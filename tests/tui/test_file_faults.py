"""The screens when the campaign file is locked, taken away or damaged."""

import shutil
import sqlite3
from contextlib import closing, contextmanager

import pytest
from textual.binding import Binding

from referee.campaign import open_copy
from referee.campaign.campaign import Campaign
from referee.campaign.integrity import check_file
from referee.store import database
from referee.store.backups import backup_folder
from referee.tui import app as application
from referee.tui.guides import asking, choose
from tests.play import played
from tests.store.format_1 import state_of
from tests.store.test_recovery import day, spoil
from tests.tui.screen import MOVED, opened


@pytest.fixture
def path(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(database, "BUSY_TIMEOUT_S", 0)
    monkeypatch.setattr(application, "POLL_S", 0.1)
    monkeypatch.setattr(application, "POLL_AFTER_ERROR_S", 0.1)
    for script in (day(1), day(2), MOVED.replace("unit enf ENF-4R", "unit enf")):
        played(script, tmp_path / "war.db")
    return tmp_path / "war.db"


@contextmanager
def locked(path):
    with closing(sqlite3.connect(path, isolation_level=None)) as other:
        other.execute("BEGIN EXCLUSIVE")
        yield


@contextmanager
def moved(path):
    path.rename(path.with_name("away"))
    yield
    path.with_name("away").rename(path)


def keys_of(screen):
    """One key for each action that the screen binds, but for those that leave it."""
    bindings = [binding for kind in type(screen).__mro__ for binding in vars(kind).get("BINDINGS", [])]
    keys = [binding.key.split(",")[0] for binding in bindings if isinstance(binding, Binding)]
    return [key for key in dict.fromkeys(keys) if key not in ("ctrl+q", "ctrl+c", "escape", "f8")]


async def back_to(referee, depth):
    for _ in range(10):
        if len(referee.app.screen_stack) > depth:
            await referee.burst("escape")
    assert referee.app.is_running and not referee.app.crash


@pytest.mark.parametrize(
    ("fault", "start", "way_in"),
    [
        (locked, "table", []),
        (moved, "table", []),
        (moved, "table", ["f9"]),
        (locked, "table", ["f3"]),
        (moved, "table", ["f4"]),
        (locked, "table", ["ctrl+r", "enter"]),
        (moved, "replay", ["enter"]),
        (moved, "watch", []),
    ],
)
async def test_no_key_quits(path, fault, start, way_in):
    async with opened(Campaign(path, read_only=start != "table"), start=start) as referee:
        await referee.press(*way_in)
        depth = len(referee.app.screen_stack)
        with fault(path):
            for key in keys_of(referee.app.screen):
                await referee.burst(key, "enter")
                await back_to(referee, depth)


@pytest.mark.parametrize(("fault", "way_in"), [(locked, []), (moved, ["f9"]), (locked, ["f9", "right"])])
async def test_no_command_of_the_palette_quits(path, fault, way_in):
    async with opened(Campaign(path)) as referee:
        await referee.press(*way_in)
        app, depth = referee.app, len(referee.app.screen_stack)
        choices = [
            choice for choice, label in choose.all_choices(app) if "Quit" not in label and "F8" not in label
        ]
        with fault(path):
            for choice in choices:
                app.run_guide(lambda choice=choice: asking.follow(app, choice))
                await referee.burst("enter", "enter")
                await back_to(referee, depth)


async def test_home_fills_in_once_the_file_can_be_read(path):
    played("end", path)
    campaign = Campaign(path)
    with locked(path):
        context = opened(campaign)
        referee = await context.__aenter__()
        assert "locked" in referee.flowing
    await referee.until("Day2")
    await context.__aexit__(None, None, None)


def delete_with_backups(path):
    path.unlink()
    shutil.rmtree(backup_folder(path))


def put_another(path):
    played("battle Other", path.with_name("other.db"))
    shutil.copyfile(path.with_name("other.db"), path)


@pytest.mark.parametrize(
    ("accident", "title"),
    [
        (delete_with_backups, "file is gone"),
        (lambda path: path.rename(path.with_name("away")), "file is gone"),
        (lambda path: path.write_text("Shopping list"), "file is damaged"),
        (lambda path: path.write_bytes(b""), "file is damaged"),
        (put_another, "file was replaced"),
    ],
)
async def test_one_key_saves_the_whole_campaign(path, monkeypatch, accident, title):
    monkeypatch.setattr(open_copy, "LATEST_KEPT", 4)  # So the earlier battles are not in memory.
    async with opened(Campaign(path)) as referee:
        await referee.enter("earn Kurita 9")
        state = state_of(Campaign(path))
        assert "saved" in referee.lines[0]
        accident(path)
        await referee.until(title)
        assert "saved" not in referee.lines[0] and "F8" in referee.app.prompt_screen.message.text
        assert referee.app.file_watch.unsaved()
        await referee.press("f8")
        await referee.until("Nothing was lost")
        await referee.press("escape")
        saved = path.with_name("war-recovered.db")
        assert check_file(saved) and state_of(Campaign(saved)) == state
        await referee.enter("note On we go")
        assert "saved" in referee.lines[0] and not referee.app.file_watch.unsaved()
        assert Campaign(saved).history.entries[-1].said == "note On we go"


async def test_the_title_says_saved_again_once_the_file_is_back(path):
    async with opened(Campaign(path)) as referee:
        await referee.press("f8")
        assert "No fault is known" in referee.flowing
        with moved(path):
            await referee.until("file is gone")
        await referee.until("· saved")


@pytest.mark.parametrize(
    "keys", [[*"end", "enter", "enter"], [*"resume 1", "enter"], ["ctrl+r", "up", "up", "enter", "escape"]]
)
async def test_damage_in_an_old_battle_is_offered_its_recovery(path, keys):
    spoil(path, "Dawn1")
    async with opened(Campaign(path)) as referee:
        await referee.press(*keys)
        await referee.until("file is damaged · F8")
        await referee.press("escape", "f8")
        await referee.until("Nothing was lost")
        assert len(referee.app.campaign.battles()) == check_file(referee.app.campaign.path)[0] == 3
