"""Designs and maps that are edited and imported again."""

import shutil
import sqlite3
import zipfile
from contextlib import closing
from pathlib import Path

import pytest

from referee.campaign.campaign import Campaign
from referee.formats.bundled import in_library
from referee.formats.catalogue import Catalogue
from referee.formats.mul import read_force
from referee.rules.ruleset import STANDARD
from referee.tui.completion import completions
from tests.cli.calls import call
from tests.formats.samples import BOARD, mtf, refusal
from tests.releases.frozen import FIRST_RELEASE, SOURCES

HERE = Path(__file__).parent
ATLAS = next(
    (HERE.parents[1] / "referee" / "formats" / "data" / "designs").glob("[Aa]tlas*.toml")
).read_text()
FAST_ATLAS = ATLAS.replace("walk = 3", "walk = 4")
CAT = "Mad Cat (Timber Wolf) Z"


def cat(walk):
    return mtf("chassis:Mad Cat\nclanname:Timber Wolf\nmodel:Z", keys={"walk mp": walk})


@pytest.fixture
def catalogue():
    """The one that commands and campaigns use."""
    return Catalogue()


@pytest.fixture
def file(tmp_path):
    def file(name, text):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)
        return path

    return file


def walks(catalogue, *names):
    return [catalogue.design(name, HERE).walk for name in names]


def listed(catalogue, query):
    listings = [listing for listing in catalogue.search(query) if not in_library(listing)]
    assert [(d.name, d.walk) for d in catalogue.designs(listings)] == [(d.name, d.walk) for d in listings]
    return [(listing.name, listing.walk) for listing in listings]


def fielded_by_force(catalogue, file, chassis, model):
    path = file("force.mul", f'<unit><entity chassis="{chassis}" model="{model}"/></unit>')
    [mech] = read_force(path, catalogue, STANDARD).mechs
    return mech.design.name, mech.design.walk


def test_the_newest_import_answers_to_every_name(catalogue, file):
    assert catalogue.add([file("a.mtf", cat(4))]).shared == []
    summary = catalogue.add([file("a.mtf", cat(5))])
    assert (summary.added, summary.shared) == ([f"{CAT} (v2)"], [(CAT, f"{CAT} (v2)", [f"{CAT} (v1)"])])
    assert set(walks(catalogue, CAT, "Z", "Mad Cat", "Timber Wolf", "mad cat z", "Timber Wolf Z")) == {5}
    assert walks(catalogue, f"{CAT} (v1)", f"{CAT} (v2)") == [4, 5]
    assert fielded_by_force(catalogue, file, "Mad Cat", "Z") == (CAT, 5)
    assert listed(catalogue, "timber") == [(CAT, 5), (f"{CAT} (v1)", 4)]
    assert listed(catalogue, f"{CAT} (v2)") == [(CAT, 5)]
    assert completions(Campaign(), "unit a Mad")[:2] == [f'unit a "{CAT}"', f'unit a "{CAT} (v1)"']


def test_an_older_file_becomes_the_newest_again_and_numbers_keep_their_meaning(catalogue, file):
    for walk in (4, 5, 6):
        catalogue.add([file(f"{walk}.mtf", cat(walk))])
    numbered = [f"{CAT} (v{number})" for number in (1, 2, 3)]
    for walk, name in ((4, numbered[0]), (5, numbered[1])):
        summary = catalogue.add([file("again.mtf", cat(walk))])
        assert (summary.added, summary.unchanged, summary.shared[0].newest) == ([], [name], name)
        assert walks(catalogue, CAT, *numbered) == [walk, 4, 5, 6]
    assert listed(catalogue, "timber") == [(CAT, 5), (numbered[0], 4), (numbered[2], 6)]


