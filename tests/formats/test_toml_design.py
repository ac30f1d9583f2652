import re
import tomllib

import jsonschema
import pytest

from referee.formats.files import read_design
from referee.formats.toml_design import DesignFile, parse_toml
from referee.rules.design import Bin, Weapon
from referee.rules.layouts.biped import BIPED
from tests.formats.samples import EXAMPLE, SMALLEST_TOML, mounts, refusal

SLOTS = '[slots]\nHD = []\nCT = []\nLT = ["Zapper (R) x2", "Zapper Ammo"]\n'
SLOTS += "RT = []\nLA = []\nRA = []\nLL = []\nRL = []\n"
ZAPPER = 'name = "Zapper", location = "LT", damage = 7, ranges = [2, 4, 6]'


def armed(*weapons, more=""):
    return SMALLEST_TOML + f"weapons = [{', '.join(f'{{ {weapon} }}' for weapon in weapons)}]\n" + more


def design(*weapons, more=""):
    return parse_toml(armed(*weapons, more=more), "my mech")


def test_the_example():
    warden = read_design(EXAMPLE)
    assert warden.name == "Warden WDN-1"
    assert mounts(warden) == [
        ("AC/10", "RT"),
        ("Mining Laser", "RA"),
        ("Medium Laser", "LA"),
        ("Medium Laser", "LA"),
    ]
    assert warden.weapons[1].weapon == Weapon("Mining Laser", 6, (2, 4, 6), heat=4, types=("energy",))
    assert warden.bins == (Bin("AC/10", "RT", 10, 10),) * 2
    jsonschema.validate(tomllib.loads(EXAMPLE.read_text()), DesignFile.model_json_schema())


def test_armor_mp_and_weapons_are_enough_for_the_standard_rules():
    mech = design('name = "srm6", location = "left arm", count = 2', more="jump = 4")
    assert (mech.name, mech.tons, mech.heat_sinks, mech.structure["CT"]) == ("my mech", 50, 10, 16)
    assert mech.rear == {"CT": 8, "LT": 6, "RT": 6}
    assert mech.bins == (Bin("SRM 6", "LT", 15, 12),)
    parts = [slot.part for place in BIPED.locations for slot in mech.slots[place]]
    assert parts[:6] == ["life_support", "sensors", "cockpit", "empty", "sensors", "life_support"]
    # An engine of 200 holds 8 of the 10 heat sinks.
    counts = {"engine": 6, "gyro": 4, "weapon": 4, "ammo": 1, "jump_jet": 4, "heat_sink": 2, "hand": 2}
    assert ({part: parts.count(part) for part in counts}, len(parts)) == (counts, 78)


def test_room_is_made_for_large_weapons():
    mech = design('name = "AC/20", location = "RA"', 'name = "PPC", location = "CT", count = 2')
    assert mounts(mech) == [("AC/20", "RA"), ("PPC", "CT"), ("PPC", "CT")]
    assert not mech.has("hand", "RA") and mech.has("upper_arm", "RA")


def test_weapons_by_their_figures():
    mech = design(
        'name = "Swarm", location = "LT", damage = 1, missiles = 12, ranges = [5, 9, 14], ammo = 7',
        'name = "PPC", location = "RT", minimum = 0',
        'name = "Clan ER PPC", location = "RA"',
    )
    clan, swarm, ppc = (mount.weapon for mount in mech.weapons)
    assert (clan.damage, swarm.group, ppc.minimum, ppc.damage) == (15, 5, 0, 10)
    assert mech.bins == (Bin("Swarm", "LT", 7, 12),)


def test_own_weapons_in_listed_slots():
    mech = design(ZAPPER + ", size = 2, ammo = 9", more=SLOTS)
    assert [(mount.weapon.damage, mount.rear) for mount in mech.weapons] == [(7, True)]
    assert mech.bins == (Bin("Zapper", "LT", 9, 7),)


