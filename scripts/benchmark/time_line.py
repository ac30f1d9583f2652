"""Time opening a campaign and entering a line, each time on a new copy: time_line.py FILE LINE REPEATS."""

import json
import shutil
import sys
import tempfile
from pathlib import Path
from time import perf_counter

from referee import Table


def measure(campaign: Path, line: str) -> dict[str, float]:
    with tempfile.TemporaryDirectory(dir=campaign.parent) as folder:
        copy = shutil.copy(campaign, folder)
        Table(copy).enter("note untimed")  # Loads the code, and flushes the copy to the disk.
        started = perf_counter()
        table = Table(copy)
        opened = perf_counter()
        table.enter(line)
        return {"open": opened - started, "enter": perf_counter() - opened}


if __name__ == "__main__":
    path, line, repeats = sys.argv[1:]
    print(json.dumps([measure(Path(path), line) for _ in range(int(repeats))]))