def test_in_one_folder_the_first_wins_then_a_new_one_and_a_repeat_changes_nothing(catalogue, file, tmp_path):
    folder, stored = tmp_path / "units", tmp_path / "data" / "referee" / "catalogue.sqlite"
    file("units/current/a.mtf", cat(4))
    file("units/old/a.mtf", cat(3))
    for new, walk in ((None, 4), ("units/z.mtf", 6), ("units/old/b.mtf", 7)):
        if new:
            file(new, cat(walk))
        assert len(catalogue.add([folder]).shared) == 1
        before = stored.read_bytes()
        again = catalogue.add([folder])
        assert (again.added, again.shared, walks(catalogue, CAT)) == ([], [], [walk])
        assert stored.read_bytes() == before


def test_of_several_paths_the_last_wins(catalogue, file):
    slow, fast = file("library/a.mtf", cat(4)).parent, file("mine.mtf", cat(5))
    for paths, walk in (([slow, fast], 5), ([slow, fast], 5), ([fast, slow], 4)):
        catalogue.add(paths)
        assert walks(catalogue, CAT) == [walk]


def test_an_edited_copy_of_a_bundled_design_takes_its_names(catalogue, file):
    summary = catalogue.add([file("atlas.toml", FAST_ATLAS)])
    assert summary.shared == [("Atlas AS7-D", "Atlas AS7-D (v2)", ["Atlas AS7-D (v1)"])]
    assert walks(catalogue, "Atlas", "as7-d", "Atlas AS7-D", "Atlas AS7-D (v2)") == [4] * 4
    assert walks(catalogue, "Atlas AS7-D (v1)") == [3]
    assert fielded_by_force(catalogue, file, "Atlas", "AS7-D") == ("Atlas AS7-D", 4)
    assert listed(catalogue, "atlas") == [("Atlas AS7-D", 4), ("Atlas AS7-D (v1)", 3)]


def test_an_unedited_copy_takes_the_name_back_only_by_its_own_path(catalogue, file, tmp_path):
    plain = file("library/atlas.toml", ATLAS)
    with zipfile.ZipFile(tmp_path / "library.zip", "w") as archive:
        archive.write(plain, "atlas.toml")
    assert catalogue.add([plain]).unchanged == ["Atlas AS7-D"]
    catalogue.add([file("fast.toml", FAST_ATLAS)])
    assert catalogue.add([plain.parent, tmp_path / "library.zip"]).shared == []
    assert walks(catalogue, "Atlas") == [4]

    assert catalogue.add([plain]).shared == [("Atlas AS7-D", "Atlas AS7-D (v1)", ["Atlas AS7-D (v2)"])]
    catalogue.add([file("a.mtf", cat(4))])
    assert catalogue.design("Atlas", HERE) == catalogue.bundled("Atlas AS7-D")
    assert listed(catalogue, "atlas") == [("Atlas AS7-D", 3), ("Atlas AS7-D (v2)", 4)]


def test_a_design_named_only_like_a_bundled_chassis_does_not_take_that_name(catalogue, file):
    for walk in (5, 6):
        summary = catalogue.add([file("a.mtf", mtf("chassis:Atlas\nmodel:", keys={"walk mp": walk}))])
    assert (summary.added, summary.shared) == (["Atlas (v3)"], [])
    assert walks(catalogue, "Atlas", "Atlas (v2)", "Atlas (v3)") == [3, 5, 6]
    assert fielded_by_force(catalogue, file, "Atlas", "") == ("Atlas (v3)", 6)


@pytest.mark.parametrize(
    "names", [["T (v1)", "T", "T"], ["T", "T", "T (v1)"], ["T" * 80, "T" * 79 + "U"] * 2]
)
def test_names_that_look_numbered_or_are_cut_short_stay_apart(catalogue, file, names):
    for walk, name in enumerate(names, 1):
        catalogue.add([file("a.mtf", mtf(f"chassis:{name}\nmodel:", keys={"walk mp": walk}))])
    imported = [listing.name for listing in catalogue.search() if listing.digest]
    assert sorted(walks(catalogue, *imported)) == list(range(1, len(names) + 1))


