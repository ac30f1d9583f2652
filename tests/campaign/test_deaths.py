"""The roster remembers who has died."""

import pytest

from referee.campaign.campaign import Campaign
from referee.campaign.integrity import check
from referee.errors import Breach
from referee.i18n.explain import explain, message_for
from referee.reports.answers import roster_answer
from referee.reports.listings import roster_rows, roster_text
from tests.formats.samples import FORCE
from tests.play import ask, campaign_notation, played, refused
from tests.releases.frozen import assert_kept, copy_of, frozen

# The next entry is number 6.
BATTLE = """
add spare WSP-1A side Kurita
battle One rules standard
side Davion
unit hbk HBK-4G
side Kurita
unit enf ENF-4R pilot Kim gunnery 2
"""
DEATHS = [
    "damage enf HD 12",
    "damage enf HD 10\n8 3",
    "set enf armor RT 0\ndamage enf RT 1\n8 1 3",
    "set enf wounds 6",
    "set enf slot HD 3 hit",
]
KILLED = f"{BATTLE}damage enf HD 12\n"


def pilots(campaign):
    return {pilot["name"]: pilot for pilot in roster_answer(campaign.roster)["pilots"]}


def unit(campaign, tag):
    return roster_answer(campaign.roster)["units"][tag]


def assert_runs_again(campaign):
    assert roster_answer(played(campaign_notation(campaign)).roster) == roster_answer(campaign.roster)


@pytest.mark.parametrize("death", DEATHS)
@pytest.mark.parametrize("reserve", ["", "unit lct LCT-1V\n"], ids=["over", "going on"])
def test_a_death_is_known_at_once_and_undone_with_its_line(death, reserve, tmp_path):
    campaign = played(BATTLE + reserve, tmp_path / "c.db")
    watcher = Campaign(campaign.path)
    assert not pilots(watcher)["Kim"]["dead"]
    campaign.run(death)
    watcher.refresh()
    assert campaign.battle.over == (not reserve)
    for each in (campaign, watcher, Campaign(campaign.path)):
        assert pilots(each)["Kim"]["dead"] and unit(each, "enf")["pilot_dead"]
        assert isinstance(refused(each, "pilot spare Kim"), Breach)
    check(campaign)
    campaign.enter("undo")
    assert not pilots(campaign)["Kim"]["dead"]


@pytest.mark.parametrize(
    "later",
    ["repair enf", "salvage enf Davion", "retire enf", "pilot enf Ann", "battle Two\nunit enf pilot Ann !"],
)
def test_a_death_outlasts_the_wreck(later):
    campaign = played(KILLED + later)
    assert [name for name, pilot in pilots(campaign).items() if pilot["dead"]] == ["Kim"]
    assert any(row.startswith("Kim (dead)") for row in roster_text(campaign.roster))
    assert_runs_again(campaign)


def test_the_listing_marks_the_dead_in_the_pilots_column():
    (row,) = [row for row in roster_rows(played(KILLED).roster) if row[0] == "enf"]
    assert row == ("enf", "Enforcer ENF-4R", "Kurita", "Kim (dead)", "-", "destroyed", "1445")  # 1032 x 1.4


def test_no_repair_heals_the_dead():
    campaign = played(f"{KILLED}price wounds 5")
    wounds = unit(campaign, "enf")["wounds"]
    assert "is dead" in message_for(campaign.enter("repair enf").notices[0])
    assert (unit(campaign, "enf")["wounds"], campaign.roster.funds) == (wounds, {})
    assert wounds and unit(campaign, "enf")["pilot_dead"]


SEATINGS = [
    "pilot spare KIM",
    "pilot enf Kim",
    "add new LCT-1V side Davion pilot Kim",
    "unit new LCT-1V pilot Kim",
    "unit spare pilot Kim",
    "unit enf",
    "force lance.mul",
]


