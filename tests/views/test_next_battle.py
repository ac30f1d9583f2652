"""Playing again, finding the next opponent, and what a settlement explains."""

import pytest

from referee.roster.orders import Settle
from referee.views.proposal import damage_note, last_opponent, usual_skills
from referee.views.rematch import may_play_again, rematch_form
from referee.views.settlement import item_views, salvage_notes, settlement_title
from tests.economy.campaigns import after
from tests.play import DUEL, played


def play_again(campaign):
    _title, fields, write = rematch_form(campaign.roster, campaign.battle, "Again")
    campaign.run(write({field.key: field.value for field in fields}))
    return campaign.battle


@pytest.mark.parametrize("rules", ["quickstart", "total"])
def test_playing_again_fields_the_same_units_whole(rules):
    campaign = played(
        DUEL.replace("Duel", f"Duel rules {rules}")
        + 'unit tnk token "Scorpion Tank"\nrule program_rolls on\n'
        + "damage enf LA 3\ndamage hbk HD 12\nend winner Davion"
    )
    old = campaign.battle
    assert may_play_again(campaign.roster, old)
    new = play_again(campaign)
    assert (new.name, new.rules) == ("Again", old.rules)
    assert [(u.tag, u.side, u.serial) for u in new.active] == [
        (u.tag, u.side, u.serial) for u in old.units.values()
    ]
    assert all(unit.mech.share_left(new.rules) == 1 and not unit.mech.pilot_dead for unit in new.active_mechs)
    assert not may_play_again(campaign.roster, old)  # They are away.


@pytest.mark.parametrize("order", ["economy hotspots", "price armor 1", "retire hbk"])
def test_playing_again_is_not_offered_if_it_would_cost_or_a_mech_is_gone(order):
    campaign = played(f"{DUEL}damage hbk HD 9\n{order}")
    assert not may_play_again(campaign.roster, campaign.battle)


def test_the_next_opponent_is_the_last_one_with_its_skills():
    first = DUEL.replace("HBK-4G", "HBK-4G gunnery 3 piloting 4") + "damage enf LA 14\nend\n"
    campaign = played(first + "battle Two\nfield Davion")
    assert last_opponent(campaign) == "Kurita"
    assert [usual_skills(campaign, side) for side in ("kurita", "Liao")] == [(3, 4), (4, 5)]
    assert "enf 90%" in damage_note(campaign.battle)  # 120 of 134 points.


def test_a_settlement_gives_the_result_and_says_why_a_wreck_is_no_salvage():
    def notes(campaign):
        return salvage_notes(campaign.roster, campaign.battle, campaign.settlement(Settle()))

    won = after("damage wsp CT 99")
    assert settlement_title(won.battle) == "Settlement (Davion wins): One"
    assert notes(won) == ["wsp Wasp: nothing to salvage, center torso destroyed."]
    assert notes(after("damage wsp CT 99", winner="Kurita")) == ["No salvage: only the winner takes any."]
    assert notes(after()) == []


def test_a_repair_that_includes_rearming_says_so():
    campaign = after("damage enf RT 3\nset enf shots 1 4\ndamage shd RT 3")
    actions = {view.subject: view.action for view in item_views(campaign.settlement(Settle()))}
    assert (actions["enf Enforcer"], actions["shd Shadow Hawk"]) == ("repair: armor + ammo", "repair: armor")
