import errno
import os

import pytest

from referee.errors import Refusal
from referee.i18n.explain import explain
from referee.reports.files import save_file
from tests.play import DUEL, played


@pytest.fixture
def old(tmp_path):
    (tmp_path / "out").mkdir()
    (tmp_path / "out" / "sheets.pdf").write_bytes(b"old")
    return tmp_path / "out" / "sheets.pdf"


def refusal_of(path):
    with pytest.raises(Refusal) as caught:
        save_file(path, b"new")
    assert explain(caught.value).startswith(f"{path}: Nothing was written")
    return caught.value.code


def test_a_file_is_replaced_and_keeps_its_permissions(old):
    old.chmod(0o640)
    save_file(old, b"new")
    assert old.read_bytes() == b"new"
    assert old.stat().st_mode & 0o777 == 0o640
    assert list(old.parent.iterdir()) == [old]


def test_a_link_stays_a_link(old, tmp_path):
    (tmp_path / "link.pdf").symlink_to(old)
    save_file(tmp_path / "link.pdf", b"new")
    assert (tmp_path / "link.pdf").is_symlink()
    assert old.read_bytes() == b"new"


@pytest.mark.parametrize(
    ("number", "code"),
    [
        (errno.ENOSPC, "export_disk_full"),
        (errno.EACCES, "export_no_permission"),
        (errno.EIO, "export_failed"),
    ],
)
def test_a_failure_leaves_the_old_file_whole(old, monkeypatch, number, code):
    def fail(_descriptor):
        raise OSError(number, os.strerror(number))

    monkeypatch.setattr(os, "fsync", fail)
    assert refusal_of(old) == code
    assert old.read_bytes() == b"old"
    assert list(old.parent.iterdir()) == [old]


def test_a_read_only_file_is_left_alone(old):
    old.chmod(0o444)
    if os.access(old, os.W_OK):
        pytest.skip("this user may write to any file")
    assert refusal_of(old) == "export_no_permission"
    assert old.read_bytes() == b"old"


def test_places_where_no_file_can_go(old):
    assert refusal_of(old.parent / "nowhere" / "x.pdf") == "export_no_folder"
    assert refusal_of(old / "x.pdf") == "export_no_folder"
    assert refusal_of(old.parent) == "export_not_a_file"
    assert refusal_of(old.parent / ("x" * 300)) == "export_failed"


def test_never_over_a_campaign_whatever_its_name(tmp_path):
    played(DUEL, tmp_path / "war.pdf")
    (tmp_path / "link.html").symlink_to(tmp_path / "war.pdf")
    (tmp_path / "damaged.db").write_bytes(bytes(100))
    for name in ("war.pdf", "link.html", "damaged.db"):
        before = (tmp_path / name).read_bytes()
        assert refusal_of(tmp_path / name) == "export_over_campaign"
        assert (tmp_path / name).read_bytes() == before
