import re

import pytest

from referee.formats.equipment import in_slot
from referee.rules.equipment.traits import weapon_traits
from referee.rules.ruleset import STANDARD
from referee.rules.tables import CLUSTERS
from tests.shared import vectors

NOT_FOR_MECHS = r"^MRM \d\b|^LRM 1$|Cruise|Air-Launched|\(BA\)"
# The columns give these a damage and ranges, but they do not work that way.
SPECIAL = r"Array|AMS|Anti-|Point Defense|Pod|Taser|Silver Bullet|Narc"


def test_every_spelling_of_every_weapon_has_megameks_figures():
    for row in vectors("weapons.csv"):
        if re.search(NOT_FOR_MECHS, row["name"]):
            continue
        plain = row["damage"] == "cluster" or (row["damage"].isdigit() and row["damage"] != "0")
        fires = plain and row["long_range"] != "0" and not re.search(SPECIAL, row["name"])
        for spelling in filter(None, [row["internal_name"], *row["lookup_names"].split("|")]):
            if spelling == "Clan Improved OS Streak SRM-6":  # MegaMek gives it to two weapons.
                continue
            item = in_slot(spelling)
            assert item.name == row["name"], spelling
            assert bool(item.weapon and not item.weapon.equipment_only) == fires, spelling
            if not fires:
                assert item.unrefereed + item.needs_chapter == (row["name"],)
                continue
            weapon = item.weapon
            cluster = row["damage"] == "cluster"
            damage = int(row["rack_size"]) * int(row["damage_per_missile"]) if cluster else int(row["damage"])
            columns = (
                "heat",
                "min_range",
                "short_range",
                "medium_range",
                "long_range",
                "to_hit_modifier",
                "slots",
            )
            figures = (weapon.heat, weapon.minimum, *weapon.ranges, weapon.modifier, item.size)
            assert (weapon.full_damage, *figures) == (damage, *(int(row[key]) for key in columns)), spelling
            assert item.one_shot == (row["one_shot"] == "yes")
            assert str(item.load.shots if item.load else "") in row["shots_per_ton"].split("|")
            assert weapon.missiles == 0 or (weapon.missiles in CLUSTERS and weapon.group)


@pytest.mark.parametrize(
    ("line", "load"),
    [
        ("IS Ammo AC/5", ("AC/5", 20, 5, "")),
        ("ISAC20 Ammo", ("AC/20", 5, 20, "")),
        ("IS Ammo MG - Full", ("Machine Gun", 200, 2, "")),
        ("IS Machine Gun Ammo - Half", ("Machine Gun", 100, 2, "")),
        ("Clan Machine Gun Ammo - Proto", ("Machine Gun", 200, 2, "")),
        ("ISMG Ammo (100)", ("Machine Gun", 100, 2, "")),
        ("Clan Heavy Machine Gun Ammo - Half (omnipod)", ("Heavy Machine Gun", 50, 3, "")),
        ("IS Ammo SRM-6 Artemis-capable", ("SRM 6", 15, 12, "")),
        ("Clan Ammo LRM-15 (Clan) Artemis V-capable", ("LRM 15", 8, 15, "")),
        ("IS LB 10-X AC Ammo", ("LB 10-X AC", 10, 10, "")),
        ("Clan LB 20-X Cluster Ammo", ("LB 20-X AC", 5, 20, "cluster")),
        ("ISLBXAC5 CL Ammo", ("LB 5-X AC", 20, 5, "cluster")),
        ("IS Gauss Ammo", ("Gauss Rifle", 8, 0, "")),
        ("IS Light Gauss Ammo", ("Light Gauss Rifle", 16, 0, "")),
        ("ISPlasmaRifleAmmo", ("Plasma Rifle", 10, 0, "")),
        ("Hyper-Assault Gauss Rifle/20 Ammo", ("HAG/20", 6, 0, "")),
        ("IS Ammo LAC/5", ("Light AC/5", 20, 5, "")),
        ("CLIMPAmmoAC10", ("Improved Autocannon/10", 10, 10, "")),
        ("IS Gauss Ammo|IS Gauss Ammo", ("Gauss Rifle", 16, 0, "")),
    ],
)
def test_ammunition(line, load):
    assert (in_slot(line).part, in_slot(line).load[:4]) == ("ammo", load)


@pytest.mark.parametrize(
    ("line", "name"),
    [
        ("IS Ammo LRM-20 Thunder", "LRM-20 Thunder Ammo"),
        ("ISModularArmor (omnipod)", "Modular Armor"),
        ("Bomb Bay:SIZE:2.0", "Bomb Bay"),
    ],
)
def test_what_has_no_rules_keeps_its_name(line, name):
    item = in_slot(line)
    assert (item.part, item.name, item.unrefereed) == ("other", name, (name,))


@pytest.mark.parametrize(
    ("line", "name"),
    [
        ("IS Ammo SRM-6 Inferno", "SRM-6 Inferno Ammo"),
        ("Clan Ammo ATM-6 HE", "ATM-6 HE Ammo"),
        ("ISGuardianECMSuite (omnipod)", "Guardian ECM Suite"),
        ("ISGuardianECM", "Guardian ECM"),
        ("Cargo:SIZE:2.0", "Cargo"),
        ("Claw", "Claw"),
    ],
)
def test_without_its_chapter_later_equipment_is_listed_as_the_file_spells_it(line, name):
    item = in_slot(line)
    assert item.unrefereed + item.needs_chapter == (name,)


def test_the_chassis_decides_only_where_the_name_does_not():
    assert in_slot("ER Medium Laser", clan=False).weapon.damage == 5
    assert in_slot("ER Medium Laser", clan=True).weapon.damage == 7
    assert in_slot("ISERMediumLaser", clan=True).weapon.damage == 5
    assert in_slot("LRM 20", clan=True).size == 5


def test_special_rules():
    names = ("ISFlamer", "CLGaussRifle", "ISLBXAC10", "CLStreakSRM6", "ISUltraAC5", "ISRotaryAC5")
    weapons = [in_slot(name).weapon for name in names]
    assert [[mode.name for mode in weapon.modes_under(STANDARD)] for weapon in weapons] == [
        ["heat"],
        [],
        ["cluster"],
        [],
        ["double"],
        [],
    ]
    traits = [[trait.name for trait in weapon_traits(weapon, STANDARD)] for weapon in weapons]
    assert traits == [[], ["gauss"], [], ["streak"], [], []]
    assert [name for name in names if in_slot(name).unrefereed + in_slot(name).needs_chapter] == [
        "ISRotaryAC5"
    ]
    assert (in_slot("LRM 10").weapon.group, in_slot("SRM 4").weapon.group) == (5, 2)
