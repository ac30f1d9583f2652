"""When a pilot dies, and when a ruling takes that back."""

import pytest

from tests.battle.game import quickstart, standard


@pytest.mark.parametrize(
    "lines",
    [
        "damage enf HD 12",
        "damage enf HD 10; 12",  # Blown off.
        "damage enf HD 10; 8 3",  # The cockpit.
        "set enf armor RT 0; damage enf RT 1; 8 1 3",  # The full bin takes the center torso.
        "set enf wounds 6",
        "set enf structure HD 0",
        "set enf slot HD 3 hit",
        "rule wounds off; damage enf HD 12",
    ],
)
def test_the_pilot_dies(lines):
    game = standard()(lines)
    assert (game["enf"]["pilot_dead"], game["enf"]["status"]) == (True, "destroyed")
    assert not game["hbk"]["pilot_dead"]


def test_the_pilot_outlives_a_center_torso_that_is_shot_away():
    game = standard()("damage enf CT 40")
    assert (game["enf"]["pilot_dead"], game["enf"]["status"]) == (False, "destroyed")


def test_the_quick_start_rules_know_no_deaths():
    game = quickstart()("damage enf HD 9")
    assert (game["enf"]["pilot_dead"], game["enf"]["status"]) == (False, "destroyed")


@pytest.mark.parametrize(
    ("death", "ruling"),
    [("damage enf HD 12", "set enf structure HD 3"), ("set enf slot HD 3 hit", "set enf slot HD 3 ok")],
)
def test_putting_back_what_killed_the_pilot_undoes_the_death(death, ruling):
    game = standard()(death, "set enf armor LA 1")
    assert game["enf"]["pilot_dead"]
    game(ruling)
    assert (game["enf"]["pilot_dead"], game["enf"]["status"]) == (False, "active")


def test_a_correction_undoes_the_death():
    assert not standard()("damage enf HD 12; amend 6 damage enf HD 5 then 12")["enf"]["pilot_dead"]
