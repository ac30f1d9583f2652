"""Real files, against what MegaMek itself reads in them."""

import re
from collections import Counter

import pytest

from referee.formats.catalogue import Catalogue
from referee.formats.equipment import in_slot, readable
from referee.formats.files import read_design, read_mapsheet
from referee.formats.mul import read_force
from referee.rules.board import Ground
from referee.rules.layouts.biped import BIPED
from referee.rules.ruleset import QUICKSTART, STANDARD
from referee.text import squeeze
from tests.formats.samples import refusal, worded
from tests.shared import rows, shared, vectors

NO_RULES = r"AMS|Narc|MML|Arrow|HeavyGauss|PlasmaCannon|Pod|TAG|AntiMissile|MGA|SNPPC|VSP|Grenade|VGL|RL-|C3"
# MegaMek gives each of these a bin with one shot.
SINGLE_USE = {f"IS Ammo RL-{size}": f"Rocket Launcher {size}" for size in (10, 15, 20)} | {
    "IS M-Pod Ammo": "M-Pod",
    "ISBPodAmmo": in_slot("ISBPod").name,
    "IS Ammo VGL": in_slot("ISVehicularGrenadeLauncher").name,
    "Coolant Pod": "Coolant Pod",
}


@pytest.fixture(scope="module")
def expected():
    """Each row that describes a biped or a quad, with its design. The other files must be refused."""
    found = []
    for row in (*rows("corpus", "mtf-expected.csv"), *rows("corpus", "mtf-later-expected.csv")):
        path = shared("corpus", row["file"])
        if row["config"] in ("Biped", "Quad"):
            found.append((row, read_design(path)))
        else:
            assert refusal(read_design, path).code == "design_not_biped"
    return found


def listed_weapons(row):
    """Each one's internal name, place and whether it faces the rear."""
    for weapon in filter(None, row["weapons"].split(";")):
        internal, _, place = weapon.replace("(R)", "").partition("@")
        yield internal, place.strip(), "(R)" in weapon


def listed_bins(row):
    """Each one's internal name and shots."""
    for bin in filter(None, row["ammo_bins"].split(";")):
        spelling, _, shots = bin.rpartition("=")
        yield spelling, int(shots)


def place_of(mount):
    return "+".join(filter(None, (mount.location, mount.also)))


def test_the_figures_of_every_unit_file(expected):
    for row, design in expected:
        assert design.name.startswith(row["chassis"].strip()), row["file"]
        assert (design.model, design.config) == (row["model"].strip(), row["config"].lower()), row["file"]
        figures = {key: getattr(design, key) for key in ("tons", "walk", "jump", "heat_sinks")}
        # A quad's legs are in the columns of a biped's limbs.
        columns = zip(BIPED.locations, design.layout.locations, strict=True)
        figures |= {f"armor_{column.lower()}": design.armor[place] for column, place in columns}
        figures |= {f"armor_{place.lower()}_rear": design.rear[place] for place in BIPED.torsos}
        assert figures == {key: int(row[key]) for key in figures}, row["file"]


def test_the_weapons_of_every_unit_file(expected):
    """What MegaMek counts as a weapon and is never fired, such as an anti-missile system, is equipment."""
    names = {row["internal_name"]: row["name"] for row in vectors("weapons.csv")}
    for row, design in expected:
        wanted = Counter((names[internal], place, rear) for internal, place, rear in listed_weapons(row))
        found = Counter((mount.weapon.name, place_of(mount), mount.rear) for mount in design.weapons)
        others = Counter((item.name, "+".join(item.locations[::-1]), item.rear) for item in design.equipment)
        assert found + (others & wanted) == wanted, row["file"]


def test_the_ammunition_of_every_unit_file(expected):
    for row, design in expected:
        wanted, carried = Counter(), Counter()
        for spelling, shots in listed_bins(row):
            if load := in_slot(spelling).load:
                wanted[load.ammo, load.kind] += shots
            elif single_use := SINGLE_USE.get(spelling):
                wanted[single_use, ""] += shots
            else:
                assert readable(spelling) in design.unrefereed, row["file"]
        for bin in design.bins:
            carried[re.sub(r" \((OS|I-OS|[0-9]+)\)", "", bin.ammo), bin.kind] += bin.shots
        for item in design.equipment:
            if item.name in SINGLE_USE.values():
                carried[item.name, ""] += 1
        assert carried == wanted, row["file"]


