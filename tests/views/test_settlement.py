"""What a settlement explains."""

from referee.roster.orders import Settle
from referee.views.settlement import item_views, salvage_notes, settlement_title
from tests.economy.campaigns import after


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
