"""Make this folder's files from `sources/`, with release 0.1.0 (commit 2f84d33) and no other code."""

import json
import os
import shutil
import sqlite3
import subprocess
import sys
import tarfile
import tempfile
from contextlib import closing
from pathlib import Path

COMMIT = "2f84d33"
HERE = Path(__file__).resolve().parent
CAMPAIGNS = ("quickstart", "standard", "paused", "old-results")


def unpack_release(folder):
    """Put the released package in `folder`, where `python -m referee` finds it first."""
    archive = folder / "release.tar"
    subprocess.run(["git", "archive", "-o", archive, COMMIT, "referee"], cwd=HERE.parents[2], check=True)
    with tarfile.open(archive) as files:
        files.extractall(folder, filter="data")


def referee(*arguments):
    """Run the release, and return what it prints."""
    command = [sys.executable, "-m", "referee", "--lang", "en", *map(str, arguments)]
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, encoding="utf-8").stdout


def keep(name, text):
    path = HERE / name
    path.parent.mkdir(exist_ok=True)
    path.write_text(text, encoding="utf-8")


def keep_database(name, source):
    """Keep a vacuumed copy."""
    path = HERE / name
    path.parent.mkdir(exist_ok=True)
    path.unlink(missing_ok=True)
    with closing(sqlite3.connect(source)) as database:
        database.execute("VACUUM INTO ?", [str(path)])


def keep_results(name, campaign):
    """Keep the story, the roster, the list of battles and each one's state. Return the battles."""
    battles = referee("battles", "--json", "-c", campaign)
    keep(f"{name}/battles.json", battles)
    keep(f"{name}/roster.json", referee("roster", "--json", "-c", campaign))
    keep(f"{name}/story.txt", referee("log", "--all", "-c", campaign))
    for battle in json.loads(battles):
        number = battle["number"]
        keep(f"{name}/show-{number}.json", referee("show", "--json", "--battle", number, "-c", campaign))
    return json.loads(battles)


def keep_campaign(name):
    """Play a script into a campaign file, and keep the file with all that is printed from it."""
    campaign = f"{name}.db"
    referee("run", f"sources/{name}.txt", "-c", campaign)
    keep_database(f"{name}/{campaign}", campaign)
    battles = keep_results(name, campaign)
    if name == "old-results":
        return
    keep(f"{name}/export.txt", referee("log", "--all", "--format", "notation", "-c", campaign))
    for battle in battles:
        number = battle["number"]
        log = ("log", "--battle", number, "-c", campaign, "--format")
        keep(f"{name}/log-{number}.jsonl", referee(*log, "jsonl"))
        keep(f"{name}/export-{number}.txt", referee(*log, "notation"))


def keep_script(name, campaign):
    """Run a script, and keep its answers and results."""
    keep(f"{name}/answers.jsonl", referee("run", f"sources/{name}.txt", "--json", "-c", campaign))
    keep_results(name, campaign)


def main():
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        unpack_release(folder)
        shutil.copytree(HERE / "sources", folder / "sources")
        os.chdir(folder)
        os.environ.update(XDG_DATA_HOME=scratch + "/data", XDG_CONFIG_HOME=scratch + "/config", TZ="UTC")
        referee("import", "sources")
        keep_database("catalogue/catalogue.sqlite", "data/referee/catalogue.sqlite")
        keep("catalogue/units.json", referee("units", "--json"))
        keep("catalogue/answers.jsonl", referee("run", "sources/catalogue.txt", "--json"))
        for name in CAMPAIGNS:
            keep_campaign(name)
        keep_script("play-on", "paused.db")
        keep_script("typed", "typed.db")
        os.chdir(HERE)


if __name__ == "__main__":
    main()