@pytest.mark.parametrize("rules", ["quickstart", "standard"])
@pytest.mark.parametrize("line", SEATINGS)
def test_seating_the_dead_is_a_breach_and_the_ruling_is_that_they_lived(line, rules, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "lance.mul").write_text(FORCE.replace("Zoé [Ace]", "Kim"), encoding="utf-8")
    campaign = played(f"{KILLED}repair enf\nbattle Two rules {rules}\nside Kurita")
    refusal = refused(campaign, line)
    assert isinstance(refusal, Breach) and "is dead" in explain(refusal)
    campaign.enter(f"{line} !")
    (kim,) = [pilot for name, pilot in pilots(campaign).items() if name]
    assert (kim["dead"], kim["battles"], unit(campaign, kim["unit"])["pilot_dead"]) == (False, 1, False)
    assert campaign.roster.drift == []
    assert_runs_again(campaign)


@pytest.mark.parametrize("line", ["improve enf gunnery", "pilot enf gunnery 1"])
def test_a_ruling_on_the_skills_of_the_dead_leaves_them_dead(line):
    campaign = played(KILLED)
    assert isinstance(refused(campaign, line), Breach)
    campaign.enter(f"{line} !")
    assert (pilots(campaign)["Kim"]["gunnery"], pilots(campaign)["Kim"]["dead"]) == (1, True)
    assert_runs_again(campaign)


@pytest.mark.parametrize("name", [" pilot Kim", ""])
@pytest.mark.parametrize("seating", ["pilot enf Ann\nbattle Two\nunit enf", "battle Two\nunit enf pilot Ann"])
def test_a_new_pilot_is_alive_unwounded_and_inherits_nothing(name, seating):
    campaign = played(f"{BATTLE.replace(' pilot Kim', name)}set enf wounds 6\n{seating}")
    enf = ask(campaign)["units"]["enf"]
    assert (enf["pilot_dead"], enf["wounds"], enf["gunnery"]) == (False, 0, 4)
    assert (pilots(campaign)["Ann"]["battles"], pilots(campaign)["Ann"]["dead"]) == (0, False)


def test_a_quick_start_mech_needs_a_living_pilot_too():
    campaign = played(f"{BATTLE.replace(' rules standard', '')}set enf wounds 6\nend\nrepair all\nbattle Two")
    assert refused(campaign, "unit enf").code == "needs_new_pilot"


def test_correcting_the_death_brings_the_pilot_back():
    campaign = played(f"{KILLED}battle Two\nresume 1\namend 6 damage enf LL 1\nend\npilot spare Kim")
    assert (pilots(campaign)["Kim"]["dead"], unit(campaign, "spare")["gunnery"]) == (False, 2)


@pytest.mark.parametrize(
    "order", ["pilot spare Kim", "improve enf gunnery", "add new LCT-1V side A pilot Kim"]
)
def test_an_order_does_not_raise_a_pilot_whom_a_correction_kills(order):
    campaign = played(f"{BATTLE}end\n{order}")
    before = roster_answer(campaign.roster)
    campaign.enter("insert 6 set enf wounds 6 keep all")
    kim = pilots(campaign)["Kim"]
    assert (kim["dead"], kim["unit"], kim["gunnery"]) == (True, "enf", 2)
    assert_runs_again(campaign)
    campaign.enter("undo")
    assert roster_answer(campaign.roster) == before


def test_a_later_battle_keeps_a_pilot_whom_a_correction_kills_and_the_referee_is_told():
    campaign = played(f"{BATTLE}end\nbattle Two\nside Kurita\nunit new LCT-1V pilot Kim\nresume 1")
    (notice,) = campaign.enter("insert 6 set enf wounds 6 keep all").notices
    assert message_for(notice).endswith("old result for: new.")
    assert_runs_again(campaign)


def test_a_name_cannot_be_amended_to_that_of_the_dead():
    campaign = played(f"{KILLED}battle Two\nside Kurita\nunit new LCT-1V pilot Kin gunnery 2")
    assert isinstance(refused(campaign, "amend 3 unit new LCT-1V pilot Kim gunnery 2"), Breach)


def test_whom_the_release_left_alive_stays_alive(tmp_path, monkeypatch):
    """Zoé lost her head, and Odile was seated again after six wounds."""
    monkeypatch.chdir(tmp_path)
    campaign = Campaign(copy_of("old-results"))
    assert_kept(roster_answer(campaign.roster), frozen("old-results/roster.json"))
    assert not any(pilot["dead"] for pilot in roster_answer(campaign.roster)["pilots"])
    campaign.run("battle Five rules standard\nunit enf\nunit awe")
