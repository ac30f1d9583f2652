import json
from pathlib import Path

import pytest

from referee import __version__
from referee.campaign import places
from referee.campaign.campaign import MAX_LINES, Campaign
from tests.formats.samples import EXAMPLE, mtf
from tests.play import DUEL, played

READERS = ["show", "log", "roster", "battles", "check", "replay", "watch"]


def test_results_go_to_stdout_and_messages_to_stderr(referee, tmp_path):
    script = f"{DUEL}initiative 8 5\nmove enf stand\nshow\nodds enf hbk range 3"
    code, out, err = referee("run", "-", "--json", stdin=script)
    assert (code, err) == (0, "line 8: Out of turn: it was for Kurita to act.\n")
    shown, odds = map(json.loads, out.splitlines())
    assert (shown["next"], odds["weapons"][0]["need"]) == ("Kurita", 4)
    assert "Enforcer ENF-4R" in referee("run", "-", stdin=script).out
    assert not list(tmp_path.rglob("*.db"))


def test_a_script_says_which_waiting_dice_went_unused(referee):
    script = f"{DUEL}initiative 5 8\nmove rest stand\nfire enf hbk range 3 with 1\nroll enf 9\nend"
    assert "No longer used: turn 1, enf, AC/10, to-hit roll: 9." in referee("run", "-", stdin=script).err


def test_a_refused_script_names_its_line_and_records_nothing(referee, duel):
    before = duel.read_bytes()
    Path("s.txt").write_text("7\nshow\n\n# Wrong:\nroll 13\n")
    code, out, err = referee("run", "s.txt", "-c", duel, "--json")
    assert (code, out, duel.read_bytes()) == (1, "", before)
    assert err.startswith("s.txt, line 5: ")
    assert referee("run", "s.txt", "-c", "new.db").code == 1
    assert not Path("new.db").exists()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
def test_a_script_reads_the_same_however_it_was_saved(referee, encoding, ending):
    data = ending.join(["battle “Été 3025”", "side\tLes\u00a0Aigles ", "show", ""]).encode(encoding)
    Path("s.txt").write_bytes(data)
    for done in (referee("run", "s.txt", "--json"), referee("run", "-", "--json", stdin=data)):
        assert (json.loads(done.out)["battle"], json.loads(done.out)["sides"]) == ("Été 3025", ["Les Aigles"])


def test_paths_in_a_script_start_from_its_folder(referee):
    Path("sub").mkdir()
    Path("sub/own.toml").write_text(EXAMPLE.read_text())
    Path("sub/s.txt").write_text("battle B\nside A\nunit war own.toml\nunit x other.toml")
    assert referee("run", "sub/s.txt").err.startswith("sub/s.txt, line 4: sub/other.toml: ")


def test_what_is_no_script_is_refused(referee, duel):
    for script in ("missing.txt", ".", duel):
        assert referee("run", script).code == 1
    for data in (duel.read_bytes(), b"\n" * (MAX_LINES + 1), b" " * 20_000_001):
        assert referee("run", "-", stdin=data).code == 1


def test_the_campaign_is_named_before_or_after_the_command_or_not_at_all(referee, duel):
    shown = referee("-c", duel, "show", "--json")
    assert shown == referee("show", "--json", "--campaign", duel)
    assert json.loads(shown.out)["owed"][0]["kind"] == "location"
    assert referee("show").code == 1
    places.make_data_folder()
    assert referee("backup", places.default_campaign(), "-c", duel).code == 0
    assert referee("show", "--json") == shown
    assert referee("units", "-c", duel, "HBK-4G").code == 0


def test_json_does_not_change_with_the_language(referee, duel):
    for command in (
        ["show", "--json"],
        ["roster", "--json"],
        ["battles", "--json"],
        ["log", "--format", "jsonl"],
    ):
        assert referee(*command, "-c", duel, "--lang", "fr") == referee(*command, "-c", duel, "--lang", "en")


def test_an_earlier_battle_or_turn(referee, duel):
    referee("run", "-", "-c", duel, stdin="7\ninitiative 3 9\ndamage hbk CT 1\nbattle Two")

    def center(*options):
        return json.loads(referee("show", "--json", "-c", duel, *options).out)["units"]["hbk"]["armor"]["CT"]

    assert [center("--battle", 1, "--turn", turn) for turn in (0, 1, 2)] == [26, 16, 15]
    assert center("--battle", "duel") == 15
    assert (
        referee("show", "-c", duel, "--turn", 3).code == referee("show", "-c", duel, "--battle", 3).code == 1
    )
    assert "paused" in referee("battles", "-c", duel).out


def test_the_log_runs_again_with_the_programs_dice_written_out(referee, duel):
    referee("run", "-", "-c", duel, stdin="roll")
    for options in ([], ["--all"]):
        script = referee("log", "-c", duel, "--format", "notation", *options).out
        assert "# rolled by the program" in script
        assert (
            referee("run", "-", "--json", stdin=f"{script}show").out
            == referee("show", "--json", "-c", duel).out
        )


@pytest.mark.parametrize("command", READERS)
def test_reading_never_writes_or_creates(referee, duel, command):
    before = duel.read_bytes()
    duel.chmod(0o444)
    done = referee(command, "-c", duel)
    assert "terminal" in done.err if command in ("replay", "watch") else (done.code, done.err) == (0, "")
    assert duel.read_bytes() == before
    assert referee(command, "-c", "typo.db") == (1, "", "typo.db: There is no such campaign file.\n")
    assert not Path("typo.db").exists()


@pytest.mark.parametrize(
    "arguments",
    [["fight"], ["run"], ["show", "--turn", "-1"], ["log", "--format", "x"], ["units", "--tons", "x"]],
)
def test_a_wrong_call_exits_with_2(referee, arguments):
    code, out, err = referee(*arguments)
    assert (code, out) == (2, "")
    assert "Usage" in err


def test_version(referee):
    assert __version__ in referee("--version").out


def test_a_damaged_campaign_is_offered_its_backup(referee, duel):
    played("end", duel)
    duel.write_bytes(duel.read_bytes()[:9000])
    code, _out, err = referee("check", "-c", duel)
    assert code == 1
    assert "damaged" in err and "c.db.backups" in err


def test_import_says_what_it_did(referee):
    Path("good.mtf").write_text(mtf())
    Path("bad.mtf").write_text("Nothing")
    code, out, err = referee("import", "good.mtf", "bad.mtf")
    assert (code, out) == (0, "+ Tester TST-1\n1 added, 0 unchanged, 1 skipped.\n")
    assert "bad.mtf" in err
    assert referee("import", "bad.mtf").code == 1
    assert [design["name"] for design in json.loads(referee("units", "tester", "--json").out)] == [
        "Tester TST-1"
    ]


@pytest.mark.parametrize(("error", "code"), [(ZeroDivisionError, 70), (KeyboardInterrupt, 130)])
def test_an_interrupted_script_records_nothing(referee, duel, monkeypatch, error, code):
    def roll_dice(self, count):
        raise error

    before = duel.read_bytes()
    monkeypatch.setattr(Campaign, "roll_dice", roll_dice)
    done = referee("run", "-", "-c", duel, stdin="note Hello\nroll")
    assert (done.code, duel.read_bytes()) == (code, before)
    assert "Traceback" not in done.err
    if code == 70:
        assert "The campaign is safe" in done.err
        assert "ZeroDivisionError" in Path(done.err.split()[-1]).read_text()
