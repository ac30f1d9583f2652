"""A later release gives an item rules, and a new import completes a design that format 1 stored."""

import shutil
from dataclasses import replace

import pytest

from referee.campaign.campaign import Campaign
from referee.campaign.integrity import check
from referee.i18n.explain import message_for
from referee.reports.listings import outcome_text
from referee.reports.scripts import notation_log
from referee.roster.state import Condition
from referee.rules.equipment import table
from tests.play import campaign_notation, played, refused
from tests.releases.frozen import FIRST_RELEASE, SOURCES, answer, copy_of, referee

ITEM = "Snub-Nose PPC"  # The Lanterns `ltn` and `res` carry one, which the release did not referee.
NEW_BATTLE = "end\nbattle Later rules total\nside Steiner\n"


@pytest.fixture(autouse=True)
def released_catalogue(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    folder = tmp_path / "data" / "referee"
    folder.mkdir(parents=True)
    shutil.copyfile(FIRST_RELEASE / "catalogue" / "catalogue.sqlite", folder / "catalogue.sqlite")


@pytest.fixture
def campaign():
    return Campaign(copy_of("standard"))


@pytest.fixture
def give_rules(monkeypatch):
    """Call it to make the item a weapon that does so much damage."""
    rows_of = table.rows_of

    def give(damage):
        def edited(file):
            figures = [str(damage), "10", "0/9/13/15"]
            return [[*row[:3], *figures, *row[6:]] if row[0] == ITEM else row for row in rows_of(file)]

        monkeypatch.setattr(table, "rows_of", edited)
        table.by_spelling.cache_clear()

    yield give
    table.by_spelling.cache_clear()


def damage_of_item(battle, tag):
    """None if it is not refereed."""
    design = battle.units[tag].design
    found = [mount.weapon.damage for mount in design.weapons if mount.weapon.name == ITEM]
    assert (ITEM in design.unrefereed) != bool(found)
    return found[0] if found else None


def test_an_old_roster_or_catalogue_design_is_fielded_with_the_new_rules(campaign, give_rules):
    worn = campaign.roster.member("ltn").mech
    give_rules(10)
    outcomes = campaign.run(f'{NEW_BATTLE}unit ltn\nunit new "Lantern LTN-3"')
    assert [damage_of_item(campaign.battle, tag) for tag in ("ltn", "new")] == [10, 10]
    fielded = campaign.battle.units["ltn"].mech
    assert Condition.of(replace(fielded, shots=fielded.shots[: len(worn.shots)])) == Condition.of(worn)
    assert damage_of_item(campaign.history_of(1).battle, "ltn") is None
    assert not [pair for pair in campaign.roster.drift if pair[0] == campaign.number]
    assert not outcomes[-2].notices
    check(campaign)


def test_the_rules_are_frozen_in_the_battle_its_corrections_and_its_export(campaign, give_rules):
    give_rules(10)
    campaign.run(f'{NEW_BATTLE}unit ltn\nunit new "Lantern LTN-3"')
    give_rules(8)
    campaign.run('amend 3 unit ltn pilot Robin\namend 4 unit new "Lantern LTN-3" pilot Sam')
    for again in (Campaign(campaign.path), played(notation_log(campaign.history))):
        assert [damage_of_item(again.battle, tag) for tag in ("ltn", "new")] == [10, 10]
    assert damage_of_item(played(campaign_notation(campaign)).battle, "ltn") == 10
    campaign.run(f"{NEW_BATTLE}unit ltn")
    assert damage_of_item(campaign.battle, "ltn") == 8


def test_nothing_is_offered_until_the_design_is_imported_again(campaign):
    assert (campaign.updates(), campaign.run(f"{NEW_BATTLE}unit ltn")[-1].offer) == ([], None)
    assert [refused(campaign, line).code for line in ("update ltn", "update all", "update xyz")] == [
        "no_update",
        "no_updates",
        "not_in_roster",
    ]


def test_an_update_keeps_the_damage_and_can_be_undone_and_exported(campaign):
    old = campaign.roster.member("ltn").mech
    assert old.design.year is None and old.armor != old.design.armor
    referee("import", SOURCES / "lantern.mtf")
    assert answer("roster", "-c", campaign.path)["updates"] == ["ltn", "res"]
    assert "update all" in referee("roster", "-c", campaign.path)
    assert len(outcome_text(campaign.enter("actualiser tout"))) == 2
    new = Campaign(campaign.path).roster.member("ltn").mech
    assert new.design.year and replace(new, design=old.design, shots=old.shots) == old
    assert (new.shots[0], new.shots[-1]) == old.shots  # The bins between them were not tracked.
    assert campaign.updates() == []
    script = campaign_notation(campaign)
    campaign.enter("undo")
    assert campaign.roster.member("ltn").mech == old
    shutil.rmtree("data")
    assert played(script).roster.member("ltn").mech == new


def test_the_update_is_offered_on_fielding_and_outlasts_that_battle(campaign):
    referee("import", SOURCES / "lantern.mtf")
    fielded = campaign.run(f"{NEW_BATTLE}unit res")[-1]
    assert fielded.offer in message_for(fielded.notices[0])
    campaign.run(f"{fielded.offer}\ndamage res CT 3\nend")
    mech = campaign.roster.member("res").mech
    assert mech.design.year and mech.armor["CT"] == mech.design.armor["CT"] - 3
    assert campaign.battle.units["res"].design.year is None
    assert played(campaign_notation(campaign)).roster.member("res").mech == mech
    check(campaign)


def test_an_update_to_another_record_sheet_is_refused():
    campaign = played("add enf ENF-4R side Davion\nadd hbk HBK-4G side Davion")
    copy = campaign_notation(campaign).splitlines()[1].split()[-1]
    assert refused(campaign, f"update enf copy {copy}").code == "no_update"
