"""The catalogue's file: older formats, damage, and other programs that use it at the same time."""

import json
import random
import re
import shutil
import sqlite3
import subprocess
import sys
import zlib
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import pytest

from referee.errors import FileError
from referee.formats.catalogue import Catalogue
from referee.formats.files import read_design
from referee.records import upgrades
from referee.records.codec import decode
from referee.store import database
from referee.store.catalogue_store import body_of
from tests.cli.calls import call
from tests.formats.samples import BOARD, EXAMPLE, mtf, refusal
from tests.releases.frozen import FIRST_RELEASE, SOURCES

HERE = Path(__file__).parent
FORMAT_1 = [HERE / "catalogue-1.sqlite", FIRST_RELEASE / "catalogue" / "catalogue.sqlite"]


@pytest.fixture
def path(tmp_path, monkeypatch):
    monkeypatch.setattr(database, "BUSY_TIMEOUT_S", 0.05)
    (tmp_path / "catalogue").mkdir()
    return tmp_path / "catalogue" / "catalogue.sqlite"


@pytest.fixture
def sources(tmp_path):
    folder = tmp_path / "sources"
    folder.mkdir()
    (folder / "tester.mtf").write_text(mtf())
    (folder / "3x2 Glade.board").write_text(BOARD)
    return folder


def sql(path, statement):
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        return connection.execute(statement).fetchall()


def everything(catalogue):
    if error := catalogue.error():
        raise error
    listings = catalogue.search()
    return (
        listings,
        catalogue.designs(listings),
        [catalogue.mapsheet(name, HERE) for name in catalogue.maps()],
    )


def columns(path):
    tables = sql(path, "SELECT name FROM sqlite_master WHERE type = 'table'")
    return {name: sql(path, f"PRAGMA table_info({name})") for (name,) in tables}


@pytest.mark.parametrize("old", FORMAT_1)
def test_format_1_is_migrated_whole_and_its_bodies_are_not_rewritten(catalogue, path, old):
    shutil.copyfile(old, path)
    bodies = sql(path, "SELECT body FROM items")
    listed = sql(path, "SELECT * FROM listings")
    maps = sql(path, "SELECT name FROM items WHERE kind = 'map' ORDER BY key")

    listings, _designs, mapsheets = everything(catalogue)

    imported = [each for each in listings if each.digest]
    assert sorted(listed) == sorted(
        (x.name, x.tons, x.walk, x.jump, x.level, x.armor, x.weapons, x.original, x.model) for x in imported
    )
    assert {(each.year, each.tech) for each in imported} == {(None, None)}
    assert all(each.bv for each in imported)
    assert [(mapsheet.name,) for mapsheet in mapsheets] == maps
    assert sql(path, "PRAGMA user_version") == [(2,)]
    assert sorted(sql(path, "SELECT data FROM body")) == sorted(bodies)


def test_a_migrated_file_has_the_tables_of_a_new_one(catalogue, path, tmp_path):
    """When this fails, a table was changed without a migration."""
    shutil.copyfile(FORMAT_1[0], path)
    assert catalogue.error() is None
    Catalogue(tmp_path).add([EXAMPLE])
    assert columns(path) == columns(tmp_path / "catalogue.sqlite")


@pytest.mark.parametrize("old", FORMAT_1)
def test_a_read_only_file_of_format_1_is_read_and_left_as_it_is(catalogue, path, tmp_path, sources, old):
    shutil.copyfile(old, tmp_path / "catalogue.sqlite")
    shutil.copyfile(old, path)
    path.chmod(0o444)
    assert everything(catalogue) == everything(Catalogue(tmp_path))
    assert refusal(catalogue.add, [sources]).code == "catalogue_unwritable"
    assert path.read_bytes() == old.read_bytes()


@pytest.mark.parametrize(
    "damage", ["UPDATE listings SET tons = 'x'", "DELETE FROM listings", "UPDATE items SET body = x'00'"]
)
def test_a_damaged_file_of_format_1_is_not_migrated(catalogue, path, damage):
    shutil.copyfile(FORMAT_1[0], path)
    sql(path, damage)
    before = path.read_bytes()
    assert catalogue.error().code == "catalogue_damaged"
    assert path.read_bytes() == before


def test_importing_again_replaces_what_format_1_kept(catalogue, path):
    shutil.copyfile(FORMAT_1[1], path)
    names = [listing.name for listing in catalogue.search()]
    assert (catalogue.design("Harrier Prime", HERE).year, catalogue.design("Harrier", HERE).tech) == (
        None,
        None,
    )

    summary = catalogue.add([SOURCES])

    # Format 1 did not keep the heights and exits of its bridge, so that map is a new version.
    assert (summary.added, summary.skipped) == (["mill-pond (v2)"], [])
    assert [listing.name for listing in catalogue.search()] == names
    for file in SOURCES.glob("*.mtf"):
        design = read_design(file)
        [listing] = catalogue.search(design.name, limit=1)
        assert design.name in summary.updated
        assert catalogue.design(design.name, HERE) == design
        assert design.tech is not None
        assert (listing.year, listing.tech) == (design.year, design.tech)
    again = catalogue.add([SOURCES])
    assert (again.added, again.updated, len(again.unchanged)) == ([], [], 8)


