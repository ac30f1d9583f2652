"""Files that cannot be used are refused and left as they are; a fault in play loses nothing."""

import resource
import shutil
import signal
import sqlite3
from contextlib import closing, contextmanager
from dataclasses import replace

import pytest

from referee.campaign import integrity
from referee.campaign.campaign import Campaign
from referee.campaign.dispatcher import Dispatcher
from referee.campaign.recovery import recover_campaign
from referee.errors import Refusal
from referee.i18n.explain import explain, message_for
from referee.store import cache_store, database, event_store, migrations
from referee.store.backups import KEPT, automatic_backups
from referee.store.database import Database
from referee.store.migrations import STEPS
from tests.play import DUEL, ask, played, refused


@pytest.fixture
def path(tmp_path, monkeypatch):
    monkeypatch.setattr(database, "BUSY_TIMEOUT_S", 0.05)
    (tmp_path / "files").mkdir()
    played(DUEL, tmp_path / "files" / "c.db")
    return tmp_path / "files" / "c.db"


def sql(path, script):
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        connection.executescript(script)


def contents(folder):
    return {file.name: file.read_bytes() for file in folder.iterdir() if file.is_file()}


def fault(function, *arguments):
    with pytest.raises(Refusal) as caught:
        function(*arguments)
    assert explain(caught.value)
    return caught.value.code


def foreign(path):
    path.unlink()
    sql(path, "CREATE TABLE recipe (name); INSERT INTO recipe VALUES ('soup')")


def foreign_with_side_file(path):
    with closing(sqlite3.connect(path.with_name("other"), isolation_level=None)) as connection:
        connection.executescript("PRAGMA journal_mode = WAL; CREATE TABLE recipe (name)")
        for ending in ("", "-wal"):
            shutil.copy(path.with_name("other" + ending), f"{path}{ending}")


SPOILERS = {
    "text": (lambda path: path.write_text("battle Duel\n" * 100), "not_a_campaign"),
    "empty": (lambda path: path.write_bytes(b""), "not_a_campaign"),
    "foreign": (foreign, "not_a_campaign"),
    "foreign in use": (foreign_with_side_file, "not_a_campaign"),
    "newer": (lambda path: sql(path, "PRAGMA user_version = 99"), "newer_format"),
    "cut short": (lambda path: path.write_bytes(path.read_bytes()[:9000]), "damaged"),
    "one byte": (lambda path: path.write_bytes(path.read_bytes().replace(b'"CT":23', b'"CT":28')), "damaged"),
    "no table": (lambda path: sql(path, "DROP TABLE cache"), "damaged"),
    "read-only": (lambda path: path.chmod(0o444), "read_only"),
}


@pytest.mark.parametrize("kind", SPOILERS)
def test_an_unusable_file_is_refused_and_left_byte_for_byte(path, kind):
    spoil, code = SPOILERS[kind]
    spoil(path)
    before = contents(path.parent)
    assert fault(played, "note Hello", path) == code
    assert contents(path.parent) == before


def test_any_page_overwritten_is_found_by_check(path):
    whole = path.read_bytes()
    for start in range(0, len(whole), 4096):
        path.write_bytes(whole[:start] + b"\xa5" * 4096 + whole[start + 4096 :])
        assert fault(lambda: integrity.check(Campaign(path))) in ("damaged", "not_a_campaign")


def cache_wrongly(path, old, new):
    """As a faulty release would: with the right checksum."""
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        for key, version, value in connection.execute("SELECT key, version, value FROM cache").fetchall():
            value = value.replace(old, new)
            checksum = cache_store._checksum(key.encode(), version.encode(), value)
            connection.execute(
                "UPDATE cache SET value = ?, checksum = ? WHERE key = ?", [value, checksum, key]
            )


@pytest.mark.parametrize(
    ("spoil", "code"),
    [
        (
            lambda path: cache_wrongly(path, b'"name":"","directory"', b'"name":"X","directory"'),
            "roster_differs",
        ),
        (lambda path: cache_wrongly(path, b"Duel", b"Dual"), "battles_differ"),
        (
            lambda path: sql(path, "DROP TRIGGER entry_no_delete; DELETE FROM entry WHERE id = 4"),
            "entries_missing",
        ),
    ],
)
def test_check_adds_up_the_entries(path, spoil, code):
    assert integrity.check(Campaign(path)) == (1, 5)
    spoil(path)
    assert fault(lambda: integrity.check(Campaign(path))) == code