def test_what_the_standard_rules_make_of_every_unit_file(expected):
    names = {row["internal_name"]: row["name"] for row in vectors("weapons.csv")}
    for row, design in expected:
        if "/later/" in row["file"]:
            continue
        wanted = Counter()
        for internal, place, rear in listed_weapons(row):
            if re.search(NO_RULES, internal) and "Improved" not in internal:
                assert names[internal] in design.unrefereed_under(STANDARD), row["file"]
            else:
                wanted[names[internal], place, rear] += 1
        mounts = design.weapons_under(STANDARD)
        found = Counter((mount.weapon.name, place_of(mount), mount.rear) for mount in mounts)
        assert found == wanted, row["file"]

        wanted, carried = Counter(), Counter()
        for spelling, shots in listed_bins(row):
            if not re.search(NO_RULES, spelling) or "capable" in spelling or "Improved" in spelling:
                wanted[in_slot(spelling).load.ammo, "Cluster" in spelling] += shots
        for bin in design.bins_under(STANDARD).values():
            if "Rocket" not in bin.ammo:
                carried[bin.ammo.partition(" (OS)")[0], bin.kind == "cluster"] += bin.shots
        assert carried == wanted, row["file"]
        fed = {mount.weapon.ammo for mount in design.weapons}
        assert all(bin.ammo in fed for bin in design.bins_under(STANDARD).values()), row["file"]


def test_the_two_files_with_no_expected_row():
    orca = read_design(shared("corpus", "mtf", "old", "2007", "Orca.mtf"))
    assert (orca.tons, len(orca.weapons)) == (200, 8)  # As its own weapon list says.
    [mackie] = shared("corpus", "mtf", "old", "2018").glob("Mackie*")
    assert "Kill-Roy’s" in read_design(mackie).name


def test_bundled_designs_are_those_of_the_library(catalogue):
    files = {squeeze(path.stem): path for path in shared("corpus", "mtf", "current").glob("*/*.mtf")}
    for design in catalogue.designs(catalogue.search()):
        assert design == read_design(files[squeeze(design.name)]), design.name


def test_every_board():
    paths = list(shared("corpus", "boards").rglob("*.board"))
    assert len(paths) == 34
    for path in paths:
        sheet, text = read_mapsheet(path), path.read_text()
        assert f"size {sheet.width} {sheet.height}" in text
        hexes = re.findall(r'^hex (\d{3,4}) (-?\d+) "([^"]*)"', text, re.MULTILINE)
        for label, level, terrains in hexes:
            ground = sheet.ground.get(label.zfill(4), Ground())
            woods = re.search(r"(?:woods|jungle):(\d)", terrains)
            water = re.search(r"water:(\d+)", terrains)
            expected = (int(level), min(int(woods[1]), 2) if woods else 0, int(water[1]) if water else 0)
            assert (ground.level, ground.woods, ground.depth) == expected, (path, label)


def test_every_force(library):
    for rules in (QUICKSTART, STANDARD):
        forces = [read_force(path, library, rules) for path in shared("corpus", "mul").iterdir()]
        notices = [notice for force in forces for notice in force.notices]
        assert all(map(worded, notices))
        codes = Counter(notice.code for notice in notices)
        # Of 55 units, 15 are not 'Mechs. One of them, a ProtoMech, says Biped.
        assert (codes["force_not_mech"], codes["force_not_found"]) == (14, 1)
        assert (
            sum(len(force.mechs) for force in forces) + codes["force_wreck"] + codes["force_no_armor"] == 40
        )


def test_a_damaged_force(library):
    force = read_force(shared("corpus", "mul", "2013-Example.mul"), library, STANDARD)
    knight, vulture = force.mechs[:2]
    assert (knight.pilot.name, knight.pilot.gunnery, knight.wounds) == ("Precentor Bob Jones", 3, 1)
    assert (knight.armor["RT"], knight.structure["RT"], knight.armor["LL"]) == (0, 15, 19)
    assert vulture.lost("RA") and len(vulture.broken("engine", "CT")) == 1
    assert sorted(vulture.shots) == [3, 6]


def test_importing_the_library_again_adds_nothing(library: Catalogue):
    again = library.add([shared("corpus", "mtf", "current", "intro")])
    assert (again.added, len(again.unchanged), again.skipped) == ([], 205, [])
    for listing in library.search():
        assert library.design(listing.name, shared()).name == listing.name
