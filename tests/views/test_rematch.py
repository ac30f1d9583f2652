"""Playing a battle again with the same 'Mechs."""

import pytest

from referee.views.rematch import may_play_again, rematch_form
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


@pytest.mark.parametrize(
    "order", ["economy hotspots", "price armor 1", "retire hbk", "salvage hbk side Davion"]
)
def test_playing_again_is_not_offered_if_it_would_cost_or_a_mech_is_gone(order):
    campaign = played(f"{DUEL}damage hbk HD 9\n{order}")
    assert not may_play_again(campaign.roster, campaign.battle)