def test_entries_cannot_be_changed(path):
    for statement in ("UPDATE entry SET said = ''", "DELETE FROM entry"):
        with pytest.raises(sqlite3.IntegrityError):
            sql(path, statement)


def test_what_is_no_file_is_refused(path):
    assert fault(Campaign, path.with_name("typo.db")) == "no_campaign"
    assert fault(played, "", path.parent) == "cannot_open"
    for name in ("missing/c.db", "x" * 300, "nul\0"):
        assert fault(played, "", path.parent / name) == "cannot_create"
    assert list(contents(path.parent)) == ["c.db"]


@pytest.mark.parametrize(
    "name", ["what?.db", "a%20b #1.db", "été [1].db", ":memory:", "\udcff.db", "x" * 200]
)
def test_odd_names(tmp_path, name):
    folder = tmp_path / name[:50]  # SQLite takes no path of more than 512 bytes.
    folder.mkdir()
    campaign = played(f"{DUEL}end", folder / name)
    integrity.copy_campaign(campaign, folder / "copy?")
    assert {file.name for file in folder.iterdir()} == {name, f"{name}.backups", "copy?"}
    assert Campaign(integrity.newest_good_backup(folder / name)).history == campaign.history


@contextmanager
def full_disk(path):
    limits, handler = resource.getrlimit(resource.RLIMIT_FSIZE), signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
    resource.setrlimit(resource.RLIMIT_FSIZE, (path.stat().st_size, limits[1]))
    try:
        yield "cannot_write"
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
        signal.signal(signal.SIGXFSZ, handler)


@contextmanager
def no_pages(path):
    connect = sqlite3.connect

    def limited(*arguments, **options):
        connection = connect(*arguments, **options)
        connection.execute("PRAGMA max_page_count = 1")  # It cannot go below the present size.
        return connection

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(sqlite3, "connect", limited)
        yield "disk_full"


@contextmanager
def read_only(path):
    path.chmod(0o444)
    yield "read_only"
    path.chmod(0o644)


@contextmanager
def locked(path, script="BEGIN EXCLUSIVE"):
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        connection.executescript(script)
        yield "locked"


def held_by_a_reader(path):
    return locked(path, "BEGIN; SELECT count(*) FROM entry")


@contextmanager
def moved_away(path):
    path.rename(path.with_name("away"))
    yield "no_campaign"
    path.with_name("away").rename(path)


@contextmanager
def replaced_by_a_newer_format(path):
    sql(path, "PRAGMA user_version = 99")
    yield "newer_format"
    sql(path, "PRAGMA user_version = 2")


@pytest.mark.parametrize(
    "cause",
    [full_disk, no_pages, read_only, locked, held_by_a_reader, moved_away, replaced_by_a_newer_format],
)
def test_play_goes_on_once_the_cause_is_gone(path, cause):
    campaign, line = Campaign(path), "unit as7 AS7-D"
    with cause(path) as code:
        refusal = refused(campaign, line)
    assert (refusal.code, refusal.file) == (code, str(path))
    assert Campaign(path).history == campaign.history
    campaign.enter(line)
    assert integrity.check(Campaign(path)) == (1, 6)


def test_a_file_replaced_during_play_is_read_again(path):
    campaign = Campaign(path)
    played(DUEL.replace("Duel", "Other"), path.with_name("other.db"))
    path.with_name("other.db").replace(path)
    assert fault(Dispatcher(campaign).enter, "undo") == "stale"
    campaign.enter("note Hello")
    assert (ask(campaign)["battle"], integrity.check(campaign)) == ("Other", (1, 6))


@pytest.mark.parametrize("line", ["initiative 9 3", "undo", "amend 2 side Liao", "earn Liao 5"])
def test_a_plan_on_an_older_log_is_not_committed(path, line):
    first, second = Campaign(path), Campaign(path)
    first.enter("initiative 8 5")
    assert fault(second.enter, line) == "stale"
    assert second.history == first.history


