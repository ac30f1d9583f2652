"""Scripts and exports of each release run to the same results, and its catalogue still serves."""

import shutil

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
    released,
)

each_campaign = pytest.mark.parametrize("name", ["quickstart", "standard", "paused", "club", "upgraded"])


@pytest.fixture(params=["catalogue", "catalogue-2"])
def released_catalogue(request, tmp_path):
    """Puts it in place of the user's, and gives its name."""
    folder = tmp_path / "data" / "referee"
    folder.mkdir(parents=True)
    shutil.copyfile(released(f"{request.param}/catalogue.sqlite"), folder / "catalogue.sqlite")
    return request.param


@each_campaign
def test_the_export_of_a_campaign_runs_to_the_same_result(name):
    referee("run", released(f"{name}/export.txt"), "-c", "new.db")
    assert_same_states("new.db", name)
    assert_same_roster("new.db", name)


@each_campaign
def test_the_export_of_each_battle_runs_to_the_same_state(name):
    for number in battle_numbers(name):
        script = frozen(f"{name}/export-{number}.txt") + "\nshow\n"
        shown = json_lines(referee("run", "-", "--json", stdin=script))[-1]
        assert_kept(shown, frozen(f"{name}/show-{number}.json"), f"battle {number}")


@each_campaign
def test_a_new_export_of_an_old_campaign_runs_to_the_same_result(name):
    script = referee("log", "--all", "--format", "notation", "-c", copy_of(name))
    referee("run", "-", "-c", "new.db", stdin=script)
    assert_same_states("new.db", name)
    assert_same_roster("new.db", name)


def test_a_typed_script_runs_to_the_same_result():
    answers = json_lines(referee("run", SOURCES / "typed.txt", "--json", "-c", "new.db"))
    assert_kept(answers, frozen("typed/answers.jsonl"))
    assert_same_states("new.db", "typed")
    assert_same_roster("new.db", "typed")
    assert_same_story("new.db", "typed")


def test_the_catalogue_lists_its_designs(released_catalogue):
    listed = {design["name"]: design for design in answer("units")}
    assert_kept(listed, {design["name"]: design for design in frozen(f"{released_catalogue}/units.json")})


def test_the_catalogue_fields_its_designs_on_its_map(released_catalogue):
    script = released(released_catalogue).parent / "sources" / "catalogue.txt"
    answers = json_lines(referee("run", script, "--json"))
    assert_kept(answers, frozen(f"{released_catalogue}/answers.jsonl"))