def test_another_design_of_the_same_name_does_not_replace_one_of_format_1(catalogue, path, tmp_path):
    shutil.copyfile(FORMAT_1[1], path)
    before = catalogue.design("Gunsmith", HERE)
    text = re.sub(r"(?i)walk mp:\d+", "walk mp:9", (SOURCES / "gunsmith.mtf").read_text())
    (tmp_path / "quick.mtf").write_text(text)
    summary = catalogue.add([tmp_path / "quick.mtf"])
    assert (summary.added, summary.updated) == ([f"{before.name} (v2)"], [])
    first = f"{before.name} (v1)"
    assert catalogue.design(first, HERE) == replace(before, name=first)


def test_the_import_command_says_what_it_updated(tmp_path):
    (tmp_path / "data" / "referee").mkdir(parents=True)
    shutil.copyfile(FORMAT_1[1], tmp_path / "data" / "referee" / "catalogue.sqlite")
    done = call("import", SOURCES / "gunsmith.mtf")
    assert (done.code, done.out.splitlines()[0]) == (
        0,
        "1 design imported by an earlier version was updated, and keeps its name.",
    )


def test_the_empty_file_of_an_interrupted_first_import_is_no_catalogue(catalogue, path):
    path.touch()
    assert catalogue.error() is None
    assert catalogue.add([EXAMPLE]).added == ["Warden WDN-1"]


def test_a_body_is_a_record_that_the_codec_reads(catalogue, sources):
    for item in (catalogue.design("Atlas", HERE), catalogue.mapsheet("3x2 Glade.board", sources)):
        assert decode(type(item), zlib.decompress(body_of(item).data)) == item


def test_a_later_release_finds_the_same_files_unchanged(catalogue, path, sources, monkeypatch):
    catalogue.add([sources])
    before = path.read_bytes()
    monkeypatch.setattr(upgrades, "STEPS", [*upgrades.STEPS, lambda data: data])
    summary = Catalogue(path.parent).add([sources])
    assert (summary.added, summary.updated, summary.unchanged) == ([], [], ["3x2 Glade", "Tester TST-1"])
    assert path.read_bytes() == before


def test_a_body_of_a_later_release_is_called_newer_not_damaged(catalogue, path, sources, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(upgrades, "STEPS", [*upgrades.STEPS, lambda data: data])
        catalogue.add([sources])
    [(body,), _] = sql(path, "SELECT data FROM body")
    assert json.loads(zlib.decompress(body))["v"] == upgrades.latest_version() + 1
    assert refusal(catalogue.design, "Tester", HERE).code == "catalogue_newer"


def test_a_flipped_bit_is_refused_or_harmless(catalogue, path, sources):
    catalogue.add([sources, EXAMPLE])
    whole, expected = path.read_bytes(), everything(catalogue)
    used = [place for place, byte in enumerate(whole) if byte]
    dice, refused = random.Random(1), 0
    for place in dice.sample(used, 200):
        spoiled = bytearray(whole)
        spoiled[place] ^= 1 << dice.randrange(8)
        path.write_bytes(spoiled)
        try:
            assert everything(Catalogue(path.parent)) == expected, place
        except FileError:
            refused += 1
    assert refused > 100


@pytest.mark.parametrize(
    "damage", ["UPDATE design SET tons = 55", "DELETE FROM design", "DELETE FROM map", "DELETE FROM checksum"]
)
def test_a_changed_or_lost_listing_is_noticed(catalogue, path, sources, damage):
    catalogue.add([sources])
    sql(path, damage)
    assert catalogue.error().code == "catalogue_damaged"


def test_during_an_import_others_can_read_but_not_import(catalogue, path, sources):
    catalogue.add([EXAMPLE])
    seen = []

    def meanwhile(done, total):
        other = Catalogue(path.parent)
        seen.append((other.design("Warden", HERE).name, other.maps(), refusal(other.add, [EXAMPLE]).code))

    catalogue.add([sources], meanwhile)
    assert seen == [("Warden WDN-1", [], "catalogue_busy")] * 2


def test_a_reader_that_will_not_wait_is_never_kept_out_while_files_are_read(catalogue, path, sources):
    catalogue.add([EXAMPLE])
    for number in range(60):
        (sources / f"{number}.mtf").write_text(mtf(f"chassis:Trial\nmodel:T-{number}"))
    counts = []
    with closing(sqlite3.connect(path, timeout=0, isolation_level=None)) as reader:

        def count(*progress):
            counts.extend(reader.execute("SELECT count(*) FROM design").fetchall()[0])

        catalogue.add([sources], count)
        count()
    assert counts == [1] * 62 + [62]


def test_a_deleted_catalogue_is_forgotten(catalogue, path):
    catalogue.add([EXAMPLE])
    assert catalogue.search("warden")
    path.unlink()
    assert catalogue.search("warden") == []


def test_with_no_file_sqlmodel_is_not_imported():
    code = (
        "import sys; from referee.formats.catalogue import Catalogue; "
        "print(len(Catalogue().search('enforcer')), 'sqlalchemy' in sys.modules)"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "1 False\n"