def test_maps_likewise(catalogue, file):
    def levels(*names):
        return [catalogue.mapsheet(name, HERE).ground["0201"].level for name in names]

    first = file("old/3x2 Glade.board", BOARD)
    catalogue.add([first])
    summary = catalogue.add([file("3x2 Glade.board", BOARD.replace("0201 1", "0201 2"))])
    assert summary.shared == [("3x2 Glade", "3x2 Glade (v2)", ["3x2 Glade (v1)"])]
    assert catalogue.maps() == ["3x2 Glade", "3x2 Glade (v1)"]
    assert levels("Glade", "3x2 Glade", "Glade (v1)", "3x2 Glade (v2)") == [2, 2, 1, 2]
    catalogue.add([first])
    assert levels("Glade", "Glade (v1)", "Glade (v2)") == [1, 1, 2]
    assert refusal(catalogue.mapsheet, "Glade (v3)", HERE).code == "map_misspelt"


def test_format_1_gives_the_name_to_its_last_version(catalogue, tmp_path):
    """Its second design is renamed to what the release made of an edited copy of the first."""
    path = tmp_path / "data" / "referee" / "catalogue.sqlite"
    path.parent.mkdir(parents=True)
    shutil.copyfile(FIRST_RELEASE / "catalogue" / "catalogue.sqlite", path)
    with closing(sqlite3.connect(path, isolation_level=None)) as database:
        rows = database.execute("SELECT name, model, tons FROM listings ORDER BY rowid").fetchall()
        (name, model, first_tons), (other, _model, second_tons) = rows[:2]
        second = f"{name} (v2)"
        database.execute("UPDATE items SET name = ? WHERE name = ?", (second, other))
        database.execute(
            "UPDATE listings SET name = ?, original = ?, model = ? WHERE name = ?",
            (second, name, model, other),
        )
    assert first_tons != second_tons
    tons = [catalogue.design(each, HERE).tons for each in (name, second, f"{name} (v1)")]
    assert tons == [second_tons, second_tons, first_tons]


def test_a_roster_mech_of_format_1_can_still_find_its_own_version(catalogue, file):
    catalogue.add([SOURCES / "gunsmith.mtf"])
    own = catalogue.design("Gunsmith", HERE)
    text = (SOURCES / "gunsmith.mtf").read_text().lower().replace("walk mp:3", "walk mp:9")
    catalogue.add([file("a.mtf", text)])
    assert catalogue.design("Gunsmith", HERE).walk == 9
    assert catalogue.versions(own.name)[0] == own


def test_the_roster_and_stored_battles_keep_theirs(catalogue, file, tmp_path):
    catalogue.add([file("a.mtf", cat(4))])
    Campaign(tmp_path / "c.db", create=True).run("add r Z side A\nbattle One\nside A\nunit old Z")
    catalogue.add([file("a.mtf", cat(5))])
    campaign = Campaign(tmp_path / "c.db")
    campaign.run("unit r\nunit young Z")
    assert {tag: unit.design.walk for tag, unit in campaign.battle.units.items()} == {
        "old": 4,
        "r": 4,
        "young": 5,
    }
    assert campaign.updates() == []


def test_the_summary_says_what_a_name_now_means(file):
    assert call("import", file("atlas.toml", FAST_ATLAS)).out.splitlines() == [
        "+ Atlas AS7-D (v2)",
        "Atlas AS7-D now means Atlas AS7-D (v2). Also kept: Atlas AS7-D (v1).",
        "1 added, 0 unchanged, 0 skipped.",
    ]
    assert "Atlas AS7-D (v1)" in call("units", "atlas").out


def test_many_changes_of_meaning_are_counted(file, tmp_path):
    for walk in (4, 5):
        for number in range(21):
            file(f"units/{number}.mtf", mtf(f"chassis:Trial\nmodel:T-{number}", keys={"walk mp": walk}))
        done = call("import", tmp_path / "units")
    assert done.out.splitlines() == [
        "21 names now mean their newest import. The others are kept under names such as Trial T-0 (v1).",
        "21 added, 0 unchanged, 0 skipped.",
    ]
