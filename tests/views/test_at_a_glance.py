"""What the forces, the targets and the forms tell before anything is typed."""

import pytest

from referee.views.choices.attacks import targets
from referee.views.forms.attacks import attack_form
from referee.views.forms.crew import crew, crew_fields
from referee.views.forms.moves import move_form
from referee.views.help import campaign_topics
from referee.views.unit import forces
from tests.play import DUEL, played

MOVED = "initiative 8 5\nmove rest stand\n"


@pytest.mark.parametrize(
    ("rules", "damage", "health"),
    [
        ("quickstart", "CT 21", 2 / 23),
        ("quickstart", "HD 6", 3 / 9),
        ("quickstart", "LL 10", 124 / 134),  # The quick-start rules count no rear armor.
        ("total", "CT 23", 16 / 39),  # All its front armor, and none of its 16 points of structure.
    ],
)
def test_health_is_at_most_what_is_left_of_the_center_torso_or_the_head(rules, damage, health):
    battle = played(DUEL.replace("Duel", f"Duel rules {rules}") + f"damage enf {damage}").battle
    assert forces(battle)[0].units[0].health == pytest.approx(health)


@pytest.mark.parametrize(("facing", "note"), [("N", "range 1, behind, best 4+"), ("S", "range 1, best 4+")])
def test_a_target_that_is_behind_is_said_to_be(facing, note):
    battle = played(f"{DUEL}set enf at 0804 {facing}\nset hbk at 0805 S\n{MOVED}").battle
    assert targets(battle, "enf")[0].note == note


def test_return_fire_starts_from_the_range_and_the_woods_that_are_known():
    campaign = played(DUEL + "initiative 8 5\nmove hbk walk 1 in light\nmove rest stand\n")
    assert attack_form(campaign.battle, "enf", "hbk").fields[0].value is None
    campaign.run("fire hbk enf range 5")
    form = attack_form(campaign.battle, "enf", "hbk")
    fields, values = {f.key: f for f in form.fields}, {f.key: f.value for f in form.fields}
    assert form.write(values) == "fire enf hbk range 5 with 1 2"
    assert fields["terrain"].choices[0] == (None, "known: light woods")
    assert [fields[number].idle(values) for number in "123"] == [
        False,
        False,
        True,
    ]  # A small laser reaches 3.


def test_a_move_without_a_position_asks_for_one_last():
    keys = [field.key for field in move_form(played(DUEL + "initiative 8 5").battle, "hbk").fields]
    assert keys == ["mode", "hexes", "light", "heavy", "turns", "terrain", "back", "hex", "facing", "steps"]


@pytest.mark.parametrize(("pilot", "shown"), [("", [4, 5]), ("Ann", [None, None])])
def test_a_new_pilots_skills_are_numbers_and_a_known_pilot_keeps_theirs(pilot, shown):
    fields = crew_fields(played("add enf ENF-4R side Davion pilot Ann gunnery 2").roster)
    values = {field.key: field.value for field in fields} | {"pilot": pilot}
    assert [field.value for field in fields[1:] if field.shown(values)] == shown
    assert crew(values) == {"pilot": pilot, "gunnery": None, "piloting": None}


def test_the_campaigns_help_has_the_verbs_of_its_rules():
    battles = [played(f"battle One rules {rules}\nend").battle for rules in ("quickstart", "total")]
    assert ["kick" in repr(campaign_topics(battle)) for battle in battles] == [False, True]
