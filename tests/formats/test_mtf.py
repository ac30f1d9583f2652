import pytest

from referee.formats.files import read_design
from referee.formats.mtf import parse_mtf
from referee.i18n.terms import slot_name
from referee.rules.design import Bin
from referee.rules.layouts.biped import BIPED
from referee.rules.ruleset import STANDARD
from tests.formats.samples import ARM, CENTER, mounts, mtf, refusal


def test_the_figures():
    design = parse_mtf(mtf())
    assert (design.name, design.model, design.tons, design.walk, design.level) == (
        "Tester TST-1",
        "TST-1",
        50,
        4,
        1,
    )
    assert design.rear == {"CT": 5, "LT": 3, "RT": 4}
    assert design.structure["CT"] == 16
    assert mounts(design) == [("Medium Laser", "RA")]  # The weapon list claims two PPCs.
    assert [len(design.slots[place]) for place in BIPED.locations] == [6, 12, 12, 12, 12, 12, 6, 6]
    assert design.unrefereed == ()


@pytest.mark.parametrize(
    ("head", "name"),
    [
        ("Version:1.0\nTester\nTST-1", "Tester TST-1"),
        ("# A remark\nVersion:1.3\nGenerator: Lab 1\nTester\nTST-1\nmul id:3", "Tester TST-1"),
        ("Version:1.0\nTester\n", "Tester"),
        ("Version:1.0\nTester: Reborn\n#2", "Tester: Reborn #2"),
        ("generator:Lab\nuuid:1\nchassis:Mad Cat\nclanname:Timber Wolf\nmodel:A", "Mad Cat (Timber Wolf) A"),
        ("# Licence: free\n\nChassis: Tester \nmodel:", "Tester"),
        ("chassis:\x1b[2JTes\u202eter\nmodel:" + "x" * 200, "[2JTester " + "x" * 70),
    ],
)
def test_both_dialects(head, name):
    assert parse_mtf(mtf(head)).name == name


def test_prose_and_spare_sections_change_nothing():
    tail = "Center Leg:\nPPC\n\nhistory:It was built\nMedium Laser\nmass: a lot\nHead:\nPPC\n"
    assert parse_mtf(mtf(tail=tail)) == parse_mtf(mtf())
    assert parse_mtf(mtf().replace("\n", " \t\n\n")) == parse_mtf(mtf())
    assert parse_mtf(mtf().replace("-Empty-\n\nRight Torso", "Right Torso")) == parse_mtf(mtf())


def test_weapons_that_touch_are_divided_by_size_and_listed_in_sheet_order():
    design = parse_mtf(
        mtf(LT=["LRM 10"] * 4 + ["Large Laser (r)"] * 2 + ["ISSmallLaser (OMNIPOD) (armored)"])
    )
    assert [mount.weapon.name for mount in design.weapons] == [
        "LRM 10",
        "LRM 10",
        "Medium Laser",
        "Small Laser",
        "Large Laser",
    ]
    assert [mount.rear for mount in design.weapons] == [False] * 4 + [True]
    assert [slot.item for slot in design.slots["LT"][:7]] == [0, 0, 1, 1, 4, 4, 3]
    assert (design.unrefereed, design.needs_chapter) == ((), ("Armored Components",))


def test_a_split_weapon_is_one_weapon_of_its_inner_location():
    gun = ["Autocannon/20"]
    design = parse_mtf(mtf(LA=ARM + gun * 8, LT=gun * 2, RT=["ISAC20 (Split)"] * 8, CT=CENTER + gun * 2))
    assert [(mount.location, mount.also) for mount in design.weapons[:2]] == [("CT", "RT"), ("LT", "LA")]
    assert len(design.weapons) == 3
    assert design.slots["LA"][4] == design.slots["LT"][0]


def test_gaps_close_except_in_the_head():
    design = parse_mtf(mtf(LT=["-Empty-", "Heat Sink"]))
    assert design.slots["LT"][0].part == "heat_sink"
    assert design.slots["HD"][3].part == "empty"


def test_later_equipment():
    torso = ["Fusion Engine"] * 3 + ["ISDoubleHeatSink"] * 6 + ["ISCASE", "IS Endo Steel", "IS Gauss Ammo"]
    keys = {"heat sinks": "12 IS Double", "engine": "200 XL Engine(IS)", "structure": "IS Endo Steel"}
    design = parse_mtf(mtf(keys=keys, LT=torso, LA=ARM + ["Hatchet"] * 4))
    assert (design.heat_sinks, design.double_sinks, design.case, design.unrefereed) == (12, True, ("LT",), ())
    assert [slot.part for slot in design.slots["LT"][::3]] == ["engine", "heat_sink", "heat_sink", "case"]
    assert [slot.item for slot in design.slots["LT"][3:9]] == [0, 0, 0, 1, 1, 1]
    assert (design.slots["LT"][10].part, design.slots["LT"][10].name) == ("empty", "Endo Steel")
    assert {(slot.part, slot.item) for slot in design.slots["LA"][4:8]} == {("hatchet", 0)}
    assert design.bins == (Bin("Gauss Rifle", "LT", 8, 0),)


