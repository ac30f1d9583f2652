"""What only a process of its own can show."""

import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

REFEREE = [sys.executable, "-m", "referee"]
LISTING = """
import atexit, sys
from referee.cli import main
atexit.register(lambda: print(*sys.modules, file=sys.stderr))
main()
"""


def imported(*arguments):
    command = [sys.executable, "-c", LISTING, *map(str, arguments)]
    return set(
        subprocess.run(command, input="7\nshow", capture_output=True, text=True, check=True).stderr.split()
    )


def test_help_imports_nothing_heavy():
    assert not imported("--help") & {
        "sqlalchemy",
        "pydantic",
        "textual",
        "rich",
        "reportlab",
        "jinja2",
        "rapidfuzz",
    }


@pytest.mark.parametrize("arguments", [["run", "-"], ["log"]])
def test_a_command_without_a_screen_does_not_import_one(duel, arguments):
    assert not imported(*arguments, "-c", duel) & {"textual", "reportlab", "jinja2"}


def test_a_closed_pipe_ends_quietly(duel):
    reading, writing = os.pipe()
    os.close(reading)
    done = subprocess.run([*REFEREE, "log", "-c", duel], stdout=writing, stderr=subprocess.PIPE, check=False)
    os.close(writing)
    assert (done.returncode, done.stderr) == (1, b"")


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a device that is always full")
def test_output_to_a_full_disk_is_told():
    with Path("/dev/full").open("w") as full:
        done = subprocess.run(
            [*REFEREE, "--version"], stdout=full, stderr=subprocess.PIPE, text=True, check=False
        )
    assert done.returncode == 1
    assert done.stderr.startswith("The output could not be written")


def test_ctrl_c_ends_quietly():
    def interruptible():
        signal.signal(signal.SIGINT, signal.SIG_DFL)

    pipes = {"stdin": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen([*REFEREE, "run", "-"], preexec_fn=interruptible, **pipes) as process:
        process.stdin.write(b"# More than a pipe holds, so the program is reading by the end.\n" * 20_000)
        process.stdin.flush()
        process.send_signal(signal.SIGINT)
        assert (process.communicate()[1].strip(), process.returncode) == (b"", 130)


def test_reading_a_campaign_does_not_load_sqlmodel(duel):
    assert not imported("show", "-c", duel) & {"sqlmodel", "sqlalchemy"}
