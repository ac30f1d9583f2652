"""Corrections one by one. Hit locations: 5 RL, 6 RT, 7 CT, 8 LT, 9 LL, 12 HD."""

import json

import pytest

from referee.campaign.campaign import Campaign
from referee.errors import Breach, Refusal
from referee.history.corrections import Revision
from referee.i18n.explain import explain
from referee.reports.listings import outcome_text
from referee.reports.logs import json_lines, text_log
from referee.reports.scripts import notation_log
from tests.play import DUEL, ask, played, refused

# The Enforcer needs 4 with its AC/10 and large laser, and 8 with its small laser.
VOLLEY = f"""{DUEL}
initiative 8 5                            # 6
move hbk walk 2                           # 7
move enf stand                            # 8
fire enf hbk range 3 with ac10 ll sl      # 9
hold hbk                                  # 10
"""
QUIET_TURN = "initiative 6 9\nmove rest stand\nhold rest\n"
TURN = f"{VOLLEY}roll 4 9 3  # 11\nroll 7 8  # 12\n{QUIET_TURN}"
# Entry 13 is the AC/20's roll at the Wasp: `3` misses, and `9 12` takes off its head.
LANCE = f"""{DUEL}unit lct LCT-1V      # 6
side Davion                               # 7
unit wsp WSP-1A                           # 8
initiative 8 5                            # 9
move rest stand                           # 10
fire hbk wsp range 3 with ac20            # 11
hold rest                                 # 12
"""


def armor(campaign, tag="hbk"):
    return ask(campaign)["units"][tag]["armor"]


def log(campaign):
    return [line for line in notation_log(campaign.history).splitlines() if not line.startswith("check")]


def test_a_shot_that_now_misses_keeps_its_location_die_from_the_next_hit():
    campaign = played(TURN)
    revision = campaign.enter("amend 11 roll 3 9 3").revision
    assert (armor(campaign)["CT"], armor(campaign)["LT"]) == (26, 12)
    assert [(r.roll.weapon, r.dice.total) for r in revision.unused] == [("AC/10", 7)]
    assert ask(campaign)["turn"] == 2


@pytest.mark.parametrize(
    ("dice", "left"),
    [
        ("3 9 3 7 8", {"CT": 26, "LT": 12}),  # Each die in its place.
        ("3 9 3 7 6", {"CT": 26, "LT": 20, "RT": 12}),
        ("3 9 3 8", {"CT": 26, "LT": 12}),  # Or the line as it would have been typed.
        ("3 9 8 6 5", {"CT": 26, "LT": 20, "RT": 12, "RL": 17}),
    ],
)
def test_amending_a_volley_typed_on_one_line(dice, left):
    campaign = played(f"{VOLLEY}roll 4 9 3 7 8\n{QUIET_TURN}")
    campaign.enter(f"amend 11 roll {dice}")
    assert armor(campaign).items() >= left.items()


def test_an_unchanged_die_does_not_slide_within_its_line():
    campaign = played(f"{VOLLEY}roll 3 9 3 8\n{QUIET_TURN}")
    assert refused(campaign, "amend 11 roll 9 3 3 8").code == "then_needed"


def test_new_rolls_are_given_after_then_or_rolled_by_the_program():
    campaign = played(TURN)
    assert "Small Laser" in explain(refused(campaign, "amend 11 roll 4 9 8"))
    assert refused(campaign, "amend 11 roll 4 9 8 then 13").code == "bad_dice"
    assert refused(campaign, "amend 11 roll 4 9 8 then 12 7").code == "then_unused"
    (fresh,) = campaign.enter("amend 11 roll 4 9 8 then roll").revision.fresh
    assert (fresh.roll.kind, fresh.dice.by) == ("location", "program")
    assert sum(armor(campaign).values()) == sum(armor(played(DUEL)).values()) - 10 - 8 - 3


def test_rolls_that_the_table_has_not_reached_stay_owed():
    campaign = played(f"{VOLLEY}roll 4 9 3")
    campaign.enter("amend 11 roll 4 9 8")
    assert [owed["kind"] for owed in ask(campaign)["owed"]] == ["location"] * 3
    campaign = played(f"{DUEL}initiative 8 5\nmove rest stand\nhold hbk")
    campaign.enter("insert 8 fire enf hbk range 3 with ll")
    assert [owed["kind"] for owed in ask(campaign)["owed"]] == ["to_hit"]


