"""Real files, against what MegaMek itself reads in them."""

import re
from collections import Counter

from referee.formats.catalogue import Catalogue
from referee.formats.equipment import in_slot
from referee.formats.files import read_design, read_mapsheet
from referee.formats.mul import read_force
from referee.rules.board import Ground
from referee.rules.layouts.biped import BIPED
from referee.rules.ruleset import QUICKSTART, STANDARD
from referee.text import squeeze
from tests.formats.samples import refusal, worded
from tests.shared import rows, shared, vectors

NO_RULES = r"AMS|Narc|MML|Arrow|HeavyGauss|PlasmaCannon|Pod|TAG|AntiMissile|MGA|SNPPC|VSP|Grenade|VGL|RL-|C3"


def test_every_unit_file():
    names = {row["internal_name"]: row["name"] for row in vectors("weapons.csv")}
    for row in rows("corpus", "mtf-expected.csv"):
        path = shared("corpus", row["file"])
        if row["config"] not in ("Biped", "Quad"):
            assert refusal(read_design, path).code == "design_not_biped"
            continue
        design = read_design(path)
        assert design.name.startswith(row["chassis"].strip()) and design.model == row["model"].strip(), path
        figures = {key: getattr(design, key) for key in ("tons", "walk", "jump", "heat_sinks")}
        assert design.config == row["config"].lower()
        # A quad's legs are in the columns of a biped's limbs.
        columns = zip(BIPED.locations, design.layout.locations, strict=True)
        figures |= {f"armor_{column.lower()}": design.armor[place] for column, place in columns}
        figures |= {f"armor_{place.lower()}_rear": design.rear[place] for place in BIPED.torsos}
        assert figures == {key: int(row[key]) for key in figures}, path

        expected = Counter()
        for weapon in filter(None, row["weapons"].split(";")):
            internal, _, place = weapon.replace("(R)", "").partition("@")
            if re.search(NO_RULES, internal) and "Improved" not in internal:
                assert names[internal] in design.unrefereed_under(STANDARD), path
            else:
                expected[names[internal], place.strip(), "(R)" in weapon] += 1
        found = Counter(
            (mount.weapon.name, "+".join(filter(None, (mount.location, mount.also))), mount.rear)
            for mount in design.weapons_under(STANDARD)
        )
        assert found == expected, path

        wanted, carried = Counter(), Counter()
        for spelling, _, shots in (bin.rpartition("=") for bin in filter(None, row["ammo_bins"].split(";"))):
            if not re.search(NO_RULES, spelling) or "capable" in spelling or "Improved" in spelling:
                wanted[in_slot(spelling).load.ammo, "Cluster" in spelling] += int(shots)
        for bin in design.bins_under(STANDARD).values():
            if "Rocket" not in bin.ammo:
                carried[bin.ammo.partition(" (OS)")[0], bin.kind == "cluster"] += bin.shots
        assert carried == wanted, path
        fed = {mount.weapon.ammo for mount in design.weapons}
        assert all(bin.ammo in fed for bin in design.bins_under(STANDARD).values()), path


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