def test_a_script_goes_on_from_the_latest_state_all_or_nothing(path):
    first, second = Campaign(path), Campaign(path)
    first.enter("initiative 8 5")
    assert fault(second.run, "move hbk stand\nunit lct LCT-1V\nmove hbk stand") == "already_moved"
    assert (second.history, second.roster) == (first.history, first.roster)
    second.run("move hbk stand")


def test_a_reader_cannot_write_and_a_check_holds_no_lock(path, monkeypatch):
    reader, writer, decode_body = Campaign(path, read_only=True), Campaign(path), event_store.decode_body
    assert fault(reader.enter, "note Hello") == "read_only"
    monkeypatch.setattr(
        event_store, "decode_body", lambda text: writer.enter("note Hello") and decode_body(text)
    )
    assert integrity.check(reader) == (1, 5)


def test_a_backup_never_goes_over_another_file(path):
    campaign, copy = Campaign(path), path.with_name("copy.db")
    integrity.copy_campaign(campaign, copy)
    assert Campaign(copy).history == campaign.history
    before = contents(path.parent)
    assert [fault(integrity.copy_campaign, campaign, target) for target in (copy, path)] == ["exists"] * 2
    assert contents(path.parent) == before


def test_a_few_backups_are_kept_and_the_newest_good_one_is_played_on(path):
    campaign = Campaign(path)
    for number in range(KEPT + 2):
        campaign.run(f"battle Day{number}\nend")
    backups = automatic_backups(path)
    assert len(backups) == KEPT
    for spoiled in (path, backups[0]):
        spoiled.write_bytes(spoiled.read_bytes()[:9000])
    assert integrity.newest_good_backup(path) == backups[1]
    assert Campaign(recover_campaign(path).path).battle.name == f"Day{KEPT}"
    assert path.stat().st_size == 9000


def test_a_backup_that_fails_does_not_stop_play(path):
    path.with_name("c.db.backups").write_text("In the way")
    (notice,) = Campaign(path).enter("end").notices
    assert "backup could not" in message_for(notice)
    assert Campaign(path).battle.over


def add_a_table(connection):
    connection.execute("CREATE TABLE weather (kind)")


def test_an_older_file_is_backed_up_then_brought_up_to_date(path, monkeypatch):
    history, before = Campaign(path).history, path.read_bytes()
    monkeypatch.setattr(migrations, "STEPS", [*STEPS, add_a_table])
    reader = Campaign(path, read_only=True)
    assert (reader.history, path.read_bytes()) == (history, before)
    assert fault(reader.enter, "note Hello") == "read_only"
    assert Campaign(path).history == history
    sql(path, "SELECT * FROM weather")
    Campaign(path).enter("note The step is not taken twice")
    monkeypatch.setattr(migrations, "STEPS", STEPS)
    (backup,) = automatic_backups(path)
    assert (Campaign(backup).history, fault(Campaign, path)) == (history, "newer_format")


@pytest.mark.parametrize("step", [add_a_table, lambda connection: 1 / 0])
def test_a_failed_step_leaves_the_file_as_it_was(path, monkeypatch, step):
    before = path.read_bytes()
    monkeypatch.setattr(migrations, "STEPS", [*STEPS, add_a_table, step])
    assert fault(Campaign, path) == "migration_failed"
    assert path.read_bytes() == before


def test_a_file_with_a_column_of_another_type_is_read_but_never_written_to(path):
    history = Campaign(path).history
    with closing(sqlite3.connect(path)) as connection, connection:
        connection.execute("PRAGMA writable_schema = ON")
        connection.execute("UPDATE sqlite_master SET sql = replace(sql, 'said VARCHAR', 'said INTEGER')")
    before, campaign = path.read_bytes(), Campaign(path)
    assert campaign.history == history
    assert fault(campaign.enter, "note 12") == "damaged"
    assert path.read_bytes() == before


def test_the_first_write_loads_the_tables_before_it_takes_the_lock(path):
    loads = []

    def load_tables():
        if not loads:
            with closing(sqlite3.connect(path, timeout=0)) as other:
                other.execute("BEGIN IMMEDIATE")
        loads.append(True)
        return migrations.load_tables()

    with Database(path, replace(migrations.schema(), load_tables=load_tables)).transaction(write=True):
        assert loads
