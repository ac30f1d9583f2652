"""The forms that the table screen and the pages share."""

import pytest

from referee.errors import IncompleteLine
from referee.views.forms.attacks import attack_form
from referee.views.forms.crew import crew, crew_fields
from referee.views.forms.equipment import switch_form
from referee.views.forms.moves import move_form, rise_form
from tests.battle.game import FIRING, MOVING, custom, total
from tests.play import DUEL, played

PLACED = """
battle Duel rules total
map blank
side Davion
unit atl AS7-D at 0804 S
side Kurita
unit hbk HBK-4G at 0807 N
unit enf ENF-4R at 0504 N
initiative 8 5
move rest stand
"""


def fields_and_values(form):
    return {field.key: field for field in form.fields}, {field.key: field.value for field in form.fields}


def test_a_weapon_says_that_it_faces_the_rear_and_names_its_own_modifiers():
    fields, values = fields_and_values(attack_form(played(PLACED).battle, "atl", "hbk"))
    assert fields["6"].label == "6 Medium Laser CT rear"
    # An LRM's minimum range is 6.
    assert [fields[key].detail(values) for key in "12"] == ["+4 too close", ""]


def test_the_torso_is_offered_at_once_only_for_a_target_out_of_arc():
    battle = played(PLACED).battle
    forms = [attack_form(battle, "atl", target) for target in ("hbk", "enf")]
    assert [fields_and_values(form)[0]["torso"].is_main for form in forms] == [False, True]


@pytest.mark.parametrize("line", ["set atl prone on", "fire atl hbk with 3"])
def test_no_twist_is_offered_when_prone_or_after_a_first_target(line):
    assert "torso" not in fields_and_values(attack_form(played(PLACED + line).battle, "atl", "enf"))[0]


@pytest.mark.parametrize("mode", ["walk", "run"])
def test_after_a_try_to_stand_only_that_way_of_moving_is_offered(mode):
    def modes(form):
        fields, values = fields_and_values(form(game.battle, "grf"))
        assert values["mode"] in dict(fields["mode"].choices)
        return list(dict(fields["mode"].choices))

    game = total("grf at 0802 S", "hbk")("set grf prone on", MOVING)
    assert (modes(move_form), modes(rise_form)) == (["stand", "walk", "run"], ["walk", "run"])
    assert "prone" not in fields_and_values(move_form(game.battle, "grf"))[0]
    game(f"rise grf {mode}; 4 1; 7 7 5")
    assert (modes(move_form), modes(rise_form)) == (["stand", mode], [mode])
    game("rise grf; 12")
    assert modes(move_form) == ["stand", mode]


def test_both_fists_have_a_number_or_a_reason():
    def both_fists(fire):
        game = total("hbk at 0802 S", "enf at 0803 N")(FIRING, fire, "hold enf")
        if game.owed:
            game("2")
        form = attack_form(game.battle, "hbk", "enf")
        fields, values = fields_and_values(form)
        attack, label = fields["attack"].choices[-1]
        return game, label, form.write(values | {"attack": attack})

    assert both_fists("hold hbk")[1:] == ("both fists · 5+ 83%", "punch hbk enf")
    game, label, line = both_fists("fire hbk enf with 2")
    assert label.startswith("both fists · left arm: ") and "fired" in label
    assert game.breach(line) == "impossible"


def test_a_rotary_lists_each_rate_once_and_its_jam_comes_after_the_hexes(tmp_path):
    game = total(custom(tmp_path, RT=["Rotary AC/2 x3", "Rotary AC/2 Ammo"]), "hbk")
    game(FIRING)
    fields, _values = fields_and_values(attack_form(game.battle, "own", "hbk"))
    assert [label for _value, label in fields["1"].choices] == ["no", "×1", "×2", "×3", "×4", "×5", "×6"]
    game("fire own hbk range 3 with 1:6; hold rest; roll 2; hold rest", MOVING)
    assert [field.key for field in move_form(game.battle, "own").fields[:3]] == ["mode", "hexes", "unjam"]


def test_switching_nothing_writes_no_line(tmp_path):
    game = total(custom(tmp_path, RT=["Anti-Missile System", "Anti-Missile System Ammo"]), "hbk")
    form = switch_form(game.battle, "own")
    with pytest.raises(IncompleteLine):
        form.write(fields_and_values(form)[1])
    assert form.write({"ams": "off"}) == "switch own ams off"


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
