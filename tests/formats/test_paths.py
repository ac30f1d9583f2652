"""Paths as terminals write them for a dropped file, and as Windows does."""

import re
import shlex
from pathlib import Path

import pytest
from textual import events

from referee.campaign.campaign import Campaign
from referee.formats.textfile import locate
from referee.notation.parse import parse
from referee.notation.write import write
from tests.formats.samples import BOARD, FORCE, mtf
from tests.tui.screen import opened

FOLDERS = [
    "My Mechs",
    "Bob's (old) R&D #2",
    "Wolves' Den",
    "Wolves’ “Den” at  night!",
    "made at home in May en copy side below x",
    "100%20 #b ?",
]
WINDOWS = [
    r"C:\Mechs\a.mtf",
    r"C:\#1.mtf",
    r"\\nas\x\a.mtf",
    r"\\nas\(x)\#1.mtf",
    r"Mechs\(old)\a.mtf",
    r"..\_a.mtf",
    r"C:\My Mechs\ old\a.mtf",
]


def escaped(path):
    return re.sub(r"[^\w/.’“”-]", r"\\\g<0>", str(path))


def single_quoted(path):
    return "'" + str(path).replace("'", r"'\''") + "'"


FORMS = [escaped, single_quoted, lambda path: shlex.quote(str(path)), Path.as_uri, lambda path: f'"{path}"']


def fill(folder):
    folder.mkdir()
    for name, text in {"a.mtf": mtf(), "a.board": BOARD, "a.mul": FORCE}.items():
        (folder / name).write_text(text)
    return folder


@pytest.mark.parametrize("dropped", FORMS)
@pytest.mark.parametrize("name", FOLDERS)
def test_every_verb_takes_a_dropped_path_and_its_long_form_reads_back(tmp_path, name, dropped):
    folder = fill(tmp_path / name)
    unit, board, force = (dropped(folder / file) for file in ("a.mtf", "a.board", "a.mul"))
    lines = [
        f"add r {unit} side A",
        "battle One",
        f"map {board} below {board} ",
        "side A",
        f"unit a {unit} at 0101 S # Mine",
        f"force {force} ",
    ]
    long_forms = [write(parse(line)) for line in lines]
    assert list(map(parse, long_forms)) == list(map(parse, lines))
    for script in (lines, long_forms):
        campaign = Campaign()
        campaign.run("\n".join(script))
        assert campaign.roster.member("r").mech.design.name == "Tester TST-1"
        assert [unit.design.name for unit in campaign.battle.units.values()][:2] == [
            "Tester TST-1",
            "Hunchback HBK-4G",
        ]
        assert len(campaign.battle.board.sheets) == 2


@pytest.mark.parametrize("name", ["Bob's.mtf", "a(1).mtf", "R&D.mtf", "Lance#1.mtf", "#1.mtf"])
def test_an_escaped_name_needs_no_folder_or_space(tmp_path, name):
    assert locate(parse(f"unit a {escaped(name)}").design, tmp_path) == tmp_path / name


@pytest.mark.parametrize("path", WINDOWS)
def test_a_windows_path_is_left_as_it_is(tmp_path, path):
    command = parse(f"unit a {path} at 0101 S")
    assert (command.design, parse(write(command))) == (path, command)
    assert locate(path, tmp_path) == tmp_path / path


def test_a_path_that_exists_as_typed_is_not_unescaped(tmp_path):
    (tmp_path / r"Mechs\#1.mtf").touch()
    (tmp_path / "Mechs#1.mtf").touch()
    assert locate(r"Mechs\#1.mtf", tmp_path) == tmp_path / r"Mechs\#1.mtf"


def test_a_url_may_name_this_machine(tmp_path):
    assert locate("file://localhost/a%20b/%C3%A9.mtf", tmp_path) == Path("/a b/é.mtf")


def test_backslashes_elsewhere_mean_what_they_did():
    assert parse(r"note see My\ Mechs/a.mtf").text == r"see My\ Mechs/a.mtf"
    assert parse(r"note My\ Mechs/a.mtf").text == r"My\ Mechs/a.mtf"
    command = parse(r"unit a Atlas pilot Bob\ at 0101 S")
    assert (command.pilot, command.at.hex) == ("Bob\\", "0101")


@pytest.mark.parametrize("dropped", FORMS)
async def test_the_screen_takes_a_dropped_path_in_a_form_and_at_the_prompt(tmp_path, dropped):
    folder = fill(tmp_path / "Bob's Mechs at home")
    async with opened("battle One\nside A") as referee:
        await referee.type("unit a ")
        await referee.burst(events.Paste(f"{dropped(folder / 'a.mtf')} "), "enter")
        await referee.press("enter")
        await referee.pick("force file")
        await referee.burst(events.Paste(f"{dropped(folder / 'a.mul')} "), "enter")
        assert [unit.design.name for unit in referee.battle.units.values()][:2] == [
            "Tester TST-1",
            "Hunchback HBK-4G",
        ]
