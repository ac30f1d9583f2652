"""Choosing weapons as players say it."""

import pytest

from referee.notation.write import write
from referee.views.forms.attacks import attack_form
from referee.views.narration.next_action import next_action
from tests.battle.game import FIRING, STRIKING, quickstart, standard
from tests.play import campaign_notation, refused, told

NEXT_TURN = f"hold rest; roll 2; {FIRING}"


def last_line(game):
    return write(game.campaign.history.lines[-1].command)


def fired(game, tag):
    return [shot.label for attack in game.battle.units[tag].attacks for shot in attack.shots]


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("h e 5 1 2 3", "range 5 with 1 2 3"),
        ("h e 1-3", "with 1 2 3"),
        ("h e 2,", "with 2"),
        ("h e 5 l1 th 1 3", "range 5 light 1 in heavy with 1 3"),
        ("h e 5 tl ml x2 1", "range 5 in light with ml ml 1"),
        ("h e 5 light 1 cover 2", "range 5 light 1 cover with 2"),
        ("h e 5 mod 1 smoke 2 same", 'range 5 mod 1 "smoke 2 same"'),
        ("h e 5 -2", "range 5 without 2"),
        ("h e -ml -1", "without ml 1"),
        ("h e sans 1 ml", "without 1 ml"),
        ("h e 5 =", "range 5 same"),
        ("h e 1-3 <5", "with 1 2 3 under 5"),
        ("h e u5", "under 5"),
        ("h e idem sous chaleur 5", "same under 5"),
    ],
)
def test_short_forms(typed, meant):
    assert write(quickstart()(FIRING).campaign.read(typed)) == f"fire hbk enf {meant}"


@pytest.mark.parametrize(
    ("words", "code"),
    [
        ("with 2 x2", "times_needs_name"),
        ("with ml x3", "weapon_twice"),
        ("with 1 same", "same_and_with"),
        ("without ml x1", "expected"),
        ("without 9", "unknown_weapon"),
        ("without 1-4", "all_left_out"),
        ("same", "no_last_fire"),
    ],
)
def test_slips_are_refused(words, code):
    assert quickstart()(FIRING).nonsense(f"fire hbk enf range 3 {words}") == code


def test_a_name_leaves_out_every_such_weapon():
    assert fired(quickstart()(FIRING, "h e 3 -ml"), "hbk") == ["AC/20", "Small Laser"]


def test_a_first_number_that_the_positions_contradict_is_pointed_out():
    game = quickstart("enf at 0805 S", "hbk at 0808 N")(FIRING)
    assert game("h e 1 2 3").notices == ["range_as_typed"]
    assert game("e h 3 1 2").notices == []


def test_the_same_as_last_turn_leaves_out_what_has_no_shot_now():
    game = quickstart()(FIRING, "h e 3 ac20 sl; hold rest; 2 2", FIRING, "h = 5")
    assert (fired(game, "hbk"), game.notices) == (["AC/20"], ["impossible"])
    game("hold rest; 2", FIRING, "hold rest", FIRING)
    assert refused(game.campaign, "h = 5").code == "no_last_fire"


def test_correcting_last_turn_does_not_change_what_was_fired_in_this():
    game = quickstart()(
        FIRING, "h e 3 ac20", NEXT_TURN, "h e 3 =", "amend 8 fire hbk enf range 3 with sl then 2"
    )
    assert fired(game, "hbk") == ["AC/20"]


def test_the_best_weapons_under_a_heat():
    """A Rifleman has 10 sinks. At range 3 its AC/5s need 5, and its lasers 4.

    With 14 heat to spend, a large laser and both medium ones give 18 × 33/36 = 16.5. One medium laser
    less and both AC/5s give 13 × 33/36 + 10 × 30/36 = 20.25.
    """
    game = standard("rfl", "hbk")(FIRING)("r h 3 <5")
    assert sorted(label.split(" (")[0] for label in fired(game, "rfl")) == [
        "AC/5",
        "AC/5",
        "Large Laser",
        "Medium Laser",
    ]
    assert game.notices == ["left_out_for_heat"] and "heat 3 by leaving out: Large Laser" in game.story[0]
    assert "under" not in last_line(game)


def test_under_means_below_and_counts_the_move():
    """A Hunchback has 13 sinks, and all its weapons make 14 heat."""
    assert len(fired(standard()(FIRING, "h e 3 <2"), "hbk")) == 4
    assert "Small Laser" not in fired(standard()(FIRING, "h e 3 <1"), "hbk")
    assert len(fired(standard()("8 5; h w1; move rest stand; h e 3 <2"), "hbk")) == 3
    assert standard()(FIRING, "set hbk heat 20").nonsense("h e 3 <5") == "too_hot"


def test_without_heat_no_weapon_is_left_out_for_it():
    game = quickstart()(FIRING, "h e 3 <1")
    assert (len(fired(game, "hbk")), game.notices) == (4, ["no_heat_limit"])


def test_the_physical_hint_names_a_target_in_reach_and_what_can_hit_it():
    game = standard("enf at 0805 S", "jen at 0101 N, hbk at 0806 S")(STRIKING)
    assert "“e h kick”, “e h punch”" in next_action(game.battle)
    game = standard("enf at 0805 S", "jen at 0101 N, hbk at 0806 S")("set hbk prone", STRIKING)
    assert "“e h kick”;" in next_action(game.battle)


def test_a_mech_that_fires_back_takes_the_range_and_another_range_draws_a_warning():
    game = quickstart()(FIRING, "fire enf hbk range 4")
    assert "“h e” fires back at range 4" in next_action(game.battle)
    assert "Range 4, as Enforcer gave it." in told(game.campaign, "h e")
    assert "fire hbk enf range 4" in campaign_notation(game.campaign)
    assert "The ranges differ: 7 for Hunchback, but 4 for Enforcer." in told(game("undo").campaign, "h e 7")


def test_the_woods_of_the_first_attack_start_the_form_and_another_count_draws_a_warning():
    game = quickstart()(FIRING, "fire enf hbk range 4 heavy 1")
    form = attack_form(game.battle, "hbk", "enf")
    assert {field.key: field.value for field in form.fields}["light"] == 2
    assert "The woods between differ: +0 for Hunchback, but +2 for Enforcer." in told(game.campaign, "h e")
    assert "differ" not in told(game("undo").campaign, "h e l2")


def test_last_turns_range_is_not_taken():
    game = quickstart()(FIRING, "fire enf hbk range 4 with ac10; hold hbk; roll 2")
    assert next_action(game.battle).startswith("Turn 2: roll 2D6 initiative")
    assert game.nonsense("odds hbk enf") == game(FIRING).nonsense("fire hbk enf") == "range_needed"


def test_a_range_once_taken_stays_when_the_first_attack_is_corrected():
    game = quickstart()(FIRING, "fire enf hbk range 4 with ac10; fire hbk enf with ac20")
    revision = game.campaign.enter("amend 8 fire enf hbk range 5 with ac10").revision
    assert revision.drift is None
    assert "fire hbk enf range 4" in campaign_notation(game.campaign)
