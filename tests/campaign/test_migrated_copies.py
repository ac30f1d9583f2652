"""Commands that only read a campaign of format 1 replay its battles once, and leave it alone."""

import pytest

from referee.campaign import caches, migrated_copies
from tests.releases.frozen import assert_same_roster, assert_same_states, copy_of, referee


@pytest.fixture
def replays(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(migrated_copies, "MIN_BYTES", 0)
    calls, replay = [], caches.contents_from_log
    monkeypatch.setattr(
        caches, "contents_from_log", lambda *args, **named: calls.append(1) or replay(*args, **named)
    )
    return calls


def copies(tmp_path):
    return list(tmp_path.glob("cache/referee/migrated/*.db"))


def test_the_battles_are_replayed_once_for_each_state_of_the_file(replays):
    path = copy_of("standard")
    before = path.read_bytes()
    assert_same_roster(path, "standard")
    assert_same_states(path, "standard")
    assert (len(replays), path.read_bytes()) == (1, before)
    copy_of("quickstart").replace(path)
    assert_same_roster(path, "quickstart")
    assert len(replays) == 2


def test_a_copy_that_cannot_be_opened_is_made_again(replays, tmp_path):
    path = copy_of("standard")
    referee("battles", "-c", path)
    (copy,) = copies(tmp_path)
    copy.write_bytes(b"spoiled")
    for _ in range(2):
        assert_same_roster(path, "standard")
    assert len(replays) == 2


def test_only_the_latest_copies_are_kept(replays, tmp_path, monkeypatch):
    monkeypatch.setattr(migrated_copies, "KEPT", 1)
    for name in ("standard", "quickstart"):
        referee("battles", "-c", copy_of(name))
    assert len(copies(tmp_path)) == 1


def test_no_cache_folder_is_needed(replays, tmp_path):
    (tmp_path / "cache").write_text("In the way")
    assert_same_roster(copy_of("standard"), "standard")
