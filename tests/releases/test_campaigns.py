"""Campaign files of release 0.1.0 open as they were played, and can be corrected and played on."""

import pytest

from tests.releases.frozen import (
    SOURCES,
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
    without,
)

each_campaign = pytest.mark.parametrize("name", ["quickstart", "standard", "paused"])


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
        released = [without(line, "events") for line in frozen(f"{name}/log-{number}.jsonl")]
        assert_kept(log_of(campaign, number), released, f"battle {number}")


@each_campaign
def test_the_json_log_keeps_its_events(name):
    campaign = copy_of(name)
    for number in battle_numbers(name):
        events = [line["events"] for line in log_of(campaign, number)]
        released = [line["events"] for line in frozen(f"{name}/log-{number}.jsonl")]
        assert_kept(events, released, f"battle {number}")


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
    [("quickstart", 1, "hbk", "Kenji"), ("standard", 2, "atl", "Anke"), ("paused", 6, "arc", "Ada")],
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


def test_paused_battles_play_on_to_the_released_result():
    campaign = copy_of("paused")
    answers = json_lines(referee("run", SOURCES / "play-on.txt", "--json", "-c", campaign))
    assert_kept(answers, frozen("play-on/answers.jsonl"))
    assert_same_states(campaign, "play-on")
    assert_same_roster(campaign, "play-on")
    assert_same_story(campaign, "play-on")
    referee("check", "-c", campaign)


def test_wrong_results_and_bills_stay_as_they_were_played():
    campaign = copy_of("old-results")
    assert_same_states(campaign, "old-results")
    assert_same_story(campaign, "old-results")
    roster, released = answer("roster", "-c", campaign), frozen("old-results/roster.json")
    assert roster["funds"] == released["funds"]
    assert_kept(roster["ledger"], released["ledger"])