@pytest.mark.parametrize(
    "retype",
    [
        lambda text: text.replace("[armor]", "[Armour]").replace("walk", "WALK").replace("HD", "head"),
        lambda text: text.replace('= "', "= “").replace('"\n', "”\n"),
        lambda text: text.replace(" ", "\xa0"),
        lambda text: f"```toml\n{text}```\n",
        lambda text: (
            text.replace("heat_sinks", "Heat-Sinks").replace('"RT"', '"rt"').replace("= 55", '= "55"')
        ),
    ],
)
def test_typing_habits_are_forgiven(retype):
    assert parse_toml(retype(EXAMPLE.read_text()), "") == read_design(EXAMPLE)


@pytest.mark.parametrize(
    ("text", "code", "field"),
    [
        (SMALLEST_TOML, "design_field_missing", "weapons"),
        (armed().replace(", RL = 20", ""), "design_field_missing", "armor.RL"),
        (armed().replace("walk", "wakl"), "design_field_misspelt", "wakl"),
        (armed(more="xyzzy = 1"), "design_field_unknown", "xyzzy"),
        (armed(more="Walk = 5"), "design_field_twice", "Walk"),
        (armed(ZAPPER + ", jump = 3"), "design_field_misplaced", "weapons[1].jump"),
        (armed().replace("= 9", "= -1"), "design_too_low", "armor.HD"),
        (armed().replace("= 9", "= 9.5"), "design_whole_number", "armor.HD"),
        (armed().replace("= 9", "= true"), "design_whole_number", "armor.HD"),
        (armed(more="tons = 205"), "design_too_high", "tons"),
        (armed(more="tons = 52"), "design_tons", "tons"),
        (armed(more="run = 7"), "design_run", None),
        (armed(more="rear = 3"), "design_field_shape", "rear"),
        (armed('name = "PPC", location = "tail"'), "design_choice", "weapons[1].location"),
        (armed(ZAPPER, 'name = "Medum Laser", location = "LA"'), "design_weapon_misspelt", "weapons[2].name"),
        (armed('name = "Zz", location = "LA"'), "design_weapon_unknown", "weapons[1].name"),
        (armed('name = "Zz", location = "LA", damage = 3'), "design_field_missing", "weapons[1].ranges"),
        (armed('name = "PPC", location = "LA", ammo = 3'), "design_needs_no_ammo", "weapons[1].ammo"),
        (armed(ZAPPER.replace("4, 6", "6, 4")), "design_ranges", "weapons[1].ranges"),
        (armed(ZAPPER + ", missiles = 35"), "design_cluster", "weapons[1]"),
        (armed('name = "PPC", location = "HD", count = 2'), "design_slots_full", None),
        (armed('name = "PPC", location = "RA"', more=SLOTS), "design_not_in_slots", "weapons[1]"),
        (armed(more=SLOTS.replace("x2", "x12")), "design_too_many", "slots.LT"),
        (armed(more=SLOTS.replace("RL = []", "")), "design_field_missing", "slots.RL"),
        ("a = " + "[\n" * 5000, "design_syntax", None),
    ],
    ids=lambda value: str(value)[-20:],
)
def test_errors_name_the_file_and_the_field(tmp_path, text, code, field):
    path = tmp_path / "mine.toml"
    path.write_text(text)
    refused = refusal(read_design, path)
    assert (refused.code, refused.values.get("field"), refused.file) == (code, field, str(path))


def test_a_syntax_error_names_its_line():
    refused = refusal(parse_toml, armed(more="name = Warden\n"), "")
    assert (refused.code, refused.line, refused.values) == ("design_syntax", 4, {"text": "name = Warden"})


def test_the_manuals_examples():
    manual = (EXAMPLE.parents[1] / "docs" / "designs.md").read_text()
    short, slots = re.findall(r"```toml\n(.*?)```", manual, re.DOTALL)
    assert mounts(parse_toml(short, "")) == [("AC/10", "RT"), ("Mining Laser", "RA")]
    listed = parse_toml(SMALLEST_TOML + slots, "")
    assert (len(listed.weapons), [bin.shots for bin in listed.bins], listed.unrefereed) == (4, [100, 10], ())


def test_a_choice_may_be_written_as_on_a_record_sheet():
    written = design(ZAPPER + ', special = "Gauss"', more='config = "Biped"\ntech = "Inner Sphere"\n')
    assert written == design(ZAPPER + ', special = "gauss"', more='tech = "inner_sphere"\n')
    assert written.tech == "inner_sphere"
