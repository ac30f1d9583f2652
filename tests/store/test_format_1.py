"""A campaign of the first format must always open to the state that it was closed in."""

import json
import shutil
from typing import get_args

import pytest

from referee.battle import commands as c
from referee.battle import events as ev
from referee.campaign.campaign import Campaign
from referee.campaign.integrity import check
from referee.history.history import Corrected
from referee.records.codec import Body
from referee.records.lost import Lost
from referee.reports.logs import campaign_story_parts
from referee.roster import orders
from referee.roster.orders import Order, Update
from referee.roster.state import Redone
from tests.releases.frozen import RELEASE
from tests.store.format_1 import EXPECTED, FROZEN, state_of

# RollsDropped is read from a form of `done` that no frozen file has. The others came with format 2.
NOT_FROZEN = {Lost, Redone, Update}
NOT_FROZEN |= {c.Brush, c.Detonate, c.Eject, c.FieldToken, c.Link, c.LoadBins, c.LoadBins, c.PickUp}
NOT_FROZEN |= {c.RollFor, c.SetEdge, c.SetFlooded, c.SetStatus, c.SwitchItem, c.TokenAttack}
NOT_FROZEN |= {ev.BinLoaded, ev.DiceUnused, ev.DiceWaiting, ev.Flooded, ev.HitChanged, ev.Marked}
NOT_FROZEN |= {c.AwardPoints, c.DropObjective, c.SetBattleValue, c.SetLimit, c.SetObjective, c.SetTurnLimit}
NOT_FROZEN |= {ev.LimitSet, ev.ObjectiveDropped, ev.ObjectiveSet, ev.PointsAwarded, ev.TurnLimitSet}
NOT_FROZEN |= {orders.ChooseEconomy, orders.Collect, orders.Dispose, orders.EndContract, orders.GiveShare}
NOT_FROZEN |= {orders.Journey, orders.NewMonth, orders.SetFigure, orders.SignContract, ev.TorsoSpared}
NOT_FROZEN |= {ev.PilotKilled, ev.RollsDropped, ev.ShotModified, ev.SideRolled, ev.TokenHit}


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


def kinds_in(campaign):
    bodies = [record.body for record in campaign.store.records()]
    lines = [line for battle in campaign.battles() for line in campaign.history_of(battle.number).lines]
    found = [*bodies, *(getattr(b, "order", None) for b in bodies)]
    found += [item for line in lines for item in (line.command, *line.events)]
    return set(map(type, found))


def test_it_has_every_kind_of_entry(campaign):
    """For a new kind, freeze a further campaign that has it, and count it here."""
    released = Campaign(RELEASE / "standard" / "standard.db", read_only=True)
    kinds = {kind for union in (Body, Order, c.Command, ev.Event) for kind in get_args(union)}
    assert kinds - kinds_in(campaign) - kinds_in(released) == NOT_FROZEN
    bodies = [record.body for record in campaign.store.records()]
    assert {body.action for body in bodies if isinstance(body, Corrected)} == {"amend", "insert", "strike"}
    assert {battle.rules for battle in campaign.battles()} == {"quickstart", "standard"}
