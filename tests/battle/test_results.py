"""Results in place of dice."""

import json

import pytest

from referee.battle import commands as c
from referee.campaign.campaign import Campaign
from referee.errors import NotationError, RuleError
from referee.i18n.explain import explain
from referee.i18n.language import set_language
from referee.notation.parse import parse
from referee.notation.write import write
from referee.reports.logs import json_lines
from referee.views import tally
from referee.views.narration.changes import revision_report
from referee.views.narration.result_text import results_hint
from referee.views.rolls import result_choices
from tests.battle.game import FIRING, STRIKING, custom, quickstart, standard
from tests.play import ask, refused

AUTOCANNON = f"{FIRING}; fire enf hbk range 3 with ac10; hold hbk"
TWO_SHOTS = f"{FIRING}; fire enf hbk range 3 with ac10 ll; fire hbk enf range 3 with 1"


def checking(location):
    """A critical check is owed for this location of the Hunchback."""
    return standard()(f"set hbk armor {location} 9", AUTOCANNON, f"roll hit {location}")


def offered(game):
    return " ".join(result for result, _sentence in result_choices(game.campaign))


def typed(game, line):
    return write(game.campaign.read(line, at_prompt=True))


def test_results_mix_with_dice_and_are_stored_without_a_total():
    game = quickstart()(TWO_SHOTS)("roll hit 3 LT")
    assert game.story[0] == "Enforcer's AC/10 needs 4: a hit."
    assert game["hbk"]["armor"]["LT"] == 10
    row = json.loads(json_lines(game.campaign.history).splitlines()[-1])
    assert row["line"] == "roll enf hit 3 LT"
    assert [(die["total"], die["result"]) for die in row["dice"]] == [(None, "hit"), (3, None), (None, "LT")]
    assert tally.dice_totals(game.campaign.history)["Davion"] == {5: 1, 3: 1}
    assert tally.scores(game.campaign.history)["enf"].hits == 1


def test_a_result_that_no_dice_could_give_is_refused():
    game = standard()(AUTOCANNON)
    assert [game.nonsense(f"roll {word}") for word in ("LT", "pass", "x1")] == ["bad_result"] * 3
    assert game.nonsense("initiative 5 hit") == "dice_only"
    easy = standard("enf gunnery 2", "hbk")(AUTOCANNON)
    assert "it needs 2, so the only result is “hit”" in explain(refused(easy.campaign, "roll miss"))
    kick = standard()(STRIKING, "kick enf hbk; hold hbk; roll hit")
    assert (offered(kick), kick.nonsense("roll HD")) == ("LL RL", "bad_result")


def test_a_cluster_roll_takes_only_the_counts_of_its_table():
    attack = f"{FIRING}; fire arc hbk range 7 with 1 {{}}; hold hbk; roll hit"
    game = standard("arc ARC-2R", "hbk")(attack.format(""))
    assert (offered(game), game.nonsense("roll x7")) == ("x6 x9 x12 x16 x20", "bad_result")
    assert game("roll x12").owed == ["arc location"] * 3
    assert offered(standard("arc ARC-2R", "hbk")(attack.format("cluster 2 Artemis"))) == "x9 x12 x16 x20"


def test_what_only_a_natural_number_sets_off_does_not_happen(tmp_path):
    assert standard()(AUTOCANNON, "roll hit CT").owed == []
    assert standard()(AUTOCANNON, "roll hit 2").owed == ["enf critical"]
    ultra = custom(tmp_path, RT=["Ultra AC/5 x5", "Ultra AC/5 Ammo"])
    for roll, jammed in (("miss", False), ("2", True)):
        game = standard(ultra, "hbk")(FIRING, f"fire own hbk range 3 with 1:double; hold hbk; roll {roll}")
        assert bool(game.battle.units["own"].jammed) == jammed


def test_a_limb_is_blown_off_where_a_torso_takes_three_criticals():
    assert offered(checking("CT")) == "x0 x1 x2 x3"
    game = checking("LA")
    assert offered(game) == "x0 x1 x2 blown"
    assert game("roll blown").battle.units["hbk"].mech.lost("LA")


def test_a_slot_is_given_by_its_number_its_half_or_its_part():
    game = checking("CT")("roll x3 slot 9 gyro upper")
    assert offered(game) == "slot 1 slot 2 slot 3 slot 5 slot 6"
    assert game.nonsense("roll slot 4") == game.nonsense("roll ammo") == "bad_result"
    game("roll slot 6")
    assert [hit.slot + 1 for hit in game.battle.units["hbk"].mech.criticals] == [9, 4, 6]
    assert checking("LT")("roll x1").nonsense("roll ammo") == "result_unclear"  # It has two bins.


def test_a_fall_takes_its_side_or_its_new_facing():
    assert standard()("fall hbk; roll left").battle.first_roll.hit_side == "left"
    game = standard("enf", "hbk at 0505 N")("fall hbk")
    assert "SW, NW" in explain(refused(game.campaign, "roll left"))
    assert game("roll SE").story[0] == "Hunchback falls on its right side."
    assert game.place("hbk") == "0505 SE"
    assert game("roll RT fail")["hbk"]["wounds"] == 1


@pytest.mark.parametrize(("said", "owed"), [("LT", []), ("pass", []), ("miss", ["enf location"])])
def test_an_aimed_shot_lands_or_goes_wide(said, owed):
    game = standard()(FIRING, "set hbk shutdown; fire enf hbk range 3 with ac10 aim LT; roll hit")
    assert game.nonsense("roll RT") == "bad_result"
    assert game(f"roll {said}").owed[: len(owed)] == owed
    assert game["hbk"]["armor"]["LT"] == (20 if owed else 10)