def test_striking_the_last_roll_leaves_it_owed_and_an_earlier_one_must_be_replaced():
    campaign = played(f"{VOLLEY}roll 4 9 3\nroll 7 8")
    campaign.enter("strike 12")
    assert len(ask(campaign)["owed"]) == 2
    campaign = played(TURN)
    assert refused(campaign, "strike 12").code == "then_needed"
    campaign.enter("strike 12 then 5 9")
    assert (armor(campaign)["RL"], armor(campaign)["LL"], armor(campaign)["CT"]) == (10, 12, 26)


def test_a_forgotten_attack_is_inserted_with_its_dice():
    campaign = played(TURN)
    campaign.enter("insert 9 fire hbk enf range 3 with ml then 9 5")
    assert (armor(campaign, "enf")["RL"], armor(campaign)["CT"], armor(campaign)["LT"]) == (15, 16, 12)
    assert "hold hbk" not in log(campaign)


def test_the_dice_of_an_attacker_rolled_first_stay_with_it():
    script = VOLLEY.replace("hold hbk", "fire hbk enf range 3 with ml") + "roll hbk 9 5\n4 9 3 7 8"
    campaign = played(script)
    campaign.enter("amend 11 9 9")
    assert (armor(campaign, "enf")["LL"], armor(campaign, "enf")["RL"], armor(campaign)["CT"]) == (15, 20, 16)


def test_a_line_made_illegal_must_be_kept_or_struck():
    campaign = played(f"{VOLLEY}roll 4 9 3\nroll 7 8\ninitiative 6 9\nmove hbk walk 3\nmove enf stand")
    change = "insert 13 damage hbk LL 20"
    assert "Entry 14, “move hbk walk 3”" in explain(refused(campaign, change))
    assert refused(campaign, f"{change} keep 9").code == "conflicts_open"
    campaign.enter(f"{change} keep 14")
    assert "move hbk walk 3 !" in log(campaign)
    campaign.enter("undo")
    campaign.enter(f"{change} strike 14")
    assert ask(campaign)["units"]["hbk"]["moved"] is None


def test_open_conflicts_are_told_before_dice_that_only_a_kept_line_would_use():
    campaign = played(f"{LANCE}roll 3\n{QUIET_TURN}")
    campaign.run("initiative 8 5\nmove rest stand\nfire wsp hbk range 3 with ml\nhold rest\nroll 9 7")
    assert refused(campaign, "amend 13 roll 9 12 then 7").code == "conflicts_open"


def test_a_kept_shot_by_a_mech_now_destroyed_keeps_its_dice():
    script = f"{LANCE}roll 3\ninitiative 8 5\nmove rest stand\nhold hbk\nhold lct\n"
    campaign = played(script + "fire enf hbk range 3 with ll\nfire wsp hbk range 3 with ml\n9 8\n9 7")
    campaign.enter("amend 13 roll 9 12 keep all")
    assert ask(campaign)["units"]["wsp"]["status"] == "destroyed"
    assert (armor(campaign)["LT"], armor(campaign)["CT"]) == (12, 21)
    campaign.enter("undo")
    revision = campaign.enter("amend 13 roll 9 12 strike all").revision
    assert (armor(campaign)["LT"], armor(campaign)["CT"]) == (12, 26)
    assert [rolled.dice.total for rolled in revision.unused] == [9, 7]


def test_nonsense_can_only_be_struck():
    campaign = played(f"{LANCE}roll 3\ninitiative 8 5\nmove lct run 5")
    refusal = refused(campaign, "strike 6")
    assert "Add “strike 15”" in explain(refusal)
    assert refused(campaign, "strike 6 keep 15").code == "cannot_keep"
    campaign.enter("strike 6 strike 15")
    assert "lct" not in ask(campaign)["units"]


@pytest.mark.parametrize("after", ["", "initiative 4 7\n"])
def test_a_survivor_stood_and_held(after):
    turn = "initiative 6 9\nmove enf stand\nmove hbk stand\nmove lct stand\nhold enf\nhold hbk\nhold lct\n"
    campaign = played(f"{LANCE}roll 9 12\n{turn}{after}")
    was = ask(campaign)
    campaign.enter("amend 13 roll 3")
    now = ask(campaign)
    assert (was["units"]["wsp"]["status"], now["units"]["wsp"]["status"]) == ("destroyed", "active")
    assert (now["turn"], now["phase"]) == (was["turn"], was["phase"])
    assert "(Nothing was recorded.)" in text_log(campaign.history)
    campaign.enter("amend 13 roll 9 12")
    assert ask(campaign) == was
    assert all(line.source == "table" for line in campaign.history.lines)


