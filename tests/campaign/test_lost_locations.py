"""What it costs to rebuild a destroyed location."""

import pytest

from tests.play import DUEL, played

STANDARD = DUEL.replace("Duel", "Duel rules standard")
PRICES = "end\nprice criticals 1000\nprice ammo 1\n"


def bill(script):
    return -sum(played(script).roster.funds.values())


@pytest.mark.parametrize(
    "orders",
    [
        "repair hbk",
        "repair hbk\nrepair hbk",
        "repair hbk structure\nrepair hbk criticals\nreload hbk",
        "repair hbk criticals\nreload hbk\nrepair hbk structure LT 1\nrepair hbk",
        "repair hbk LT\nrepair all",
    ],
)
def test_each_slot_and_shot_is_charged_once_however_the_work_is_split(orders):
    """The left torso has two bins of 5 shots. Its arm has four actuators and a laser."""
    harm = "set hbk shots ac20 7\nset hbk slot LA 5 hit\nset hbk slot LT 1 hit\nset hbk structure LT 0\n"
    assert bill(STANDARD + harm + PRICES + orders) == 7 * 1000 + 10


def test_the_engine_and_the_gyro_are_charged_with_the_center_torso():
    """Six slots of engine, four of gyro, and no others."""
    campaign = played(f"{STANDARD}set enf structure CT 0\n{PRICES}")
    parts = [slot.part for slot in campaign.roster.member("enf").mech.design.slots["CT"]]
    assert [part for part in parts if part != "empty"] == ["engine"] * 3 + ["gyro"] * 4 + ["engine"] * 3
    assert campaign.enter("repair enf").order_result.jobs[0].done == {
        "structure": 16,
        "armor": 27,
        "criticals": 10,
    }


def test_a_location_that_is_only_damaged_has_lost_no_slot():
    assert bill(f"{STANDARD}set hbk structure LT 1\n{PRICES}repair hbk") == 0


def test_the_quick_start_rules_lose_the_slots_and_keep_the_ammunition():
    assert bill(f"{DUEL}set hbk armor LT 0\n{PRICES}repair hbk LT") == 2 * 1000
