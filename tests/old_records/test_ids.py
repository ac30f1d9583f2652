"""Format 1 stored names only. A later release gives some of those items rules."""

from dataclasses import replace

import pytest

from referee.campaign.campaign import Campaign
from referee.formats.catalogue import Catalogue
from referee.formats.files import read_design
from referee.rules.construction import material_of
from referee.rules.design import Equipment, Slot
from referee.rules.equipment.ids import equipment_rules
from referee.rules.equipment.refit import may_be_patchwork, same_sheet, with_current_rules, with_design
from referee.rules.mech import Mech
from referee.rules.ruleset import STANDARD, TOTAL
from tests.battle.game import standard, total
from tests.made_up import later_equipment
from tests.releases.frozen import SOURCES, copy_of

# As a later release might change it.
ROWS = ["Anti-Missile System | Clan | 1 | 2 | 1 | 0/1/2/3 | | 24 | | ams"]


@pytest.fixture
def stored(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    campaign = Campaign(copy_of("standard"))
    return {tag: unit.mech for tag, unit in campaign.history_of(1).battle.units.items()}


def test_only_unambiguous_names_gain_ids(stored):
    ids = {mount.weapon.name: mount.weapon.id for mount in stored["har"].design.weapons}
    assert ids["Ultra AC/10"] == "Clan Ultra AC/10"  # Its heat tells it from the Inner Sphere's.
    assert ids["Gauss Rifle"] == ids["Flamer"] == ""  # Both technologies have these figures.
    assert (stored["har"].design.year, stored["har"].design.tech) == (None, None)


def test_looking_the_rules_up_again_changes_nothing(stored):
    for mech in map(with_current_rules, stored.values()):
        assert with_current_rules(mech) is mech


def test_an_old_design_gains_its_rules_under_the_chapter_and_none_without_it(stored):
    old = stored["ltn"]
    new = with_current_rules(old)
    gained = set(old.design.unrefereed) - set(new.design.unrefereed_under(TOTAL))
    assert {"Guardian ECM Suite", "MASC", "Snub-Nose PPC", "Rotary AC/5"} <= gained
    assert new.design.unrefereed_under(STANDARD) == old.design.unrefereed
    names = [[mount.weapon.name for mount in mech.design.weapons_under(STANDARD)] for mech in (old, new)]
    assert names[0] == names[1]
    assert (new.armor, new.criticals, new.shots[: len(old.shots)]) == (old.armor, old.criticals, old.shots)


def test_a_design_with_ids_gains_the_rules_of_its_own_technology(stored):
    old = Mech.fresh(read_design(SOURCES / "seer.mtf"))
    with later_equipment(ROWS):
        new = with_current_rules(old)
        assert with_current_rules(new) is new
    *others, gained = new.design.weapons
    assert (tuple(others), gained.weapon.id) == (old.design.weapons, "Clan Anti-Missile System")
    assert new.shots == old.shots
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


def test_an_item_that_plays_alike_in_both_technologies_needs_no_id(stored):
    types = {m.weapon.name: m.weapon.types for m in with_current_rules(stored["har"]).design.weapons}
    assert (types["Gauss Rifle"], types["Flamer"]) == (("ballistic", "direct"), ("energy",))
    assert equipment_rules("MML-5 LRM Ammo").load.shots == 24
    assert equipment_rules("Machine Gun Array").traits == ("array",)
    assert equipment_rules("Narc") is equipment_rules("AMS Ammo") is None  # Their ranges and shots differ.


def test_armor_that_was_stored_by_name_is_refereed_and_may_be_patchwork(stored, monkeypatch):
    old = replace(stored["har"].design, unrefereed=("Hardened Armor",))
    monkeypatch.setattr(Catalogue, "design", lambda *_arguments: old)
    game = total("enf")("unit old Harrier")
    assert (game.notices, game["old"]["unrefereed"]) == (["maybe_patchwork"], [])
    assert "maybe_patchwork" not in standard("enf")("unit old Harrier").notices
    assert not may_be_patchwork(game.battle.units["old"].design)


def test_armor_that_fills_slots_covers_the_whole_mech_and_leaves_the_list(stored):
    old = stored["har"].design
    slot = Slot("other", len(old.equipment), "Reflective")
    old = replace(
        old,
        slots=old.slots | {"LL": (*old.slots["LL"][:5], slot)},
        equipment=(*old.equipment, Equipment("Reflective")),
        unrefereed=("Reflective Armor",),
    )
    new = with_current_rules(Mech.fresh(old)).design
    assert (material_of(new, "armor", "CT", TOTAL).name, new.unrefereed) == ("reflective", ())
