"""The designs that come with the program, and what their names mean beside imports."""

from pathlib import Path

from referee.formats import bundled
from scripts.index_designs import index
from tests.formats.samples import mtf, refusal

HERE = Path(__file__).parent


def first(catalogue, query):
    return catalogue.search(query)[0].name


def test_the_index_is_up_to_date():
    assert bundled.INDEX.read_text("utf-8") == index(), "Run: python scripts/index_designs.py"


def test_there_are_a_hundred_with_clan_mechs_and_quads(catalogue):
    designs = catalogue.designs(catalogue.search())
    assert len(designs) >= 100 and all(design.year and design.tech and design.engine for design in designs)
    assert sum(design.config == "quad" for design in designs) >= 2
    for name in ("Timber Wolf", "Mad Cat Prime", "Dire Wolf", "Mad Dog", "Summoner"):
        assert catalogue.design(name, HERE).tech == "clan"
    assert catalogue.named("Mad Cat (Timber Wolf) Prime").tons == 75


def test_every_chassis_names_one_design(catalogue):
    for listing in catalogue.search():
        for name in listing.chassis_names():
            assert catalogue.design(name, HERE).name.startswith(listing.chassis), name


def test_the_basic_designs_keep_their_names_and_come_first(catalogue):
    basic = bundled.basic_listings()
    assert len(basic) == 25
    for listing in basic.values():
        for name in (listing.name, listing.chassis, listing.model):
            assert catalogue.design(name, HERE).name == first(catalogue, name) == listing.name
    found = [first(catalogue, query) for query in ("hbk", "mad", "wol", "c")]
    assert found == ["Hunchback HBK-4G", "Marauder MAD-3R", "Wolverine WVR-6R", "Catapult CPLT-C1"]
    assert first(catalogue, "mad c") == "Mad Cat (Timber Wolf) Prime"
    assert {listing.name for listing in catalogue.search(library_last=True)[:25]} == basic.keys()


def test_an_import_takes_its_names_from_the_library(catalogue, tmp_path):
    for chassis, model in (("Zeus", "ZEU-6S"), ("Banshee", "BNC-9X")):
        (tmp_path / f"{chassis}.mtf").write_text(mtf(f"chassis:{chassis}\nmodel:{model}"))
    assert catalogue.add([tmp_path / "Zeus.mtf", tmp_path / "Banshee.mtf"]).added == [
        "Zeus ZEU-6S",
        "Banshee BNC-9X",
    ]
    assert [listing.name for listing in catalogue.search("zeus")] == ["Zeus ZEU-6S"]
    assert catalogue.design("Zeus", HERE).armor == catalogue.design("Banshee", HERE).armor
    assert catalogue.design("Banshee", HERE).model == "BNC-9X"
    assert catalogue.design("BNC-3E", HERE).tons == 95
    assert refusal(catalogue.design, "Prime", HERE).code == "design_ambiguous"


def test_a_search_reads_no_design_and_a_name_only_its_own(catalogue):
    bundled.bundled_design.cache_clear()
    assert catalogue.search("timber")
    catalogue.design("Atlas", HERE)
    assert bundled.bundled_design.cache_info().currsize == 1