def test_a_finished_battle_is_reopened_or_ends_earlier():
    campaign = played(f"{VOLLEY}roll 4 9 3\nroll 12 8")
    assert ask(campaign)["winner"] == "Davion"
    assert "Result:" in "\n".join(outcome_text(campaign.enter("amend 12 roll 7 8")))
    assert (ask(campaign)["winner"], ask(campaign)["phase"]) == (None, "initiative")
    campaign.run(QUIET_TURN)
    assert refused(campaign, "amend 12 roll 12 8").values["numbers"] == "14"
    campaign.enter("amend 12 roll 12 8 strike all")
    assert (ask(campaign)["winner"], ask(campaign)["turn"]) == ("Davion", 1)


def test_an_initiative_that_becomes_a_tie_needs_its_second_rolls():
    campaign = played(TURN)
    assert refused(campaign, "amend 6 initiative 8 8").code == "then_needed_by"
    campaign.enter("amend 6 8 8 then 3 9")
    assert log(campaign)[5:8] == ["initiative 8 8", "initiative 3 9", "move hbk walk 2"]
    revision = campaign.enter("amend 6 8 7").revision
    assert [rolled.dice.total for rolled in revision.unused] == [3, 9]
    assert (ask(campaign)["turn"], armor(campaign)["CT"]) == (2, 16)


def test_a_side_that_now_survives_is_asked_for_its_initiative():
    script = f"{DUEL}side Liao\nunit wsp WSP-1A\ninitiative 8 5 3\nmove rest stand\nhold rest\n"
    campaign = played(f"{script}damage enf HD 9\ninitiative 6 9\nmove rest stand")
    campaign.enter("strike 11 then 12")
    assert "initiative 12 6 9" in log(campaign)


def test_a_side_is_renamed_without_new_dice():
    campaign = played(TURN)
    revision = campaign.enter("amend 2 side Steiner").revision
    assert not revision.unused
    assert ask(campaign)["units"]["enf"]["side"] == "Steiner"


def test_a_whole_turn_is_added_or_taken_out():
    campaign = played(TURN)
    campaign.enter("insert 6 initiative 2 3")
    assert (ask(campaign)["turn"], armor(campaign)["CT"]) == (3, 16)
    campaign.enter("strike 16")
    assert (ask(campaign)["turn"], armor(campaign)["CT"]) == (2, 16)


def test_a_breach_in_the_new_line_is_overruled_at_its_end():
    campaign = played(TURN)
    assert isinstance(refused(campaign, "amend 7 move hbk walk 9"), Breach)
    campaign.enter("amend 7 move hbk walk 9 strike all !")
    assert "move hbk walk 9 !" in log(campaign)


def test_a_short_form_takes_the_verb_of_the_line_amended():
    campaign = played(VOLLEY)
    campaign.enter("amend 7 h w1", at_prompt=True)
    campaign.enter("amend 9 e h 4 ll", at_prompt=True)
    assert log(campaign)[6:9] == ["move hbk walk 1", "move enf stand", "fire enf hbk range 4 with ll"]


@pytest.mark.parametrize(
    ("line", "code"),
    [
        ("strike 1", "first_entry"),
        ("insert 1 note Before", "first_entry"),
        ("amend 1 note Instead", "first_entry"),
        ("amend 3 battle Other", "begun_already"),
        ("strike 99", "no_such_entry"),
        ("amend 7 undo", "not_a_battle_line"),
        ("amend 7 strike 8", "missing"),
        ("amend 7 repair enf", "not_a_battle_line"),
        ("amend 12 roll 7 13", "bad_dice"),
        ("amend withdraw enf", "nothing_to_amend"),
    ],
)
def test_refused_corrections(line, code):
    assert refused(played(TURN), line).code == code


