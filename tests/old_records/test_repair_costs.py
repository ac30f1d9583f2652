"""A later release changes what repairs do and cost. No order already given changes with it."""

from pathlib import Path

import pytest

from referee.campaign.campaign import Campaign
from referee.campaign.integrity import check
from referee.reports.answers import roster_answer
from referee.roster import repairs
from referee.store import cache_store
from tests.play import DUEL, played
from tests.releases.frozen import assert_kept, copy_of, frozen

PATH = Path("c.db")
# Entries 6 and 7 are the damage. The bill is 1,800 for Davion and 400 for Kurita.
REPAIRED = f"{DUEL}damage enf CT 18\ndamage hbk LT 4\nend\nprice armor 100\nrepair all\n"


@pytest.fixture
def later_release(monkeypatch, tmp_path):
    """Call it, and everything costs double, at most 10 points are mended, and the caches are of no use."""
    monkeypatch.chdir(tmp_path)

    def install():
        cost_of, within = repairs.cost_of, repairs._within
        monkeypatch.setattr(repairs, "cost_of", lambda done, prices: 2 * cost_of(done, prices))
        monkeypatch.setattr(repairs, "_within", lambda *values: min(10, within(*values)))
        monkeypatch.setattr(cache_store, "CACHE_VERSION", cache_store.CACHE_VERSION + 1)

    return install


def center_armor(campaign):
    return campaign.roster.member("enf").mech.armor["CT"]


def test_an_old_bill_stays_and_a_new_one_follows_the_new_rules(later_release):
    played(REPAIRED, PATH)
    later_release()
    campaign = Campaign(PATH)
    campaign.enter("earn Liao 5")
    assert (campaign.roster.funds, center_armor(campaign)) == (
        {"Davion": -1800, "Kurita": -400, "Liao": 5},
        23,
    )
    campaign.run("battle Two\nunit enf\ndamage enf CT 18\nend\nrepair enf")
    assert (campaign.roster.funds["Davion"], center_armor(campaign)) == (-1800 - 2000, 15)
    check(campaign)


@pytest.mark.parametrize("correction", ["insert 6 note Rain", "amend 3 unit enf ENF-4R pilot Zoé gunnery 2"])
def test_a_correction_that_leaves_the_damage_alone_does_no_repair_again(later_release, correction):
    campaign = played(REPAIRED)
    later_release()
    campaign.enter(correction)
    assert campaign.roster.funds == {"Davion": -1800, "Kurita": -400}


def test_only_the_repair_whose_damage_was_corrected_is_done_again_and_that_is_stored(later_release):
    played(f"{REPAIRED}battle Two\nresume 1", PATH)
    later_release()
    campaign = Campaign(PATH)
    campaign.enter("amend 6 damage enf CT 3")
    assert campaign.roster.funds == {"Davion": -600, "Kurita": -400}
    later_release()
    campaign = Campaign(PATH)
    assert campaign.roster.funds == {"Davion": -600, "Kurita": -400}
    campaign.enter("undo")
    assert (campaign.roster.funds["Davion"], center_armor(campaign)) == (-1800, 23)
    campaign.enter("redo")
    assert campaign.roster.funds["Davion"] == -600
    check(campaign)


@pytest.mark.parametrize("name", ["quickstart", "standard", "old-results"])
def test_a_campaign_of_format_1_shows_the_roster_and_ledger_that_the_release_showed(later_release, name):
    later_release()
    released = frozen(f"{name}/roster.json")
    assert any(payment["repaired"] for payment in released["ledger"])
    path = copy_of(name)
    assert_kept(roster_answer(Campaign(path, read_only=True).roster), released)
    campaign = Campaign(path)
    campaign.run("price armor 7\nundo\nresume 1\ninsert 2 note Rain")
    assert_kept(roster_answer(campaign.roster), released)
    check(campaign)
