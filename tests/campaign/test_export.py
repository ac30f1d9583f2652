"""A whole campaign's export runs to the same roster, whatever corrections did to tags."""

import random
from contextlib import suppress

import pytest

from referee.campaign.campaign import Campaign
from referee.errors import Refusal, RuleError
from referee.i18n.explain import explain
from referee.reports.answers import roster_answer, show_answer
from referee.roster import repairs
from tests.play import DUEL, campaign_notation, played

TAGS = ["w", "x", "y", "w2"]
SEEDS = range(12)


def assert_runs_again(campaign):
    again = played(campaign_notation(campaign))
    assert roster_answer(again.roster) == roster_answer(campaign.roster)
    assert (again.number, len(again.battles())) == (campaign.number, len(campaign.battles()))
    for battle in campaign.battles():
        number = battle.number
        assert show_answer(again.history_of(number).battle) == show_answer(campaign.history_of(number).battle)
    return again


def test_a_tag_that_a_correction_gave_to_another_mech():
    campaign = played(
        "battle One\nside A\nunit w WSP-1A\nend\n"
        "battle Two\nside A\nunit x LCT-1V\nend\n"
        "battle Three\nunit w\ndamage w CT 2\nend\n"
        "resume 2\namend 3 unit w LCT-1V"
    )
    assert "\nunit w roster w2 copy " in campaign_notation(campaign)
    again = assert_runs_again(campaign)
    assert again.roster.tags == ["w2", "w"]
    assert_runs_again(again)


def test_a_roster_mech_is_fielded_under_another_tag():
    campaign = played("add wasp WSP-1A side A\nbattle One\nunit w roster wasp\ndamage w CT 2\nend")
    assert (list(campaign.battle.units), campaign.roster.tags) == (["w"], ["wasp"])
    assert campaign.roster.member("wasp").mech.armor == campaign.battle.units["w"].mech.armor


def test_an_order_given_before_its_battle_was_reopened_and_reinforced():
    campaign = played(f"{DUEL}damage enf CT 5\nend\nrepair enf CT 2\nstrike 7\nunit lct LCT-1V\nend")
    assert assert_runs_again(campaign).roster.member("enf").mech.armor["CT"] == 20


def test_a_bill_that_now_differs_stops_the_run_until_the_check_is_removed(monkeypatch):
    script = campaign_notation(played(f"{DUEL}damage enf CT 5\nend\nprice armor 10\nrepair all"))
    monkeypatch.setattr(repairs, "cost_of", lambda done, prices: 70)
    campaign = Campaign()
    with pytest.raises(RuleError) as caught:
        campaign.run(script)
    assert "remove the “check roster” line" in explain(caught.value)
    assert not campaign.battles()
    assert played(script.rpartition("check roster")[0]).roster.funds == {"Davion": -70}


def test_the_digest_of_a_roster_never_changes():
    """Users' exports hold such digests: never change this one to get the test to pass."""
    campaign = played(f"{DUEL}damage enf CT 5\nend\npilot enf Zoé\nearn Davion 5")
    assert campaign_notation(campaign).splitlines()[-1] == "check roster 6f2301827719"


def random_lines(campaign, chance):
    """Few tags and names, so that they collide. Many of the lines will be refused."""
    pick = chance.choice

    def unit():
        design, pilot = pick(["", "", "WSP-1A", "LCT-1V"]), pick(["", "", "pilot Ann", "pilot Bo gunnery 2"])
        return f"unit {pick(TAGS)} {design} {pilot} {pick(['', '!'])}"

    def harm():
        tag = pick(list(campaign.battle.units) or TAGS)
        return pick([f"set {tag} armor LL -1", f"set {tag} armor LA 0", f"set {tag} wounds {pick([1, 6])}"])

    def order():
        tag = pick(TAGS)
        orders = [
            f"repair {tag}",
            "repair all",
            f"retire {tag}",
            f"salvage {tag} A",
            f"improve {tag} gunnery",
        ]
        orders += [f"pilot {tag} {pick(['Ann', 'Bo'])}", f"add {tag} STG-3R side B {pick(['', 'pilot Ann'])}"]
        return f"{pick(orders)} {pick(['', '', '!'])}"

    def correction():
        lines = campaign.history.lines
        fielding = pick([line.number for line in lines if line.command.kind == "unit"] or [1])
        other = pick([line.number for line in lines] or [1])
        changes = [f"amend {fielding} unit {pick(TAGS)} LCT-1V"] * 3 + [
            f"amend {fielding} {unit()}",
            f"insert {other} {pick([unit(), harm()])}",
        ]
        return f"{pick([*changes, f'strike {other}'])} then roll keep all strike all"

    yield from ("price armor 3", "price criticals 50")
    for number in range(1, 5):
        yield from (f"battle B{number} rules {pick(['quickstart', 'standard'])}", "side A")
        yield f"unit {pick(campaign.roster_tags or TAGS)} !"
        for _ in range(5):
            yield pick([unit, unit, unit, harm, harm, order])()
        yield pick(["end", "end", "end", "note Paused"])
        for _ in range(8):
            yield pick([f"resume {chance.randint(1, number)}", correction(), correction(), order(), order()])
            yield pick(["", "", "", "", "undo", "end", unit()])


@pytest.mark.parametrize("seed", SEEDS)
def test_any_campaign_runs_again_to_the_same_roster(seed):
    campaign = Campaign()
    campaign.dice.seed(seed)
    for line in random_lines(campaign, random.Random(seed)):
        with suppress(Refusal):
            campaign.enter(line)
    assert_runs_again(campaign)
