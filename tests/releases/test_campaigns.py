"""Campaign files of each release open as they were played, and can be corrected and played on."""

import pytest

from referee.campaign.campaign import Campaign
from referee.campaign.dispatcher import Dispatcher
from tests.releases.frozen import (
    answer,
    assert_kept,
    assert_same_roster,
    assert_same_states,
    assert_same_story,
    battle_numbers,
    copy_of,
    frozen,
    json_lines,
    referee,
    released,
    without,
)

each_campaign = pytest.mark.parametrize("name", ["quickstart", "standard", "paused", "club", "upgraded"])


def log_of(campaign, number):
    return json_lines(referee("log", "--battle", number, "--format", "jsonl", "-c", campaign))


@each_campaign
def test_a_campaign_opens_as_it_was_played(name):
    campaign = copy_of(name)
    before = campaign.read_bytes()
    assert_kept(answer("battles", "-c", campaign), frozen(f"{name}/battles.json"))
    assert_same_states(campaign, name)
    assert_same_roster(campaign, name)
    assert_same_story(campaign, name)
    referee("check", "-c", campaign)
    assert campaign.read_bytes() == before


@each_campaign
def test_the_json_log_keeps_its_lines_and_dice(name):
    campaign = copy_of(name)
    for number in battle_numbers(name):
        lines = [without(line, "events") for line in frozen(f"{name}/log-{number}.jsonl")]
        assert_kept(log_of(campaign, number), lines, f"battle {number}")


@each_campaign
def test_the_json_log_keeps_its_events(name):
    campaign = copy_of(name)
    for number in battle_numbers(name):
        events = [line["events"] for line in log_of(campaign, number)]
        old_events = [line["events"] for line in frozen(f"{name}/log-{number}.jsonl")]
        assert_kept(events, old_events, f"battle {number}")


@each_campaign
def test_a_note_inserted_in_each_battle_changes_nothing(name):
    campaign = copy_of(name)
    script = "".join(f"resume {number}\ninsert 2 note Rain\n" for number in battle_numbers(name))
    referee("run", "-", "-c", campaign, stdin=script)
    assert_same_states(campaign, name)
    assert_same_roster(campaign, name)
    referee("check", "-c", campaign)


@pytest.mark.parametrize(
    ("name", "number", "tag", "pilot"),
    [
        ("quickstart", 1, "hbk", "Kenji"),
        ("standard", 2, "atl", "Anke"),
        ("paused", 6, "arc", "Ada"),
    ],
)
def test_correcting_the_name_of_a_pilot_changes_nothing_else(name, number, tag, pilot):
    campaign = copy_of(name)
    log = frozen(f"{name}/log-{number}.jsonl")
    fielding = next(line for line in log if line["line"].startswith(f"unit {tag} "))
    correction = f"amend {fielding['number']} {fielding['line'].replace(pilot, 'Robin')}"
    last = battle_numbers(name)[-1]
    referee("run", "-", "-c", campaign, stdin=f"resume {number}\n{correction}\nresume {last}")

    shown = frozen(f"{name}/show-{number}.json")
    shown["units"][tag]["pilot"] = "Robin"
    assert_kept(answer("show", "--battle", number, "-c", campaign), shown)
    assert_kept(answer("roster", "-c", campaign), renamed(frozen(f"{name}/roster.json"), pilot, "Robin"))


def renamed(roster, old, new):
    """The roster with one pilot's name changed."""
    for unit in roster["units"].values():
        if unit["pilot"] == old:
            unit["pilot"] = new
    for pilot in roster["pilots"]:
        if pilot["name"] == old:
            pilot["name"] = new
    return roster


@pytest.mark.parametrize(("name", "script"), [("paused", "play-on"), ("club", "club-play-on")])
def test_paused_battles_play_on_to_the_released_result(name, script):
    campaign = copy_of(name)
    answers = json_lines(referee("run", released(f"sources/{script}.txt"), "--json", "-c", campaign))
    assert_kept(answers, frozen(f"{script}/answers.jsonl"))
    assert_same_states(campaign, script)
    assert_same_roster(campaign, script)
    assert_same_story(campaign, script)
    referee("check", "-c", campaign)


def test_a_recovered_campaign_opens_with_the_gap_that_it_had():
    campaign = copy_of("recovered")
    assert_same_states(campaign, "recovered")
    assert_same_roster(campaign, "recovered")
    assert_same_story(campaign, "recovered")


def test_a_request_from_a_phone_is_still_known_to_be_answered():
    campaign = Campaign(copy_of("club"))
    head = campaign.records.head
    outcome = Dispatcher(campaign).submit(campaign.read("note Sent from a phone"), "Ada", "request-1")
    assert "Sent from a phone" in outcome.text
    assert campaign.records.head == head


def test_wrong_results_and_bills_stay_as_they_were_played():
    campaign = copy_of("old-results")
    assert_same_states(campaign, "old-results")
    assert_same_story(campaign, "old-results")
    roster, old = answer("roster", "-c", campaign), frozen("old-results/roster.json")
    assert roster["funds"] == old["funds"]
    assert_kept(roster["ledger"], old["ledger"])
