import json

import pytest

from referee.battle import commands as c
from referee.battle import events as ev
from referee.battle.decide import Line
from referee.errors import Notice
from referee.i18n.language import speaking
from referee.views.attack import fire_view, rolling_attack
from referee.views.choices.attacks import fire_choices, physical_choices, targets
from referee.views.choices.moves import hexes_to, move_choices
from referee.views.choices.rulings import house_rules, rule_sets, ruling_choices
from referee.views.choices.turn import units_to_act
from referee.views.help import campaign_topics
from referee.views.narration.story import narrate
from referee.views.rolls import owed_rolls, possible_results
from referee.views.sheet import unit_sheet
from referee.views.unit import forces, unit_view
from tests.play import DUEL, played

SET_UP = """
battle Duel rules {rules}
side Davion
unit enf ENF-4R at 0802 S
side Kurita
unit hbk HBK-4G at 0806 N
initiative 8 5
"""
MOVED = "move hbk stand\nmove enf stand\n"
FIRED = MOVED + "hold hbk\nfire enf hbk with ac10 ll\n"


def duel(script="", rules="standard"):
    return played(SET_UP.format(rules=rules) + script)


def codes(options):
    return [option.code for option in options]


def is_plain(value):
    if isinstance(value, tuple):
        return all(map(is_plain, value))
    return value is None or type(value) in (str, int, float, bool)


@pytest.mark.parametrize("rules", ["quickstart", "standard"])
def test_views_are_plain_values(rules):
    campaign = duel(FIRED + "9 3", rules)
    battle, moved = campaign.battle, duel(MOVED, rules).battle
    views = (
        unit_sheet(battle, battle.units["enf"]),
        unit_view(battle, battle.units["enf"]),
        forces(battle),
        rolling_attack(campaign.history),
        owed_rolls(battle),
        possible_results(campaign),
        fire_view(moved, c.Fire("enf", "hbk")),
        units_to_act(moved),
        move_choices(moved, "enf"),
        targets(moved, "enf"),
        fire_choices(moved, "enf", "hbk"),
        physical_choices(moved, "enf", "hbk"),
        ruling_choices(moved),
        house_rules(moved),
        rule_sets("standard"),
    )
    assert [view for view in views if not (view and is_plain(view))] == []
    assert "Large Laser" in json.dumps(views)


def test_an_owed_roll_has_its_id_its_sum_and_its_sentence():
    campaign = duel(FIRED)
    first, second = owed_rolls(campaign.battle)
    assert (first.unit, first.weapon, first.dice, first.need) == ("enf", "AC/10", 2, 4)
    assert [modifier.text for modifier in first.modifiers] == ["4 base"]
    assert first.sentence == "Roll 2D6 for the Enforcer's AC/10: 4 or more hits."
    campaign.enter("3")
    assert [roll.id for roll in owed_rolls(campaign.battle)] == [second.id]


def test_words_follow_the_speaker_and_codes_do_not():
    battle = duel(FIRED).battle
    with speaking("fr"):
        french = owed_rolls(battle)[0]
    english = owed_rolls(battle)[0]
    assert french.sentence.startswith("Jetez")
    assert (french.id, french.kind) == (english.id, english.kind)


def test_an_attack_being_rolled_shows_its_hits_and_misses():
    attack = rolling_attack(duel(FIRED + "3 9").history)
    assert [(shot.name, shot.rolled, shot.hit, shot.current) for shot in attack.shots] == [
        ("AC/10", 3, False, False),
        ("Large Laser", 9, True, True),
    ]


def test_moves_follow_the_rules():
    simple, full = (move_choices(duel(rules=rules).battle, "enf") for rules in ("quickstart", "standard"))
    assert [(mode.code, mode.mp) for mode in simple.modes] == [("stand", 0), ("walk", 4), ("run", 6)]
    assert (full.modes[-1].code, full.modes[-1].mp, full.modes[-1].charge) == ("jump", 4, "dfa")
    assert (codes(simple.counts), simple.charge_targets) == (["light", "heavy", "turns"], ())
    assert ("rubble" in codes(full.counts), full.charge_targets) == (True, ("hbk",))
    assert [hexes_to(duel().battle, "enf", label) for label in ("0805", "08", "")] == [3, None, None]


def test_fire_options_follow_the_rules_and_the_target():
    simple = fire_choices(duel(MOVED, "quickstart").battle, "enf", "hbk")
    assert (simple.torso, simple.sides, simple.aims, simple.between) == (
        (),
        (),
        (),
        "Between: 0803 0804 0805",
    )
    assert fire_choices(duel(MOVED).battle, "enf", "hbk").aims == ()
    full = fire_choices(duel(MOVED + "set hbk shutdown on").battle, "enf", "hbk")
    assert (codes(full.torso), codes(full.aims)[:2]) == (["twist left", "twist right"], ["HD", "CT"])


def test_a_flamers_heat_is_only_offered_where_there_is_heat():
    script = SET_UP.replace("ENF-4R", "HER-2S").format(rules="standard") + MOVED
    for more, modes in (("", ["heat"]), ("rule heat off", [])):
        weapons = fire_choices(played(script + more).battle, "enf", "hbk").weapons
        assert [code for weapon in weapons for code in codes(weapon.modes)] == modes


def test_a_notice_from_a_later_version_has_a_neutral_sentence():
    line = Line(1, c.Note(""), (ev.Noticed(Notice("from_the_future", {"tag": "enf"})),))
    (sentence,) = narrate(line, duel().battle)
    assert sentence == ("(A remark that this version cannot show: from_the_future.)", "notice")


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
    placed = f"{DUEL}set enf at 0804 {facing}\nset hbk at 0805 S\n"
    battle = played(placed + "initiative 8 5\nmove rest stand").battle
    assert targets(battle, "enf")[0].note == note


def test_the_campaigns_help_has_the_verbs_of_its_rules():
    battles = [played(f"battle One rules {rules}\nend").battle for rules in ("quickstart", "total")]
    assert ["kick" in repr(campaign_topics(battle)) for battle in battles] == [False, True]