def test_lines_keep_their_numbers_and_nothing_is_deleted(tmp_path):
    played(TURN, tmp_path / "c.db").enter("insert 7 note Dusk")
    campaign = Campaign(tmp_path / "c.db")
    campaign.run("amend 12 roll 7 6\namend 12 roll 7 5\nstrike 16\namend 1 battle Renamed")
    assert refused(campaign, "strike 16").code == "entry_not_in_force"
    assert (ask(campaign)["battle"], armor(campaign)["RL"]) == ("Renamed", 12)
    rows = [json.loads(row) for row in json_lines(campaign.history).splitlines()]
    assert [(row["line"], row["superseded"]) for row in rows if row["number"] == 12] == [
        ("roll 7 8", True),
        ("roll 7 6", True),
        ("roll 7 5", False),
    ]
    story = text_log(campaign.history)
    assert "First recorded: roll 7 8" in story
    assert "note Dusk" in story.partition("Struck")[2]


def test_working_out_a_correction_writes_nothing():
    campaign = played(TURN)
    history = campaign.history
    _, revision = campaign.revise(campaign.read("amend 11 roll 4 9 8"))
    assert isinstance(revision, Revision) and revision.needed.weapon == "Small Laser"
    assert campaign.history is history
    plan = campaign.plan(campaign.read("amend 12 roll 7 6"))
    campaign.enter("note Meanwhile")
    with pytest.raises(Refusal, match="stale"):
        campaign.commit(plan)


@pytest.mark.parametrize(
    ("script", "late", "offer"),
    [
        (VOLLEY, "move hbk walk 3", "amend 7 move hbk walk 3"),
        (VOLLEY, "fire hbk enf range 3", "amend 10 fire hbk enf range 3"),
        (VOLLEY, "hold enf", "amend 9 hold enf"),
        (DUEL + "initiative 8 5", "initiative 5 8", "amend 6 initiative 5 8"),
        (
            VOLLEY + "4 9 3 7 8",
            "fire enf hbk light 1",
            "amend 9 fire enf hbk range 3 light 1 with ac10 ll sl",
        ),
        (VOLLEY + "4 9 3 12 8", "move hbk run 5", "amend 7 move hbk run 5"),
        (VOLLEY + "4 9 3 12 8", "fire hbk enf range 3", "amend 10 fire hbk enf range 3"),
        (LANCE, "move lct run 5", "insert 10 move lct run 5"),
        (LANCE, "fire lct enf range 2", "insert 12 fire lct enf range 2"),
        (LANCE, "fire hbk enf range 2", "amend 11 fire hbk enf range 2"),
        (
            LANCE + "rule several_targets on\n3",
            "fire hbk wsp in light",
            "amend 11 fire hbk wsp range 3 in light with ac20",
        ),
        (VOLLEY, "move hbk walk 9", None),  # Not only late.
        (VOLLEY + "4 9 3 12 8", "initiative 5 8", None),
    ],
)
def test_a_late_line_is_offered_as_a_correction(script, late, offer):
    campaign = played(script)
    assert refused(campaign, late).offer == offer
    if offer:
        campaign.enter(f"{offer} then roll")
        offered = campaign.battle
        campaign.enter("undo")
        assert campaign.revise(campaign.read(f"amend {late}"))[0].number == int(offer.split()[1])
        assert offered.turn == 1


def test_a_forgotten_second_target_is_added_beside_the_first():
    campaign = played(LANCE.replace("unit wsp WSP-1A", "unit wsp WSP-1A\nrule several_targets on") + "3")
    assert refused(campaign, "fire hbk enf range 2 with ml").offer == "insert 13 fire hbk enf range 2 with ml"


def test_this_turns_last_roll_needs_no_number():
    campaign = played(f"{VOLLEY}roll 4 9 3\nroll 7 8")
    campaign.enter("amend roll 7 6")
    assert armor(campaign)["RT"] == 12
    campaign.enter("strike last")
    assert armor(campaign)["RT"] == 20


def test_a_second_target_named_after_the_last_declaration_stands_when_the_first_is_struck():
    campaign = played(
        "battle B rules standard\nside A\nunit enf ENF-4R\nside K\nunit hbk HBK-4G\nunit cic CDA-2A\n"
        "initiative 8 5\nmove rest stand\nfire enf hbk range 3 with 1\nhold hbk\nhold cic\n"
        "fire enf cic range 3 with 2\nstrike 9"
    )
    (attack,) = campaign.battle.units["enf"].attacks
    assert (attack.target, attack.shots[0].need) == ("cic", 4)  # It is no longer a second target.