def test_clan_mechs_have_case_built_in():
    assert parse_mtf(mtf(keys={"techbase": "Mixed (Clan Chassis)"})).case == BIPED.locations
    assert parse_mtf(mtf(keys={"techbase": "Mixed (IS Chassis)"})).case == ()


def test_each_one_shot_launcher_has_its_own_shot():
    design = parse_mtf(mtf(LT=["ISSRM4 (OS)", "ISSRM4 (OS)", "SRM 4", "IS Ammo SRM-4"]))
    shots = [[bin.shots for bin in design.bins if bin.ammo == mount.weapon.ammo] for mount in design.weapons]
    assert shots == [[1], [1], [25], []]


def test_equipment_without_rules_is_named():
    keys = {
        "engine": "200 XXL (Clan) Engine(IS)",
        "armor": "Patchwork",
        "LA armor": "Reactive(Inner Sphere):26",
        "gyro": "Heavy Duty Gyro",
        "cockpit": "Small Cockpit",
        "nocrit": "Searchlight:None",
    }
    design = parse_mtf(mtf(keys=keys, LT=["ISMASC"] * 3 + ["ISMML3"] * 2))
    assert design.armor["LA"] == 26
    assert design.unrefereed_under(STANDARD) == (
        "Heavy Duty Gyro",
        "MASC",
        "MML 3",
        "Reactive Armor",
        "Searchlight",
        "Small Cockpit",
        "XXL Engine",
    )
    assert [design.part_under(STANDARD, slot) for slot in design.slots["LT"][:6]] == ["other"] * 5 + ["empty"]
    assert [slot_name(design, slot) for slot in design.slots["LT"][:5]] == ["MASC"] * 3 + ["MML 3"] * 2


def test_a_superheavy_slot_holds_twice_as_much():
    torso = ["ISLBXAC10"] * 6 + ["IS LB 10-X AC Ammo|IS LB 10-X Cluster Ammo"]
    design = parse_mtf(mtf(keys={"mass": 150}, CT=CENTER[:5], LT=torso))
    assert mounts(design)[:3] == [("LB 10-X AC", "LT"), ("LB 10-X AC", "LT"), ("Medium Laser", "RA")]
    assert [(bin.shots, bin.kind == "cluster") for bin in design.bins] == [(10, False), (10, True)]
    assert (design.structure["HD"], design.structure["CT"]) == (4, 45)


def test_every_weight_has_a_structure():
    centers = [parse_mtf(mtf(keys={"mass": tons})).structure["CT"] for tons in range(10, 205, 5)]
    assert centers == sorted(set(centers))


@pytest.mark.parametrize(
    ("text", "code", "line"),
    [
        (mtf(keys={"Config": "QuadVee"}), "design_not_biped", 4),
        (mtf(keys={"Config": "LAM"}), "design_not_biped", 4),
        (mtf(keys={"mass": "heavy"}), "design_number", 7),
        (mtf(keys={"mass": 205}), "design_number", 7),
        (mtf(keys={"mass": 52}), "design_tons", 7),
        (mtf(keys={"walk mp": None}), "design_field_missing", None),
        (mtf("model:TST-1"), "design_field_missing", None),
        (mtf().partition("Right Leg:")[0], "design_slots_missing", None),
        ("<BlockVersion>\n1\n</BlockVersion>\n<UnitType>\nTank\n</UnitType>", "design_not_mech", None),
        ("", "design_not_mtf", None),
    ],
    ids=lambda value: str(value)[:20],
)
def test_refusals(text, code, line):
    refused = refusal(parse_mtf, text)
    assert (refused.code, refused.line) == (code, line)


def test_a_clan_mech_may_opt_out_of_case():
    design = parse_mtf(mtf(keys={"techbase": "Clan", "clancaseoptedoutlocs": "LT, rt"}, RT=["CLCASE"]))
    assert design.case == ("HD", "CT", "RT", "LA", "RA", "LL", "RL")
    assert refusal(parse_mtf, mtf(keys={"techbase": "Clan", "clancaseoptedoutlocs": "XX"})).line


def test_a_location_may_have_the_structure_of_another_weight():
    design = parse_mtf(mtf(keys={"mass": "50", "LA structure": "65", "RL structure": "Reinforced:70"}))
    assert [design.structure[place] for place in ("LA", "RA", "LL", "RL")] == [10, 8, 12, 15]
    assert (design.unrefereed, design.needs_chapter) == ((), ("Reinforced Structure",))
    assert refusal(parse_mtf, mtf(keys={"LA structure": "66"})).code == "design_tons"


def test_a_picture_in_the_file_changes_nothing(tmp_path):
    path = tmp_path / "pictured.mtf"
    path.write_text(mtf(tail="\nfluffimage:" + "QUJD" * 1_500_000))
    assert read_design(path) == parse_mtf(mtf())


@pytest.mark.parametrize(
    ("tail", "code"),
    [("\n" * 5_000, "design_too_many_lines"), ("\nnocrit:Cup Holder:HD" * 101, "design_too_many")],
)
def test_a_file_past_the_limits_is_refused(tail, code):
    assert refusal(parse_mtf, mtf(tail=tail)).code == code
