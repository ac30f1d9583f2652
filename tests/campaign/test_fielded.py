"""Fielding the roster's 'Mechs: a change of side, and orders that come too late."""

import re

import pytest

from referee.i18n.explain import explain, message_for
from referee.i18n.language import speaking
from referee.reports.answers import roster_answer
from referee.views.narration.changes import order_report, revision_report
from tests.play import ask, campaign_notation, played, refused, told

FIRST = """
battle One
side Ravens
unit enf ENF-4R
side Falcon
unit hbk HBK-4G
damage enf LA 30
end
battle Two
"""


def test_a_mech_that_changes_sides_draws_a_warning_whose_line_puts_it_right():
    campaign = played(FIRST + "side Falcon")
    assert not campaign.enter("unit hbk").notices
    outcome = campaign.enter("unit enf")
    assert campaign.battle.units["enf"].side == "Falcon"
    assert message_for(outcome.notices[0]) == (
        "enf belongs to Ravens: this moves it and its pilot to Falcon for good. "
        "To put that right: insert 4 side Ravens"
    )
    assert revision_report(campaign.enter(outcome.offer).revision) == ["enf: Falcon → Ravens"]
    campaign.enter("end")
    assert [campaign.roster.member(tag).side for tag in ("enf", "hbk")] == ["Ravens", "Falcon"]


@pytest.mark.parametrize("language", ["en", "fr"])
def test_an_order_at_set_up_is_refused_with_the_lines_that_carry_it_out(language):
    campaign = played(FIRST + "side Ravens")
    assert "Enforcer is still damaged" in told(campaign, "unit enf at 0802 S")
    campaign.enter("field Falcon")
    assert "not repaired: enf." in message_for(campaign.preview(campaign.read("repair all")).notices[-1])
    with speaking(language):
        lines = re.findall("[“«](.*?)[”»]", explain(refused(campaign, "repair enf")))
    for line in lines:
        campaign.enter(line)
    enf = campaign.battle.units["enf"]
    assert (enf.side, enf.facing, enf.mech.is_damaged) == ("Ravens", "S", False)
    again = played(campaign_notation(campaign))
    assert (ask(again), roster_answer(again.roster)) == (ask(campaign), roster_answer(campaign.roster))
    campaign.enter("initiative 8 5")
    assert "“end”" in explain(refused(campaign, "repair enf"))
    campaign.enter("battle Three")
    assert "“resume 2”" in explain(refused(campaign, "repair enf"))


def test_a_quick_start_repair_names_no_critical_hits():
    (line,) = order_report(played(FIRST).enter("repair enf").order_result)
    assert "parts" in line and "critical" not in line
