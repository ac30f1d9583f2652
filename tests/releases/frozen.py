"""The files of each release, and how today's output is compared with them."""

import json
import re
import shutil
from pathlib import Path

from tests.cli.calls import call

RELEASES = Path(__file__).parent
FIRST_RELEASE = RELEASES / "0.1.0"
SOURCES = FIRST_RELEASE / "sources"
CLOCK = re.compile(r"\d{4}-\d\d-\d\d \d\d:\d\d")  # Printed in the reader's time zone.
HEAT_CARRIED = re.compile(r"\(\d+ before")  # Release 0.1.0 left it out of the sum.
ENTRY_START = re.compile(r"^(?=[ \d]{3}\d  )", re.MULTILINE)


def referee(*arguments, stdin=""):
    """Run a command that must succeed, and return what it prints."""
    done = call(*arguments, stdin=stdin)
    assert done.code == 0, done.err
    return done.out


def answer(*arguments):
    return json.loads(referee(*arguments, "--json"))


def json_lines(text):
    return [json.loads(line) for line in text.splitlines()]


def released(name):
    """The path of a released file, such as `club/roster.json`. No two releases have one of the same name."""
    [path] = RELEASES.glob(f"*.*.*/{name}")
    return path


def frozen(name):
    """The content of a released file, parsed if it is JSON."""
    text = released(name).read_text(encoding="utf-8")
    if name.endswith(".jsonl"):
        return json_lines(text)
    if name.endswith(".json"):
        return json.loads(text)
    return text


def copy_of(name):
    """Copy a released campaign into the working folder, and return the copy's path."""
    return shutil.copyfile(released(f"{name}/{name}.db"), Path(f"{name}.db"))


def battle_numbers(name):
    return [battle["number"] for battle in frozen(f"{name}/battles.json")]


def without(record, *fields):
    return {field: value for field, value in record.items() if field not in fields}


def assert_kept(now, released, path="$"):
    """Every released field has its value still. Objects may have gained fields, but no 'Mech or side."""
    if isinstance(released, dict):
        assert isinstance(now, dict), path
        if path.endswith((".units", ".funds")):
            assert list(now) == list(released), path
        for field, value in released.items():
            assert field in now, f"{path}.{field} is gone"
            assert_kept(now[field], value, f"{path}.{field}")
    elif isinstance(released, list):
        assert isinstance(now, list), path
        assert len(now) == len(released), path
        for index, value in enumerate(released):
            assert_kept(now[index], value, f"{path}[{index}]")
    else:
        assert now == released, path


def assert_same_states(campaign, name):
    """Each battle of the campaign stands as it does in the released folder `name`."""
    for number in battle_numbers(name):
        shown = answer("show", "--battle", number, "-c", campaign)
        assert_kept(shown, frozen(f"{name}/show-{number}.json"), f"battle {number}")


def assert_same_roster(campaign, name):
    assert_kept(answer("roster", "-c", campaign), frozen(f"{name}/roster.json"))


def assert_same_story(campaign, name):
    """Each entry of the story has the released numbers, in any order and any wording."""
    now, old = referee("log", "--all", "-c", campaign), frozen(f"{name}/story.txt")
    if released(name).parent == FIRST_RELEASE:
        now = HEAT_CARRIED.sub("(", now)
    for entry, released_entry in zip(ENTRY_START.split(now), ENTRY_START.split(old), strict=True):
        assert numbers(entry) == numbers(released_entry), f"Now:\n{entry}\nReleased:\n{released_entry}"


def numbers(text):
    return sorted(int(number) for number in re.findall(r"\d+", CLOCK.sub("", text)))
