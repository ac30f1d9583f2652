"""One version of the program, driven from outside."""

import compileall
import json
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from time import perf_counter

from terminal import Terminal

HERE = Path(__file__).resolve().parent
PROJECT = HERE.parents[1]
# -P keeps the working folder off the import path, so that PYTHONPATH alone picks the version.
REFEREE = [sys.executable, "-P", "-m", "referee"]


class Tree:
    """A source tree, with a scratch folder for its own campaigns, catalogue and settings."""

    def __init__(self, name: str, source: Path, folder: Path) -> None:
        self.name = name
        self.folder = folder
        self.environment = os.environ | {
            "PYTHONPATH": str(source),
            "XDG_DATA_HOME": str(folder / "data"),
            "XDG_CONFIG_HOME": str(folder / "config"),
            "XDG_CACHE_HOME": str(folder / "cache"),
            "LANGUAGE": "en",
            "TERM": "xterm-256color",
        }
        folder.mkdir(exist_ok=True)
        compileall.compile_dir(source / "referee", quiet=1)  # As pip does for an installed copy.

    @classmethod
    def of_commit(cls, ref: str, folder: Path) -> "Tree":
        """Unpack a git ref into `folder`."""
        source, archive = folder / "source", folder / "source.zip"
        folder.mkdir()
        if subprocess.run(["git", "archive", "-o", archive, "--end-of-options", ref], cwd=PROJECT).returncode:
            raise ValueError(f"git cannot read {ref}")
        shutil.unpack_archive(archive, source)
        return cls(ref, source, folder)

    def run(self, *arguments: object, stdin: str = "") -> str:
        """Run a `referee` command, and return what it prints."""
        return self._output([*REFEREE, *map(str, arguments)], stdin)

    def time_command(self, *arguments: object) -> float:
        """Seconds that a whole `referee` command takes."""
        started = perf_counter()
        self.run(*arguments)
        return perf_counter() - started

    def time_line(self, campaign: str, line: str, repeats: int) -> list[dict[str, float]]:
        """Seconds to `open` a campaign and to `enter` a line, for each repeat."""
        return json.loads(self.run_script("time_line.py", self.path(campaign), line, repeats))

    def run_script(self, script: str, *arguments: object) -> str:
        """Run one of the benchmark's scripts on this version, and return what it prints."""
        return self._output([sys.executable, str(HERE / script), *map(str, arguments)])

    def peak_megabytes(self, *arguments: object) -> float:
        """The most memory that a `referee` command uses."""
        return float(self.run_script("peak_memory.py", *REFEREE, *arguments))

    def terminal(self, *arguments: object, ready: str) -> Terminal:
        """Start `referee` on a terminal, and wait for the text `ready`."""
        return Terminal([*REFEREE, *map(str, arguments)], ready.encode(), self.environment)

    def path(self, campaign: str) -> Path:
        return self.folder / f"{campaign}.db"

    def create(self, campaign: str, script: str) -> None:
        """Play a script into a new campaign file, in this version's own format."""
        self.run("run", "-", "-c", self.path(campaign), stdin=script)

    def copy(self, campaign: str) -> Path:
        """A copy of a campaign, to write to."""
        return Path(shutil.copy(self.path(campaign), tempfile.mkdtemp(dir=self.folder)))

    def delete_catalogue(self) -> None:
        (self.folder / "data" / "referee" / "catalogue.sqlite").unlink(missing_ok=True)

    def _output(self, command: list[str], stdin: str = "") -> str:
        done = subprocess.run(command, input=stdin, capture_output=True, text=True, env=self.environment)
        if done.returncode:
            raise RuntimeError(f"{self.name}: {' '.join(command)} failed:\n{done.stderr[-2000:]}")
        return done.stdout