def test_a_result_waits_for_the_roll_that_it_names():
    game = quickstart()(TWO_SHOTS)
    game(f"roll miss for {game.battle.owed[1].id}", "roll miss")
    assert game.owed == ["hbk to_hit 4"]


def test_a_tag_that_is_also_a_result_wins_and_the_log_runs_again():
    game = quickstart("enf", "lt HBK-4G")(FIRING, "fire enf lt range 3 with ac10; fire lt enf range 3 with 1")
    game("roll lt miss; roll hit")
    game(f"roll LT for {game.battle.first_roll.id}")
    lines = [write(line.command) for line in game.campaign.history.lines]
    assert lines[-3:] == ["roll lt miss", "roll enf hit", "roll enf LT"]
    again = Campaign(None, create=True)
    for line in lines:
        again.enter(line)
    assert ask(again)["units"] == game.show["units"]


def test_keys_at_the_prompt():
    game = standard()(TWO_SHOTS)
    lines = {
        "h": "roll hit",
        "hm lt": "roll hit miss LT",
        "m h": "roll miss hit",
        "8 m": "roll 8 miss",
        "tm": "roll hit miss",
        "e h": "roll enf hit",
        "h 8": "roll hbk 8",
        "hb m": "roll hbk miss",
    }
    assert {line: typed(game, line) for line in lines} == lines
    with pytest.raises(NotationError, match="key_or_tag"):
        typed(game, "h m")
    assert results_hint(game.battle, game.battle.first_roll) == "Or the result: h hit · m miss"


def test_results_may_come_while_others_still_declare():
    game = standard()(FIRING, "fire enf hbk range 3 with ac10 ll")
    assert [typed(game, line) for line in ("e hit", "e hm", "e h")] == [
        "roll enf hit",
        "roll enf hit miss",
        "fire enf hbk",
    ]
    assert game("e hit miss LT; hold hbk")["hbk"]["armor"]["LT"] == 10


def test_a_key_is_a_result_though_a_tag_is_its_word():
    game = quickstart("enf", "miss HBK-4G")(FIRING, "fire enf miss range 3; fire miss enf range 3")
    assert typed(game, "m") == "roll enf miss"


def test_a_result_for_another_kind_of_roll_is_no_part_of_a_handful():
    game = standard()("set hbk armor CT 9", TWO_SHOTS, "roll hit hit")
    assert typed(game, "ct x0") == "roll CT x0"
    assert typed(game, "ct lt") == "roll locations CT LT"


def test_a_whole_result_beats_the_start_of_a_tag_only_at_the_prompt():
    game = quickstart("lancer ENF-4R", "hbk")(FIRING, "la h 3 ac10; h -; hit")
    assert typed(game, "la") == typed(game, "roll la") == "roll LA"
    assert write(game.campaign.read("la 8")) == "roll lancer 8"


def test_a_letter_after_a_tag_is_still_a_move_while_a_roll_is_owed():
    game = standard()("initiative 5 8; set hbk prone; rise hbk !")
    assert [typed(game, line) for line in ("e s", "h r", "f")] == [
        "move enf stand",
        "move hbk run",
        "roll fail",
    ]


def test_results_in_french():
    set_language("fr")
    game = quickstart()(TWO_SHOTS)
    assert results_hint(game.battle, game.battle.first_roll).endswith("t touché · m manqué")
    assert game("jet touché raté TG")["hbk"]["armor"]["LT"] == 10


def test_a_correction_keeps_results_and_lists_those_whose_number_changed():
    game = quickstart()(TWO_SHOTS, "roll hit 4 LT RT; roll miss")
    revision = game.campaign.enter("amend fire enf hbk range 3 heavy 1 with ac10 ll").revision
    assert [line for line in revision_report(revision) if line.startswith(("Kept", "No longer"))] == [
        "Kept as said, though it now needs 6, not 4: turn 1, enf, AC/10, to-hit roll: hit",
        "No longer used: turn 1, enf, Large Laser, location roll: RT",
    ]
    assert (game["hbk"]["armor"]["LT"], game["hbk"]["armor"]["RT"]) == (10, 20)


def test_a_correction_lists_a_result_that_still_waits():
    game = quickstart()(TWO_SHOTS)
    game(f"roll miss for {game.battle.owed[1].id}")
    revision = game.campaign.enter("amend 8 fire enf hbk range 3 heavy 1 with ac10 ll").revision
    assert [(old.roll.need, new.roll.need, new.dice.result) for old, new in revision.kept_results] == [
        (4, 6, "miss")
    ]


def test_a_correction_asks_again_for_a_result_that_is_no_longer_possible():
    game = quickstart()(AUTOCANNON, "roll miss")
    easier = "amend 8 fire enf hbk range 3 mod -2 luck with ac10"
    with pytest.raises(RuleError) as refusal:
        game(easier)
    assert "“miss”, is no longer possible" in explain(refusal.value)
    report = revision_report(game.campaign.enter(f"{easier} then hit RT").revision)
    assert "No longer possible: turn 1, enf, AC/10, to-hit roll: miss" in report
    assert game["hbk"]["armor"]["RT"] == 10


def test_text_keeps_a_closing_then_and_a_result_unless_it_is_quoted():
    assert parse("amend 3 note first right then left").command == c.Note("first right then left")
    for line in ('amend 3 note "it fell" then left', 'amend 3 side "Liao" then hit slot 9 keep 4'):
        assert parse(line).then[0].result
        assert write(parse(line)) == line
