"""What `referee import` says of the files that it skips."""

import zipfile

import pytest

from tests.cli.calls import call
from tests.formats.samples import mtf


@pytest.fixture
def library(tmp_path):
    path = tmp_path / "library.zip"
    with zipfile.ZipFile(path, "w") as archive:
        archive.writestr("good.mtf", mtf())
        archive.writestr("broken.mtf", mtf(keys={"mass": "x"}))
        for number in range(30):
            archive.writestr(f"tank{number}.blk", "")
        for number in range(5):
            archive.writestr(
                f"lam{number}.mtf", mtf(f"chassis:Flyer\nmodel:L-{number}", keys={"Config": "LAM"})
            )
    return path


def test_many_skipped_files_are_counted_by_reason_and_rare_ones_are_listed(library, tmp_path):
    (tmp_path / "mine.blk").touch()
    done = call("import", library, tmp_path / "mine.blk")
    assert (done.code, done.out) == (0, "+ Tester TST-1\n1 added, 0 unchanged, 37 skipped.\n")
    broken, mine, tanks, lams, hint = done.err.splitlines()
    assert broken.startswith(f"Skipped: {library}/broken.mtf, line ") and "`mass` must be" in broken
    assert mine.startswith(f"Skipped: {tmp_path / 'mine.blk'}: A .blk file")
    assert tanks.startswith("Skipped 30 files: A .blk file holds a vehicle")
    assert lams.startswith(f"Skipped 5 files like this one: {library}/lam0.mtf") and "LAM" in lams
    assert "--verbose" in hint


def test_verbose_lists_every_one(library):
    lines = call("import", library, "--verbose").err.splitlines()
    assert len(set(lines)) == 36
    assert all(line.startswith(f"Skipped: {library}/") for line in lines)


@pytest.mark.parametrize(("count", "lines"), [(20, 20), (21, 2)])
def test_a_few_are_all_listed_and_nothing_read_is_a_failure(tmp_path, count, lines):
    for number in range(count):
        (tmp_path / f"{number}.blk").touch()
    done = call("import", tmp_path)
    assert (done.code, len(done.err.splitlines())) == (1, lines)
