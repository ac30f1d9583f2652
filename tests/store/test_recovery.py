"""Damage is told of, backups outlive it, and a recovery keeps all that is sound."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from referee import Refused, Table
from referee.campaign.campaign import Campaign
from referee.campaign.integrity import check_file
from referee.campaign.recovery import recover_campaign
from referee.i18n.explain import message_for
from referee.reports.answers import roster_answer
from referee.store.backups import KEPT, automatic_backups, backup_folder
from tests.cli.calls import call
from tests.play import played, refused
from tests.store.flips import PAGE, flips
from tests.store.format_1 import FROZEN, state_of


def day(number):
    design = "ENF-4R" if number == 1 else ""
    return (
        f"battle Day{number}\nside Davion\nunit enf {design}\nnote Dawn{number}\ndamage enf CT 1\nend\n"
        f"earn Davion {number} Pay{number}\n"
    )


def spoil(path, word):
    """Change one bit of every entry that has this word."""
    data = path.read_bytes()
    assert word.encode() in data
    path.write_bytes(data.replace(word.encode(), word[0].swapcase().encode() + word[1:].encode()))


def account(recovery):
    assert check_file(recovery.path)
    return " ".join(map(message_for, recovery.notices))


@pytest.fixture
def path(tmp_path):
    """Three battles, each with its backup, and a fourth that is in none."""
    path = tmp_path / "c.db"
    for script in (day(1), day(2), day(3), "battle Today\nside Davion\nunit enf\nnote Now"):
        played(script, path)
    return path


def test_an_old_battle_comes_from_a_backup_and_later_ones_stay(path):
    state = state_of(Campaign(path))
    spoil(path, "Dawn2")
    damaged = path.read_bytes()
    recovery = recover_campaign(path)
    assert "“Day2” was taken from the backup" in account(recovery)
    assert "Nothing was lost" in account(recovery)
    assert (state_of(Campaign(recovery.path)), path.read_bytes()) == (state, damaged)


def test_with_no_backup_a_battle_is_kept_up_to_its_damage(path):
    state = state_of(Campaign(path))
    shutil.rmtree(backup_folder(path))
    spoil(path, "Dawn2")
    recovery = recover_campaign(path)
    assert "Entries lost after line 3 of “Day2” (unit enf): 1." in account(recovery)
    assert "“Day2” is kept only up to its line 3. Later lines left out: 2." in account(recovery)
    assert "damage enf CT 1" in path.with_name("c-recovered-left-out.txt").read_text()
    campaign = Campaign(recovery.path)
    found = state_of(campaign)
    assert [found["states"][index] for index in (0, 2, 3)] == [state["states"][index] for index in (0, 2, 3)]
    assert campaign.roster.funds == {"Davion": 6}
    campaign.run("resume 2\ndamage enf CT 1\nend\nresume 4")
    assert roster_answer(campaign.roster) == state["roster"]


@pytest.mark.parametrize(
    ("word", "loss", "names", "funds"),
    [
        ("Day2", "has lost its first line", ["Day1", "Day3", "Today"], 6),
        ("Day1", "lost at the start", ["Day2", "Day3", "Today"], 6),
        ("Pay2", "lost after line 6 of “Day2”", ["Day1", "Day2", "Day3", "Today"], 4),
        ("Now", "lost after line 3 of “Today”", ["Day1", "Day2", "Day3", "Today"], 6),
    ],
)
def test_what_is_lost_is_named_and_play_goes_on(path, word, loss, names, funds):
    shutil.rmtree(backup_folder(path))
    spoil(path, word)
    recovery = recover_campaign(path)
    assert loss in account(recovery) and "Nothing was lost" not in account(recovery)
    campaign = Campaign(recovery.path)
    assert [battle.name for battle in campaign.battles()] == names
    assert campaign.roster.funds == {"Davion": funds}
    assert refused(campaign, "redo").code == "nothing_to_redo"
    campaign.run("undo\nredo\nend")
    assert call("log", "--all", "--format", "notation", "-c", recovery.path).code == 0


@pytest.mark.parametrize("page", [0, 1], ids=["header and schema", "root of the log"])
@pytest.mark.parametrize("format_1", [False, True])
def test_entries_that_sqlite_cannot_reach_are_recovered(path, page, format_1):
    shutil.rmtree(backup_folder(path))
    if format_1:
        shutil.copyfile(FROZEN, path)
    state, data = state_of(Campaign(path, read_only=True)), bytearray(path.read_bytes())
    data[page * PAGE : (page + 1) * PAGE] = b"\xa5" * PAGE
    path.write_bytes(data)
    assert state_of(Campaign(recover_campaign(path).path)) == state


def test_no_flip_loses_what_a_backup_has(path):
    campaign = played("end", path)
    rows, data = campaign.store.rows(), path.read_bytes()
    for offset, bit in flips(data, 24, seed=3):
        path.write_bytes(data[:offset] + bytes([data[offset] ^ 1 << bit]) + data[offset + 1 :])
        assert Campaign(recover_campaign(path).path).store.rows() == rows


def test_the_backup_of_another_campaign_is_not_mixed_in(path):
    path.unlink()
    played("".join(map(day, (1, 2))).replace("end\n", "").replace("unit enf \n", "unit enf ENF-4R !\n"), path)
    spoil(path, "Dawn1")
    assert "from the backup" not in account(recover_campaign(path))


def test_a_deleted_campaign_comes_from_its_newest_backup(path):
    path.unlink()
    assert "referee recover" in call("show", "-c", path).err
    code, out, _err = call("recover", "-c", path)
    assert code == 0 and "Battles: 3" in out and "If anything was entered after it" in out


def test_damage_is_told_of_and_pushes_no_good_backup_out(path):
    good = automatic_backups(path)
    spoil(path, "Dawn1")
    table = Table(path)
    for number in range(5, 7 + KEPT):
        told = " ".join(table.enter(f"end\nbattle Day{number}"))
        assert "fails the check" in told and "referee recover -c" in told
    assert automatic_backups(path) == good
    with pytest.raises(Refused, match="referee recover -c"):
        table.enter("resume 1")
    spoil(path, "Day7")  # It ended after the first damage, so no good backup has it.
    recovery = recover_campaign(path)
    assert "Nothing was lost" in account(recovery)
    assert len(Campaign(recovery.path).battles()) == 6 + KEPT


def test_check_names_the_command_and_the_command_recovers(path):
    assert "nothing to recover" in call("recover", "-c", path).out
    spoil(path, "Dawn1")
    code, out, err = call("check", "-c", path)
    assert (code, out) == (1, "") and f"referee recover -c {path}" in err
    assert "damaged" in call("backup", path.with_name("copy.db"), "-c", path).err
    assert call("recover", "-c", path, "-o", path).code == 1
    code, out, err = call("recover", "-c", path, "-o", path.with_name("new.db"))
    assert (code, err) == (0, "") and "Nothing was lost" in out
    assert call("check", "-c", path.with_name("new.db")).code == 0
    assert call("recover", "-c", path).code == 0
    assert f"recovered before, to {path.with_name('c-recovered.db')}" in call("check", "-c", path).err


def test_there_is_nothing_to_recover_from_another_kind_of_file(tmp_path):
    (tmp_path / "notes.db").write_text("Notes\n" * 2000)
    code, _out, err = call("recover", "-c", tmp_path / "notes.db")
    assert code == 1 and "No entry of a campaign" in err
    assert not (tmp_path / "notes-recovered.db").exists()


def test_a_python_program_ends_after_its_backup_and_hears_of_damage(path):
    spoil(path, "Dawn1")
    program = (
        "import sys, referee, referee.store.backup_worker as worker\n"
        "worker.AT_ONCE_BYTES = 0\n"
        "referee.Table(sys.argv[1]).enter('end')"
    )
    root = Path(__file__).parents[2]
    done = subprocess.run([sys.executable, "-c", program, path], capture_output=True, text=True, cwd=root)
    assert done.returncode == 0 and "fails the check" in done.stderr
