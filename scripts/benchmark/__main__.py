"""Speed as ratios, measured side by side in one run: python scripts/benchmark (Linux only)."""

import compileall
import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path
from statistics import median, quantiles
from time import perf_counter

from material import campaign_file, more_lines, unit_files
from terminal import Terminal

import referee
from referee.campaign.campaign import Campaign

BASELINE = [sys.executable, str(Path(__file__).with_name("baseline.py"))]
REFEREE = [sys.executable, "-m", "referee"]
LEFT, RIGHT, BACKSPACE = "\x1b[D", "\x1b[C", "\x7f"


def timed(work: Callable[[], object]) -> float:
    started = perf_counter()
    work()
    return perf_counter() - started


def p95(times: list[float]) -> float:
    return quantiles(times, n=20)[-1]


def copy_of(path: Path) -> Path:
    return Path(shutil.copy(path, tempfile.mkstemp(".db", dir=path.parent)[1]))


def table(path: Path) -> Terminal:
    return Terminal([*REFEREE, "-c", str(path)], ready=b"initiative for")


def command(*words: object) -> float:
    return timed(lambda: subprocess.run([*REFEREE, *map(str, words)], check=True, capture_output=True))


def report(name: str, measured: float, against: float, goal: float) -> None:
    ratio = measured / against
    verdict = "" if ratio <= goal else "  MISSED"
    times = f"{measured * 1000:7.1f} ms / {against * 1000:6.1f} ms"
    print(f"{name:<46} {times} = {ratio:5.2f}  (at most {goal}){verdict}", flush=True)


def start(path: Path) -> float:
    """Gives the baseline's first frame."""
    bare, ours = [], []
    for _ in range(9):
        with Terminal(BASELINE) as terminal:
            bare.append(terminal.first_frame)
        with table(path) as terminal:
            ours.append(terminal.first_frame)
    report("Start to the table, 4 against 4 at turn 10", median(ours), median(bare), 3)
    return median(bare)


def keys(turn_10: Path, turn_100: Path) -> None:
    bare, typed, entered, late, steps = [], [], [], [], []
    lines = zip(more_lines(copy_of(turn_10), 3), more_lines(copy_of(turn_100), 3), strict=False)
    with Terminal(BASELINE) as baseline, table(copy_of(turn_10)) as early, table(copy_of(turn_100)) as old:
        for line, late_line in lines:
            bare += [baseline.press("a"), baseline.press(BACKSPACE)]
            early.press(line[:-1])
            typed.append(early.press(line[-1]))  # The key that completes the line, so the preview is in full.
            entered.append(early.press("\r"))
            old.press(late_line)
            late.append(old.press("\r"))
    with Terminal([*REFEREE, "replay", "-c", str(turn_10)], ready=b"Back") as replay:
        steps = [replay.press(key) for key in [RIGHT] * 80 + [LEFT] * 60]
    report("Enter to painted result (95th percentile)", p95(entered), p95(bare), 5)
    report("A key with its preview", median(typed), median(bare), 4)
    report("A replay step", median(steps), median(bare), 4)
    report("A line in turn 100, against turn 10", median(late), median(entered), 1.5)


def growth(folder: Path) -> None:
    few, many = (campaign_file(folder / f"{count}.db", 4, 10, count - 1) for count in (3, 30))
    times = [
        [timed(lambda path=path: Campaign(path).enter("note timed")) for path in (many, few)]
        for _ in range(21)
    ]
    report("Open and enter a line, 30 battles against 3", *map(median, zip(*times, strict=True)), 1.2)


def amend(folder: Path, first_frame: float) -> None:
    path = campaign_file(folder / "companies.db", 12, 12)
    times = []
    for _ in range(5):
        campaign = Campaign(copy_of(path))
        number = next(line.number for line in campaign.history.lines if line.command.kind == "fire")
        line = f"amend {number} fire a1 b1 with ml ml mod 6 smoke"
        times.append(timed(lambda campaign=campaign, line=line: campaign.enter(line)))
    report("Amend turn 1 of 12, 12 against 12", median(times), first_frame, 4)


def main(folder: Path) -> None:
    for name in ("XDG_DATA_HOME", "XDG_CONFIG_HOME"):
        os.environ[name] = str(folder / name)
    os.environ.update(LANGUAGE="en", TERM="xterm-256color")
    compileall.compile_dir(referee.__path__[0], quiet=1)  # As pip does for an installed copy.
    turn_10 = campaign_file(folder / "ten.db", 4, 10)
    first_frame = start(turn_10)
    keys(turn_10, campaign_file(folder / "hundred.db", 4, 100))
    growth(folder)
    amend(folder, first_frame)
    sheets = [command("sheets", "-c", turn_10, "-o", folder / "sheets.pdf") for _ in range(5)]
    report("Eight sheets to PDF, whole command", median(sheets), first_frame, 6)
    report("Import 4,000 unit files", command("import", unit_files(folder / "units", 4000)), first_frame, 25)
    with table(turn_10) as terminal:
        terminal.press("unit x Trial 1\t")  # Completion searches the whole catalogue.
        terminal.settle(1)
        print(f"{'Peak memory with 4,000 designs':<46} {terminal.peak_megabytes():7.0f} MB  (under 150)")


with tempfile.TemporaryDirectory() as scratch:
    main(Path(scratch))
