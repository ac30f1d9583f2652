"""A campaign of the first format must always open to the state that it was closed in."""

import json
import shutil

import pytest

from referee.campaign.campaign import Campaign
from referee.campaign.integrity import check
from referee.reports.logs import campaign_story_parts
from tests.store.format_1 import EXPECTED, FROZEN, state_of


@pytest.fixture
def campaign(tmp_path):
    return Campaign(shutil.copy(FROZEN, tmp_path / "c.db"))


def within(found, expected):
    """What was found, without the fields that were added since."""
    if isinstance(found, dict) and isinstance(expected, dict):
        return {key: within(found[key], expected[key]) for key in expected if key in found}
    if isinstance(found, list) and isinstance(expected, list) and len(found) == len(expected):
        return list(map(within, found, expected))
    return found


def test_it_opens_to_its_recorded_state(campaign):
    expected = json.loads(EXPECTED.read_text(encoding="utf-8"))
    assert within(state_of(campaign), expected) == expected
    first = campaign.history_of(1).battle
    enf, hbk = first.units["enf"].mech, first.units["hbk"].mech
    assert (enf.armor["RT"], enf.armor["CT"], hbk.armor["CT"], hbk.armor["LT"]) == (
        0,
        23 - 3,
        26 - 10,
        20 - 8,
    )
    assert (first.winner, campaign.roster.funds) == ("Davion", {"Davion": 500 - 2 * 17})
    assert "".join(campaign_story_parts(campaign))


def test_it_can_be_played_on_and_corrected(campaign):
    assert campaign.battle.owed
    campaign.run("roll\nresume 1\namend 18 roll 9 9 6")
    assert campaign.battle.units["hbk"].mech.armor["RT"] == 20 - 10
    check(campaign)
