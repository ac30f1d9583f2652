"""A made-up fire mode, trait and edition each need only their own row or module."""

from dataclasses import replace
from typing import get_args

import pytest

from referee.battle import commands as c
from referee.battle.draft import RULE_FOR
from referee.formats.equipment import in_slot
from referee.rules.editions import EDITIONS
from referee.rules.editions.standard import STANDARD
from referee.rules.equipment.table import by_spelling, known
from referee.rules.equipment.traits import TRAITS
from referee.rules.equipment.traits.trait import Trait
from tests.battle.game import FIRING, custom, standard
from tests.made_up import later_equipment


def test_every_command_has_a_rule():
    assert set(RULE_FOR) == set(get_args(c.Command))


def test_every_id_finds_its_own_item():
    items = {item for kinds in by_spelling().values() for item in kinds.values() if item.id}
    items |= {known(f"{item.id} (I-OS)") for item in items if item.weapon and "OS" not in item.name}
    assert len(items) > 500
    assert [item.id for item in items if known(item.id) != item or known(item.id, clan=True) != item] == []


def test_a_weapon_with_new_fire_modes_is_rows_of_data(tmp_path):
    weapon = "Burst Gun | IS | 1 | 4 | 1 | 0/3/6/9 | | 10 | burst |"
    modes = ["burst | triple | | 3 | 3xD/D | | | 3 |", "burst | far | sabot | | 2 | 0/6/12/18 | -1 | |"]
    with later_equipment([weapon], modes):
        unit = custom(tmp_path, RT=["Burst Gun", "Burst Gun Ammo", "Burst Gun Sabot Ammo"])
        game = standard(unit, "hbk")(FIRING)
    assert game.needs("own hbk range 12") == ["range"]
    assert game.needs("own hbk range 12 with 1:far") == [4 + 2 - 1]
    game("fire own hbk range 3 with 1:triple mod -1 luck; hold hbk; 3; 12; 7 7 7")
    assert game["hbk"]["armor"]["CT"] == 26 - 3 * 4
    assert game.battle.units["own"].mech.shots == (7, 10)
    assert game.battle.units["own"].weapon_heat == 3
    assert game.weapons("own", "usable") == [False]  # It jams on 3 or less.


def test_an_item_with_a_rule_is_a_row_and_a_trait(tmp_path, monkeypatch):
    decoy = Trait("decoy", equipment_only=False, defense_modifiers=lambda firing: {"decoy": 2})
    monkeypatch.setitem(TRAITS, "decoy", decoy)
    with later_equipment(["Decoy | IS | 1 | - | | | | | decoy |"]):
        assert in_slot("Decoy").traits == ("decoy",)
        game = standard(custom(tmp_path, RT=["Decoy"], LT=["Small Laser"]), "hbk")(FIRING)
    assert game["own"]["unrefereed"] == []
    assert game.odds("hbk own range 3")["weapons"][0]["modifiers"] == {"base": 4, "decoy": 2}
    assert game("set own slot RT 1 hit").need("hbk own range 3") == 4


@pytest.fixture
def edition(monkeypatch):
    """The standard rules with another punch table, other falls and another charge."""
    changed = replace(
        STANDARD,
        hit_tables={("biped", "punch", "front"): "RA RT CT LT LA HD"},
        physical_modifiers=STANDARD.physical_modifiers | {"punch": -1},
        fall_sides=("rear",) * 6,
        fall_turns=(0,) * 6,
        fall_damage=lambda tons, levels, depth: 3,
    )
    monkeypatch.setitem(EDITIONS, "standard", changed)


def test_an_edition_owns_its_tables(edition):
    game = standard()(FIRING, "hold rest; punch enf hbk with LA; hold rest")
    assert game.owed == ["enf to_hit 5"]  # 5 - 1, and + 1 for the missing hand.
    assert game("9; 1")["hbk"]["armor"]["RA"] == 16 - 5


def test_an_edition_owns_its_policies(edition):
    game = standard("enf at 0505 N", "hbk")("fall enf; 3; 7")
    assert (game["enf"]["facing"], game["enf"]["rear"]["CT"]) == ("N", 4 - 3)


def test_a_slip_in_the_rules_column_is_found():
    with (
        later_equipment(["Burst Gun | IS | 1 | 4 | 1 | 0/3/6/9 | | 10 | brust |"]),
        pytest.raises(ValueError, match="brust"),
    ):
        known("Burst Gun")
