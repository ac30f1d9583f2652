"""Make a release's files from its `sources/`, with that release and no other code: make.py VERSION"""

import json
import os
import shutil
import sqlite3
import subprocess
import sys
import tarfile
import tempfile
from contextlib import chdir, closing
from pathlib import Path

HERE = Path(__file__).resolve().parent
FIRST = HERE / "0.1.0"
MADE = Path("made")  # In the scratch folder, until all is made.
PHONE = """
from pathlib import Path
from referee.campaign.campaign import Campaign
from referee.campaign.dispatcher import Dispatcher

campaign = Campaign(Path("club.db"))
Dispatcher(campaign).submit(campaign.read("note Sent from a phone"), "Ada", "request-1")
"""


def unpack_release(commit, folder):
    """Put the released package in `folder`, where `python -m referee` finds it first."""
    archive = folder / "release.tar"
    subprocess.run(["git", "archive", "-o", archive, commit, "referee"], cwd=HERE.parents[1], check=True)
    with tarfile.open(archive) as files:
        files.extractall(folder, filter="data")


def referee(*arguments):
    """Run the release, and return what it prints."""
    command = [sys.executable, "-m", "referee", "--lang", "en", *map(str, arguments)]
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, encoding="utf-8").stdout


def keep(name, text):
    path = MADE / name
    path.parent.mkdir(exist_ok=True)
    path.write_text(text, encoding="utf-8")


def keep_database(name, source):
    """Keep a vacuumed copy."""
    path = MADE / name
    path.parent.mkdir(exist_ok=True)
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


def play(name):
    """Run a script on the campaign of that name."""
    referee("run", f"sources/{name}.txt", "-c", f"{name}.db")


def keep_campaign(name, exports=True):
    """Keep a campaign file with all that is printed from it."""
    campaign = f"{name}.db"
    keep_database(f"{name}/{campaign}", campaign)
    battles = keep_results(name, campaign)
    if not exports:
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


def keep_catalogue(name, *folders):
    """Import the folders, and keep the catalogue with its list of designs and those designs fielded."""
    referee("import", *folders)
    keep_database(f"{name}/catalogue.sqlite", "data/referee/catalogue.sqlite")
    keep(f"{name}/units.json", referee("units", "--json"))
    keep(f"{name}/answers.jsonl", referee("run", "sources/catalogue.txt", "--json"))


def damaged_copy(campaign, line):
    """A copy with no backups, in which a byte of the entry for this line has changed."""
    data = Path(campaign).read_bytes()
    assert data.count(line) == 1
    Path("damaged.db").write_bytes(data.replace(line, line.swapcase()))
    return "damaged.db"


def make_0_1_0():
    keep_catalogue("catalogue", "sources")
    for name in ("quickstart", "standard", "paused", "old-results"):
        play(name)
        keep_campaign(name, exports=name != "old-results")
    keep_script("play-on", "paused.db")
    keep_script("typed", "typed.db")


def make_0_2_0():
    keep_catalogue("catalogue-2", FIRST / "sources", "sources")
    play("club")
    subprocess.run([sys.executable, "-c", PHONE], check=True)
    keep_campaign("club")
    referee("recover", "-c", damaged_copy("club.db", b"withdraw vnd"), "-o", "recovered.db")
    keep_campaign("recovered", exports=False)
    keep_script("club-play-on", "club.db")
    shutil.copyfile(FIRST / "standard" / "standard.db", "upgraded.db")
    play("upgraded")
    keep_campaign("upgraded")


RELEASES = {"0.1.0": ("2f84d33", make_0_1_0), "0.2.0": ("2906831", make_0_2_0)}


def main(version):
    commit, make = RELEASES[version]
    with tempfile.TemporaryDirectory() as scratch, chdir(scratch):
        unpack_release(commit, Path(scratch))
        shutil.copytree(HERE / version / "sources", "sources")
        for kind in ("data", "config", "cache"):
            os.environ[f"XDG_{kind.upper()}_HOME"] = f"{scratch}/{kind}"
        os.environ["TZ"] = "UTC"
        MADE.mkdir()
        make()
        shutil.copytree(MADE, HERE / version, dirs_exist_ok=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
