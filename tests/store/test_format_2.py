"""From format 1 to format 2, and caches that cannot be believed."""

import random
import shutil
import sqlite3
from contextlib import closing

import pytest

from referee.campaign.campaign import Campaign
from referee.campaign.integrity import check
from referee.errors import DamagedFile
from referee.store import cache_store, event_store
from referee.store.backups import automatic_backups
from tests.play import DUEL, played
from tests.store.format_1 import FROZEN, state_of

EVENING = f"{DUEL}damage enf CT 5\nend\nprice armor 2\nrepair all\n"
FORMAT_1_COLUMNS = "id, log, number, kind, time, said, body, checksum"


def rows(path, query, *values):
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        return connection.execute(query, values).fetchall()


def layout(path):
    names = rows(path, "SELECT type, name FROM sqlite_master ORDER BY name")
    return names, [rows(path, f"PRAGMA table_info({name})") for kind, name in names if kind == "table"]


@pytest.fixture
def old(tmp_path):
    return shutil.copyfile(FROZEN, tmp_path / "old.db")


@pytest.fixture
def path(tmp_path):
    played(f"{EVENING}keep map Home\n{DUEL}".replace("keep", "terrain light 0101 !\nkeep"), tmp_path / "c.db")
    return tmp_path / "c.db"


def test_the_migration_backs_up_and_rewrites_no_entry(old, tmp_path):
    entries = rows(old, f"SELECT {FORMAT_1_COLUMNS} FROM entry")
    campaign = Campaign(old)
    (backup,) = automatic_backups(old)
    assert [rows(file, "PRAGMA user_version") for file in (backup, old)] == [[(1,)], [(2,)]]
    assert rows(old, f"SELECT {FORMAT_1_COLUMNS} FROM entry") == entries
    assert check(campaign)[1] == len(entries)
    Campaign(tmp_path / "new.db", create=True)
    assert layout(old) == layout(tmp_path / "new.db")


def test_a_read_only_file_of_format_1_opens_and_is_played_on_once_it_may_be(old):
    old.chmod(0o444)
    campaign = Campaign(old)
    state = state_of(campaign)
    assert (old.read_bytes(), campaign.writable) == (FROZEN.read_bytes(), False)
    old.chmod(0o644)
    campaign.enter("note Allowed")
    assert state_of(Campaign(old)) == state
    assert Campaign(old).history == campaign.history


def test_a_reader_of_format_1_follows_the_writer_who_migrates_it(old):
    reader = Campaign(old, read_only=True)
    assert not reader.refresh()
    Campaign(old).enter("note New")
    assert reader.refresh() and reader.history.lines[-1].command.text == "New"


def test_a_backup_of_format_1_may_be_put_back_during_play(old):
    campaign = Campaign(old)
    shutil.copyfile(FROZEN, old)
    assert campaign.battles()
    shutil.copyfile(FROZEN, old)
    campaign.enter("note Restored")
    assert check(Campaign(old))


def test_a_changed_actor_is_damage(path):
    rows(path, "DROP TRIGGER entry_no_update")
    rows(path, "UPDATE entry SET actor = NULL WHERE id = 2")
    with pytest.raises(DamagedFile):
        check(Campaign(path))


@pytest.mark.parametrize("read_only", [False, True])
def test_any_cached_row_that_is_changed_or_lost_is_rebuilt(path, read_only):
    state, whole, chance = state_of(Campaign(path)), path.read_bytes(), random.Random(1)
    cached = rows(path, "SELECT key, value FROM cache")
    assert {key.split("/")[1] for key, _ in cached if key.startswith("roster")} >= {
        "member",
        "payment",
        "map",
    }
    for key, value in cached:
        flipped = bytearray(value)
        flipped[chance.randrange(len(value))] ^= 1 << chance.randrange(8)
        path.write_bytes(whole)
        if chance.random() < 0.7:
            rows(path, "UPDATE cache SET value = ? WHERE key = ?", bytes(flipped), key)
        else:
            rows(path, "DELETE FROM cache WHERE key = ?", key)
        spoiled = path.read_bytes()
        campaign = Campaign(path, read_only=read_only)
        assert state_of(campaign) == state
        assert not read_only or path.read_bytes() == spoiled


def test_the_caches_of_another_release_are_rebuilt_once(path, monkeypatch):
    state = state_of(Campaign(path))
    monkeypatch.setattr(cache_store, "CACHE_VERSION", 99)
    assert state_of(Campaign(path)) == state
    assert {version.split(".")[0] for (version,) in rows(path, "SELECT version FROM cache")} == {"99"}
    rebuilt = path.read_bytes()
    state_of(Campaign(path))
    assert path.read_bytes() == rebuilt


@pytest.mark.parametrize("line", ["unit lct LCT-1V", "end", "earn Liao 5", "battle Next", "resume 1", "undo"])
def test_caches_lost_during_play_do_not_stop_it(path, line):
    campaign = Campaign(path)
    rows(path, "DELETE FROM cache")
    campaign.enter(line)
    assert state_of(Campaign(path)) == state_of(campaign)
    assert check(campaign)


def test_caches_are_not_rebuilt_from_a_damaged_log(path):
    rows(path, "DELETE FROM cache")
    path.write_bytes(path.read_bytes().replace(b"price armor 2", b"price armor 3"))
    before = path.read_bytes()
    with pytest.raises(DamagedFile):
        Campaign(path)
    assert path.read_bytes() == before


def test_an_evening_reads_and_writes_as_many_records_however_many_came_before(monkeypatch):
    def records_handled(earlier):
        campaign, calls = played(EVENING * earlier), []
        with monkeypatch.context() as patch:
            for module, name in [
                (cache_store, "encode_in_bulk"),
                (cache_store, "decode"),
                (event_store, "decode_body"),
            ]:
                original = getattr(module, name)
                patch.setattr(module, name, lambda *args, call=original: calls.append(1) or call(*args))
            campaign.run(EVENING)
        return len(calls)

    assert records_handled(12) == records_handled(3)
