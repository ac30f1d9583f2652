"""Format 1 stored names only. A later release gives some of those items rules."""

import pytest

from referee.campaign.campaign import Campaign
from referee.formats.files import read_design
from referee.rules.equipment.refit import same_sheet, with_current_rules, with_design
from referee.rules.equipment.traits import TRAITS
from referee.rules.equipment.traits.trait import Trait
from referee.rules.mech import Mech
from tests.made_up import later_equipment
from tests.releases.frozen import SOURCES, copy_of

ROWS = [
    "Guardian ECM Suite | IS | 2 | - | | | | | ecm |",
    "Anti-Missile System | IS | 1 | 1 | 1 | 0/1/2/3 | | 12 | | ams",
    "Anti-Missile System | Clan | 1 | 2 | 1 | 0/1/2/3 | | 24 | | ams",
]


@pytest.fixture
def stored(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setitem(TRAITS, "ecm", Trait("ecm"))
    campaign = Campaign(copy_of("standard"))
    return {tag: unit.mech for tag, unit in campaign.history_of(1).battle.units.items()}


def test_only_unambiguous_names_gain_ids(stored):
    ids = {mount.weapon.name: mount.weapon.id for mount in stored["har"].design.weapons}
    assert ids["Ultra AC/10"] == "Clan Ultra AC/10"  # Its heat tells it from the Inner Sphere's.
    assert ids["Gauss Rifle"] == ids["Flamer"] == ""  # Both technologies have these figures.
    assert (stored["har"].design.year, stored["har"].design.tech) == (None, None)


def test_nothing_changes_while_the_table_does_not(stored):
    assert all(with_current_rules(mech) is mech for mech in stored.values())


def test_an_unambiguous_item_gains_its_rules_and_an_ambiguous_one_does_not(stored):
    old = stored["ltn"]
    with later_equipment(ROWS):
        new = with_current_rules(old)
    assert set(old.design.unrefereed) - set(new.design.unrefereed) == {"Guardian ECM Suite"}
    assert [item.name for item in new.design.equipment if item.traits] == ["Guardian ECM Suite"]
    assert (new.design.weapons, new.armor, new.criticals) == (old.design.weapons, old.armor, old.criticals)


def test_a_design_with_ids_gains_the_rules_of_its_own_technology(stored):
    old = Mech.fresh(read_design(SOURCES / "seer.mtf"))
    with later_equipment(ROWS):
        new = with_current_rules(old)
        assert with_current_rules(new) is new
    *others, gained = new.design.weapons
    assert (tuple(others), gained.weapon.id) == (old.design.weapons, "Clan Anti-Missile System")
    assert new.shots == (*old.shots, 24)
    for location, slots in new.design.slots.items():
        for was, now in zip(old.design.slots[location], slots, strict=True):
            assert now.part != "other" or new.design.equipment[now.item].name == was.name


def test_a_new_import_is_the_same_sheet_and_takes_over_the_damage(stored):
    old = stored["see"]
    with later_equipment(ROWS):
        design = read_design(SOURCES / "seer.mtf")
    assert same_sheet(old.design, design) and not same_sheet(stored["ltn"].design, design)
    spent = old.with_shots(0, 1)
    new = with_design(spent, design)
    assert (new.armor, new.rear, new.pilot) == (old.armor, old.rear, old.pilot)
    left = {bin.ammo: shots for bin, shots in zip(design.bins, new.shots, strict=True)}
    assert (left[old.design.bins[0].ammo], left["Anti-Missile System"]) == (1, 24)
