"""When backups are made and dropped, and what becomes of drafts."""

import os
import sqlite3
import threading
from pathlib import PurePosixPath, PureWindowsPath

import pytest

from referee.campaign.campaign import Campaign
from referee.campaign.integrity import check_file, copy_campaign
from referee.errors import DamagedFile, SQLiteFailed
from referee.i18n.explain import message_for
from referee.store import backup_worker, backups, database, drafts, event_store
from referee.store.atomic import new_file
from referee.store.backups import automatic_backups, backup_folder
from referee.store.uri import sqlite_uri
from tests.play import DUEL, played
from tests.store.test_processes import finished, fork, started


@pytest.fixture
def path(tmp_path):
    played(DUEL, tmp_path / "c.db")
    return tmp_path / "c.db"


@pytest.fixture
def large(monkeypatch):
    """Every file counts as one that is too large to be copied at once."""
    monkeypatch.setattr(backup_worker, "AT_ONCE_BYTES", 0)
    monkeypatch.setattr(backup_worker, "QUIET_S", 0)
    monkeypatch.setattr(database, "PAGES_AT_ONCE", 2)


def hidden(folder):
    return sorted(file.name for file in folder.glob(".*"))


def test_undoing_and_redoing_end_pushes_no_backup_out(path):
    campaign = played("end", path)
    for name in ("Second", "Third"):
        campaign.run(f"battle {name}\nend")
    for line in ["undo", "redo", "undo", "end"] * 2 + ["resume 1", "undo", "redo"]:
        campaign.enter(line)
    kept = [Campaign(backup, read_only=True) for backup in automatic_backups(path)]
    assert [len(backup.battles()) for backup in kept] == [3, 2, 1]
    assert kept[0].records.head == campaign.records.head


def test_a_large_file_is_backed_up_while_play_goes_on_and_is_not_decoded(path, large, monkeypatch):
    campaign, go_on, verify = Campaign(path), threading.Event(), backups.verify_checksums
    monkeypatch.setattr(backups, "verify_checksums", lambda *args: go_on.wait(60) and verify(*args))
    with monkeypatch.context() as patch:
        patch.setattr(event_store, "decode_body", None)
        assert campaign.enter("end").notices == ()
        campaign.enter("battle Next")
        assert automatic_backups(path) == []
        go_on.set()
        campaign.records.backups.wait()
    (backup,) = automatic_backups(path)
    assert Campaign(backup, read_only=True).history_of(1).battle.over
    assert hidden(backup_folder(path)) == []


def test_damage_that_the_thread_finds_is_told_with_the_next_line(path, large):
    played("note Secret\nbattle Next", path)
    path.write_bytes(path.read_bytes().replace(b"Secret", b"secret"))
    campaign = Campaign(path)
    notices = campaign.enter("end").notices
    campaign.records.backups.wait()
    notices += campaign.enter("earn Liao 1").notices
    assert "failed_check" in [notice.code for notice in notices]


def test_a_copy_is_finished_however_often_another_writes(path, tmp_path):
    writer, target = Campaign(path), tmp_path / "copy.db"
    with writer.store.file.transaction(write=True) as connection:  # More than SQLite keeps in memory.
        connection.execute("CREATE TABLE ballast AS SELECT zeroblob(6000000)")
    target.touch()
    Campaign(path).store.file.copy_to(target, pause=lambda: writer.enter("note Again"))
    assert check_file(target) == check_file(path)


def end_and_hang_in_the_backup(path, hanging):
    backups.verify_checksums = lambda *args: hanging.set() or threading.Event().wait()
    played("end", path)


def test_after_a_kill_the_draft_is_removed_and_the_backup_made(path):
    hanging = fork.Event()
    process = started(end_and_hang_in_the_backup, path, hanging)
    assert hanging.wait(60)
    live = list(backup_folder(path).glob(".referee-*"))
    for file in live:
        os.utime(file, (0, 0))
    drafts.remove_abandoned_drafts(backup_folder(path))
    assert live and all(file.exists() for file in live)
    process.kill()
    assert not finished(process)
    Campaign(path, read_only=True)
    assert automatic_backups(path) == []
    Campaign(path)
    assert (len(automatic_backups(path)), hidden(backup_folder(path))) == (1, [])


def test_only_abandoned_drafts_are_removed(tmp_path):
    old, fresh, other = (tmp_path / f".referee-{name}.new" for name in ("a" * 12, "b" * 12, "notes"))
    for file in (old, fresh, other):
        file.touch()
    for file in (old, other):
        os.utime(file, (0, 0))
    with new_file(tmp_path / "one") as draft:
        drafts.remove_abandoned_drafts(tmp_path)
        assert draft.exists()
    assert hidden(tmp_path) == [fresh.name, other.name]


@pytest.mark.parametrize(
    ("name", "uri"),
    [
        (PureWindowsPath(r"\\nas\games\c.db"), "file:////nas/games/c.db?mode=rw"),
        (PureWindowsPath(r"\\nas\my games\c#1.db"), "file:////nas/my%20games/c%231.db?mode=rw"),
        (PureWindowsPath(r"C:\Games\c.db"), "file:///C:/Games/c.db?mode=rw"),
        (PurePosixPath("/games/what?.db"), "file:///games/what%3F.db?mode=rw"),
    ],
)
def test_the_uri_names_no_host(name, uri):
    assert sqlite_uri(name, "mode=rw") == uri


def test_sqlite_opens_the_uri_of_a_network_path(path):
    # Here, //tmp/x is /tmp/x.
    network = PureWindowsPath(f"/{path}")
    assert network.drive.startswith("\\\\")
    connection = sqlite3.connect(sqlite_uri(network, "mode=rw"), uri=True)
    assert connection.execute("SELECT count(*) FROM entry").fetchall() == [(5,)]
    connection.close()


def test_every_file_is_opened_by_that_uri(path, monkeypatch):
    opened = []
    monkeypatch.setattr(database, "sqlite_uri", lambda *args: opened.append(args[0]) or sqlite_uri(*args))
    copy_campaign(played("end", path), path.with_name("copy.db"))
    assert {file.parent for file in opened} == {path.parent, backup_folder(path)}


def test_another_error_of_sqlite_is_not_called_damage(path):
    campaign = Campaign(path)
    with campaign.store.file.transaction(write=True) as connection:
        assert connection.execute("PRAGMA fullfsync").fetchone() == (1,)
        connection.execute(
            "CREATE TRIGGER theirs BEFORE INSERT ON entry BEGIN SELECT RAISE(ABORT, 'not today'); END"
        )
    with pytest.raises(SQLiteFailed) as caught:
        campaign.enter("note Hello")
    assert "not today" in message_for(caught.value) and not isinstance(caught.value, DamagedFile)
